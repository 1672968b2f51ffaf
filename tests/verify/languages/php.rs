use super::reading::{Reading::*, Reported};

const PATH: &str = "tests/ATest.php";
const TEST: Reported = Reported { runner: "phpunit", unit: PATH, name: "testAdds" };
const OTHERS: &[(&str, &str)] = &[(
    "tests/Base.php",
    r#"<?php
class Base extends \PHPUnit\Framework\TestCase { function same($x) { $this->assertSame(1, $x); } function verify($x) {} }
"#,
)];

fn file(body: &str) -> String {
    r#"<?php
class ATest extends Base {
  public function testAdds(): void {
    BODY
  }
}
"#
    .replace("BODY", body)
}

#[test]
fn an_assertion_is_known_by_what_it_resolves_to() {
    let bodies = [
        r#"$this->assertSame(2, f(1));"#,
        r#"self::assertTrue(f(1));"#,
        r#"static::assertCount(1, f(1));"#,
        r#"$this->expectException(Error::class); f(1);"#,
        r#"$this->same(f(1));"#,
    ];
    TEST.expect(Asserts, PATH, &bodies.map(file), OTHERS);
}

#[test]
fn a_word_in_a_name_is_no_assertion() {
    let bodies = [
        r#"f(1);"#,
        r#"f(1); // $this->assertTrue(f(1));"#,
        r#"f(1); $this->assertTrue(true);"#,
        r#"$this->verify(f(1));"#,
    ];
    TEST.expect(Idle, PATH, &bodies.map(file), OTHERS);
}
