//! The words of a mission's life.

use crate::words::words;

words! {
    /// Where a mission is in its life. The last six states are terminal.
    MissionState {
        Created = "CREATED",
        Queued = "QUEUED",
        Launching = "LAUNCHING",
        Running = "RUNNING",
        Waiting = "WAITING",
        Blocked = "BLOCKED",
        Retrying = "RETRYING",
        Interrupted = "INTERRUPTED",
        Succeeded = "SUCCEEDED",
        Partial = "PARTIAL",
        Failed = "FAILED",
        Cancelled = "CANCELLED",
        TimedOut = "TIMED_OUT",
        Crashed = "CRASHED",
    }
}

impl MissionState {
    /// Whether the mission is over.
    #[inline]
    pub const fn is_terminal(self) -> bool {
        match self {
            Self::Created | Self::Queued | Self::Launching | Self::Running => false,
            Self::Waiting | Self::Blocked | Self::Retrying | Self::Interrupted => false,
            Self::Succeeded
            | Self::Partial
            | Self::Failed
            | Self::Cancelled
            | Self::TimedOut
            | Self::Crashed => true,
        }
    }

    /// Whether the state counts as success.
    #[inline]
    pub const fn is_success(self) -> bool {
        matches!(self, Self::Succeeded)
    }

    /// Whether work that depends on this mission may start.
    #[inline]
    pub const fn continues_chain(self) -> bool {
        matches!(self, Self::Succeeded | Self::Partial)
    }
}

words! {
    /// How the executor ended, which says nothing of whether the work is right.
    MissionExecutionOutcome {
        Completed = "COMPLETED",
        Failed = "FAILED",
        Cancelled = "CANCELLED",
        TimedOut = "TIMED_OUT",
        Crashed = "CRASHED",
    }
}

words! {
    /// The stage or cause of a failure.
    StructuredFailureCategory {
        Launch = "LAUNCH",
        Execution = "EXECUTION",
        Verification = "VERIFICATION",
        Cancelled = "CANCELLED",
        TimedOut = "TIMED_OUT",
        Crashed = "CRASHED",
        Blocked = "BLOCKED",
    }
}

words! {
    /// Whether a check proved the work (`verified`), disproved it (`failed`), or neither.
    VerificationStatus { Verified = "verified", Unverified = "unverified", Failed = "failed" }
}

words! {
    /// What a completion gate said; `unavailable` if none was consulted.
    CompletionDecision { Accepted = "accepted", Rejected = "rejected", Unavailable = "unavailable" }
}
