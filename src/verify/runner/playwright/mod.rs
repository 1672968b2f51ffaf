//! Playwright Test.

use super::interface::{Address, Capabilities, Runner, Selection};
use super::javascript;
use crate::verify::format::report::TestId;
use crate::verify::shell::starts_with_verb;
use crate::verify::toolchain::interface::{Kit, Settings, Toolchain};
use crate::verify::toolchain::npm::{self, Npm};
use crate::verify::toolchain::project::{Command, Project};

pub struct Playwright;

impl Runner for Playwright {
    fn id(&self) -> &'static str {
        "playwright"
    }

    fn title(&self) -> &'static str {
        "Playwright Test"
    }

    fn toolchain(&self) -> Option<&'static dyn Toolchain> {
        Some(&Npm)
    }

    fn capabilities(&self) -> Capabilities {
        // A test runs once for each browser, and has the worst of its outcomes.
        Capabilities {
            has_namesakes: false,
            runs_code_elsewhere: true,
            can_list: true,
            ..javascript::CAPABILITIES
        }
    }

    fn settings(&self) -> Settings {
        Settings { files: &["playwright*.config.*"], manifest_keys: &[], preload_keys: &["globalSetup"] }
    }

    fn kit(&self) -> Kit {
        Kit {
            files: &[
                ("node_modules/runners/playwright.cjs", include_str!("hook.cjs")),
                ("node_modules/playwright-reporter.cjs", include_str!("reporter.cjs")),
            ],
            ..Kit::default()
        }
    }

    fn detect(&self, project: &Project) -> Vec<Command> {
        npm::command_of_dependency(project, "@playwright/test", "playwright test")
    }

    fn is_started_by(&self, words: &[String]) -> bool {
        starts_with_verb(words, &["playwright"], &["test"])
    }

    fn select(&self, selection: &Selection) -> Vec<(String, String)> {
        vec![("playwright.json".into(), javascript::selection(selection).to_string())]
    }

    fn collects(&self, path: &str) -> bool {
        javascript::collects(path)
    }

    fn address<'a>(&self, id: &'a TestId, path: &str) -> Option<Address<'a>> {
        javascript::address(id, path)
    }
}
