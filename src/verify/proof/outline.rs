//! What a reviewer is shown of a proof. The terminal, Markdown and annotations only put it into their own formats.

use super::change::{FunctionReach, ProofFunction, ProofRemark, TestReach};
use super::record::{
    FailureDoubt, MAX_TESTS_A_FUNCTION, Proof, ProofReason, ProofState, ProofStrength, ProofTest, ReasonCode,
    TestFinding, TestOutcome,
};
use super::rule::Seen;
use serde::Serialize;

const MAX_TESTS: usize = 10;
const MAX_PLACES: usize = 20;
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

/// A function or a line in a section.
#[derive(Debug, PartialEq, Serialize)]
pub struct ShownPlace<'a> {
    /// Its file and line, and a function's name.
    pub place: String,
    /// What a reviewer should know of it.
    pub note: &'a str,
    /// The ids of the tests that the note ends with.
    pub tests: &'a [String],
    /// The line's text, if that is to be quoted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<&'a str>,
}

/// A heading, with what goes under it.
#[derive(Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Section<'a> {
    /// The heading. The first reason has none, since it is the headline.
    pub title: String,
    /// The first of its tests.
    pub tests: Vec<ShownTest<'a>>,
    /// The first of its functions or lines.
    pub places: Vec<ShownPlace<'a>>,
    /// Whether there are more of either.
    pub has_more: bool,
    /// The output behind a reason that has no tests.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<&'a str>,
    /// What to do next.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub advice: Option<&'a str>,
    /// What a person would give to `accept` to clear it.
    pub accepts: Vec<String>,
}

/// A remark on a pull request, at its place if it has one.
#[derive(Debug, PartialEq, Serialize)]
pub struct Annotation<'a> {
    /// `error`, `warning`, or `notice` for what blocks nothing.
    pub level: &'static str,
    /// The reason, in a line.
    pub title: &'a str,
    /// The file.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<&'a str>,
    /// The line.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
    /// What is there, and the advice.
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
            Self::RunsTheChange => "it runs changed code",
        }
    }
}

fn note_on(test: &ProofTest, is_failure_left_out: bool) -> String {
    let mut notes = Vec::new();
    if test.proven == Some(ProofStrength::Weak) {
        let how = match test.b.contains(&TestOutcome::Stopped) {
            true => "the run never reaches it",
            false if test.lacks_a_name => "it only lacks a name",
            false => "it doesn't load",
        };
        notes.push(format!("weaker evidence: {how} without the change"));
    }
    match test.reach.filter(|_| !Seen::of(&test.c).fails()) {
        Some(TestReach::Data) => notes.push("it depends on changed data".to_owned()),
        Some(TestReach::Nothing) => notes.push("it enters no changed function".to_owned()),
        _ => {}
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
    if is_failure_left_out {
        notes.push("its failure is in --json and --html".to_owned());
    }
    notes.join("; ")
}

fn section<'a>(title: String, tests: &[&'a ProofTest], shows_failures: bool) -> Section<'a> {
    let mut quoted = Vec::new();
    let mut shown = Vec::new();
    for test in tests.iter().take(MAX_TESTS) {
        // Tests that didn't load share one failure.
        let failure = test.text.as_deref().filter(|text| shows_failures && !quoted.contains(text));
        let text = failure.filter(|_| quoted.len() < MAX_TEXTS);
        quoted.extend(text);
        shown.push(ShownTest { test, note: note_on(test, failure != text), text });
    }
    Section { title, tests: shown, has_more: tests.len() > MAX_TESTS, ..Section::default() }
}

