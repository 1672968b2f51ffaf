//! uvu.

use super::interface::{Address, Capabilities, Runner, Selection};
use super::javascript;
use crate::verify::format::report::TestId;
use crate::verify::shell::starts;
use crate::verify::toolchain::interface::{Kit, Toolchain};
use crate::verify::toolchain::npm::{self, Npm};
use crate::verify::toolchain::project::{Command, Project};

pub struct Uvu;

impl Runner for Uvu {
    fn id(&self) -> &'static str {
        "uvu"
    }

    fn title(&self) -> &'static str {
        "uvu"
    }

    fn toolchain(&self) -> Option<&'static dyn Toolchain> {
        Some(&Npm)
    }

    fn capabilities(&self) -> Capabilities {
        javascript::CAPABILITIES
    }

    fn kit(&self) -> Kit {
        Kit { files: &[("node_modules/runners/uvu.cjs", include_str!("hook.cjs"))], ..Kit::default() }
    }

    fn detect(&self, project: &Project) -> Vec<Command> {
        npm::command_of_dependency(project, "uvu", "uvu")
    }

    fn is_started_by(&self, words: &[String]) -> bool {
        starts(words, &["uvu"])
    }

    fn select(&self, selection: &Selection) -> Vec<(String, String)> {
        vec![("uvu.json".into(), javascript::selection(selection).to_string())]
    }

    fn collects(&self, path: &str) -> bool {
        javascript::collects(path)
    }

    fn address<'a>(&self, id: &'a TestId, path: &str) -> Option<Address<'a>> {
        javascript::address(id, path)
    }
}
