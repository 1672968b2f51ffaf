//! Python.

mod assertions;
mod doctests;
mod forms;
mod imports;
mod visit;

use super::interface::{Assertion, Language, Origin, Registered};
use super::outline::{Entry, Outline};
use super::reference::Expressions;
use crate::verify::path::{Listing, ancestors, folder_of, is_named, joined};
use crate::verify::syntax::{Grammar, Node, Span};

pub const PYTHON: Registered = Registered {
    language: &Python,
    grammars: &[Grammar {
        name: "python",
        extensions: &["py"],
        #[cfg(feature = "grammars")]
        tables: tree_sitter_python::LANGUAGE,
    }],
};

pub struct Python;

impl Language for Python {
    fn is_test_file(&self, path: &str) -> bool {
        is_named(&["test_*.py", "*_{test,tests}.py", "{test,tests}.py"], path)
    }

    fn may_embed_tests(&self, text: &str) -> bool {
        text.contains(doctests::PROMPT)
    }

    fn expressions(&self) -> &'static Expressions {
        &visit::EXPRESSIONS
    }

    fn visit(&self, node: Node, outline: &mut Outline) {
        visit::visit(node, outline);
        imports::visit(node, outline);
        doctests::visit(node, outline);
    }

    fn locate(&self, module: &str, from: &str, listing: &Listing) -> Option<Vec<String>> {
        imports::locate(module, from, listing)
    }

    fn submodule(&self, module: &str, member: &str) -> Option<String> {
        Some(if module.ends_with('.') { format!("{module}{member}") } else { format!("{module}.{member}") })
    }

    /// Fixtures need no import.
    fn neighbours(&self, _name: &str, from: &str, listing: &Listing) -> Vec<String> {
        let paths = ancestors(folder_of(from)).map(|folder| joined(folder, "conftest.py"));
        paths.filter(|path| listing.contains_key(path)).collect()
    }

    fn assertion(&self, callee: &Origin) -> Option<Assertion> {
        assertions::assertion(callee)
    }

    fn runs_on_load(&self) -> bool {
        true
    }

    /// A probe raises an audit event, which the toolchain's hook hears. With no hook it does nothing.
    fn probes(&self, root: Node, probes: &[(usize, Entry)]) -> Vec<(Span, String)> {
        let (text, mut edits) = (root.file(), Vec::new());
        for (number, entry) in probes {
            let probe = format!("__import__('sys').audit('gatewright', {number})");
            match entry {
                Entry::Statement(at) => {
                    let before = text.get(..*at).and_then(|it| it.rsplit('\n').next()).unwrap_or_default();
                    let separator =
                        if before.trim().is_empty() { format!("\n{before}") } else { "; ".into() };
                    edits.push((*at..*at, probe + &separator));
                }
                Entry::Expression(Span { start, end }) => {
                    edits.extend([(*start..*start, format!("({probe} or (")), (*end..*end, "))".into())]);
                }
                Entry::Load => edits.push((text.len()..text.len(), format!("\n{probe}\n"))),
                Entry::Hidden => {}
            }
        }
        edits
    }
}
