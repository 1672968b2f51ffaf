//! Turns what a host observed into a settlement.

use super::outcome::{DeniedBy, GateDisposition, GateOutcome};
use super::settlement::*;
use crate::json::wire::{Wire, Wrong, choice, object, wire_words};
use crate::words::words;

words! {
    /// The two parties that can answer an ask either way.
    Decider { Person = "person", Policy = "policy" }
}

/// A value from an approver, who may have sent anything.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Seen {
    /// Missing or `undefined`.
    #[default]
    Absent,
    /// A boolean.
    Flag(bool),
    /// A string.
    Text(String),
    /// Anything else, or a read that threw.
    Other,
}

impl Wire for Seen {
    fn read(json: &str) -> Result<Self, Wrong> {
        Ok(bool::read(json)
            .map(Self::Flag)
            .or_else(|_| String::read(json).map(Self::Text))
            .unwrap_or(Self::Other))
    }

    fn write(&self, out: &mut String) {
        match self {
            Self::Flag(flag) => flag.write(out),
            Self::Text(text) => text.write(out),
            Self::Absent | Self::Other => out.push_str("null"),
        }
    }

    fn absent() -> Option<Self> {
        Some(Self::Absent)
    }

    fn is_absent(&self) -> bool {
        matches!(self, Self::Absent)
    }
}

object! {
    /// The members of an approver's answer. A bare boolean is its `allow`.
    #[derive(Default)]
    SeenAnswer {
        /// The verdict.
        allow: Seen,
        /// Who gave it.
        settled_by: Seen = "settledBy",
        /// Their name.
        approver: Seen,
        /// Their reason.
        note: Seen,
        /// Whether nobody could be reached.
        unavailable: Seen,
    }
}

/// How a wait ended, as the host saw it.
#[derive(Clone, Debug)]
pub enum Ending {
    /// The approver answered.
    Answered(SeenAnswer),
    /// One of the engine's timers ran out.
    Window(EngineWindow),
    /// A parked ask was overdue; the sweep may name itself.
    ParkSla(Option<String>),
    /// There is no approver.
    Nobody,
    /// The approver threw.
    Threw,
    /// The arguments could not be shown.
    Unpresentable,
    /// The run was aborted.
    Aborted,
}

choice!(Ending {
    Answered(answer) = "answered",
    Window(window) = "window",
    ParkSla(approver) = "park_sla",
    Nobody = "nobody",
    Threw = "threw",
    Unpresentable = "unpresentable",
    Aborted = "aborted",
});

wire_words!(DeniedBy, EngineWindow, SettlementKind);

/// A decider's note, where empty text means that there is none.
pub fn deciders_note(text: Option<String>) -> Option<String> {
    text.filter(|text| !text.is_empty())
}

/// The one composer of the four decider kinds. A policy has no note.
pub fn settled_by_decider(
    decider: Decider,
    allow: bool,
    approver: Option<String>,
    note: Option<String>,
    when: f64,
) -> Settlement {
    let note = deciders_note(note);
    match (decider, allow) {
        (Decider::Person, true) => Settlement::HumanAllowed { who: ByPerson { approver }, when, note },
        (Decider::Person, false) => Settlement::HumanRefused { who: ByPerson { approver }, when, note },
        (Decider::Policy, true) => Settlement::PolicyAllowed { who: ByPolicy { approver }, when },
        (Decider::Policy, false) => Settlement::PolicyRefused { who: ByPolicy { approver }, when },
    }
}

/// Mints the settlement for an ending. `needs_person` says that only a person's allow counts.
pub fn settle(ending: Ending, needs_person: bool, when: f64) -> Settlement {
    let who = ByNobody {};
    match ending {
        Ending::Answered(answer) => {
            settle_answer(answer, needs_person, when).unwrap_or(Settlement::ApproverContract { who, when })
        }
        Ending::Window(EngineWindow::ApprovalFactory) => Settlement::ApprovalWindowExpired {
            who: ByApprovalWindow::Engine { window: ApprovalFactoryWindow::Elapsed },
            when,
        },
        Ending::Window(EngineWindow::DenialLimit) => Settlement::DenialLimitWindowExpired {
            who: ByDenialLimit { window: DenialLimitWindow::Elapsed },
            when,
        },
        Ending::ParkSla(approver) => Settlement::ParkSlaExpired { who: BySweep { approver }, when },
        Ending::Nobody => Settlement::NoApprover { who, when },
        Ending::Threw => Settlement::ApproverError { who, when },
        Ending::Unpresentable => Settlement::PresentationFailed { who, when },
        Ending::Aborted => Settlement::TaskAborted { who, when },
    }
}

impl Seen {
    /// `None` unless it is a string or absent.
    fn optional_text(self) -> Option<Option<String>> {
        match self {
            Self::Absent => Some(None),
            Self::Text(text) => Some(Some(text)),
            Self::Flag(_) | Self::Other => None,
        }
    }
}

/// `None` for an answer outside the approver's contract.
fn settle_answer(answer: SeenAnswer, needs_person: bool, when: f64) -> Option<Settlement> {
    let approver = answer.approver.optional_text()?;
    let note = answer.note.optional_text()?;
    let settled_by = answer.settled_by.optional_text()?;
    let allow = match (answer.allow, answer.unavailable) {
        (Seen::Absent, Seen::Flag(true)) => {
            return Some(Settlement::ApproverUnavailable { who: ByNobody {}, when });
        }
        (Seen::Flag(allow), Seen::Absent | Seen::Flag(false)) => allow,
        _ => return None,
    };
    Some(match settled_by.as_deref() {
        Some("human") => settled_by_decider(Decider::Person, allow, approver, note, when),
        None | Some("policy") if allow && needs_person => {
            Settlement::BlanketAllowRefused { who: ByNobody {}, when }
        }
        None | Some("policy") => settled_by_decider(Decider::Policy, allow, approver, note, when),
        Some("timeout") if !allow => Settlement::ApprovalWindowExpired { who: ByApprovalWindow::Host, when },
        Some(_) => return None,
    })
}

/// The outcome of a call that was allowed, or denied by this layer, with no ask.
pub(super) fn without_ask(denied_by: Option<DeniedBy>) -> GateOutcome {
    let disposition =
        denied_by.map_or(GateDisposition::Allowed { classifier: None, released: None }, |denied_by| {
            GateDisposition::Denied {
                denied_by,
                cause: None,
                classifier: None,
                mode: None,
                ask_class: None,
                classes: None,
            }
        });
    GateOutcome { disposition, settlement: None, origin: None }
}

/// The outcome of a settled ask. `is_vetoed` says that the policy has since denied the call.
pub fn outcome_of(settlement: Settlement, is_vetoed: bool) -> GateOutcome {
    let denied_by = if settlement.kind().is_refusal() {
        Some(DeniedBy::AskResolution)
    } else {
        is_vetoed.then_some(DeniedBy::Policy)
    };
    GateOutcome { settlement: Some(settlement), origin: Some("policy".to_owned()), ..without_ask(denied_by) }
}
