//! All that is known so far, and which tests matter in it.

use super::declarations::{Declaration, Declarations, Reported};
use crate::verify::change::difference::Difference;
use crate::verify::change::sides::Change;
use crate::verify::effect::{Side, TreeName};
use crate::verify::format::report::TestId;
use crate::verify::options::{VerifyConfig, names_test};
use crate::verify::proof::FailureDoubt;
use crate::verify::proof::TestOutcome::*;
use crate::verify::run::observations::{Breadth, Observations, Observed};
use std::collections::BTreeSet;

pub struct Table<'a> {
    pub change: &'a Change,
    pub difference: &'a Difference,
    pub declarations: Declarations<'a>,
    pub seen: &'a Observations,
    pub options: &'a VerifyConfig,
    pub folder: &'a str,
    /// Why no failure in A can excuse one in C.
    pub doubt_about_the_base: Option<FailureDoubt>,
}

impl Table<'_> {
    pub fn runs_of(&self, tree: TreeName) -> impl Iterator<Item = &Observed> {
        let standing = self.change.standing_for(tree);
        self.seen.runs.iter().filter(move |run| run.tree == standing)
    }

    pub fn first(&self, tree: TreeName) -> Option<&Observed> {
        self.runs_of(tree).next()
    }

    pub fn reported<'i>(&self, side: Side, id: &'i TestId) -> Reported<'i> {
        let run = self.first(if side == Side::Base { TreeName::A } else { TreeName::C });
        Reported {
            id,
            runner: self.seen.runner_of(&id.unit),
            line: run.and_then(|it| it.report.case(id)?.line),
        }
    }

    pub fn declaration(&self, side: Side, id: &TestId) -> Option<Declaration<'_>> {
        self.declarations.find(side, &self.reported(side, id))
    }

    pub fn is_named(&self, globs: &[String], id: &TestId) -> bool {
        !globs.is_empty() && globs.iter().any(|glob| names_test(glob, self.folder, &id.text()))
    }

    /// Every test but those that have only ever passed, or only ever been skipped.
    pub fn ids_that_matter(&self) -> BTreeSet<TestId> {
        let mut ids = BTreeSet::new();
        let [a, c] = [TreeName::A, TreeName::C].map(|tree| self.first(tree));
        for run in
            self.seen.runs.iter().filter(|run| !matches!(run.tree, TreeName::Probed | TreeName::Holdout))
        {
            for (unit_name, unit) in &run.report.units {
                let [in_a, in_c] = [a, c].map(|run| run.and_then(|it| it.report.units.get(unit_name)));
                for (name, case) in &unit.cases {
                    let [was, is] = [in_a, in_c].map(|unit| Some(unit?.cases.get(name)?.outcome));
                    let is_quiet =
                        was == is && was == Some(case.outcome) && case.outcome != Fail && !case.retried;
                    // Some runners report a test that a narrow run passes over as skipped.
                    let is_passed_over = || {
                        run.breadth != Breadth::All
                            && case.outcome == Skip
                            && !run.asked.contains(&TestId::new(unit_name, name))
                    };
                    if is_quiet && self.options.require.is_empty() || is_passed_over() {
                        continue;
                    }
                    let id = TestId::new(unit_name, name);
                    // A test that only a mixed tree shows matters if it is old, and A couldn't show it.
                    let was_hidden = || {
                        run.tree == TreeName::D
                            && a.is_some_and(|it| {
                                it.outcome(&id).is_none_or(|it| matches!(it.0, Unloaded | Stopped))
                            })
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
                run.outcome(id).is_some_and(|it| matches!(it.0, Unloaded | Stopped))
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
}
