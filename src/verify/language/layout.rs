//! The tests inside a source file, and how one version's source is joined with another's tests.

use crate::verify::syntax::Span;
use std::collections::{BTreeMap, BTreeSet};

/// What the change did to one file, once it is split.
#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    Source,
    Tests,
    /// It changed on both sides. These are its texts in B and D.
    Both {
        b: String,
        d: String,
    },
    /// Additions that both sides may need, so B and D both get the head's.
    Shared,
}

/// A piece of a source file that belongs to the test side.
pub struct Piece {
    /// What pairs it with the same piece of the file's other version.
    pub key: String,
    pub span: Span,
    /// Where it goes in a version that lacks it: the key of a scope, at whose end it is put. With none, it is left out.
    pub scope: Option<String>,
    /// If not, it is where tests would go, such as a docstring with no example.
    pub has_tests: bool,
}

/// A source file's test pieces in order, and where each of its scopes ends. The file's own scope has the empty key.
#[derive(Default)]
pub struct Layout {
    pub pieces: Vec<Piece>,
    pub scope_ends: BTreeMap<String, usize>,
    counts: BTreeMap<String, usize>,
}

impl Layout {
    /// Adds a piece of the file's top level.
    pub fn add(&mut self, key: String, span: Span) {
        self.pieces.push(Piece { key, span, scope: Some(String::new()), has_tests: true });
    }

    /// Adds a piece of a scope. Pieces of one name are told apart by their order.
    pub fn add_to(&mut self, scope: &str, name: &str, span: Span) {
        let count = self.counts.entry(name.into()).or_default();
        *count += 1;
        self.pieces.push(Piece {
            key: format!("{name} {count}"),
            span,
            scope: Some(scope.into()),
            has_tests: true,
        });
    }

    pub fn has_tests(&self) -> bool {
        self.pieces.iter().any(|piece| piece.has_tests)
    }
}

/// A file's text, and its layout.
pub type Version<'a> = (&'a str, &'a Layout);

/// Splits a file by the test pieces of its two versions.
pub fn split(base: Version, head: Version) -> Part {
    let (b, d) = (mix(base, head), mix(head, base));
    let same = |left: &str, right: &str| left.split_whitespace().eq(right.split_whitespace());
    match (b == base.0 && d == head.0, same(&b, head.0) && same(&d, base.0)) {
        (true, _) => Part::Source,
        (_, true) => Part::Tests,
        _ => Part::Both { b, d },
    }
}

/// One version's source with the other's tests.
fn mix((source, layout): Version, (tests, test_layout): Version) -> String {
    let text_of = |piece: &Piece| tests.get(piece.span.clone()).unwrap_or_default();
    let theirs: BTreeMap<_, _> = test_layout.pieces.iter().map(|it| (&it.key, it)).collect();
    let ours: BTreeSet<_> = layout.pieces.iter().map(|it| &it.key).collect();
    let replacement = |piece: &Piece| match theirs.get(&piece.key) {
        Some(other) => {
            (piece.has_tests || other.has_tests).then(|| (piece.span.clone(), text_of(other).to_owned()))
        }
        None => piece.scope.is_some().then(|| (piece.span.clone(), String::new())),
    };
    let mut edits: Vec<_> = layout.pieces.iter().filter_map(replacement).collect();
    for piece in test_layout.pieces.iter().filter(|piece| !ours.contains(&piece.key)) {
        let end = match piece.scope.as_deref() {
            Some("") => Some(source.len()),
            scope => scope.and_then(|it| layout.scope_ends.get(it).copied()),
        };
        edits.extend(end.map(|at| (at..at, format!("\n{}\n", text_of(piece)))));
    }
    edited(source, edits)
}

/// A text with each of these spans replaced.
pub fn edited(text: &str, mut edits: Vec<(Span, String)>) -> String {
    edits.sort_by_key(|(span, _)| (span.start, span.end));
    let (mut result, mut at) = (String::new(), 0);
    for (span, replacement) in edits {
        result += text.get(at..span.start).unwrap_or_default();
        result += &replacement;
        at = span.end.max(at);
    }
    result + text.get(at..).unwrap_or_default()
}
