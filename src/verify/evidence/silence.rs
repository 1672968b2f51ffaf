//! Test files and packages that report nothing.

use super::table::Table;
use crate::verify::change::paths::is_document;
use crate::verify::effect::{Side, TreeName};
use crate::verify::format::report::{Report, TestId};
use crate::verify::options::names_test;
use crate::verify::path::{ancestors, files_below, folder_of, is_fixture, within};
use crate::verify::proof::MAX_LISTED;
use crate::verify::run::observations::runner_of;
use crate::verify::{language, toolchain};
use std::collections::BTreeSet;

/// Whether an old test is still in the head, while all of its file or package is silent there.
pub fn is_silenced(table: &Table, id: &TestId) -> bool {
    if table.first(TreeName::C).is_none_or(|run| run.report.units.contains_key(&id.unit)) {
        return false;
    }
    match table.declaration(Side::Base, id) {
        Some(_) => table.declaration(Side::Head, id).is_some_and(|it| !it.tests.is_empty()),
        None if table.change.files.base.contains_key(&id.unit) => !table.change.parts.contains_key(&id.unit),
        // Its file is unknown, so it is surely there only if no test file is gone.
        None => table.change.test_side().all(|path| table.change.files.head.contains_key(path)),
    }
}

struct Hearing<'a> {
    table: &'a Table<'a>,
    reports: [&'a Report; 2],
    packages: BTreeSet<&'a str>,
}

impl<'a> Hearing<'a> {
    fn package_of(&self, path: &'a str) -> &'a str {
        ancestors(folder_of(path)).find(|it| self.packages.contains(it)).unwrap_or_default()
    }

    fn units(&self) -> impl Iterator<Item = &'a String> + use<'a> {
        self.reports.into_iter().flat_map(|report| report.units.keys())
    }

    /// A file's tests may be reported under another's name: one that imports it, or that is compiled from it.
    fn is_reported_elsewhere(&self, path: &'a str) -> bool {
        let files = &self.table.change.files;
        let tests = files.source(Side::Head, path).into_iter().flat_map(|it| &it.outline.tests);
        let titles: Vec<_> = tests.filter_map(|it| it.titles.last()).collect();
        let is_near =
            |unit: &'a str| !files.head.contains_key(unit) || self.package_of(unit) == self.package_of(path);
        let [_, head] = self.reports;
        titles.is_empty()
            || head.cases().any(|(unit, name, _)| {
                let is_declared_there = || {
                    self.table
                        .declaration(Side::Head, &TestId::new(unit, name))
                        .is_some_and(|it| it.path == path)
                };
                is_near(unit) && titles.iter().any(|it| name.ends_with(it.as_str())) || is_declared_there()
            })
    }

    fn silent_files(&self) -> Vec<&'a str> {
        let change = self.table.change;
        let is_a_test = |path: &&str| language::is_test_file(path) && change.files.head.contains_key(*path);
        let unheard = change.test_side().filter(is_a_test).filter(|path| !self.units().any(|it| it == path));
        unheard.filter(|path| !is_fixture(path) && !self.is_reported_elsewhere(path)).collect()
    }

    fn silent_packages(&self) -> Vec<&'a str> {
        let change = self.table.change;
        if self
            .reports
            .iter()
            .flat_map(|it| it.units.values())
            .any(|it| runner_of(it).capabilities().has_placeless_units)
        {
            return Vec::new();
        }
        let touched = change.parts.keys().filter(|it| !is_document(it) && !is_fixture(it));
        let packages: BTreeSet<_> = touched.map(|path| self.package_of(path)).collect();
        let has_tests = |folder: &&str| {
            files_below(&change.files.head, folder).any(|it| language::is_test_file(it) && !is_fixture(it))
        };
        let is_heard =
            |folder: &str| self.units().any(|unit| unit == folder || within(folder, unit).is_some());
        packages.into_iter().filter(|it| !is_heard(it)).filter(has_tests).collect()
    }
}

/// The packages and test files that the change touches, and that report nothing in A or in C.
pub fn unrun(table: &Table) -> Vec<String> {
    let Some((base, head)) = table.first(TreeName::A).zip(table.first(TreeName::C)) else {
        return Vec::new();
    };
    if head.report.is_blocked {
        return Vec::new();
    }
    let manifests = table.change.files.head.keys().filter(|it| toolchain::is_manifest(it));
    let packages = manifests.map(|it| folder_of(it)).collect();
    let hearing = Hearing { table, reports: [&base.report, &head.report], packages };
    let packages = hearing.silent_packages();
    let is_inside = |path: &&str| packages.iter().any(|folder| within(folder, path).is_some());
    let files: Vec<_> = hearing.silent_files().into_iter().filter(|it| !is_inside(it)).collect();
    let is_accepted = |path: &str| table.options.accept.iter().any(|it| names_test(it, table.folder, path));
    let all = packages.into_iter().chain(files).filter(|it| !is_accepted(it));
    all.take(MAX_LISTED).map(String::from).collect()
}
