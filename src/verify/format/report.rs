//! What one run reported, whichever runners wrote it.

use crate::verify::proof::TestOutcome;
use crate::words::words;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

pub const CUT_OFF: &str = "the runner stopped before it had finished its report";

/// A test: what loads it (a file, package, target or class), and its name there. With no name, it is the unit itself.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TestId {
    pub unit: String,
    pub name: String,
}

impl TestId {
    pub fn new(unit: &str, name: &str) -> Self {
        Self { unit: unit.into(), name: name.into() }
    }

    pub fn text(&self) -> String {
        if self.name.is_empty() { self.unit.clone() } else { format!("{}::{}", self.unit, self.name) }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Case {
    pub outcome: TestOutcome,
    /// Its place in the unit's report.
    pub order: usize,
    /// The runner tried it again after a failure.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub retried: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub text: String,
}

impl Case {
    pub fn new(outcome: TestOutcome, text: &str) -> Self {
        Self { outcome, order: 0, retried: false, line: None, text: text.into() }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Unit {
    /// The id of the runner that reported it.
    pub runner: String,
    /// How its runner is told to run it, if that takes more than its name.
    pub target: String,
    pub cases: BTreeMap<String, Case>,
    /// Why it didn't load.
    pub unloaded: Option<String>,
    /// It was skipped as a whole, so its tests have no cases.
    pub skipped: bool,
    /// It died early, so a test with no case may just not have had its turn.
    pub stopped: bool,
    /// It is a plain script that ran to its end. That counts as a test only if it asserts something.
    pub is_script: bool,
}

/// One step of the command.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Step {
    /// The folder that it ran in, and its text.
    pub command: String,
    /// The end of its output, if it failed although none of its tests did.
    pub failure: Option<String>,
    pub kind: StepKind,
}

words! {
    /// What `gatewright-step` calls a step. After an `install` that fails the tests still run, and after a `setup` nothing
    /// does. A `run` is of tests, a `build` makes what they need, and a `package` is the test script of a workspace's
    /// package. A `check` makes nothing which tests need.
    StepKind { Install = "install", Setup = "setup", Run = "run", Build = "build", Package = "package", Check = "check" }
}

impl Step {
    pub fn name(command: &str, folder: &str) -> String {
        if folder.is_empty() { command.into() } else { format!("{command} (in {folder})") }
    }
}

/// A probe that was passed, and the running test as far as the probe could tell.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Probed {
    pub number: usize,
    pub unit: String,
    pub name: String,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Report {
    pub units: BTreeMap<String, Unit>,
    pub steps: Vec<Step>,
    /// Why it isn't whole: it is missing, malformed or cut off.
    pub error: Option<String>,
    /// No runner that has a kit got as far as starting its report.
    #[serde(default)]
    pub is_unheard: bool,
    /// It was stopped at its time limit.
    pub is_late: bool,
    /// The set-up failed, so the run says nothing of any test.
    pub is_void: bool,
    /// The install that failed, so that the run had the checkout's dependencies.
    pub uninstalled: Option<Step>,
    /// Files that it loaded from the checkout, and not from its tree. Each path is from the checkout's root.
    pub escapes: BTreeSet<String>,
    #[serde(skip)]
    pub probes: BTreeSet<Probed>,
    /// A build failed, and that kept units from running which are not themselves at fault.
    pub is_blocked: bool,
    /// The end of the output of the steps that failed, or else of all.
    pub output: String,
}

impl Report {
    pub fn cases(&self) -> impl Iterator<Item = (&str, &str, &Case)> {
        self.units
            .iter()
            .flat_map(|(unit, it)| it.cases.iter().map(|(name, case)| (unit.as_str(), name.as_str(), case)))
    }

    pub fn count(&self, outcome: TestOutcome) -> usize {
        self.cases().filter(|(_, _, case)| case.outcome == outcome).count()
    }

    pub fn case(&self, id: &TestId) -> Option<&Case> {
        self.units.get(&id.unit)?.cases.get(&id.name)
    }

    /// Each failure's text, a unit's that didn't load included.
    pub fn failures(&self) -> impl Iterator<Item = &str> {
        let failed = self.cases().filter(|(_, _, case)| case.outcome == TestOutcome::Fail);
        self.units
            .values()
            .filter_map(|unit| unit.unloaded.as_deref())
            .chain(failed.map(|it| it.2.text.as_str()))
    }

    /// It is whole, some test passed, and nothing failed.
    pub fn is_green(&self) -> bool {
        self.error.is_none()
            && self.uninstalled.is_none()
            && self.count(TestOutcome::Pass) > 0
            && self.failures().next().is_none()
            && self.steps.iter().all(|it| it.failure.is_none())
    }

    /// Nothing ran, and no unit is to blame: the runner itself didn't get going.
    pub fn is_dead(&self) -> bool {
        let is_silent = self.units.values().all(|unit| unit.cases.is_empty() && unit.unloaded.is_none());
        is_silent
            && !self.is_void
            && (self.error.is_some() || self.steps.iter().any(|it| it.failure.is_some()))
    }

    /// A test that two steps ran has the worse of its outcomes.
    pub fn merge(&mut self, other: Self) {
        for (name, unit) in other.units {
            let Some(known) = self.units.get_mut(&name) else {
                self.units.insert(name, unit);
                continue;
            };
            known.unloaded = known.unloaded.take().or(unit.unloaded);
            known.stopped |= unit.stopped;
            known.skipped |= unit.skipped;
            unit.cases.into_iter().for_each(|(name, case)| keep_worse(&mut known.cases, name, case));
        }
        self.error = self.error.take().or(other.error);
        self.is_blocked |= other.is_blocked;
    }
}

pub fn keep_worse(cases: &mut BTreeMap<String, Case>, name: String, case: Case) {
    let rank = |it: &Case| {
        [TestOutcome::Skip, TestOutcome::Pass, TestOutcome::Fail]
            .iter()
            .position(|known| *known == it.outcome)
    };
    match cases.get_mut(&name) {
        // A failure in one step must not excuse a new one in another.
        Some(known) if known.outcome == TestOutcome::Fail && case.outcome == TestOutcome::Fail => {
            known.text += &format!("\n{}", case.text);
        }
        Some(known) if rank(&case) <= rank(known) => {}
        _ => drop(cases.insert(name, case)),
    }
}
