//! Python's environments, and the projects that pip, uv or Poetry install.

mod install;
mod launchers;
mod signs;

pub use signs::{configures, has_tests};

use super::holdings::{Environment, Install, Installed};
use super::interface::{CiSetup, FileNames, Kit, ManifestChange, Toolchain};
use super::keys::{Keys, split_toml};
use super::project::{Command, Project};
use crate::verify::language::interface::Language;
use crate::verify::language::layout::{Layout, Part};
use crate::verify::language::python;
use crate::verify::path::extension;
use crate::verify::pattern::pattern;
use crate::verify::shell::{starts, starts_with_verb};

pub struct Python;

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

/// `uv run` would build the project again for its new place, and a hard link would let writes through to uv's cache.
const ENVIRONMENT: &str = r#"export UV_LINK_MODE=copy PYTHONPATH="$G/python${PYTHONPATH:+:$PYTHONPATH}"
export TOX_WORK_DIR="$G/kept/tox" HATCH_DATA_DIR="$G/kept/hatch"
export PATH="$G/bin:$G/own/python/bin:$PATH"
"#;
const HOOKS: &str = r#"for venv in .venv */.venv */*/.venv; do [ ! -e "$venv" ] || export UV_NO_SYNC=1; done
"#;
/// Without isolation it needs no download, if the environment has the build's tools.
const BUILD_EXTENSIONS: &str =
    "gatewright-pip --no-deps --no-build-isolation --editable . || gatewright-pip --no-deps --editable .";
/// A script that sets PYTHONPATH loses the hook.
pub const SHIM: &str = r#"case $PYTHONPATH in *"$scratch"*) ;; *) export PYTHONPATH="$scratch/python${PYTHONPATH:+:$PYTHONPATH}" ;; esac"#;

/// Poetry names an environment after its project's path, so in a tree it would make an empty one.
const POETRY_SHIM: &str = r#"if [ -z "$VIRTUAL_ENV" ] && venv=$(gatewright-poetry-environment); then export VIRTUAL_ENV="$venv" GATEWRIGHT_BORROWED=1; fi"#;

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
        Some("test_*.py or manage.py")
    }

    fn files(&self) -> FileNames {
        FileNames {
            extensions: &["py"],
            marks: signs::MARKS,
            manifests: &["pyproject.toml", "setup.cfg"],
            lockfiles: &["uv.lock", "poetry.lock"],
            consulted: &[
                "pyproject.toml",
                "setup.cfg",
                "tox.{ini,toml}",
                "hatch.toml",
                "*requirements*.txt",
                "requirements/*.txt",
            ],
            test_settings: &[
                "tox.{ini,toml}",
                "noxfile.py",
                "hatch.toml",
                ".coveragerc",
                "sitecustomize.py",
                "runtests.py",
            ],
            build_settings: &[
                "setup.py",
                "MANIFEST.in",
                "requirements/*.{txt,in}",
                "*{requirements,constraints}*.{txt,in}",
                "{mypy.ini,ruff.toml,pyrightconfig.json,pylintrc,mkdocs.yml}",
            ],
            package: None,
        }
    }

    fn ci_setup(&self, project: &Project) -> CiSetup {
        let version = install::python_version(project);
        CiSetup {
            action: Some((
                "actions/setup-python@v6",
                vec![("python-version", version.map_or("3.x".into(), |it| format!("3.{it}")))],
            )),
            image: Some(version.map_or("python:3-trixie".into(), |it| format!("python:3.{it}-trixie"))),
            packages: &["python3-venv", "python3-pip", "python-is-python3"],
            install: Some(install::first_install(project)),
        }
    }

    fn kit(&self) -> Kit {
        let files = &[
            ("python/sitecustomize.py", include_str!("sitecustomize.py")),
            ("bin/gatewright-python", include_str!("launch.sh")),
            ("bin/gatewright-pip", include_str!("pip.sh")),
            ("bin/gatewright-poetry-environment", include_str!("poetry.sh")),
            ("python/gatewright_launcher_hook.py", include_str!("launcher_hook.py")),
            ("shims/poetry/environment.sh", POETRY_SHIM),
            ("shims/python/hook.sh", SHIM),
            ("shims/python3/hook.sh", SHIM),
        ];
        Kit { files, environment: ENVIRONMENT, hooks: HOOKS }
    }

    fn probe_kit(&self) -> Kit {
        Kit { files: &[("python/gatewright_probes.py", include_str!("probes.py"))], ..Kit::default() }
    }

    fn installed(&self) -> Installed {
        Installed {
            never_part: &["__pycache__", ".pytest_cache", ".venv", "*.egg-info"],
            never_part_if_marked: &[("venv", "pyvenv.cfg")],
            dependencies: &[".venv", "venv"],
            caches: &[".pytest_cache", ".mypy_cache", ".ruff_cache", ".testmondata", ".tox", ".nox"],
            relocated: &["bin/*", "pyvenv.cfg", "*.pth", "*.egg-link", "__editable__*.py", "direct_url.json"],
            inherited: &[".python-version"],
            environment: Some(Environment {
                variable: "VIRTUAL_ENV",
                program: "python3",
                mark: "pyvenv.cfg",
            }),
            ..Installed::default()
        }
    }

    fn may_use_environment(&self, path: &str) -> bool {
        python::Python.is_test_file(path) && extension(path) == "py"
    }

    fn declared(&self, path: &str, text: Option<&str>, digest: &str) -> Option<String> {
        install::declared(path, text, digest)
    }

    fn install(&self, tree: &Project, path: &str) -> Option<Install> {
        install::install(tree, path)
    }

    fn generators(&self, project: &Project, changed: &[&str], ignored: &[&str]) -> Vec<Command> {
        let is_compiled = |path: &&str| pattern!(r"\.(c|cc|cpp|h|hpp|pyx|pxd|rs)$").matches(path);
        let is_a_package = project.has("pyproject.toml") || project.has("setup.py");
        let is_due = is_a_package && ignored.contains(&"so") && changed.iter().any(is_compiled);
        is_due.then(|| project.command(BUILD_EXTENSIONS)).into_iter().collect()
    }

    fn split_manifest(&self, change: &ManifestChange) -> Option<Part> {
        let ManifestChange { base, head, runner_keys, .. } = *change;
        if change.path.ends_with(".cfg") {
            return Some(change.split_by(|text| test_sections(text, runner_keys)));
        }
        split_toml(base, head, &change.test_keys(DEVELOPMENT_KEYS, LAUNCHER_KEYS))
    }

    fn test_scripts(&self, project: &Project) -> Vec<Command> {
        launchers::script_of(project).map(|it| launchers::managed(project, it)).into_iter().collect()
    }

    fn managed(&self, project: &Project, command: Command) -> Command {
        launchers::managed(project, command)
    }

    fn launch(&self, command: &str) -> Option<String> {
        launchers::launch(command)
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
            && !failure.contains("'NoneType' object has no attribute")
    }
}
