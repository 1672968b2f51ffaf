use super::reading::{Reading::*, Reported};

const PATH: &str = "spec/a_spec.rb";
const TEST: Reported = Reported { runner: "rspec", unit: PATH, name: "Cart > #total > adds" };
const OTHERS: &[(&str, &str)] = &[(
    "spec/support/same.rb",
    r#"def same(x)
  expect(x).to eq 1
end
def verify(x)
end
"#,
)];

fn file(body: &str) -> String {
    r#"RSpec.describe Cart do
  describe '#total' do
    it "adds" do
      BODY
    end
  end
end
"#
    .replace("BODY", body)
}

#[test]
fn an_assertion_is_known_by_what_it_resolves_to() {
    let bodies = [
        r#"expect(f(1)).to eq 2"#,
        r#"expect { f(1) }.to raise_error(Error)"#,
        r#"is_expected.to be_empty"#,
        r#"assert_equal 2, f(1)"#,
        r#"_(f(1)).must_equal 2"#,
        r#"same(f(1))"#,
        r#"[1, 2].each { |x| expect(f(x)).not_to be_nil }"#,
    ];
    TEST.expect(Asserts, PATH, &bodies.map(file), OTHERS);
}

#[test]
fn a_word_in_a_name_is_no_assertion() {
    let bodies = [
        r#"f(1)"#,
        r#"f(1) # expect(f(1)).to eq 2"#,
        r#"expect(f(1))"#,
        r#"f(1); expect(true).to be true"#,
        r#"verify(f(1))"#,
        r#"f(1); assert true"#,
    ];
    TEST.expect(Idle, PATH, &bodies.map(file), OTHERS);
}
