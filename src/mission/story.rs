//! What happened in a loop, round by round.

use super::result::StructuredFailure;
use super::state::StructuredFailureCategory;
use serde::{Deserialize, Serialize};

/// A check or test that was red, and why.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct RedCheck {
    /// Its name, or a test's id.
    pub name: String,
    /// The end of its output.
    pub output: String,
}

/// One turn of the builder, and what came of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct LoopRound {
    /// The builder's exit code; `null` if it had none.
    #[cfg_attr(feature = "wasm", tsify(type = "number | null"))]
    pub exit_code: Option<i64>,
    /// The end of what the builder printed.
    pub output: String,
    /// The first 1,000 files that it changed. Outside a git checkout this is not known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub changed: Option<Vec<String>>,
    /// The checks that were red before it and green after, and the tests that it proved.
    pub turned_green: Vec<String>,
}

/// The `loop` of a mission result from `gatewright run`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct LoopStory {
    /// The format's version.
    pub v: u32,
    /// The same on each of the loop's runs in a log.
    pub id: String,
    /// The builder's program.
    pub builder: String,
    /// What was red before any work.
    pub baseline: Vec<RedCheck>,
    /// Each round, in order.
    pub rounds: Vec<LoopRound>,
}

impl LoopStory {
    /// Whether any round is known to have changed a file.
    pub(super) fn changed_anything(&self) -> bool {
        self.rounds.iter().filter_map(|round| round.changed.as_ref()).any(|paths| !paths.is_empty())
    }

    /// For a loop that fell short: the builder's own failure, if its last turn ended badly with nothing done.
    pub fn builder_failure(&self) -> Option<StructuredFailure> {
        let LoopRound { exit_code, output, changed, turned_green } = self.rounds.last()?;
        if *exit_code == Some(0)
            || !turned_green.is_empty()
            || changed.as_ref().is_some_and(|it| !it.is_empty())
        {
            return None;
        }
        let ending = exit_code.map_or("was killed".into(), |code| format!("ended with exit code {code}"));
        let words = if output.trim().is_empty() { "it printed nothing" } else { output.trim() };
        let message = format!(
            "the builder {ending}{}: {words}",
            if changed.is_some() { " and changed nothing" } else { "" }
        );
        Some(StructuredFailure::new(
            StructuredFailureCategory::Execution,
            message,
            Some("builder_failed".into()),
        ))
    }
}
