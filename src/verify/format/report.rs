//! What one run reported, whichever runners wrote it.

#[path = "../run/bundle.rs"]
mod bundle;
#[path = "../runner/cargo_test/report.rs"]
mod cargo;
#[path = "../runner/go_test/report.rs"]
mod go;
mod jest;
mod junit;
mod lines;

pub use bundle::MAX_REPORT_BYTES;
pub(super) use bundle::read;

use super::pattern::{joined, pattern};
use super::proof::TestOutcome;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const MAX_TEXT_LINES: usize = 30;
const MAX_LINE_CHARS: usize = 240;
/// Past this many failures in one run, only a first line of each is kept.
const MAX_WHOLE_TEXTS: usize = 2000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) enum Runner {
    #[default]
    JavaScript,
    Pytest,
    Go,
    Cargo,
    Junit,
}

/// A test: what loads it (a file, package, target or class), and its name there. With no name, it is the unit itself.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct TestId {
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
pub(super) struct Case {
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
    fn new(outcome: TestOutcome, text: &str) -> Self {
        Self { outcome, order: 0, retried: false, line: None, text: text.into() }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Unit {
    pub runner: Runner,
    /// How Cargo is told to run it.
    pub target: String,
    pub cases: BTreeMap<String, Case>,
    /// Why it didn't load.
    pub unloaded: Option<String>,
    /// It was skipped as a whole, so its tests have no cases.
    pub skipped: bool,
    /// It died early, so a test with no case may just not have had its turn.
    pub stopped: bool,
}

/// One step of the command.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Step {
    /// The folder that it ran in, and its text.
    pub command: String,
    /// The end of its output, if it failed although none of its tests did.
    pub failure: Option<String>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Report {
    pub units: BTreeMap<String, Unit>,
    pub steps: Vec<Step>,
    /// Why it isn't whole: it is missing, malformed or cut off.
    pub error: Option<String>,
    /// The set-up failed, so the run says nothing of any test.
    pub is_void: bool,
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

    /// Nothing ran, and no unit is to blame: the runner itself didn't get going.
    pub fn is_dead(&self) -> bool {
        let is_silent = self.units.values().all(|unit| unit.cases.is_empty() && unit.unloaded.is_none());
        is_silent
            && !self.is_void
            && (self.error.is_some() || self.steps.iter().any(|it| it.failure.is_some()))
    }

    /// A test that two steps ran has the worse of its outcomes.
    fn merge(&mut self, other: Self) {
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

fn keep_worse(cases: &mut BTreeMap<String, Case>, name: String, case: Case) {
    let rank = |it: &Case| {
        [TestOutcome::Skip, TestOutcome::Pass, TestOutcome::Fail]
            .iter()
            .position(|known| *known == it.outcome)
    };
    if cases.get(&name).is_none_or(|known| rank(&case) > rank(known)) {
        cases.insert(name, case);
    }
}

/// One runner's report as it is read. Nothing in it names the tree's own place, which differs from run to run.
struct Reading<'a> {
    root: &'a str,
    /// Where the step ran, from the root.
    folder: &'a str,
    report: Report,
    texts: usize,
    /// How often each name has been given again.
    repeats: BTreeMap<(String, String), usize>,
}

impl<'a> Reading<'a> {
    fn new(root: &'a str, folder: &'a str) -> Self {
        Self { root, folder, report: Report::default(), texts: 0, repeats: BTreeMap::new() }
    }

    fn path(&self, path: &str) -> String {
        match path.trim_start_matches("file://").strip_prefix(self.root) {
            Some(inside) => joined("", inside),
            None if path.starts_with('/') => path.into(),
            None => joined(self.folder, path),
        }
    }

    fn unit(&mut self, runner: Runner, unit: &str) -> &mut Unit {
        self.report.units.entry(unit.into()).or_insert_with(|| Unit { runner, ..Unit::default() })
    }

    fn unloaded(&mut self, runner: Runner, unit: &str, text: &str) {
        let text = excerpt(text, self.root, runner == Runner::Pytest);
        self.unit(runner, unit).unloaded.get_or_insert(text);
    }

    /// The JavaScript runners let tests share a name, so those are numbered. Elsewhere one name is one test.
    fn add(&mut self, runner: Runner, unit: &str, name: &str, mut case: Case) {
        let mut name = if name.is_empty() { "(no name)".into() } else { name.replace(self.root, "<tree>") };
        case.text = match case.outcome {
            TestOutcome::Fail if self.texts < MAX_WHOLE_TEXTS => {
                excerpt(&case.text, self.root, runner == Runner::Pytest)
            }
            TestOutcome::Fail => excerpt(case.text.lines().next().unwrap_or_default(), self.root, false),
            _ => String::new(),
        };
        self.texts += usize::from(case.outcome == TestOutcome::Fail);
        if runner == Runner::JavaScript && self.unit(runner, unit).cases.contains_key(&name) {
            let count = self.repeats.entry((unit.into(), name.clone())).or_insert(1);
            *count += 1;
            name = format!("{name} #{count}");
        }
        let cases = &mut self.unit(runner, unit).cases;
        case.order = cases.len();
        keep_worse(cases, name, case);
    }
}

/// A failure's text without colours, frames of the runner or the tree's place. Some runners say what matters last.
pub(super) fn excerpt(text: &str, root: &str, keeps_end: bool) -> String {
    let is_foreign_frame = |line: &str| {
        line.trim_start().starts_with("at ")
            && ["node_modules/", "node:", "<anonymous>)", "at java.", "at org.junit", "at org.apache.maven"]
                .iter()
                .any(|it| line.contains(it))
    };
    let mut lines: Vec<_> =
        text.lines().filter(|it| !it.trim().is_empty() && !is_foreign_frame(it)).collect();
    let cut = lines.len().saturating_sub(MAX_TEXT_LINES);
    if cut > 0 && keeps_end {
        lines.splice(..cut, ["…"]);
    } else if cut > 0 {
        lines.splice(MAX_TEXT_LINES.., ["…"]);
    }
    let (url, folder) = (format!("file://{root}/"), format!("{root}/"));
    let plain = |line: &str| {
        let line: String = line.chars().take(MAX_LINE_CHARS * 8).collect();
        let line = if line.contains('\u{1b}') {
            pattern!("\u{1b}\\[[0-9;]*[A-Za-z]").replace(&line, "").into()
        } else {
            line
        };
        let line = if root.is_empty() { line } else { line.replace(&url, "").replace(&folder, "") };
        line.trim_end().chars().take(MAX_LINE_CHARS).collect::<String>()
    };
    lines.into_iter().map(plain).collect::<Vec<_>>().join("\n")
}
