//! Approval records, as a Rust program sees them.

#![cfg(test)]

#[path = "../support/cases.rs"]
mod cases;
mod rules;
mod secrets;
mod simulation;
mod targets;
mod world;

use gatewright::approval::*;
use gatewright::screen::{IssueCode, PathKey, Vocabulary};
use serde_json::json;
use std::collections::{BTreeMap, BTreeSet};

fn answer(allow: Seen, settled_by: &str) -> Ending {
    let settled_by = if settled_by.is_empty() { Seen::Absent } else { Seen::Text(settled_by.into()) };
    Ending::Answered(SeenAnswer { allow, settled_by, ..SeenAnswer::default() })
}

#[test]
fn the_shared_outcomes_get_their_codes() {
    for case in cases::cases("gate-outcomes") {
        let issues = screen_outcome(&case["record"], &Vocabulary::default());
        let found: BTreeSet<_> = issues.iter().map(|issue| issue.code.word()).collect();
        let right: BTreeSet<_> =
            case["codes"].as_array().unwrap().iter().map(|it| it.as_str().unwrap()).collect();
        let may_have_more = right.contains("shape") || right.contains("word");
        assert!(
            found == right || (may_have_more && found.is_superset(&right)),
            "{}: {found:?}",
            case["name"]
        );
    }
}

#[test]
fn each_ending_mints_its_kind_in_a_clean_record() {
    use SettlementKind::*;
    let (yes, no) = (|| Seen::Flag(true), || Seen::Flag(false));
    let unavailable = SeenAnswer { unavailable: yes(), ..SeenAnswer::default() };
    let endings = [
        (answer(yes(), "human"), true, HumanAllowed),
        (answer(no(), "human"), false, HumanRefused),
        (answer(yes(), ""), false, PolicyAllowed),
        (answer(no(), "policy"), true, PolicyRefused),
        (answer(yes(), "policy"), true, BlanketAllowRefused),
        (answer(no(), "timeout"), false, ApprovalWindowExpired),
        (answer(yes(), "timeout"), false, ApproverContract),
        (answer(Seen::Text("true".into()), "human"), false, ApproverContract),
        (Ending::Answered(unavailable), false, ApproverUnavailable),
        (Ending::Window(EngineWindow::ApprovalFactory), false, ApprovalWindowExpired),
        (Ending::Window(EngineWindow::DenialLimit), false, DenialLimitWindowExpired),
        (Ending::ParkSla(Some("sweep".into())), false, ParkSlaExpired),
        (Ending::Nobody, false, NoApprover),
        (Ending::Threw, false, ApproverError),
        (Ending::Unpresentable, false, PresentationFailed),
        (Ending::Aborted, false, TaskAborted),
    ];
    assert!(SettlementKind::ALL.iter().all(|kind| endings.iter().any(|(.., it)| it == kind)));
    for (ending, needs_person, kind) in endings {
        let settlement = settle(ending, needs_person, 1.0);
        assert_eq!(settlement.kind(), kind);
        for is_vetoed in [false, true] {
            let outcome = outcome_of(settlement.clone(), is_vetoed);
            assert_eq!(screen_outcome(&outcome, &Vocabulary::default()), []);
            let is_allowed = matches!(outcome.disposition, GateDisposition::Allowed { .. });
            assert_eq!(is_allowed, matches!(kind, HumanAllowed | PolicyAllowed) && !is_vetoed);
        }
    }
}

#[test]
fn only_a_person_keeps_a_note_and_an_empty_one_is_none() {
    let note_of = |decider, note: &str| {
        json!(settled_by_decider(decider, false, None, Some(note.into()), 1.0)).get("note").cloned()
    };
    assert_eq!(note_of(Decider::Person, " "), Some(json!(" ")));
    assert_eq!(note_of(Decider::Person, ""), None);
    assert_eq!(note_of(Decider::Policy, "why"), None);
}

#[test]
fn a_vocabulary_replaces_the_default_words() {
    let outcome = |origin: &str| GateOutcome {
        origin: Some(origin.into()),
        ..outcome_of(settle(Ending::Nobody, false, 1.0), false)
    };
    let own = Vocabulary { ask_origins: Some(vec!["desk".into()]), ..Vocabulary::default() };
    assert_eq!(screen_outcome(&outcome("desk"), &own), []);
    let issues = screen_outcome(&outcome("policy"), &own);
    assert_eq!((issues[0].code, &issues[0].path[..]), (IssueCode::Word, &[PathKey::Key("origin")][..]));
}

#[test]
fn a_value_that_is_no_json_never_looks_clean() {
    let issues = screen_outcome(&BTreeMap::from([((1, 2), 3)]), &Vocabulary::default());
    assert_eq!(issues[0].code, IssueCode::Internal);
}
