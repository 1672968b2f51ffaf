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

mod calls;
#[doc(hidden)]
pub mod counts;
mod cursor;
mod dictionary;
mod encoding;
mod envelope;
mod holes;
#[doc(hidden)]
pub mod index;
mod malformed;
mod options;
mod prefix;
mod reader;
mod recovery;
mod report;
mod search;
mod session;
mod shapes;
mod stream;
mod unwrapping;
mod values;
mod walker;

pub use calls::MAX_CALLS;
pub use counts::{AuditFinding, CallCounts, Elsewhere};
pub use malformed::MAX_RECORD_BYTES;
pub use options::AuditOptions;
pub use reader::{AuditError, AuditReport, audit_log};
#[doc(hidden)]
pub use session::{Audit, Piece};
