//! What kind of thing a changed file is, as far as its place tells.

use super::paths::configures_tests;
use super::sides::Change;
use crate::verify::language::{self, layout::Part};
use crate::verify::path::{
    ancestors, extension, file_name, files_below, folder_of, is_named, joined, within,
};
use crate::verify::pattern::pattern;
use crate::verify::proof::ChangeKind;
use crate::verify::toolchain::{self, is_lockfile, is_manifest};

/// Languages that aren't parsed. A file of one is code all the same.
const OTHER_CODE: &str =
    "m mm cs fs vb scala groovy clj swift pl lua ex exs erl hs ml dart zig sh bash pyx vue svelte astro";

pub fn is_code(path: &str) -> bool {
    language::of(path).is_some() || OTHER_CODE.split(' ').any(|it| it == extension(path))
}

pub fn is_of_ci(path: &str) -> bool {
    pattern!(r"^\.(github/(workflows|actions)|circleci|buildkite|gitlab)/.*\.ya?ml$|^(\.(gitlab-ci|travis|drone)|\.?appveyor|azure-pipelines)\.ya?ml$|^Jenkinsfile$")
        .matches(path)
}

/// Whether its name says that it is for people, wherever it is.
pub fn is_well_known_document(path: &str) -> bool {
    pattern!(r"(?i)^(readme|changelog|changes|licen[sc]e|copying|notice|authors|contributing|agents|claude|gemini)([-_.][\w-]+)*?(\.(md|markdown|rst|adoc|txt))?$")
        .matches(file_name(path))
        && !is_code(path)
        && !pattern!(r"\.(json|ya?ml|toml|html|css|sql)$").matches(path)
}

fn is_prose(path: &str) -> bool {
    pattern!(r"(?i)\.(md|markdown|mdx|rst|adoc)$").matches(path)
}

/// Whether a path, from its package's folder, is that of a document.
pub fn is_plainly_a_document(path: &str) -> bool {
    let is_a_picture = pattern!(r"(?i)\.(png|jpe?g|gif|svg|webp|pdf)$").matches(path);
    let is_in_docs = pattern!(r"(?i)^(docs?|documentation|man|examples?|\.github|\.changeset|changelog\.d)/")
        .matches(path);
    let is_text = pattern!(r"\.(txt|\d)$").matches(path) && !path.contains("requirements");
    is_well_known_document(path)
        || folder_of(path).is_empty() && (is_prose(path) || is_a_picture)
        || is_in_docs && (is_prose(path) || is_a_picture || is_text)
}

/// A path from the folder of the nearest package.
fn in_its_package<'a>(change: &Change, path: &'a str) -> &'a str {
    // Each folder of a CMake project has a list of its own, so that marks no package.
    let manifests =
        || toolchain::ALL.iter().flat_map(|it| it.files().manifests).filter(|it| **it != "CMakeLists.txt");
    let marks = || manifests().chain(&["setup.py"]);
    let has = |path: String| change.files.head.contains_key(&path) || change.files.base.contains_key(&path);
    let is_a_package =
        |folder: &&str| *folder == change.folder || marks().any(|name| has(joined(folder, name)));
    ancestors(folder_of(path)).find(is_a_package).and_then(|it| within(it, path)).unwrap_or(path)
}

/// Prose among source may be a prompt, a template or a page that the program serves.
fn is_among_source(change: &Change, path: &str, own: &str) -> bool {
    let is_a_neighbour = |other: &str| folder_of(other) == folder_of(path) && is_code(other);
    pattern!(r"(^|/)(src|lib|app|pages|content|public|prompts?|templates?|skills)/").matches(own)
        || files_below(&change.files.head, folder_of(path)).any(is_a_neighbour)
}

fn is_tooling(own: &str) -> bool {
    let is_hidden =
        own.starts_with('.') && !own.starts_with(".env") || is_named(&[".git{ignore,attributes,keep}"], own);
    let own_settings = [
        "{M,m}akefile",
        "{J,j}ustfile",
        "Taskfile.yml",
        "renovate.json*",
        "codecov.y*ml",
        "CODEOWNERS",
        "CITATION.cff",
        "mise.toml",
    ];
    let mut settings = toolchain::ALL.iter().flat_map(|it| it.files().build_settings).chain(&own_settings);
    is_hidden || is_of_ci(own) || settings.any(|glob| fast_glob::glob_match(glob, own))
}

fn is_an_example(path: &str) -> bool {
    pattern!(r"^(_?examples?|docs?|bench(es|marks?)?|fuzz|playground)/").matches(path)
}

/// For `Code` and `Tests`, the file's text may yet show that less has changed.
pub fn kind_by_place(change: &Change, path: &str) -> ChangeKind {
    let own = in_its_package(change, path);
    let is_declared = toolchain::ALL.iter().any(|it| it.declared(path, None, "").is_some());
    let is_for_tests = change.parts.get(path) == Some(&Part::Tests);
    if is_for_tests && !is_manifest(path) && !is_lockfile(path) && !is_declared {
        if configures_tests(path) && file_name(path) != "conftest.py" {
            ChangeKind::Tooling
        } else {
            ChangeKind::Tests
        }
    } else if is_manifest(path) || is_lockfile(path) || is_declared || own.starts_with("vendor/") {
        ChangeKind::Dependencies
    } else if is_plainly_a_document(own) || is_prose(own) && !is_among_source(change, path, own) {
        ChangeKind::Documents
    } else if is_tooling(own) {
        ChangeKind::Tooling
    } else if is_an_example(own) || is_an_example(within(&change.folder, path).unwrap_or(path)) {
        ChangeKind::Examples
    } else if is_code(path) {
        ChangeKind::Code
    } else if is_named(&["*.pyi", "py.typed"], path) {
        ChangeKind::Types
    } else {
        ChangeKind::Data
    }
}
