//! Rust.

mod assertions;
mod embedded;
mod modules;
mod visit;

use super::interface::{Assertion, BROKEN, Language, Origin, Registered};
use super::outline::{Entry, Outline};
use super::reference::Expressions;
use crate::verify::path::{Listing, is_named};
use crate::verify::syntax::{Grammar, Node, Span};

pub const RUST: Registered = Registered {
    language: &Rust,
    grammars: &[Grammar {
        name: "rust",
        extensions: &["rs"],
        #[cfg(feature = "grammars")]
        tables: tree_sitter_rust::LANGUAGE,
    }],
};

struct Rust;

impl Language for Rust {
    fn is_test_file(&self, path: &str) -> bool {
        is_named(&["*_{test,tests}.rs", "{test,tests}.rs"], path)
    }

    fn may_embed_tests(&self, text: &str) -> bool {
        ["test]", "test(", "test)", "test,", "test_case", "```"].iter().any(|mark| text.contains(mark))
    }

    fn expressions(&self) -> &'static Expressions {
        &visit::EXPRESSIONS
    }

    fn visit(&self, node: Node, outline: &mut Outline) {
        visit::visit(node, outline);
        modules::visit(node, outline);
        embedded::visit(node, outline);
    }

    fn locate(&self, module: &str, from: &str, listing: &Listing) -> Option<Vec<String>> {
        modules::locate(module, from, listing).map(|path| vec![path])
    }

    /// A crate's macros need no import.
    fn neighbours(&self, name: &str, from: &str, listing: &Listing) -> Vec<String> {
        modules::locate("crate", from, listing).filter(|_| name.ends_with('!')).into_iter().collect()
    }

    fn assertion(&self, callee: &Origin) -> Option<Assertion> {
        assertions::assertion(callee)
    }

    fn break_function(&self, entry: &Entry, _text: &str) -> Vec<(Span, String)> {
        let Entry::Statement(at) = *entry else { return Vec::new() };
        vec![(at..at, format!(" if true {{ panic!({BROKEN}) }} "))]
    }
}
