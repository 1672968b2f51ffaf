//! What holds for every operation of one gate.

use crate::json::wire::object;

object! {
    /// A gate's options, and what its store can do.
    #[derive(Default)]
    Settings {
        timeout_ms: Option<f64> = "timeoutMs",
        valid_for_ms: Option<f64> = "validForMs",
        recheck: bool,
        keeps_args: bool = "keepsArgs",
        redacts: bool,
        /// How long the arguments of a call that had no ask are kept.
        keep_args_for_ms: Option<f64> = "keepArgsForMs",
        requester_may_approve: bool = "requesterMayApprove",
        has_approver: bool = "hasApprover",
        /// Whether someone hears of each record.
        announces: bool,
        /// Whether the store reads several rows at once, and honours a row's `unless_closed`.
        is_guarded: bool = "isGuarded",
    }
}
