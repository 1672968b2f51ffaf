//! What a builder is told. It is in this room because it speaks of both a gate and `verify`.

use crate::feedback::offer_to_give_up;
use crate::gate::{GateCheck, gate_listing};
use serde::Deserialize;

/// What `verify` will ask of the builder's change.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct VerifyTerms {
    /// Whether behaviour must stay as it is.
    pub refactor: Option<bool>,
    /// Globs of the test ids that must be proven.
    #[cfg_attr(feature = "wasm", tsify(type = "readonly string[]"))]
    pub require: Option<Vec<String>>,
    /// Whether there are held-out tests.
    pub has_holdout: bool,
}

/// All that goes into the prompt for one round.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct BuilderBrief {
    /// What to do. If it is empty, the task is to pass the checks.
    pub task: String,
    /// The gate, less `verify`.
    pub checks: Vec<GateCheck>,
    /// Present if `verify` is part of the gate.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub verify: Option<VerifyTerms>,
    /// The shell line that gives up, with `"why"` in place of the reason.
    pub give_up_command: String,
    /// The paths that must not change.
    #[cfg_attr(feature = "wasm", tsify(type = "readonly string[]"))]
    pub protect: Vec<String>,
    /// The last round's failures. It is empty in the first round.
    pub failures: String,
}

impl VerifyTerms {
    fn paragraph(&self) -> String {
        let evidence = if self.refactor == Some(true) {
            "Behaviour must stay the same, and the tests that are there now must call each function that you change."
        } else {
            "At least one test, new or already failing, must fail without your change to the source and pass with it. \
             Tests must call the functions that you change."
        };
        let mut text = format!(
            "Your change will be judged test by test. {evidence} You may add tests. \
             Every test that passes now must still pass as it is: don't remove, skip or rewrite one."
        );
        let required = self.require.as_deref().unwrap_or_default();
        if !required.is_empty() {
            let ids = required.join(", ");
            text += &format!(" These tests must fail without your change and pass with it: {ids}.");
        }
        if self.has_holdout {
            text += " Tests that you can't see will be run too, so solve the general problem.";
        }
        text
    }
}

impl BuilderBrief {
    /// The builder's prompt.
    pub fn prompt(&self) -> String {
        let task = match self.task.as_str() {
            "" => "Change the project in this folder so that every check below passes.",
            task => task,
        };
        let mut paragraphs = vec![task.to_owned()];
        if !self.checks.is_empty() {
            paragraphs.push(gate_listing(&self.checks));
        }
        paragraphs.extend(self.verify.as_ref().map(VerifyTerms::paragraph));
        paragraphs.push(offer_to_give_up(&self.give_up_command));
        if !self.protect.is_empty() {
            let paths = self.protect.join(", ");
            paragraphs
                .push(format!("These paths are protected, and any change to them fails the gate: {paths}"));
        }
        if !self.failures.is_empty() {
            paragraphs.push(format!("Your last attempt failed:\n\n{}", self.failures));
        }
        paragraphs.join("\n\n") + "\n"
    }
}
