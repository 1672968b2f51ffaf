//! What each runner must say.

use crate::verify::format::lines;
use crate::verify::format::reading::Reading;
use crate::verify::format::report::{TestId, Unit};
use crate::verify::pattern::pattern;
use crate::verify::toolchain::interface::{Kit, Settings, Toolchain};
use crate::verify::toolchain::project::{Command, Project};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Copy, Default)]
pub struct Capabilities {
    /// Each unit that it reports is a file.
    pub reports_files: bool,
    /// Its tests have titles of any text, which may be computed and may repeat.
    pub has_free_titles: bool,
    /// Two of its tests may have one name.
    pub has_namesakes: bool,
    /// What matters in a failure's text comes at its end.
    pub says_failure_last: bool,
    /// Its tests may run where no probe is heard, as in a browser or a container.
    pub may_run_elsewhere: bool,
    /// Its tests mostly call code in another place, so a probe's silence says nothing even where one is heard.
    pub runs_code_elsewhere: bool,
    /// It can't be told which tests to run.
    pub runs_everything: bool,
    /// Given the file `selection/list`, it reports each test without running it.
    pub can_list: bool,
    /// Its units are named after no path.
    pub has_placeless_units: bool,
}

/// The tests that a narrow run is to cover. A runner may run more.
pub struct Selection<'a> {
    /// Those of this runner, which may be none.
    pub tests: Vec<&'a TestId>,
    /// If not, their whole units are to run.
    pub by_name: bool,
    /// All that this runner has reported, by name.
    pub units: BTreeMap<&'a str, &'a Unit>,
    /// The names of the tests that a whole run skipped in the chosen units.
    pub skipped: Vec<&'a str>,
}

impl<'a> Selection<'a> {
    pub fn chosen_units(&self) -> BTreeSet<&'a str> {
        self.tests.iter().map(|id| id.unit.as_str()).collect()
    }

    /// What selects each test by name, if that is wanted.
    pub fn names(&self, selector: impl Fn(&'a str) -> Option<&'a str>) -> Option<BTreeSet<&'a str>> {
        self.by_name.then(|| self.tests.iter().filter_map(|id| selector(&id.name)).collect())
    }
}

/// Where a test would be in a file.
#[derive(Default)]
pub struct Address<'a> {
    /// Those of its groups, and then its own. The last may be rows or subtests that have no declaration.
    pub titles: Vec<&'a str>,
    /// What a table of cases adds to its name.
    pub case: &'a str,
    /// How many tests before it have the same titles.
    pub namesakes: usize,
    /// It is known by its reported line, and not by its titles.
    pub is_by_line: bool,
    /// It belongs to the file even if no declaration of it is found there.
    pub is_certain: bool,
}

pub trait Runner: Sync {
    /// Its reports are files with this extension.
    fn id(&self) -> &'static str;

    /// What people call it.
    fn title(&self) -> &'static str;

    fn toolchain(&self) -> Option<&'static dyn Toolchain>;

    fn capabilities(&self) -> Capabilities;

    fn settings(&self) -> Settings {
        Settings::default()
    }

    /// What asks it for a report and for the selected tests, wherever in a command it is started.
    fn kit(&self) -> Kit;

    /// What tells a probe which test is running, if that takes more than its kit.
    fn probe_kit(&self) -> Kit {
        Kit::default()
    }

    /// The commands that run a project's tests, if it has some for this runner and no script of its own.
    fn detect(&self, project: &Project) -> Vec<Command>;

    /// The shell code that stands for a command of its own.
    fn launch(&self, _command: &str) -> Option<String> {
        None
    }

    fn is_started_by(&self, words: &[String]) -> bool;

    /// The files that tell its kit of a selection, by their names in the folder `selection`.
    fn select(&self, selection: &Selection) -> Vec<(String, String)>;

    /// It fails if the report isn't whole. Most runners are given a reporter of ours.
    fn read(&self, report: &[u8], reading: &mut Reading) -> Result<(), String> {
        lines::read(report, reading)
    }

    /// Whether it would report a file of this name as a unit.
    fn collects(&self, _path: &str) -> bool {
        false
    }

    /// `None` if the test can't be declared in this file.
    fn address<'a>(&self, id: &'a TestId, path: &str) -> Option<Address<'a>>;
}

/// A name without the number that tells it from its namesakes, and how many of those come before it.
pub fn unnumbered(name: &str) -> (&str, usize) {
    let numbered =
        name.rsplit_once(" #").and_then(|(name, number)| Some((name, number.parse::<usize>().ok()?)));
    numbered.map_or((name, 0), |(name, number)| (name, number.saturating_sub(1)))
}

/// A line for each item.
pub fn lines<'a>(items: impl IntoIterator<Item = &'a str>) -> String {
    items.into_iter().map(|it| format!("{it}\n")).collect()
}

/// A regular expression for any of these texts.
pub fn any_of<'a>(texts: impl IntoIterator<Item = &'a str>) -> String {
    let escaped = texts.into_iter().map(|it| pattern!(r"[\\^$.*+?()\[\]{}|/]").replace(it, r"\$0"));
    escaped.collect::<Vec<_>>().join("|")
}
