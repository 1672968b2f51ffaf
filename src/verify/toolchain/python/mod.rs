//! Python's environments, and the projects that pip, uv or Poetry install.

use super::interface::{FileNames, Kit, ManifestChange, Toolchain};
use super::keys::{Keys, read_toml, split_toml};
use super::loans::{Dependencies, Installed, Lending};
use super::project::Project;
use crate::verify::language::interface::Language;
use crate::verify::language::layout::{self, Layout, Part};
use crate::verify::language::python;
use crate::verify::pattern::pattern;
use crate::verify::shell::{starts, starts_with_verb};

pub struct Python;

const MARKS: [&str; 5] = ["pyproject.toml", "setup.py", "setup.cfg", "tox.ini", "requirements.txt"];
const DEVELOPMENT_KEYS: &[Keys] = &[
    &["dependency-groups"],
    &["tool", "uv", "dev-dependencies"],
    &["tool", "poetry", "group"],
    &["tool", "poetry", "dev-dependencies"],
    &["project", "optional-dependencies", "test"],
    &["project", "optional-dependencies", "tests"],
    &["project", "optional-dependencies", "dev"],
];
const LAUNCHER_KEYS: &[Keys] = &[&["tool", "coverage"], &["tool", "tox"], &["tool", "hatch", "envs"]];

/// uv would install over a lent environment.
const ENVIRONMENT: &str =
    "for venv in .venv */.venv */*/.venv; do [ ! -L \"$venv\" ] || export UV_NO_SYNC=1; done\n";
const HOOKS: &str = "export PYTHONPATH=\"$G/python${PYTHONPATH:+:$PYTHONPATH}\"\n";
/// A script that sets PYTHONPATH loses the hook.
pub const SHIM: &str = r#"case $PYTHONPATH in *"$scratch"*) ;; *) export PYTHONPATH="$scratch/python${PYTHONPATH:+:$PYTHONPATH}" ;; esac"#;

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

/// The sections of `setup.cfg` that configure a runner or what launches it.
fn test_sections(text: &str, runner_keys: &[Keys]) -> Layout {
    let mut layout = Layout::default();
    for section in pattern!(r"(?m)^\[([^\]]*)\].*(?:\n(?:[^\[\n].*)?)*").all(text) {
        let (Some(whole), Some(name)) = (section.get(0), section.get(1).map(|it| it.as_str())) else {
            continue;
        };
        let is_of_a_launcher = ["coverage:", "tox:", "testenv"].iter().any(|it| name.starts_with(it));
        if is_of_a_launcher || runner_keys.iter().any(|keys| keys.join(":") == name) {
            layout.add(name.into(), whole.range());
        }
    }
    layout
}

impl Toolchain for Python {
    fn id(&self) -> &'static str {
        "python"
    }

    fn sign(&self) -> Option<&'static str> {
        Some("test_*.py")
    }

    fn files(&self) -> FileNames {
        FileNames {
            manifests: &["pyproject.toml", "setup.cfg"],
            lockfiles: &["uv.lock", "poetry.lock"],
            consulted: &["pyproject.toml"],
            test_settings: &[
                "tox.{ini,toml}",
                "noxfile.py",
                ".coveragerc",
                "sitecustomize.py",
                "runtests.py",
            ],
            build_settings: &["setup.py"],
            package: None,
        }
    }

    fn kit(&self) -> Kit {
        let files = &[
            ("python/sitecustomize.py", include_str!("sitecustomize.py")),
            ("bin/gatewright-python", include_str!("launch.sh")),
            ("shims/python/hook.sh", SHIM),
            ("shims/python3/hook.sh", SHIM),
        ];
        Kit { files, environment: ENVIRONMENT, hooks: HOOKS }
    }

    fn installed(&self) -> Installed {
        const fn environment(folder: &'static str) -> Dependencies {
            Dependencies { folder, mark: "pyvenv.cfg", records: &["bin"], lending: Lending::Link }
        }
        Installed {
            never_part: &["__pycache__", ".pytest_cache", ".venv", "*.egg-info"],
            never_part_if_marked: &[("venv", "pyvenv.cfg")],
            copied_if_ignored: &["{,_}version.py", "*.{so,pyd}", "*.egg-info", "uv.lock"],
            project_files: &["pyproject.toml", "setup.py", "requirements.txt"],
            dependencies: const { &[environment(".venv"), environment("venv")] },
            build_folder: None,
        }
    }

    fn split_manifest(&self, change: &ManifestChange) -> Option<Part> {
        let ManifestChange { base, head, runner_keys, .. } = *change;
        if change.path.ends_with(".cfg") {
            return Some(layout::split(
                (base, &test_sections(base, runner_keys)),
                (head, &test_sections(head, runner_keys)),
            ));
        }
        split_toml(base, head, &change.test_keys(DEVELOPMENT_KEYS, LAUNCHER_KEYS))
    }

    fn is_install(&self, words: &[String]) -> bool {
        starts(words, &["venv", "virtualenv"]) || starts_with_verb(words, &["uv"], &["sync"])
    }

    fn missing_dependency<'a>(&self, failure: &'a str) -> Option<&'a str> {
        pattern!(r#"No module named ['"](\w[\w-]*)"#).group(failure)
    }

    fn lacks_a_name(&self, failure: &str) -> bool {
        pattern!(r"has no attribute|NameError|ImportError|ModuleNotFoundError|unexpected keyword argument")
            .matches(failure)
    }
}
