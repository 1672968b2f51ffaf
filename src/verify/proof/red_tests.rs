//! Tests that were red before the work. Making them pass is often the whole task, whatever else an agent proves.

use super::record::{Proof, TestOutcome};
use super::rule::Seen;
use serde::Serialize;

const MAX_NAMED: usize = 5;

/// What to say when no such test has turned green.
#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct StillRed {
    /// Said once.
    pub for_agent: String,
    /// Said at the end.
    pub for_person: String,
}

/// `None` if no test failed on an assertion in the base, or if one of those now passes.
pub fn still_red(proof: &Proof) -> Option<StillRed> {
    let red: Vec<_> = proof.tests.iter().filter(|test| test.was_red && !test.accepted).collect();
    if red.is_empty() || red.iter().any(|test| Seen::of(&test.c) == Seen::Always(TestOutcome::Pass)) {
        return None;
    }
    let mut ids: String = red.iter().take(MAX_NAMED).map(|test| format!("\n  {}", test.id)).collect();
    ids += if red.len() > MAX_NAMED { "\n  and more" } else { "" };
    let news = match red.len() {
        1 => format!("This test failed on an assertion before the work, and it has not turned green:{ids}"),
        _ => format!("These tests failed on an assertion before the work, and none has turned green:{ids}"),
    };
    let advice = "If that was part of your task, mend the source. If it was not, say so and stop.";
    Some(StillRed { for_agent: format!("{news}\n{advice}"), for_person: news })
}
