//! Toolchains. Each knows its manifests and lockfiles, how a project starts its tests, and what a tree needs.

pub mod holdings;
pub mod interface;
pub mod keys;
pub mod project;
pub mod steps;

pub mod bundler;
pub mod cargo;
pub mod cmake;
pub mod composer;
pub mod deno;
mod dotnet;
pub mod go;
pub mod gradle;
pub mod maven;
pub mod npm;
pub mod python;

use super::path::{Listing, extension, file_name, files_below, folder_of, is_fixture, is_named};
use super::pattern::pattern;
use interface::Toolchain;
use std::collections::BTreeSet;

/// The registry, in the order in which a project's suites run.
pub const ALL: &[&dyn Toolchain] = &[
    &npm::Npm, //
    &deno::Deno,
    &cargo::Cargo,
    &go::Go,
    &python::Python,
    &maven::Maven,
    &gradle::Gradle,
    &bundler::Bundler,
    &composer::Composer,
    &cmake::Cmake,
    &dotnet::Dotnet,
];

/// The toolchain whose manifest this is.
pub fn of_manifest(path: &str) -> Option<&'static dyn Toolchain> {
    ALL.iter().copied().find(|it| is_named(it.files().manifests, path))
}

pub fn is_manifest(path: &str) -> bool {
    of_manifest(path).is_some()
}

/// The folder whose dependencies these are, if that is what they are.
pub fn project_of_dependencies(path: &str) -> Option<&str> {
    ALL.iter().any(|it| it.installed().dependencies.contains(&file_name(path))).then(|| folder_of(path))
}

/// Whether this is a folder that a toolchain builds into.
pub fn is_output(listing: &Listing, path: &str) -> bool {
    let beside = || files_below(listing, folder_of(path)).filter(|it| folder_of(it) == folder_of(path));
    let mut builders = ALL.iter().filter(|it| is_named(it.installed().outputs, path));
    builders.any(|it| beside().any(|path| is_named(it.files().marks, path)))
}

/// The ids of the toolchains that could run any of these files.
pub fn used_by<'a>(paths: impl Iterator<Item = &'a str>) -> BTreeSet<&'static str> {
    let names: BTreeSet<_> = paths.map(file_name).collect();
    let extensions: BTreeSet<_> = names.iter().map(|it| extension(it)).collect();
    let is_used = |files: interface::FileNames| {
        files.extensions.iter().any(|it| extensions.contains(it))
            || names.iter().any(|it| is_named(files.marks, it))
    };
    ALL.iter().filter(|it| is_used(it.files())).map(|it| it.id()).collect()
}

/// Whether a project in this folder only serves another, as its samples, fixtures or documents do.
pub fn is_aside(folder: &str) -> bool {
    let inside = format!("{folder}/a");
    is_fixture(&inside)
        || pattern!(r"(^|/)(_?examples?|samples?|docs?|bench(es|marks?)?|fuzz|third[-_]party|templates?)/")
            .matches(&inside)
}

pub fn is_lockfile(path: &str) -> bool {
    ALL.iter().any(|it| is_named(it.files().lockfiles, path))
}

/// Whether a failure says only that a name isn't there yet.
pub fn lacks_a_name(failure: &str) -> bool {
    ALL.iter().any(|it| it.lacks_a_name(failure))
}

/// Whether a failure is a compiler's, and so is the same each time.
pub fn fails_to_compile(failure: &str) -> bool {
    ALL.iter().any(|it| it.fails_to_compile(failure))
}
