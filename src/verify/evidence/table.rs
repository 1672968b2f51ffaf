//! The table that the rule reads: a row for each test that matters, with what it did in each tree.

use super::change::Change;
use super::effect::{Side, TreeName};
use super::observations::{Breadth, Observations, Observed, family};
use super::options::{VerifyConfig, names_test};
use super::pattern::{ancestors, folder_of, joined, pattern};
use super::proof::ProofTest;
use super::proof::TestOutcome::{self, *};
use super::report::{Runner, TestId};
use super::rule::Seen::{self, *};
use super::split::Part;
use super::test_source::{Declaration, TestSources, is_for_a_missing_name, own_name};
use std::collections::{BTreeMap, BTreeSet};

pub(super) struct Row {
    /// Its id among the old tests, and among the new.
    pub ids: [TestId; 2],
    pub test: ProofTest,
    /// The narrowest runs that count for it.
    pub breadth: Breadth,
    pub looks_random: bool,
    /// The mixed trees that have been asked about it, and so owe an answer.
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
            TreeName::Broken => &self.test.broken,
            TreeName::C | TreeName::Holdout => &self.test.c,
        }
    }
}

pub(super) struct Table<'a> {
    pub change: &'a Change,
    pub sources: &'a TestSources,
    pub seen: &'a Observations,
    pub options: &'a VerifyConfig,
    pub folder: &'a str,
}

