//! Java.

mod assertions;
mod visit;

use super::interface::{Assertion, BROKEN, Language, Origin, Registered};
use super::outline::{Entry, Outline};
use super::reference::Expressions;
use crate::verify::path::{Listing, ancestors, files_below, folder_of, is_named, joined};
use crate::verify::syntax::{Grammar, Node, Span};

pub const JAVA: Registered = Registered {
    language: &Java,
    grammars: &[Grammar {
        name: "java",
        extensions: &["java"],
        #[cfg(feature = "grammars")]
        tables: tree_sitter_java::LANGUAGE,
    }],
};

struct Java;

impl Language for Java {
    fn is_test_file(&self, path: &str) -> bool {
        is_named(&["src/{test,*Test}/**/{Test*,*Test,*Tests,*TestCase}.java"], path)
    }

    fn expressions(&self) -> &'static Expressions {
        &visit::EXPRESSIONS
    }

    fn visit(&self, node: Node, outline: &mut Outline) {
        visit::visit(node, outline);
    }

    /// A module is a class, which has a file, or a package, which has none.
    fn locate(&self, module: &str, from: &str, listing: &Listing) -> Option<Vec<String>> {
        let roots = ["", "src/test/java", "src/testFixtures/java", "src/main/java"];
        let roots = ancestors(folder_of(from)).flat_map(|folder| roots.map(|root| joined(folder, root)));
        roots.map(|root| joined(&root, &module.replace('.', "/"))).find_map(|path| {
            let file = format!("{path}.java");
            let is_package = || files_below(listing, &path).next().is_some();
            if listing.contains_key(&file) { Some(vec![file]) } else { is_package().then(Vec::new) }
        })
    }

    fn submodule(&self, module: &str, member: &str) -> Option<String> {
        Some(format!("{module}.{member}"))
    }

    fn neighbours(&self, name: &str, from: &str, listing: &Listing) -> Vec<String> {
        let path = joined(folder_of(from), &format!("{name}.java"));
        listing.contains_key(&path).then_some(path).into_iter().collect()
    }

    fn assertion(&self, callee: &Origin) -> Option<Assertion> {
        assertions::assertion(callee)
    }

    fn break_function(&self, entry: &Entry, _text: &str) -> Vec<(Span, String)> {
        let Entry::Statement(at) = *entry else { return Vec::new() };
        vec![(at..at, format!(" if (true) throw new Error({BROKEN}); "))]
    }
}
