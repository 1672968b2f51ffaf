//! `deno test`.

use super::interface::{Address, Capabilities, Runner, Selection};
use super::javascript;
use crate::verify::format::junit::{Entry, each_asked_for};
use crate::verify::format::reading::Reading;
use crate::verify::format::report::TestId;
use crate::verify::format::sections::Sections;
use crate::verify::pattern::pattern;
use crate::verify::shell::starts_with_verb;
use crate::verify::toolchain::deno::{self, Deno};
use crate::verify::toolchain::interface::{Kit, Settings, Toolchain};
use crate::verify::toolchain::project::{Command, Project};

pub struct DenoTest;

impl Runner for DenoTest {
    fn id(&self) -> &'static str {
        "deno-test"
    }

    fn title(&self) -> &'static str {
        "deno test"
    }

    fn toolchain(&self) -> Option<&'static dyn Toolchain> {
        Some(&Deno)
    }

    fn capabilities(&self) -> Capabilities {
        javascript::CAPABILITIES
    }

    fn settings(&self) -> Settings {
        Settings { manifest_keys: &[&["test"]], ..Settings::default() }
    }

    fn kit(&self) -> Kit {
        Kit { files: &[("shims/deno/test.sh", include_str!("shim.sh"))], ..Kit::default() }
    }

    fn probe_kit(&self) -> Kit {
        javascript::PRINTED_PROBES
    }

    /// With no task to say which permissions the tests need, they get what any other runner's tests have.
    fn detect(&self, project: &Project) -> Vec<Command> {
        let is_used = deno::is_project(project)
            && !project.has("package.json")
            && project.has_below(javascript::collects);
        is_used.then(|| project.command("deno test --allow-all")).into_iter().collect()
    }

    fn is_started_by(&self, words: &[String]) -> bool {
        starts_with_verb(words, &["deno"], &["test"])
    }

    fn select(&self, selection: &Selection) -> Vec<(String, String)> {
        javascript::selection_files("deno", selection, javascript::outermost_titles(selection))
    }

    /// A file that throws as it loads is only in the output.
    fn read(&self, report: &[u8], reading: &mut Reading) -> Result<(), String> {
        let sections = Sections::of(report);
        let output = sections.text("output");
        for found in pattern!(r"(?m)^(\S.*) \(uncaught error\)\r?\n(error:(?:.+\n)*)").all(&output) {
            let [file, text] = [1, 2].map(|group| found.get(group).map_or("", |it| it.as_str()));
            reading.unloaded(&reading.path(file), text);
        }
        each_asked_for(sections.text("xml").as_bytes(), |Entry { suites, name, case, .. }| {
            reading.add(&reading.path(suites.last().map_or("", String::as_str)), &name, case);
        })
    }

    fn collects(&self, path: &str) -> bool {
        javascript::collects(path)
    }

    fn address<'a>(&self, id: &'a TestId, path: &str) -> Option<Address<'a>> {
        javascript::address(id, path)
    }
}
