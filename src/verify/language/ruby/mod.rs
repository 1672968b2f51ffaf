//! Ruby.

mod forms;
mod tests;
mod visit;

use super::interface::{Assertion, Language, Origin, Registered, Source};
use super::outline::{Entry, Outline, with_probes};
use super::reference::{CALL, Expressions};
use crate::verify::path::{Listing, ancestors, files_below, folder_of, is_named, joined};
use crate::verify::syntax::{Grammar, Node, Span};

pub const RUBY: Registered = Registered {
    language: &Ruby,
    grammars: &[Grammar {
        name: "ruby",
        extensions: &["rb"],
        #[cfg(feature = "grammars")]
        tables: tree_sitter_ruby::LANGUAGE,
    }],
};

const MAX_HELPER_FILES: usize = 200;

struct Ruby;

impl Language for Ruby {
    fn is_test_file(&self, path: &str) -> bool {
        is_named(&["*_{spec,test}.rb", "test/**/{test,spec}_*.rb"], path) && !path.ends_with("_helper.rb")
    }

    fn serves_tests(&self, path: &str) -> bool {
        is_named(&["spec/{support,factories}/**", "{spec,test,rails}_helper.rb"], path)
    }

    fn expressions(&self) -> &'static Expressions {
        &visit::EXPRESSIONS
    }

    fn visit(&self, node: Node, outline: &mut Outline) {
        visit::visit(node, outline);
        tests::visit(node, outline);
    }

    fn locate(&self, module: &str, from: &str, listing: &Listing) -> Option<Vec<String>> {
        let file = format!("{}.rb", module.trim_end_matches(".rb"));
        let roots = ancestors(folder_of(from)).flat_map(|it| ["", "lib"].map(|root| joined(it, root)));
        roots.map(|root| joined(&root, &file)).find(|it| listing.contains_key(it)).map(|it| vec![it])
    }

    /// All that is loaded shares one set of names, and helpers are loaded for every test.
    fn neighbours(&self, _name: &str, from: &str, listing: &Listing) -> Vec<String> {
        let Some(top) = ancestors(folder_of(from)).find(|it| is_named(&["{test,spec}"], it)) else {
            return Vec::new();
        };
        let helpers = files_below(listing, top)
            .filter(|it| is_named(&["*_helper{,s}.rb", "helper.rb", "{support,helpers}/**/*.rb"], it));
        helpers.take(MAX_HELPER_FILES).map(String::from).collect()
    }

    /// Expectations are known by their syntax. These are Minitest's, which a test has by inheritance.
    fn assertion(&self, callee: &Origin) -> Option<Assertion> {
        let name = callee.last();
        let is_inherited = callee.source != Source::Unknown && !callee.members().contains(&CALL);
        match name {
            _ if !is_inherited => None,
            "flunk"
            | "assert_raises"
            | "assert_raise"
            | "assert_throws"
            | "assert_silent"
            | "assert_output"
            | "assert_nothing_raised"
            | "assert_response"
            | "assert_select"
            | "assert_difference"
            | "assert_no_difference"
            | "assert_changes"
            | "assert_no_changes" => Some(Assertion::Always),
            _ => (name.starts_with("assert") || name.starts_with("refute")).then_some(Assertion::OfArguments),
        }
    }

    /// A probe calls the toolchain's hook, if there is one.
    fn probes(&self, _root: Node, probes: &[(usize, Entry)]) -> Vec<(Span, String)> {
        let probe = |number| format!("$gatewright_enter&.call({number}); ");
        with_probes(probes, probe, |number| [format!("({}", probe(number)), ")".into()])
    }
}
