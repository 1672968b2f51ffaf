//! Toolchains. Each knows its manifests and lockfiles, how a project starts its tests, and what a tree needs.

pub mod holdings;
pub mod interface;
pub mod keys;
pub mod project;
pub mod steps;

pub mod cargo;
pub mod go;
mod gradle;
mod maven;
pub mod npm;
pub mod python;

use super::path::{file_name, folder_of, is_named};
use interface::Toolchain;

/// The registry, in the order in which a project's suites run.
pub const ALL: &[&dyn Toolchain] = &[
    &npm::Npm, //
    &cargo::Cargo,
    &go::Go,
    &python::Python,
    &maven::Maven,
    &gradle::Gradle,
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

pub fn is_lockfile(path: &str) -> bool {
    ALL.iter().any(|it| is_named(it.files().lockfiles, path))
}

/// Whether a failure says only that a name isn't there yet.
pub fn lacks_a_name(failure: &str) -> bool {
    ALL.iter().any(|it| it.lacks_a_name(failure))
}
