//! `verify` as a check on a pull request: which change it judges, who may accept its findings, and its workflow.

pub mod acceptance;
pub mod findings;
pub mod revisions;
pub mod title;
pub mod workflow;

use serde::Deserialize;

/// A CI service.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Service {
    /// GitHub Actions.
    GitHub,
    /// GitLab CI.
    GitLab,
}
