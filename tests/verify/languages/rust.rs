use super::reading::{Reading::*, Reported};

const PATH: &str = "tests/a.rs";
const TEST: Reported = Reported { runner: "cargo-test", unit: PATH, name: "a" };
const OTHERS: &[(&str, &str)] = &[
    (
        "src/lib.rs",
        "#[macro_use]\nmod macros;\nmod cart;\npub fn checkout(x: u8) { assert!(x > 0); }\n#[cfg(test)]\nfn is_one(x: u8) { assert_eq!(x, 1); }\n",
    ),
    (
        "src/macros.rs",
        "macro_rules! same { ($($x:expr),*) => { $( ::std::assert_eq!($x, 1); )* } }\nmacro_rules! assert_nothing { ($x:expr) => { $x } }\n",
    ),
    (
        "tests/common/mod.rs",
        "pub fn same(x: u8) { assert_eq!(x, 1) }\npub fn verify(_: u8) {}\npub struct Rig;\nimpl Rig { pub fn new() -> Self { Self } pub fn is(&self, x: u8) { same(x) } }\n",
    ),
];

#[test]
fn an_assertion_is_known_by_what_it_resolves_to() {
    let texts = [
        "#[test]\nfn a() {\n    let text = r#\"\n}\n\"#;\n    assert_eq!(f(text), 1);\n}",
        "use pretty_assertions::{assert_eq as same};\n#[test] fn a() { same!(f(), 1); }",
        "#[test] fn a() { insta::assert_snapshot!(f()); }",
        "#[test] fn a() { f().unwrap(); }",
        "#[tokio::test] async fn a() -> Result<()> { f().await?; Ok(()) }",
        "#[test] #[should_panic] fn a() { f(); }",
        "#[test] fn a() { let Some(_) = f() else { panic!() }; }",
        "mod common;\n#[test] fn a() { common::same(f()); }",
        "mod common;\nuse common::{self as c, Rig};\n#[test] fn a() { let rig = Rig::new(); rig.is(f()); }",
        "mod common;\nuse common::*;\n#[test] fn a() { [f()].into_iter().for_each(same); }",
        "macro_rules! one { ($x:expr) => { assert!($x == 1) } }\n#[test] fn a() { one!(f()); }",
        "proptest! { #[test] fn b(x in any::<u8>()) { f(x); } #[test] fn a(x in 0..9) { prop_assert!(f(x)); } }",
        "macro_rules! case { ($name:ident) => { #[test] fn $name() { assert!(f()) } } }\ncase!(a);",
    ];
    TEST.expect(Asserts, PATH, &texts, OTHERS);
}

#[test]
fn a_word_in_a_name_is_no_assertion() {
    let texts = [
        "#[test] fn a() { shop::checkout(1); }",
        "mod common;\n#[test] fn a() { common::verify(f()); }",
        "#[test] fn a() { let expected = f(); println!(\"assert!({expected})\"); /* assert!(f()) */ }",
        "#[test] fn a() { f(); assert!(true); assert_eq!(1 + 1, 2); }",
        "macro_rules! assert_eq { ($($x:tt)*) => {} }\n#[test] fn a() { assert_eq!(f(), 1); }",
        "#[test] fn a() { f(); }\nmod b { #[test] fn a() { assert!(f()); } }",
    ];
    TEST.expect(Idle, PATH, &texts, OTHERS);
}

#[test]
fn a_test_inside_source_has_the_helpers_of_its_crate() {
    let test = Reported { unit: "src/lib.rs", name: "cart::tests::a::case_1", ..TEST };
    let file = |body| {
        format!(
            "fn f(x: u8) {{ assert!(x > 0) }}\n#[cfg(test)]\nmod tests {{\nuse super::*;\n#[rstest] fn a() {{ {body} }}\n}}"
        )
    };
    let others = [OTHERS, &[("src/cart.rs", "fn f() {}")]].concat();
    test.expect(Asserts, "src/cart.rs", &[file("same!(g())"), file("crate::is_one(g())")], &others);
    test.expect(
        Idle,
        "src/cart.rs",
        &[file("f(1)"), file("crate::checkout(1)"), file("assert_nothing!(g())")],
        &others,
    );
}

#[test]
fn a_doc_test_has_its_own_code() {
    let file = "/// ```\n/// # let x = a::f();\n/// assert!(x);\n/// ```\n///\n/// ```\n/// a::f();\n/// ```\npub fn f() -> bool { assert!(g()); true }\n";
    for (line, wanted) in [(1, Asserts), (6, Idle)] {
        let name = &format!("src/lib.rs - f (line {line})");
        Reported { unit: "src/lib.rs", name, ..TEST }.expect(
            wanted,
            "src/lib.rs",
            &[file],
            &[("src/lib.rs", "pub fn f() {}")],
        );
    }
}
