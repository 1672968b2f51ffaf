//! The assertions of Python's test libraries.

use crate::verify::language::interface::{Assertion, Origin};

/// `unittest.TestCase` has each of these after `assert`.
const OF_TEST_CASE: &str = "Equal NotEqual Equals NotEquals True False Is IsNot IsNone IsNotNone In NotIn IsInstance \
    NotIsInstance IsSubclass NotIsSubclass AlmostEqual NotAlmostEqual Greater GreaterEqual Less LessEqual Regex NotRegex \
    CountEqual MultiLineEqual SequenceEqual ListEqual TupleEqual SetEqual DictEqual StartsWith NotStartsWith EndsWith \
    NotEndsWith HasAttr NotHasAttr Raises RaisesRegex Warns WarnsRegex _";
/// A mock has each of these after `assert_`.
const OF_MOCK: &str = "called called_once called_with called_once_with any_call has_calls not_called awaited \
    awaited_once awaited_with awaited_once_with any_await has_awaits not_awaited";

fn is_among(names: &str, name: Option<&str>) -> bool {
    name.is_some_and(|name| names.split_whitespace().any(|it| it == name))
}

pub fn assertion(callee: &Origin) -> Option<Assertion> {
    let name = callee.last();
    // These are methods of objects whose class is often out of sight, as in a mixin or behind `patch`.
    if is_among(OF_MOCK, name.strip_prefix("assert_")) || ["assertLogs", "assertNoLogs"].contains(&name) {
        return Some(Assertion::Always);
    }
    if is_among(OF_TEST_CASE, name.strip_prefix("assert")) {
        return Some(Assertion::OfArguments);
    }
    let members = callee.members();
    let library =
        callee.package().map(|it| it.split('.').next().unwrap_or(it)).or(members.first().copied())?;
    match (library, name) {
        ("pytest", "raises" | "warns" | "deprecated_call" | "fail" | "RaisesGroup") => {
            Some(Assertion::Always)
        }
        // pytest's own fixtures, and those of its plugins.
        ("pytester" | "testdir", "assert_outcomes" | "fnmatch_lines" | "re_match_lines") => {
            Some(Assertion::Always)
        }
        ("snapshot", "assert_match") | ("data_regression" | "file_regression", "check") => {
            Some(Assertion::OfArguments)
        }
        ("django_assert_num_queries" | "django_assert_max_num_queries", _) => Some(Assertion::Always),
        _ if callee.package().is_none() => None,
        (_, "fail") if members.iter().any(|it| it.ends_with("TestCase")) => Some(Assertion::Always),
        ("nose", "eq_" | "ok_" | "raises") | ("testfixtures", "compare" | "ShouldRaise") => {
            Some(Assertion::OfArguments)
        }
        ("approvaltests", _) if name.starts_with("verify") => Some(Assertion::OfArguments),
        ("pytest_check", _) => Some(Assertion::OfArguments),
        ("assertpy" | "expects", _) => callee.follows_a_call_of(|_| true).then_some(Assertion::OfArguments),
        // An installed library can't be read, and by convention only its assertions start so.
        _ if name.starts_with("assert") && members.iter().any(|it| it.ends_with("TestCase")) => {
            Some(Assertion::Always)
        }
        _ => name.starts_with("assert").then_some(Assertion::OfArguments),
    }
}
