//! Both sides' listings, and the files that have been read and parsed.

use super::parsing::parse_all;
use crate::Error;
use crate::verify::effect::Side;
use crate::verify::host::Host;
use crate::verify::language;
use crate::verify::language::resolver::Opened;
use crate::verify::language::source::SourceFile;
use crate::verify::path::Listing;
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// A file on one side.
pub type Version = (Side, String);
/// Code that is not a file of its own: the path that gives its language and its imports, and the code.
type Snippet = (String, String);

/// What is known of each file. One that didn't change is kept once, with the head's.
struct BySide<T>(BTreeMap<Side, BTreeMap<String, Option<T>>>);

impl<T> BySide<T> {
    fn get(&self, side: Side, path: &str) -> Option<&Option<T>> {
        self.0.get(&side)?.get(path)
    }

    fn insert(&mut self, (side, path): Version, value: Option<T>) {
        self.0.entry(side).or_default().insert(path, value);
    }
}

pub struct Files {
    pub base: Listing,
    pub head: Listing,
    /// In order.
    pub changed: Vec<String>,
    texts: BySide<Rc<str>>,
    sources: BySide<SourceFile>,
    snippets: BTreeMap<Snippet, Option<SourceFile>>,
    wanted_files: RefCell<BTreeSet<Version>>,
    wanted_snippets: RefCell<BTreeSet<Snippet>>,
}

pub fn on_both_sides<'a>(paths: impl Iterator<Item = &'a str>) -> Vec<Version> {
    paths.flat_map(|path| [(Side::Base, path.into()), (Side::Head, path.into())]).collect()
}

fn opened(source: Option<&Option<SourceFile>>) -> Opened<'_> {
    source.map_or(Opened::Pending, |it| it.as_ref().map_or(Opened::Unparsable, Opened::Parsed))
}

impl Files {
    pub fn new(base: Listing, head: Listing) -> Self {
        let removed = base.keys().filter(|path| !head.contains_key(*path));
        let written =
            head.iter().filter(|(path, digest)| base.get(*path) != Some(digest)).map(|(path, _)| path);
        let changed = Vec::from_iter(removed.chain(written).cloned().collect::<BTreeSet<_>>());
        let (snippets, wanted_files, wanted_snippets) = Default::default();
        let (texts, sources) = (BySide(BTreeMap::new()), BySide(BTreeMap::new()));
        Self { base, head, changed, texts, sources, snippets, wanted_files, wanted_snippets }
    }

    pub fn listing(&self, side: Side) -> &Listing {
        if side == Side::Base { &self.base } else { &self.head }
    }

    /// The side that a file is kept under, if `side` has it.
    fn home(&self, side: Side, path: &str) -> Option<Side> {
        let digest = self.listing(side).get(path)?;
        Some(if self.head.get(path) == Some(digest) { Side::Head } else { side })
    }

    pub fn text(&self, side: Side, path: &str) -> Option<&str> {
        self.texts.get(self.home(side, path)?, path)?.as_deref()
    }

    pub fn paths_read(&self) -> impl Iterator<Item = &str> {
        self.texts
            .0
            .values()
            .flat_map(BTreeMap::keys)
            .map(String::as_str)
            .collect::<BTreeSet<_>>()
            .into_iter()
    }

    pub fn open(&self, side: Side, path: &str) -> Opened<'_> {
        self.home(side, path).map_or(Opened::Unparsable, |home| opened(self.sources.get(home, path)))
    }

    /// A file, if it has been parsed.
    pub fn source(&self, side: Side, path: &str) -> Option<&SourceFile> {
        self.sources.get(self.home(side, path)?, path)?.as_ref()
    }

    /// Code that stands inside a file. If it has not been parsed, it is now wanted.
    pub fn snippet(&self, path: &str, code: &str) -> Opened<'_> {
        let key = (path.to_owned(), code.to_owned());
        let found = self.snippets.get(&key);
        self.wanted_snippets.borrow_mut().extend(found.is_none().then_some(key));
        opened(found)
    }

    /// Notes files for [`Self::read_what_is_wanted`].
    pub fn want(&self, side: Side, paths: impl IntoIterator<Item = String>) {
        self.wanted_files.borrow_mut().extend(paths.into_iter().map(|path| (side, path)));
    }

    pub fn has_wants(&self) -> bool {
        !self.wanted_files.borrow().is_empty() || !self.wanted_snippets.borrow().is_empty()
    }

    pub async fn read_what_is_wanted(&mut self, host: &Host) -> Result<(), Error> {
        self.parse(host, Vec::from_iter(self.wanted_files.take())).await?;
        let snippets = self.wanted_snippets.take();
        let texts = snippets.iter().map(|(path, code)| (path.as_str(), Some(code.as_str().into()))).collect();
        let sources = parse_all(host, texts).await?;
        self.snippets.extend(snippets.into_iter().zip(sources));
        Ok(())
    }

    fn lacking<T>(&self, known: &BySide<T>, files: Vec<Version>) -> Vec<Version> {
        let homes = files.into_iter().filter_map(|(side, path)| Some((self.home(side, &path)?, path)));
        Vec::from_iter(homes.filter(|(side, path)| known.get(*side, path).is_none()).collect::<BTreeSet<_>>())
    }

    /// Reads those of these files that exist.
    pub async fn read(&mut self, host: &Host, files: Vec<Version>) -> Result<(), Error> {
        let files = self.lacking(&self.texts, files);
        let texts = host.read(files.clone()).await?;
        files.into_iter().zip(texts).for_each(|(file, text)| self.texts.insert(file, text.map(Rc::from)));
        Ok(())
    }

    /// Reads and parses them.
    pub async fn parse(&mut self, host: &Host, files: Vec<Version>) -> Result<(), Error> {
        let files = self.lacking(&self.sources, files);
        self.read(host, files.iter().filter(|(_, path)| language::of(path).is_some()).cloned().collect())
            .await?;
        let texts =
            files.iter().map(|(side, path)| (path.as_str(), self.texts.get(*side, path).cloned().flatten()));
        let sources = parse_all(host, texts.collect()).await?;
        files.into_iter().zip(sources).for_each(|(file, source)| self.sources.insert(file, source));
        Ok(())
    }
}
