//! What a change comes to, once comments and layout are set aside: its kinds, its functions and its data.

use super::data::ChangedData;
use super::files::on_both_sides;
use super::functions::{ChangedFunction, changed_functions};
use super::kinds::kind_by_place;
use super::readers::{Reader, readers_of};
use super::sides::Change;
use super::split::mentions_tests;
use crate::Error;
use crate::verify::effect::Side;
use crate::verify::host::Host;
use crate::verify::language::contents::Contents;
use crate::verify::language::layout::Part;
use crate::verify::language::{self, source::SourceFile};
use crate::verify::path::stem;
use crate::verify::proof::ChangeKind;
use crate::verify::syntax::Node;
use std::collections::{BTreeMap, BTreeSet};

/// A larger file is generated or minified, and stands as one function whose reach is unknown.
const MAX_PARSED_BYTES: usize = 2 << 20;

#[derive(Default)]
pub struct Difference {
    /// By path.
    pub kinds: BTreeMap<String, ChangeKind>,
    /// Whether tests or their tools may read a changed document or comment.
    is_read: bool,
    pub functions: Vec<ChangedFunction>,
    pub data: ChangedData,
}

fn shape_of(file: &SourceFile, keeps_types: bool, keeps_tests: bool) -> String {
    let is_left_out = |node: Node| !keeps_tests && file.is_embedded_test(node.start());
    file.tree.root().map(|root| file.shape_without(root, keeps_types, &is_left_out)).unwrap_or_default()
}

/// The kind of a file of code, by how its two versions differ.
fn kind_by_text(change: &Change, path: &str, by_place: ChangeKind) -> ChangeKind {
    let files = &change.files;
    let is_a_test = by_place != ChangeKind::Code;
    let shapes = |keeps_types| {
        [Side::Base, Side::Head].map(|side| match files.listing(side).contains_key(path) {
            true => files.source(side, path).map(|it| shape_of(it, keeps_types, is_a_test)),
            false => Some(String::new()),
        })
    };
    let are_alike = |[base, head]: [Option<String>; 2]| base.is_some() && base == head;
    let has_changed_tests = match change.parts.get(path) {
        Some(Part::Tests) => !change.is_named_as_test(path) && mentions_tests(files, path),
        part => matches!(part, Some(Part::Both { .. })),
    };
    let [base, head] = [Side::Base, Side::Head].map(|side| files.text(side, path));
    match are_alike(shapes(true)) {
        true if has_changed_tests => ChangeKind::Tests,
        // A file's mode, or an empty file, bears on how a project is put together.
        true if base == head || base.is_none() || head.is_none() => {
            if is_a_test {
                by_place
            } else {
                ChangeKind::Tooling
            }
        }
        true => ChangeKind::Comments,
        false if !is_a_test && are_alike(shapes(false)) => ChangeKind::Types,
        false => by_place,
    }
}

impl Difference {
    pub async fn of(host: &Host, change: &mut Change, is_refactor: bool) -> Result<Self, Error> {
        let by_place = |path: &String| (path.clone(), kind_by_place(change, path));
        let mut difference =
            Self { kinds: change.files.changed.iter().map(by_place).collect(), ..Self::default() };
        difference.read_code(host, change).await?;
        difference.find_readers(host, change).await?;

        let [old, new] = [Side::Base, Side::Head]
            .map(|side| Vec::from_iter(difference.sources(change, side).map(Contents::of)));
        difference.functions = changed_functions(&old, &new);
        difference.data = ChangedData::of(&old, &new, &difference.functions);
        if difference.functions.is_empty() && difference.data.is_only_a_version {
            let parsed = Vec::from_iter(new.iter().map(|it| it.file.path.clone()));
            difference.kinds.extend(parsed.into_iter().map(|path| (path, ChangeKind::Version)));
        }
        difference.add_whole_files(change, &new, is_refactor);
        Ok(difference)
    }

    async fn read_code(&mut self, host: &Host, change: &mut Change) -> Result<(), Error> {
        let is_small =
            |side, path| change.files.text(side, path).is_none_or(|it| it.len() <= MAX_PARSED_BYTES);
        let paths = self.paths_of(&[ChangeKind::Code, ChangeKind::Tests]);
        let paths = paths.filter(|path| is_small(Side::Base, path) && is_small(Side::Head, path));
        let versions = on_both_sides(paths);
        change.files.parse(host, versions).await?;
        for (path, kind) in
            self.kinds.iter_mut().filter(|it| matches!(it.1, ChangeKind::Code | ChangeKind::Tests))
        {
            *kind = kind_by_text(change, path, *kind);
            let comments = |side| change.files.source(side, path).map(SourceFile::read_comments);
            self.is_read |= *kind == ChangeKind::Comments && comments(Side::Base) != comments(Side::Head);
        }
        Ok(())
    }

