//! A project's package manager, and the packages of its workspace.

use super::package::{MANIFEST, Package};
use crate::verify::path::{ancestors, file_name, folder_of, is_fixture, joined};
use crate::verify::toolchain::project::Project;
use crate::verify::yaml;
use std::collections::BTreeSet;

pub const MANAGERS: [&str; 3] = ["pnpm", "yarn", "npm"];

pub fn manager_of(project: &Project) -> &'static str {
    let declared = |folder| {
        Package::parse((project.read)(&joined(folder, MANIFEST))?).text("/packageManager").map(String::from)
    };
    let declared = ancestors(project.folder).find_map(declared).unwrap_or_default();
    let by_name = MANAGERS.into_iter().find(|name| declared.starts_with(name));
    let by_file = [("pnpm-lock.yaml", "pnpm"), ("pnpm-workspace.yaml", "pnpm"), ("yarn.lock", "yarn")];
    by_name.or(by_file.iter().find(|(file, _)| project.has_above(file)).map(|it| it.1)).unwrap_or("npm")
}

/// Each package's folder and manifest, after those that it depends on.
pub fn members(project: &Project) -> Vec<(String, Package)> {
    let mut globs = Package::parse(project.text(MANIFEST)).workspaces();
    globs.extend(yaml::strings_at(project.text("pnpm-workspace.yaml"), "packages"));
    if globs.is_empty() {
        return Vec::new();
    }
    let is_member = |folder: &&str| {
        let names = |glob: &str| fast_glob::glob_match(joined(project.folder, glob), folder);
        let is_left_out = globs.iter().any(|it| it.strip_prefix('!').is_some_and(names));
        *folder != project.folder && !is_left_out && globs.iter().any(|it| !it.starts_with('!') && names(it))
    };
    let paths = project.listing.keys().chain(project.head.keys());
    let manifests = paths.filter(|it| file_name(it) == MANIFEST && !is_fixture(it));
    let folders: BTreeSet<_> = manifests.map(|it| folder_of(it)).filter(is_member).collect();
    let package_in = |folder: &str| {
        let path = joined(folder, MANIFEST);
        Package::parse((project.read)(&path).or((project.read_head)(&path)).unwrap_or_default())
    };
    let mut waiting: Vec<_> = folders.into_iter().map(|it| (it.to_owned(), package_in(it))).collect();
    let mut ordered = Vec::new();
    while !waiting.is_empty() {
        let names: BTreeSet<_> = waiting.iter().filter_map(|(_, it)| it.text("/name")).collect();
        let ready = waiting.iter().position(|(_, it)| it.dependencies().all(|name| !names.contains(name)));
        ordered.push(waiting.remove(ready.unwrap_or(0)));
    }
    ordered
}
