//! `bun test`.

use super::interface::{Address, Capabilities, Runner, Selection};
use super::javascript;
use crate::verify::format::junit::{Entry, each_asked_for};
use crate::verify::format::reading::Reading;
use crate::verify::format::report::TestId;
use crate::verify::format::sections::Sections;
use crate::verify::language::title::SEPARATOR;
use crate::verify::shell::starts_with_verb;
use crate::verify::toolchain::interface::{Kit, Settings, Toolchain};
use crate::verify::toolchain::npm::{self, Npm};
use crate::verify::toolchain::project::{Command, Project};

pub struct BunTest;

impl Runner for BunTest {
    fn id(&self) -> &'static str {
        "bun-test"
    }

    fn title(&self) -> &'static str {
        "bun test"
    }

    fn toolchain(&self) -> Option<&'static dyn Toolchain> {
        Some(&Npm)
    }

    fn capabilities(&self) -> Capabilities {
        javascript::CAPABILITIES
    }

    fn settings(&self) -> Settings {
        Settings { files: &["bunfig.toml"], manifest_keys: &[], preload_keys: &[] }
    }

    fn kit(&self) -> Kit {
        Kit { files: &[("shims/bun/test.sh", include_str!("shim.sh"))], ..Kit::default() }
    }

    fn probe_kit(&self) -> Kit {
        javascript::PRINTED_PROBES
    }

    fn detect(&self, project: &Project) -> Vec<Command> {
        let has_types = ["@types/bun", "bun-types"].iter().any(|it| npm::depends_on(project, it));
        let is_used = npm::is_package(project) && (has_types || npm::uses_bun(project));
        (is_used && project.has_below(javascript::collects))
            .then(|| project.command("bun test"))
            .into_iter()
            .collect()
    }

    fn is_started_by(&self, words: &[String]) -> bool {
        starts_with_verb(words, &["bun"], &["test"])
    }

    fn select(&self, selection: &Selection) -> Vec<(String, String)> {
        javascript::selection_files("bun", selection, javascript::own_titles(selection))
    }

    /// The outermost suite is the file.
    fn read(&self, report: &[u8], reading: &mut Reading) -> Result<(), String> {
        each_asked_for(
            Sections::of(report).text("xml").as_bytes(),
            |Entry { mut suites, name, case, .. }| {
                let unit = reading.path(suites.first().map_or("", String::as_str));
                suites.push(name);
                match suites.last().is_some_and(|it| it == "(unhandled error)")
                    && reading.unit(&unit).cases.is_empty()
                {
                    true => reading.unloaded(&unit, &case.text),
                    false => reading.add(&unit, &suites.get(1..).unwrap_or_default().join(SEPARATOR), case),
                }
            },
        )
    }

    fn collects(&self, path: &str) -> bool {
        javascript::collects(path)
    }

    fn address<'a>(&self, id: &'a TestId, path: &str) -> Option<Address<'a>> {
        javascript::address(id, path)
    }
}
