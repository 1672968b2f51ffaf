//! A change: its files, the side that each is on, and the trees that those make.

use super::effect::{Side, TreeName, TreePlan};
use super::machine::Host;
use super::options::{Listing, VerifyConfig, names_path};
use super::pattern::{ancestors, file_name, folder_of, joined, pattern};
use super::proof::ProofSplit;
use super::scripts::{Package, launched_files};
use super::split::{self, Part, is_code, is_lockfile, is_manifest, is_test_path};
use crate::Error;
use std::collections::{BTreeMap, BTreeSet};

const MAX_LISTED_PATHS: usize = 1000;

/// Both sides' listings, and the texts that have been read.
pub(super) struct Files {
    pub base: Listing,
    pub head: Listing,
    changed: Vec<String>,
    /// By digest and path, so that a file that didn't change is read once.
    texts: BTreeMap<(String, String), Option<String>>,
}

impl Files {
    pub fn new(base: Listing, head: Listing) -> Self {
        let removed = base.keys().filter(|path| !head.contains_key(*path));
        let written =
            head.iter().filter(|(path, digest)| base.get(*path) != Some(digest)).map(|(path, _)| path);
        let changed: BTreeSet<_> = removed.chain(written).cloned().collect();
        Self { base, head, changed: changed.into_iter().collect(), texts: BTreeMap::new() }
    }

    pub fn listing(&self, side: Side) -> &Listing {
        if side == Side::Base { &self.base } else { &self.head }
    }

    pub fn changed(&self) -> impl Iterator<Item = &str> {
        self.changed.iter().map(String::as_str)
    }

    pub fn text(&self, side: Side, path: &str) -> Option<&str> {
        self.texts.get(&(self.listing(side).get(path)?.clone(), path.to_owned()))?.as_deref()
    }

    /// Reads these paths on each side that has them.
    pub async fn read(&mut self, host: &Host, paths: Vec<String>) -> Result<(), Error> {
        let mut wanted = BTreeMap::new();
        for (side, path) in paths.iter().flat_map(|path| [(Side::Head, path), (Side::Base, path)]) {
            let key = self.listing(side).get(path).map(|digest| (digest.clone(), path.clone()));
            wanted.extend(
                key.filter(|key| !self.texts.contains_key(key)).map(|key| (key, (side, path.clone()))),
            );
        }
        let texts = host.read(wanted.values().cloned().collect()).await?;
        self.texts.extend(wanted.into_keys().zip(texts));
        Ok(())
    }

    /// The files that the base's test scripts and runners' configurations launch or preload.
    fn launched(&self, folder: &str, command: Option<&str>) -> BTreeSet<String> {
        let mut paths: BTreeSet<_> =
            command.into_iter().flat_map(launched_files).map(|it| joined(folder, &it)).collect();
        for ((_, path), text) in
            self.texts.iter().filter(|((digest, path), _)| self.base.get(path) == Some(digest))
        {
            let text = text.as_deref().unwrap_or_default();
            let is_package = file_name(path) == "package.json";
            let mut named = if is_package { Package::parse(text).launched_files() } else { Vec::new() };
            if is_package || split::configures_runner(path) {
                let key = if path.contains(".mocharc") {
                    pattern!(r#"(?:require|file)["']?\s*:\s*(\[[^\]]*\]|.*(?:\n\s*- .*)*)"#)
                } else {
                    pattern!(r#"(?:setupFiles\w*|globalSetup|testEnvironment)["']?\s*:\s*(\[[^\]]*\]|.*)"#)
                };
                named.extend(
                    key.groups(text).flat_map(|it| pattern!(r"([\w./-]+\.\w+)").groups(it)).map(String::from),
                );
            }
            paths.extend(named.iter().map(|it| joined(folder_of(path), it)));
        }
        paths
    }
}

/// The side of each changed file.
pub(super) struct Change {
    pub files: Files,
    pub parts: BTreeMap<String, Part>,
    /// Files that the user put on the source side, which no report moves.
    pinned: BTreeSet<String>,
}

impl Change {
    pub async fn split(
        host: &Host,
        mut files: Files,
        folder: &str,
        options: &VerifyConfig,
    ) -> Result<Self, Error> {
        let launched = files.launched(folder, options.command.as_deref());
        let readable =
            files.changed().filter(|path| is_code(path) || is_manifest(path)).map(String::from).collect();
        files.read(host, readable).await?;
        let pinned: BTreeSet<_> =
            files.changed().filter(|it| names_path(&options.source, folder, it)).map(String::from).collect();
        let part_of = |path: &str| {
            // A workspace may have a package called `test`.
            let is_named = is_test_path(super::pattern::within(folder, path).unwrap_or(path))
                || split::configures_runner(path);
            if pinned.contains(path) {
                Part::Source
            } else if is_named || launched.contains(path) || names_path(&options.tests, folder, path) {
                Part::Tests
            } else {
                let texts = files.text(Side::Base, path).zip(files.text(Side::Head, path));
                texts.map_or(Part::Source, |(base, head)| split::split(path, base, head))
            }
        };
        let parts = files.changed().map(|path| (path.to_owned(), part_of(path))).collect();
        let mut change = Self { files, parts, pinned };
        change.place_lockfiles();
        Ok(change)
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

    /// Moves a file that a runner reported tests of to the test side, unless those are tests inside source.
    pub fn learn_of_test_file(&mut self, path: &str) {
        let text =
            self.files.text(Side::Head, path).or(self.files.text(Side::Base, path)).unwrap_or_default();
        if self.parts.get(path) == Some(&Part::Source)
            && !self.pinned.contains(path)
            && !split::holds_tests(path, text)
        {
            self.parts.insert(path.into(), Part::Tests);
        }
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
        let mut plan =
            TreePlan { name, side, swapped: Vec::new(), written: BTreeMap::new(), installs: false, job: 0 };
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
                .take(MAX_LISTED_PATHS)
                .collect()
        };
        ProofSplit {
            tests: paths(|part| *part == Part::Tests),
            source: paths(|part| matches!(part, Part::Source | Part::Shared)),
            both: paths(|part| matches!(part, Part::Both { .. })),
        }
    }
}
