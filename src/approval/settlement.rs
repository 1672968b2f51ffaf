//! How the wait for an answer ended, and who ended it.

use crate::words::words;
use serde::Serialize;

words! {
    /// The ways in which the wait for an approval can end.
    SettlementKind {
        HumanAllowed = "human_allowed",
        HumanRefused = "human_refused",
        ApprovalWindowExpired = "approval_window_expired",
        DenialLimitWindowExpired = "denial_limit_window_expired",
        ParkSlaExpired = "park_sla_expired",
        NoApprover = "no_approver",
        ApproverUnavailable = "approver_unavailable",
        ApproverError = "approver_error",
        ApproverContract = "approver_contract",
        PresentationFailed = "presentation_failed",
        BlanketAllowRefused = "blanket_allow_refused",
        PolicyAllowed = "policy_allowed",
        PolicyRefused = "policy_refused",
        TaskAborted = "task_aborted",
    }
}

words! {
    /// Who ended a wait. A settlement's kind fixes its party.
    SettlementParty { Person = "person", Policy = "policy", Engine = "engine", Host = "host", Nobody = "none" }
}

words! {
    /// Which of the engine's own timers ran out.
    EngineWindow { ApprovalFactory = "approval_factory", DenialLimit = "denial_limit" }
}

/// One shape of `who` that a kind allows.
#[derive(Clone, Copy, Debug)]
pub struct WhoShape {
    /// The party.
    pub party: SettlementParty,
    /// The window that `who` must name, if any.
    pub window: Option<EngineWindow>,
    /// Whether `who` may name an approver.
    pub named: bool,
}

impl SettlementKind {
    /// Whether the ask ended in a no.
    #[inline]
    pub const fn is_refusal(self) -> bool {
        match self {
            Self::HumanAllowed | Self::PolicyAllowed => false,
            Self::HumanRefused
            | Self::PolicyRefused
            | Self::ApprovalWindowExpired
            | Self::DenialLimitWindowExpired
            | Self::ParkSlaExpired
            | Self::NoApprover
            | Self::ApproverUnavailable
            | Self::ApproverError
            | Self::ApproverContract
            | Self::PresentationFailed
            | Self::BlanketAllowRefused
            | Self::TaskAborted => true,
        }
    }

    /// Whether the run has nobody who could ever say yes, so that asking again is pointless.
    pub const fn nobody_judged(self) -> bool {
        match self {
            Self::NoApprover | Self::BlanketAllowRefused | Self::PolicyRefused => true,
            Self::HumanAllowed
            | Self::HumanRefused
            | Self::PolicyAllowed
            | Self::ApprovalWindowExpired
            | Self::DenialLimitWindowExpired
            | Self::ParkSlaExpired
            | Self::ApproverUnavailable
            | Self::ApproverError
            | Self::ApproverContract
            | Self::PresentationFailed
            | Self::TaskAborted => false,
        }
    }

    /// Whether the settlement may carry a note.
    #[inline]
    pub const fn has_note(self) -> bool {
        matches!(self, Self::HumanAllowed | Self::HumanRefused)
    }

    /// The shapes of `who` that go with this kind.
    #[inline]
    pub const fn who_shapes(self) -> &'static [WhoShape] {
        use {EngineWindow::*, SettlementParty::*};
        match self {
            Self::HumanAllowed | Self::HumanRefused => {
                &[WhoShape { party: Person, window: None, named: true }]
            }
            Self::PolicyAllowed | Self::PolicyRefused => {
                &[WhoShape { party: Policy, window: None, named: true }]
            }
            Self::ApprovalWindowExpired => &[
                WhoShape { party: Engine, window: Some(ApprovalFactory), named: false },
                WhoShape { party: Host, window: None, named: false },
            ],
            Self::DenialLimitWindowExpired => {
                &[WhoShape { party: Engine, window: Some(DenialLimit), named: false }]
            }
            Self::ParkSlaExpired => &[WhoShape { party: Host, window: None, named: true }],
            Self::NoApprover
            | Self::ApproverUnavailable
            | Self::ApproverError
            | Self::ApproverContract
            | Self::PresentationFailed
            | Self::BlanketAllowRefused
            | Self::TaskAborted => &[WhoShape { party: Nobody, window: None, named: false }],
        }
    }
}