fn of_function(function: &ProofFunction) -> ShownPlace<'_> {
    let may_have_more = function.tests.len() >= MAX_TESTS_A_FUNCTION;
    let note = match function.reach {
        FunctionReach::Entered if function.proven && may_have_more => "proven by tests such as",
        FunctionReach::Entered if function.proven => "proven by",
        FunctionReach::Entered if function.tests.is_empty() => "entered while the tests ran",
        FunctionReach::Entered if may_have_more => "entered by tests such as",
        FunctionReach::Entered => "entered by",
        FunctionReach::Unentered => "untested",
        FunctionReach::Unknown => "not known to be entered",
        FunctionReach::Exempt => "accepted as untested",
    };
    let place = format!("{}:{} {}", function.file, function.line, function.name);
    ShownPlace { place, note, tests: &function.tests, text: None }
}

fn of_remark(remark: &ProofRemark) -> ShownPlace<'_> {
    ShownPlace {
        place: remark.place(),
        note: &remark.message,
        tests: &[],
        text: Some(remark.quote.as_str()).filter(|it| !it.is_empty()),
    }
}

fn with_places<'a>(
    mut section: Section<'a>,
    mut places: impl Iterator<Item = ShownPlace<'a>>,
) -> Section<'a> {
    section.places.extend(places.by_ref().take(MAX_PLACES));
    section.has_more |= places.next().is_some();
    section
}

/// All that `accept` must name to clear a reason. Only a mended change clears any other.
fn accepts(proof: &Proof, reason: &ProofReason) -> Vec<String> {
    use ReasonCode::*;
    let is_unreached = |test: &ProofTest| test.was_never_reached() || !reason.tests.contains(&test.id);
    let names: Vec<String> = match reason.code {
        Hidden | Removed if proof.tests.iter().all(is_unreached) => Vec::new(),
        Hidden | Silenced | Rewritten | Removed | Skipped => reason.tests.clone(),
        StillFailing => reason
            .tests
            .iter()
            .chain(proof.still_failing_steps.iter().map(|it| &it.command))
            .cloned()
            .collect(),
        Unrun => proof.unrun.clone(),
        Unproven => {
            proof.tests.iter().filter(|it| it.unread && !it.accepted).map(|it| it.id.clone()).collect()
        }
        Suspect => proof.suspects_behind(reason).iter().map(|it| it.place()).collect(),
        _ => proof.functions_behind(reason).iter().map(|it| it.id()).collect(),
    };
    // In a glob, `?` stands in for what a terminal or a CI service would act on.
    let mut globs: Vec<_> =
        names.iter().map(|it| it.replace(char::is_control, "?").replace("##[", "#?[")).collect();
    globs.dedup();
    globs
}

fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    let first = characters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(characters).collect()
}

fn section_on<'a>(proof: &'a Proof, reason: &'a ProofReason) -> Section<'a> {
    let find = |id: &String| proof.tests.iter().find(|test| test.id == *id);
    let tests: Vec<_> = reason.tests.iter().filter_map(find).collect();
    let is_the_headline = proof.reasons.first() == Some(reason);
    let title = if is_the_headline { String::new() } else { capitalised(&reason.message) };
    let functions = proof.functions_behind(reason).into_iter().map(of_function);
    let places = functions.chain(proof.suspects_behind(reason).into_iter().map(of_remark));
    let section = with_places(section(title, &tests, !at_fault(reason).is_empty()), places);
    Section {
        text: reason.text.as_deref(),
        advice: Some(&reason.advice),
        accepts: accepts(proof, reason),
        ..section
    }
}

fn listing<'a>(title: &str, places: impl Iterator<Item = ShownPlace<'a>>) -> Option<Section<'a>> {
    Some(with_places(Section { title: title.into(), ..Section::default() }, places))
        .filter(|it| !it.places.is_empty())
}

/// What the headline starts with.
pub fn label(proof: &Proof) -> &'static str {
    if proof.has_nothing_to_prove() { "NOTHING TO PROVE" } else { proof.state.word() }
}

