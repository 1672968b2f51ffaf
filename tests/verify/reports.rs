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
