//! Go.

mod assertions;
mod forms;
mod probes;
mod visit;

use super::interface::{Assertion, Language, Origin, Registered};
use super::outline::{Entry, Outline};
use super::reference::Expressions;
use crate::verify::path::{Listing, ancestors, files_below, folder_of, joined};
use crate::verify::syntax::{Grammar, Node, Span};

pub const GO: Registered = Registered {
    language: &Go,
    grammars: &[Grammar {
        name: "go",
        extensions: &["go"],
        #[cfg(feature = "grammars")]
        tables: tree_sitter_go::LANGUAGE,
    }],
};

struct Go;

fn files_of<'a>(package: &'a str, listing: &'a Listing) -> impl Iterator<Item = &'a str> {
    files_below(listing, package).filter(move |path| folder_of(path) == package && path.ends_with(".go"))
}

impl Language for Go {
    fn is_test_file(&self, path: &str) -> bool {
        path.ends_with("_test.go")
    }

    fn serves_tests(&self, path: &str) -> bool {
        path.ends_with("_tests.go")
    }

    fn expressions(&self) -> &'static Expressions {
        &visit::EXPRESSIONS
    }

    fn visit(&self, node: Node, outline: &mut Outline) {
        visit::visit(node, outline);
    }

    /// A package of the same module is in the folder that its path ends with.
    fn locate(&self, module: &str, from: &str, listing: &Listing) -> Option<Vec<String>> {
        let root = ancestors(folder_of(from)).find(|it| listing.contains_key(&joined(it, "go.mod")))?;
        let endings = module.match_indices('/').filter_map(|(at, _)| module.get(at + 1..));
        let sources = |ending| -> Vec<String> {
            files_of(&joined(root, ending), listing)
                .filter(|it| !self.is_test_file(it))
                .map(String::from)
                .collect()
        };
        endings.map(sources).find(|files| !files.is_empty()).filter(|_| !assertions::is_known_library(module))
    }

    fn neighbours(&self, _name: &str, from: &str, listing: &Listing) -> Vec<String> {
        let files = files_of(folder_of(from), listing);
        files.filter(|it| self.is_test_file(it) == self.is_test_file(from)).map(String::from).collect()
    }

    fn assertion(&self, callee: &Origin) -> Option<Assertion> {
        assertions::assertion(callee)
    }

    fn hands_over(&self, callee: &Origin, argument: &Origin) -> bool {
        assertions::hands_over(callee, argument)
    }

    fn probes(&self, root: Node, probes: &[(usize, Entry)]) -> Vec<(Span, String)> {
        probes::edits(root, probes)
    }
}
