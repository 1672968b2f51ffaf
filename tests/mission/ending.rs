//! The final verdict on a loop, and the exit code that follows from it.

use gatewright::gate::{ExecResult, GateCheck, GateCheckResult};
use gatewright::mission::ending::{LoopEnding, VERIFY_COMMAND};
use gatewright::mission::exit::exit_code;
use gatewright::mission::story::{LoopRound, LoopStory};
use gatewright::mission::verdict::of_failure;
use gatewright::mission::{MissionState::*, *};
use gatewright::verify::{FailOn, Proof, ProofReason, ProofState, ReasonCode};

fn checked(command: &str, exit_code: i64) -> GateCheckResult {
    let report = ExecResult { exit_code: Some(exit_code), ..ExecResult::default() };
    GateCheckResult::judge(GateCheck::new("check", command), report)
}

fn of_proof(state: ProofState) -> MissionVerdict {
    let code = match state {
        ProofState::Succeeded => None,
        ProofState::Partial => Some(ReasonCode::Unproven),
        ProofState::Failed => Some(ReasonCode::Regressed),
    };
    let reason =
        |code| ProofReason { code, message: "why".into(), advice: "how".into(), tests: vec![], text: None };
    MissionVerdict::of_proof(&Proof {
        state,
        reasons: code.into_iter().map(reason).collect(),
        ..Proof::default()
    })
}

/// A loop that halted for this reason, with one check besides `verify`.
fn halted(reason: &str, proof: ProofState, other_exit_code: i64) -> LoopEnding {
    let verify = checked(VERIFY_COMMAND, (proof != ProofState::Succeeded).into());
    LoopEnding {
        of_gate: of_failure(Some(reason.into()), "it halted".into()),
        last_results: vec![checked("lint", other_exit_code), verify],
        of_proof: Some(of_proof(proof)),
        reason_to_give_up: None,
        of_builder: None,
        story: None,
    }
}

/// The state, the failures' codes, and whether the proof is kept.
fn summary(ending: &LoopEnding) -> (MissionState, String, bool) {
    let conclusion = ending.conclude();
    let codes: Vec<_> = conclusion.verdict.failures.into_iter().filter_map(|it| it.code).collect();
    (conclusion.verdict.state, codes.join(" "), conclusion.keeps_proof)
}

#[test]
fn the_proof_decides_only_if_the_loop_ran_its_course_and_no_other_check_is_against_it() {
    for (reason, proof, other_exit_code, (state, codes, keeps_proof)) in [
        ("cap", ProofState::Partial, 0, (Partial, "unproven", true)),
        ("cap", ProofState::Failed, 0, (Failed, "regressed", true)),
        ("cap", ProofState::Succeeded, 1, (Failed, "cap", false)),
        ("cap", ProofState::Partial, 1, (Failed, "cap unproven", false)),
        ("cap", ProofState::Failed, 1, (Failed, "cap regressed", true)),
        ("aborted", ProofState::Succeeded, 0, (Cancelled, "aborted", false)),
        ("callback_failed", ProofState::Partial, 0, (Crashed, "callback_failed", false)),
    ] {
        let found = summary(&halted(reason, proof, other_exit_code));
        assert_eq!(found, (state, codes.into(), keeps_proof), "{reason} {proof:?} {other_exit_code}");
    }
}

#[test]
fn a_green_loop_takes_its_proofs_words_and_a_proof_never_lifts_a_partial_gate() {
    let of_gate = MissionVerdict { state: Succeeded, failures: vec![], ..of_failure(None, String::new()) };
    let mut ending = LoopEnding { of_gate, ..halted("cap", ProofState::Succeeded, 0) };
    assert_eq!(ending.conclude().verdict, of_proof(ProofState::Succeeded));
    assert!(ending.conclude().keeps_proof);
    ending.of_gate.state = Partial;
    assert_eq!(summary(&ending), (Partial, String::new(), false));
}

#[test]
fn giving_up_is_failed_and_blocked_unless_the_builder_then_ran_out_of_time() {
    let mut ending = halted("callback_failed", ProofState::Partial, 0);
    for (note, message) in [("no key\n", "no key"), ("\n", "the builder gave no reason")] {
        ending.reason_to_give_up = Some(note.into());
        assert_eq!(summary(&ending), (Failed, "gave_up".into(), false));
        let failure = ending.conclude().verdict.failures.remove(0);
        assert_eq!(
            (failure.category, failure.message.as_str()),
            (StructuredFailureCategory::Blocked, message)
        );
    }
    ending.of_builder = Some(ExecutorOutcome { timed_out: Some(true), ..ExecutorOutcome::default() });
    assert_eq!(summary(&ending), (TimedOut, String::new(), false));
    ending.of_builder =
        Some(ExecutorOutcome { launch_error: Some("no".into()), ..ExecutorOutcome::default() });
    assert_eq!(summary(&ending), (Crashed, String::new(), false));
}

#[test]
fn a_builder_that_failed_is_blamed_first_and_a_change_that_nobody_made_is_not_partial() {
    let round = |exit_code, changed: &[&str]| LoopRound {
        exit_code: Some(exit_code),
        changed: Some(changed.iter().map(|it| it.to_string()).collect()),
        ..LoopRound::default()
    };
    for (proof, rounds, (state, codes, keeps_proof)) in [
        (ProofState::Partial, vec![round(0, &[])], (Partial, "unproven", true)),
        (ProofState::Partial, vec![round(1, &[])], (Failed, "builder_failed unproven", false)),
        (
            ProofState::Partial,
            vec![round(0, &["a"]), round(1, &[])],
            (Partial, "builder_failed unproven", true),
        ),
        (ProofState::Failed, vec![round(1, &[])], (Failed, "builder_failed regressed", true)),
    ] {
        let story = LoopStory { v: 1, id: "l".into(), builder: "sh".into(), baseline: vec![], rounds };
        let ending = LoopEnding { story: Some(story), ..halted("cap", proof, 0) };
        assert_eq!(summary(&ending), (state, codes.into(), keeps_proof));
    }
}

#[test]
fn only_success_exits_0_and_partial_too_if_only_failed_is_to_fail() {
    let passing = |fail_on| -> Vec<_> {
        MissionState::ALL.iter().copied().filter(|state| exit_code(*state, fail_on) == 0).collect()
    };
    assert_eq!(passing(None), [Succeeded]);
    assert_eq!(passing(Some(FailOn::Partial)), [Succeeded]);
    assert_eq!(passing(Some(FailOn::Failed)), [Succeeded, Partial]);
    assert_eq!(exit_code(Crashed, None), 1);
}

#[test]
fn a_builder_hears_the_state_and_each_reason() {
    let feedback = of_proof(ProofState::Failed).feedback();
    assert_eq!(feedback, "gatewright verify judged the change FAILED.\n\nwhy\n  how");
}
