//! Rust.

mod assertions;
mod embedded;
mod forms;
mod modules;
mod visit;

use super::interface::{Assertion, Language, Origin, Registered};
use super::outline::{Entry, Outline, before_statements};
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

/// It holds in every edition and under `no_std`. A test's thread has the test's name. The path is fixed when the probe is
/// compiled, since a test may start a program with no environment.
const PROBE: &str = r#" { extern crate std as gatewright_std;
    gatewright_std::thread_local!(static GATEWRIGHT_SEEN: gatewright_std::cell::Cell<bool> = gatewright_std::cell::Cell::new(false));
    if !GATEWRIGHT_SEEN.try_with(|gatewright_seen| gatewright_seen.replace(true)).unwrap_or(true) {
        let gatewright_line = gatewright_std::format!("NUMBER\t\t{}\n", gatewright_std::thread::current().name().unwrap_or(""));
        let _ = gatewright_std::fs::OpenOptions::new().append(true).create(true).open(option_env!("GATEWRIGHT_PROBES").unwrap_or(""))
            .map(|mut gatewright_file| gatewright_std::io::Write::write_all(&mut gatewright_file, gatewright_line.as_bytes()));
    } };"#;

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

    fn probes(&self, _root: Node, probes: &[(usize, Entry)]) -> Vec<(Span, String)> {
        before_statements(PROBE, probes)
    }
}
