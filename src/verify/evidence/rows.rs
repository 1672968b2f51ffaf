//! The rows that the rule reads: one for each test that matters, with what it did in each tree.

use super::checks::{Checks, checks_more, checks_of};
use super::declarations::Declaration;
use super::excuses::doubt_about;
use super::pairs::pairs;
use super::reach::learn_reach;
use super::silence::is_silenced;
use super::table::Table;
use crate::verify::effect::{Side, TreeName};
use crate::verify::format::report::TestId;
use crate::verify::language::layout::Part;
use crate::verify::language::title::WILDCARD;
use crate::verify::path::{ancestors, folder_of, joined};
use crate::verify::pattern::pattern;
use crate::verify::proof::ProofTest;
use crate::verify::proof::TestOutcome::{self, *};
use crate::verify::proof::rule::Seen::{self, *};
use crate::verify::run::observations::{Breadth, Observed};
use crate::verify::toolchain;
use std::collections::{BTreeMap, BTreeSet};

pub struct Row {
    /// Its id among the old tests, and among the new.
    pub ids: [TestId; 2],
    pub test: ProofTest,
    /// The narrowest runs that count for it.
    pub breadth: Breadth,
    pub looks_random: bool,
    /// It doesn't compile in C, which no repeat will alter.
    pub is_unbuilt_in_c: bool,
    /// Those of B and D in which a run was meant to cover it.
    pub asked: Vec<TreeName>,
}

impl Row {
    pub fn id_in(&self, tree: TreeName) -> &TestId {
        let [old, new] = &self.ids;
        if matches!(tree, TreeName::A | TreeName::D) { old } else { new }
    }

    pub fn observations(&self, tree: TreeName) -> &[TestOutcome] {
        match tree {
            TreeName::A => &self.test.a,
            TreeName::B => &self.test.b,
            TreeName::D => &self.test.d,
            TreeName::C | TreeName::Probed | TreeName::Holdout => &self.test.c,
        }
    }
}

/// A test's outcomes in the runs that count, and its first failure's text.
fn cell(runs: &[&Observed], id: &TestId, breadth: Breadth) -> (Vec<TestOutcome>, Option<String>) {
    let counted = runs.iter().filter(|run| run.breadth >= breadth);
    let mut seen: Vec<_> = counted.filter_map(|run| Some((run, run.outcome(id)?))).collect();
    // The cache, and a run that died of no known file, each give way to anything better.
    if seen.iter().any(|(run, _)| !run.is_cached) {
        seen.retain(|(run, _)| !run.is_cached);
    }
    if seen.iter().any(|(run, (outcome, _))| *outcome != Stopped && run.breadth != Breadth::All) {
        seen.retain(|(run, (outcome, _))| *outcome != Stopped || run.report.is_late);
    }
    let (mut outcomes, mut text) = (Vec::new(), None);
    for (run, (outcome, failure)) in seen {
        outcomes.extend(run.report.case(id).filter(|it| it.retried && it.outcome == Pass).map(|_| Fail));
        outcomes.push(outcome);
        text = text.or((!failure.is_empty()).then(|| failure.to_owned()));
    }
    (outcomes, text)
}

/// Whether a test has had its turn in these runs, and a compiler refused it each time.
fn is_unbuilt(runs: &[&Observed], id: &TestId) -> bool {
    let mut outcomes = runs.iter().filter_map(|run| run.outcome(id)).peekable();
    outcomes.peek().is_some()
        && outcomes.all(|(outcome, text)| outcome == Unloaded && toolchain::fails_to_compile(text))
}

/// Whether a test's home is source that only this side has, so that the other side's source leaves it nowhere to be.
fn lives_only_on(table: &Table, side: Side, id: &TestId) -> bool {
    let Some(declaration) = table.declaration(side, id) else { return false };
    let (files, path) = (&table.change.files, declaration.path);
    let other = if side == Side::Base { &files.head } else { &files.base };
    let is_one_sided =
        |path: &str| !other.contains_key(path) && table.change.parts.get(path) == Some(&Part::Source);
    let manifests = ancestors(folder_of(path)).flat_map(|folder| {
        toolchain::ALL.iter().filter_map(move |it| Some(joined(folder, it.files().package?)))
    });
    let is_in_source = table.change.parts.get(path).is_some_and(|it| *it != Part::Tests);
    is_in_source || manifests.into_iter().any(|it| is_one_sided(&it))
}

/// Whether a test got as far as a check, and wasn't stopped by its surroundings.
fn is_of_an_assertion(failure: &str) -> bool {
    pattern!(r"(?i)assert|\bexpect|_test\.go:\d+: |DID NOT RAISE|ComparisonFailure|panicked at")
        .matches(failure)
        && !pattern!(r"(?i)ECONN|ENOENT|ENOTFOUND|connection ?(refused|error)|no such (file|host)|timed out")
            .matches(failure)
}