    /// The code that the change itself makes unreadable, so that no suspect could be found in it.
    pub fn newly_unparsed<'a>(&'a self, change: &'a Change) -> impl Iterator<Item = &'a str> {
        let files = &change.files;
        let is_unparsed = |side, path: &str| {
            files.text(side, path).is_some_and(|it| it.len() <= MAX_PARSED_BYTES)
                && files.source(side, path).is_none()
        };
        let was_readable =
            |path: &str| !files.base.contains_key(path) || files.source(Side::Base, path).is_some();
        let code = self.paths_of(&[ChangeKind::Code]).filter(|path| language::of(path).is_some());
        code.filter(move |path| is_unparsed(Side::Head, path) && was_readable(path))
    }

    /// Who reads a document matters only if nothing else needs a proof.
    async fn find_readers(&mut self, host: &Host, change: &mut Change) -> Result<(), Error> {
        if self.needs_proof() {
            return Ok(());
        }
        let documents = Vec::from_iter(self.paths_of(&[ChangeKind::Documents]));
        let readers = readers_of(host, &mut change.files, &documents).await?;
        let data = documents.iter().zip(&readers).filter(|it| *it.1 == Some(Reader::Program));
        let data: Vec<_> = data.map(|(path, _)| ((*path).to_owned(), ChangeKind::Data)).collect();
        self.is_read |= readers.iter().any(Option::is_some);
        self.kinds.extend(data);
        Ok(())
    }

    /// A file of code that can't be cut up stands as one function. So does a refactored one in which none has changed.
    fn add_whole_files(&mut self, change: &Change, parsed: &[Contents], is_refactor: bool) {
        let is_unparsed = |path: &&str| {
            change.files.head.contains_key(*path) && change.files.source(Side::Head, path).is_none()
        };
        let mut whole = Vec::from_iter(
            self.paths_of(&[ChangeKind::Code]).filter(is_unparsed).map(ChangedFunction::of_unread_file),
        );
        if is_refactor {
            let with_functions = BTreeSet::from_iter(self.functions.iter().map(|it| it.path.as_str()));
            let others = parsed.iter().filter(|it| !with_functions.contains(it.file.path.as_str()));
            let others = others.filter(|it| self.kinds.get(&it.file.path) == Some(&ChangeKind::Code));
            whole.extend(others.filter_map(ChangedFunction::of_top_level));
            if whole.is_empty() && self.functions.is_empty() {
                whole.extend(
                    self.paths_of(&[ChangeKind::Code, ChangeKind::Data]).map(ChangedFunction::of_unread_file),
                );
            }
        }
        self.functions.extend(whole);
        let is_used = |path: &str| {
            let name = stem(path);
            change.files.base.contains_key(path) || parsed.iter().any(|it| it.file.text.contains(name))
        };
        let is_altered = self.paths_of(&[ChangeKind::Data]).any(is_used);
        self.data.alters_data |=
            is_altered || self.paths_of(&[ChangeKind::Dependencies, ChangeKind::Types]).next().is_some();
        let has_data = self.paths_of(&[ChangeKind::Data]).next().is_some();
        self.data.alters_anything |= has_data;
    }

    /// Each once, in order.
    pub fn kinds(&self) -> Vec<ChangeKind> {
        BTreeSet::from_iter(self.kinds.values().copied()).into_iter().collect()
    }

    pub fn paths_of<'a>(&'a self, kinds: &'a [ChangeKind]) -> impl Iterator<Item = &'a str> {
        self.kinds.iter().filter(|it| kinds.contains(it.1)).map(|it| it.0.as_str())
    }

    /// One side's versions of the source files whose code has changed.
    pub fn sources<'a>(
        &self,
        change: &'a Change,
        side: Side,
    ) -> impl Iterator<Item = &'a SourceFile> + use<'a> {
        Vec::from_iter(self.paths_of(&[ChangeKind::Code]).filter_map(|path| change.files.source(side, path)))
            .into_iter()
    }

    pub fn needs_proof(&self) -> bool {
        self.kinds.values().any(|it| it.needs_proof())
    }

    /// Whether no run of the tests could tell the head from the base.
    pub fn is_inert(&self) -> bool {
        !self.kinds.is_empty() && !self.is_read && self.kinds.values().all(|it| it.is_inert())
    }
}
