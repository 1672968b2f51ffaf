//! `cargo test`.

mod report;

use super::interface::{Address, Capabilities, Runner, Selection, lines};
use crate::verify::format::reading::Reading;
use crate::verify::format::report::TestId;
use crate::verify::path::{folder_of, within};
use crate::verify::shell::starts_with_verb;
use crate::verify::toolchain::cargo::{Cargo, flags_for_all};
use crate::verify::toolchain::interface::{Kit, Toolchain};
use crate::verify::toolchain::project::{Command, Project};
use std::collections::BTreeSet;

pub struct CargoTest;

impl Runner for CargoTest {
    fn id(&self) -> &'static str {
        "cargo-test"
    }

    fn title(&self) -> &'static str {
        "cargo test"
    }

    fn toolchain(&self) -> Option<&'static dyn Toolchain> {
        Some(&Cargo)
    }

    fn capabilities(&self) -> Capabilities {
        Capabilities::default()
    }

    fn kit(&self) -> Kit {
        Kit { files: &[("shims/cargo/test.sh", include_str!("shim.sh"))], ..Kit::default() }
    }

    fn detect(&self, project: &Project) -> Vec<Command> {
        flags_for_all(project)
            .map(|flags| project.command(&format!("cargo test{flags}")))
            .into_iter()
            .collect()
    }

    fn is_started_by(&self, words: &[String]) -> bool {
        starts_with_verb(words, &["cargo"], &["test"])
    }

    fn select(&self, selection: &Selection) -> Vec<(String, String)> {
        let units = selection.chosen_units().into_iter().filter_map(|name| selection.units.get(name));
        let targets: BTreeSet<_> = units.map(|unit| unit.target.as_str()).collect();
        // A crate's own doc tests have only their line for a name.
        let names = selection
            .names(|name| if name.starts_with('#') { Some("line") } else { name.split([' ', '<']).next() });
        let files = [("cargo-targets", Some(targets)), ("cargo-names", names)];
        files.into_iter().filter_map(|(name, items)| Some((name.into(), lines(items?)))).collect()
    }

    fn read(&self, report: &[u8], reading: &mut Reading) -> Result<(), String> {
        report::read(&String::from_utf8_lossy(report), reading)
    }

    /// A unit is a target's first file. A test's name starts with the modules that lead from there to its own file.
    fn address<'a>(&self, id: &'a TestId, path: &str) -> Option<Address<'a>> {
        if let Some(file) = id.unit.strip_suffix(report::DOCS) {
            return (path == file).then(|| Address {
                titles: vec![&id.name],
                is_by_line: true,
                is_certain: true,
                ..Address::default()
            });
        }
        let mut titles: Vec<_> = id.name.split("::").collect();
        if path != id.unit {
            let module = within(folder_of(&id.unit), path)?.strip_suffix(".rs")?;
            let module = module.strip_suffix("/mod").unwrap_or(module);
            // A module may be declared with `#[path]`, or inside an inline one.
            let own = module.rsplit('/').next()?;
            let is_at_start = id.name.starts_with(&format!("{}::", module.replace('/', "::")));
            let depth = if is_at_start {
                module.split('/').count()
            } else {
                titles.iter().position(|it| *it == own)? + 1
            };
            titles.drain(..depth);
        }
        Some(Address { titles, is_certain: true, ..Address::default() })
    }
}
