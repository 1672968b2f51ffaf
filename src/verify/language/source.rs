//! A file that has been parsed.

use super::constant::Constant;
use super::form::Form;
use super::interface::Language;
use super::layout::edited;
use super::outline::{Entry, Outline};
use crate::verify::syntax::{Node, Span, Tree};
use std::rc::Rc;

pub struct SourceFile {
    pub path: String,
    pub text: Rc<str>,
    pub language: &'static dyn Language,
    pub outline: Outline,
    pub tree: Tree,
    /// The tests inside source, in order.
    embedded_tests: Vec<Span>,
    line_starts: Vec<usize>,
}

/// A text of the same length that may parse better.
pub fn made_plainer(language: &dyn Language, text: &Rc<str>, tree: &[u8]) -> Option<String> {
    let edits = language.plainer(Tree::read(text.clone(), tree)?.root()?);
    (!edits.is_empty()).then(|| edited(text, edits))
}

impl SourceFile {
    /// `None` if its code doesn't parse.
    pub fn new(language: &'static dyn Language, path: &str, text: Rc<str>, tree: &[u8]) -> Option<Self> {
        let mut outline = Outline::default();
        let tree = Tree::read(text.clone(), tree)?;
        let root = tree.root()?;
        if root.descendants().any(|it| it.is_error() && !language.is_harmless(it)) {
            return None;
        }
        root.descendants().filter(|it| it.is_named()).for_each(|node| language.visit(node, &mut outline));
        outline.finish(root, language.expressions());
        let line_ends = memchr::memchr_iter(b'\n', text.as_bytes()).map(|at| at + 1);
        let line_starts = [0].into_iter().chain(line_ends).collect();
        let pieces = outline.layout.pieces.iter().filter(|it| it.scope.is_some());
        let embedded_tests = pieces.map(|it| it.span.clone()).collect();
        let mut file = Self { path: path.into(), text, language, outline, tree, embedded_tests, line_starts };
        let futile = file.futile_code();
        file.outline.drop_checks_in(futile);
        Some(file)
    }

    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        self.tree.root().into_iter().flat_map(Node::descendants)
    }

    pub fn form<'a>(&self, node: Node<'a>) -> Option<Form<'a>> {
        self.language.form(Some(node).filter(|it| it.is_named())?)
    }

    /// A function's `name`, `parameters` or `body`.
    pub fn part<'a>(&self, function: Node<'a>, role: &'static str) -> Option<Node<'a>> {
        self.language.part(function, role)
    }

    /// What is left of a node without its brackets and casts.
    pub fn unwrapped<'a>(&self, mut node: Node<'a>) -> Node<'a> {
        while let Some(Form::Wrapper(inner)) = self.form(node) {
            node = inner;
        }
        node
    }

    /// A literal's value, unless code is woven into it.
    pub fn constant(&self, node: Node) -> Option<Constant> {
        let is_woven =
            || node.children().any(|it| it.is(&["interpolation", "template_substitution", "variable_name"]));
        Constant::of_literal(
            Some(node).filter(|it| self.language.expressions().is_literal(*it) && !is_woven())?.text(),
        )
    }

    /// The whole line that a place is on.
    pub fn line_around(&self, at: usize) -> &str {
        let start = self.line_starts.get(self.line_at(at) as usize - 1).copied().unwrap_or(0);
        self.text.get(start..).and_then(|it| it.lines().next()).unwrap_or_default()
    }

    /// Whether a place is in a part of this source file that is on the test side.
    pub fn is_embedded_test(&self, at: usize) -> bool {
        let later = self.embedded_tests.partition_point(|it| it.end <= at);
        self.embedded_tests.get(later).is_some_and(|it| it.start <= at)
    }

    /// From 1.
    pub fn line_at(&self, at: usize) -> u32 {
        self.line_starts.partition_point(|start| *start <= at) as u32
    }

    pub fn tokens(&self, span: &Span) -> impl Iterator<Item = &str> {
        self.outline.tokens_in(span).iter().filter_map(|token| self.text.get(token.clone()))
    }

    /// Code without what a formatter would change.
    pub fn plain(&self, span: &Span) -> String {
        let tokens = self.tokens(span).filter(|token| ![",", ";"].contains(token));
        tokens.map(|token| token.replace('\'', "\"").replace('\r', "")).collect::<Vec<_>>().join(" ")
    }

    /// The strings that settings with these keys hold.
    pub fn settings(&self, keys: &[&str]) -> impl Iterator<Item = &str> {
        let literals = self.outline.literals.iter();
        let wanted = literals.filter(|(_, key)| key.as_deref().is_some_and(|key| keys.contains(&key)));
        wanted.filter_map(|(span, _)| Some(self.text.get(span.clone())?.trim_matches(['"', '\'', '`'])))
    }

    pub fn is_test_code(&self, at: usize) -> bool {
        self.outline.test_code.iter().any(|span| span.contains(&at))
    }

    /// Its text with a probe at each entry.
    pub fn probed(&self, probes: &[(usize, Entry)]) -> String {
        let edits = self.tree.root().map(|root| self.language.probes(root, probes));
        edited(&self.text, edits.unwrap_or_default())
    }
}
