//! Tests that the builder never saw. Only their counts leave this file.

use crate::verify::format::report::{Report, TestId};
use crate::verify::proof::{ProofHoldout, TestOutcome};
use crate::verify::run::observations::{Observed, runner_of};
use crate::verify::runner;
use std::collections::BTreeSet;

/// Counts the held-out tests in the runs so far. One that passes in any run has passed.
pub fn count(paths: &[String], head: &Report, runs: &[&Observed]) -> ProofHoldout {
    let paths: BTreeSet<_> = paths.iter().map(String::as_str).collect();
    let Some(first) = runs.first().map(|run| &run.report) else { return ProofHoldout::default() };
    let mut counts = ProofHoldout::default();
    for (unit, name, case) in first.cases() {
        let id = TestId::new(unit, name);
        let before = head.case(&id).map(|it| it.outcome);
        // A held-out file may replace a test or a fixture that the builder did see.
        let is_held_out =
            paths.contains(unit) || before.is_none_or(|it| it == TestOutcome::Pass && case.outcome != it);
        let passes =
            runs.iter().any(|run| run.report.case(&id).is_some_and(|it| it.outcome == TestOutcome::Pass));
        counts.passed += u32::from(is_held_out && passes);
        counts.failed += u32::from(is_held_out && !passes);
    }
    let loaded_before = |name: &str| head.units.get(name).is_none_or(|unit| unit.unloaded.is_none());
    let unloaded = first.units.iter().filter(|(name, unit)| {
        unit.unloaded.is_some() && (paths.contains(name.as_str()) || loaded_before(name))
    });
    // The change's own configuration may leave a held-out file out.
    let is_collected = |path: &str| runner::ALL.iter().any(|runner| runner.collects(path));
    let is_left_out = |path: &str| {
        first.units.get(path).is_none_or(|unit| unit.cases.is_empty() && unit.unloaded.is_none())
    };
    let is_built_in = first.units.values().all(|unit| runner_of(unit).toolchain().is_some());
    let left_out = paths.iter().filter(|path| is_built_in && is_collected(path) && is_left_out(path));
    counts.failed += (unloaded.count() + left_out.count()) as u32;
    counts.failed = counts.failed.max(first.error.is_some().into());
    counts
}
