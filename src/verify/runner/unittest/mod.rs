//! Python's own `unittest`, whatever starts it: Django, for one.

use super::interface::{Address, Capabilities, Runner, Selection};
use super::{pytest, python};
use crate::verify::format::report::TestId;
use crate::verify::path::file_name;
use crate::verify::shell::{starts, starts_with_verb};
use crate::verify::toolchain::interface::{Kit, Toolchain};
use crate::verify::toolchain::project::{Command, Project};
use crate::verify::toolchain::python::{Python, has_tests};

pub struct Unittest;

impl Runner for Unittest {
    fn id(&self) -> &'static str {
        "unittest"
    }

    fn title(&self) -> &'static str {
        "unittest"
    }

    fn toolchain(&self) -> Option<&'static dyn Toolchain> {
        Some(&Python)
    }

    fn capabilities(&self) -> Capabilities {
        python::CAPABILITIES
    }

    fn kit(&self) -> Kit {
        let files = &[
            ("python/gatewright_unittest.py", include_str!("reporter.py")),
            ("python/gatewright_unittest_hook.py", include_str!("hook.py")),
            ("python/gatewright_unittest_main.py", include_str!("main.py")),
        ];
        Kit { files, ..Kit::default() }
    }

    /// A project that is set up for pytest would run without that set-up.
    fn detect(&self, project: &Project) -> Vec<Command> {
        let is_for_pytest =
            pytest::is_configured(project) || project.has_below(|path| file_name(path) == "conftest.py");
        (has_tests(project) && !is_for_pytest).then(|| project.command("unittest")).into_iter().collect()
    }

    fn launch(&self, command: &str) -> Option<String> {
        (command == "unittest").then(|| "gatewright-python python -m gatewright_unittest_main".into())
    }

    fn is_started_by(&self, words: &[String]) -> bool {
        starts(words, &["unittest", "runtests"])
            || starts_with_verb(words, &["manage.py", "./manage.py", "django-admin"], &["test"])
    }

    fn select(&self, selection: &Selection) -> Vec<(String, String)> {
        vec![("unittest.json".into(), python::selection(selection))]
    }

    fn address<'a>(&self, id: &'a TestId, path: &str) -> Option<Address<'a>> {
        python::address(id, path)
    }
}
