//! The gate in a file that a person wrote. An error gives the place first, and then what to change.

use super::check::GateCheck;
use super::search::{Author, SearchError, find_gate, place};
use crate::error::Error;
use crate::json::{JsonError, MAX_DEPTH};

/// The checks of a gate file: one JSON array of `{ name, command, expectExit?, strict? }`. Any other key is refused.
pub fn parse_gate_file(text: &str) -> Result<Vec<GateCheck>, Error> {
    let text = text.as_bytes();
    find_gate(text, Author::Person).map_err(|error| Error::new("invalid_gate", describe(text, error)))
}

fn describe(text: &[u8], error: SearchError) -> String {
    let (at, problem) = match error {
        SearchError::TooLong => return "a gate file may hold 1 MiB at most".to_owned(),
        SearchError::NoChecks => {
            return r#"it has no checks: write a JSON array such as [{ "name": "tests", "command": "npm test" }]"#
                .to_owned();
        }
        SearchError::OpenReasoning => return "it has a <think> outside its checks: remove that".to_owned(),
        SearchError::TwoGates(first, second) => {
            (second, format!("a second array of checks; join it to the one at {}", place(text, first)))
        }
        SearchError::StrayCheck(at) => (at, "a check outside the array; move it between [ and ]".to_owned()),
        SearchError::InvalidGate(at, cause) => (at, cause),
        SearchError::Json(start, JsonError::Syntax(at, syntax)) => {
            (start + at, format!("invalid JSON: {}", syntax.describe()))
        }
        SearchError::Json(at, JsonError::TooDeep) => (at, format!("nested deeper than {MAX_DEPTH} levels")),
        SearchError::Json(at, JsonError::Unfinished) => {
            (at, "this bracket is never closed; add its ] or }, or a missing quote".to_owned())
        }
    };
    format!("{}: {problem}", place(text, at))
}
