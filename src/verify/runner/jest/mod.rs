//! Jest.

use super::interface::{Address, Capabilities, Runner, Selection};
use super::javascript;
use crate::verify::format::jest;
use crate::verify::format::reading::Reading;
use crate::verify::format::report::TestId;
use crate::verify::shell::starts;
use crate::verify::toolchain::interface::{Kit, Settings, Toolchain};
use crate::verify::toolchain::npm::{self, Npm};
use crate::verify::toolchain::project::{Command, Project};

pub struct Jest;

impl Runner for Jest {
    fn id(&self) -> &'static str {
        "jest"
    }

    fn title(&self) -> &'static str {
        "Jest"
    }

    fn toolchain(&self) -> Option<&'static dyn Toolchain> {
        Some(&Npm)
    }

    fn capabilities(&self) -> Capabilities {
        Capabilities { can_list: true, ..javascript::CAPABILITIES }
    }

    fn settings(&self) -> Settings {
        Settings {
            files: &["jest[.-]*{js,ts,json}"],
            manifest_keys: &[&["jest"]],
            preload_keys: &["setupFiles", "setupFilesAfterEnv", "globalSetup", "testEnvironment"],
        }
    }

    fn kit(&self) -> Kit {
        Kit { files: &[("node_modules/runners/jest.cjs", include_str!("hook.cjs"))], ..Kit::default() }
    }

    fn probe_kit(&self) -> Kit {
        Kit { files: &[("node_modules/running/jest.cjs", include_str!("running.cjs"))], ..Kit::default() }
    }

    fn detect(&self, project: &Project) -> Vec<Command> {
        npm::command_of_dependency(project, "jest", "jest")
    }

    fn is_started_by(&self, words: &[String]) -> bool {
        starts(words, &["jest"])
    }

    fn select(&self, selection: &Selection) -> Vec<(String, String)> {
        vec![("jest.json".into(), javascript::selection(selection).to_string())]
    }

    fn read(&self, report: &[u8], reading: &mut Reading) -> Result<(), String> {
        jest::read(report, reading)
    }

    fn collects(&self, path: &str) -> bool {
        javascript::collects(path)
    }

    fn address<'a>(&self, id: &'a TestId, path: &str) -> Option<Address<'a>> {
        javascript::address(id, path)
    }
}
