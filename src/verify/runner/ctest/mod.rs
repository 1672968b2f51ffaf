//! CTest. Where one of its tests is a program of GoogleTest's, each case of that counts as a test.

mod report;

use super::interface::{Address, Capabilities, Runner, Selection, any_of};
use crate::verify::format::reading::Reading;
use crate::verify::format::report::TestId;
use crate::verify::language;
use crate::verify::pattern::pattern;
use crate::verify::shell::starts;
use crate::verify::toolchain::cmake::{Cmake, MANIFEST};
use crate::verify::toolchain::interface::{Kit, Toolchain};
use crate::verify::toolchain::project::{Command, Project};
use std::collections::BTreeSet;

pub struct Ctest;

impl Runner for Ctest {
    fn id(&self) -> &'static str {
        "ctest"
    }

    fn title(&self) -> &'static str {
        "CTest"
    }

    fn toolchain(&self) -> Option<&'static dyn Toolchain> {
        Some(&Cmake)
    }

    fn capabilities(&self) -> Capabilities {
        Capabilities { has_placeless_units: true, ..Capabilities::default() }
    }

    fn launch(&self, command: &str) -> Option<String> {
        (command == "ctest").then(|| "gatewright-ctest".into())
    }

    fn kit(&self) -> Kit {
        Kit {
            files: &[
                ("shims/ctest/test.sh", include_str!("shim.sh")),
                ("bin/gatewright-ctest", include_str!("launch.sh")),
            ],
            ..Kit::default()
        }
    }

    fn detect(&self, project: &Project) -> Vec<Command> {
        let text = project.text(MANIFEST);
        let has_tests = pattern!(r"(?im)^\s*(enable_testing|include\s*\(\s*CTest)").matches(text)
            && pattern!(r"(?im)^\s*project\s*\(").matches(text);
        has_tests.then(|| project.command("ctest")).into_iter().collect()
    }

    fn is_started_by(&self, words: &[String]) -> bool {
        starts(words, &["ctest"])
    }

    fn select(&self, selection: &Selection) -> Vec<(String, String)> {
        // A case may be a test of CTest's too, under its own name. A unit's target lists the other tests that hold its cases.
        let whole_units =
            || selection.chosen_units().into_iter().filter_map(|it| selection.units.get_key_value(it));
        let in_units = whole_units()
            .flat_map(|(name, unit)| unit.cases.keys().map(|case| report::full_name(name, case)));
        let cases: BTreeSet<_> = match selection.by_name {
            true => selection.tests.iter().map(|id| report::full_name(&id.unit, &id.name)).collect(),
            false => in_units.collect(),
        };
        let cases: Vec<_> = cases.iter().map(String::as_str).collect();
        let holders: BTreeSet<_> =
            whole_units().flat_map(|(_, unit)| unit.target.lines()).chain(cases.iter().copied()).collect();
        vec![
            ("ctest-pattern".into(), format!("^({})$", any_of(holders))),
            ("gtest-filter".into(), cases.join(":")),
        ]
    }

    fn read(&self, report: &[u8], reading: &mut Reading) -> Result<(), String> {
        report::read(report, reading)
    }

    fn address<'a>(&self, id: &'a TestId, path: &str) -> Option<Address<'a>> {
        // What makes many of one test is put before its suite and after its name, with a slash.
        let suite = id.unit.split('/').rfind(|it| !it.starts_with(|it: char| it.is_ascii_digit()))?;
        let (name, case) = id.name.split_once('/').unwrap_or((&id.name, ""));
        language::of(path).is_some_and(|it| it.1.name == "cpp").then(|| Address {
            titles: vec![suite, name],
            case,
            ..Address::default()
        })
    }
}
