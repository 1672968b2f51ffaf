//! A file that has been parsed.

use super::interface::Language;
use super::layout::edited;
use super::outline::Outline;
use crate::verify::syntax::{Node, Span, Tree};
use std::rc::Rc;

pub struct SourceFile {
    pub path: String,
    pub text: Rc<str>,
    pub language: &'static dyn Language,
    pub outline: Outline,
    line_starts: Vec<usize>,
}

/// A text of the same length that may parse, if this one didn't for the sake of some types.
pub fn with_simpler_types(language: &dyn Language, text: &str, tree: &[u8]) -> Option<String> {
    let tree = Tree::read(text, tree)?;
    let root = tree.root().filter(|root| root.descendants().any(Node::is_error))?;
    let names: Vec<_> =
        language.misread_types(root).into_iter().map(|span| (span.clone(), "_".repeat(span.len()))).collect();
    (!names.is_empty()).then(|| edited(text, names))
}

impl SourceFile {
    /// `None` if its code doesn't parse.
    pub fn new(language: &'static dyn Language, path: &str, text: Rc<str>, tree: &[u8]) -> Option<Self> {
        let mut outline = Outline::default();
        let tree = Tree::read(&text, tree)?;
        let root = tree.root()?;
        if root.descendants().any(|it| it.is_error() && !language.is_only_in_types(it)) {
            return None;
        }
        root.descendants().filter(|it| it.is_named()).for_each(|node| language.visit(node, &mut outline));
        outline.finish(root, language.expressions());
        let line_ends = memchr::memchr_iter(b'\n', text.as_bytes()).map(|at| at + 1);
        let line_starts = [0].into_iter().chain(line_ends).collect();
        Some(Self { path: path.into(), text, language, outline, line_starts })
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

    /// Its text with each function broken, so that only a test which calls one notices.
    pub fn broken(&self) -> Option<String> {
        let functions = self.outline.functions.values().filter(|it| !self.is_test_code(it.span.start));
        let entries = functions.filter_map(|function| function.entry.as_ref());
        let edits: Vec<_> = entries.flat_map(|it| self.language.break_function(it, &self.text)).collect();
        if edits.is_empty() {
            return Some(format!("{}\n{}\n", self.text, self.language.break_file()?));
        }
        Some(edited(&self.text, edits))
    }
}
