//! Where in its file a reported test is declared.

use crate::verify::change::sides::Change;
use crate::verify::change::split::may_hold_tests;
use crate::verify::effect::Side;
use crate::verify::format::report::TestId;
use crate::verify::language::outline::Test;
use crate::verify::language::reference::Root;
use crate::verify::language::resolver::Opened;
use crate::verify::language::{self, source::SourceFile};
use crate::verify::runner::interface::{Address, Runner};
use std::collections::BTreeSet;

/// How many unchanged files are read in search of one test.
const MAX_SEARCHED_FILES: usize = 300;

/// A test as its runner reported it.
pub struct Reported<'a> {
    pub id: &'a TestId,
    pub runner: &'static dyn Runner,
    pub line: Option<u32>,
}

/// A test as its file has it.
pub struct Declaration<'a> {
    pub path: &'a str,
    /// `None` if the file can't be parsed.
    pub source: Option<&'a SourceFile>,
    /// Each that it may be. There are none if it is inherited, or made by code that isn't a test.
    pub tests: Vec<&'a Test>,
    /// Its own title, as reported.
    pub title: String,
    /// What a table of cases adds to its declaration.
    pub case: String,
}

impl Declaration<'_> {
    /// The one that it is, if its title is written out.
    pub fn only(&self) -> Option<(&SourceFile, &Test)> {
        match self.tests[..] {
            [test] if test.has_fixed_title() => Some((self.source?, test)),
            _ => None,
        }
    }

    /// Where its title is, which may be below its annotations and above its body.
    pub fn line(&self) -> Option<u32> {
        let (source, test) = self.only()?;
        let header = source.text.get(test.span.start..test.body.start).zip(test.titles.last());
        let title = header.and_then(|(header, title)| header.rfind(title.as_str()));
        Some(source.line_at(title.map_or(test.body.start, |it| test.span.start + it)))
    }

    /// Without the layout and comments that may change while it stays the same test.
    pub fn body(&self) -> Option<String> {
        self.only().map(|(source, test)| source.plain(&test.body))
    }

    /// Whether it names chance or time, itself or by what it imports.
    pub fn looks_random(&self) -> bool {
        let Some(source) = self.source else { return true };
        let is_unsteady = |text: &str| {
            let text = text.to_lowercase();
            let mut words = text.split(|it: char| !it.is_alphanumeric() && it != '_');
            ["rand", "hrtime", "uuid", "getpid"].iter().any(|it| text.contains(it))
                || words.any(|it| ["now", "time", "pid"].contains(&it))
        };
        let whole = self.tests.is_empty().then_some(0..source.text.len());
        self.tests.iter().map(|test| test.span.clone()).chain(whole).any(|span| {
            let binding = |name| source.outline.bindings_at(name, span.start).next();
            let imports_such = |name| {
                binding(name)
                    .is_some_and(|it| matches!(&it.value.root, Root::Module(module) if is_unsteady(module)))
            };
            source.tokens(&span).any(|token| is_unsteady(token) || imports_such(token))
        })
    }
}

/// The tests of a file that could be this one, and how many of its titles lead to them.
fn tests_at<'a>(source: &'a SourceFile, address: &Address, reported: &Reported) -> (Vec<&'a Test>, usize) {
    let (outline, titles) = (&source.outline, &address.titles);
    if address.is_by_line {
        let is_there =
            |test: &&Test| test.example.is_some() && Some(source.line_at(test.span.start)) == reported.line;
        return (outline.tests.iter().filter(is_there).collect(), titles.len());
    }
    if reported.runner.capabilities().has_free_titles {
        // What looks like a namesake's number may be part of its title, as in "fixes #12".
        let literal = outline.tests_titled(&[&reported.id.name]);
        if address.namesakes > 0 && literal.first().is_some_and(|it| it.has_fixed_title()) {
            return (literal.into_iter().take(1).collect(), titles.len());
        }
        let mut tests = outline.tests_titled(titles);
        if tests.is_empty() {
            return (outline.tests_ending_with(titles.last().unwrap_or(&"")), titles.len());
        }
        if let Some(test) = tests.get(address.namesakes).copied().filter(|it| it.has_fixed_title()) {
            tests = vec![test];
        }
        return (tests, titles.len());
    }
    let found = (1..=titles.len())
        .rev()
        .map(|count| (outline.tests_titled(titles.get(..count).unwrap_or_default()), count));
    found.into_iter().find(|(tests, _)| !tests.is_empty()).unwrap_or((Vec::new(), titles.len()))
}

