//! One runner's report as it is read.

use super::excerpt::{Keeping, Private, excerpt};
use super::report::{Case, Report, Unit, keep_worse};
use crate::mask::Mask;
use crate::verify::path::joined;
use crate::verify::proof::TestOutcome;
use std::collections::BTreeMap;

/// Past this many failures in one run, only a first line of each is kept.
const MAX_WHOLE_TEXTS: usize = 2000;

/// How a runner reports.
pub struct Style {
    pub runner: &'static str,
    /// Two tests may share a name. Otherwise one name is one test.
    pub numbers_namesakes: bool,
    pub says_failure_last: bool,
}

/// Nothing in it names the tree's own place, which differs from run to run.
pub struct Reading<'a> {
    pub root: &'a str,
    mask: &'a Mask,
    /// Where the step ran, from the root.
    folder: &'a str,
    style: Style,
    pub report: Report,
    texts: usize,
    /// How often each name has been given again.
    repeats: BTreeMap<(String, String), usize>,
}

impl<'a> Reading<'a> {
    pub fn new(Private { root, mask }: Private<'a>, folder: &'a str, style: Style) -> Self {
        Self { root, mask, folder, style, report: Report::default(), texts: 0, repeats: BTreeMap::new() }
    }

    fn private(&self) -> Private<'a> {
        Private { root: self.root, mask: self.mask }
    }

    pub fn path(&self, path: &str) -> String {
        match path.trim_start_matches("file://").strip_prefix(self.root) {
            Some(inside) => joined("", inside),
            None if path.starts_with('/') => path.into(),
            None => joined(self.folder, path),
        }
    }

    pub fn unit(&mut self, unit: &str) -> &mut Unit {
        let runner = self.style.runner;
        self.report
            .units
            .entry(unit.into())
            .or_insert_with(|| Unit { runner: runner.into(), ..Unit::default() })
    }

    fn keeping(&self) -> Keeping {
        if self.style.says_failure_last { Keeping::End } else { Keeping::Start }
    }

    pub fn unloaded(&mut self, unit: &str, text: &str) {
        let text = excerpt(text, self.private(), self.keeping());
        self.unit(unit).unloaded.get_or_insert(text);
    }

    pub fn add(&mut self, unit: &str, name: &str, mut case: Case) {
        let mut name = if name.is_empty() { "(no name)".into() } else { name.replace(self.root, "<tree>") };
        case.text = match case.outcome {
            TestOutcome::Fail if self.texts < MAX_WHOLE_TEXTS => {
                excerpt(&case.text, self.private(), self.keeping())
            }
            TestOutcome::Fail => {
                excerpt(case.text.lines().next().unwrap_or_default(), self.private(), Keeping::Start)
            }
            _ => String::new(),
        };
        self.texts += usize::from(case.outcome == TestOutcome::Fail);
        if self.style.numbers_namesakes && self.unit(unit).cases.contains_key(&name) {
            let count = self.repeats.entry((unit.into(), name.clone())).or_insert(1);
            *count += 1;
            name = format!("{name} #{count}");
        }
        let cases = &mut self.unit(unit).cases;
        case.order = cases.len();
        keep_worse(cases, name, case);
    }
}
