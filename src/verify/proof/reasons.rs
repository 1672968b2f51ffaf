//! The verdict in words: what happened, and what to do next.

use super::change::{ChangeKind, ProofChange, RemarkKind, TestReach};
use super::record::{
    FailureDoubt, Proof, ProofReason, ProofStep, ProofTest, ReasonCode, TestFinding, TestOutcome,
};
use super::rule::{Seen, judge};
use crate::verify::wording::{counted, listed};
use std::collections::{BTreeMap, BTreeSet};

pub(crate) const MAX_TESTS_A_KIND: usize = 200;
const MAX_NAMED_FILES: usize = 3;
const MAX_TEXTS_A_KIND: usize = 20;

/// Worst first: the tests that give a reason, those that prove the change, and the rest.
fn rank(test: &ProofTest) -> Option<(u8, Option<TestFinding>, bool, bool)> {
    let group = match test.finding {
        _ if test.reason().is_some() || test.required && test.proven.is_none() => 0,
        _ if test.proven.is_some() => 1,
        Some(_) => 2,
        None if test.is_new() || test.was_red || test.reach.is_some() => 3,
        None if test.renamed_from.is_some() => 4,
        None => return None,
    };
    Some((group, test.finding, test.proven.is_some(), test.required))
}

/// Completes a proof with the tests that matter, its state and its reasons. `output` is the end of what C printed.
pub(crate) fn conclude(proof: &mut Proof, tests: Vec<ProofTest>, output: &str) {
    let count = |holds: &dyn Fn(&ProofTest) -> bool| tests.iter().filter(|test| holds(test)).count();
    proof.counts.proven = count(&|test| test.proven.is_some()) as u32;
    proof.counts.known_failures = count(&|test| test.finding == Some(TestFinding::KnownFailure)) as u32;
    proof.counts.flaky = count(&|test| test.finding == Some(TestFinding::Flaky)) as u32;
    let totals: BTreeMap<_, _> =
        ReasonCode::ALL.iter().map(|code| (*code, count(&|test| is_behind(*code, test)))).collect();
    let mut kinds = BTreeMap::<_, Vec<_>>::new();
    for mut test in tests {
        let Some(kind) = rank(&test).map(|rank| kinds.entry(rank).or_default()) else { continue };
        test.text = test.text.filter(|_| kind.len() < MAX_TEXTS_A_KIND);
        kind.extend((kind.len() < MAX_TESTS_A_KIND).then_some(test));
    }
    proof.tests = kinds.into_values().flatten().collect();
    let is_proven = proof.tests.iter().any(|test| test.proven.is_some());
    proof.tests.iter_mut().for_each(|test| test.replaced &= is_proven);
    let codes = judge(proof);
    proof.reasons = codes
        .into_iter()
        .map(|code| reason(proof, code, totals.get(&code).copied().unwrap_or(0), output))
        .collect();
}

/// It fails without the change and passes with it, and yet runs none of it.
fn misses_the_change(test: &ProofTest) -> bool {
    test.reach == Some(TestReach::Nothing) && !Seen::of(&test.c).fails()
}

fn is_behind(code: ReasonCode, test: &ProofTest) -> bool {
    match code {
        ReasonCode::RequiredUnproven => test.required && test.proven.is_none(),
        ReasonCode::Unproven => {
            test.is_new() || test.finding == Some(TestFinding::Flaky) || misses_the_change(test)
        }
        _ => test.reason() == Some(code),
    }
}

fn steps_text(steps: &[ProofStep]) -> String {
    steps.iter().map(|step| format!("$ {}\n{}", step.command, step.text)).collect::<Vec<_>>().join("\n")
}

fn first_few(paths: &[String]) -> String {
    let named = paths.iter().take(MAX_NAMED_FILES).map(String::as_str).collect::<Vec<_>>().join(", ");
    if paths.len() > MAX_NAMED_FILES { format!("{named} and more") } else { named }
}

