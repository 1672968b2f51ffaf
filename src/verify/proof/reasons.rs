//! The verdict in words: what happened, and what to do next.

use super::record::{
    Proof, ProofReason, ProofState, ProofStep, ProofTest, ReasonCode, TestFinding, TestOutcome,
};
use super::rule::{Seen, judge};
use std::collections::BTreeMap;

const MAX_TESTS_A_KIND: usize = 200;
const MAX_NAMED_FILES: usize = 3;
const MAX_TEXTS_A_KIND: usize = 20;

/// Worst first: the tests that give a reason, those that prove the change, and the rest.
fn rank(test: &ProofTest) -> Option<(u8, Option<TestFinding>, bool, bool)> {
    let group = match test.finding {
        _ if test.reason().is_some() || test.required && test.proven.is_none() => 0,
        _ if test.proven.is_some() || test.reaches_the_change() => 1,
        Some(_) => 2,
        None if test.is_new() => 3,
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

fn is_behind(code: ReasonCode, test: &ProofTest) -> bool {
    match code {
        ReasonCode::RequiredUnproven => test.required && test.proven.is_none(),
        ReasonCode::Unproven => test.is_new() || test.finding == Some(TestFinding::Flaky),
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

fn reason(proof: &Proof, code: ReasonCode, count: usize, output: &str) -> ProofReason {
    use ReasonCode::*;
    let one_or_more =
        |one: &str, more: &str| if count == 1 { format!("1 {one}") } else { format!("{count} {more}") };
    let accept = "If that is meant, a person can clear it with --accept and the test's id.";
    let (message, advice, text) = match code {
        NoReport => (
            format!("there is no whole report of the tests: {}", proof.report_error.as_deref().unwrap_or_default()),
            "The tests must run to their end. For a runner that isn't built in, name its JUnit XML with --report.".into(),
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
        StillFailing => (
            match count {
                0 => "a step fails with the change and without it, and that may hide a new failure".into(),
                _ => one_or_more(
                    "test fails with the change and without it, and that may hide a new failure",
                    "tests fail with the change and without it, and that may hide a new failure",
                ),
            },
            "Make it pass. If the change isn't to blame, a person can clear it with --accept and the test's id or the step's command.".into(),
            Some(steps_text(&proof.still_failing_steps)),
        ),
        Unrun => (
            format!("the change touches {}, whose tests the command doesn't run", first_few(&proof.unrun)),
            "Have the test command run them. If they run elsewhere, a person can say so with --accept and the path.".into(),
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
            format!("the tests inside {} can't be told from the source, since it can't be parsed", first_few(&proof.unparsed)),
            "Mend the syntax. If it is valid and no test in the file changed, a person can say so with --source and its path.".into(),
            None,
        ),
        Unproven if proof.tests.iter().any(|test| test.unread) => (
            format!("no test is proven: {}", why_unproven(proof)),
            "Add a test that fails on an assertion without the change. If the new test does assert, a person can say so with --accept and its id.".into(),
            None,
        ),
        Unproven => (
            format!("no test is proven: {}", why_unproven(proof)),
            "Add a test that fails without the change and passes with it. If behaviour is meant to stay the same, pass --refactor.".into(),
            None,
        ),
        Unreached => (
            "no test reaches the changed source: all still pass when it is broken on purpose".into(),
            "Add a test that calls the changed code.".into(),
            None,
        ),
    };
    let tests = proof.tests.iter().filter(|test| is_behind(code, test)).map(|test| test.id.clone()).collect();
    ProofReason { code, message, advice, tests, text: text.filter(|text| !text.is_empty()) }
}

impl Proof {
    /// What it comes to, in a line.
    pub fn summary(&self) -> String {
        let counted =
            |count: u32, one: &str, more: &str| format!("{count} {}", if count == 1 { one } else { more });
        let headline = match self.reasons.first() {
            Some(reason) if self.state != ProofState::Succeeded => reason.message.clone(),
            _ if self.counts.proven == 0 => {
                "the tests reach the changed source, and none changed its outcome".into()
            }
            _ => counted(self.counts.proven, "test proves", "tests prove") + " the change",
        };
        let asides = [
            (self.counts.known_failures, "known failure", "known failures"),
            (self.counts.flaky, "flaky test", "flaky tests"),
            (
                self.holdout.as_ref().filter(|it| it.failed == 0).map_or(0, |it| it.passed),
                "held-out test passed",
                "held-out tests passed",
            ),
        ];
        let mut asides: Vec<_> = asides
            .iter()
            .filter(|it| it.0 > 0)
            .map(|(count, one, more)| counted(*count, one, more))
            .collect();
        asides.extend(
            self.outdated.then(|| "the checkout has changed since, and this is of its earlier state".into()),
        );
        if asides.is_empty() { headline } else { format!("{headline} ({})", asides.join(", ")) }
    }

    /// A reason with its first few tests and their failures, as a builder should hear it.
    pub fn explain(&self, reason: &ProofReason) -> String {
        const SHOWN: usize = 5;
        let mut lines = vec![reason.message.clone()];
        let mut last_text = None;
        for id in reason.tests.iter().take(SHOWN) {
            let test = self.tests.iter().find(|test| test.id == *id);
            let text = test.and_then(|test| test.text.as_deref());
            let doubt = test.and_then(|test| test.doubt).map(|it| format!(" ({})", it.words()));
            lines.push(format!("  {id}{}", doubt.unwrap_or_default()));
            // Tests that didn't load share one failure.
            lines.extend(
                text.filter(|_| text != last_text)
                    .into_iter()
                    .flat_map(str::lines)
                    .map(|line| format!("    {line}")),
            );
            last_text = text;
        }
        lines.extend((reason.tests.len() > SHOWN).then(|| "  and more".into()));
        lines.extend(reason.text.iter().flat_map(|text| text.lines()).map(|line| format!("    {line}")));
        lines.push(format!("  {}", reason.advice));
        lines.join("\n")
    }
}
