//! What a reviewer is shown of a proof. The terminal, Markdown and annotations only put it into their own formats.

use super::record::{
    FailureDoubt, Proof, ProofReason, ProofState, ProofStrength, ProofTest, ReasonCode, TestFinding,
    TestOutcome,
};
use super::rule::Seen;
use serde::Serialize;

const MAX_TESTS: usize = 10;
/// How many different failures a section quotes.
const MAX_TEXTS: usize = 3;

/// A test in a section.
#[derive(Debug, PartialEq, Serialize)]
pub struct ShownTest<'a> {
    /// The test.
    pub test: &'a ProofTest,
    /// What else a reviewer should know of it. It may be empty.
    pub note: String,
    /// Its failure, if that is to be quoted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<&'a str>,
}

/// A heading, with what goes under it.
#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Section<'a> {
    /// The heading.
    pub title: String,
    /// The first of its tests.
    pub tests: Vec<ShownTest<'a>>,
    /// Whether there are tests that aren't shown.
    pub has_more: bool,
    /// The output behind a reason that has no tests.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<&'a str>,
    /// What to do next.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub advice: Option<&'a str>,
}

/// A remark on a pull request, at a test's place if it has one.
#[derive(Debug, PartialEq, Serialize)]
pub struct Annotation<'a> {
    /// `error` or `warning`.
    pub level: &'static str,
    /// The reason, in a line.
    pub title: &'a str,
    /// The test's file.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<&'a str>,
    /// The test's line.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
    /// The test, its failure and the advice.
    pub message: String,
}

/// Something that fails in the head.
#[derive(Debug, PartialEq, Serialize)]
pub struct Failure<'a> {
    /// A test's id, or why no test ran.
    pub name: &'a str,
    /// What it printed.
    pub output: &'a str,
}

/// The ids of the tests that are at fault. Those of `unproven` aren't: they only fell short of proving anything.
pub(crate) fn at_fault(reason: &ProofReason) -> &[String] {
    if reason.code == ReasonCode::Unproven { &[] } else { &reason.tests }
}

impl FailureDoubt {
    pub(crate) fn words(self) -> &'static str {
        match self {
            Self::PassedAtTimes => "it passed at times without the change, and never does with it",
            Self::Unloaded => "it didn't get to run on both sides",
            Self::Differs => "it fails in another way than before",
            Self::Surroundings => "it may fail only in a copy of the checkout",
            Self::Dependencies => "the base may have run with the head's dependencies",
            Self::Generated => "the base may have run with ignored code that was made from the head",
        }
    }
}

fn note_on(test: &ProofTest) -> String {
    let mut notes = Vec::new();
    if test.proven == Some(ProofStrength::Weak) {
        let is_stopped = test.b.contains(&TestOutcome::Stopped);
        let how = if is_stopped { "the run never reaches it" } else { "it doesn't load" };
        notes.push(format!("weaker evidence: {how} without the change"));
    }
    if test.asserts_nothing {
        notes.push("asserts nothing".to_owned());
    }
    if test.unread {
        notes.push("its assertions can't be read".to_owned());
    }
    notes.extend(test.doubt.map(|doubt| doubt.words().to_owned()));
    notes.extend(test.renamed_from.as_ref().map(|id| format!("was {id}")));
    notes.extend(test.finding.filter(|_| test.accepted).map(|finding| finding.word().to_owned()));
    notes.join("; ")
}

fn section<'a>(title: String, tests: &[&'a ProofTest], shows_failures: bool) -> Section<'a> {
    let mut quoted = Vec::new();
    let mut shown = Vec::new();
    for test in tests.iter().take(MAX_TESTS) {
        let has_room = shows_failures && quoted.len() < MAX_TEXTS;
        // Tests that didn't load share one failure.
        let text = test.text.as_deref().filter(|text| has_room && !quoted.contains(text));
        quoted.extend(text);
        shown.push(ShownTest { test, note: note_on(test), text });
    }
    Section { title, tests: shown, has_more: tests.len() > MAX_TESTS, text: None, advice: None }
}

fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    let first = characters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(characters).collect()
}

fn section_on<'a>(proof: &'a Proof, reason: &'a ProofReason) -> Section<'a> {
    let find = |id: &String| proof.tests.iter().find(|test| test.id == *id);
    let tests: Vec<_> = reason.tests.iter().filter_map(find).collect();
    let section = section(capitalised(&reason.message), &tests, !at_fault(reason).is_empty());
    Section { text: reason.text.as_deref(), advice: Some(&reason.advice), ..section }
}

/// The evidence for the change, then the reasons against it, and then what the verdict set aside.
pub fn sections(proof: &Proof) -> Vec<Section<'_>> {
    let listed = |title: &str, holds: &dyn Fn(&ProofTest) -> bool| {
        let tests: Vec<_> = proof.tests.iter().filter(|test| holds(test)).collect();
        (!tests.is_empty()).then(|| section(title.to_owned(), &tests, false))
    };
    let is_blamed = |test: &ProofTest| proof.reasons.iter().any(|reason| reason.tests.contains(&test.id));
    let reaches = |test: &ProofTest| test.steadily_reaches_the_change(proof.repeat as usize);
    let is_flaky = |test: &ProofTest| test.finding == Some(TestFinding::Flaky);
    let is_known_failure = |test: &ProofTest| test.finding == Some(TestFinding::KnownFailure);
    let is_accepted = |test: &ProofTest| {
        test.accepted && test.finding.is_some() && !is_flaky(test) && !is_known_failure(test)
    };

    let mut sections = Vec::new();
    sections.extend(listed("Fails without the change, and passes with it", &|test| test.proven.is_some()));
    sections.extend(listed("Reaches the changed source", &reaches));
    sections.extend(proof.reasons.iter().map(|reason| section_on(proof, reason)));
    sections.extend(listed("Accepted", &|test| is_accepted(test) && !is_blamed(test)));
    sections.extend(listed("Flaky, so it proves nothing", &|test| is_flaky(test) && !is_blamed(test)));
    sections.extend(listed("Fails with the change and without it", &is_known_failure));
    sections
}

fn annotation<'a>(state: ProofState, reason: &'a ProofReason, test: Option<&'a ProofTest>) -> Annotation<'a> {
    let failure = test.and_then(|it| it.text.as_deref()).or(reason.text.as_deref());
    let lines = [test.map(|it| it.id.as_str()), failure, Some(&reason.advice)];
    let lines: Vec<_> = lines.into_iter().flatten().filter(|line| !line.is_empty()).collect();
    Annotation {
        level: if state == ProofState::Failed { "error" } else { "warning" },
        title: &reason.message,
        file: test.and_then(|it| it.file.as_deref()),
        line: test.and_then(|it| it.line),
        message: lines.join("\n"),
    }
}

/// One for each test at fault, and one for each reason that has no such test. The worst come first.
pub fn annotations(proof: &Proof) -> Vec<Annotation<'_>> {
    let mut annotations = Vec::new();
    for reason in &proof.reasons {
        let tests: Vec<_> = proof.tests.iter().filter(|test| at_fault(reason).contains(&test.id)).collect();
        if tests.is_empty() {
            annotations.push(annotation(proof.state, reason, None));
        }
        annotations.extend(tests.into_iter().map(|test| annotation(proof.state, reason, Some(test))));
    }
    annotations
}

/// The tests that fail in the head, or else what kept any from running. A loop's baseline is made of these.
pub fn failures(proof: &Proof) -> Vec<Failure<'_>> {
    let tests = proof.tests.iter().filter(|test| Seen::of(&test.c).fails());
    let tests = tests.map(|test| (&test.id, &test.text));
    let reasons =
        proof.reasons.iter().filter(|it| matches!(it.code, ReasonCode::NoReport | ReasonCode::NoTests));
    let reasons = reasons.map(|reason| (&reason.message, &reason.text));
    tests
        .chain(reasons)
        .map(|(name, text)| Failure { name, output: text.as_deref().unwrap_or_default() })
        .collect()
}
