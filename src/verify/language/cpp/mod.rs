//! C++, and C, which the same grammar reads.

mod forms;
mod macros;
mod visit;

use super::interface::{Assertion, Language, Origin, Registered, Source};
use super::outline::{Entry, Outline, before_statements};
use super::reference::Expressions;
use crate::verify::path::{Listing, file_name, folder_of, is_named, joined};
use crate::verify::pattern::pattern;
use crate::verify::syntax::{Grammar, Node, Span};

pub const CPP: Registered = Registered {
    language: &Cpp,
    grammars: &[Grammar {
        name: "cpp",
        extensions: &["c", "cc", "cpp", "cxx", "h", "hh", "hpp", "hxx"],
        #[cfg(feature = "grammars")]
        tables: tree_sitter_cpp::LANGUAGE,
    }],
};

/// Starts each probed file.
const PRELUDE: &str = include_str!("probes.h");

struct Cpp;

impl Language for Cpp {
    fn is_test_file(&self, path: &str) -> bool {
        is_named(&["{*[_-]{test,tests,unittest},test_*,?*Test,?*Tests}.{c,cc,cpp,cxx}"], path)
    }

    fn is_harmless(&self, error: Node) -> bool {
        macros::is_in_a_declaration(error)
    }

    fn plainer(&self, root: Node) -> Vec<(Span, String)> {
        macros::decorations(root).into_iter().map(|span| (span.clone(), " ".repeat(span.len()))).collect()
    }

    fn expressions(&self) -> &'static Expressions {
        &visit::EXPRESSIONS
    }

    fn visit(&self, node: Node, outline: &mut Outline) {
        visit::visit(node, outline);
    }

    /// Only the build knows the folders that are searched. A helper's code is beside its header.
    fn locate(&self, module: &str, from: &str, listing: &Listing) -> Option<Vec<String>> {
        if pattern!(r"^(gtest|gmock|catch2?|doctest)\b").matches(module) {
            return None;
        }
        let beside = Some(joined(folder_of(from), module)).filter(|it| listing.contains_key(it));
        let is_it = |path: &&String| file_name(path) == file_name(module) && path.ends_with(module);
        let header = beside.or_else(|| listing.keys().find(is_it).cloned())?;
        let stem = header.rsplit_once('.').map_or(header.as_str(), |it| it.0);
        let code = ["cc", "cpp", "c"]
            .map(|it| format!("{stem}.{it}"))
            .into_iter()
            .filter(|it| listing.contains_key(it));
        Some(code.chain([header.clone()]).collect())
    }

    fn assertion(&self, callee: &Origin) -> Option<Assertion> {
        match callee.last() {
            _ if callee.source == Source::Unknown => None,
            "FAIL" | "ADD_FAILURE" | "GTEST_FAIL" => Some(Assertion::Always),
            name => macros::asserts(name).then_some(Assertion::OfArguments),
        }
    }

    fn probes(&self, root: Node, probes: &[(usize, Entry)]) -> Vec<(Span, String)> {
        let start = root.file().len() - root.file().trim_start_matches('\u{feff}').len();
        let mut edits = before_statements(" GATEWRIGHT_ENTER(NUMBER)", probes);
        edits.push((start..start, PRELUDE.into()));
        edits
    }
}
