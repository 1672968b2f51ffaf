//! The steps of the test command that fail although no test does, such as a type check.

use crate::Error;
use crate::verify::change::sides::Change;
use crate::verify::effect::TreeName;
use crate::verify::format::likeness::fail_alike;
use crate::verify::format::report::{Step, StepKind};
use crate::verify::options::names_test;
use crate::verify::proof::{Proof, ProofStep};
use crate::verify::run::observations::{Breadth, Observations};
use crate::verify::run::runs::Runs;
use crate::verify::toolchain;
use TreeName::{A, C, D};

/// The steps that fail for no test's sake in each whole run of `tree`, and that didn't in A.
fn newly_failing(seen: &Observations, change: &Change, tree: TreeName) -> Vec<ProofStep> {
    let steps = |tree| {
        let tree = change.standing_for(tree);
        seen.runs
            .iter()
            .filter(move |run| run.tree == tree && run.breadth == Breadth::All && !run.is_cached)
            .map(|run| &run.report.steps)
    };
    let fails = |steps: &Vec<Step>, command: &str| {
        steps.iter().any(|it| it.command == command && it.failure.is_some())
    };
    let first = steps(tree).next().into_iter().flatten();
    let steady = first.filter(|step| {
        steps(tree).all(|it| fails(it, &step.command)) && !steps(A).any(|it| fails(it, &step.command))
    });
    steady
        .map(|step| ProofStep {
            command: step.command.clone(),
            text: step.failure.clone().unwrap_or_default(),
        })
        .collect()
}

/// How much of a step's output is compared. What comes earlier lists tests, which a change adds to.
const COMPARED_LINES: usize = 3;

/// The steps that fail in both ends, and that may hide a new failure: a package's tests never ran, or it ends otherwise.
fn still_failing(runs: &Runs, change: &Change) -> Vec<ProofStep> {
    let failing = |tree| {
        let steps = runs.seen.whole(change.standing_for(tree)).into_iter().flat_map(|it| &it.report.steps);
        steps.filter_map(|step| Some((step, step.failure.as_deref()?)))
    };
    let end_of = |text: &str| Vec::from_iter(text.lines().rev().take(COMPARED_LINES)).join("\n");
    let is_in_doubt = |(step, after): &(&Step, &str)| {
        failing(A).filter(|(old, _)| old.command == step.command).any(|(_, before)| match step.kind {
            StepKind::Package => true,
            StepKind::Run | StepKind::Build => !fail_alike(&[&end_of(before)], &[&end_of(after)]),
            _ => false,
        })
    };
    let is_accepted = |step: &Step| runs.options.accept.iter().any(|it| names_test(it, "", &step.command));
    let steps = failing(C).filter(is_in_doubt).filter(|(step, _)| !is_accepted(step));
    steps.map(|(step, text)| ProofStep { command: step.command.clone(), text: text.into() }).collect()
}

pub async fn compare_steps(runs: &mut Runs<'_>, change: &mut Change, proof: &mut Proof) -> Result<(), Error> {
    let fresh = |seen: &Observations, tree| {
        seen.runs
            .iter()
            .filter(|run| run.tree == tree && run.breadth == Breadth::All && !run.is_cached)
            .count()
    };
    let is_checked = |step: &Step| step.kind == StepKind::Check;
    let head = runs.seen.first(C).into_iter().flat_map(|run| &run.report.steps);
    // A linter or a compiler says the same each time.
    let may_vary = head
        .filter(|it| !is_checked(it))
        .filter_map(|it| it.failure.as_deref())
        .any(|it| !toolchain::fails_to_compile(it));
    for (tree, count) in [(change.standing_for(A), 1), (C, if may_vary { runs.options.repeat() } else { 1 })]
    {
        while !newly_failing(&runs.seen, change, C).is_empty() && fresh(&runs.seen, tree) < count {
            runs.whole(change, &[tree]).await?;
        }
    }
    proof.failed_steps = newly_failing(&runs.seen, change, C);
    proof.still_failing_steps = still_failing(runs, change);
    let head = runs.seen.first(C).map_or(&[][..], |run| &run.report.steps);
    let is_dropped = |step: &ProofStep| head.iter().all(|it| it.command != step.command);
    let is_sound = runs.seen.whole(D).is_some_and(|run| !run.report.is_dead() && !run.report.is_void);
    proof.dropped_steps =
        newly_failing(&runs.seen, change, D).into_iter().filter(|it| is_sound && is_dropped(it)).collect();
    Ok(())
}
