//! The ways in which a Go test can be failed.

use crate::verify::language::interface::{Assertion, Origin, Source};
use crate::verify::language::reference::CALL;

const FAILURES: [&str; 6] = ["Error", "Errorf", "Fatal", "Fatalf", "Fail", "FailNow"];
const TESTIFY: &str = "github.com/stretchr/testify/";
const GOMEGA: &str = "github.com/onsi/gomega";
/// What a testify suite has besides its assertions.
const OF_SUITE: [&str; 7] = ["T", "SetT", "SetS", "Run", "Require", "Assert", "New"];

pub fn is_known_library(path: &str) -> bool {
    [TESTIFY, GOMEGA, "gotest.tools/"].iter().any(|it| path.starts_with(it))
}

fn is_handle(origin: &Origin) -> bool {
    match (origin.package(), &origin.members()[..]) {
        (Some("testing"), ["T" | "B" | "F" | "TB"]) => true,
        (Some(package), [.., "T", CALL]) => package.starts_with(TESTIFY),
        _ => false,
    }
}

pub fn assertion(callee: &Origin) -> Option<Assertion> {
    let (package, name) = (callee.package()?, callee.last());
    let members = callee.members();
    let is_method = members.len() > 1;
    if package == "testing" || package.starts_with(TESTIFY) && members.contains(&"T") {
        return (is_method && FAILURES.contains(&name)).then_some(Assertion::Always);
    }
    match package.strip_prefix(TESTIFY) {
        Some(_) if OF_SUITE.contains(&name) => None,
        Some("assert" | "require" | "suite") if name.starts_with("Fail") => Some(Assertion::Always),
        Some("assert" | "require") => {
            Some(Assertion::OfLaterArguments).filter(|_| !is_method).or(Some(Assertion::OfArguments))
        }
        Some("suite") => is_method.then_some(Assertion::OfArguments),
        Some("mock") => name.starts_with("Assert").then_some(Assertion::Always),
        _ if package == GOMEGA => callee
            .follows_a_call_of(|it| ["Expect", "Ω", "Eventually", "Consistently"].contains(&it))
            .then_some(Assertion::OfArguments),
        _ => None,
    }
}

/// Code that is given the test's handle can fail the test. The standard library's, and testify's set-up, never does.
pub fn hands_over(callee: &Origin, argument: &Origin) -> bool {
    let may_fail = match &callee.source {
        Source::Package(path) => {
            let is_standard = !path.split('/').next().unwrap_or_default().contains('.');
            !is_standard && !path.starts_with(TESTIFY) && !callee.last().starts_with("New")
        }
        // A name alone is one of the built-in functions.
        Source::Global => callee.members.len() > 1,
        Source::Unknown => true,
    };
    may_fail && is_handle(argument)
}
