//! The probed tree, and the runs of it that are still needed. Its runs give no outcome to the verdict.

use super::plan::Plan;
use super::rows::Row;
use super::table::Table;
use crate::verify::effect::{Side, TreeName};
use crate::verify::format::report::TestId;
use crate::verify::language::outline::Entry;
use crate::verify::proof::{ProofState, TestFinding};
use crate::verify::run::observations::{Breadth, runner_of};
use crate::verify::run::runs::Request;
use std::collections::{BTreeMap, BTreeSet};

const MAX_CANARIES: usize = 5;

fn request_for<'a>(rows: impl Iterator<Item = &'a Row>) -> Option<Request> {
    let rows: Vec<_> = rows.filter(|row| row.test.reach.is_none()).collect();
    let breadth = rows.iter().map(|row| row.breadth).max()?;
    Some(Request {
        tree: TreeName::Probed,
        breadth,
        tests: rows.iter().map(|row| row.id_in(TreeName::C).clone()).collect(),
    })
}

/// Code that runs in a browser isn't heard, so there a whole run could never show a function to be untested.
fn could_show_a_gap(table: &Table) -> bool {
    let mut units = table.first(TreeName::C).into_iter().flat_map(|run| run.report.units.values());
    table.options.reach.is_some() || !units.any(|it| runner_of(it).capabilities().runs_code_elsewhere)
}

/// The tests that need the change run first, and then those that fail on both sides. So what a probe puts down to no test
/// is still put down to the right group. The rest run only if some function is yet to be entered.
pub fn next_probed_run(table: &Table, plan: &Plan, is_refactor: bool) -> Option<Request> {
    let rows = plan.rows(table);
    let has_failed =
        rows.iter().filter_map(|row| row.test.reason()).any(|it| it.state() == ProofState::Failed);
    if has_failed || !table.has_probes() {
        return None;
    }
    let proving = || rows.iter().filter(|row| row.test.evidence().is_some());
    let red = rows.iter().filter(|row| row.test.finding == Some(TestFinding::KnownFailure));
    request_for(proving()).or_else(|| request_for(red)).or_else(|| {
        let must_be_old = is_refactor && proving().next().is_none();
        let witnesses = table.witnesses(must_be_old);
        let entered = table.entered_functions(&witnesses);
        let functions = table.difference.functions.iter().enumerate();
        let is_needed =
            functions.filter(|it| !it.1.entries.is_empty()).any(|(number, _)| !entered.contains_key(&number));
        let is_done = table
            .runs_of(TreeName::Probed)
            .any(|run| run.breadth == Breadth::All || witnesses.is_subset(&run.asked));
        let is_all = witnesses.len() == table.witnesses(false).len();
        let (breadth, tests) =
            if is_all { (Breadth::All, BTreeSet::new()) } else { (Breadth::Names, witnesses) };
        (is_needed && !is_done && (is_refactor || could_show_a_gap(table))).then_some(Request {
            tree: TreeName::Probed,
            breadth,
            tests,
        })
    })
}

/// A probe in a test itself shows whether any can be heard where the tests run.
fn canary<'a>(table: &'a Table, id: &TestId) -> Option<(&'a str, Entry)> {
    let reported = table.reported(Side::Head, id);
    let declaration = reported
        .runner
        .capabilities()
        .may_run_elsewhere
        .then(|| table.declarations.find_anywhere(&reported))??;
    let source = declaration.source?;
    if source.language.runs_on_load() {
        return Some((declaration.path, Entry::Load));
    }
    let mut functions = source.outline.functions.range(declaration.tests.first()?.span.clone());
    Some((declaration.path, functions.find_map(|it| it.1.entry.clone())?))
}

/// The texts that the probed tree has in place of the head's. A function's probes have its place in the list for a number.
pub fn probed_texts(table: &Table, first: &Request) -> BTreeMap<String, String> {
    let functions = &table.difference.functions;
    let mut probes = BTreeMap::<&str, Vec<_>>::new();
    for (number, function) in functions.iter().enumerate().filter(|it| !it.1.entries.is_empty()) {
        probes
            .entry(&function.path)
            .or_default()
            .extend(function.entries.iter().map(|it| (number, it.clone())));
    }
    let tests = if first.tests.is_empty() { table.witnesses(false) } else { first.tests.clone() };
    let mut units = BTreeSet::new();
    for id in tests.iter().filter(|id| units.insert(&id.unit)).take(MAX_CANARIES) {
        if let Some((path, entry)) = canary(table, id) {
            probes.entry(path).or_default().push((functions.len(), entry));
        }
    }
    let files = &table.change.files;
    probes
        .iter()
        .filter_map(|(path, probes)| Some(((*path).into(), files.source(Side::Head, path)?.probed(probes))))
        .collect()
}
