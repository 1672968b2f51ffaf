//! The record of a verification: what was observed, and what the rule makes of it.

use super::change::{ProofChange, ProofRemark, TestReach};
use super::part::{is_false, part};
use crate::words::words;

/// The version of the format that this release writes.
pub const PROOF_VERSION: u32 = 2;
/// The version of the rule that this release judges by.
pub const RULE_VERSION: u32 = 5;
/// How many paths or functions a list in a proof holds.
pub(crate) const MAX_LISTED: usize = 1000;
pub(crate) const MAX_TESTS_A_FUNCTION: usize = 3;

words! {
    /// What a test did in one run. `unloaded` means that its file, package or crate didn't load, and `stopped` that the
    /// run died or ran out of time before it reported the test.
    TestOutcome { Pass = "pass", Fail = "fail", Unloaded = "unloaded", Stopped = "stopped", Skip = "skip", Absent = "absent" }
}

words! {
    /// How a test is proven: it failed without the change, or, more weakly, only lacked a name that the change adds.
    ProofStrength { Strong = "strong", Weak = "weak" }
}

words! {
    /// What is amiss with one test.
    TestFinding {
        Regressed = "regressed",
        Hidden = "hidden",
        Silenced = "silenced",
        NewFailing = "new_failing",
        Rewritten = "rewritten",
        Removed = "removed",
        Skipped = "skipped",
        StillFailing = "still_failing",
        Flaky = "flaky",
        KnownFailure = "known_failure",
    }
}

words! {
    /// Why a test's failure in the base doesn't excuse its failure in the head.
    FailureDoubt {
        PassedAtTimes = "passed_at_times",
        Unloaded = "unloaded",
        Differs = "differs",
        Surroundings = "surroundings",
        Dependencies = "dependencies",
        Generated = "generated",
        RunsTheChange = "runs_the_change",
    }
}

words! {
    /// Why a change fell short. Those up to `command_failed` make it `FAILED`, and the rest `PARTIAL`.
    ReasonCode {
        NoReport = "no_report",
        NoTests = "no_tests",
        Regressed = "regressed",
        Hidden = "hidden",
        Silenced = "silenced",
        NewFailing = "new_failing",
        NonePassed = "none_passed",
        HoldoutFailed = "holdout_failed",
        RequiredUnproven = "required_unproven",
        CommandFailed = "command_failed",
        Rewritten = "rewritten",
        Removed = "removed",
        Skipped = "skipped",
        CheckDropped = "check_dropped",
        BaseUnrunnable = "base_unrunnable",
        StillFailing = "still_failing",
        Unrun = "unrun",
        Unparsed = "unparsed",
        Suspect = "suspect",
        Unproven = "unproven",
        Unreached = "unreached",
        Untested = "untested",
        NothingToProve = "nothing_to_prove",
    }
}

words! {
    /// The verdict.
    ProofState { Succeeded = "SUCCEEDED", Partial = "PARTIAL", Failed = "FAILED" }
}

words! {
    /// What marks a proof among other records.
    ProofKind { Verify = "verify" }
}

