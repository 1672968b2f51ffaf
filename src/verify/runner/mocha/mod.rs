//! Mocha.

use super::interface::{Address, Capabilities, Runner, Selection};
use super::javascript;
use crate::verify::format::report::TestId;
use crate::verify::shell::starts;
use crate::verify::toolchain::interface::{Kit, Settings, Toolchain};
use crate::verify::toolchain::npm::{self, Npm};
use crate::verify::toolchain::project::{Command, Project};

/// Mocha is told which files to leave out. Without that list it runs too much, which is no harm.
const MAX_IGNORED_BYTES: usize = 32 << 10;

pub struct Mocha;

impl Runner for Mocha {
    fn id(&self) -> &'static str {
        "mocha"
    }

    fn title(&self) -> &'static str {
        "Mocha"
    }

    fn toolchain(&self) -> Option<&'static dyn Toolchain> {
        Some(&Npm)
    }

    fn capabilities(&self) -> Capabilities {
        Capabilities { can_list: true, ..javascript::CAPABILITIES }
    }

    fn settings(&self) -> Settings {
        Settings {
            files: &[".mocharc*", "mocha.opts"],
            manifest_keys: &[&["mocha"]],
            preload_keys: &["require", "file"],
        }
    }

    fn kit(&self) -> Kit {
        Kit {
            files: &[
                ("node_modules/runners/mocha.cjs", include_str!("hook.cjs")),
                ("node_modules/mocha-reporter.cjs", include_str!("reporter.cjs")),
            ],
            ..Kit::default()
        }
    }

    fn detect(&self, project: &Project) -> Vec<Command> {
        npm::command_of_dependency(project, "mocha", "mocha")
    }

    fn is_started_by(&self, words: &[String]) -> bool {
        starts(words, &["mocha", "_mocha"])
    }

    fn select(&self, selection: &Selection) -> Vec<(String, String)> {
        let chosen = selection.chosen_units();
        let mut others: Vec<_> = selection.units.keys().filter(|it| !chosen.contains(*it)).collect();
        if others.iter().map(|it| it.len() + 3).sum::<usize>() > MAX_IGNORED_BYTES {
            others.clear();
        }
        let mut written = javascript::selection(selection);
        if let Some(members) = written.as_object_mut() {
            members.insert("others".into(), serde_json::json!(others));
        }
        vec![("mocha.json".into(), written.to_string())]
    }

    fn collects(&self, path: &str) -> bool {
        javascript::collects(path)
    }

    fn address<'a>(&self, id: &'a TestId, path: &str) -> Option<Address<'a>> {
        javascript::address(id, path)
    }
}
