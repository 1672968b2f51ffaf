use gatewright::approval::ask::{ApprovalDeniedCode as Code, *};
use gatewright::approval::{DeniedBy, GateDisposition, Seen, SettlementKind};

const PARKED: Ask = Ask { requires_real_approval: false, expires_at: Some(10.0), lease_until: None };

fn allowing(by: &str, edit: Edit, recheck: Option<Verdict>) -> Closing {
    Closing { ending: super::answer(Seen::Flag(true), by), edit, is_decision: true, recheck }
}

fn kind_of(closing: Closing, now: f64) -> Option<SettlementKind> {
    Some(close(&PARKED, closing, now)?.outcome.settlement?.kind())
}

#[test]
fn only_an_unused_approval_can_be_claimed() {
    for (phase, is_aborted) in CallPhase::ALL.iter().flat_map(|phase| [(*phase, false), (*phase, true)]) {
        assert_eq!(refuse_claim(phase, is_aborted).is_none(), phase == CallPhase::Allowed && !is_aborted);
    }
    assert_eq!(refuse_claim(CallPhase::Claimed, true), Some(Code::AlreadyExecuted));
}

#[test]
fn an_approval_binds_its_tool_and_arguments_or_their_edit() {
    let binding = |tool: &str, digest: &str| Binding {
        tool: tool.into(),
        args_digest: Some(digest.into()),
        approved_digest: Some("edit".into()),
    };
    let refusal = |intent, call| refuse_return(intent, &call, &binding("rm", "first"), CallPhase::Allowed);
    assert_eq!(refusal(Intent::Execute, binding("rm", "first")), None);
    assert_eq!(refusal(Intent::Execute, binding("rm", "edit")), None);
    assert_eq!(refusal(Intent::Pass, binding("rm", "edit")), Some(Code::ArgsChanged));
    assert_eq!(refusal(Intent::Execute, binding("rm", "other")), Some(Code::ArgsChanged));
    assert_eq!(refusal(Intent::Execute, binding("ls", "first")), Some(Code::ArgsChanged));
}

#[test]
fn a_policy_that_says_anything_else_denies() {
    assert_eq!(verdict("ask", Some(Seen::Flag(true))), Verdict::AskPerson);
    for (word, object) in [("Allow", None), ("", None), ("ask", Some(Seen::Text("true".into())))] {
        assert_eq!(verdict(word, object), Verdict::Deny);
    }
}

#[test]
fn a_decision_waits_for_the_policy_and_loses_to_the_deadline() {
    use SettlementKind::*;
    assert_eq!(kind_of(allowing("human", Edit::Unchanged, None), 10.0), None);
    assert_eq!(kind_of(allowing("human", Edit::Unchanged, Some(Verdict::Ask)), 10.0), Some(HumanAllowed));
    assert_eq!(kind_of(allowing("human", Edit::Unchanged, None), 10.5), Some(ParkSlaExpired));
    assert_eq!(kind_of(allowing("human", Edit::Unpresentable, None), 1.0), Some(PresentationFailed));
    assert_eq!(
        kind_of(allowing("policy", Edit::Changed, Some(Verdict::AskPerson)), 1.0),
        Some(BlanketAllowRefused)
    );
    let vetoed = close(&PARKED, allowing("human", Edit::Changed, Some(Verdict::Deny)), 1.0).unwrap().outcome;
    assert!(matches!(vetoed.disposition, GateDisposition::Denied { denied_by: DeniedBy::Policy, .. }));
}

#[test]
fn a_lease_is_renewed_early_by_its_holder_and_taken_late_by_others() {
    assert_eq!(next_lease(30_000.0, true, 10_000.0), Some(40_000.0));
    assert_eq!(next_lease(30_000.0, false, 29_999.0), None);
    assert_eq!(next_lease(30_000.0, false, 30_000.0), Some(60_000.0));
}
