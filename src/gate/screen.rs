//! The fields and invariants of a gate run.

use super::run::GateRunPurpose;
use crate::screen::IssueCode::{G1, G2, G3};
use crate::screen::table::{Kind::*, ROOT, Range, fields, item, optional, required};
use crate::screen::tape::Entry;
use crate::screen::{CodedIssues, Issue, Reading, Vocabulary, value};
use serde::Serialize;

fields! {
    PURPOSE = required(ROOT, "purpose", Word(GateRunPurpose::WORDS));
    RESULTS = required(ROOT, "results", List);
    RESULT = item(RESULTS, Object);
    CHECK = required(RESULT, "check", Object);
    NAME = required(CHECK, "name", Text);
    COMMAND = required(CHECK, "command", Text);
    EXPECT_EXIT = optional(CHECK, "expectExit", Number(Range::Byte));
    STRICT = optional(CHECK, "strict", Flag);
    EXIT_CODE = required(RESULT, "exitCode", Number(Range::ExitCode));
    OUTPUT = required(RESULT, "output", Text);
    TIMED_OUT = required(RESULT, "timedOut", Flag);
    RESULT_PASS = required(RESULT, "pass", Flag);
    SIGNAL = optional(RESULT, "signal", Text);
    PASS = required(ROOT, "pass", Flag);
}

/// Every issue of a gate run, which may be a [`GateRun`](super::GateRun) or any JSON. Empty means clean.
pub fn screen_run(run: &impl Serialize) -> Vec<Issue> {
    value::issues_of(
        run,
        TABLE,
        |record, tape, _, issues| check(record, tape, issues),
        &Vocabulary::default(),
    )
}

pub(crate) fn check(record: &mut Reading, tape: &[Entry], issues: &mut CodedIssues) {
    let (mut any_fails, mut any_unknown) = (false, false);
    let count = record.each_item(RESULTS, tape, issues, &mut |result, issues| {
        any_fails |= result.flag(RESULT_PASS) == Some(false);
        any_unknown |= result.flag(RESULT_PASS).is_none();
        check_result(result, issues);
    });
    match record.flag(PASS).filter(|_| record.is_valid(RESULTS)) {
        Some(true) if count == 0 => issues.rule(G1, PASS, "is true, but the run has no results"),
        Some(true) if any_fails => issues.rule(G1, PASS, "is true, but a result failed"),
        Some(false) if count > 0 && !any_fails && !any_unknown => {
            issues.rule(G1, PASS, "is false, but every result passed");
        }
        _ => {}
    }
}

fn check_result(result: &Reading, issues: &mut CodedIssues) {
    let Some(timed_out) = result.flag(TIMED_OUT).filter(|_| result.is_valid(EXIT_CODE)) else { return };
    let exit_code = result.number(EXIT_CODE);
    let expected = if result.has(EXPECT_EXIT) { result.number(EXPECT_EXIT) } else { Some(0.0) };
    if expected.is_some() && result.is_valid(CHECK) {
        match (result.flag(RESULT_PASS), timed_out, exit_code == expected) {
            (Some(true), true, _) => issues.rule(G2, RESULT_PASS, "is true, but the check timed out"),
            (Some(true), _, false) => {
                issues.rule(G2, RESULT_PASS, "is true, but exitCode is not the expected one")
            }
            (Some(false), false, true) => {
                issues.rule(G2, RESULT_PASS, "is false, but exitCode is the expected one")
            }
            _ => {}
        }
    }
    if timed_out && exit_code.is_some() {
        issues.rule(G3, EXIT_CODE, "must be null when the check timed out");
    }
}
