//! What toolchains install or build in a checkout, and how a tree is lent it.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Lending {
    Copy,
    Link,
    /// A folder of links to its packages, in which those of the project itself lead to the tree.
    Mirror,
}

/// A folder of dependencies.
pub struct Dependencies {
    pub folder: &'static str,
    /// What it must hold to be one.
    pub mark: &'static str,
    /// What in it changes with each install.
    pub records: &'static [&'static str],
    pub lending: Lending,
}

/// Compiled dependencies, from which each job's own builds start.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct BuildFolder {
    /// The variable that moves it.
    pub variable: &'static str,
    pub folder: &'static str,
    /// The folders in it that are copied.
    pub parts: &'static [&'static str],
    /// The part whose programs are the project's own, and so are left out.
    pub programs: &'static str,
}

#[derive(Default)]
pub struct Installed {
    /// What is no part of a change even where the project forgets to ignore it, as git's patterns.
    pub never_part: &'static [&'static str],
    /// The same for a folder at the root, if it holds this mark.
    pub never_part_if_marked: &'static [(&'static str, &'static str)],
    /// Globs of ignored files that tests need and that no source is built into. Any other would be stale in three trees
    /// of four.
    pub copied_if_ignored: &'static [&'static str],
    /// The files beside which dependencies are installed.
    pub project_files: &'static [&'static str],
    pub dependencies: &'static [Dependencies],
    pub build_folder: Option<BuildFolder>,
}
