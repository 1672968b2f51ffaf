//! Why the core turned an input down.

use serde::Serialize;
use std::fmt;

/// An input that was refused. The npm package throws it with the same `code`.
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

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
