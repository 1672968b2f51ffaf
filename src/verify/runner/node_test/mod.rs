//! Node's own runner.

use super::interface::{Address, Capabilities, Runner, Selection};
use super::javascript;
use crate::verify::format::report::TestId;
use crate::verify::path::is_named;
use crate::verify::toolchain::interface::{Kit, Settings, Toolchain};
use crate::verify::toolchain::npm::{self, Npm};
use crate::verify::toolchain::project::{Command, Project};

pub struct NodeTest;

impl Runner for NodeTest {
    fn id(&self) -> &'static str {
        "node-test"
    }

    fn title(&self) -> &'static str {
        "node:test"
    }

    fn toolchain(&self) -> Option<&'static dyn Toolchain> {
        Some(&Npm)
    }

    fn capabilities(&self) -> Capabilities {
        javascript::CAPABILITIES
    }

    fn settings(&self) -> Settings {
        Settings { files: &["node.config.json"], ..Settings::default() }
    }

    fn kit(&self) -> Kit {
        Kit {
            files: &[
                ("node_modules/runners/node-test.cjs", include_str!("hook.cjs")),
                ("node_modules/node-test-reporter.cjs", include_str!("reporter.cjs")),
            ],
            ..Kit::default()
        }
    }

    fn probe_kit(&self) -> Kit {
        Kit {
            files: &[("node_modules/running/node-test.cjs", include_str!("running.cjs"))],
            ..Kit::default()
        }
    }

    fn detect(&self, project: &Project) -> Vec<Command> {
        // Without flags it runs only plain JavaScript, and doesn't take `spec` for `test`.
        let is_found = |path: &str| self.collects(path) && is_named(&["*.test.{js,mjs,cjs}"], path);
        let is_used = npm::is_package(project) && project.has_below(is_found);
        is_used.then(|| project.command("node --test")).into_iter().collect()
    }

    fn is_started_by(&self, words: &[String]) -> bool {
        words.iter().any(|word| word == "--test")
    }

    fn select(&self, selection: &Selection) -> Vec<(String, String)> {
        vec![("node-test.json".into(), javascript::selection(selection).to_string())]
    }

    fn collects(&self, path: &str) -> bool {
        javascript::collects(path)
    }

    fn address<'a>(&self, id: &'a TestId, path: &str) -> Option<Address<'a>> {
        javascript::address(id, path)
    }
}
