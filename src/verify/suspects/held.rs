//! The constants that the change's tests hold: those of changed test files, and of the old tests that it turns green.

use crate::verify::change::data::words_in;
use crate::verify::change::sides::Change;
use crate::verify::effect::Side;
use crate::verify::language::constant::Constant;
use crate::verify::language::form::Form;
use crate::verify::language::meaning::Definitions;
use crate::verify::language::source::SourceFile;
use crate::verify::language::{self};
use crate::verify::proof::ProofTest;
use crate::verify::syntax::Node;
use std::collections::BTreeSet;

/// A shorter text is part of too many others by chance.
const MIN_PART_CHARS: usize = 5;
const MAX_DATA_FILES: usize = 200;

/// One test, or one table of cases outside any.
#[derive(Default)]
pub struct Holder<'a> {
    constants: BTreeSet<Constant>,
    names: BTreeSet<&'a str>,
    /// It stands for a test that has not been read, and so may hold anything.
    has_everything: bool,
}

pub struct Held<'a> {
    pub holders: Vec<Holder<'a>>,
    /// The texts of changed fixtures.
    data: Vec<&'a str>,
}

pub fn data_files(change: &Change) -> impl Iterator<Item = &str> {
    change
        .test_side()
        .filter(|path| language::of(path).is_none() && change.is_named_as_test(path))
        .take(MAX_DATA_FILES)
}

impl<'a> Holder<'a> {
    fn of(file: &'a SourceFile, node: Node<'a>, definitions: &Definitions<'a>) -> Self {
        let mut constants = definitions.code(file, node).facts().constants;
        constants.extend(node.descendants().filter_map(|it| file.constant(it)));
        Self { constants, names: node.words().collect(), has_everything: false }
    }

    pub fn of_everything() -> Self {
        Self { has_everything: true, ..Self::default() }
    }

    pub fn has(&self, constant: &Constant) -> bool {
        self.has_everything || self.constants.contains(constant)
    }

    fn texts(&self) -> impl Iterator<Item = &str> {
        self.constants.iter().filter_map(Constant::text)
    }

    /// Whether it has this, or a longer text with this in it.
    pub fn has_within(&self, constant: &Constant) -> bool {
        let part = constant.text().filter(|it| it.len() >= MIN_PART_CHARS);
        let is_a_word = |number: f64| {
            number >= 10.0 && self.texts().flat_map(words_in).any(|it| it.parse() == Ok(number))
        };
        self.has(constant)
            || part.is_some_and(|part| self.texts().any(|it| it.contains(part)))
            || constant.number().is_some_and(is_a_word)
    }

    pub fn names(&self, name: &str) -> bool {
        self.has_everything || self.names.contains(name)
    }
}

fn holders_in<'a>(file: &'a SourceFile, is_all_for_tests: bool) -> Vec<Holder<'a>> {
    let (definitions, mut holders, mut done) = (Definitions::of([file]), Vec::new(), 0);
    let tests = BTreeSet::from_iter(
        file.outline.tests.iter().filter_map(|it| Some(file.tree.covering(&it.body)?.index())),
    );
    for node in file.nodes().filter(|it| it.is_named() && it.parent().is_some()) {
        let is_a_table = || {
            matches!(file.form(node), Some(Form::List))
                && (is_all_for_tests || file.is_embedded_test(node.start()))
        };
        if node.start() >= done && (tests.contains(&node.index()) || is_a_table()) {
            // With its decorators, which may hold its cases.
            let whole = node.parent().filter(|it| file.language.is_holder(*it)).unwrap_or(node);
            holders.push(Holder::of(file, whole, &definitions));
            done = node.end();
        }
    }
    // An example in a comment is only text.
    for code in file.outline.tests.iter().filter_map(|it| it.example.as_deref()) {
        let quoted = code.split('"').skip(1).step_by(2).map(|it| Constant::Text(it.into()));
        let constants = quoted.chain(words_in(code).filter_map(Constant::of_literal)).collect();
        holders.push(Holder { constants, names: words_in(code).collect(), has_everything: false });
    }
    holders
}

impl<'a> Held<'a> {
    pub fn of(change: &'a Change, tests: &'a [ProofTest]) -> Self {
        let proving = tests.iter().filter(|it| it.evidence().is_some()).filter_map(|it| it.file.as_deref());
        let paths = BTreeSet::from_iter(change.test_side().chain(proving).chain(change.source_side()));
        let files = paths.into_iter().filter_map(|path| change.files.source(Side::Head, path));
        let files = files.filter(|it| change.is_test_code(&it.path) || !it.outline.tests.is_empty());
        Self {
            holders: files.flat_map(|file| holders_in(file, change.is_test_code(&file.path))).collect(),
            data: data_files(change).filter_map(|path| change.files.text(Side::Head, path)).collect(),
        }
    }

    pub fn is_in_data(&self, constant: &Constant) -> bool {
        constant
            .text()
            .is_some_and(|part| part.len() >= MIN_PART_CHARS && self.data.iter().any(|it| it.contains(part)))
    }

    pub fn any(&self, holds: impl Fn(&Holder) -> bool) -> bool {
        self.holders.iter().any(holds)
    }
}
