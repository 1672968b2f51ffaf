//! What a model is told about a call that didn't run.

use super::outcome::DeniedBy;
use super::settlement::SettlementKind as Kind;
use crate::json::wire::object;

object! {
    /// The parts of a record that explain it.
    Explanation {
        /// The layer that refused, if one did.
        denied_by: Option<DeniedBy> = "deniedBy",
        /// How its ask ended, if it had one.
        kind: Option<Kind>,
        /// A person's note.
        note: Option<String>,
        /// The policy's reason.
        reason: Option<String>,
        /// The budget that had no room for the call.
        budget: Option<String>,
        /// Whether the policy failed to answer.
        has_policy_failed: bool = "hasPolicyFailed",
    }
}

impl Explanation {
    /// Whether a person said no and nothing else, so that the model has nothing to go on.
    pub fn halts_batch(&self) -> bool {
        self.kind == Some(Kind::HumanRefused) && self.note.as_ref().is_none_or(String::is_empty)
    }

    /// What a layer did. A reason or a budget explains only a policy's or a rule's denial.
    fn blocked_by(&self, layer: DeniedBy) -> String {
        let why = match (&self.budget, &self.reason) {
            _ if !matches!(layer, DeniedBy::Policy | DeniedBy::PersistedRule) => ".",
            _ if self.has_policy_failed => ", since the policy failed to answer.",
            (Some(budget), _) => &format!(": it would pass the limit of the budget {budget}."),
            (None, Some(reason)) => &format!(": {reason}"),
            (None, None) => ".",
        };
        match layer {
            DeniedBy::PersistedRule => format!("a rule blocked it{why}"),
            _ => format!("the {} layer blocked it{why}", layer.word()),
        }
    }

    /// Why the call didn't run. Only a person's refusal mentions the user.
    pub fn message(&self) -> String {
        let reason = match (self.kind, self.denied_by) {
            (Some(Kind::HumanRefused), _) => match self.note.as_ref().filter(|_| !self.halts_batch()) {
                Some(note) => &format!("the user refused it, and said: {note}"),
                None => "the user refused it. Stop, and wait for their direction.",
            },
            (Some(Kind::PolicyRefused), _) => "an automatic approval policy refused it.",
            (
                Some(Kind::ApprovalWindowExpired | Kind::DenialLimitWindowExpired | Kind::ParkSlaExpired),
                _,
            ) => "its approval request expired with no answer.",
            (Some(Kind::NoApprover), _) => "it needs approval, and this run has no approver.",
            (Some(Kind::ApproverUnavailable), _) => "it needs approval, and no approver could be reached.",
            (Some(Kind::ApproverError), _) => "the approval channel failed with an error.",
            (Some(Kind::ApproverContract), _) => "the approval channel gave an invalid answer.",
            (Some(Kind::PresentationFailed), _) => {
                "its arguments could not be presented for approval as plain JSON."
            }
            (Some(Kind::BlanketAllowRefused), _) => {
                "it needs a manual approval, and got only an automatic one."
            }
            (Some(Kind::TaskAborted), _) => "the run was aborted before it was decided.",
            (Some(Kind::HumanAllowed | Kind::PolicyAllowed), Some(layer)) => {
                &format!("it was approved, but then {}", self.blocked_by(layer))
            }
            (None, Some(layer)) => &self.blocked_by(layer),
            (_, None) => return "The call was allowed.".to_owned(),
        };
        format!("The call did not run: {reason}")
    }
}
