//! Each side's own packages. They are installed into the tree's copy of the environment.

use crate::quoting::quoted;
use crate::verify::path::{ancestors, file_name, files_below, folder_of, is_named, joined, within};
use crate::verify::pattern::{Pattern, pattern};
use crate::verify::toolchain::holdings::Install;
use crate::verify::toolchain::keys::read_toml;
use crate::verify::toolchain::project::Project;

const MANIFEST: &str = "pyproject.toml";
const UV_LOCK: &str = "uv.lock";
/// Their tools aren't run, so it is only known that dependencies may differ.
const OTHER_FILES: &[&str] = &["poetry.lock", "pdm.lock", "Pipfile.lock", "setup.py", "setup.cfg"];

/// The extras and groups that hold what tests need.
const TEST_GROUPS: &[&str] = &["test", "tests", "testing", "dev"];

/// Which extras the user has installed is unknown. Some can't be installed together.
const UV: &str = "unset UV_NO_SYNC; \
                  uv sync --frozen --inexact --all-extras --no-install-project || uv sync --frozen --inexact";

pub fn is_requirements(path: &str) -> bool {
    is_named(&["*requirements*.txt", "requirements/*.txt"], path)
        && !pattern!(r"\b(docs?|lint|style|typing|mypy|build|release|publish|bench\w*)\b").matches(path)
}

/// What a `pyproject.toml` requires for the project and its tests.
fn requirements_in(text: &str) -> Vec<String> {
    let table = toml::Value::Table(read_toml(text).unwrap_or_default());
    let paths = TEST_GROUPS.iter().flat_map(|group| {
        [vec!["project", "optional-dependencies", group], vec!["dependency-groups", group]]
    });
    let lists = paths
        .chain([vec!["project", "dependencies"]])
        .filter_map(|keys| keys.iter().try_fold(&table, |table, key| table.get(key))?.as_array());
    let own = table.get("project").and_then(|it| it.get("name")?.as_str()).map(|it| format!("{it}["));
    let is_own_extra = |it: &&str| own.as_ref().is_some_and(|own| it.starts_with(own));
    lists.flatten().filter_map(|it| it.as_str()).filter(|it| !is_own_extra(it)).map(String::from).collect()
}

pub fn declared(path: &str, text: Option<&str>, digest: &str) -> Option<String> {
    match file_name(path) {
        MANIFEST => Some(requirements_in(text?).join("\n")).filter(|it| !it.is_empty()),
        name => {
            (name == UV_LOCK || OTHER_FILES.contains(&name) || is_requirements(path)).then(|| digest.into())
        }
    }
}

/// Whether each requirement that the change touches names one version.
fn pins(own: &[String], other: &[String]) -> bool {
    let name = |it: &str| pattern!(r"^\s*([\w.-]*)").group(it).unwrap_or_default().to_lowercase();
    let moved = own.iter().filter(|it| !other.contains(it) && !it.trim_start().starts_with(['#', '-']));
    moved.filter(|it| other.iter().any(|other| name(other) == name(it))).all(|it| it.contains("=="))
}

pub fn install(tree: &Project, path: &str) -> Option<Install> {
    let has = |folder: &&str, name: &str| tree.listing.contains_key(&joined(folder, name));
    if let Some(folder) = ancestors(folder_of(path)).find(|it| has(it, UV_LOCK)) {
        return Some(Install { folder: folder.into(), command: Some(UV.into()), is_pinned: true });
    }
    let is_beside = ["requirements", "test", "tests"].contains(&file_name(folder_of(path)));
    let folder = if is_beside { folder_of(folder_of(path)) } else { folder_of(path) };
    let [own, in_head] = [(tree.read)(path), (tree.read_head)(path)].map(Option::unwrap_or_default);
    let (arguments, is_pinned) = match file_name(path) {
        _ if !tree.listing.contains_key(path) => return None,
        MANIFEST => {
            let list = requirements_in(own);
            (
                Vec::from_iter(list.iter().map(|it| quoted(it))).join(" "),
                pins(&list, &requirements_in(in_head)),
            )
        }
        _ if is_requirements(path) => {
            let [own, in_head] = [own, in_head].map(|it| Vec::from_iter(it.lines().map(String::from)));
            (format!("-r {}", quoted(within(folder, path)?)), pins(&own, &in_head))
        }
        _ => (String::new(), false),
    };
    let command = (!arguments.is_empty()).then(|| format!("gatewright-pip {arguments}"));
    Some(Install { folder: folder.into(), command, is_pinned })
}

/// What pip must be given for the project and its tests.
fn pip_arguments(project: &Project) -> Vec<String> {
    let table = toml::Value::Table(read_toml(project.text(MANIFEST)).unwrap_or_default());
    let groups_at = |keys: &[&str]| {
        let holder = keys.iter().try_fold(&table, |table, key| table.get(key));
        Vec::from_iter(
            TEST_GROUPS.iter().copied().filter(|it| holder.is_some_and(|holder| holder.get(it).is_some())),
        )
    };
    let own = match groups_at(&["project", "optional-dependencies"]).join(",") {
        extras if extras.is_empty() => "-e .".into(),
        extras => format!("-e '.[{extras}]'"),
    };
    let is_a_package = table.get("project").is_some() || project.has("setup.py");
    let groups = groups_at(&["dependency-groups"]).into_iter().map(|it| format!("--group {it}"));
    let files = files_below(project.listing, project.folder).filter_map(|it| within(project.folder, it));
    let is_its_own =
        |it: &&str| is_requirements(it) && ["", "requirements", "test", "tests"].contains(&folder_of(it));
    let files = files.filter(is_its_own).map(|it| format!("-r {}", quoted(it)));
    let runner = (!project.has("manage.py")).then(|| "pytest".into());
    is_a_package.then_some(own).into_iter().chain(groups).chain(files).chain(runner).collect()
}

/// What installs the dependencies on a machine that has only Python.
pub fn first_install(project: &Project) -> String {
    let tool = |name: &str| format!("python -m pip install --break-system-packages {name}");
    if project.has(UV_LOCK) {
        format!("{} && (uv sync --all-extras || uv sync)", tool("uv"))
    } else if project.has("poetry.lock") {
        format!("{} && POETRY_VIRTUALENVS_IN_PROJECT=true poetry install", tool("poetry"))
    } else {
        let (pip, arguments) = (".venv/bin/python -m pip install", pip_arguments(project).join(" "));
        // Groups need a newer pip than Python brings.
        format!("python -m venv .venv && {pip} --upgrade pip && {pip} {arguments}")
    }
}

/// The minor version of Python 3 that a project names, or the last that it allows.
pub fn python_version(project: &Project) -> Option<u32> {
    let minor = |pattern: &Pattern, text| pattern.group(text)?.parse::<u32>().ok();
    let range = pattern!(r#"(?m)^(?:requires-)?python\s*=\s*["']([^"']*)"#).group(project.text(MANIFEST));
    let range = range.unwrap_or_default();
    minor(pattern!(r"\b3\.(\d+)"), project.text(".python-version"))
        .or(minor(pattern!(r"(?:^~?|==|<=)\s*3\.(\d+)"), range))
        .or(minor(pattern!(r"<\s*3\.(\d+)"), range).and_then(|it| it.checked_sub(1)))
}
