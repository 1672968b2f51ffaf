//! tape. It prints TAP, which names no file and lets nothing be selected, so it gets a hook of its own.

use super::interface::{Address, Capabilities, Runner, Selection};
use super::javascript;
use crate::verify::format::report::TestId;
use crate::verify::shell::starts;
use crate::verify::toolchain::interface::{Kit, Toolchain};
use crate::verify::toolchain::npm::{self, Npm};
use crate::verify::toolchain::project::{Command, Project};

pub struct Tape;

impl Runner for Tape {
    fn id(&self) -> &'static str {
        "tape"
    }

    fn title(&self) -> &'static str {
        "tape"
    }

    fn toolchain(&self) -> Option<&'static dyn Toolchain> {
        Some(&Npm)
    }

    fn capabilities(&self) -> Capabilities {
        javascript::CAPABILITIES
    }

    fn kit(&self) -> Kit {
        Kit { files: &[("node_modules/runners/tape.cjs", include_str!("hook.cjs"))], ..Kit::default() }
    }

    fn detect(&self, project: &Project) -> Vec<Command> {
        let is_found = project.has_below(|path| path.starts_with("test/") && path.ends_with(".js"));
        npm::command_of_dependency(project, "tape", "tape 'test/**/*.js'")
            .into_iter()
            .filter(|_| is_found)
            .collect()
    }

    fn is_started_by(&self, words: &[String]) -> bool {
        starts(words, &["tape"])
    }

    fn select(&self, selection: &Selection) -> Vec<(String, String)> {
        vec![("tape.json".into(), javascript::selection_by_outermost(selection).to_string())]
    }

    fn collects(&self, path: &str) -> bool {
        javascript::collects(path)
    }

    fn address<'a>(&self, id: &'a TestId, path: &str) -> Option<Address<'a>> {
        javascript::address(id, path)
    }
}
