//! Finds what failed in a program's output, so that a cut can keep it. The output may be any runner's or compiler's.

use std::ops::Range;

/// How many lines before and after a failure's own line may explain it. Go and GoogleTest explain it first.
const LINES_BEFORE: usize = 6;
const LINES_AFTER: usize = 30;

/// Starts of lines about a test that passed, or that begins. Such a line may have any word in the test's name.
const CALM_STARTS: [&str; 14] = [
    "ok ",
    "✔",
    "✓",
    "√",
    "PASS",
    "(pass)",
    "--- PASS",
    "--- SKIP",
    "=== RUN",
    "# Subtest:",
    "[       OK ]",
    "[ RUN      ]",
    "[INFO]",
    "● Console",
];
const CALM_PARTS: [&str; 4] = [" ... ok", " PASSED", " SKIPPED", " Passed  "];
const VERDICT_STARTS: [&str; 15] = [
    "not ok",
    "✖",
    "✗",
    "×",
    "✘",
    "✕",
    "❌",
    "● ",
    "(fail)",
    "FAIL",
    "--- FAIL",
    "[FAIL",
    "[  FAILED",
    "Failure:",
    "___",
];
const VERDICT_PARTS: [&str; 9] = [
    " FAILED",
    " ... FAIL",
    " ... ERROR",
    "<<< FAILURE",
    "<<< ERROR",
    "***Failed",
    " stdout ----",
    ": error",
    "): error ",
];
const ERROR_STARTS: [&str; 4] = ["E  ", "Traceback", "panic:", "fatal"];
const ERROR_PARTS: [&str; 9] =
    ["Error", "ERROR", "error", "Exception", "panicked at", "FAIL", "Fail", "failed", "failure"];

/// What a line says, the gravest first.
#[derive(Clone, Copy, Debug, Eq, Ord, PartialEq, PartialOrd)]
enum Sign {
    /// A runner or a compiler says that something failed.
    Verdict,
    /// It has the words of an error, which a passing test may print too.
    Error,
    Other,
    Calm,
}

/// Lines about one failure, by their places among the lines of the output.
#[derive(Clone, Debug, PartialEq)]
pub struct Failure {
    /// The line that names it.
    pub line: usize,
    /// That line, with those around it that explain it.
    pub lines: Range<usize>,
    /// Whether a runner or a compiler says so, and not just any line with the words of an error.
    pub is_verdict: bool,
}

fn without_colours(line: &str) -> String {
    let mut parts = line.split('\u{1b}');
    let first = parts.next().unwrap_or_default();
    let rest = parts.filter_map(|part| Some(part.split_once(|it: char| it.is_ascii_alphabetic())?.1));
    std::iter::once(first).chain(rest).collect()
}

/// Mocha, RSpec, PHPUnit and Playwright number their failures: `3) Cart adds up`.
fn is_numbered(line: &str) -> bool {
    let rest = line.trim_start_matches(|it: char| it.is_ascii_digit());
    rest.len() < line.len() && rest.starts_with(") ")
}

fn sign_of(line: &str) -> Sign {
    let line = without_colours(line.get(..line.floor_char_boundary(1000)).unwrap_or_default());
    let line = line.trim();
    let starts = |words: &[&str]| words.iter().any(|it| line.starts_with(it));
    let has = |words: &[&str]| words.iter().any(|it| line.contains(it));
    if starts(&CALM_STARTS) {
        Sign::Calm
    } else if starts(&VERDICT_STARTS) || is_numbered(line) {
        Sign::Verdict
    } else if has(&CALM_PARTS) {
        Sign::Calm
    } else if has(&VERDICT_PARTS) {
        Sign::Verdict
    } else if starts(&ERROR_STARTS) || has(&ERROR_PARTS) {
        Sign::Error
    } else {
        Sign::Other
    }
}

/// The failures among these lines, in order. The lines of two may overlap.
pub fn failures_in(lines: &[&str]) -> Vec<Failure> {
    let signs: Vec<_> = lines.iter().map(|line| sign_of(line)).collect();
    let explains = |sign: &&Sign| matches!(sign, Sign::Error | Sign::Other);
    let mut failures = Vec::<Failure>::new();
    for (line, sign) in signs.iter().enumerate() {
        let is_explanation = failures.last().is_some_and(|last| last.lines.contains(&line));
        if *sign == Sign::Verdict || *sign == Sign::Error && !is_explanation {
            let (earlier, later) = signs.split_at(line);
            let before = earlier.iter().rev().take(LINES_BEFORE).take_while(explains).count();
            let after = later.iter().skip(1).take(LINES_AFTER).take_while(explains).count();
            let lines = line - before..line + after + 1;
            failures.push(Failure { line, lines, is_verdict: *sign == Sign::Verdict });
        }
    }
    failures
}
