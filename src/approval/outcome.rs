//! The record of one pass through a tool gate.

use super::settlement::Settlement;
use crate::words::words;
use serde::Serialize;

words! {
    /// Whether a call may run.
    DispositionKind { Allowed = "allowed", Denied = "denied" }
}

words! {
    /// The layer that refused a call. `ask_resolution` means that the ask's own settlement is the refusal.
    DeniedBy {
        Policy = "policy",
        Hook = "hook",
        Org = "org",
        PersistedRule = "persisted_rule",
        Classifier = "classifier",
        Compliance = "compliance",
        WriteProtection = "write_protection",
        AskResolution = "ask_resolution",
        ReadBoundary = "read_boundary",
        Mode = "mode",
    }
}

impl DeniedBy {
    /// Whether the layer runs after a decider's yes, and so can overrule it.
    #[inline]
    pub const fn may_veto(self) -> bool {
        match self {
            Self::Policy | Self::Hook | Self::Org | Self::PersistedRule => true,
            Self::WriteProtection | Self::ReadBoundary => true,
            Self::Classifier | Self::Compliance | Self::AskResolution | Self::Mode => false,
        }
    }

    /// Whether a classifier's failure can be behind this layer's refusal.
    #[inline]
    pub const fn may_carry_cause(self) -> bool {
        match self {
            Self::Policy | Self::Classifier => true,
            Self::Hook | Self::Org | Self::PersistedRule | Self::Compliance | Self::WriteProtection => false,
            Self::AskResolution | Self::ReadBoundary | Self::Mode => false,
        }
    }
}

words! {
    /// Why a classifier denied without ruling: it couldn't run, or its answer couldn't be read.
    ClassifierDenyCause { Unavailable = "unavailable", ParseError = "parse_error" }
}

words! {
    /// How a session treats the calls that would need an ask.
    PermissionMode {
        Default = "default",
        AcceptEdits = "acceptEdits",
        BypassPermissions = "bypassPermissions",
        Plan = "plan",
        DontAsk = "dontAsk",
        Auto = "auto",
    }
}

words! {
    /// The modes that can refuse a call themselves.
    RefusingMode { BypassPermissions = "bypassPermissions", DontAsk = "dontAsk" }
}

/// A classification moved to another model.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct AutoModeFallback {
    /// The model that it left.
    pub from: String,
    /// The model that it reached; always `modelUsed`.
    pub to: String,
    /// Why it moved.
    #[cfg_attr(feature = "wasm", tsify(type = "AutoModeFallbackCause"))]
    pub cause: String,
}

/// Which model classified a call.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct AutoModeClassifierRound {
    /// The model that was asked for.
    pub model_requested: String,
    /// The model that answered.
    pub model_used: String,
    /// Present only if the round moved to another model.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fallback: Option<AutoModeFallback>,
}

/// A permission mode let a call through without putting its ask to anyone.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ModeRelease {
    /// The mode. Only `bypassPermissions` passes the screen.
    pub mode: PermissionMode,
    /// The earliest of `classes` in `ASK_CLASSES` order. It must be releasable.
    #[cfg_attr(feature = "wasm", tsify(type = "AskClass"))]
    pub ask_class: String,
    /// Every class of the ask.
    #[cfg_attr(feature = "wasm", tsify(type = "readonly AskClass[]"))]
    pub classes: Vec<String>,
    /// Who would have asked.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "wasm", tsify(type = "AskOrigin"))]
    pub origin: Option<String>,
    /// The standing rule's mandate.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "wasm", tsify(type = "PersistedRuleMandate"))]
    pub mandate: Option<String>,
    /// Why it was released; one of `classes`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "wasm", tsify(type = "ModeReleaseReason"))]
    pub reason: Option<String>,
}

/// A permission mode refused a call without putting its ask to anyone.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ModeRefusal {
    /// The mode.
    pub mode: RefusingMode,
    /// The class shown for the ask.
    #[cfg_attr(feature = "wasm", tsify(type = "AskClass"))]
    pub ask_class: String,
    /// Every class of the ask.
    #[cfg_attr(feature = "wasm", tsify(type = "readonly AskClass[]"))]
    pub classes: Vec<String>,
}

/// Whether the call may run and, if not, which layer refused it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum GateDisposition {
    /// It may.
    Allowed {
        /// Which model classified the call.
        #[serde(skip_serializing_if = "Option::is_none")]
        classifier: Option<AutoModeClassifierRound>,
        /// The ask that a mode waived.
        #[serde(skip_serializing_if = "Option::is_none")]
        released: Option<ModeRelease>,
    },
    /// It may not.
    Denied {
        /// The layer that refused.
        denied_by: DeniedBy,
        /// Present if a classifier denied without ruling.
        #[serde(skip_serializing_if = "Option::is_none")]
        cause: Option<ClassifierDenyCause>,
        /// Which model classified the call.
        #[serde(skip_serializing_if = "Option::is_none")]
        classifier: Option<AutoModeClassifierRound>,
        /// With `deniedBy: "mode"`, the mode.
        #[serde(skip_serializing_if = "Option::is_none")]
        mode: Option<RefusingMode>,
        /// With `deniedBy: "mode"`, the class shown for the ask.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "wasm", tsify(type = "AskClass"))]
        ask_class: Option<String>,
        /// With `deniedBy: "mode"`, every class of the ask.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "wasm", tsify(type = "readonly AskClass[]"))]
        classes: Option<Vec<String>>,
    },
}

/// The whole record of one pass through a tool gate. `screenGateOutcome` holds it to its invariants.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct GateOutcome {
    /// What was decided.
    pub disposition: GateDisposition,
    /// How the ask ended, if there was one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub settlement: Option<Settlement>,
    /// Who asked. Present exactly when `settlement` is.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "wasm", tsify(type = "AskOrigin"))]
    pub origin: Option<String>,
}
