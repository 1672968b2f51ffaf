//! Which tests to run next, in which tree. It asks for no more than the verdict leans on.

use super::rows::{Row, rows};
use super::table::Table;
use crate::verify::change::{split::changes_the_runner, spread::may_reach_other_files};
use crate::verify::effect::{Side, TreeName};
use crate::verify::format::report::TestId;
use crate::verify::options::CONFIG_FILE;
use crate::verify::proof::TestOutcome::*;
use crate::verify::proof::rule::Seen::{self, *};
use crate::verify::proof::{FailureDoubt, ProofTest, TestFinding};
use crate::verify::run::observations::Breadth;
use crate::verify::run::runs::Request;
use crate::verify::toolchain::{is_lockfile, is_manifest};
use TreeName::{A, B, C, D};
use std::collections::{BTreeMap, BTreeSet};

/// A test that fails half the time passes twelve times running once in 4,096.
const FLAKY_FACTOR: usize = 4;

/// The tests that a change to the test side may bear on: all, or these.
type Scope = Option<BTreeSet<TestId>>;

#[derive(Clone, Default)]
pub struct Plan {
    breadths: BTreeMap<TestId, Breadth>,
    /// How often a test has been asked for in a tree at a breadth, so that one which never shows is given up on.
    attempts: BTreeMap<(TreeName, Breadth, TestId), usize>,
    /// The trees that have had their run of all that the change bears on.
    surveyed: BTreeSet<TreeName>,
    flaky: BTreeSet<TestId>,
    last_tree: Option<TreeName>,
}

/// Whether a change to the test side may bear on every test: it is to a helper, a fixture or the runner's configuration.
fn bears_on_all(table: &Table, path: &str, homes: &BTreeSet<&str>) -> bool {
    if is_manifest(path) {
        return changes_the_runner(&table.change.files, path);
    }
    let is_inert = is_lockfile(path) || path.ends_with(CONFIG_FILE);
    !is_inert && (!homes.contains(path) || may_reach_other_files(table.change, path))
}

/// The tests that pass in `tree`, or that A skips, and are declared in changed files.
fn scope(table: &Table, tree: TreeName) -> Scope {
    let (mut homes, mut tests) = (BTreeSet::new(), BTreeSet::new());
    let test_side: BTreeSet<_> = table.change.test_side().collect();
    for (each, side) in [(A, Side::Base), (C, Side::Head)] {
        let report = &table.runs_of(each).next()?.report;
        // If A couldn't show all its tests, only D can.
        if each == A
            && (report.is_blocked
                || report.error.is_some()
                || report.units.iter().any(|(name, it)| {
                    it.unloaded.is_some()
                        && (test_side.contains(name.as_str()) || !table.change.files.base.contains_key(name))
                }))
        {
            return None;
        }
        for (unit, name, case) in report.cases() {
            let id = TestId::new(unit, name);
            let Some(path) = table.declaration(side, &id).map(|it| it.path) else { continue };
            homes.insert(path);
            tests.extend(
                (each == tree
                    && (case.outcome == Pass || tree == A && case.outcome == Skip)
                    && test_side.contains(path))
                .then_some(id),
            );
        }
    }
    (!test_side.iter().any(|path| bears_on_all(table, path, &homes))).then_some(tests)
}

