//! A pull request's title, which may claim that behaviour stays the same.

use crate::verify::pattern::pattern;
use serde::Deserialize;

/// A change of the title.
#[derive(Clone, Debug, Deserialize)]
pub struct Renaming {
    /// Who made it.
    pub login: String,
    /// The title before it.
    pub from: String,
}

/// A title, with its past.
#[derive(Clone, Debug, Deserialize)]
pub struct Title {
    /// As it is now.
    pub text: String,
    /// Who opened the pull request.
    pub author: String,
    /// Oldest first.
    pub renamings: Vec<Renaming>,
}

/// A `!` before the colon announces a change of behaviour, so it claims nothing.
fn claims_a_refactoring(title: &str) -> bool {
    pattern!(r"(?i)^\s*(draft:\s*)?(refactor|perf|style)(\([^)]*\))?:").matches(title)
}

impl Title {
    /// Who claims that the change is a refactoring, if anybody does.
    pub fn claimant(&self) -> Option<&str> {
        let renamer = self.renamings.iter().rfind(|it| !claims_a_refactoring(&it.from));
        claims_a_refactoring(&self.text).then(|| renamer.map_or(self.author.as_str(), |it| &it.login))
    }
}
