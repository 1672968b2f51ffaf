//! Whether a test that needs the change, and enters no changed function, proves anything.

use super::{assert_none_wrong, simulation};
use crate::support::{bundle, lines};
use gatewright::verify::ProofStrength::{self, Strong, Weak};
use serde_json::json;

fn proof_by(old: &str, new: &str, assertion: &str, failure: &str) -> Option<ProofStrength> {
    let test = format!("import a\ndef test_a():\n    assert {assertion}\n");
    let proof = simulation(&[("a.py", old, new), ("test_a.py", "", &test)]).verify(|run, tree| {
        let outcome = if run.tree.name.word() == "B" { "fail" } else { "pass" };
        let case = json!({ "event": "case", "file": "test_a.py", "name": "test_a", "outcome": outcome, "text": failure });
        bundle("pytest", &lines(tree.contains_key("test_a.py").then_some(case)))
    });
    proof.tests[0].proven
}

#[test]
fn only_old_data_or_what_it_is_made_of_can_be_proven() {
    let old = "LIMITS = {'a': 1}\nclass A:\n    pass\ndef f(x):\n    return x\n";
    let missing = "module 'a' has no attribute 'MAX'";
    let cases = [
        (old.replace("1}", "2}"), "a.LIMITS['a'] == 2", "assert 1 == 2", Some(Strong)),
        (
            old.replace("1}", "'b'}"),
            "a.LIMITS['a'].upper()",
            "'NoneType' object has no attribute 'upper'",
            Some(Strong),
        ),
        (old.replace("1}", "MAX}").replace("LIMITS", "MAX = 2\nLIMITS"), "a.MAX == 2", missing, Some(Weak)),
        (format!("{old}class MAX(A):\n    pass\n"), "a.MAX() is not None", missing, Some(Weak)),
        (format!("{old}MAX = 2\n"), "a.MAX == 2", missing, None),
        (format!("{old}MAX = 2\n_ = MAX\n__all__ = ['MAX']\n"), "a.MAX == 2", missing, None),
        (format!("{old}MAX = 2\n").replace("1}", "3}"), "getattr(a, 'MAX') == 2", missing, None),
        (
            format!("{old}MAX = 2\n").replace("return x", "limit = MAX\n    return x"),
            "a.MAX == 2",
            missing,
            None,
        ),
        (old.replace("pass", "MAX = 2"), "a.A.MAX == 2", missing, None),
        (format!("{old}def MAX(x):\n    return x\n"), "callable(a.MAX)", missing, None),
        (old.replace("return x", "return -x"), "'-' in text_of(a)", "assert", None),
    ];
    assert_none_wrong(cases.iter().filter_map(|(new, assertion, failure, expected)| {
        let found = proof_by(old, new, assertion, failure);
        (found != *expected).then(|| format!("{new:?} by {assertion}: {found:?}"))
    }));
}

#[test]
fn source_that_no_longer_parses_could_hide_a_suspect_and_needs_accepting() {
    let (old, new) =
        ("def f(x):\n    return x\n", "def f(x):\r    if x == 3:\r        return 6\r    return x ?\r");
    for (accept, reasons) in [(vec![], vec!["unparsed"]), (vec!["a.py".into()], vec![])] {
        let mut simulation = simulation(&[
            ("a.py", old, new),
            ("test_a.py", "", "import a\ndef test_a():\n    assert a.f(3) == 6\n"),
        ]);
        simulation.request.options.accept = accept;
        let proof = simulation.verify(|run, tree| {
            let outcome = if run.tree.name.word() == "B" { "fail" } else { "pass" };
            let case = json!({ "event": "case", "file": "test_a.py", "name": "test_a", "outcome": outcome, "text": "assert 3 == 6" });
            bundle("pytest", &lines(tree.contains_key("test_a.py").then_some(case)))
        });
        assert_eq!(Vec::from_iter(proof.reasons.iter().map(|it| it.code.word())), reasons);
    }
}