impl Table<'_> {
    pub fn runs_of(&self, tree: TreeName) -> impl Iterator<Item = &Observed> {
        let standing = self.change.standing_for(tree);
        self.seen.runs.iter().filter(move |run| run.tree == standing)
    }

    fn first(&self, tree: TreeName) -> Option<&Observed> {
        self.runs_of(tree).next()
    }

    pub fn declaration(&self, side: Side, id: &TestId) -> Option<Declaration<'_>> {
        self.sources.find(side, self.seen.runner_of(&id.unit), id)
    }

    fn is_named(&self, globs: &[String], id: &TestId) -> bool {
        !globs.is_empty() && globs.iter().any(|glob| names_test(glob, self.folder, &id.text()))
    }

    /// Every test but those that have only ever passed, or only ever been skipped.
    fn ids_that_matter(&self, also: &BTreeSet<TestId>) -> BTreeSet<TestId> {
        let mut ids = also.clone();
        let [a, c] = [TreeName::A, TreeName::C].map(|tree| self.first(tree));
        for run in
            self.seen.runs.iter().filter(|run| !matches!(run.tree, TreeName::Broken | TreeName::Holdout))
        {
            for (unit_name, unit) in &run.report.units {
                let [in_a, in_c] = [a, c].map(|run| run.and_then(|it| it.report.units.get(unit_name)));
                for (name, case) in &unit.cases {
                    let [was, is] = [in_a, in_c].map(|unit| Some(unit?.cases.get(name)?.outcome));
                    let is_quiet =
                        was == is && was == Some(case.outcome) && case.outcome != Fail && !case.retried;
                    if is_quiet && self.options.require.is_empty() {
                        continue;
                    }
                    let id = TestId::new(unit_name, name);
                    // A test that only a mixed tree shows matters if it is old, and A couldn't show it.
                    let was_hidden = || {
                        run.tree == TreeName::D
                            && a.is_some_and(|it| it.outcome(&id).is_none_or(|it| it.0 == Unloaded))
                    };
                    if (was.is_some() || is.is_some() || was_hidden())
                        && (!is_quiet || self.is_named(&self.options.require, &id))
                    {
                        ids.insert(id);
                    }
                }
            }
        }
        for run in self.seen.runs.iter().filter(|run| matches!(run.tree, TreeName::B | TreeName::D)) {
            // A whole run of D is asked for every test that passed in A.
            let old = a.filter(|_| run.tree == TreeName::D && run.breadth == Breadth::All);
            let old =
                old.into_iter().flat_map(|it| it.report.cases()).filter(|(.., case)| case.outcome == Pass);
            let asked = run.asked.iter().cloned().chain(old.map(|(unit, name, _)| TestId::new(unit, name)));
            // An edited test may not have loaded in a whole run of B.
            let new = c.filter(|_| run.tree == TreeName::B && run.breadth == Breadth::All);
            let new = new
                .into_iter()
                .flat_map(|it| it.report.cases())
                .map(|(unit, name, _)| TestId::new(unit, name));
            let asked = asked.chain(new.filter(|id| {
                run.outcome(id).is_some_and(|it| it.0 == Unloaded)
                    && self.declaration(Side::Head, id).is_some()
            }));
            ids.extend(asked.filter(|id| run.outcome(id).is_none_or(|it| it.0 != Pass)));
        }
        // A unit that has never loaded stands for its tests.
        for (name, _) in [a, c]
            .into_iter()
            .flatten()
            .flat_map(|run| &run.report.units)
            .filter(|(_, it)| it.unloaded.is_some())
        {
            let is_empty =
                |run: &Observed| run.report.units.get(name).is_none_or(|unit| unit.cases.is_empty());
            let is_counted = |run: &&Observed| matches!(run.tree, TreeName::A | TreeName::C | TreeName::D);
            if self.seen.runs.iter().filter(is_counted).all(is_empty) {
                ids.insert(TestId::new(name, ""));
            }
        }
        ids
    }

    /// What a test that is gone shares with the new one that it became: its body, or its place among random ids.
    fn likeness(&self, side: Side, id: &TestId) -> Option<String> {
        let runner = self.seen.runner_of(&id.unit);
        let family = TestId::new(&id.unit, &family(runner, &id.name));
        if self.seen.unstable.contains(&family) {
            return Some(format!("{} {}", family.text(), pattern!(r"\w+").replace(&id.name, "w")));
        }
        let (name, case) = own_name(runner, &id.name);
        // pytest names a row that has no text of its own by its place, which moves when another row goes.
        let case = pattern!(r"([a-z_])\d+\b").replace(case, "$1");
        let body = self.declaration(side, id)?.body();
        Some(body.map_or_else(|| format!("named {name} {case}"), |body| format!("{body} {case}")))
    }

    /// Those of these tests that have computed titles and make up a whole `describe`, by its id and in order.
    fn tables<'i>(
        &self,
        side: Side,
        ids: impl Iterator<Item = &'i TestId>,
        run: Option<&Observed>,
    ) -> BTreeMap<TestId, Vec<&'i TestId>> {
        let is_computed = |id: &&TestId| self.declaration(side, id).is_some_and(|it| it.line().is_none());
        let mut tables = BTreeMap::<_, Vec<_>>::new();
        for id in ids.filter(|id| self.seen.runner_of(&id.unit) == Runner::JavaScript).filter(is_computed) {
            tables
                .entry(TestId::new(&id.unit, id.name.split(" > ").next().unwrap_or_default()))
                .or_default()
                .push(id);
        }
        tables.retain(|table, rows| {
            let Some(unit) = run.and_then(|it| it.report.units.get(&table.unit)) else { return false };
            rows.sort_by_key(|id| unit.cases.get(&id.name).map(|case| case.order));
            let is_row = |name: &&String| name.split(" > ").next() == Some(&table.name);
            let all = unit
                .cases
                .range(table.name.clone()..)
                .map(|it| it.0)
                .take_while(|it| it.starts_with(&table.name));
            let computed = all.filter(is_row).filter(|name| is_computed(&&TestId::new(&table.unit, name)));
            rows.len() > 1 && computed.count() == rows.len()
        });
        tables
    }

    /// Each test's old and new id.
    fn pairs(&self, ids: BTreeSet<TestId>) -> Vec<[TestId; 2]> {
        let [a, c] = [TreeName::A, TreeName::C].map(|tree| self.first(tree));
        let is_in = |run: Option<&Observed>, id: &TestId| {
            run.and_then(|it| it.report.case(id)).map(|case| case.order)
        };
        let is_absent = |run: Option<&Observed>, id: &TestId| {
            run.and_then(|it| it.outcome(id)).is_some_and(|it| it.0 == Absent)
        };
        let in_order = |run, other| {
            let mut found: Vec<_> = ids
                .iter()
                .filter(|id| is_absent(other, id))
                .filter_map(|id| Some((is_in(run, id)?, id)))
                .collect();
            found.sort();
            found.into_iter().map(|(_, id)| id)
        };
        let mut gone = BTreeMap::<String, Vec<&TestId>>::new();
        for id in in_order(a, c).rev() {
            if let Some(likeness) = self.likeness(Side::Base, id) {
                gone.entry(likeness).or_default().push(id);
            }
        }
        let mut renamed = BTreeMap::new();
        for id in in_order(c, a) {
            let old = if gone.is_empty() {
                None
            } else {
                self.likeness(Side::Head, id).and_then(|it| gone.get_mut(&it)?.pop())
            };
            renamed.extend(old.map(|old| (id, old)));
        }
        let unpaired = |id: &&TestId| !renamed.contains_key(id);
        let mut old_tables = self.tables(Side::Base, gone.into_values().flatten(), a);
        let new_tables = self.tables(Side::Head, in_order(c, a).filter(unpaired), c);
        // A table whose titles are all written anew has the same rows, in order.
        for (table, new) in new_tables {
            let old = old_tables.remove(&table).filter(|old| old.len() <= new.len());
            renamed.extend(new.into_iter().zip(old.unwrap_or_default()));
        }
        let paired: BTreeSet<_> = renamed.values().collect();
        ids.iter()
            .filter(|id| !paired.contains(id))
            .map(|id| [renamed.get(id).map_or(id, |old| old).clone(), id.clone()])
            .collect()
    }

    /// A test's outcomes in the runs that count, and its first failure's text.
    fn cell(&self, runs: &[&Observed], id: &TestId, breadth: Breadth) -> (Vec<TestOutcome>, Option<String>) {
        let (mut outcomes, mut text) = (Vec::new(), None);
        for run in runs.iter().filter(|run| run.breadth >= breadth) {
            let Some((outcome, failure)) = run.outcome(id) else { continue };
            outcomes.extend(run.report.case(id).filter(|it| it.retried && it.outcome == Pass).map(|_| Fail));
            outcomes.push(outcome);
            text = text.or((!failure.is_empty()).then(|| failure.to_owned()));
        }
        (outcomes, text)
    }

    /// Whether a test's home is source that only this side has, so that the other side's source leaves it nowhere to be.
    fn lives_only_on(&self, side: Side, id: &TestId) -> bool {
        let Some(declaration) = self.declaration(side, id) else { return false };
        let (files, path) = (&self.change.files, declaration.path);
        let other = if side == Side::Base { &files.head } else { &files.base };
        let is_one_sided =
            |path: &str| !other.contains_key(path) && self.change.parts.get(path) == Some(&Part::Source);
        let manifests = ancestors(folder_of(path))
            .flat_map(|folder| ["package.json", "Cargo.toml", "go.mod"].map(|it| joined(folder, it)));
        let is_in_source = self.change.parts.get(path).is_some_and(|it| *it != Part::Tests);
        is_in_source || manifests.into_iter().any(|it| is_one_sided(&it))
    }

    fn row(&self, runs: &[Vec<&Observed>; 5], [old, new]: [TestId; 2], breadth: Breadth) -> Row {
        let [in_a, in_b, in_c, in_d, in_broken] = runs;
        let (a, _) = self.cell(in_a, &old, breadth);
        let (mut b, text_in_b) = self.cell(in_b, &new, breadth);
        let (c, text_in_c) = self.cell(in_c, &new, breadth);
        let (mut d, text_in_d) = self.cell(in_d, &old, breadth);
        if Seen::of(&b) == Always(Absent)
            && Seen::of(&a) == Always(Absent)
            && self.lives_only_on(Side::Head, &new)
        {
            b.fill(Unloaded);
        }
        // A test that moved with its source has no old self to run, and its body is the same.
        if old != new && Seen::of(&d) == Always(Absent) && self.lives_only_on(Side::Base, &old) {
            d.clone_from(&c);
        }
        let (runner, declaration) = (self.seen.runner_of(&new.unit), self.declaration(Side::Head, &new));
        let is_weak =
            Seen::of(&b) == Always(Unloaded) || text_in_b.as_deref().is_some_and(is_for_a_missing_name);
        let own_file = matches!(runner, Runner::JavaScript | Runner::Pytest)
            || self.change.files.head.contains_key(&new.unit) && new.name.is_empty();
        let file = declaration
            .as_ref()
            .map(|it| it.path.to_owned())
            .or_else(|| self.declaration(Side::Base, &old).map(|it| it.path.to_owned()));
        let reported_line = in_c.first().and_then(|run| run.report.case(&new)?.line);
        let mut test = ProofTest {
            id: new.text(),
            renamed_from: (old != new).then(|| old.text()),
            file: file.or(own_file.then(|| new.unit.clone())),
            line: declaration
                .as_ref()
                .and_then(Declaration::line)
                .filter(|_| reported_line.is_none() || runner == Runner::JavaScript)
                .or(reported_line),
            broken: self.cell(in_broken, &new, breadth).0,
            required: self.is_named(&self.options.require, &new) && Seen::of(&c) != Always(Absent),
            accepted: [&old, &new].iter().any(|id| self.is_named(&self.options.accept, id)),
            text: text_in_c.or(text_in_d).or(text_in_b),
            ..ProofTest { a, b, c, d, ..ProofTest::default() }
        };
        test.asserts_nothing =
            is_weak && test.is_new() && declaration.as_ref().is_some_and(|it| !it.checks_something());
        let is_unloaded_edit = Seen::of(&test.b) == Always(Unloaded) && Seen::of(&test.a) == Always(Pass);
        let selves = declaration
            .as_ref()
            .filter(|_| is_unloaded_edit)
            .and_then(|it| Some((it, self.declaration(Side::Base, &old)?)));
        test.extended = selves.is_some_and(|(new, old)| new.checks_more_than(&old));
        let looks_random = test.evidence().is_some() && declaration.is_some_and(|it| it.looks_random());
        let is_asked = |runs: &[&Observed], id| {
            runs.iter().any(|run| run.breadth == Breadth::All || run.asked.contains(id))
        };
        let asked = [(TreeName::B, is_asked(in_b, &new)), (TreeName::D, is_asked(in_d, &old))];
        let asked = asked.into_iter().filter_map(|(tree, is_asked)| is_asked.then_some(tree)).collect();
        Row { ids: [old, new], test, breadth, looks_random, asked }
    }

    /// `breadths` is by new id. `also` are tests to list although nothing is known against them.
    pub fn rows(&self, breadths: &BTreeMap<TestId, Breadth>, also: &BTreeSet<TestId>) -> Vec<Row> {
        use TreeName::*;
        let runs = [A, B, C, D, Broken].map(|tree| self.runs_of(tree).collect());
        let row = |ids: [TestId; 2]| {
            let [_, new] = &ids;
            let breadth = breadths.get(new).copied().unwrap_or_default();
            self.row(&runs, ids, breadth)
        };
        let mut rows: Vec<_> = self.pairs(self.ids_that_matter(also)).into_iter().map(row).collect();
        let home = |row: &Row| row.test.file.clone().unwrap_or_else(|| row.id_in(C).unit.clone());
        let gained: BTreeSet<_> = rows
            .iter()
            .filter(|row| {
                row.test.evidence().is_some() && (row.test.is_new() || Seen::of(&row.test.a) == Always(Pass))
            })
            .map(home)
            .collect();
        for row in &mut rows {
            row.test.replaced = Seen::of(&row.test.c) == Always(Absent) && gained.contains(&home(row));
            row.test.judge(self.options.repeat());
        }
        rows
    }
}