pub struct Declarations<'a> {
    pub change: &'a Change,
    /// The changed files in which tests may be declared.
    changed: BTreeSet<(Side, &'a str)>,
}

impl<'a> Declarations<'a> {
    pub fn new(change: &'a Change) -> Self {
        let (files, test_side) = (&change.files, BTreeSet::from_iter(change.test_side()));
        let paths = change.parts.keys().map(String::as_str).filter(|path| language::of(path).is_some());
        let versions = paths.flat_map(|path| [(Side::Base, path), (Side::Head, path)]);
        let holds_tests = |(side, path): &(Side, &str)| {
            files.listing(*side).contains_key(*path)
                && (test_side.contains(path) || may_hold_tests(files, *side, path))
        };
        Self { change, changed: versions.filter(holds_tests).collect() }
    }

    /// Where a test is declared, if that is in a changed file.
    pub fn find(&self, side: Side, reported: &Reported) -> Option<Declaration<'a>> {
        let paths = self.changed.range((side, "")..).take_while(|it| it.0 == side).map(|it| it.1);
        if reported.runner.capabilities().reports_files {
            let own = self.change.parts.get_key_value(&reported.id.unit).map(|(path, _)| path.as_str());
            return self.among(
                side,
                reported,
                own.filter(|path| self.changed.contains(&(side, *path))).into_iter(),
            );
        }
        self.among(side, reported, paths)
    }

    /// Where a test is declared in the head, changed or not. Files that it needs are then wanted.
    pub fn find_anywhere(&self, reported: &Reported) -> Option<Declaration<'a>> {
        let in_changed = self.find(Side::Head, reported);
        let is_settled =
            |it: &Declaration| !it.tests.is_empty() || reported.runner.capabilities().reports_files;
        if in_changed.as_ref().is_some_and(is_settled) {
            return in_changed;
        }
        let files = &self.change.files;
        let may_hold_it = |path: &&str| {
            reported.runner.address(reported.id, path).is_some() && language::of(path).is_some()
        };
        let paths: Vec<_> =
            files.head.keys().map(String::as_str).filter(may_hold_it).take(MAX_SEARCHED_FILES).collect();
        let pending = paths.iter().filter(|path| matches!(files.open(Side::Head, path), Opened::Pending));
        files.want(Side::Head, pending.map(|path| (*path).into()));
        self.among(Side::Head, reported, paths.into_iter())
    }

    /// The file that declares it, and else the one that its name leads furthest into.
    fn among(
        &self,
        side: Side,
        reported: &Reported,
        paths: impl Iterator<Item = &'a str>,
    ) -> Option<Declaration<'a>> {
        let declarations = paths.filter_map(|path| {
            let address = reported.runner.address(reported.id, path)?;
            let source = self.change.files.source(side, path);
            let (tests, count) =
                source.map_or((Vec::new(), address.titles.len()), |it| tests_at(it, &address, reported));
            let (own, rows) = address.titles.split_at_checked(count)?;
            let title = format!("{} {}", own.last().unwrap_or(&""), address.namesakes);
            let rank = (tests.is_empty(), address.titles.len());
            let declaration = Declaration { path, source, title, case: rows.join("/") + address.case, tests };
            (address.is_certain || !declaration.tests.is_empty()).then_some((rank, declaration))
        });
        declarations.min_by_key(|(rank, _)| *rank).map(|(_, declaration)| declaration)
    }
}
