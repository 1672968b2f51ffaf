//! Whether the old source could be run as it really was.

use super::excuses::may_be_the_trees;
use crate::verify::change::sides::Change;
use crate::verify::effect::{Side, TreeName};
use crate::verify::proof::{ProofStep, ProofStrength, ProofTest, TestOutcome};
use crate::verify::run::observations::Observations;
use crate::verify::toolchain::{self, is_manifest};

/// A dependency that the change removes, and that an old tree failed for want of.
pub fn missing_dependency(seen: &Observations, change: &Change) -> Option<String> {
    let is_removed = |name: &&str| {
        let names = |side, path| {
            change
                .files
                .text(side, path)
                .is_some_and(|text| text.to_lowercase().contains(&format!("\"{name}")))
        };
        change
            .parts
            .keys()
            .any(|path| is_manifest(path) && names(Side::Base, path) && !names(Side::Head, path))
    };
    let old = seen.runs.iter().filter(|run| matches!(run.tree, TreeName::A | TreeName::B));
    let texts = old.flat_map(|run| run.report.failures().take(1000).chain([run.report.output.as_str()]));
    texts
        .flat_map(|text| toolchain::ALL.iter().filter_map(|it| it.missing_dependency(text)))
        .find(is_removed)
        .map(String::from)
}

/// The step that kept a tree other than the head from being set up, if the verdict leans on that tree.
pub fn failed_setup(seen: &Observations, tests: &[ProofTest]) -> Option<ProofStep> {
    let base = &seen.first(TreeName::A)?.report;
    if base.is_void || base.is_dead() && may_be_the_trees(&base.output) {
        let step = base.steps.iter().find(|it| it.failure.is_some())?;
        return Some(ProofStep { command: step.command.clone(), text: base.output.clone() });
    }
    // With the wrong dependencies, all that can be trusted is a green base and a test that fails on an assertion.
    let is_green = base.error.is_none() && base.failures().next().is_none();
    let is_settled = |test: &ProofTest| test.finding.is_none() && !test.a.contains(&TestOutcome::Skip);
    let is_proven = tests.iter().any(|test| test.proven == Some(ProofStrength::Strong));
    let step = seen.runs.iter().find_map(|run| run.report.uninstalled.as_ref())?;
    let step = ProofStep { command: step.command.clone(), text: step.failure.clone().unwrap_or_default() };
    (!is_green || !is_proven || !tests.iter().all(is_settled)).then_some(step)
}
