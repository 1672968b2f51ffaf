//! The ways in which a Rust test can fail.

use crate::verify::language::interface::{Assertion, Origin, Source};
use crate::verify::language::reference::CALL;

pub fn assertion(callee: &Origin) -> Option<Assertion> {
    let members = callee.members();
    let is_method = members.len() > 1 || callee.source != Source::Global;
    match callee.last() {
        "panic!" | "unreachable!" | "bail!" => Some(Assertion::Always),
        "unwrap" | "unwrap_err" | "expect" | "expect_err" if is_method => Some(Assertion::Always),
        "ensure!" | "check!" | "verify_that!" | "expect_that!" | "let_assert!" => {
            Some(Assertion::OfArguments)
        }
        // A macro of an installed crate can't be read, and by convention only its assertions start so.
        name if name.ends_with('!') => {
            let name = name.trim_start_matches("debug_").trim_start_matches("prop_");
            name.starts_with("assert").then_some(Assertion::OfArguments)
        }
        // `assert_cmd` and `snapbox` check what follows `.assert()`.
        _ if members.windows(3).any(|it| matches!(it, ["assert", CALL, _])) => Some(Assertion::Always),
        "assert_eq" | "assert_debug_eq" if is_method => Some(Assertion::OfArguments),
        name if matches!(members[..], ["serde_test" | "tokio_test" | "snapbox", ..]) => {
            name.starts_with("assert").then_some(Assertion::OfArguments)
        }
        _ => None,
    }
}
