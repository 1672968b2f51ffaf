//! Whether a test checks anything. That matters when it fails in B only because it doesn't load, as any test would.

use super::declarations::{Declaration, Declarations, Reported};
use crate::verify::change::sides::{Change, SideOf};
use crate::verify::effect::Side;
use crate::verify::language::assertions::Assertions;
use crate::verify::language::outline::Test;
use crate::verify::language::resolver::Opened;
use crate::verify::language::source::SourceFile;
use crate::verify::syntax::Span;
use std::collections::BTreeSet;

#[derive(Clone, Copy, PartialEq)]
pub enum Checks {
    Something,
    Nothing,
    /// Its code, or a helper's, can't be found or parsed.
    Unread,
}

fn asserts<'a>(
    change: &'a Change,
    assertions: &mut Assertions<'a>,
    source: &'a SourceFile,
    test: &Test,
) -> bool {
    if assertions.in_span(source, &test.span, &|_| true) {
        return true;
    }
    match test.example.as_ref().map(|code| change.files.snippet(&source.path, code)) {
        Some(Opened::Parsed(example)) => assertions.in_span(example, &(0..example.text.len()), &|_| true),
        Some(Opened::Unparsable) => {
            assertions.resolver.has_met_unparsable = true;
            false
        }
        Some(Opened::Pending) | None => false,
    }
}

/// The new functions that are no part of a test, and so could be made into one.
fn new_functions(change: &Change, source: &SourceFile) -> Vec<Span> {
    let old = change.files.source(Side::Base, &source.path).into_iter();
    let old: BTreeSet<_> =
        old.flat_map(|old| old.outline.functions.values().map(|it| old.plain(&it.span))).collect();
    let is_apart = |span: &Span| {
        source.outline.tests.iter().all(|it| it.span.end <= span.start || span.end <= it.span.start)
    };
    let is_for_tests = |span: &Span| change.is_test_code(&source.path) || source.is_test_code(span.start);
    let spans = source.outline.functions.values().map(|it| it.span.clone());
    spans.filter(|it| is_apart(it) && is_for_tests(it) && !old.contains(&source.plain(it))).collect()
}

/// A test with no declaration of its own is made by the file's top level, or is one of its new tests under another name.
fn is_surely_checking<'a>(
    change: &'a Change,
    assertions: &mut Assertions<'a>,
    source: &'a SourceFile,
) -> bool {
    let codes = |source: &SourceFile| {
        BTreeSet::from_iter(source.outline.tests.iter().map(|it| source.plain(&it.span)))
    };
    let old = change.files.source(Side::Base, &source.path).map(codes).unwrap_or_default();
    let new: Vec<_> =
        source.outline.tests.iter().filter(|it| !old.contains(&source.plain(&it.span))).collect();
    assertions.at_top_level(source)
        || !new.is_empty()
            && new.iter().all(|test| asserts(change, assertions, source, test))
            && new_functions(change, source).iter().all(|span| assertions.in_span(source, span, &|_| true))
}

/// While a file that the answer turns on is wanted, the answer is never `Something`.
pub fn checks_of(declarations: &Declarations, reported: &Reported) -> Checks {
    let change = declarations.change;
    let Some(Declaration { source: Some(source), tests, path, .. }) = declarations.find_anywhere(reported)
    else {
        return Checks::Unread;
    };
    let library = SideOf(change, Side::Head);
    let mut assertions = Assertions::new(&library);
    let checks = if tests.is_empty() {
        let titles = reported.runner.address(reported.id, path).unwrap_or_default().titles;
        let inherited = assertions.in_inherited(source, &titles);
        let is_pending = !assertions.resolver.pending.is_empty();
        inherited
            .or_else(|| (!is_pending && is_surely_checking(change, &mut assertions, source)).then_some(true))
    } else {
        Some(tests.iter().all(|test| asserts(change, &mut assertions, source, test)))
    };
    if checks == Some(true) {
        return Checks::Something;
    }
    let is_unread = checks.is_none() || assertions.resolver.has_met_unparsable;
    change.files.want(Side::Head, assertions.resolver.pending);
    if is_unread { Checks::Unread } else { Checks::Nothing }
}

/// Whether a test has an assertion that its old self lacks.
pub fn checks_more(change: &Change, new: &Declaration, old: &Declaration) -> bool {
    let (Some(source), [test], Some(old_source), [old_test]) =
        (new.source, &new.tests[..], old.source, &old.tests[..])
    else {
        return false;
    };
    let calls = old_source.outline.calls_in(&old_test.span).iter().map(|call| &call.span);
    let known: BTreeSet<_> =
        calls.chain(old_source.outline.checks_in(&old_test.span)).map(|it| old_source.plain(it)).collect();
    let library = SideOf(change, Side::Head);
    let mut assertions = Assertions::new(&library);
    let has_more = assertions.in_span(source, &test.span, &|span| !known.contains(&source.plain(span)));
    change.files.want(Side::Head, assertions.resolver.pending.into_iter().filter(|_| !has_more));
    has_more
}
