//! The gate in a model's reply. The model is shown the error, so that it can try again.

use super::check::GateCheck;
use super::envelope::reply_in;
use super::search::{Author, SearchError, find_gate, place};
use crate::error::Error;
use crate::json::{JsonError, MAX_DEPTH};

/// The longest reply that is read, in UTF-8 bytes.
pub const MAX_REPLY_BYTES: usize = super::search::MAX_TEXT_BYTES;

/// The one array of checks in a model's reply, among any prose, fences and reasoning.
pub fn parse_design(reply: &str) -> Result<Vec<GateCheck>, Error> {
    let inside = if reply.len() <= MAX_REPLY_BYTES { reply_in(reply) } else { None };
    let inside = inside
        .transpose()
        .map_err(|words| Error::new("invalid_design", format!("the agent reports an error: {words}")))?;
    let reply = inside.as_deref().unwrap_or(reply).as_bytes();
    find_gate(reply, Author::Model).map_err(|error| Error::new("invalid_design", describe(reply, error)))
}

fn describe(reply: &[u8], error: SearchError) -> String {
    let place = |at| place(reply, at);
    match error {
        SearchError::TooLong => "the reply is longer than the limit of 1 MiB".to_owned(),
        SearchError::NoChecks => {
            "the reply has no checks: expected a JSON array of { name, command }".to_owned()
        }
        SearchError::OpenReasoning => "the reply ends inside its reasoning block: it was cut off".to_owned(),
        SearchError::TwoGates(first, second) => {
            format!("the reply has two different designs, at {} and at {}", place(first), place(second))
        }
        SearchError::StrayCheck(at) => {
            format!("there is a check outside the array of checks, at {}", place(at))
        }
        SearchError::InvalidGate(at, cause) => format!("{cause}, in the array at {}", place(at)),
        SearchError::Json(start, JsonError::Syntax(at, syntax)) => {
            format!("invalid JSON at {}: {}", place(start + at), syntax.describe())
        }
        SearchError::Json(start, JsonError::TooDeep) => {
            format!("the JSON at {} is nested deeper than {MAX_DEPTH} levels", place(start))
        }
        SearchError::Json(start, JsonError::Unfinished) => {
            let what = if reply.get(start) == Some(&b'[') { "array" } else { "array's wrapper" };
            format!("the reply ends inside the {what} that starts at {}: it was cut off", place(start))
        }
    }
}