/// How many observations of a test each tree should have, given what is known of it so far.
fn needs(row: &Row, repeat: usize) -> Vec<(TreeName, usize)> {
    let test = &row.test;
    let [a, _, c, d] = test.seen();
    let mut needs = vec![(A, 1), (C, 1)];
    let is_owed = |tree: &&TreeName| {
        if **tree == B { c == Always(Pass) } else { matches!(a, Always(Pass | Skip)) && !c.fails() }
    };
    needs.extend(row.asked.iter().filter(is_owed).map(|tree| (*tree, 1)));
    let is_old = !test.is_new();
    if c == Always(Pass) && (a != Always(Pass) && !matches!(a, Varies { .. }) || test.required) {
        needs.push((B, 1));
    }
    if is_old
        && a != Always(Skip)
        && (a != c || a == Always(Unloaded))
        && !(c.fails() && a != Always(Unloaded))
    {
        needs.push((D, 1));
    }
    needs.extend(test.extended.then_some((D, 1)));
    if test.evidence().is_some() {
        // A flaky test can fail and then pass by chance, and an old one has no edit to explain that.
        let count = if row.looks_random {
            3 * repeat
        } else if is_old && a.fails() {
            2 * repeat
        } else {
            repeat
        };
        needs.extend([(B, count), (C, count)]);
        needs.extend([(A, repeat), (D, repeat)].into_iter().filter(|_| is_old && a.fails()));
    }
    let varies_now = a == Always(Pass) && [c, d].iter().any(|seen| matches!(seen, Varies { .. }));
    if varies_now && repeat > 1 {
        let trees = [(A, true), (C, c != Always(Pass)), (D, matches!(d, Varies { .. }))];
        needs.extend(trees.into_iter().filter(|it| it.1).map(|(tree, _)| (tree, FLAKY_FACTOR * repeat)));
    }
    needs.extend((test.doubt == Some(FailureDoubt::PassedAtTimes)).then_some((C, FLAKY_FACTOR * repeat)));
    // One difference may be a need of its neighbours, which a second narrow run shows.
    let varying = [(A, a), (C, c)].into_iter().filter(|(_, seen)| matches!(seen, Varies { .. }));
    needs.extend(varying.map(|(tree, _)| (tree, repeat)));
    let leans_on: &[TreeName] = match test.finding {
        Some(TestFinding::Regressed) => &[C, A],
        Some(TestFinding::NewFailing) => &[C],
        // More runs show which of a failure's words are random.
        Some(TestFinding::StillFailing) if test.doubt == Some(FailureDoubt::Differs) => &[A, C],
        Some(TestFinding::Rewritten | TestFinding::Hidden | TestFinding::Removed | TestFinding::Skipped) => {
            &[D, A, C]
        }
        _ => &[],
    };
    needs.extend(leans_on.iter().map(|tree| (*tree, repeat)));
    for (tree, count) in &mut needs {
        if *tree == B && test.unbuilt || *tree == C && row.is_unbuilt_in_c {
            *count = 1;
        }
    }
    // A test that isn't there can't be run again.
    needs.retain(|(tree, _)| match tree {
        A | D => a != Always(Absent),
        _ => c != Always(Absent),
    });
    needs
}

impl Plan {
    /// The table's tests. An old test that never had its turn in D is not taken to have passed there.
    pub fn finish(&self, table: &Table) -> Vec<ProofTest> {
        let finish = |Row { mut test, asked, .. }: Row| {
            if test.d.is_empty() && asked.contains(&D) && Seen::of(&test.a) == Always(Pass) {
                test.d.push(Stopped);
                test.text = test.text.or_else(|| Some(table.runs_of(D).last()?.report.output.clone()));
                test.judge(table.options.repeat());
            }
            test
        };
        self.rows(table).into_iter().map(finish).collect()
    }

    pub(super) fn rows(&self, table: &Table) -> Vec<Row> {
        rows(table, &self.breadths)
    }

    /// Whether a test's narrow runs can't be trusted: they missed it, or all differ from a whole run of the same tree.
    fn needs_wider_runs(table: &Table, row: &Row) -> bool {
        let [a, _, c, _] = row.test.seen();
        [A, B, C, D].into_iter().any(|tree| {
            let id = row.id_in(tree);
            let outcomes = |is_whole: bool| -> Vec<_> {
                let runs = table.runs_of(tree).filter(|run| run.breadth >= row.breadth && (run.breadth == Breadth::All) == is_whole);
                runs.filter(|run| !run.is_cached).filter_map(|run| Some(run.outcome(id)?.0)).collect()
            };
            let (narrow, whole) = (outcomes(false), outcomes(true));
            let own_side = if matches!(tree, A | D) { a } else { c };
            let is_missed = narrow.contains(&Absent) || narrow.contains(&Skip) && own_side != Always(Skip) && row.breadth == Breadth::Names;
            let differs = |seen| matches!((seen, Seen::of(&whole)), (Always(it), Always(other)) if (it == Pass) != (other == Pass));
            let is_alone = tree == D && row.breadth == Breadth::Names && narrow.contains(&Fail) && whole.is_empty();
            is_missed && Seen::of(&row.test.b) != Always(Unloaded) || is_alone || narrow.len() > 1 && differs(Seen::of(&narrow))
        })
    }

