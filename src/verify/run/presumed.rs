//! What stands in for a whole run of A when C is green. All that is left to learn from A is which tests it has. A file's
//! syntax tree says that if it declares its tests plainly, and otherwise its runner is asked for a list.

use super::observations::{Breadth, runner_of};
use super::runs::{Request, Runs};
use crate::Error;
use crate::verify::change::paths::is_on_test_side;
use crate::verify::change::sides::Change;
use crate::verify::change::spread::may_reach_other_files;
use crate::verify::effect::{Side, TreeName};
use crate::verify::format::report::{Case, Report, TestId, Unit};
use crate::verify::language::{self, source::SourceFile, title::SEPARATOR};
use crate::verify::path::{extension, is_fixture, is_in};
use crate::verify::proof::TestOutcome::{Fail, Pass};
use crate::verify::toolchain::{is_lockfile, is_manifest};
use std::collections::BTreeSet;

/// To parse more would take longer than to ask for a list.
const MAX_PARSED_FILES: usize = 2000;

/// Whether both sides change, and nothing that could alter how the old tests are run. With two jobs, A costs no wait.
pub fn may_do(runs: &Runs, change: &Change) -> bool {
    let holds_tests_alone = |path: &str| {
        let holds_tests = [Side::Base, Side::Head]
            .iter()
            .filter_map(|it| change.files.source(*it, path))
            .any(|it| !it.outline.tests.is_empty());
        holds_tests && !may_reach_other_files(change, path)
    };
    runs.options.jobs.unwrap_or(1) == 1
        && runs.options.report.is_none()
        && runs.options.require.is_empty()
        && change.test_side().next().is_some()
        && change.source_side().next().is_some()
        && change.test_side().all(holds_tests_alone)
        && !change.files.changed.iter().any(|it| is_manifest(it) || is_lockfile(it))
}

/// The names of a file's tests, if nothing that it imports could add to them or take from them.
fn plain_names(source: Option<&SourceFile>) -> Option<BTreeSet<String>> {
    let source = source.filter(|it| it.tree.root().is_some_and(|root| it.language.declares_plainly(root)))?;
    let names: BTreeSet<_> = source.outline.tests.iter().map(|it| it.titles.join(SEPARATOR)).collect();
    (names.len() == source.outline.tests.len()).then_some(names)
}

/// The base's tests in a unit, if the head's file shows that its syntax tree and its runner agree.
fn declared(change: &Change, path: &str, unit: &Unit) -> Option<BTreeSet<String>> {
    let in_head = plain_names(change.files.source(Side::Head, path))?;
    in_head.iter().eq(unit.cases.keys()).then(|| plain_names(change.files.source(Side::Base, path)))?
}

/// The files of the base that C didn't report, and that are like those which it did.
fn silent_files<'a>(runs: &Runs, change: &'a Change, head: &Report) -> Vec<&'a String> {
    let grammars: BTreeSet<_> =
        head.units.keys().filter_map(|it| language::of(it)).map(|it| it.1.name).collect();
    let extensions: BTreeSet<_> = head.units.keys().map(|it| extension(it)).collect();
    let is_alike = |path: &str| {
        extensions.contains(extension(path))
            || language::of(path).is_some_and(|it| grammars.contains(it.1.name))
    };
    let is_run = |path: &str| runs.suite.tests.iter().any(|it| is_in(&it.folder, path));
    let unreported = change.files.base.keys().filter(|it| !head.units.contains_key(*it));
    unreported.filter(|it| is_alike(it) && is_run(it) && is_on_test_side(it) && !is_fixture(it)).collect()
}

