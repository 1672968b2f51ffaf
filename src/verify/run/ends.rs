//! The whole runs of A and C, from which all else starts.

use super::observations::{Breadth, Observed};
use super::runs::{Request, Runs};
use super::{presumed, suite, unheard};
use crate::Error;
use crate::verify::change::paths::configures_tests;
use crate::verify::change::sides::Change;
use crate::verify::effect::{Side, TreeName};
use crate::verify::format::likeness::fail_alike;
use crate::verify::format::report::{Report, TestId};
use crate::verify::language::title::SEPARATOR;
use crate::verify::path::file_name;
use crate::verify::proof::TestOutcome::{Fail, Pass};
use crate::verify::toolchain;
use TreeName::{A, C};
use std::collections::BTreeSet;

/// What may stand in for a whole run of A.
#[derive(Clone, Copy)]
pub struct Shortcuts {
    pub cache: bool,
    /// A list of its tests, if C turns out green.
    pub list: bool,
}

/// Runs both ends, with the project's build if the tests need its output.
pub async fn run(runs: &mut Runs<'_>, change: &mut Change, shortcuts: Shortcuts) -> Result<(), Error> {
    let is_known = runs.options.report.is_some() || runs.suite.names_a_runner(&change.files);
    run_once(runs, change, shortcuts, is_known).await?;
    let lacks_a_build = runs.seen.runs.iter().any(|run| lacks_a_build(&run.report));
    if !runs.suite.builds.is_empty() && (lacks_a_build || misses_its_output(runs, change).await?) {
        runs.start_again_with_builds();
        run_once(runs, change, shortcuts, is_known).await?;
    }
    let Some(Observed { report, .. }) = runs.seen.first(C) else { return Ok(()) };
    let base = runs.seen.first(change.standing_for(A)).map_or(report, |it| &it.report);
    if base.is_void && report.is_void {
        let message = format!(
            "{}, with the change and without it. Mend it, so that it works in a copy of the checkout.\n{}",
            report.error.as_deref().unwrap_or_default(),
            report.output
        );
        return Err(Error::new("setup_failed", message));
    }
    // A change that brings the first tests, or the first that compile, answers for their not compiling.
    let is_at_fault =
        toolchain::fails_to_compile(&report.output) && !fail_alike(&[&base.output], &[&report.output]);
    match base.is_unheard && report.is_unheard && !is_at_fault {
        true if is_known && report.steps.iter().any(|it| it.failure.is_some()) => {
            Err(unheard::never_started(runs, change, report))
        }
        true => Err(unheard::unknown_runner(runs, change, report)),
        false => Ok(()),
    }
}

/// Runs one end of a command that names no known runner. If none is heard there, the other end would show no more.
async fn try_one_end(runs: &mut Runs<'_>, change: &mut Change) -> Result<(), Error> {
    let tree = if suite::has_tests(&change.files) { change.standing_for(A) } else { C };
    runs.whole(change, &[tree]).await?;
    let launches = |path: &String| {
        configures_tests(path)
            || toolchain::is_manifest(path)
            || file_name(path).eq_ignore_ascii_case("makefile")
    };
    let is_hopeless = |report: &&Report| {
        let may_be_mended =
            change.files.changed.iter().any(launches) || toolchain::fails_to_compile(&report.output);
        report.is_unheard
            && !(tree == A && may_be_mended)
            && (!lacks_a_build(report) || runs.suite.builds.is_empty())
    };
    let report = runs.seen.first(tree).map(|it| &it.report).filter(is_hopeless);
    report.map_or(Ok(()), |it| Err(unheard::unknown_runner(runs, change, it)))
}

async fn run_once(
    runs: &mut Runs<'_>,
    change: &mut Change,
    shortcuts: Shortcuts,
    is_known: bool,
) -> Result<(), Error> {
    let has_a_base = change.standing_for(A) == A;
    let recalled = match has_a_base && shortcuts.cache {
        true => runs.host.recall(runs.key(change, Side::Base)).await?,
        false => None,
    };
    let recalled = recalled.and_then(|it| serde_json::from_str(&it).ok());
    if recalled.is_some() || has_a_base && is_known && shortcuts.list && presumed::may_do(runs, change) {
        let is_presumed = recalled.is_none();
        let stand_in = |report| Observed {
            is_cached: true,
            is_presumed,
            ..Observed::new(A, Breadth::All, BTreeSet::new(), report)
        };
        recalled.into_iter().for_each(|it| runs.observe(change, stand_in(it)));
        runs.whole(change, &[C]).await?;
        repeat_new_tests(runs, change).await?;
        if is_presumed && let Some(report) = presumed::base(runs, change, shortcuts.cache).await? {
            runs.observe(change, stand_in(report));
        }
        if !is_borne_out(runs, change).await? {
            run_the_base_anew(runs, change).await?;
        }
    } else {
        if !is_known {
            try_one_end(runs, change).await?;
        }
        let ends = [A, C].into_iter().filter(|it| (has_a_base || *it == C) && runs.seen.first(*it).is_none());
        runs.whole(change, &Vec::from_iter(ends)).await?;
        repeat_new_tests(runs, change).await?;
    }
    if shortcuts.cache {
        keep(runs, change).await;
    }
    Ok(())
}

/// The plan will want the new tests repeated in C. To do that now saves building C a second time.
async fn repeat_new_tests(runs: &mut Runs<'_>, change: &mut Change) -> Result<(), Error> {
    let is_due =
        runs.is_costly_to_switch() && runs.options.report.is_none() && runs.options.jobs.unwrap_or(1) == 1;
    let head = runs.seen.runs.last().filter(|it| is_due && it.tree == C && it.report.is_green());
    let is_written = |side, title: &str| {
        change.test_side().filter_map(|it| change.files.text(side, it)).any(|it| it.contains(title))
    };
    let is_new = |name: &str| {
        let title = name.rsplit(SEPARATOR).next().and_then(|it| it.rsplit("::").next()).unwrap_or(name);
        is_written(Side::Head, title) && !is_written(Side::Base, title)
    };
    let passing = head.into_iter().flat_map(|it| it.report.cases()).filter(|it| it.2.outcome == Pass);
    let tests: BTreeSet<_> =
        passing.filter(|it| is_new(it.1)).map(|(unit, name, _)| TestId::new(unit, name)).collect();
    if tests.is_empty() || change.source_side().next().is_none() {
        return Ok(());
    }
    for _ in 1..runs.options.repeat() {
        runs.perform(change, vec![Request { tree: C, breadth: Breadth::Names, tests: tests.clone() }])
            .await?;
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

/// Whether what stands in for the base is true. It is taken at its word only for tests that pass in both ends.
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
    runs.lends_output = true;
    let probe = runs.try_out(change, Request { tree: C, breadth, tests: tests.clone() }).await?;
    runs.lends_output = false;
    let Some((head, probe)) = runs.seen.first(C).zip(probe) else { return Ok(true) };
    let differs = |id| match (head.outcome(id), probe.outcome(id)) {
        (Some((Fail, before)), Some((Fail, after))) => !fail_alike(&[before], &[after]),
        (before, after) => before.map(|it| it.0) != after.map(|it| it.0),
    };
    Ok(tests.iter().any(differs) || is_whole && troubles(&head.report) != troubles(&probe.report))
}
