use super::reading::{Reading::*, Reported};

const PATH: &str = "src/test/kotlin/shop/ATest.kt";
const TEST: Reported = Reported { runner: "junit", unit: "shop.ATest", name: "adds up" };
const OTHERS: &[(&str, &str)] = &[(
    "src/test/kotlin/shop/Same.kt",
    r#"package shop
import kotlin.test.assertEquals
fun same(x: Int) { assertEquals(1, x) }
fun verify(x: Int) {}
"#,
)];

fn file(body: &str) -> String {
    r#"package shop
import kotlin.test.*
class ATest {
  @Test
  fun `adds up`() {
    BODY
  }
}
"#
    .replace("BODY", body)
}

#[test]
fn an_assertion_is_known_by_what_it_resolves_to() {
    let bodies = [
        r#"assertEquals(2, f(1))"#,
        r#"assertFailsWith<Error> { f(1) }"#,
        r#"f(1) shouldBe 2"#,
        r#"same(f(1))"#,
        r#"listOf(1, 2).forEach { assertTrue(f(it)) }"#,
    ];
    TEST.expect(Asserts, PATH, &bodies.map(file), OTHERS);
}

#[test]
fn a_word_in_a_name_is_no_assertion() {
    let bodies = [r#"f(1)"#, r#"f(1) // assertTrue(f(1))"#, r#"f(1); assertTrue(true)"#, r#"verify(f(1))"#];
    TEST.expect(Idle, PATH, &bodies.map(file), OTHERS);
}
