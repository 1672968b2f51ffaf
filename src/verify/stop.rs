//! Whether an agent that says it is done may stop.

use super::pattern::{file_name, pattern};
use super::proof::ProofState;
use super::split::is_test_path;
use serde::{Deserialize, Serialize};

const RETURNS_FOR_FAILED: u32 = 3;
/// The task may well be a refactoring or a deliberate change of behaviour, which only a person can accept.
const RETURNS_FOR_PARTIAL: u32 = 1;

/// How often an agent has been sent back since it was last let go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Returns {
    failed: u32,
    partial: u32,
}

impl Returns {
    /// The counts with one more return, or `None` if the agent may stop in this state.
    pub fn after(self, state: ProofState) -> Option<Self> {
        match state {
            ProofState::Failed if self.failed < RETURNS_FOR_FAILED => {
                Some(Self { failed: self.failed + 1, ..self })
            }
            ProofState::Partial if self.partial < RETURNS_FOR_PARTIAL => {
                Some(Self { partial: self.partial + 1, ..self })
            }
            _ => None,
        }
    }
}

/// Whether a change to this file needs no proof: it is a document, or an agent's own setting.
pub fn needs_no_proof(path: &str) -> bool {
    let is_prose = pattern!(
        r"(?i)\.(md|markdown|mdx|rst|adoc)$|^(readme|licen[sc]e|notice|authors|changes|changelog|todo)(\.txt)?$"
    );
    let is_in_docs = pattern!(r"(?i)(^|/)docs?/.*\.(txt|png|jpe?g|gif|svg|pdf)$").matches(path)
        && !path.contains("requirements");
    let is_setting = pattern!(r"(^|/)\.(claude|codex|gemini)/").matches(path);
    is_setting || (is_prose.matches(file_name(path)) || is_in_docs) && !is_test_path(path)
}