    /// Widens the runs that count for each test that needs it, and says whether any did.
    fn widen(&mut self, table: &Table, rows: &[Row]) -> bool {
        let mut has_widened = false;
        for row in rows.iter().filter(|row| !self.flaky.contains(row.id_in(C))).collect::<Vec<_>>() {
            let id = row.id_in(C).clone();
            // One that varies in whole runs too is flaky, so the cheapest runs will do.
            if row.breadth == Breadth::All && row.test.seen().iter().any(|seen| matches!(seen, Varies { .. }))
            {
                self.breadths.remove(&id);
                has_widened |= self.flaky.insert(id);
            } else if row.breadth != Breadth::All && Self::needs_wider_runs(table, row) {
                self.breadths.insert(id, row.breadth.wider());
                has_widened = true;
            }
        }
        has_widened
    }

    /// The one run of a mixed tree that covers all that the change bears on.
    fn survey(&mut self, table: &Table, tree: TreeName) -> Option<Request> {
        if !self.surveyed.insert(tree)
            || table.change.standing_for(tree) != tree
            || table.seen.whole(tree).is_some()
        {
            return None;
        }
        match scope(table, if tree == D { A } else { C }) {
            Some(tests) if tests.is_empty() => None,
            Some(tests) => Some(Request { tree, breadth: Breadth::Names, tests }),
            None => Some(Request { tree, breadth: Breadth::All, tests: BTreeSet::new() }),
        }
    }

    fn wanted(&self, table: &Table, rows: &[Row]) -> BTreeMap<TreeName, Request> {
        let mut requests = BTreeMap::new();
        let standing = BTreeMap::from([A, B, C, D].map(|tree| (tree, table.change.standing_for(tree))));
        let is_presumed = table.first(A).is_some_and(|run| run.is_presumed);
        for row in rows {
            for (tree, count) in needs(row, table.options.repeat()) {
                let (id, place) = (row.id_in(tree), standing.get(&tree).copied().unwrap_or(tree));
                let breadth = row.breadth;
                let attempts = self.attempts.get(&(place, breadth, id.clone())).copied().unwrap_or(0);
                let seen = row.observations(tree);
                // A whole run may have died of another file.
                let may_load_alone = matches!(tree, B | D)
                    && attempts == 0
                    && breadth != Breadth::All
                    && table.options.report.is_none()
                    && seen == [Stopped]
                    && table.runs_of(tree).all(|run| run.breadth == Breadth::All && !run.report.is_late);
                // The cache stands only for a test that passes in both ends, or that is new. A list says no outcome.
                let is_leant_on = (row.test.finding.is_some() || is_presumed) && !row.test.is_new();
                let is_stale = is_leant_on
                    && place == A
                    && table
                        .runs_of(A)
                        .all(|run| run.is_cached || run.breadth < breadth || run.outcome(id).is_none());
                if (seen.len() < count || may_load_alone || is_stale) && attempts <= count {
                    let request = requests.entry(place).or_insert(Request {
                        tree: place,
                        breadth,
                        tests: BTreeSet::new(),
                    });
                    request.breadth = request.breadth.max(breadth);
                    request.tests.insert(id.clone());
                }
            }
        }
        requests
    }

    /// The next runs, in different trees. None means that the table is as full as it needs to be.
    pub fn next(&mut self, table: &Table, jobs: usize) -> Vec<Request> {
        let mut rows = self.rows(table);
        while self.widen(table, &rows) {
            rows = self.rows(table);
        }
        let mut wanted = self.wanted(table, &rows);
        let mut requests = Vec::new();
        let has_evidence = rows.iter().any(|row| row.test.evidence().is_some());
        // Changing trees may cost a build, so the last tree is finished first.
        for tree in self.last_tree.into_iter().chain([B, D, C, A]) {
            let is_due = match tree {
                B => !has_evidence && !wanted.contains_key(&B),
                D => true,
                _ => false,
            };
            if requests.len() < jobs && !requests.iter().any(|it: &Request| it.tree == tree) {
                let survey = is_due.then(|| self.survey(table, tree)).flatten();
                requests.extend(survey.or_else(|| wanted.remove(&tree)));
            }
        }
        for row in &rows {
            for (tree, id) in [A, B, C, D]
                .map(|tree| (table.change.standing_for(tree), row.id_in(tree)))
                .into_iter()
                .collect::<BTreeSet<_>>()
            {
                if requests.iter().any(|it| it.tree == tree && it.tests.contains(id)) {
                    *self.attempts.entry((tree, row.breadth, id.clone())).or_default() += 1;
                }
            }
        }
        self.last_tree = requests.first().map(|it| it.tree);
        requests
    }
}
