//! Reports that the real runners wrote of one project: three tests pass, and `halves` fails.

use gatewright::verify::{
    Effect, Event, Proof, ReasonCode, RunResult, Verification, VerifyConfig, VerifyRequest,
};

const RUNNERS: [&str; 7] = ["cargo-test", "go-test", "jest", "mocha", "node-test", "pytest", "vitest"];

fn fixture(runner: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/reports/{runner}.report", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The proof of an empty change, whose one run gave this report.
fn proof_of(report: &[u8]) -> Proof {
    let options = VerifyConfig { command: Some("test".into()), ..VerifyConfig::default() };
    let (mut verification, mut effect) =
        Verification::start(VerifyRequest { options, ..VerifyRequest::default() }).unwrap();
    loop {
        if let Effect::Done { proof, .. } = effect {
            return *proof;
        }
        effect = verification
            .step(Event::Ran(vec![RunResult { report: report.into(), ..RunResult::default() }]))
            .unwrap();
    }
}

#[test]
fn each_is_read_whole() {
    for runner in RUNNERS {
        let Proof { counts, tests, report_error, .. } = proof_of(&fixture(runner));
        assert_eq!((counts.ran, counts.known_failures, report_error), (4, 1, None), "{runner}");
        assert!(
            tests[0].id.to_lowercase().ends_with("halves") && tests[0].text.as_ref().unwrap().contains('4'),
            "{tests:?}"
        );
    }
}

#[test]
fn one_that_its_runner_left_unfinished_is_never_taken_for_whole() {
    for runner in RUNNERS {
        let whole = fixture(runner);
        let parts: Vec<_> = whole.split(|byte| *byte == 0).collect();
        let is_report = |name: &&[u8]| name.ends_with(format!(".{runner}").as_bytes());
        let at = parts.iter().position(is_report).unwrap() + 1;
        for length in (0..parts[at].trim_ascii_end().len()).step_by(11) {
            let mut cut = parts.clone();
            cut[at] = &parts[at][..length];
            assert_eq!(proof_of(&cut.join(&0)).reasons[0].code, ReasonCode::NoReport, "{runner} at {length}");
        }
    }
}

/// What a report's tests come to, or else why the report isn't whole.
fn tests_in(runner: &str, report: &str) -> String {
    let proof = proof_of(&crate::support::bundle(runner, report).report);
    let failed = Vec::from_iter(proof.tests.iter().map(|it| it.id.as_str())).join(", ");
    proof
        .report_error
        .unwrap_or(format!("{} ran, {} skipped, failed: {failed}", proof.counts.ran, proof.counts.skipped))
}

#[test]
fn tap_is_read_in_each_of_its_styles() {
    let cut_off = "the runner stopped before it had finished its report";
    let cases = [
        ("1..3\r\nok 1 a\r\nnot ok 2 b\r\n# why\r\nok 3 c # skip\r\n", "2 ran, 1 skipped, failed: (TAP)::b"),
        (
            "ok - a\nnot ok - b # TODO later\n1..2\nok - c\nnot ok - d\n1..2\n",
            "3 ran, 1 skipped, failed: (TAP)::d",
        ),
        (
            "TAP version 13\n# adds\nok 1 should be equal\nnot ok 2 should be equal\n  ---\n  actual: |-\n    ok 9\n  ...\n# keeps\nok 3 x\n1..3\n# tests 3\n# pass  2\n",
            "2 ran, 0 skipped, failed: (TAP)::adds",
        ),
        (
            "TAP version 14\n# Subtest: test/a.js\n    # Subtest: adds\n        not ok 1 - equal\n        1..1\n    not ok 1 - adds # time=1ms\n    \
             # Subtest: keeps\n        ok 1 - equal\n        1..1\n    ok 2 - keeps # time=2ms\n    1..2\nnot ok 1 - test/a.js # time=9ms\n1..1\n",
            "2 ran, 0 skipped, failed: test/a.js::adds",
        ),
        ("1..2\n\x1b[32mok 1 a\x1b[0m\n\x1b[31mnot ok\x1b[0m 2 b\n", "2 ran, 0 skipped, failed: (TAP)::b"),
        ("1..2\nok 1 a\n", cut_off),
        ("TAP version 13\nok 1 a\n", cut_off),
        ("1..1\nok 1 a\nBail out! no database\n", cut_off),
    ];
    for (report, expected) in cases {
        assert_eq!(tests_in("tap", report), expected, "{report}");
    }
}
