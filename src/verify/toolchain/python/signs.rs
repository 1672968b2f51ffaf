//! What shows that a folder is a Python project, and which tools it uses.

use crate::verify::language::interface::Language;
use crate::verify::language::python;
use crate::verify::toolchain::keys::read_toml;
use crate::verify::toolchain::project::Project;

pub const MARKS: &[&str] =
    &["pyproject.toml", "setup.py", "setup.cfg", "tox.ini", "tox.toml", "requirements.txt", "manage.py"];

/// Whether a folder is a Python project with tests.
pub fn has_tests(project: &Project) -> bool {
    let is_marked = project.is_last_resort || MARKS.iter().any(|name| project.has(name));
    is_marked && project.has_below(|path| python::Python.is_test_file(path))
}

/// Whether `pyproject.toml` has a table for this tool.
pub fn configures(project: &Project, tool: &str) -> bool {
    read_toml(project.text("pyproject.toml"))
        .is_some_and(|it| it.get("tool").is_some_and(|it| it.get(tool).is_some()))
}
