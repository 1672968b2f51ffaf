//! The whole runs of A and C, from which all else starts.

use super::observations::{Breadth, Observations, Observed};
use super::runs::{Request, Runs};
use crate::Error;
use crate::verify::change::sides::Change;
use crate::verify::effect::{Side, TreeName};
use crate::verify::format::likeness::fail_alike;
use crate::verify::format::report::{Report, TestId};
use crate::verify::proof::TestOutcome::{Fail, Pass};
use crate::verify::toolchain;
use TreeName::{A, C};
use std::collections::BTreeSet;

/// Runs both ends, with the project's build if the tests need its output.
pub async fn run(runs: &mut Runs<'_>, change: &mut Change, cache: bool) -> Result<(), Error> {
    run_once(runs, change, cache).await?;
    let lacks_a_build = runs.seen.runs.iter().any(|run| lacks_a_build(&run.report));
    if !runs.suite.builds.is_empty() && (lacks_a_build || misses_its_output(runs, change).await?) {
        runs.start_again_with_builds();
        run_once(runs, change, cache).await?;
    }
    let is_void = |tree| runs.seen.first(change.standing_for(tree)).is_some_and(|it| it.report.is_void);
    match runs.seen.first(C).filter(|_| is_void(A) && is_void(C)) {
        Some(Observed { report, .. }) => Err(Error::new(
            "setup_failed",
            format!(
                "{}, with the change and without it. Mend it, so that it works in a copy of the checkout.\n{}",
                report.error.as_deref().unwrap_or_default(),
                report.output
            ),
        )),
        None => Ok(()),
    }
}

async fn run_once(runs: &mut Runs<'_>, change: &mut Change, cache: bool) -> Result<(), Error> {
    let has_a_base = change.standing_for(A) == A;
    let recalled = match has_a_base && cache {
        true => runs.host.recall(runs.key(change, Side::Base)).await?,
        false => None,
    };
    match recalled.and_then(|it| serde_json::from_str(&it).ok()) {
        Some(report) => {
            let run = Observed::new(A, Breadth::All, BTreeSet::new(), report);
            runs.observe(change, Observed { is_cached: true, ..run });
            runs.whole(change, &[C]).await?;
            if !is_borne_out(runs, change).await? {
                run_the_base_anew(runs, change).await?;
            }
        }
        None => runs.whole(change, if has_a_base { &[A, C] } else { &[C] }).await?,
    }
    if cache {
        keep(runs, change).await;
    }
    Ok(())
}

pub async fn run_the_base_anew(runs: &mut Runs<'_>, change: &mut Change) -> Result<(), Error> {
    runs.seen.runs.retain(|run| run.tree != A);
    runs.whole(change, &[A]).await
}

/// Each end is kept for later, when it may be the base.
async fn keep(runs: &Runs<'_>, change: &Change) {
    // A run that went wrong may have lacked something that is there next time.
    let is_sound = |Observed { report, is_cached, .. }: &&Observed| {
        !is_cached
            && report.error.is_none()
            && report.uninstalled.is_none()
            && report.count(Pass) > 0
            && report.units.values().all(|it| it.unloaded.is_none())
            && report.cases().all(|(_, name, _)| runs.mask.name(name) == name)
    };
    for (tree, side) in [(A, Side::Base), (C, Side::Head)] {
        let report = runs.seen.first(tree).filter(is_sound).map(|run| &run.report);
        if let Some(text) = report.and_then(|it| serde_json::to_string(it).ok()) {
            runs.host.store(runs.key(change, side), text).await;
        }
    }
}

fn not_passing(report: &Report) -> impl Iterator<Item = TestId> {
    report.cases().filter(|(.., case)| case.outcome != Pass).map(|(unit, name, _)| TestId::new(unit, name))
}

/// Whether the cached base is still true. It is taken at its word only for tests that pass in both ends.
async fn is_borne_out(runs: &mut Runs<'_>, change: &mut Change) -> Result<bool, Error> {
    let Some((base, head)) = runs.seen.first(A).zip(runs.seen.first(C)) else { return Ok(false) };
    let (base, head) = (&base.report, &head.report);
    let is_new_file =
        |unit: &str| change.files.head.contains_key(unit) && !change.files.base.contains_key(unit);
    let is_unheard_of = |unit: &String| !base.units.contains_key(unit) && !is_new_file(unit);
    let has_trouble =
        head.error.is_some() || head.units.values().any(|it| it.unloaded.is_some() || it.skipped);
    if has_trouble || head.units.keys().any(is_unheard_of) {
        return Ok(false);
    }
    let old = base.cases().map(|(unit, name, _)| TestId::new(unit, name));
    let gone = old.filter(|id| head.case(id).is_none());
    let in_head = not_passing(head).filter(|id| base.units.contains_key(&id.unit));
    let tests: BTreeSet<_> = not_passing(base).chain(gone).chain(in_head).collect();
    if tests.is_empty() {
        return Ok(true);
    }
    runs.perform(change, vec![Request { tree: A, breadth: Breadth::Names, tests: tests.clone() }]).await?;
    let outcome = |run: Option<&Observed>, id| run.and_then(|it| Some(it.outcome(id)?.0));
    let fresh = runs.seen.runs.last();
    // One that had to be whole needs no cache.
    if fresh.is_some_and(|it| it.breadth == Breadth::All) {
        runs.seen.runs.retain(|run| !run.is_cached);
        return Ok(true);
    }
    Ok(tests.iter().all(|id| outcome(fresh, id) == outcome(runs.seen.first(A), id)))
}

/// Whether tests failed for want of build output.
fn lacks_a_build(report: &Report) -> bool {
    report
        .failures()
        .chain(report.is_dead().then_some(report.output.as_str()))
        .take(1000)
        .any(|text| toolchain::ALL.iter().any(|it| it.lacks_a_build(text)))
}

/// Whether what doesn't pass in C does anything else once it has the checkout's build output.
async fn misses_its_output(runs: &mut Runs<'_>, change: &mut Change) -> Result<bool, Error> {
    let Some(head) = runs.seen.first(C).filter(|_| !runs.outputs.built.is_empty()) else { return Ok(false) };
    let tests: BTreeSet<_> = not_passing(&head.report).collect();
    let troubles = |report: &Report| {
        let units = report.units.values().filter(|it| it.unloaded.is_some() || it.skipped).count();
        (report.error.is_some(), units, report.steps.iter().filter(|it| it.failure.is_some()).count())
    };
    let is_whole = troubles(&head.report) != (false, 0, 0);
    if tests.is_empty() && !is_whole {
        return Ok(false);
    }
    let breadth = if is_whole { Breadth::All } else { Breadth::Units };
    let kept = Observations { runs: runs.seen.runs.clone(), unstable: runs.seen.unstable.clone() };
    runs.lends_output = true;
    runs.perform(change, vec![Request { tree: C, breadth, tests: tests.clone() }]).await?;
    runs.lends_output = false;
    let probe = std::mem::replace(&mut runs.seen, kept).runs.pop();
    let Some((head, probe)) = runs.seen.first(C).zip(probe) else { return Ok(true) };
    let differs = |id| match (head.outcome(id), probe.outcome(id)) {
        (Some((Fail, before)), Some((Fail, after))) => !fail_alike(&[before], &[after]),
        (before, after) => before.map(|it| it.0) != after.map(|it| it.0),
    };
    Ok(tests.iter().any(differs) || is_whole && troubles(&head.report) != troubles(&probe.report))
}
