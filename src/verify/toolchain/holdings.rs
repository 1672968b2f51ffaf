//! What toolchains install or build in a checkout.

use serde::Serialize;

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

/// An environment that the user has activated, which may be anywhere.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Environment {
    /// The variable that names it.
    pub variable: &'static str,
    /// It may also be the home of the first program of this name on `PATH`.
    pub program: &'static str,
    /// What a folder must hold to be one.
    pub mark: &'static str,
}

/// In `caches`, `volatile`, `relocated` and `secret`, `*` is any text, and a pattern matches the last parts of a path.
#[derive(Default)]
pub struct Installed {
    /// What is no part of a change even where the project forgets to ignore it, as git's patterns.
    pub never_part: &'static [&'static str],
    /// The same for a folder at the root, if it holds this mark.
    pub never_part_if_marked: &'static [(&'static str, &'static str)],
    /// The names of what an install writes.
    pub dependencies: &'static [&'static str],
    /// Those of them that an install in the user's set-up makes from nothing.
    pub made_afresh: &'static [&'static str],
    /// The names of the folders that it builds into, beside a project's mark. Each tree builds its own.
    pub outputs: &'static [&'static str],
    /// What would bring a result of the checkout's into a tree, and so is never copied.
    pub caches: &'static [&'static str],
    /// What tests may write among the dependencies, and still leave those as they were installed.
    pub volatile: &'static [&'static str],
    /// Text files that name their own place, or the checkout's.
    pub relocated: &'static [&'static str],
    /// Files that may hold secrets, of which no copy is kept.
    pub secret: &'static [&'static str],
    /// What its programs look for in the folders above a project.
    pub inherited: &'static [&'static str],
    pub environment: Option<Environment>,
    pub build_folder: Option<BuildFolder>,
}

/// How a tree gets the dependencies that it declares.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Install {
    pub folder: String,
    /// `None` if the project's tool is unknown.
    pub command: Option<String>,
    /// Whether it gives exact versions. If not, it may leave the other side's in place.
    pub is_pinned: bool,
}
