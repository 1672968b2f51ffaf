//! Finds what failed in a program's output, so that a cut can keep it. The output may be any runner's or compiler's.

use crate::colours::without_colours;
use std::collections::BTreeSet;
use std::ops::Range;

/// How many lines before and after a failure's own line may explain it. Go and GoogleTest explain it first.
const LINES_BEFORE: usize = 6;
const LINES_AFTER: usize = 30;

/// The words that tell what a line says. One that starts with a line break must start its line. A later row overrules an
/// earlier one, since a passing test may have any word in its name.
#[rustfmt::skip]
const MARKS: [(Sign, &[&str]); 7] = [
    (Sign::Error, &[
        "\nE  ", "\nTraceback", "\npanic:", "\nfatal", "Error", "ERROR", "error", "Exception", "panicked at", "FAIL",
        "Fail", "failed", "failure",
    ]),
    (Sign::Verdict, &[
        " FAILED", " ... FAIL", " ... ERROR", "<<< FAILURE", "<<< ERROR", "***Failed", " stdout ----", ": error",
    ]),
    (Sign::Calm, &[" ... ok", " PASSED", " SKIPPED", " Passed  "]),
    (Sign::Verdict, &[
        "\nnot ok", "\n✖", "\n✗", "\n×", "\n✘", "\n✕", "\n❌", "\n● ", "\n(fail)", "\nFAIL", "\n--- FAIL", "\n[FAIL",
        "\n[  FAILED", "\nFailure:", "\n___",
    ]),
    (Sign::Calm, &[
        "\nok ", "\n✔", "\n✓", "\n√", "\nPASS", "\n(pass)", "\n--- PASS", "\n--- SKIP", "\n=== RUN", "\n=== CONT", "\n=== NAME", "\n=== PAUSE",
        "\n# Subtest:",
        "\n[       OK ]", "\n[ RUN      ]", "\n[INFO]", "\n● Console",
    ]),
    // The events of `go test -json`.
    (Sign::Verdict, &[r#""Action":"fail""#, "--- FAIL: "]),
    (Sign::Calm, &[
        r#""Action":"pass""#, r#""Action":"run""#, r#""Action":"skip""#, r#""Output":"=== "#, "--- PASS: ", "--- SKIP: ",
    ]),
];

/// What a line says.
#[derive(Clone, Copy, PartialEq)]
enum Sign {
    /// A runner or a compiler says that something failed.
    Verdict,
    /// It has the words of an error, which a passing test may print too.
    Error,
    Other,
    /// A test passed, or begins.
    Calm,
}

/// Lines about one failure, by their places among the lines of the output.
#[derive(Clone, Debug, PartialEq)]
pub struct Failure {
    /// The line that names it.
    pub line: usize,
    /// That line, with those around it that explain it.
    pub lines: Range<usize>,
    /// The first of those that is part of a stack trace, or else their end.
    pub trace: usize,
    /// Whether a runner or a compiler says so, and not just any line with the words of an error.
    pub is_verdict: bool,
}

/// Mocha, RSpec, PHPUnit and Playwright number their failures: `3) Cart adds up`.
fn is_numbered(line: &str) -> bool {
    let rest = line.trim_start_matches(|it: char| it.is_ascii_digit());
    rest.len() < line.len() && rest.starts_with(") ")
}

fn go_test_in<'a>(line: &'a str, starts: &[&str]) -> Option<&'a str> {
    starts.iter().find_map(|start| line.strip_prefix(start))?.split_whitespace().next()
}

fn starts_a_trace(line: &str) -> bool {
    ["at ", "stack backtrace:", "stack: ", "goroutine "].iter().any(|it| line.trim_start().starts_with(it))
}

/// Each word is looked for once in the whole text, which is many times quicker than in each line.
fn signs_of(lines: &[&str]) -> Vec<Sign> {
    let (mut text, mut starts) = (String::new(), Vec::new());
    for line in lines {
        starts.push(text.len());
        text.push('\n');
        text.push_str(without_colours(line).trim_start());
    }
    let mut signs = vec![Sign::Other; lines.len()];
    for (sign, words) in MARKS {
        for at in words.iter().flat_map(|word| memchr::memmem::find_iter(text.as_bytes(), word)) {
            let line = starts.partition_point(|start| *start <= at).saturating_sub(1);
            signs.get_mut(line).into_iter().for_each(|it| *it = sign);
        }
    }
    let plain: Vec<_> = text.split('\n').skip(1).collect();
    let failed: BTreeSet<_> = plain.iter().filter_map(|line| go_test_in(line, &["--- FAIL:"])).collect();
    for (sign, line) in signs.iter_mut().zip(plain) {
        // Go prints a subtest's messages where it starts, which may be far above its verdict.
        let has_failed =
            go_test_in(line, &["=== RUN", "=== CONT", "=== NAME"]).is_some_and(|it| failed.contains(it));
        if has_failed || is_numbered(line) {
            *sign = Sign::Verdict;
        }
    }
    signs
}

/// The failures among these lines, in order. The lines of two may overlap.
pub fn failures_in(lines: &[&str]) -> Vec<Failure> {
    let signs = signs_of(lines);
    let explains = |sign: &&Sign| matches!(sign, Sign::Error | Sign::Other);
    let mut failures = Vec::<Failure>::new();
    for (line, sign) in signs.iter().enumerate() {
        let is_explanation = failures.last().is_some_and(|last| last.lines.contains(&line));
        if *sign == Sign::Verdict || *sign == Sign::Error && !is_explanation {
            let (earlier, later) = signs.split_at(line);
            let before = earlier.iter().rev().take(LINES_BEFORE).take_while(explains).count();
            let after = later.iter().skip(1).take(LINES_AFTER).take_while(explains).count();
            let end = line + after + 1;
            let trace =
                (line + 1..end).find(|at| lines.get(*at).is_some_and(|it| starts_a_trace(it))).unwrap_or(end);
            failures.push(Failure {
                line,
                lines: line - before..end,
                trace,
                is_verdict: *sign == Sign::Verdict,
            });
        }
    }
    failures
}
