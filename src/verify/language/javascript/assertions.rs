//! The assertions of JavaScript's test libraries.

use crate::verify::language::interface::{Assertion, Origin, Source};
use crate::verify::language::reference::CALL;

/// Stands for the package of what a runner hands to a test's callback.
pub const CONTEXT: &str = "(the test's context)";
/// The properties of Chai and its plugins that assert when they are read.
pub const CHAI_ENDINGS: [&str; 22] = [
    "ok",
    "true",
    "false",
    "null",
    "undefined",
    "NaN",
    "exist",
    "empty",
    "arguments",
    "extensible",
    "sealed",
    "frozen",
    "finite",
    "called",
    "calledOnce",
    "calledTwice",
    "calledThrice",
    "fulfilled",
    "rejected",
    "json",
    "html",
    "text",
];
/// What AVA, tape and tap have on a test's context.
const OF_CONTEXT: [&str; 32] = [
    "is",
    "not",
    "true",
    "false",
    "truthy",
    "falsy",
    "like",
    "regex",
    "notRegex",
    "snapshot",
    "ok",
    "notOk",
    "equal",
    "equals",
    "notEqual",
    "strictEqual",
    "deepEqual",
    "notDeepEqual",
    "same",
    "notSame",
    "strictSame",
    "match",
    "notMatch",
    "error",
    "has",
    "throws",
    "throwsAsync",
    "notThrows",
    "notThrowsAsync",
    "doesNotThrow",
    "rejects",
    "resolves",
];
/// Members of an `assert` that check nothing.
const NOT_CHECKS: [&str; 4] = ["AssertionError", "CallTracker", "Assert", "register"];

fn is_expect(name: &str) -> bool {
    ["expect", "expectTypeOf", "soft", "poll", "should"].contains(&name)
}

pub fn assertion(callee: &Origin) -> Option<Assertion> {
    let (members, last) = (callee.members(), callee.last());
    let package = callee.package().map(|it| it.trim_start_matches("node:"));
    // Chai and should.js give every object a `should`.
    if members.windows(2).any(|it| matches!(it, ["should", next] if *next != CALL)) {
        return Some(Assertion::Always);
    }
    if callee.source == Source::Unknown {
        // SuperTest's agent is often made out of sight, and what a helper is given may be a test's context.
        let is_request = last == "expect" && members.contains(&CALL);
        let is_of_context = matches!(members[..], ["assert", _] | ["expect", CALL, ..]);
        return is_request.then_some(Assertion::Always).or(is_of_context.then_some(Assertion::OfArguments));
    }
    let is_assert_module = package.is_some_and(|it| it.split(['/', '-']).any(|part| part == "assert"));
    let is_in_assert = match members[..] {
        ["console", ..] => false,
        _ => (is_assert_module || members.contains(&"assert")) && !members.contains(&CALL),
    };
    let is_expect_module = matches!(package, Some("expect" | "expect.js" | "should" | "unexpected" | "must"));
    match (package, &members[..]) {
        (_, [.., "fail" | "unreachable"])
            if is_in_assert || members.len() == 1 || members.contains(&"expect") =>
        {
            Some(Assertion::Always)
        }
        _ if is_in_assert => (!NOT_CHECKS.contains(&last)).then_some(Assertion::OfArguments),
        _ if callee.follows_a_call_of(is_expect) => Some(Assertion::OfArguments),
        (_, [CALL, _, ..]) if is_expect_module => Some(Assertion::OfArguments),
        (Some("supertest" | "superwstest"), [.., "expect"]) => Some(Assertion::Always),
        (Some("sinon"), [.., "verify"]) | (Some("nock"), [.., "done"]) => Some(Assertion::Always),
        // Mocha's `done(error)`.
        (Some(CONTEXT), []) => Some(Assertion::OfArguments),
        (Some(CONTEXT), [name]) => OF_CONTEXT.contains(name).then_some(Assertion::OfArguments),
        // An installed library can't be read, and by convention only its assertions start so.
        (Some(package), [.., name]) if !package.starts_with('.') && package != CONTEXT => {
            let is_named = name.starts_with("assert") || name.starts_with("expect") && !is_expect(name);
            is_named.then_some(Assertion::OfArguments)
        }
        _ => None,
    }
}
