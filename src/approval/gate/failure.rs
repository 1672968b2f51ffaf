//! Why an operation ends without its result.

use crate::json::wire::{Raw, choice, object, wire_words};
use crate::words::words;

words! {
    /// Why a gate won't go on with a call.
    ApprovalDeniedCode {
        Denied = "denied",
        Pending = "pending",
        ArgsChanged = "args_changed",
        Aborted = "aborted",
        AlreadyExecuted = "already_executed",
        Expired = "expired",
        Revoked = "revoked",
    }
}

wire_words!(ApprovalDeniedCode);

object! {
    Denial { code: ApprovalDeniedCode, record: Option<Raw>, note: Option<String> }

    Refusal { code: String, message: String }
}

/// Why an operation can't give its result.
#[derive(Clone, Debug)]
pub enum Failure {
    /// The driver's own error, by its number.
    Host(u32),
    /// The call may not run.
    Denied(Box<Denial>),
    /// The request, or what the store holds, is wrong.
    Refused(Box<Refusal>),
}

choice!(Failure { Host(error) = "host", Denied(denial) = "denied", Refused(refusal) = "refused" });

impl Failure {
    #[inline(never)]
    pub(super) fn refused(code: &str, message: &str) -> Self {
        Self::Refused(Box::new(Refusal { code: code.into(), message: message.into() }))
    }

    pub(super) fn of_store(what: &str) -> Self {
        Self::refused("store_failed", &["the approval store ", what].concat())
    }
}

pub(super) type Flow<T> = Result<T, Failure>;