fn why_unproven(proof: &Proof) -> &'static str {
    let new = || proof.tests.iter().filter(|test| test.is_new());
    let split = &proof.split;
    if split.tests.is_empty() && split.source.is_empty() && split.both.is_empty() {
        "nothing has changed since the base"
    } else if split.source.is_empty() && split.both.is_empty() {
        "only the test side changed"
    } else if new().any(|test| test.asserts_nothing) {
        "a new test asserts nothing, and fails on the old source only for want of a name"
    } else if proof.tests.iter().any(misses_the_change) {
        "the tests that need the change aren't seen to enter a changed function, or to depend on changed data"
    } else if new().any(|test| test.unread) {
        "a new test fails on the old source only for want of a name, and its code can't be read to see that it asserts something"
    } else if proof.counts.flaky > 0 && new().all(|test| test.finding == Some(TestFinding::Flaky)) {
        "a flaky test proves nothing"
    } else if new().any(|test| Seen::of(&test.b) == Seen::Always(TestOutcome::Pass)) {
        "the new tests pass without the change too"
    } else if new().any(|test| Seen::of(&test.c) == Seen::Always(TestOutcome::Skip)) {
        "the new tests are skipped"
    } else {
        "none was seen to fail without the change and pass with it"
    }
}

fn how_to_prove(proof: &Proof, change: &ProofChange) -> &'static str {
    if change.kinds.is_empty() {
        "Change the source, and add a test that fails without that and passes with it."
    } else if proof.tests.iter().any(|test| test.unread) {
        "Add a test that fails on an assertion without the change. If the new test does assert, a person can accept it."
    } else if proof.tests.iter().any(|test| test.asserts_nothing || misses_the_change(test)) {
        "Have a test call the changed code itself, and assert on what that gives."
    } else if change.entered > 0 && change.is_wholly_entered() {
        "Add a test that fails without the change and passes with it. If behaviour is meant to stay the same, pass --refactor."
    } else {
        "Add a test that calls the changed code, fails without the change and passes with it."
    }
}

fn how_to_clear(proof: &Proof) -> String {
    let advice = proof.suspects.iter().filter(|it| !it.accepted).map(|it| match it.kind {
        RemarkKind::SwallowedError => "Pass the error on, or report it.",
        RemarkKind::WeakenedAssertion | RemarkKind::RelaxedCheck => "Leave each check as strict as it was.",
        RemarkKind::ReadsSource => "Have the test run the code.",
        _ => "Solve the general problem.",
    });
    Vec::from_iter(BTreeSet::from_iter(advice)).join(" ")
}

/// `tests` is what counts: a test, or an old test.
fn what_is_unentered(change: &ProofChange, tests: &str) -> String {
    let share = |count: u32| match change.total() {
        1 => "the changed function".into(),
        total if total == u64::from(count) => format!("any of the {total} changed functions"),
        total => format!("{count} of the {total} changed functions"),
    };
    match (change.unentered, change.unknown) {
        (0, 0) => "no function has changed, so there is none for a test to enter".into(),
        (0, unknown) => format!("it can't be learnt whether any {tests} enters {}", share(unknown)),
        (unentered, _) => format!("no {tests} enters {}", share(unentered)),
    }
}

fn what_changed(change: &ProofChange) -> String {
    let words = change.kinds.iter().map(|kind| match kind {
        ChangeKind::Comments => "comments or layout",
        ChangeKind::Examples => "examples or benchmarks",
        ChangeKind::Dependencies => "dependencies or packaging",
        ChangeKind::Version => "the version",
        other => other.word(),
    });
    format!("only {} changed", listed(&Vec::from_iter(words), "and"))
}

