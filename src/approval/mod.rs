//! May it act? How an ask ends, the record of that, and the record's screen.
//!
//! ```
//! use gatewright::approval::{Decider, GateDisposition, outcome_of, screen_outcome, settled_by_decider};
//! use gatewright::screen::{IssueCode, Vocabulary};
//!
//! let refusal = settled_by_decider(Decider::Person, false, Some("on-call".into()), None, 1_766_000_000_000.0);
//! let mut outcome = outcome_of(refusal, false);
//! assert_eq!(screen_outcome(&outcome, &Vocabulary::default()), []);
//!
//! // A record that says "allowed" beside a refusal contradicts itself.
//! outcome.disposition = GateDisposition::Allowed { classifier: None, released: None };
//! assert_eq!(screen_outcome(&outcome, &Vocabulary::default())[0].code, IssueCode::I4);
//! ```

pub(crate) mod fields;
#[doc(hidden)]
pub mod gate;
#[doc(hidden)]
pub mod logins;
#[doc(hidden)]
pub mod message;
#[doc(hidden)]
pub mod mint;
#[doc(hidden)]
pub mod outcome;
#[doc(hidden)]
pub mod rules;
pub(crate) mod screen;
#[doc(hidden)]
pub mod settlement;
#[doc(hidden)]
pub mod target;

pub use mint::{Decider, Ending, Seen, SeenAnswer, outcome_of, settle, settled_by_decider};
pub use outcome::{
    AutoModeClassifierRound, AutoModeFallback, ClassifierDenyCause, DeniedBy, GateDisposition, GateOutcome,
    ModeRelease, PermissionMode, RefusingMode,
};
pub use screen::screen_outcome;
pub use settlement::{
    ApprovalFactoryWindow, ByApprovalWindow, ByDenialLimit, ByNobody, ByPerson, ByPolicy, BySweep,
    DenialLimitWindow, EngineWindow, Settlement, SettlementKind, SettlementParty,
};
