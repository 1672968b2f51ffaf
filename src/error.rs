//! Why the core turned an input down.

use serde::Serialize;

/// A refusal that the package throws as an error with this `code`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Error {
    /// Stable, for programs.
    pub code: &'static str,
    /// One line that names the cause.
    pub message: String,
}

impl Error {
    /// A refusal with this code.
    pub fn new(code: &'static str, message: impl Into<String>) -> Self {
        Self { code, message: message.into() }
    }
}
