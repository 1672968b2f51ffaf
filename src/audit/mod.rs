//! Screens every record of a log as its bytes stream in, in memory that doesn't grow with the log.
//!
//! ```
//! use gatewright::audit::{AuditOptions, audit_log};
//!
//! let log = r#"{ "disposition": { "kind": "allowed" } }
//!              { "disposition": { "kind": "denied" } }"#;
//! let report = audit_log(log.as_bytes(), &AuditOptions::default())?;
//! assert_eq!((report.records, report.defective, report.findings[0].line), (2, 1, 2));
//! assert_eq!(report.findings[0].issues[0].message, "disposition.deniedBy is missing");
//! # Ok::<(), gatewright::audit::AuditError>(())
//! ```

mod cursor;
mod dictionary;
mod encoding;
mod malformed;
mod reader;
mod recovery;
#[doc(hidden)]
pub mod report;
mod stream;
mod walker;

pub use reader::{AuditError, AuditOptions, AuditReport, audit_log};
pub use report::AuditFinding;
#[doc(hidden)]
pub use stream::Audit;

/// The longest top-level value, or item of a top-level array.
pub const MAX_RECORD_BYTES: usize = 64 << 20;
