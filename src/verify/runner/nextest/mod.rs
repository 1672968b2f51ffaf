//! `cargo nextest`.

mod report;

use super::interface::{Address, Capabilities, Runner, Selection};
use super::rust;
use crate::verify::format::reading::Reading;
use crate::verify::format::report::TestId;
use crate::verify::shell::starts_with_verb;
use crate::verify::toolchain::cargo::{Cargo, flags_for_all};
use crate::verify::toolchain::interface::{Kit, Toolchain};
use crate::verify::toolchain::project::{Command, Project};

pub struct Nextest;

impl Runner for Nextest {
    fn id(&self) -> &'static str {
        "nextest"
    }

    fn title(&self) -> &'static str {
        "cargo nextest"
    }

    fn toolchain(&self) -> Option<&'static dyn Toolchain> {
        Some(&Cargo)
    }

    fn capabilities(&self) -> Capabilities {
        Capabilities::default()
    }

    fn kit(&self) -> Kit {
        Kit { files: &[("shims/cargo/nextest.sh", include_str!("shim.sh"))], ..Kit::default() }
    }

    fn detect(&self, project: &Project) -> Vec<Command> {
        let Some(flags) = flags_for_all(project).filter(|_| project.has(".config/nextest.toml")) else {
            return Vec::new();
        };
        // It runs no doc tests.
        let docs = project
            .has_below(|path| path.ends_with("src/lib.rs"))
            .then(|| project.command(&format!("cargo test --doc{flags}")));
        docs.into_iter()
            .chain([project
                .command(&format!("cargo nextest run{flags}"))
                .provided("cargo nextest --version")])
            .collect()
    }

    fn is_started_by(&self, words: &[String]) -> bool {
        starts_with_verb(words, &["nextest"], &["run", "r"])
    }

    fn select(&self, selection: &Selection) -> Vec<(String, String)> {
        rust::selection("nextest", selection)
    }

    fn read(&self, report: &[u8], reading: &mut Reading) -> Result<(), String> {
        report::read(report, reading)
    }

    fn address<'a>(&self, id: &'a TestId, path: &str) -> Option<Address<'a>> {
        rust::address(id, path)
    }
}