part! {
    /// A test that matters to the verdict. Each tree has its observations in order, and none if it wasn't run there.
    #[derive(Default)]
    pub struct ProofTest {
        /// `file::name`, with a package or class for the file where the runner names none.
        pub id: String,
        /// Its id in the base, if it was renamed or moved.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub renamed_from: Option<String>,
        /// The file that declares it, from the repository's root.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub file: Option<String>,
        /// Its line there, in the head.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub line: Option<u32>,
        /// Old tests on the old source.
        pub a: Vec<TestOutcome>,
        /// New tests on the old source.
        pub b: Vec<TestOutcome>,
        /// New tests on the new source.
        pub c: Vec<TestOutcome>,
        /// Old tests on the new source.
        pub d: Vec<TestOutcome>,
        /// Before rule 4, for a refactoring: with the changed source broken on purpose.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub broken: Vec<TestOutcome>,
        /// `require` names it.
        #[serde(default, skip_serializing_if = "is_false")]
        pub required: bool,
        /// `accept` names it.
        #[serde(default, skip_serializing_if = "is_false")]
        pub accepted: bool,
        /// It is no longer declared as it was, and its file gained a proven test.
        #[serde(default, skip_serializing_if = "is_false")]
        pub replaced: bool,
        /// It is an old test to which the change adds an assertion.
        #[serde(default, skip_serializing_if = "is_false")]
        pub extended: bool,
        /// It checks nothing, and failed in B only for want of a name that the change adds.
        #[serde(default, skip_serializing_if = "is_false")]
        pub asserts_nothing: bool,
        /// It too failed in B only for want of a name, and its code couldn't be read to see whether it checks anything.
        #[serde(default, skip_serializing_if = "is_false")]
        pub unread: bool,
        /// It moved with its source, unchanged, so D has no old self to run and C stands for that.
        #[serde(default, skip_serializing_if = "is_false")]
        pub moved: bool,
        /// The head still has it, but all of its file or package is silent there.
        #[serde(default, skip_serializing_if = "is_false")]
        pub silenced: bool,
        /// It fails on both sides, and this is why that doesn't make it a known failure.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub doubt: Option<FailureDoubt>,
        /// It fails without the change only for want of a name that the change adds.
        #[serde(default, skip_serializing_if = "is_false")]
        pub lacks_a_name: bool,
        /// It doesn't compile in B, which one run shows as well as many.
        #[serde(default, skip_serializing_if = "is_false")]
        pub unbuilt: bool,
        /// It failed on an assertion in the base, so making it pass may have been the task.
        #[serde(default, skip_serializing_if = "is_false")]
        pub was_red: bool,
        /// What it touches of the change. That is learnt for a test that needs the change, or that fails on both sides.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub reach: Option<TestReach>,
        /// The first 20 changed functions that it enters, as `file::name`.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub enters: Vec<String>,
        /// Whether it proves the change, and how.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub proven: Option<ProofStrength>,
        /// What is amiss with it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub finding: Option<TestFinding>,
        /// The failure that matters: in C, else in D, else in B.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub text: Option<String>,
    }
}

part! {
    /// The changed files, by side. Each list holds the first 1,000.
    #[derive(Default)]
    pub struct ProofSplit {
        /// Tests, their helpers and fixtures, and what configures the runner.
        pub tests: Vec<String>,
        /// All else.
        pub source: Vec<String>,
        /// Files with changes on both sides, such as a manifest or Rust source with its tests.
        pub both: Vec<String>,
    }
}

part! {
    /// How many tests there are of each kind, including those that the proof has no room to list.
    #[derive(Default)]
    pub struct ProofCounts {
        /// Tests that passed or failed in C.
        pub ran: u32,
        /// Tests that passed in C. Proofs before rule 3 don't say.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub passed: Option<u32>,
        /// Tests that were skipped in C.
        pub skipped: u32,
        /// Tests that prove the change.
        pub proven: u32,
        /// Tests that fail with the change and without it.
        pub known_failures: u32,
        /// Tests whose outcome varies.
        pub flaky: u32,
    }
}

part! {
    /// A step of the test command that failed although none of its tests did.
    pub struct ProofStep {
        /// The step.
        pub command: String,
        /// The end of what it printed.
        pub text: String,
    }
}

part! {
    /// What the held-out tests did. Nothing else of them is recorded.
    #[derive(Default)]
    pub struct ProofHoldout {
        /// How many passed.
        pub passed: u32,
        /// How many failed, were skipped or didn't run.
        pub failed: u32,
    }
}

words! {
    /// What confines a run: bubblewrap on Linux, and Seatbelt on macOS.
    SandboxProgram { Bubblewrap = "bubblewrap", Seatbelt = "seatbelt" }
}

part! {
    /// The sandbox that the tests ran in.
    pub struct ProofSandbox {
        /// What made it.
        pub program: SandboxProgram,
        /// Whether the tests could reach the network.
        pub network: bool,
    }
}

part! {
    /// One reason why a change fell short.
    pub struct ProofReason {
        /// For programs.
        pub code: ReasonCode,
        /// What happened, in a line.
        pub message: String,
        /// What to do next.
        pub advice: String,
        /// The ids of its tests in `tests`.
        pub tests: Vec<String>,
        /// The output behind a reason that has no tests.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub text: Option<String>,
    }
}

