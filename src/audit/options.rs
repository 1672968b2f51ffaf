//! What a caller may choose about an audit.

use crate::screen::Vocabulary;

/// How [`audit_log`](super::audit_log) reads a log.
#[derive(Clone, Debug)]
pub struct AuditOptions {
    /// The deployment's own words.
    pub vocabulary: Vocabulary,
    /// The member that is looked at besides each value itself, as keys joined by dots: `gate` by default.
    /// `..` looks everywhere.
    pub at: String,
    /// How many findings to keep: 1,000 by default. The counts cover them all.
    pub max_findings: usize,
    /// Also finds a call that was allowed twice, or ended in two ways, among up to [`MAX_CALLS`](super::MAX_CALLS).
    pub cross_check: bool,
}

impl Default for AuditOptions {
    fn default() -> Self {
        Self {
            vocabulary: Vocabulary::default(),
            at: "gate".to_owned(),
            max_findings: 1000,
            cross_check: false,
        }
    }
}
