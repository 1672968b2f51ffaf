use gatewright::gate::*;
use gatewright::mission::{MissionState, MissionVerdict, screen_result};
use std::error::Error;

/// Exits with each code in turn, and then fails.
#[derive(Default)]
struct Script {
    codes: Vec<i64>,
    heard: Vec<Option<String>>,
    consents: bool,
}

impl Host for Script {
    fn exec(&mut self, _: &str) -> Result<ExecResult, HostError> {
        let exit_code = Some(self.codes.drain(..self.codes.len().min(1)).next().ok_or("no shell")?);
        Ok(ExecResult { exit_code, output: "why".into(), ..ExecResult::default() })
    }

    fn build(&mut self, failures: Option<&str>) -> Result<(), HostError> {
        self.heard.push(failures.map(String::from));
        Ok(())
    }

    fn repair_gate(&mut self, _: &GateRun) -> Result<Vec<GateCheck>, HostError> {
        Ok(vec![GateCheck::new("tests", "mended")])
    }

    fn approve_gate(&mut self, _: &[GateCheck]) -> Result<bool, HostError> {
        Ok(self.consents)
    }
}

fn play(script: &mut Script) -> Result<GreenGate, LoopError> {
    let limits = LoopLimits { max_rounds: 2, can_repair_gate: true, ..LoopLimits::default() };
    run_loop(&[GateCheck::new("tests", "test")], limits, script)
}

#[test]
fn the_builder_hears_the_failures_verbatim() {
    let mut script = Script { codes: vec![1, 2, 0], ..Script::default() };
    let green = play(&mut script).unwrap();
    assert_eq!(script.heard, [None, Some("FAIL tests (exit 2, expected 0)\n$ test\nwhy".into())]);
    assert!(green.unproven.is_empty() && green.runs.iter().all(|run| screen_run(run).is_empty()));
}

#[test]
fn each_ending_is_a_clean_result_in_its_own_state() {
    use MissionState::*;
    for (codes, consents, state, code) in [
        (vec![1, 0], false, Succeeded, None),
        (vec![0], false, Failed, Some("weak_gate")),
        (vec![1, 1, 1], false, Failed, Some("cap")),
        (vec![127, 127], false, Failed, Some("consent_refused")),
        (vec![127, 127, 0], true, Partial, None),
        (vec![127, 127, 1, 0], true, Succeeded, None),
        (vec![1], false, Crashed, Some("callback_failed")),
    ] {
        let ending = play(&mut Script { codes, consents, ..Script::default() });
        let result = MissionVerdict::of_loop(&ending).into_result("m".into(), 1.0, 2.0);
        assert_eq!((result.state, result.failures.first().and_then(|it| it.code.as_deref())), (state, code));
        assert_eq!(screen_result(&result), []);
    }
}

#[test]
fn errors_are_standard_and_keep_their_source() {
    let error: Box<dyn Error> = play(&mut Script::default()).unwrap_err().into();
    assert_eq!(error.source().unwrap().to_string(), "no shell");
    let error = run_loop(&[], LoopLimits::default(), &mut Script::default()).unwrap_err();
    assert_eq!(error.to_string(), "checks must be a valid gate, but the gate has no checks");
}

#[test]
fn a_host_that_cannot_compare_paths_does_not_pass_for_one_that_found_no_change() {
    let limits = LoopLimits { protects: true, ..LoopLimits::default() };
    let mut script = Script { codes: vec![1, 0], ..Script::default() };
    let ending = run_loop(&[GateCheck::new("tests", "test")], limits, &mut script);
    assert!(matches!(ending, Err(LoopError::Halted { reason: GateHaltReason::CallbackFailed, .. })));
}

#[test]
fn a_run_that_contradicts_itself_has_issues() {
    let report = ExecResult { exit_code: Some(0), timed_out: Some(true), ..ExecResult::default() };
    let result = GateCheckResult::judge(GateCheck::new("tests", "test"), report);
    assert_eq!((result.pass, result.exit_code), (false, None));
    let forged = GateCheckResult { pass: true, exit_code: Some(0), ..result };
    let run = GateRun { purpose: GateRunPurpose::Evaluation, results: vec![forged], pass: false };
    assert_eq!(
        screen_run(&run).iter().map(|issue| issue.code.word()).collect::<Vec<_>>(),
        ["G2", "G3", "G1"]
    );
}