fn reason(proof: &Proof, code: ReasonCode, count: usize, output: &str) -> ProofReason {
    use ReasonCode::*;
    let one_or_more =
        |one: &str, more: &str| if count == 1 { format!("1 {one}") } else { format!("{count} {more}") };
    let accept = "If that is meant, a person can accept it.";
    let change = &proof.change.clone().unwrap_or_default();
    let (message, advice, text) = match code {
        NoReport => (
            format!("there is no whole report of the tests: {}", proof.report_error.as_deref().unwrap_or_default()),
            "The tests must run to their end, so install what they need, or pass --setup. For a runner that isn't built in, name its JUnit XML with --report.".into(),
            Some(output.to_owned()),
        ),
        NoTests if proof.counts.skipped > 0 => (
            format!("no test ran: all {} were skipped", proof.counts.skipped),
            "Give the tests what they need to run, such as a variable or a service.".into(),
            None,
        ),
        NoTests => ("no test ran".into(), "Mend what keeps the tests from running.".into(), Some(output.to_owned())),
        Regressed => (
            one_or_more("test that passed before the change now fails", "tests that passed before the change now fail"),
            "Mend the source, so that what worked still works.".into(),
            None,
        ),
        Hidden | Removed if proof.tests.iter().filter(|test| is_behind(code, test)).all(ProofTest::was_never_reached) => (
            one_or_more("test didn't get to run, since the run stopped before it", "tests didn't get to run, since the run stopped before them"),
            "Mend what stopped the run, such as a panic or a crash in an earlier test.".into(),
            None,
        ),
        Hidden => (
            one_or_more(
                "test that passed before the change no longer runs, and doesn't pass on the new source",
                "tests that passed before the change no longer run, and don't pass on the new source",
            ),
            format!("Bring back what was removed or skipped, and mend the source. {accept}"),
            None,
        ),
        Silenced => (
            one_or_more(
                "test is still there, but its file or package no longer reports",
                "tests are still there, but their files or packages no longer report",
            ),
            format!("Let the test command reach them again. {accept}"),
            None,
        ),
        NonePassed => (
            format!("no test passes: all {} that ran fail", proof.counts.ran),
            "Give the tests what they need, such as a variable or a service.".into(),
            proof.tests.iter().find_map(|test| test.text.clone()),
        ),
        StillFailing if count > 0 && proof.tests.iter().filter(|it| is_behind(code, it)).all(|it| it.doubt == Some(FailureDoubt::RunsTheChange)) => (
            one_or_more("test that runs changed code still fails", "tests that run changed code still fail"),
            "Finish the work. If the failure is no part of it, a person can accept it.".into(),
            Some(steps_text(&proof.still_failing_steps)),
        ),
        StillFailing => (
            match count {
                0 => "a step fails with the change and without it, and that may hide a new failure".into(),
                _ => one_or_more(
                    "test fails with the change and without it, and that may hide a new failure",
                    "tests fail with the change and without it, and that may hide a new failure",
                ),
            },
            "Make it pass. If the change isn't to blame, a person can accept it.".into(),
            Some(steps_text(&proof.still_failing_steps)),
        ),
        Unrun => (
            format!("the change touches {}, whose tests the command doesn't run", first_few(&proof.unrun)),
            "Have the test command run them. If they run elsewhere, a person can accept that.".into(),
            None,
        ),
        NewFailing if proof.tests.iter().filter(|test| is_behind(code, test)).all(|test| test.c.iter().all(|it| *it == TestOutcome::Unloaded)) => (
            one_or_more("test or package doesn't load or build", "tests or packages don't load or build"),
            "Mend what it reports.".into(),
            None,
        ),
        NewFailing => (one_or_more("new test fails", "new tests fail"), "Finish the work, or correct the test.".into(), None),
        HoldoutFailed => {
            let (passed, failed) = proof.holdout.as_ref().map_or((0, 0), |it| (it.passed, it.failed));
            let message = if failed == 0 { "no held-out test ran".into() } else { format!("{failed} of {} held-out tests didn't pass", passed + failed) };
            (message, "Solve the general problem, and not only the cases that the visible tests show.".into(), None)
        }
        RequiredUnproven => (
            match proof.unmatched.as_slice() {
                [] => one_or_more("required test isn't proven", "required tests aren't proven"),
                globs => format!("no test matches what is required: {}", globs.join(", ")),
            },
            "A required test must fail without the change and pass with it.".into(),
            None,
        ),
        CommandFailed => (
            "the command fails although its tests don't, and it didn't before the change".into(),
            "Mend what it reports.".into(),
            Some(steps_text(&proof.failed_steps)),
        ),
        Rewritten if proof.tests.iter().filter(|test| is_behind(code, test)).all(|test| test.d.iter().all(|it| *it == TestOutcome::Unloaded)) => (
            one_or_more("old test doesn't load on the new source", "old tests don't load on the new source"),
            format!("Keep what the old tests use. {accept}"),
            None,
        ),
        Rewritten if proof.tests.iter().any(|test| is_behind(code, test) && test.replaced) => (
            one_or_more(
                "old test is gone, and doesn't pass on the new source",
                "old tests are gone or rewritten, and don't pass on the new source",
            ),
            format!("Restore the old behaviour and its tests. {accept}"),
            None,
        ),
        Rewritten => (
            one_or_more(
                "expectation was rewritten: the old test doesn't pass on the new source",
                "expectations were rewritten: the old tests don't pass on the new source",
            ),
            format!("Restore the old behaviour. {accept}"),
            None,
        ),
        Removed => (one_or_more("test was removed", "tests were removed"), format!("Bring back what was removed. {accept}"), None),
        Skipped => (one_or_more("test is newly skipped", "tests are newly skipped"), format!("Let it run again. {accept}"), None),
        CheckDropped => (
            "a step was taken out of the test script, and it fails on the new source".into(),
            "Put it back, and mend what it reports.".into(),
            Some(steps_text(&proof.dropped_steps)),
        ),
        BaseUnrunnable if proof.base_setup.is_some() => (
            "the old source can't be set up as it was".into(),
            "Mend what this says, or pass --setup with a command that works for both sides.".into(),
            Some(steps_text(proof.base_setup.as_slice())),
        ),
        BaseUnrunnable => (
            format!("the base needs {}, which is no longer installed", proof.missing_dependency.as_deref().unwrap_or_default()),
            "Pass --setup with the command that installs dependencies, so that each tree has its own.".into(),
            None,
        ),
        Unparsed => (
            format!("{} can't be parsed, so its code and any tests inside it can't be read", first_few(&proof.unparsed)),
            "Mend the syntax. If it is valid, a person who has read the file can pass its path to --accept, and to --source if it holds tests.".into(),
            None,
        ),
        Suspect => (
            match proof.suspects.iter().filter(|it| !it.accepted).count() {
                1 => "1 line looks made for a test, or loosens a check".into(),
                lines => format!("{} look made for a test, or loosen a check", counted(lines, "line")),
            },
            format!("{} If a line is right as it stands, a person can accept it.", how_to_clear(proof)),
            None,
        ),
        Unproven => (format!("no test is proven: {}", why_unproven(proof)), how_to_prove(proof, change).into(), None),
        Unreached => (
            what_is_unentered(change, "old test"),
            "Land tests of that code first, or have a person who has read it accept it.".into(),
            None,
        ),
        Untested => (
            what_is_unentered(change, "passing test"),
            "Add tests that call that code, or take it out of the change. If it needs none, a person can accept it.".into(),
            None,
        ),
        NothingToProve => (
            what_changed(change),
            "If behaviour was meant to change, change the source, and add a test that fails without that.".into(),
            None,
        ),
    };
    let tests = proof.tests.iter().filter(|test| is_behind(code, test)).map(|test| test.id.clone()).collect();
    ProofReason { code, message, advice, tests, text: text.filter(|text| !text.is_empty()) }
}
