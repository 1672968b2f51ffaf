//! A file's syntax tree, as a list of its nodes in the order of the text.
//!
//! Its bytes are the length of a table of names, that table, and then 16 bytes for each node: its kind, field, depth and
//! flags, and where it starts and ends.

use std::rc::Rc;

/// A stretch of a file, in bytes.
pub type Span = std::ops::Range<usize>;

pub(super) const NAMED: u16 = 1;
/// It may stand anywhere, as a comment does.
pub(super) const EXTRA: u16 = 2;
/// The grammar has no place for it, or it is missing.
pub(super) const ERROR: u16 = 4;
/// Bounds the cost of each walk towards the root.
pub(super) const MAX_DEPTH: u16 = 2000;

struct Entry {
    kind: u16,
    field: u16,
    flags: u16,
    start: u32,
    end: u32,
    parent: u32,
    /// The index of the first node after its descendants.
    after: u32,
}

pub struct Tree {
    text: Rc<str>,
    names: Vec<Box<str>>,
    entries: Vec<Entry>,
}

impl Tree {
    /// `None` if the parser gave no tree.
    pub fn read(text: Rc<str>, bytes: &[u8]) -> Option<Self> {
        let (length, rest) = bytes.split_first_chunk()?;
        let (names, nodes) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
        let (nodes, _) = nodes.as_chunks::<16>();
        let mut entries = Vec::<Entry>::with_capacity(nodes.len());
        let mut open = Vec::<u32>::new();
        for (index, [k0, k1, f0, f1, d0, d1, g0, g1, s0, s1, s2, s3, e0, e1, e2, e3]) in (0..).zip(nodes) {
            let depth = u16::from_le_bytes([*d0, *d1]).min(MAX_DEPTH);
            for closed in open.drain(open.len().min(depth.into())..) {
                entries.get_mut(closed as usize)?.after = index;
            }
            entries.push(Entry {
                kind: u16::from_le_bytes([*k0, *k1]),
                field: u16::from_le_bytes([*f0, *f1]),
                flags: u16::from_le_bytes([*g0, *g1]),
                start: u32::from_le_bytes([*s0, *s1, *s2, *s3]),
                end: u32::from_le_bytes([*e0, *e1, *e2, *e3]),
                parent: open.last().copied().unwrap_or(u32::MAX),
                after: nodes.len() as u32,
            });
            open.push(index);
        }
        Some(Self {
            text,
            names: str::from_utf8(names).ok()?.split('\u{1}').map(Box::from).collect(),
            entries,
        })
    }

    pub fn root(&self) -> Option<Node<'_>> {
        self.node(0)
    }

    /// The smallest node that holds all of a span.
    pub fn covering(&self, span: &Span) -> Option<Node<'_>> {
        let started = self.entries.partition_point(|it| it.start as usize <= span.start);
        let last = self.node(started.checked_sub(1)? as u32)?;
        [last].into_iter().chain(last.ancestors()).find(|it| span.end <= it.end())
    }

    pub fn node(&self, index: u32) -> Option<Node<'_>> {
        Some(Node { tree: self, index, entry: self.entries.get(index as usize)? })
    }

    fn name(&self, id: u16) -> &str {
        self.names.get(usize::from(id)).map_or("", |it| it)
    }
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    tree: &'a Tree,
    index: u32,
    entry: &'a Entry,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl<'a> Node<'a> {
    /// Its place among the nodes of its tree.
    pub fn index(self) -> u32 {
        self.index
    }

    pub fn kind(self) -> &'a str {
        self.tree.name(self.entry.kind)
    }

    pub fn is(self, kinds: &[&str]) -> bool {
        self.is_named() && kinds.contains(&self.kind())
    }

    /// Keywords and punctuation are not.
    pub fn is_named(self) -> bool {
        self.entry.flags & NAMED != 0
    }

    pub fn is_comment(self) -> bool {
        self.entry.flags & EXTRA != 0
    }

    pub fn is_error(self) -> bool {
        self.entry.flags & ERROR != 0
    }

    pub fn is_leaf(self) -> bool {
        self.entry.after == self.index + 1
    }

    pub fn start(self) -> usize {
        self.entry.start as usize
    }

    pub fn end(self) -> usize {
        self.entry.end as usize
    }

    pub fn span(self) -> Span {
        self.start()..self.end()
    }

    pub fn text(self) -> &'a str {
        self.tree.text.get(self.span()).unwrap_or_default()
    }

    /// The text of the whole file.
    pub fn file(self) -> &'a str {
        &self.tree.text
    }

    /// What its parent calls it, such as `body`.
    pub fn role(self) -> &'a str {
        self.tree.name(self.entry.field)
    }

    pub fn parent(self) -> Option<Self> {
        self.tree.node(self.entry.parent)
    }

    /// From its parent to the root.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.parent(), |it| it.parent())
    }

    /// The nearest ancestor of one of these kinds.
    pub fn inside(self, kinds: &[&str]) -> Option<Self> {
        self.ancestors().find(|it| it.is(kinds))
    }

    /// Its children, keywords, punctuation and comments included.
    pub fn parts(self) -> impl Iterator<Item = Self> {
        let child = move |index| self.tree.node(index).filter(|_| index < self.entry.after);
        std::iter::successors(child(self.index + 1), move |it| child(it.entry.after))
    }

    /// Its children that are code.
    pub fn children(self) -> impl Iterator<Item = Self> {
        self.parts().filter(|it| it.is_named() && !it.is_comment())
    }

    pub fn first(self) -> Option<Self> {
        self.children().next()
    }

    pub fn fields(self, role: &'a str) -> impl Iterator<Item = Self> {
        self.parts().filter(move |it| it.role() == role)
    }

    pub fn field(self, role: &'a str) -> Option<Self> {
        self.fields(role).next()
    }

    /// The text of a field, or none.
    pub fn text_of(self, role: &'a str) -> &'a str {
        self.field(role).map_or("", Self::text)
    }

    /// Whether its parent is of one of these kinds.
    pub fn is_in(self, kinds: &[&str]) -> bool {
        self.parent().is_some_and(|it| it.is(kinds))
    }

    /// The text of each token in it, comments aside.
    pub fn words(self) -> impl Iterator<Item = &'a str> {
        self.descendants().filter(|it| it.is_leaf() && !it.is_comment()).map(Self::text)
    }

    pub fn has_word(self, words: &[&str]) -> bool {
        self.words().any(|it| words.contains(&it))
    }

    /// Itself, and all that it holds.
    pub fn descendants(self) -> impl Iterator<Item = Self> {
        (self.index..self.entry.after).filter_map(move |index| self.tree.node(index))
    }
}
