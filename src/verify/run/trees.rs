//! What a tree holds besides its side's files, and what in a checkout is no part of a change. The host only looks at
//! the disk, and copies.

use crate::verify::path::{ancestors, folder_of, is_fixture, is_named, joined};
use crate::verify::pattern::pattern;
use crate::verify::toolchain::holdings::{BuildFolder, Environment, Installed};
use crate::verify::toolchain::{self};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

const SECRET_FILES: &[&str] = &[".env", ".env.*", "*.env", ".envrc", ".dev.vars*"];
/// One person's settings, which are the same in every tree.
const LOCAL_FILES: &[&str] = &[".env", ".env.local", ".env.*.local"];
const GIVE_UP_NOTES: &str = ".gatewright-give-up*";

fn installed() -> impl Iterator<Item = Installed> {
    toolchain::ALL.iter().map(|it| it.installed())
}

/// One of git's patterns for what is installed or cached, and so no part of a change even if the project doesn't ignore it.
#[derive(Debug, PartialEq, Serialize)]
pub struct Exclusion {
    pub pattern: String,
    /// It holds only if this path exists.
    pub mark: Option<String>,
}

pub fn exclusions() -> Vec<Exclusion> {
    let always =
        installed().flat_map(|it| it.never_part).chain(LOCAL_FILES).chain(&[".DS_Store", GIVE_UP_NOTES]);
    let marked = installed().flat_map(|it| it.never_part_if_marked);
    let always = always.map(|it| Exclusion { pattern: (*it).into(), mark: None });
    let marked = marked
        .map(|(folder, mark)| Exclusion { pattern: format!("/{folder}"), mark: Some(joined(folder, mark)) });
    always.chain(marked).collect()
}

/// How the checkout is copied. `Installed` says what each list is.
#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Holdings {
    pub dependencies: Vec<&'static str>,
    pub made_afresh: Vec<&'static str>,
    pub caches: Vec<&'static str>,
    pub volatile: Vec<&'static str>,
    pub relocated: Vec<&'static str>,
    pub secret: Vec<&'static str>,
    pub inherited: Vec<&'static str>,
    pub environments: Vec<Environment>,
    pub build_folders: Vec<BuildFolder>,
    /// The files to give to [`neighbours`], with the tests.
    pub manifests: Vec<String>,
}

/// `paths` are the files of both sides.
pub fn holdings(paths: &[String]) -> Holdings {
    let all = |list: fn(Installed) -> &'static [&'static str], own: &[&'static str]| {
        installed().flat_map(list).chain(own).copied().collect()
    };
    let globs = toolchain::ALL.iter().flat_map(|it| [it.files().manifests, it.files().consulted]).flatten();
    let globs: Vec<_> = globs.copied().chain(["tsconfig*.json", "Makefile"]).collect();
    let manifests: Vec<_> =
        paths.iter().filter(|it| is_named(&globs, it) && !is_fixture(it)).cloned().collect();
    let used =
        toolchain::ALL.iter().filter(|it| manifests.iter().any(|path| is_named(it.files().manifests, path)));
    Holdings {
        dependencies: all(|it| it.dependencies, &[]),
        made_afresh: all(|it| it.made_afresh, &[]),
        caches: all(|it| it.caches, &[GIVE_UP_NOTES]),
        volatile: all(|it| it.volatile, &[]),
        relocated: all(|it| it.relocated, SECRET_FILES),
        secret: all(|it| it.secret, SECRET_FILES),
        inherited: all(|it| it.inherited, &[".tool-versions", "mise.toml"]),
        environments: toolchain::ALL
            .iter()
            .filter(|it| paths.iter().any(|path| it.may_use_environment(path)))
            .filter_map(|it| it.installed().environment)
            .collect(),
        build_folders: used.filter_map(|it| it.installed().build_folder).collect(),
        manifests,
    }
}

/// Where a project may name what lies outside it.
#[derive(Default, Deserialize)]
pub struct Mentions {
    /// Each manifest's text, by its path.
    pub manifests: BTreeMap<String, String>,
    /// Each test file's lines that hold `..`, by its path.
    pub tests: BTreeMap<String, String>,
    /// The files of both sides.
    pub paths: Vec<String>,
}

/// What a project names outside the checkout: a whole folder for `path = "../shared/a"`, and for a test only the path itself.
pub fn neighbours(Mentions { manifests, tests, paths }: &Mentions) -> BTreeSet<String> {
    let in_manifests = manifests.iter().flat_map(|(path, text)| {
        pattern!(r"((?:\.\./)+\w[\w.-]*)").groups(text).map(|it| joined(folder_of(path), it))
    });
    let without_extension = |path: &'_ str| path.rsplit_once('.').map_or(path, |it| it.0).to_owned();
    let own: BTreeSet<_> = paths.iter().flat_map(|it| ancestors(it)).map(without_extension).collect();
    let in_tests = tests.iter().flat_map(|(path, text)| {
        // As in `join(folder, "..", "fixtures")`.
        let text = pattern!(r#"["'] *[,/] *["']"#).replace(text, "/");
        let named = pattern!(r"((?:\.\./)+\w[\w.-]*(?:/\w[\w.-]*)*)").groups(&text);
        let places = named.map(|it| [joined(folder_of(path), it), joined("", it)]);
        // A path that leads to nothing from its file may be meant from where the tests run.
        places
            .filter(|[from_file, _]| !own.contains(&without_extension(from_file)))
            .flatten()
            .collect::<Vec<_>>()
    });
    in_manifests.chain(in_tests).filter(|it| it.starts_with("../")).collect()
}
