use super::reading::{Reading::*, Reported};

const PATH: &str = "shop/a_test.go";
const TEST: Reported = Reported { runner: "go-test", unit: "shop", name: "TestA" };
const OTHERS: &[(&str, &str)] = &[
    ("go.mod", "module example.com/m\n"),
    ("shop/cart.go", "package shop\nfunc Checkout(x int) { if x < 0 { panic(x) } }\n"),
    (
        "shop/helpers_test.go",
        "package shop\nimport \"testing\"\nfunc same(tb testing.TB, x int) { if x != 1 { tb.Fatal(x) } }\nfunc mustCheck(t *testing.T, x int) { t.Log(x) }\ntype rig struct { t *testing.T }\nfunc newRig(t *testing.T) *rig { return &rig{t} }\nfunc (r *rig) is(x int) { if x != 1 { r.t.Error(x) } }\n",
    ),
    (
        "internal/want/want.go",
        "package want\nimport \"testing\"\nfunc One(t *testing.T, x int) { if x != 1 { t.Fail() } }\nfunc Any(t *testing.T, x int) {}\n",
    ),
];

fn file(imports: &str, body: &str) -> String {
    format!(
        "package shop\n\nimport (\n\t\"testing\"\n\t{imports}\n)\n\nfunc TestA(tt *testing.T) {{\n{body}\n}}\n"
    )
}

#[test]
fn an_assertion_is_known_by_what_it_resolves_to() {
    let texts = [
        file("", "text := `\n}\n`\nif f(text) != 1 { tt.Errorf(\"no\") }"),
        file("is \"github.com/stretchr/testify/require\"", "is.Equal(tt, 1, f())"),
        file("\"github.com/stretchr/testify/assert\"", "a := assert.New(tt)\na.Nil(f())"),
        file(". \"github.com/onsi/gomega\"", "Expect(f()).To(Equal(1))"),
        file("\"gotest.tools/v3/golden\"", "golden.Assert(tt, f(), \"a\")"),
        file("", "same(tt, f())"),
        file("", "r := newRig(tt)\nr.is(f())"),
        file("\"example.com/m/internal/want\"", "want.One(tt, f())"),
        file("", "for _, row := range rows { row.check(tt, f()) }"),
    ];
    TEST.expect(Asserts, PATH, &texts, OTHERS);
}

#[test]
fn a_word_in_a_name_is_no_assertion() {
    let texts = [
        file("", "Checkout(1)"),
        file("", "tt.Parallel()\ntt.Log(f().Error()) // tt.Fatal()"),
        file("", "mustCheck(tt, f())"),
        file("\"example.com/m/internal/want\"", "want.Any(tt, f())"),
        file("\"github.com/stretchr/testify/assert\"", "f()\nassert.True(tt, true)"),
        file("\"fmt\"", "t := fmt.Errorf(\"%v\", f())\nfmt.Println(t, tt)"),
    ];
    TEST.expect(Idle, PATH, &texts, OTHERS);
}

#[test]
fn a_subtest_has_its_own_code_and_a_row_has_that_of_its_table() {
    let subtests = [file(
        "",
        "tt.Run(\"does one\", func(t *testing.T) { same(t, f()) })\ntt.Run(\"does two\", func(t *testing.T) { f() })",
    )];
    for (name, wanted) in [("TestA/does_one", Asserts), ("TestA/does_two", Idle), ("TestA/a_row#01", Asserts)]
    {
        Reported { name, ..TEST }.expect(wanted, PATH, &subtests, OTHERS);
    }
}

#[test]
fn suites_and_examples_are_tests() {
    let suite = file("\"github.com/stretchr/testify/suite\"", "suite.Run(tt, new(S))")
        + "type S struct { suite.Suite }\nfunc (s *S) TestB() { s.Require().Equal(1, f()) }\nfunc (s *S) TestC() { s.T().Log(f()) }\n\
           func ExampleF() {\n\tf()\n\t// Output: 1\n}\n";
    for (name, wanted) in [("TestA/TestB", Asserts), ("TestA/TestC", Idle), ("ExampleF", Asserts)] {
        Reported { name, ..TEST }.expect(wanted, PATH, &[&suite], OTHERS);
    }
}