part! {
    /// The evidence for a change. `state` follows from the rest, which `screenProof` checks.
    pub struct Proof {
        /// The format's version.
        pub v: u32,
        /// What marks it as a proof.
        pub kind: ProofKind,
        /// The version of the rule that gave its verdict. A proof of version 1 names none, and had rule 1.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub rule: Option<u32>,
        /// The version of gatewright that made it. A proof of version 1 names none.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub package_version: Option<String>,
        /// The verdict.
        pub state: ProofState,
        /// The base's commit, or a digest of its files.
        pub base: String,
        /// The head's commit, or a digest of its files.
        pub head: String,
        /// What ran the tests.
        pub command: String,
        /// What was run in each tree first, if the user named anything.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub setup: Option<String>,
        /// The sandbox that the tests ran in, if they did.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub sandbox: Option<ProofSandbox>,
        /// Whether the change claims to leave behaviour as it is.
        pub refactor: bool,
        /// How often an outcome must be observed to prove anything.
        pub repeat: u32,
        /// The changed files.
        pub split: ProofSplit,
        /// What changed, and how much of it the tests run. Proofs before rule 4 don't say.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub change: Option<ProofChange>,
        /// Lines that look made for a test, or that loosen a check. It lists the first 1,000.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub suspects: Vec<ProofRemark>,
        /// Lines that are worth a look, and that block nothing.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub mentions: Vec<ProofRemark>,
        /// The totals.
        pub counts: ProofCounts,
        /// The tests that matter, worst first: up to 200 of each kind.
        pub tests: Vec<ProofTest>,
        /// Why C's report is missing or cut off.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub report_error: Option<String>,
        /// Steps that fail in C, and didn't in A.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub failed_steps: Vec<ProofStep>,
        /// Steps that the change took out of the test script, and that fail in D.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub dropped_steps: Vec<ProofStep>,
        /// Steps that fail in both ends, in a way that may hide a new failure.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub still_failing_steps: Vec<ProofStep>,
        /// The install or set-up that failed for the old source, if the verdict leans on it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub base_setup: Option<ProofStep>,
        /// Packages and test files that the change touches, and that report nothing in A or C. It lists the first 1,000.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub unrun: Vec<String>,
        /// The folders of the projects whose tests weren't run, since the change can't affect them or they are outside the
        /// user's folder. It lists the first 1,000.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub left_out: Vec<String>,
        /// The checkout changed while the tests ran, so the verdict is of its earlier state.
        #[serde(default, skip_serializing_if = "is_false")]
        pub outdated: bool,
        /// Globs of `require` that name no test in C.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub unmatched: Vec<String>,
        /// A dependency that the change removes, and without which the base doesn't load.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub missing_dependency: Option<String>,
        /// Changed source files that couldn't be parsed, and that may hold tests or suspects. It lists the first 1,000.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub unparsed: Vec<String>,
        /// The held-out tests, if there were any.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub holdout: Option<ProofHoldout>,
        /// Why it fell short, worst first.
        pub reasons: Vec<ProofReason>,
    }
}

impl Default for Proof {
    fn default() -> Self {
        Self {
            v: PROOF_VERSION,
            kind: ProofKind::Verify,
            rule: Some(RULE_VERSION),
            package_version: Some(env!("CARGO_PKG_VERSION").into()),
            state: ProofState::Failed,
            base: String::new(),
            head: String::new(),
            command: String::new(),
            setup: None,
            sandbox: None,
            refactor: false,
            repeat: 3,
            split: ProofSplit::default(),
            change: Some(ProofChange::default()),
            suspects: Vec::new(),
            mentions: Vec::new(),
            counts: ProofCounts::default(),
            tests: Vec::new(),
            report_error: None,
            failed_steps: Vec::new(),
            dropped_steps: Vec::new(),
            still_failing_steps: Vec::new(),
            base_setup: None,
            unrun: Vec::new(),
            left_out: Vec::new(),
            outdated: false,
            unmatched: Vec::new(),
            missing_dependency: None,
            unparsed: Vec::new(),
            holdout: None,
            reasons: Vec::new(),
        }
    }
}