/// The reasons against the change, then its functions and the evidence for it, and then what the verdict set aside.
pub fn sections(proof: &Proof) -> Vec<Section<'_>> {
    let listed = |title: &str, holds: &dyn Fn(&ProofTest) -> bool| {
        let tests: Vec<_> = proof.tests.iter().filter(|test| holds(test)).collect();
        (!tests.is_empty()).then(|| section(title.to_owned(), &tests, false))
    };
    let is_blamed = |test: &ProofTest| proof.reasons.iter().any(|reason| reason.tests.contains(&test.id));
    let is_flaky = |test: &ProofTest| test.finding == Some(TestFinding::Flaky);
    let is_known_failure = |test: &ProofTest| test.finding == Some(TestFinding::KnownFailure);
    let is_accepted = |test: &ProofTest| {
        test.accepted && test.finding.is_some() && !is_flaky(test) && !is_known_failure(test)
    };

    let mut sections = Vec::new();
    let reasons = proof.reasons.iter().filter(|it| it.code != ReasonCode::NothingToProve);
    sections.extend(reasons.map(|reason| section_on(proof, reason)));
    // Once a change has failed, reach is not learnt.
    let functions =
        proof.change.iter().filter(|_| proof.state != ProofState::Failed).flat_map(|it| &it.functions);
    let blamed: Vec<_> = proof.reasons.iter().flat_map(|reason| proof.functions_behind(reason)).collect();
    let title = if blamed.is_empty() { "Changed functions" } else { "Other changed functions" };
    sections.extend(listing(title, functions.filter(|it| !blamed.contains(it)).map(of_function)));
    sections.extend(listed("Fails without the change, and passes with it", &|test| test.proven.is_some()));
    sections.extend(listing("Accepted lines", proof.suspects.iter().filter(|it| it.accepted).map(of_remark)));
    sections.extend(listed("Accepted", &|test| is_accepted(test) && !is_blamed(test)));
    sections.extend(listed("Flaky, so it proves nothing", &|test| is_flaky(test) && !is_blamed(test)));
    sections.extend(listed("Fails with the change and without it", &is_known_failure));
    sections.extend(listing("Worth a look", proof.mentions.iter().map(of_remark)));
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

/// The untested functions that are too few to be a reason.
fn notices(proof: &Proof) -> impl Iterator<Item = Annotation<'_>> {
    let is_said = proof.reasons.iter().any(|reason| !proof.functions_behind(reason).is_empty());
    let changes = proof.change.iter().filter(move |_| !is_said && proof.state != ProofState::Failed);
    let untested = changes.flat_map(|it| &it.functions).filter(|it| it.reach == FunctionReach::Unentered);
    untested.map(|it| Annotation {
        level: "notice",
        title: "no passing test enters this changed function",
        file: Some(&it.file),
        line: Some(it.line),
        message: it.name.clone(),
    })
}

/// One for each test, line or function at fault, and one for each reason that has none. The worst come first.
pub fn annotations(proof: &Proof) -> Vec<Annotation<'_>> {
    let mut annotations = Vec::new();
    for reason in proof.reasons.iter().filter(|it| it.code != ReasonCode::NothingToProve) {
        let tests: Vec<_> = proof.tests.iter().filter(|test| at_fault(reason).contains(&test.id)).collect();
        let lines = proof.suspects_behind(reason).into_iter().map(|it| (&it.file, it.line, &it.message));
        let functions = proof.functions_behind(reason).into_iter().map(|it| (&it.file, it.line, &it.name));
        let places: Vec<_> = lines.chain(functions).collect();
        if tests.is_empty() && places.is_empty() {
            annotations.push(annotation(proof.state, reason, None));
        }
        for (file, line, what) in places {
            let (file, line, message) =
                (Some(file.as_str()), Some(line), format!("{what}\n{}", reason.advice));
            annotations.push(Annotation { file, line, message, ..annotation(proof.state, reason, None) });
        }
        annotations.extend(tests.into_iter().map(|test| annotation(proof.state, reason, Some(test))));
    }
    annotations.extend(notices(proof));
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
