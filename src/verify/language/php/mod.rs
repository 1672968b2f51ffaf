//! PHP.

mod forms;
mod visit;

use super::interface::{Assertion, Language, Origin, Registered, Source};
use super::outline::{Entry, Outline, before_statements};
use super::reference::Expressions;
use crate::verify::path::{Listing, file_name, folder_of, is_named, joined};
use crate::verify::syntax::{Grammar, Node, Span};

pub const PHP: Registered = Registered {
    language: &Php,
    grammars: &[Grammar {
        name: "php",
        extensions: &["php"],
        #[cfg(feature = "grammars")]
        tables: tree_sitter_php::LANGUAGE_PHP,
    }],
};

const PROBE: &str = r" if (\function_exists('gatewright_enter')) { \gatewright_enter(NUMBER); }";

struct Php;

impl Language for Php {
    fn is_test_file(&self, path: &str) -> bool {
        is_named(&["?*Test.php"], path)
    }

    fn serves_tests(&self, path: &str) -> bool {
        is_named(&["Tests/**"], path)
    }

    fn expressions(&self) -> &'static Expressions {
        &visit::EXPRESSIONS
    }

    fn visit(&self, node: Node, outline: &mut Outline) {
        visit::visit(node, outline);
    }

    /// A class is in the file of its name. Which folder a namespace starts in is the autoloader's business, so the path
    /// that ends most like the class is taken. A library's class shares at most its own name with one.
    fn locate(&self, module: &str, _from: &str, listing: &Listing) -> Option<Vec<String>> {
        let wanted = format!("{}.php", module.replace('\\', "/"));
        if ["PHPUnit/", "Mockery", "Symfony/", "Illuminate/"].iter().any(|it| wanted.starts_with(it)) {
            return None;
        }
        let likeness = |path: &&String| {
            path.rsplit('/').zip(wanted.rsplit('/')).take_while(|(own, other)| own == other).count()
        };
        let namesakes = listing.keys().filter(|it| file_name(it) == file_name(&wanted));
        namesakes.max_by_key(likeness).map(|it| vec![it.clone()])
    }

    fn neighbours(&self, name: &str, from: &str, listing: &Listing) -> Vec<String> {
        let path = joined(folder_of(from), &format!("{name}.php"));
        listing.contains_key(&path).then_some(path).into_iter().collect()
    }

    fn assertion(&self, callee: &Origin) -> Option<Assertion> {
        let name = callee.last();
        match name {
            // Those of mocks, which are often made out of sight.
            "expects" | "shouldBeCalled" | "shouldHaveBeenCalled" | "shouldHaveReceived" => {
                Some(Assertion::Always)
            }
            // Laravel and Symfony give a response assertions of its own.
            _ if name.starts_with("assert") && callee.follows_a_call_of(|_| true) => Some(Assertion::Always),
            _ if callee.source == Source::Unknown => None,
            _ if name == "fail"
                || name.starts_with("expectException")
                || name.starts_with("expectOutput") =>
            {
                Some(Assertion::Always)
            }
            _ => name.starts_with("assert").then_some(Assertion::OfArguments),
        }
    }

    /// A probe calls the toolchain's hook, if there is one.
    fn probes(&self, _root: Node, probes: &[(usize, Entry)]) -> Vec<(Span, String)> {
        before_statements(PROBE, probes)
    }
}
