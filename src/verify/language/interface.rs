//! What each language must say.

use super::form::Forms;
use super::outline::{Entry, Outline};
use super::reference::{CALL, Expressions};
use crate::verify::path::Listing;
use crate::verify::syntax::{Grammar, Node, Span};

/// A language's line in the registry.
pub struct Registered {
    pub language: &'static dyn Language,
    pub grammars: &'static [Grammar],
}

/// Where a value that the repository doesn't declare comes from.
#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    /// An import of something installed, as it is written.
    Package(String),
    /// A name that nothing binds. It is the first member.
    Global,
    /// A value such as a call's result, of which only the members taken from it are known.
    Unknown,
}

/// What a reference resolves to, when that is outside the repository.
#[derive(Clone, Debug, PartialEq)]
pub struct Origin {
    pub source: Source,
    pub members: Vec<String>,
}

impl Origin {
    pub fn package(&self) -> Option<&str> {
        match &self.source {
            Source::Package(name) => Some(name),
            _ => None,
        }
    }

    pub fn members(&self) -> Vec<&str> {
        self.members.iter().map(String::as_str).collect()
    }

    pub fn last(&self) -> &str {
        self.members.last().map_or("", String::as_str)
    }

    /// Whether it is a method of what one of these gives back, as `toBe` is in `expect(x).toBe`.
    pub fn follows_a_call_of(&self, is_opener: impl Fn(&str) -> bool) -> bool {
        self.members.windows(3).any(|it| matches!(it, [name, call, _] if call == CALL && is_opener(name)))
    }
}

/// What an assertion needs in order to check something.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Assertion {
    /// Nothing: it fails the test outright, or checks the object that it is called on.
    Always,
    /// An argument that is more than a constant.
    OfArguments,
    /// One such besides the test's own handle, which it is given too.
    OfLaterArguments,
}

pub trait Language: Forms + Sync {
    /// Whether a file's path says that it holds tests.
    fn is_test_file(&self, path: &str) -> bool;

    /// Whether its path puts it on the test side, although it may hold no test.
    fn serves_tests(&self, _path: &str) -> bool {
        false
    }

    /// False if a source file surely has no test inside it, so that it needn't be parsed.
    fn may_embed_tests(&self, _text: &str) -> bool {
        false
    }

    /// Whether a syntax error is only in what never runs, such as a type, so that the file's code has been read whole.
    fn is_harmless(&self, _error: Node) -> bool {
        false
    }

    /// What may have misled the grammar, each with a plainer text of the same length. The file is parsed again with those.
    fn plainer(&self, _root: Node) -> Vec<(Span, String)> {
        Vec::new()
    }

    /// Whether [`Self::declares_plainly`] can hold of any file.
    fn may_declare_plainly(&self) -> bool {
        false
    }

    /// Whether a file has just the tests of its outline, whatever the code that it imports does.
    fn declares_plainly(&self, _root: Node) -> bool {
        false
    }

    fn expressions(&self) -> &'static Expressions;

    /// Adds what one node declares or does. Each named node of a file is given in order, the root first.
    fn visit(&self, node: Node, outline: &mut Outline);

    /// The repository's files that an import in `from` leads to, or `None` if it leads outside.
    fn locate(&self, module: &str, from: &str, listing: &Listing) -> Option<Vec<String>>;

    /// What to import for a module's member that is a module itself.
    fn submodule(&self, _module: &str, _member: &str) -> Option<String> {
        None
    }

    /// The files in which `from` finds a name with no import.
    fn neighbours(&self, _name: &str, _from: &str, _listing: &Listing) -> Vec<String> {
        Vec::new()
    }

    /// Whether calling this asserts something.
    fn assertion(&self, callee: &Origin) -> Option<Assertion>;

    /// Whether giving this argument to code that can't be read lets that code fail the test.
    fn hands_over(&self, _callee: &Origin, _argument: &Origin) -> bool {
        false
    }

    /// Whether a file's top level runs when it is loaded, so that it can have an [`Entry::Load`].
    fn runs_on_load(&self) -> bool {
        false
    }

    /// The edits that put a probe at each entry. When it is passed, a probe adds a line to the file that the variable
    /// `GATEWRIGHT_PROBES` names: its number, and the running test's file and name if it can tell, with tabs between.
    fn probes(&self, root: Node, probes: &[(usize, Entry)]) -> Vec<(Span, String)>;
}
