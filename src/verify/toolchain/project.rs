//! A folder that may hold a project, as toolchains and runners see it when they look for its tests.

use crate::verify::path::{Listing, ancestors, files_below, is_fixture, is_named, joined, within};

/// A shell command, and the folder that it runs in.
#[derive(Clone, Debug, PartialEq)]
pub struct Command {
    pub folder: String,
    pub text: String,
    /// Shell code that succeeds if what it starts is installed.
    pub probe: Option<String>,
    /// What runs in its place if the probe fails.
    pub otherwise: Option<Box<Command>>,
}

impl Command {
    pub fn new(folder: &str, text: &str) -> Self {
        Self { folder: folder.into(), text: text.into(), probe: None, otherwise: None }
    }

    pub fn provided(self, probe: &str) -> Self {
        Self { probe: Some(probe.into()), ..self }
    }

    /// It, and each that may stand in for it.
    pub fn choices(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |it| it.otherwise.as_deref())
    }

    /// Adds a last choice, unless one before it is always taken.
    pub fn or(mut self, last: Self) -> Self {
        if self.probe.is_some() {
            let next = match self.otherwise.take() {
                Some(next) => next.or(last),
                None => last,
            };
            self.otherwise = Some(Box::new(next));
        }
        self
    }
}

#[derive(Clone, Copy)]
pub struct Project<'a> {
    pub folder: &'a str,
    /// The side that the suite is worked out from.
    pub listing: &'a Listing,
    /// The text of a consulted file on that side, by its path from the root.
    pub read: &'a dyn Fn(&str) -> Option<&'a str>,
    /// A package that the change adds has no base to be read from.
    pub head: &'a Listing,
    pub read_head: &'a dyn Fn(&str) -> Option<&'a str>,
    pub changed: &'a [String],
    /// No project has been found by its manifest, so test files alone will do.
    pub is_last_resort: bool,
}

impl<'a> Project<'a> {
    /// The project in another folder, which must hold a file.
    pub fn at(&self, folder: &str) -> Option<Self> {
        let folder = files_below(self.listing, folder).next()?.get(..folder.len())?;
        Some(Self { folder, ..*self })
    }

    pub fn has(&self, name: &str) -> bool {
        self.listing.contains_key(&joined(self.folder, name))
    }

    /// Whether the folder itself holds a file of one of these names, which are globs.
    pub fn has_any(&self, globs: &[&str]) -> bool {
        self.has_below(|path| !path.contains('/') && is_named(globs, path))
    }

    pub fn has_above(&self, name: &str) -> bool {
        ancestors(self.folder).any(|folder| self.listing.contains_key(&joined(folder, name)))
    }

    /// Whether it has a file like this at any depth, samples and dependencies aside.
    pub fn has_below(&self, is_wanted: impl Fn(&str) -> bool) -> bool {
        let mut paths = files_below(self.listing, self.folder).filter_map(|path| within(self.folder, path));
        paths.any(|path| is_wanted(path) && !is_fixture(path))
    }

    pub fn text(&self, name: &str) -> &'a str {
        (self.read)(&joined(self.folder, name)).unwrap_or_default()
    }

    pub fn command(&self, text: &str) -> Command {
        Command::new(self.folder, text)
    }
}
