//! Whether code asserts something: by its syntax, by a call that resolves to an assertion, or through a helper.

use super::interface::{Assertion, Origin};
use super::outline::Call;
use super::reference::{Reference, Root};
use super::resolver::{Frame, Library, Resolver, Value};
use super::source::SourceFile;
use crate::verify::syntax::Span;
use std::collections::BTreeSet;

const MAX_HELPER_DEPTH: usize = 12;

pub struct Assertions<'a> {
    pub resolver: Resolver<'a>,
    /// The helpers that have been read, by file and start.
    visited: BTreeSet<(&'a str, usize)>,
    depth: usize,
}

impl<'a> Assertions<'a> {
    pub fn new(library: &'a dyn Library) -> Self {
        Self { resolver: Resolver::new(library), visited: BTreeSet::new(), depth: 0 }
    }

    /// Whether this code asserts, in those of its calls and checks that count.
    pub fn in_span(&mut self, file: &'a SourceFile, span: &Span, counts: &dyn Fn(&Span) -> bool) -> bool {
        self.visited.clear();
        self.in_code(file, span, counts, &Frame::default())
    }

    /// Each assertion that a file makes, in order.
    pub fn all_in(&mut self, file: &'a SourceFile) -> Vec<Span> {
        let mut spans = file.outline.checks.clone();
        for call in &file.outline.calls {
            self.visited.clear();
            spans.extend(self.in_call(file, call, &Frame::default()).then(|| call.span.clone()));
        }
        spans.sort_by_key(|it| (it.start, usize::MAX - it.end));
        spans
    }

    /// Whether the code outside a file's tests and named functions does, as a script or a maker of tests would.
    pub fn at_top_level(&mut self, file: &'a SourceFile) -> bool {
        let functions = file.outline.functions.values().filter(|it| it.is_named).map(|it| &it.span);
        let mut inner: Vec<_> = functions.chain(file.outline.tests.iter().map(|it| &it.span)).collect();
        inner.sort_by_key(|span| span.start);
        let mut from = 0;
        for span in inner {
            if from < span.start && self.in_code(file, &(from..span.start), &|_| true, &Frame::default()) {
                return true;
            }
            from = from.max(span.end);
        }
        self.in_code(file, &(from..file.text.len()), &|_| true, &Frame::default())
    }

    /// Whether a method that a class inherits, or a function that a file imports, does. `None` if there is none.
    pub fn in_inherited(&mut self, file: &'a SourceFile, names: &[&str]) -> Option<bool> {
        let (first, rest) = names.split_first()?;
        let start = Reference::from(Root::TopLevel((*first).into()));
        let reference = rest.iter().fold(start, |reference, name| reference.dot(name));
        let mut values = self.resolver.resolve(file, 0, &reference, &Frame::default());
        values.retain(|it| matches!(it, Value::Function { .. }));
        (!values.is_empty()).then(|| values.into_iter().all(|it| self.in_helper(it, &[])))
    }

    fn in_code(
        &mut self,
        file: &'a SourceFile,
        span: &Span,
        counts: &dyn Fn(&Span) -> bool,
        frame: &Frame<'a>,
    ) -> bool {
        let mut calls = file.outline.calls_in(span).iter().filter(|call| counts(&call.span));
        file.outline.checks_in(span).iter().any(counts) || calls.any(|call| self.in_call(file, call, frame))
    }

    fn in_call(&mut self, file: &'a SourceFile, call: &Call, frame: &Frame<'a>) -> bool {
        let mut resolve = |reference| self.resolver.resolve(file, call.span.start, reference, frame);
        let callees = resolve(&call.callee);
        let arguments: Vec<_> = call.arguments.iter().map(resolve).collect();
        let callees: Vec<_> = callees.into_iter().flat_map(|it| self.resolver.called(it)).collect();
        let asserts = callees.into_iter().any(|callee| match callee {
            Value::Outside(origin) => in_library(file, call, &origin, &arguments),
            helper => self.in_helper(helper, &arguments),
        });
        // A helper that is handed over, as to `forEach`, is there to be called. One that is written in the call
        // is part of the code around it.
        let is_inline = |value: &Value| matches!(value, Value::Function { file: its, start, .. } if its.path == file.path && call.span.contains(start));
        let mut handed = arguments.into_iter().flatten().filter(|it| !is_inline(it));
        asserts || handed.any(|it| self.resolver.called(it).into_iter().any(|it| self.in_helper(it, &[])))
    }

    /// Only code that is for tests is a helper. What the source asserts for itself checks nothing on a test's behalf.
    fn in_helper(&mut self, helper: Value<'a>, arguments: &[Vec<Value<'a>>]) -> bool {
        let Value::Function { file, start, receiver } = helper else { return false };
        let Some(function) = file.outline.functions.get(&start) else { return false };
        let is_for_tests = self.resolver.library.is_test_code(&file.path) || file.is_test_code(start);
        if !is_for_tests || self.depth == MAX_HELPER_DEPTH || !self.visited.insert((&file.path, start)) {
            return false;
        }
        self.depth += 1;
        let frame = Frame { function: start, arguments: arguments.to_vec(), receiver };
        let asserts = self.in_code(file, &function.span, &|_| true, &frame);
        self.depth -= 1;
        asserts
    }
}

fn in_library(file: &SourceFile, call: &Call, callee: &Origin, arguments: &[Vec<Value>]) -> bool {
    let hands_over =
        |value: &Value| matches!(value, Value::Outside(it) if file.language.hands_over(callee, it));
    match file.language.assertion(callee) {
        Some(Assertion::Always) => true,
        Some(Assertion::OfArguments) => call.variables > 0,
        Some(Assertion::OfLaterArguments) => call.variables > 1,
        None => arguments.iter().flatten().any(hands_over),
    }
}
