use super::reading::{Reading::*, Reported};

const PATH: &str = "test/a_test.cc";
const TEST: Reported = Reported { runner: "ctest", unit: "Some/Cart", name: "Adds/0" };
const OTHERS: &[(&str, &str)] = &[(
    "test/same.h",
    r#"inline void Same(int x) { EXPECT_EQ(x, 1); }
inline void Verify(int x) {}
"#,
)];

fn file(body: &str) -> String {
    r#"#include <gtest/gtest.h>
#include "same.h"
namespace shop {
TEST_P(Cart, Adds) {
  BODY
}
}
"#
    .replace("BODY", body)
}

#[test]
fn an_assertion_is_known_by_what_it_resolves_to() {
    let bodies = [
        r#"EXPECT_EQ(f(1), 2);"#,
        r#"ASSERT_TRUE(f(1)) << 1;"#,
        r#"EXPECT_THROW(f(1), Error);"#,
        r#"EXPECT_THAT(f(1), ElementsAre(1));"#,
        r#"Same(f(1));"#,
    ];
    TEST.expect(Asserts, PATH, &bodies.map(file), OTHERS);
}

#[test]
fn a_word_in_a_name_is_no_assertion() {
    let bodies =
        [r#"f(1);"#, r#"f(1); // EXPECT_EQ(f(1), 2);"#, r#"f(1); EXPECT_TRUE(true);"#, r#"Verify(f(1));"#];
    TEST.expect(Idle, PATH, &bodies.map(file), OTHERS);
}