fn row(table: &Table, runs: &[Vec<&Observed>; 4], [old, new]: [TestId; 2], breadth: Breadth) -> Row {
    let [in_a, in_b, in_c, in_d] = runs;
    let (a, text_in_a) = cell(in_a, &old, breadth);
    let (mut b, text_in_b) = cell(in_b, &new, breadth);
    let (c, text_in_c) = cell(in_c, &new, breadth);
    let (d, text_in_d) = cell(in_d, &old, breadth);
    if Seen::of(&b) == Always(Absent)
        && Seen::of(&a) == Always(Absent)
        && lives_only_on(table, Side::Head, &new)
    {
        b.fill(Unloaded);
    }
    let moved = old != new && Seen::of(&d) == Always(Absent) && lives_only_on(table, Side::Base, &old);
    let (capabilities, declaration) =
        (table.seen.runner_of(&new.unit).capabilities(), table.declaration(Side::Head, &new));
    let is_weak =
        Seen::of(&b) == Always(Unloaded) || text_in_b.as_deref().is_some_and(toolchain::lacks_a_name);
    let own_file =
        capabilities.reports_files || table.change.files.head.contains_key(&new.unit) && new.name.is_empty();
    let file = declaration
        .as_ref()
        .map(|it| it.path.to_owned())
        .or_else(|| table.declaration(Side::Base, &old).map(|it| it.path.to_owned()));
    // A deleted test's title may be found in another suite of its file.
    let titles = |it: &Declaration| it.only().map(|(_, test)| test.titles.clone());
    let is_gone = Seen::of(&c) == Always(Absent)
        && declaration.as_ref().and_then(titles)
            != table.declaration(Side::Base, &old).as_ref().and_then(titles);
    let reported_line = in_c.first().and_then(|run| run.report.case(&new)?.line);
    let mut test = ProofTest {
        id: new.text(),
        renamed_from: (old != new).then(|| old.text()),
        file: file.or(own_file.then(|| new.unit.clone())),
        line: declaration
            .as_ref()
            .and_then(Declaration::line)
            .filter(|_| !is_gone && (reported_line.is_none() || capabilities.has_free_titles))
            .or(reported_line),
        was_red: Seen::of(&a) == Always(Fail) && text_in_a.as_deref().is_some_and(is_of_an_assertion),
        unbuilt: Seen::of(&b) == Always(Unloaded) && is_unbuilt(in_b, &new),
        required: table.is_named(&table.options.require, &new) && Seen::of(&c) != Always(Absent),
        accepted: [&old, &new].iter().any(|id| table.is_named(&table.options.accept, id)),
        text: text_in_c.or(text_in_d).or(text_in_b.clone()),
        silenced: Seen::of(&c) == Always(Absent) && is_silenced(table, &old),
        ..ProofTest { a, b, c, d, moved, ..ProofTest::default() }
    };
    test.doubt = doubt_about(table, &test, [&old, &new]);
    if is_weak && test.is_new() && Seen::of(&test.c) == Always(Pass) {
        let checks = checks_of(&table.declarations, &table.reported(Side::Head, &new));
        (test.asserts_nothing, test.unread) = (checks == Checks::Nothing, checks == Checks::Unread);
    }
    let is_unloaded_edit = Seen::of(&test.b) == Always(Unloaded) && Seen::of(&test.a) == Always(Pass);
    let selves = declaration
        .as_ref()
        .filter(|_| is_unloaded_edit)
        .and_then(|it| Some((it, table.declaration(Side::Base, &old)?)));
    test.extended = selves.is_some_and(|(new, old)| checks_more(table.change, new, &old));
    learn_reach(table, &mut test, &new, text_in_b.as_deref().unwrap_or_default());
    let looks_random = test.evidence().is_some() && declaration.is_some_and(|it| it.looks_random());
    let is_asked =
        |runs: &[&Observed], id| runs.iter().any(|run| run.breadth == Breadth::All || run.asked.contains(id));
    let asked = [(TreeName::B, is_asked(in_b, &new)), (TreeName::D, is_asked(in_d, &old))];
    let asked = asked.into_iter().filter_map(|(tree, is_asked)| is_asked.then_some(tree)).collect();
    let is_unbuilt_in_c = is_unbuilt(in_c, &new);
    Row { ids: [old, new], test, breadth, looks_random, is_unbuilt_in_c, asked }
}

/// Whether a test stands in the head with its name and its body, so that something else must keep it from running.
fn is_still_declared(table: &Table, row: &Row) -> bool {
    let code_on = |side| {
        let declaration = table.declaration(side, row.id_in(TreeName::A)).filter(|it| it.case.is_empty())?;
        let (_, test) = declaration.only()?;
        declaration.body().filter(|_| test.titles.iter().all(|it| !it.contains(WILDCARD)))
    };
    code_on(Side::Head).is_some_and(|it| Some(it) == code_on(Side::Base))
}

/// `breadths` is by new id.
pub fn rows(table: &Table, breadths: &BTreeMap<TestId, Breadth>) -> Vec<Row> {
    use TreeName::*;
    let runs = [A, B, C, D].map(|tree| table.runs_of(tree).collect());
    let row_of = |ids: [TestId; 2]| {
        let [_, new] = &ids;
        let breadth = breadths.get(new).copied().unwrap_or_default();
        row(table, &runs, ids, breadth)
    };
    let mut rows: Vec<_> = pairs(table, table.ids_that_matter()).into_iter().map(row_of).collect();
    let home = |row: &Row| row.test.file.clone().unwrap_or_else(|| row.id_in(C).unit.clone());
    let gained: BTreeSet<_> = rows
        .iter()
        .filter(|row| {
            row.test.evidence().is_some() && (row.test.is_new() || Seen::of(&row.test.a) == Always(Pass))
        })
        .map(home)
        .collect();
    for row in &mut rows {
        row.test.replaced = Seen::of(&row.test.c) == Always(Absent)
            && gained.contains(&home(row))
            && !is_still_declared(table, row);
        row.test.judge(table.options.repeat());
    }
    rows
}
