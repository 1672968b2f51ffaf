//! `cargo test`.

mod report;

use super::interface::{Address, Capabilities, Runner, Selection};
use super::rust;
use crate::verify::format::reading::Reading;
use crate::verify::format::report::TestId;
use crate::verify::shell::starts_with_verb;
use crate::verify::toolchain::cargo::{Cargo, flags_for_all};
use crate::verify::toolchain::interface::{Kit, Toolchain};
use crate::verify::toolchain::project::{Command, Project};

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
        Capabilities { can_list: true, ..Capabilities::default() }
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
        rust::selection("cargo", selection)
    }

    fn read(&self, report: &[u8], reading: &mut Reading) -> Result<(), String> {
        report::read(&String::from_utf8_lossy(report), reading)
    }

    fn address<'a>(&self, id: &'a TestId, path: &str) -> Option<Address<'a>> {
        if let Some(file) = id.unit.strip_suffix(report::DOCS) {
            return (path == file).then(|| Address {
                titles: vec![&id.name],
                is_by_line: true,
                is_certain: true,
                ..Address::default()
            });
        }
        rust::address(id, path)
    }
}