/// A person decided.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "party", rename = "person")]
pub struct ByPerson {
    /// Who, as the approval channel named them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub approver: Option<String>,
}

/// The deployment's own policy decided, with no person involved.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "party", rename = "policy")]
pub struct ByPolicy {
    /// Which policy, as the approval channel named it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub approver: Option<String>,
}

/// The host's sweep found a parked ask overdue.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "party", rename = "host")]
pub struct BySweep {
    /// The sweep's own name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub approver: Option<String>,
}

/// Nobody decided.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "party", rename = "none")]
pub struct ByNobody {}

words! {
    /// The engine's timer on an approval.
    ApprovalFactoryWindow { Elapsed = "approval_factory" }
}

words! {
    /// The engine's timer on the ask that follows too many classifier denials.
    DenialLimitWindow { Elapsed = "denial_limit" }
}

/// Whose approval window ran out.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "party", rename_all = "lowercase")]
pub enum ByApprovalWindow {
    /// The engine's.
    Engine {
        /// Which timer.
        window: ApprovalFactoryWindow,
    },
    /// The host's.
    Host,
}

/// The engine's denial-limit window ran out.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "party", rename = "engine")]
pub struct ByDenialLimit {
    /// Which timer.
    pub window: DenialLimitWindow,
}

/// What ended the wait for an approval (`kind`), who ended it (`who`), and when, in epoch milliseconds.
/// Only a person's two kinds carry a `note`; a refusal without one is a bare no.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "snake_case")]
#[expect(missing_docs, reason = "every variant has the members described above")]
pub enum Settlement {
    HumanAllowed {
        who: ByPerson,
        when: f64,
        #[serde(skip_serializing_if = "Option::is_none")]
        note: Option<String>,
    },
    HumanRefused {
        who: ByPerson,
        when: f64,
        #[serde(skip_serializing_if = "Option::is_none")]
        note: Option<String>,
    },
    PolicyAllowed {
        who: ByPolicy,
        when: f64,
    },
    PolicyRefused {
        who: ByPolicy,
        when: f64,
    },
    ApprovalWindowExpired {
        who: ByApprovalWindow,
        when: f64,
    },
    DenialLimitWindowExpired {
        who: ByDenialLimit,
        when: f64,
    },
    ParkSlaExpired {
        who: BySweep,
        when: f64,
    },
    NoApprover {
        who: ByNobody,
        when: f64,
    },
    ApproverUnavailable {
        who: ByNobody,
        when: f64,
    },
    ApproverError {
        who: ByNobody,
        when: f64,
    },
    ApproverContract {
        who: ByNobody,
        when: f64,
    },
    PresentationFailed {
        who: ByNobody,
        when: f64,
    },
    BlanketAllowRefused {
        who: ByNobody,
        when: f64,
    },
    TaskAborted {
        who: ByNobody,
        when: f64,
    },
}

impl Settlement {
    /// Its kind.
    pub const fn kind(&self) -> SettlementKind {
        use SettlementKind as Kind;
        match self {
            Self::HumanAllowed { .. } => Kind::HumanAllowed,
            Self::HumanRefused { .. } => Kind::HumanRefused,
            Self::PolicyAllowed { .. } => Kind::PolicyAllowed,
            Self::PolicyRefused { .. } => Kind::PolicyRefused,
            Self::ApprovalWindowExpired { .. } => Kind::ApprovalWindowExpired,
            Self::DenialLimitWindowExpired { .. } => Kind::DenialLimitWindowExpired,
            Self::ParkSlaExpired { .. } => Kind::ParkSlaExpired,
            Self::NoApprover { .. } => Kind::NoApprover,
            Self::ApproverUnavailable { .. } => Kind::ApproverUnavailable,
            Self::ApproverError { .. } => Kind::ApproverError,
            Self::ApproverContract { .. } => Kind::ApproverContract,
            Self::PresentationFailed { .. } => Kind::PresentationFailed,
            Self::BlanketAllowRefused { .. } => Kind::BlanketAllowRefused,
            Self::TaskAborted { .. } => Kind::TaskAborted,
        }
    }
}
