//! JavaScript and TypeScript, with or without JSX.

mod assertions;
mod blocks;
mod expressions;
mod forms;
mod modules;
mod types;
mod visit;

use super::interface::{Assertion, Language, Origin, Registered};
use super::outline::{Entry, Outline};
use super::reference::Expressions;
use crate::verify::path::{Listing, is_named};
use crate::verify::syntax::{Grammar, Node, Span};

pub const JAVASCRIPT: Registered = Registered {
    language: &JavaScript,
    grammars: &[
        Grammar {
            name: "javascript",
            extensions: &["js", "mjs", "cjs", "jsx"],
            #[cfg(feature = "grammars")]
            tables: tree_sitter_javascript::LANGUAGE,
        },
        Grammar {
            name: "typescript",
            extensions: &["ts", "mts", "cts"],
            #[cfg(feature = "grammars")]
            tables: tree_sitter_typescript::LANGUAGE_TYPESCRIPT,
        },
        Grammar {
            name: "tsx",
            extensions: &["tsx"],
            #[cfg(feature = "grammars")]
            tables: tree_sitter_typescript::LANGUAGE_TSX,
        },
    ],
};

pub struct JavaScript;

impl Language for JavaScript {
    fn is_test_file(&self, path: &str) -> bool {
        is_named(&["{*[._-]test,*[._-]spec,test}.{js,mjs,cjs,jsx,ts,mts,cts,tsx}"], path)
    }

    fn serves_tests(&self, path: &str) -> bool {
        is_named(&["*[._-]{test,spec}-d.*", "test-*.{js,mjs,cjs,ts,mts,cts}"], path)
    }

    fn may_embed_tests(&self, text: &str) -> bool {
        text.contains(blocks::IN_SOURCE)
    }

    fn is_harmless(&self, error: Node) -> bool {
        types::holds(error)
    }

    fn plainer(&self, root: Node) -> Vec<(Span, String)> {
        let types = if root.descendants().any(Node::is_error) { types::imported(root) } else { Vec::new() };
        types.into_iter().map(|span| (span.clone(), "_".repeat(span.len()))).collect()
    }

    fn may_declare_plainly(&self) -> bool {
        true
    }

    fn declares_plainly(&self, root: Node) -> bool {
        blocks::are_plain(root)
    }

    fn expressions(&self) -> &'static Expressions {
        &expressions::EXPRESSIONS
    }

    fn visit(&self, node: Node, outline: &mut Outline) {
        visit::visit(node, outline);
        modules::visit(node, outline);
        blocks::visit(node, outline);
    }

    fn locate(&self, module: &str, from: &str, listing: &Listing) -> Option<Vec<String>> {
        modules::locate(module, from, listing).map(|path| vec![path])
    }

    fn assertion(&self, callee: &Origin) -> Option<Assertion> {
        assertions::assertion(callee)
    }

    fn runs_on_load(&self) -> bool {
        true
    }

    /// A probe calls the toolchain's hook, if there is one. `Object(…)` keeps a type checker from looking for its name.
    fn probes(&self, root: Node, probes: &[(usize, Entry)]) -> Vec<(Span, String)> {
        let (end_of_file, mut edits) = (root.file().len(), Vec::new());
        for (number, entry) in probes {
            let probe = format!(
                "(Object(Object(globalThis).process).gatewrightEnter || Object)({number}, globalThis)"
            );
            match entry {
                Entry::Statement(at) => edits.push((*at..*at, format!(";{probe};"))),
                Entry::Expression(Span { start, end }) => {
                    edits.extend([(*start..*start, format!("({probe}, ")), (*end..*end, ")".into())]);
                }
                Entry::Load => edits.push((end_of_file..end_of_file, format!("\n;{probe};\n"))),
                Entry::Hidden => {}
            }
        }
        edits
    }
}
