//! pytest.

use super::interface::{Address, Capabilities, Runner, Selection};
use super::python;
use crate::verify::format::report::TestId;
use crate::verify::language;
use crate::verify::language::interface::Language;
use crate::verify::path::stem;
use crate::verify::shell::starts;
use crate::verify::toolchain::interface::{Kit, Settings, Toolchain};
use crate::verify::toolchain::project::{Command, Project};
use crate::verify::toolchain::python::{Python, SHIM, configures, has_tests};

pub struct Pytest;

/// Asking it for its version loads no plugin.
const LAUNCH: &str = "gatewright-python pytest -m pytest";

pub fn is_configured(project: &Project) -> bool {
    project.has("pytest.ini") || project.has("pytest.toml") || configures(project, "pytest")
}

impl Runner for Pytest {
    fn id(&self) -> &'static str {
        "pytest"
    }

    fn title(&self) -> &'static str {
        "pytest"
    }

    fn toolchain(&self) -> Option<&'static dyn Toolchain> {
        Some(&Python)
    }

    fn capabilities(&self) -> Capabilities {
        python::CAPABILITIES
    }

    fn settings(&self) -> Settings {
        Settings {
            files: &["conftest.py", "{,.}pytest.{ini,toml}"],
            manifest_keys: &[&["tool", "pytest"]],
            preload_keys: &[],
        }
    }

    fn kit(&self) -> Kit {
        let files = &[
            ("python/gatewright_pytest.py", include_str!("plugin.py")),
            ("python/gatewright_pytest_hook.py", include_str!("hook.py")),
            ("shims/pytest/hook.sh", SHIM),
        ];
        Kit { files, ..Kit::default() }
    }

    fn detect(&self, project: &Project) -> Vec<Command> {
        (is_configured(project) || has_tests(project))
            .then(|| project.command("pytest").provided(&format!("{LAUNCH} --version")))
            .into_iter()
            .collect()
    }

    fn is_started_by(&self, words: &[String]) -> bool {
        starts(words, &["pytest"])
    }

    fn select(&self, selection: &Selection) -> Vec<(String, String)> {
        vec![("pytest.json".into(), python::selection(selection))]
    }

    fn launch(&self, command: &str) -> Option<String> {
        (command == "pytest").then(|| LAUNCH.into())
    }

    /// It passes over `test.py` and `tests.py`.
    fn collects(&self, path: &str) -> bool {
        language::python::Python.is_test_file(path)
            && (stem(path).starts_with("test_") || stem(path).ends_with("_test"))
    }

    fn address<'a>(&self, id: &'a TestId, path: &str) -> Option<Address<'a>> {
        python::address(id, path)
    }
}
