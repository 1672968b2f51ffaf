//! Why part of a log is malformed.

use super::cursor::Cursor;
use crate::json::{JsonError, MAX_DEPTH};

/// The longest top-level value, or item of a top-level array.
pub const MAX_RECORD_BYTES: usize = 64 << 20;

#[derive(Clone, Copy, Debug)]
pub(super) enum Malformed {
    Json(JsonError),
    NotUtf8,
    TooLong,
    BareCarriageReturn,
}

const CUT_OFF: &str = "cut off: the JSON that starts here never ends";

pub(super) fn too_long() -> String {
    format!("longer than the limit of {} MiB", MAX_RECORD_BYTES >> 20)
}

impl Malformed {
    /// The message for the value at the cursor.
    pub fn describe(self, cursor: &Cursor, is_pretty: bool, in_array: bool) -> String {
        let (at, syntax) = match self {
            Self::Json(JsonError::Syntax(at, syntax)) => (at, syntax),
            Self::Json(JsonError::Unfinished) => return CUT_OFF.to_owned(),
            Self::Json(JsonError::TooDeep) => {
                return format!("nested deeper than the limit of {MAX_DEPTH} levels");
            }
            Self::TooLong => return too_long(),
            Self::NotUtf8 => {
                return "not UTF-8, but perhaps Windows-1252 or Latin-1: save the log as UTF-8".to_owned();
            }
            Self::BareCarriageReturn => {
                return "the lines end in CR alone: save the log with LF or CRLF".to_owned();
            }
        };
        let (line, line_start) = cursor.line_after(at);
        let column = (cursor.offset() + at as u64 + 1).saturating_sub(line_start);
        let rest = cursor.rest().get(at..).unwrap_or_default();
        if cursor.rest().get(..at).is_some_and(|before| before.ends_with(br#""body":"{\\""#)) {
            return "not JSON: its backslashes are doubled, as COPY does: dump the rows with psql -At"
                .to_owned();
        }
        let cause = if rest.starts_with(b"\0") {
            "a NUL byte, as in binary data or UTF-16,"
        } else {
            syntax.describe()
        };
        if is_pretty {
            format!("not JSON: {cause} at line {line}, column {column}")
        } else if line > cursor.line || rest.starts_with(b"\n") || rest.starts_with(b"\r\n") {
            CUT_OFF.to_owned()
        } else {
            let loss = if in_array { "; the rest of the line is unread" } else { "" };
            format!("not JSON: {cause} at column {column}{loss}")
        }
    }
}
