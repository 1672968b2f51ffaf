//! An old test that no longer loads on the old source is weak proof, if it has gained an assertion.

use super::reading::Reported;
use crate::support::{Simulation, bundle, files, lines};
use serde_json::json;

fn is_proven(test: Reported, path: &str, old: &str, more: &str) -> bool {
    let head = files(&[(path, &old.replace("MORE", more)), ("source.txt", "new")]);
    let mut simulation =
        Simulation::new(&files(&[(path, &old.replace("MORE", "")), ("source.txt", "old")]), &[head]);
    simulation.request.options.command = Some("test".into());
    let unloaded = lines([json!({ "event": "unloaded", "file": test.unit })]);
    let proof = simulation.verify(|run, _| match run.tree.name.word() {
        "B" => bundle("pytest", &unloaded),
        _ => test.report(Some(true)),
    });
    proof.tests.iter().any(|it| it.proven.is_some())
}

#[test]
fn only_a_new_assertion_extends_a_test() {
    let rust = "#[cfg(test)]\nmod tests {\nuse super::*;\n#[test] fn adds() { assert_eq!(f(), 1); MORE }\n}";
    let cases = [
        (
            "pytest",
            "test_a.py",
            "test_a",
            "def test_a():\n    assert f() == 1\n    MORE\n",
            "assert g() == 1",
        ),
        ("mocha", "a.test.js", "a", "it('a', () => { expect(f()).toBe(1); MORE });", "expect(g()).toBe(1)"),
        ("cargo-test", "src/lib.rs", "tests::adds", rust, "assert_eq!(g(), 1);"),
    ];
    for (runner, unit, name, old, assertion) in cases {
        let test = Reported { runner, unit, name };
        assert!(is_proven(test, unit, old, assertion), "{runner}");
        assert!(!is_proven(test, unit, old, "g();"), "{runner}");
    }
}
