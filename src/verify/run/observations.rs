//! Every run so far, and what each says of a test.

use super::entries::Entries;
use crate::verify::effect::TreeName;
use crate::verify::format::report::{Report, TestId, Unit};
use crate::verify::pattern::pattern;
use crate::verify::proof::TestOutcome::{self, *};
use crate::verify::runner::{self, interface::Runner};
use std::collections::{BTreeMap, BTreeSet};

/// How much of the suite a run covers. A test that depends on its neighbours needs a wider one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Breadth {
    #[default]
    Names,
    Units,
    All,
}

impl Breadth {
    pub fn wider(self) -> Self {
        if self == Self::Names { Self::Units } else { Self::All }
    }
}

#[derive(Clone)]
pub struct Observed {
    pub tree: TreeName,
    pub breadth: Breadth,
    /// The tests that a narrow run was for. It says nothing of any other.
    pub asked: BTreeSet<TestId>,
    pub report: Report,
    /// It stands in for a run: it is from the cache, or is presumed.
    pub is_cached: bool,
    /// It is only known to have these tests. Each is taken to have done as in C.
    pub is_presumed: bool,
    pub entries: Entries,
}

impl Observed {
    pub fn new(tree: TreeName, breadth: Breadth, asked: BTreeSet<TestId>, report: Report) -> Self {
        Self {
            tree,
            breadth,
            asked,
            report,
            is_cached: false,
            is_presumed: false,
            entries: Entries::default(),
        }
    }

    /// If it died, then that unit is to blame.
    pub fn has_one_unit(&self) -> bool {
        let [first, last] = [self.asked.first(), self.asked.last()].map(|id| id.map(|it| &it.unit));
        self.breadth != Breadth::All && first == last
    }

    /// What a test did, and its failure's text. `None` means that it had no turn.
    pub fn outcome(&self, id: &TestId) -> Option<(TestOutcome, &str)> {
        let report = &self.report;
        if self.breadth != Breadth::All && !self.asked.contains(id) || report.is_void {
            return None;
        }
        let unit = report.units.get(&id.unit);
        if let Some(case) = report.case(id) {
            return Some((case.outcome, &case.text));
        }
        match unit {
            Some(unit) if unit.unloaded.is_some() => Some((Unloaded, unit.unloaded.as_deref()?)),
            Some(unit) if id.name.is_empty() && !unit.cases.is_empty() => Some((Pass, "")),
            Some(unit) if unit.skipped => Some((Skip, "")),
            Some(unit) if unit.stopped => None,
            // A narrow run builds only what it was asked for, so what blocks that is the test's own trouble.
            _ if report.is_blocked && self.breadth != Breadth::All => {
                Some((Unloaded, report.failures().next().unwrap_or(&report.output)))
            }
            _ if report.is_dead() => Some((
                if self.has_one_unit() && !report.is_late { Unloaded } else { Stopped },
                report.error.as_deref().filter(|_| report.output.is_empty()).unwrap_or(&report.output),
            )),
            _ if report.error.is_some() || report.is_blocked => None,
            _ => Some((Absent, "")),
        }
    }
}

pub fn runner_of(unit: &Unit) -> &'static dyn Runner {
    runner::with_id(&unit.runner).unwrap_or(runner::ANY_OTHER)
}

/// A name without what may be random in it.
pub fn family(runner: &dyn Runner, name: &str) -> String {
    match name.split_once('[') {
        Some((function, _)) if !runner.capabilities().has_free_titles => function.into(),
        _ => pattern!(r"[\w.+-]*\d[\w.+-]*").replace(name, "#").into(),
    }
}

/// The names that only `unit` has, by family and then in order.
fn families(unit: &Unit, other: &Unit) -> BTreeMap<String, BTreeMap<usize, String>> {
    let mut families = BTreeMap::<_, BTreeMap<_, _>>::new();
    for (name, case) in unit.cases.iter().filter(|(name, _)| !other.cases.contains_key(*name)) {
        families.entry(family(runner_of(unit), name)).or_default().insert(case.order, name.clone());
    }
    families
}

#[derive(Default)]
pub struct Observations {
    pub runs: Vec<Observed>,
    /// Families of tests whose ids differ from one run of the same tests to the next.
    pub unstable: BTreeSet<TestId>,
}

impl Observations {
    /// The latest whole run of a tree.
    pub fn whole(&self, tree: TreeName) -> Option<&Observed> {
        self.runs.iter().rev().find(|run| run.tree == tree && run.breadth == Breadth::All)
    }

    pub fn first(&self, tree: TreeName) -> Option<&Observed> {
        self.runs.iter().find(|run| run.tree == tree)
    }

    /// Adds a run, whose random ids are given the names that they had in the first run of `same_tests`.
    pub fn add(&mut self, mut run: Observed, same_tests: TreeName) {
        let first = self.runs.iter().find(|it| it.tree == same_tests);
        for (name, unit) in &mut run.report.units {
            let Some(known) = first.and_then(|it| it.report.units.get(name)) else { continue };
            let new = families(unit, known);
            let mut old = if new.is_empty() { BTreeMap::new() } else { families(known, unit) };
            for (family, new) in new {
                let Some(old) = old.remove(&family).filter(|old| old.len() == new.len()) else { continue };
                self.unstable.insert(TestId::new(name, &family));
                for (new, old) in new.into_values().zip(old.into_values()) {
                    let case = unit.cases.remove(&new);
                    unit.cases.extend(case.map(|case| (old, case)));
                }
            }
        }
        run.entries = Entries::of(&run.report);
        self.runs.push(run);
    }

    pub fn runner_of(&self, unit: &str) -> &'static dyn Runner {
        self.runs.iter().find_map(|run| run.report.units.get(unit)).map_or(runner::ANY_OTHER, runner_of)
    }
}