/// What the base's files say: the units that they settle, and those that they leave open. `None` leaves all open.
async fn read(
    runs: &Runs<'_>,
    change: &mut Change,
    head: &Report,
) -> Result<Option<(Report, BTreeSet<TestId>)>, Error> {
    let can_be_read = |(path, unit): (&String, &Unit)| {
        runner_of(unit).capabilities().reports_files
            && language::of(path).is_some_and(|it| it.0.may_declare_plainly())
    };
    let silent: Vec<_> = silent_files(runs, change, head).into_iter().cloned().collect();
    if !head.units.iter().all(can_be_read) || head.units.len() + silent.len() > MAX_PARSED_FILES {
        return Ok(None);
    }
    let paths = head.units.keys().chain(&silent);
    change
        .files
        .parse(
            runs.host,
            paths.flat_map(|it| [Side::Base, Side::Head].map(|side| (side, it.clone()))).collect(),
        )
        .await?;
    if silent
        .iter()
        .any(|path| change.files.source(Side::Base, path).is_none_or(|it| !it.outline.tests.is_empty()))
    {
        return Ok(None);
    }
    let (mut settled, mut open) = (Report::default(), BTreeSet::new());
    for (path, unit) in &head.units {
        match declared(change, path, unit) {
            _ if change.files.head.contains_key(path) && !change.files.base.contains_key(path) => {}
            // A file that a build writes may have had neighbours which are gone.
            _ if !change.files.head.contains_key(path) => return Ok(None),
            Some(names) => {
                let cases = names.into_iter().map(|it| (it, Case::new(Pass, ""))).collect();
                settled
                    .units
                    .insert(path.clone(), Unit { runner: unit.runner.clone(), cases, ..Unit::default() });
            }
            None => drop(open.insert(TestId::new(path, ""))),
        }
    }
    Ok(Some((settled, open)))
}

/// The base's list of these units' tests, or of all.
async fn list(
    runs: &mut Runs<'_>,
    change: &mut Change,
    units: BTreeSet<TestId>,
    cache: bool,
) -> Result<Option<Report>, Error> {
    runs.only_lists = true;
    let names = Vec::from_iter(units.iter().map(|it| it.unit.as_str())).join("\n");
    let key = crate::digest::of_bytes(format!("{}{names}", runs.key(change, Side::Base)).as_bytes());
    let recalled = if cache { runs.host.recall(key.clone()).await? } else { None };
    let mut report = recalled.and_then(|it| serde_json::from_str(&it).ok());
    if report.is_none() {
        let breadth = if units.is_empty() { Breadth::All } else { Breadth::Units };
        let listed = runs.try_out(change, Request { tree: TreeName::A, breadth, tests: units }).await?;
        report = listed
            .map(|it| it.report)
            .filter(|it| it.error.is_none() && !it.is_blocked && it.failures().next().is_none());
        let is_public = |it: &&Report| cache && it.cases().all(|(_, name, _)| runs.mask.name(name) == name);
        if let Some(text) = report.as_ref().filter(is_public).and_then(|it| serde_json::to_string(it).ok()) {
            runs.host.store(key, text).await;
        }
    }
    runs.only_lists = false;
    Ok(report)
}

/// A's tests, each with its outcome in C. One that C lacks is taken to pass. `None` if only a run of A can tell.
pub async fn base(runs: &mut Runs<'_>, change: &mut Change, cache: bool) -> Result<Option<Report>, Error> {
    let Some(head) = runs.seen.first(TreeName::C).map(|it| it.report.clone()).filter(Report::is_green) else {
        return Ok(None);
    };
    let can_list = head.units.values().any(|it| runner_of(it).capabilities().can_list);
    let (mut base, open) = match read(runs, change, &head).await? {
        Some((settled, open)) => (settled, Some(open).filter(|it| !it.is_empty())),
        None if can_list => (Report::default(), Some(BTreeSet::new())),
        None => return Ok(None),
    };
    if let Some(units) = open {
        let Some(listed) = list(runs, change, units, cache).await? else { return Ok(None) };
        base.units.extend(listed.units);
    }
    for (path, unit) in &mut base.units {
        for (name, case) in unit.cases.iter_mut().filter(|it| it.1.outcome != Fail) {
            case.outcome = head.case(&TestId::new(path, name)).map_or(Pass, |it| it.outcome);
        }
    }
    Ok(Some(base))
}
