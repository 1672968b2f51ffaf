//! Screens every record of a log as its bytes stream in.
//!
//! Write each chunk into [`Audit::reserve`], call [`Audit::read`], and end with a last `read(true)`.
//! The report is the same wherever the chunks were cut.

mod cursor;
mod dictionary;
mod encoding;
mod flaw;
mod recovery;
pub mod report;
mod stream;
mod walker;

pub use stream::Audit;

/// The longest top-level value, or item of a top-level array.
pub const MAX_RECORD_BYTES: usize = 64 << 20;
