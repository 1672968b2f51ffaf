//! Paths from a repository's root, with `/` between their parts, and listings of them.

use std::collections::BTreeMap;

/// Each file's path from the repository's root, with any text that changes when the file does.
pub type Listing = BTreeMap<String, String>;

pub fn file_name(path: &str) -> &str {
    path.rsplit_once('/').map_or(path, |(_, name)| name)
}

/// A file's name up to its first dot.
pub fn stem(path: &str) -> &str {
    file_name(path).split('.').next().unwrap_or_default()
}

/// What follows the last dot of a file's name.
pub fn extension(path: &str) -> &str {
    file_name(path).rsplit_once('.').map_or("", |(_, extension)| extension)
}

/// The folder that holds a path; empty at the root.
pub fn folder_of(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(folder, _)| folder)
}

/// A folder and each one above it, ending with the root.
pub fn ancestors(folder: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(folder), |it| (!it.is_empty()).then(|| folder_of(it)))
}

pub fn joined(folder: &str, path: &str) -> String {
    let mut parts: Vec<&str> = Vec::new();
    for part in folder.split('/').chain(path.split('/')) {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}

/// A path as seen from a folder that holds it.
pub fn within<'a>(folder: &str, path: &'a str) -> Option<&'a str> {
    if folder.is_empty() { Some(path) } else { path.strip_prefix(folder)?.strip_prefix('/') }
}

/// Whether a path is a folder, or lies in it.
pub fn is_in(folder: &str, path: &str) -> bool {
    folder == path || within(folder, path).is_some()
}

/// The files in a folder, at any depth.
pub fn files_below<'a>(listing: &'a Listing, folder: &str) -> impl Iterator<Item = &'a str> + use<'a> {
    let prefix = if folder.is_empty() { String::new() } else { format!("{folder}/") };
    let paths = listing.range(prefix.clone()..).map(|(path, _)| path.as_str());
    paths.take_while(move |path| path.starts_with(&prefix))
}

/// Whether a file holds a project's dependencies or sample data, and so is no part of its layout.
pub fn is_fixture(path: &str) -> bool {
    let mut folders = folder_of(path).split('/');
    folders
        .any(|it| ["node_modules", "testdata", "vendor"].contains(&it) || it.trim_matches('_') == "fixtures")
}

/// Whether a path has one of these names. Each is a glob of its last parts.
pub fn is_named(globs: &[&str], path: &str) -> bool {
    globs.iter().any(|glob| match glob.contains('/') {
        true => fast_glob::glob_match(format!("**/{glob}"), path),
        false => fast_glob::glob_match(glob, file_name(path)),
    })
}
