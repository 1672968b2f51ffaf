use super::reading::{Reading::*, Reported};

const PATH: &str = "src/test/java/shop/ATest.java";
const TEST: Reported = Reported { runner: "junit", unit: "shop.ATest", name: "a(int)[1]" };
const OTHERS: &[(&str, &str)] = &[
    (
        "src/main/java/shop/Cart.java",
        "package shop;\npublic class Cart { static void assertValid(int x) { assert x > 0; } }",
    ),
    (
        "src/test/java/shop/Base.java",
        "package shop;\nimport org.junit.Assert;\nclass Base { void same(int x) { Assert.assertEquals(1, x); } void verify(int x) {} }",
    ),
    (
        "src/test/java/util/Want.java",
        "package util;\npublic class Want { public static void one(int x) { if (x != 1) throw new Error(); } }",
    ),
];

fn file(imports: &str, body: &str) -> String {
    format!(
        "package shop;\n{imports}\nclass ATest extends Base {{\n@Test void a(int x) throws Exception {{\n{body}\n}}\n}}\n"
    )
}

#[test]
fn an_assertion_is_known_by_what_it_resolves_to() {
    let texts = [
        file(
            "import static org.junit.Assert.assertEquals;",
            "var text = \"\"\"\n}\"\"\";\nassertEquals(1, f(text));",
        ),
        file("import static org.junit.jupiter.api.Assertions.*;", "assertThrows(Error.class, () -> f());"),
        file("import org.junit.*;", "Assert.assertNull(f());"),
        file("", "org.junit.Assert.assertTrue(f());"),
        file("import static org.assertj.core.api.Assertions.assertThat;", "assertThat(f()).isEqualTo(1);"),
        file("import static org.mockito.Mockito.verify;", "verify(mock).save();"),
        file("", "same(f());"),
        file("", "new Base().same(f());"),
        file("import util.Want;", "xs.forEach(Want::one);"),
        file("import static util.Want.*;", "one(f());"),
        file("", "f();").replace("@Test", "@Test(expected = Error.class)"),
    ];
    TEST.expect(Asserts, PATH, &texts, OTHERS);
}

#[test]
fn a_word_in_a_name_is_no_assertion() {
    let texts = [
        file("", "Cart.assertValid(f());"),
        file("import static shop.Cart.*;\nimport static org.junit.Assert.*;", "assertValid(f());"),
        file("", "verify(f()); // assertTrue(f());"),
        file("import static org.junit.Assert.*;", "f(); assertTrue(true);"),
        file("import static org.assertj.core.api.Assertions.assertThat;", "assertThat(f());"),
    ];
    TEST.expect(Idle, PATH, &texts, OTHERS);
}

#[test]
fn a_test_is_found_in_its_own_class() {
    let text = [
        "class ATest { @Test void a() { assert f(); } @Nested class Inner { @Test @DisplayName(\"is idle\") void a() { f(); } } }",
    ];
    TEST.expect(Asserts, PATH, &text, &[]);
    for name in ["a", "is idle"] {
        Reported { unit: "shop.ATest$Inner", name, ..TEST }.expect(Idle, PATH, &text, &[]);
    }
}
