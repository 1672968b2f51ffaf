//! A change: the side that each of its files is on, and the trees that those make.

use super::files::{Files, on_both_sides};
use super::launched::launched_files;
use super::paths::{configures_tests, is_on_test_side, is_test_support};
use super::split;
use crate::Error;
use crate::verify::effect::{Side, TreeName, TreePlan};
use crate::verify::host::Host;
use crate::verify::language;
use crate::verify::language::layout::Part;
use crate::verify::language::resolver::{Library, Opened};
use crate::verify::options::{VerifyConfig, names_path};
use crate::verify::path::{Listing, ancestors, folder_of, within};
use crate::verify::proof::{MAX_LISTED, ProofSplit};
use crate::verify::toolchain::{is_lockfile, is_manifest};
use std::collections::{BTreeMap, BTreeSet};

pub struct Change {
    pub files: Files,
    pub parts: BTreeMap<String, Part>,
    /// Files that may have changed on both sides, and that can't be parsed to split them.
    unparsed: Vec<String>,
    /// Files that the user put on the source side, which no report moves.
    pinned: BTreeSet<String>,
    pub folder: String,
    /// The user's globs of files on the test side.
    named_tests: Vec<String>,
}

/// One side of a change, as a place to look up names.
pub struct SideOf<'a>(pub &'a Change, pub Side);

impl Library for SideOf<'_> {
    fn listing(&self) -> &Listing {
        self.0.files.listing(self.1)
    }

    fn open(&self, path: &str) -> Opened<'_> {
        self.0.files.open(self.1, path)
    }

    fn is_test_code(&self, path: &str) -> bool {
        self.0.is_test_code(path)
    }
}

impl Change {
    pub async fn split(
        host: &Host,
        mut files: Files,
        folder: &str,
        options: &VerifyConfig,
    ) -> Result<Self, Error> {
        let launched = launched_files(host, &mut files, folder, options.command.as_deref()).await?;
        let changed = files.changed.clone();
        let readable =
            changed.iter().map(String::as_str).filter(|it| language::of(it).is_some() || is_manifest(it));
        files.read(host, on_both_sides(readable)).await?;

        let (mut parts, mut pinned, mut mixed) = (BTreeMap::new(), BTreeSet::new(), Vec::new());
        let mut to_parse = Vec::new();
        for path in &changed {
            // A workspace may have a package called `test`.
            let is_named = is_on_test_side(within(folder, path).unwrap_or(path)) || configures_tests(path);
            if names_path(&options.source, folder, path) {
                pinned.insert(path.clone());
                parts.insert(path.clone(), Part::Source);
            } else if is_named || launched.contains(path) || names_path(&options.tests, folder, path) {
                to_parse.push(path.as_str());
                parts.insert(path.clone(), Part::Tests);
            } else {
                to_parse.extend(split::mentions_tests(&files, path).then_some(path.as_str()));
                mixed.push(path);
            }
        }
        files.parse(host, on_both_sides(to_parse.into_iter())).await?;

        let mut unparsed = Vec::new();
        for path in mixed {
            let part = split::split(&files, path);
            unparsed.extend(part.is_none().then(|| path.clone()));
            parts.insert(path.clone(), part.unwrap_or(Part::Source));
        }
        let mut change = Self {
            files,
            parts,
            unparsed,
            pinned,
            folder: folder.into(),
            named_tests: options.tests.clone(),
        };
        change.place_lockfiles();
        Ok(change)
    }

    pub fn unparsed(&self) -> &[String] {
        &self.unparsed
    }

    /// A lockfile goes with its manifests, if those all changed on one side.
    fn place_lockfiles(&mut self) {
        let lockfiles: Vec<_> =
            self.parts.keys().filter(|it| is_lockfile(it) && !self.pinned.contains(*it)).cloned().collect();
        for lockfile in lockfiles {
            let is_below = |path: &str| ancestors(folder_of(path)).any(|it| it == folder_of(&lockfile));
            let mut parts = self
                .parts
                .iter()
                .filter(|(path, _)| is_manifest(path) && is_below(path))
                .map(|(_, part)| part);
            if let Some(part @ (Part::Tests | Part::Shared)) =
                parts.next().filter(|first| parts.all(|it| it == *first)).cloned()
            {
                self.parts.insert(lockfile, part);
            }
        }
    }

