//! Turns what a host observed into a settlement.

use super::settlement::*;
use crate::words::words;
use serde::Deserialize;

words! {
    /// The two parties that can answer an ask either way.
    Decider { Person = "person", Policy = "policy" }
}

/// A value from an approver, who may have sent anything.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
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

/// The members of an approver's answer. A bare boolean is its `allow`.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct SeenAnswer {
    /// The verdict.
    pub allow: Seen,
    /// Who gave it.
    pub settled_by: Seen,
    /// Their name.
    pub approver: Seen,
    /// Their reason.
    pub note: Seen,
    /// Whether nobody could be reached.
    pub unavailable: Seen,
}

/// How a wait ended, as the host saw it.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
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
