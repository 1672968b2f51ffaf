//! The life of one tool call at an approval gate, as pure transitions.
//!
//! The driver reads the call's row, asks one of these functions what follows, and writes the result back with a
//! compare-and-set. If another writer got there first it starts again, which is how the first ending wins.

use super::mint::{Ending, Seen, settle};
use super::outcome::{DeniedBy, GateDisposition, GateOutcome};
use super::settlement::{EngineWindow, Settlement};
use crate::words::words;
use serde::{Deserialize, Serialize};

/// How long a live ask stays with a process that has stopped renewing it.
const LEASE_MS: f64 = 30_000.0;

words! {
    /// Why a gate won't go on with a call.
    ApprovalDeniedCode {
        Denied = "denied",
        Pending = "pending",
        ArgsChanged = "args_changed",
        Aborted = "aborted",
        AlreadyExecuted = "already_executed",
    }
}

words! {
    /// How far a call has got. A live ask is `asking`, and a used approval `claimed`.
    CallPhase { Asking = "asking", Parked = "parked", Denied = "denied", Allowed = "allowed", Claimed = "claimed" }
}

words! {
    /// What the caller wants of a gate.
    Intent { Pass = "pass", Park = "park", Execute = "execute" }
}

/// What an approval binds.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Binding {
    /// The tool.
    pub tool: String,
    /// The digest of its arguments, unless they aren't plain JSON.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub args_digest: Option<String>,
    /// The digest of an approver's edit.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub approved_digest: Option<String>,
}

/// Why a call may not go on with the row that bears its ids; `None` if it may.
pub fn refuse_return(
    intent: Intent,
    call: &Binding,
    bound: &Binding,
    phase: CallPhase,
) -> Option<ApprovalDeniedCode> {
    let is_edit =
        intent == Intent::Execute && call.args_digest.is_some() && call.args_digest == bound.approved_digest;
    if call.tool != bound.tool || (call.args_digest != bound.args_digest && !is_edit) {
        return Some(ApprovalDeniedCode::ArgsChanged);
    }
    (phase == CallPhase::Parked && intent != Intent::Park).then_some(ApprovalDeniedCode::Pending)
}

/// Why the tool may not run now; `None` if its approval is there to be claimed.
pub fn refuse_claim(phase: CallPhase, is_aborted: bool) -> Option<ApprovalDeniedCode> {
    match phase {
        CallPhase::Claimed => Some(ApprovalDeniedCode::AlreadyExecuted),
        _ if is_aborted => Some(ApprovalDeniedCode::Aborted),
        CallPhase::Asking | CallPhase::Parked => Some(ApprovalDeniedCode::Pending),
        CallPhase::Denied => Some(ApprovalDeniedCode::Denied),
        CallPhase::Allowed => None,
    }
}

words! {
    /// A policy's verdict. `ask_person` is an ask that only a person can allow.
    Verdict { Allow = "allow", Deny = "deny", Ask = "ask", AskPerson = "ask_person" }
}

/// Reads a policy's answer: a bare word, or an object's `verdict` and `requiresRealApproval`. All else denies.
pub fn verdict(word: &str, object: Option<Seen>) -> Verdict {
    match (word, object) {
        ("allow", None) => Verdict::Allow,
        ("ask", None | Some(Seen::Absent | Seen::Flag(false))) => Verdict::Ask,
        ("ask", Some(Seen::Flag(true))) => Verdict::AskPerson,
        _ => Verdict::Deny,
    }
}

fn disposition(denied_by: Option<DeniedBy>) -> GateDisposition {
    denied_by.map_or(GateDisposition::Allowed { classifier: None, released: None }, |denied_by| {
        GateDisposition::Denied {
            denied_by,
            cause: None,
            classifier: None,
            mode: None,
            ask_class: None,
            classes: None,
        }
    })
}

/// The outcome of a call whose policy needs no ask.
pub fn without_ask(verdict: Verdict) -> Option<GateOutcome> {
    let denied_by = match verdict {
        Verdict::Allow => None,
        Verdict::Deny => Some(DeniedBy::Policy),
        Verdict::Ask | Verdict::AskPerson => return None,
    };
    Some(GateOutcome { disposition: disposition(denied_by), settlement: None, origin: None })
}

/// The outcome of a settled ask. `is_vetoed` says that the policy has since denied the call.
pub fn outcome_of(settlement: Settlement, is_vetoed: bool) -> GateOutcome {
    let denied_by = if settlement.kind().is_refusal() {
        Some(DeniedBy::AskResolution)
    } else {
        is_vetoed.then_some(DeniedBy::Policy)
    };
    GateOutcome {
        disposition: disposition(denied_by),
        settlement: Some(settlement),
        origin: Some("policy".to_owned()),
    }
}

/// An open ask.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Ask {
    /// Whether only a person can allow it.
    pub requires_real_approval: bool,
    /// The last moment for an answer.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub expires_at: Option<f64>,
    /// For a live ask, until when a process has promised to wait on its approver. A parked ask has none.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub lease_until: Option<f64>,
}

impl Ask {
    /// How the ask ends if its time is up.
    pub fn expiry(&self, now: f64) -> Option<Ending> {
        let is_parked = self.lease_until.is_none();
        let ending =
            if is_parked { Ending::ParkSla(None) } else { Ending::Window(EngineWindow::ApprovalFactory) };
        self.expires_at.is_some_and(|deadline| now > deadline).then_some(ending)
    }
}

/// The lease to write for a live ask, if it is time to: its holder renews early, and others take it once it lapses.
pub fn next_lease(lease_until: f64, is_holder: bool, now: f64) -> Option<f64> {
    let margin = if is_holder { LEASE_MS * 2.0 / 3.0 } else { 0.0 };
    (now + margin >= lease_until).then_some(now + LEASE_MS)
}

words! {
    /// What an answer does to the call's arguments.
    Edit { Unchanged = "unchanged", Changed = "changed", Unpresentable = "unpresentable" }
}

/// Something that would end an ask.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Closing {
    /// What happened.
    pub ending: Ending,
    /// The answer's edit.
    pub edit: Edit,
    /// Whether it came through `decide`, perhaps long after the policy last ran.
    pub is_decision: bool,
    /// The policy's second verdict, once it has been asked for.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub recheck: Option<Verdict>,
}

/// How an ask ended.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Closed {
    /// The call's one outcome.
    pub outcome: GateOutcome,
    /// Whether the record keeps the edit.
    pub keeps_edit: bool,
}

/// Ends an ask, or returns `None` if the policy must run again first.
pub fn close(ask: &Ask, closing: Closing, now: f64) -> Option<Closed> {
    let Closing { ending, edit, is_decision, recheck } = closing;
    let ending = match ending {
        Ending::Answered(_) => ask.expiry(now).unwrap_or(ending),
        other => other,
    };
    let mut settlement =
        settle(ending, ask.requires_real_approval || recheck == Some(Verdict::AskPerson), now);
    if !settlement.kind().is_refusal() {
        match edit {
            Edit::Unpresentable => settlement = settle(Ending::Unpresentable, false, now),
            _ if recheck.is_none() && (is_decision || edit == Edit::Changed) => return None,
            _ => {}
        }
    }
    let keeps_edit = edit == Edit::Changed && !settlement.kind().is_refusal();
    Some(Closed { outcome: outcome_of(settlement, recheck == Some(Verdict::Deny)), keeps_edit })
}
