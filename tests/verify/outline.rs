//! What a reviewer is shown of a proof.

use gatewright::verify::TestOutcome::*;
use gatewright::verify::outline::{annotations, failures, sections};
use gatewright::verify::{Proof, ProofReason, ProofStrength, ProofTest, ReasonCode, TestFinding};

fn test(id: &str) -> ProofTest {
    ProofTest { id: id.into(), ..ProofTest::default() }
}

/// A proof with one reason, which names all the tests.
fn blaming(code: ReasonCode, tests: Vec<ProofTest>) -> Proof {
    let ids = tests.iter().map(|test| test.id.clone()).collect();
    let reason = ProofReason { code, message: "why".into(), advice: "how".into(), tests: ids, text: None };
    Proof { state: code.state(), tests, reasons: vec![reason], ..Proof::default() }
}

fn headings(proof: &Proof) -> Vec<String> {
    let mut lines = Vec::new();
    for section in sections(proof) {
        let tests: Vec<_> = section.tests.iter().map(|it| format!("{} ({})", it.test.id, it.note)).collect();
        lines.push(format!("{}: {}", section.title, tests.join(", ")));
    }
    lines
}

#[test]
fn reasons_come_first_then_evidence_and_then_what_was_set_aside() {
    let found = |id, finding| ProofTest { finding: Some(finding), ..test(id) };
    let mut proof = blaming(ReasonCode::RequiredUnproven, vec![found("blamed", TestFinding::Flaky)]);
    proof.tests.extend([
        found("known", TestFinding::KnownFailure),
        found("flaky", TestFinding::Flaky),
        ProofTest { accepted: true, ..found("gone", TestFinding::Removed) },
        ProofTest { proven: Some(ProofStrength::Weak), renamed_from: Some("old".into()), ..test("new") },
    ]);
    assert_eq!(
        headings(&proof),
        [
            ": blamed ()",
            "Fails without the change, and passes with it: \
             new (weaker evidence: it doesn't load without the change; was old)",
            "Accepted: gone (removed)",
            "Flaky, so it proves nothing: flaky ()",
            "Fails with the change and without it: known ()",
        ]
    );
}

#[test]
fn a_reason_shows_ten_tests_and_three_different_failures() {
    let failing =
        |number: usize| ProofTest { text: Some((number / 2).to_string()), ..test(&number.to_string()) };
    for (code, expected) in [(ReasonCode::Regressed, vec!["0", "1", "2"]), (ReasonCode::Unproven, vec![])] {
        let proof = blaming(code, (0..11).map(failing).collect());
        let section = sections(&proof).remove(0);
        assert_eq!((section.tests.len(), section.has_more, section.advice), (10, true, Some("how")));
        assert_eq!(section.tests.iter().filter_map(|it| it.text).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn an_annotation_points_at_a_test_only_if_it_is_at_fault() {
    let placed =
        ProofTest { file: Some("a.js".into()), line: Some(7), text: Some("1 != 2".into()), ..test("t") };
    for (code, expected) in [
        (ReasonCode::Regressed, ("error", Some("a.js"), Some(7), "t\n1 != 2\nhow")),
        (ReasonCode::Unproven, ("warning", None, None, "how")),
    ] {
        let proof = blaming(code, vec![placed.clone()]);
        let all = annotations(&proof);
        let found: Vec<_> = all.iter().map(|it| (it.level, it.file, it.line, it.message.as_str())).collect();
        assert_eq!(found, [expected]);
    }
}

#[test]
fn failures_are_the_tests_that_never_pass_and_what_kept_any_from_running() {
    let names = |proof: &Proof| failures(proof).iter().map(|it| it.name).collect::<Vec<_>>().join(", ");
    let tests = vec![
        ProofTest { c: vec![Fail, Unloaded], ..test("red") },
        ProofTest { c: vec![Fail, Pass], ..test("flaky") },
        ProofTest { c: vec![Skip], ..test("skipped") },
        test("not run"),
    ];
    assert_eq!(names(&blaming(ReasonCode::Unproven, tests)), "red");
    assert_eq!(names(&blaming(ReasonCode::NoTests, vec![])), "why");
}