    /// Moves the files that runners reported tests of to the test side, unless those are tests inside source. It says
    /// whether any moved.
    pub async fn learn_of_test_files(&mut self, host: &Host, paths: BTreeSet<&str>) -> Result<bool, Error> {
        let mut learnt: Vec<_> =
            paths.into_iter().filter(|it| self.parts.get(*it) == Some(&Part::Source)).collect();
        learnt.retain(|path| !self.pinned.contains(*path));
        self.files.parse(host, on_both_sides(learnt.iter().copied())).await?;
        let mut has_learnt = false;
        for path in learnt {
            let side = if self.files.head.contains_key(path) { Side::Head } else { Side::Base };
            if !split::may_hold_tests(&self.files, side, path) {
                self.parts.insert(path.into(), Part::Tests);
                has_learnt = true;
            }
        }
        Ok(has_learnt)
    }

    /// Whether all of a file is for tests, changed or not.
    pub fn is_test_code(&self, path: &str) -> bool {
        self.parts.get(path) == Some(&Part::Tests) || self.is_named_as_test(path)
    }

    pub fn is_named_as_test(&self, path: &str) -> bool {
        let own = within(&self.folder, path).unwrap_or(path);
        let is_named =
            is_on_test_side(own) || is_test_support(own) || names_path(&self.named_tests, &self.folder, path);
        is_named && !self.pinned.contains(path)
    }

    pub fn test_side(&self) -> impl Iterator<Item = &str> {
        self.parts
            .iter()
            .filter(|(_, part)| matches!(part, Part::Tests | Part::Both { .. }))
            .map(|(path, _)| path.as_str())
    }

    pub fn source_side(&self) -> impl Iterator<Item = &str> {
        self.parts.iter().filter(|(_, part)| **part != Part::Tests).map(|(path, _)| path.as_str())
    }

    /// The tree whose runs stand for this one: if one side is unchanged, two of the trees are the other two.
    pub fn standing_for(&self, tree: TreeName) -> TreeName {
        use TreeName::*;
        match (tree, self.test_side().next().is_some(), self.source_side().next().is_some()) {
            (A | B | C | D, false, false) => C,
            (B, false, _) | (D, _, false) => A,
            (D, false, _) | (B, _, false) => C,
            _ => tree,
        }
    }

    pub fn plan(&self, name: TreeName) -> TreePlan {
        let side = if matches!(name, TreeName::A | TreeName::B) { Side::Base } else { Side::Head };
        let (swapped, written, installs, dependencies, withheld, shared, job) = Default::default();
        let mut plan =
            TreePlan { name, side, swapped, written, installs, dependencies, withheld, shared, job };
        for (path, part) in &self.parts {
            match (name, part) {
                (TreeName::B | TreeName::D, Part::Tests) | (TreeName::B, Part::Shared) => {
                    plan.swapped.push(path.clone())
                }
                (TreeName::B, Part::Both { b: text, .. }) | (TreeName::D, Part::Both { d: text, .. }) => {
                    plan.written.insert(path.clone(), text.clone());
                }
                _ => {}
            }
        }
        plan
    }

    /// A file's text in a tree, if it has been read.
    pub fn text_in<'a>(&'a self, plan: &'a TreePlan, path: &str) -> Option<&'a str> {
        let is_swapped = plan.swapped.binary_search_by(|it| it.as_str().cmp(path)).is_ok();
        let side = if (plan.side == Side::Base) != is_swapped { Side::Base } else { Side::Head };
        plan.written.get(path).map(String::as_str).or(self.files.text(side, path))
    }

    pub fn summary(&self) -> ProofSplit {
        let paths = |holds: fn(&Part) -> bool| {
            self.parts
                .iter()
                .filter(|(_, part)| holds(part))
                .map(|(path, _)| path.clone())
                .take(MAX_LISTED)
                .collect()
        };
        ProofSplit {
            tests: paths(|part| *part == Part::Tests),
            source: paths(|part| matches!(part, Part::Source | Part::Shared)),
            both: paths(|part| matches!(part, Part::Both { .. })),
        }
    }
}
