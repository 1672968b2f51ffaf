//! Vitest.

use super::interface::{Address, Capabilities, Runner, Selection};
use super::javascript;
use crate::verify::format::jest;
use crate::verify::format::reading::Reading;
use crate::verify::format::report::TestId;
use crate::verify::shell::starts;
use crate::verify::toolchain::interface::{Kit, Settings, Toolchain};
use crate::verify::toolchain::npm::{self, Npm};
use crate::verify::toolchain::project::{Command, Project};

pub struct Vitest;

impl Runner for Vitest {
    fn id(&self) -> &'static str {
        "vitest"
    }

    fn title(&self) -> &'static str {
        "Vitest"
    }

    fn toolchain(&self) -> Option<&'static dyn Toolchain> {
        Some(&Npm)
    }

    fn capabilities(&self) -> Capabilities {
        Capabilities { can_list: true, ..javascript::CAPABILITIES }
    }

    fn settings(&self) -> Settings {
        Settings {
            files: &["vitest[.-]*{js,ts,json}", "vite.config.*"],
            manifest_keys: &[&["vitest"]],
            preload_keys: &["setupFiles", "globalSetup"],
        }
    }

    fn kit(&self) -> Kit {
        Kit { files: &[("node_modules/runners/vitest.cjs", include_str!("hook.cjs"))], ..Kit::default() }
    }

    fn probe_kit(&self) -> Kit {
        Kit { files: &[("node_modules/running/vitest.cjs", include_str!("running.cjs"))], ..Kit::default() }
    }

    fn detect(&self, project: &Project) -> Vec<Command> {
        npm::command_of_dependency(project, "vitest", "vitest run")
    }

    fn is_started_by(&self, words: &[String]) -> bool {
        starts(words, &["vitest"])
    }

    fn select(&self, selection: &Selection) -> Vec<(String, String)> {
        vec![("vitest.json".into(), javascript::selection(selection).to_string())]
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
