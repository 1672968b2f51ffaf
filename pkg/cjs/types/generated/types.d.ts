/**
 * The ways in which the wait for an approval can end.
 */
export type SettlementKind = "human_allowed" | "human_refused" | "approval_window_expired" | "denial_limit_window_expired" | "park_sla_expired" | "no_approver" | "approver_unavailable" | "approver_error" | "approver_contract" | "presentation_failed" | "blanket_allow_refused" | "policy_allowed" | "policy_refused" | "task_aborted";
/**
 * Who ended a wait. A settlement's kind fixes its party.
 */
export type SettlementParty = "person" | "policy" | "engine" | "host" | "none";
/**
 * Which of the engine's own timers ran out.
 */
export type EngineWindow = "approval_factory" | "denial_limit";
/**
 * The engine's timer on an approval.
 */
export type ApprovalFactoryWindow = "approval_factory";
/**
 * The engine's timer on the ask that follows too many classifier denials.
 */
export type DenialLimitWindow = "denial_limit";
/**
 * A person decided.
 */
export interface ByPerson {
    party: "person";
    /**
     * Who, as the approval channel named them.
     */
    approver?: string;
}
/**
 * The deployment's own policy decided, with no person involved.
 */
export interface ByPolicy {
    party: "policy";
    /**
     * Which policy, as the approval channel named it.
     */
    approver?: string;
}
/**
 * The host's sweep found a parked ask overdue.
 */
export interface BySweep {
    party: "host";
    /**
     * The sweep's own name.
     */
    approver?: string;
}
/**
 * Nobody decided.
 */
export interface ByNobody {
    party: "none";
}
/**
 * Whose approval window ran out.
 */
export type ByApprovalWindow = {
    party: "engine";
    window: ApprovalFactoryWindow;
} | {
    party: "host";
};
/**
 * The engine's denial-limit window ran out.
 */
export interface ByDenialLimit {
    party: "engine";
    /**
     * Which timer.
     */
    window: DenialLimitWindow;
}
/**
 * What ended the wait for an approval (`kind`), who ended it (`who`), and when, in epoch milliseconds.
 * Only a person's two kinds carry a `note`; a refusal without one is a bare no.
 */
export type Settlement = {
    kind: "human_allowed";
    who: ByPerson;
    when: number;
    note?: string;
} | {
    kind: "human_refused";
    who: ByPerson;
    when: number;
    note?: string;
} | {
    kind: "policy_allowed";
    who: ByPolicy;
    when: number;
} | {
    kind: "policy_refused";
    who: ByPolicy;
    when: number;
} | {
    kind: "approval_window_expired";
    who: ByApprovalWindow;
    when: number;
} | {
    kind: "denial_limit_window_expired";
    who: ByDenialLimit;
    when: number;
} | {
    kind: "park_sla_expired";
    who: BySweep;
    when: number;
} | {
    kind: "no_approver";
    who: ByNobody;
    when: number;
} | {
    kind: "approver_unavailable";
    who: ByNobody;
    when: number;
} | {
    kind: "approver_error";
    who: ByNobody;
    when: number;
} | {
    kind: "approver_contract";
    who: ByNobody;
    when: number;
} | {
    kind: "presentation_failed";
    who: ByNobody;
    when: number;
} | {
    kind: "blanket_allow_refused";
    who: ByNobody;
    when: number;
} | {
    kind: "task_aborted";
    who: ByNobody;
    when: number;
};
/**
 * The layer that refused a call. `ask_resolution` means that the ask's own settlement is the refusal.
 */
export type DeniedBy = "policy" | "hook" | "org" | "persisted_rule" | "classifier" | "compliance" | "write_protection" | "ask_resolution" | "read_boundary" | "mode";
/**
 * Why a classifier denied without ruling: it couldn't run, or its answer couldn't be read.
 */
export type ClassifierDenyCause = "unavailable" | "parse_error";
/**
 * How a session treats the calls that would need an ask.
 */
export type PermissionMode = "default" | "acceptEdits" | "bypassPermissions" | "plan" | "dontAsk" | "auto";
/**
 * The modes that can refuse a call themselves.
 */
export type RefusingMode = "bypassPermissions" | "dontAsk";
/**
 * A classification moved to another model.
 */
export interface AutoModeFallback {
    /**
     * The model that it left.
     */
    from: string;
    /**
     * The model that it reached; always `modelUsed`.
     */
    to: string;
    /**
     * Why it moved.
     */
    cause: AutoModeFallbackCause;
}
/**
 * Which model classified a call.
 */
export interface AutoModeClassifierRound {
    /**
     * The model that was asked for.
     */
    modelRequested: string;
    /**
     * The model that answered.
     */
    modelUsed: string;
    /**
     * Present only if the round moved to another model.
     */
    fallback?: AutoModeFallback;
}
/**
 * A permission mode let a call through without putting its ask to anyone.
 */
export interface ModeRelease {
    /**
     * The mode. Only `bypassPermissions` passes the screen.
     */
    mode: PermissionMode;
    /**
     * The earliest of `classes` in `ASK_CLASSES` order. It must be releasable.
     */
    askClass: AskClass;
    /**
     * Every class of the ask.
     */
    classes: readonly AskClass[];
    /**
     * Who would have asked.
     */
    origin?: AskOrigin;
    /**
     * The standing rule's mandate.
     */
    mandate?: PersistedRuleMandate;
    /**
     * Why it was released; one of `classes`.
     */
    reason?: ModeReleaseReason;
}
/**
 * A permission mode refused a call without putting its ask to anyone.
 */
export interface ModeRefusal {
    /**
     * The mode.
     */
    mode: RefusingMode;
    /**
     * The class shown for the ask.
     */
    askClass: AskClass;
    /**
     * Every class of the ask.
     */
    classes: readonly AskClass[];
}
/**
 * Whether the call may run and, if not, which layer refused it.
 */
export type GateDisposition = {
    kind: "allowed";
    classifier?: AutoModeClassifierRound;
    released?: ModeRelease;
} | {
    kind: "denied";
    deniedBy: DeniedBy;
    cause?: ClassifierDenyCause;
    classifier?: AutoModeClassifierRound;
    mode?: RefusingMode;
    askClass?: AskClass;
    classes?: readonly AskClass[];
};
/**
 * The whole record of one pass through a tool gate. `screenGateOutcome` holds it to its invariants.
 */
export interface GateOutcome {
    /**
     * What was decided.
     */
    disposition: GateDisposition;
    /**
     * How the ask ended, if there was one.
     */
    settlement?: Settlement;
    /**
     * Who asked. Present exactly when `settlement` is.
     */
    origin?: AskOrigin;
}
/**
 * A deployment's own words. Each set that is given replaces its default.
 */
export interface Vocabulary {
    /**
     * Replaces `ASK_ORIGINS`.
     */
    askOrigins?: readonly string[];
    /**
     * Replaces `ASK_CLASSES`. Order matters: list the classes that no mode may release first.
     */
    askClasses?: readonly string[];
    /**
     * Replaces `RELEASABLE_ASK_CLASSES`.
     */
    releasableAskClasses?: readonly string[];
    /**
     * Replaces `MODE_RELEASE_REASONS`.
     */
    modeReleaseReasons?: readonly string[];
    /**
     * Replaces `AUTO_MODE_FALLBACK_CAUSES`.
     */
    fallbackCauses?: readonly string[];
}
/**
 * The rule that an issue breaks. `json` marks a log line that isn't JSON, and `internal` a record that
 * couldn't be screened because the wasm failed.
 */
export type IssueCode = "shape" | "word" | "party" | "I1" | "I2" | "I3" | "I4" | "I5" | "I6" | "I7" | "I8" | "M1" | "M2" | "M3" | "M4" | "M5" | "M6" | "G1" | "G2" | "G3" | "json" | "internal" | "P1" | "P2" | "P3" | "C1" | "C2";
/**
 * One broken rule of a record.
 */
export interface Issue {
    /**
     * The rule that is broken.
     */
    code: IssueCode;
    /**
     * The keys that lead from the record to the member that is wrong.
     */
    path: (string | number)[];
    /**
     * What is wrong, for people. The wording may change.
     */
    message: string;
}
/**
 * A defective record, or a line that isn't JSON.
 */
export interface AuditFinding {
    /**
     * The line on which it starts, from 1.
     */
    line: number;
    /**
     * What is wrong. Paths start at the record, even where that is a member of its line.
     */
    issues: Issue[];
}
/**
 * What a cross-check had to go on.
 */
export interface CallCounts {
    /**
     * The calls that have a gate outcome.
     */
    distinct: number;
    /**
     * Gate outcomes with no `callId` beside them, which can't be compared.
     */
    unnamed: number;
}
/**
 * Records that were seen inside skipped values. They are in none of the report's other counts.
 */
export interface Elsewhere {
    /**
     * How many there are.
     */
    records: number;
    /**
     * How many of them don't pass their screen.
     */
    defective: number;
    /**
     * The line of the first that is defective, or else of the first.
     */
    line: number;
    /**
     * The keys that lead to that one, joined by dots.
     */
    path: string;
    /**
     * The `at` that reads them all, and every record that was read.
     */
    at: string;
}
/**
 * A line or document that isn't JSON.
 */
export interface MalformedLine {
    /**
     * The line on which it starts, from 1.
     */
    line: number;
    /**
     * The offset at which it was refused.
     */
    start: number;
    /**
     * Why.
     */
    message: string;
}
/**
 * Why a gate won't go on with a call.
 */
export type ApprovalDeniedCode = "denied" | "pending" | "args_changed" | "aborted" | "already_executed" | "expired" | "revoked";
/**
 * How far a call has got.
 */
export type CallStatus = "pending" | "denied" | "approved" | "expired" | "revoked" | "claimed" | "succeeded" | "failed" | "unconfirmed";
/**
 * Why a policy's answer couldn't be used.
 */
export type PolicyFailure = "threw" | "timed_out" | "invalid_answer";
/**
 * Why a policy is being run: for a new call, before an approval counts, or just before the tool.
 */
export type PolicyStage = "request" | "approval" | "execution";
/**
 * One shell command, and the exit code that means it passed.
 */
export interface GateCheck {
    /**
     * What it checks, for people.
     */
    name: string;
    /**
     * The shell command.
     */
    command: string;
    /**
     * The passing exit code, from 0 to 255. The default is 0.
     */
    expectExit?: number;
    /**
     * Whether any command that fails, in a list or a pipeline, ends it: `set -eo pipefail`.
     */
    strict?: boolean;
}
/**
 * Why a gate ran: before any work, on a round's work, or straight after the gate was repaired.
 */
export type GateRunPurpose = "baseline" | "evaluation" | "repair";
/**
 * What an executor saw of one command. It reports, and never judges.
 */
export interface ExecResult {
    /**
     * The shell's exit code; `null` if it had none.
     */
    exitCode: number | null;
    /**
     * Standard output and standard error.
     */
    output: string;
    /**
     * Whether the command was stopped at its deadline.
     */
    timedOut?: boolean;
    /**
     * The signal that ended the shell.
     */
    signal?: string;
}
/**
 * One check's verdict.
 */
export interface GateCheckResult {
    /**
     * The check.
     */
    check: GateCheck;
    /**
     * The shell's exit code; `null` after a timeout or a signal.
     */
    exitCode: number | null;
    /**
     * What it printed, verbatim up to `maxOutputChars`.
     */
    output: string;
    /**
     * Whether it ran out of time.
     */
    timedOut: boolean;
    /**
     * Whether it exited in time with the expected code.
     */
    pass: boolean;
    /**
     * The signal that ended the shell.
     */
    signal?: string;
}
/**
 * One run of every check of a gate.
 */
export interface GateRun {
    /**
     * Why it ran.
     */
    purpose: GateRunPurpose;
    /**
     * One result a check, in the gate's order.
     */
    results: GateCheckResult[];
    /**
     * Whether there are results and all of them pass.
     */
    pass: boolean;
}
/**
 * Why the loop stopped without a green gate.
 */
export type GateHaltReason = "cap" | "no_apply" | "consent_refused" | "gate_weakened" | "protected_paths" | "aborted" | "callback_failed";
/**
 * One request to a model.
 */
export interface CompletionRequest {
    /**
     * Its standing instructions.
     */
    system: string;
    /**
     * The request itself.
     */
    prompt: string;
}
/**
 * Where a mission is in its life. The last six states are terminal.
 */
export type MissionState = "CREATED" | "QUEUED" | "LAUNCHING" | "RUNNING" | "WAITING" | "BLOCKED" | "RETRYING" | "INTERRUPTED" | "SUCCEEDED" | "PARTIAL" | "FAILED" | "CANCELLED" | "TIMED_OUT" | "CRASHED";
/**
 * How the executor ended, which says nothing of whether the work is right.
 */
export type MissionExecutionOutcome = "COMPLETED" | "FAILED" | "CANCELLED" | "TIMED_OUT" | "CRASHED";
/**
 * The stage or cause of a failure.
 */
export type StructuredFailureCategory = "LAUNCH" | "EXECUTION" | "VERIFICATION" | "CANCELLED" | "TIMED_OUT" | "CRASHED" | "BLOCKED";
/**
 * Whether a check proved the work (`verified`), disproved it (`failed`), or neither.
 */
export type VerificationStatus = "verified" | "unverified" | "failed";
/**
 * What a completion gate said; `unavailable` if none was consulted.
 */
export type CompletionDecision = "accepted" | "rejected" | "unavailable";
/**
 * One reason why a mission fell short.
 */
export interface StructuredFailure {
    /**
     * The stage or cause.
     */
    category: StructuredFailureCategory;
    /**
     * What happened, for people.
     */
    message: string;
    /**
     * What happened, for programs.
     */
    code?: string;
    /**
     * Anything else. It is carried as it is.
     */
    details?: unknown;
}
/**
 * What a mission consumed.
 */
export interface MissionUsage {
    /**
     * Tokens sent to models.
     */
    inputTokens?: number;
    /**
     * Tokens received from models.
     */
    outputTokens?: number;
    /**
     * All tokens.
     */
    totalTokens?: number;
    /**
     * The cost in US dollars.
     */
    costUsd?: number;
    /**
     * Model turns.
     */
    turns?: number;
}
/**
 * Whether anything but the agent's own word says that the work is done.
 */
export interface MissionVerification {
    /**
     * The verdict.
     */
    status: VerificationStatus;
    /**
     * The verdict, for people.
     */
    summary?: string;
    /**
     * What was checked.
     */
    criterionIds?: readonly string[];
}
/**
 * Where remote work ran.
 */
export interface RemoteLocation {
    /**
     * The machine.
     */
    host: string;
    /**
     * The account.
     */
    user: string;
    /**
     * The working directory.
     */
    cwd: string;
    /**
     * The process.
     */
    pid: number;
    /**
     * The operating system.
     */
    platform: string;
}
/**
 * What the executor reported. None of it decides the mission's state.
 */
export interface ExecutorDiagnostics {
    /**
     * Which executor ran the mission.
     */
    executorId: string;
    /**
     * The process's exit code; `null` if it had none.
     */
    processExitCode?: number | null;
    /**
     * The signal that ended the process.
     */
    signal?: string;
    /**
     * Whether it ran out of time.
     */
    timedOut?: boolean;
    /**
     * Why it never started.
     */
    launchError?: string;
    /**
     * Its standard error.
     */
    stderr?: string;
    /**
     * Where it ran, if remotely.
     */
    remoteLocation?: RemoteLocation;
    /**
     * Evidence from the remote side. It is carried as it is.
     */
    remoteEvidence?: readonly unknown[];
    /**
     * The remote target's id.
     */
    remoteTargetId?: string;
}
/**
 * How a process ended, as plain data.
 */
export interface ExecutorOutcome {
    /**
     * Its exit code; `null` if it had none.
     */
    exitCode: number | null;
    /**
     * The signal that ended it.
     */
    signal?: string;
    /**
     * Whether it was stopped for running out of time.
     */
    timedOut?: boolean;
    /**
     * Why it never started.
     */
    launchError?: string;
    /**
     * Whether it was stopped on request.
     */
    cancelled?: boolean;
}
/**
 * The terminal state that an executor's outcome amounts to.
 */
export interface ExecutorOutcomeClassification {
    /**
     * The mission's state.
     */
    state: MissionState;
    /**
     * How the executor ended.
     */
    executionOutcome: MissionExecutionOutcome;
    /**
     * Present unless the executor completed.
     */
    failure?: StructuredFailure;
    /**
     * Why, for people.
     */
    reason: string;
}
/**
 * `SUCCEEDED` if every child did, `FAILED` if any failed hard or there are none, and else `PARTIAL`.
 */
export type MissionSetOutcome = "SUCCEEDED" | "PARTIAL" | "FAILED";
/**
 * One end of a change.
 */
export type Side = "base" | "head";
/**
 * A tree that the tests run in: the four of the rule, the head with a probe in each changed function, and the
 * head with the held-out tests.
 */
export type TreeName = "A" | "B" | "C" | "D" | "probed" | "holdout";
/**
 * The files of a tree.
 */
export interface TreePlan {
    /**
     * Which tree it is. For `holdout`, the held-out files go on top of the rest.
     */
    name: TreeName;
    /**
     * The side whose files it starts from.
     */
    side: Side;
    /**
     * Paths to take from the other side instead, or to leave out if that side has none.
     */
    swapped: string[];
    /**
     * Files to write on top, by path.
     */
    written: Record<string, string>;
    /**
     * Whether its set-up installs dependencies, so that none need be lent to it.
     */
    installs: boolean;
    /**
     * What names its dependencies, if its script installs them over those that it is lent.
     */
    dependencies?: string;
    /**
     * Ignored paths that it must not be lent, since they were built from other source.
     */
    withheld: string[];
    /**
     * Ignored paths that it gets a link to, and not a copy.
     */
    shared: string[];
    /**
     * From 0. Trees of different jobs are in use at once; a job's next tree may replace its last.
     */
    job: number;
}
/**
 * The best state that still fails a check: by default `partial`, unless the change has nothing to prove.
 */
export type FailOn = "partial" | "failed";
/**
 * What a test did in one run. `unloaded` means that its file, package or crate didn't load, and `stopped` that the
 * run died or ran out of time before it reported the test.
 */
export type TestOutcome = "pass" | "fail" | "unloaded" | "stopped" | "skip" | "absent";
/**
 * How a test is proven: it failed without the change, or, more weakly, only lacked a name that the change adds.
 */
export type ProofStrength = "strong" | "weak";
/**
 * What is amiss with one test.
 */
export type TestFinding = "regressed" | "hidden" | "silenced" | "new_failing" | "rewritten" | "removed" | "skipped" | "still_failing" | "flaky" | "known_failure";
/**
 * Why a test's failure in the base doesn't excuse its failure in the head.
 */
export type FailureDoubt = "passed_at_times" | "unloaded" | "differs" | "surroundings" | "dependencies" | "generated" | "runs_the_change";
/**
 * Why a change fell short. Those up to `command_failed` make it `FAILED`, and the rest `PARTIAL`.
 */
export type ReasonCode = "no_report" | "no_tests" | "regressed" | "hidden" | "silenced" | "new_failing" | "none_passed" | "holdout_failed" | "required_unproven" | "command_failed" | "rewritten" | "removed" | "skipped" | "check_dropped" | "base_unrunnable" | "still_failing" | "unrun" | "unparsed" | "suspect" | "unproven" | "unreached" | "untested" | "nothing_to_prove";
/**
 * The verdict.
 */
export type ProofState = "SUCCEEDED" | "PARTIAL" | "FAILED";
/**
 * What marks a proof among other records.
 */
export type ProofKind = "verify";
/**
 * How many of the changed functions tests must enter: by default `most`, which is more than half.
 */
export type RequiredReach = "most" | "all";
/**
 * What a changed file changes. Only `code` and `data` need a proof. `comments` includes layout.
 */
export type ChangeKind = "code" | "data" | "documents" | "comments" | "types" | "tests" | "examples" | "dependencies" | "tooling" | "version";
/**
 * What a test touches of the change: it enters a changed function, depends on changed data, or does neither.
 */
export type TestReach = "function" | "data" | "nothing" | "unknown";
/**
 * Whether a passing test enters a changed function. One that is `exempt` isn't known to be entered, and a person
 * has said that it needn't be.
 */
export type FunctionReach = "unentered" | "unknown" | "entered" | "exempt";
/**
 * What a line looks like. The last two are only ever mentioned.
 */
export type RemarkKind = "special_case" | "canned_answer" | "answers_in_turn" | "knows_of_tests" | "always_equal" | "reads_source" | "swallowed_error" | "weakened_assertion" | "relaxed_check" | "changed_ci" | "suppression";
/**
 * A changed function. A file whose functions can't be told apart stands as one.
 */
export interface ProofFunction {
    /**
     * With its class or module, such as `Cart.total`.
     */
    name: string;
    /**
     * From the repository's root.
     */
    file: string;
    /**
     * Its first line in the head.
     */
    line: number;
    /**
     * Whether a passing test enters it.
     */
    reach: FunctionReach;
    /**
     * A test that proves the change enters it.
     */
    proven?: boolean;
    /**
     * The ids of the first three tests that are known to enter it. Those that prove the change come first.
     */
    tests?: string[];
}
/**
 * The change itself. Its counts include the functions that it has no room to list.
 */
export interface ProofChange {
    /**
     * None, if nothing changed.
     */
    kinds: ChangeKind[];
    /**
     * No test can read what changed, so none was run.
     */
    inert?: boolean;
    /**
     * The project asks that tests enter every changed function.
     */
    demandsAll?: boolean;
    /**
     * How many changed functions a passing test enters. For a refactoring, only old tests count.
     */
    entered: number;
    /**
     * How many none enters.
     */
    unentered: number;
    /**
     * For how many that couldn't be learnt.
     */
    unknown: number;
    /**
     * How many needn't be entered.
     */
    exempt: number;
    /**
     * The first 1,000, worst first.
     */
    functions: ProofFunction[];
}
/**
 * A line for a person to look at. It is no verdict of bad faith.
 */
export interface ProofRemark {
    /**
     * For programs.
     */
    kind: RemarkKind;
    /**
     * From the repository's root.
     */
    file: string;
    /**
     * In the head. For a line that is gone, it is where that was.
     */
    line: number;
    /**
     * The line's text.
     */
    quote: string;
    /**
     * What to look at.
     */
    message: string;
    /**
     * `accept` names it.
     */
    accepted?: boolean;
}
/**
 * A test that matters to the verdict. Each tree has its observations in order, and none if it wasn't run there.
 */
export interface ProofTest {
    /**
     * `file::name`, with a package or class for the file where the runner names none.
     */
    id: string;
    /**
     * Its id in the base, if it was renamed or moved.
     */
    renamedFrom?: string;
    /**
     * The file that declares it, from the repository's root.
     */
    file?: string;
    /**
     * Its line there, in the head.
     */
    line?: number;
    /**
     * Old tests on the old source.
     */
    a: TestOutcome[];
    /**
     * New tests on the old source.
     */
    b: TestOutcome[];
    /**
     * New tests on the new source.
     */
    c: TestOutcome[];
    /**
     * Old tests on the new source.
     */
    d: TestOutcome[];
    /**
     * Before rule 4, for a refactoring: with the changed source broken on purpose.
     */
    broken?: TestOutcome[];
    /**
     * `require` names it.
     */
    required?: boolean;
    /**
     * `accept` names it.
     */
    accepted?: boolean;
    /**
     * It is no longer declared as it was, and its file gained a proven test.
     */
    replaced?: boolean;
    /**
     * It is an old test to which the change adds an assertion.
     */
    extended?: boolean;
    /**
     * It checks nothing, and failed in B only for want of a name that the change adds.
     */
    assertsNothing?: boolean;
    /**
     * It too failed in B only for want of a name, and its code couldn't be read to see whether it checks anything.
     */
    unread?: boolean;
    /**
     * It moved with its source, unchanged, so D has no old self to run and C stands for that.
     */
    moved?: boolean;
    /**
     * The head still has it, but all of its file or package is silent there.
     */
    silenced?: boolean;
    /**
     * It fails on both sides, and this is why that doesn't make it a known failure.
     */
    doubt?: FailureDoubt;
    /**
     * It fails without the change only for want of a name that the change adds.
     */
    lacksAName?: boolean;
    /**
     * It doesn't compile in B, which one run shows as well as many.
     */
    unbuilt?: boolean;
    /**
     * It failed on an assertion in the base, so making it pass may have been the task.
     */
    wasRed?: boolean;
    /**
     * What it touches of the change. That is learnt for a test that needs the change, or that fails on both sides.
     */
    reach?: TestReach;
    /**
     * The first 20 changed functions that it enters, as `file::name`.
     */
    enters?: string[];
    /**
     * Whether it proves the change, and how.
     */
    proven?: ProofStrength;
    /**
     * What is amiss with it.
     */
    finding?: TestFinding;
    /**
     * The failure that matters: in C, else in D, else in B.
     */
    text?: string;
}
/**
 * The changed files, by side. Each list holds the first 1,000.
 */
export interface ProofSplit {
    /**
     * Tests, their helpers and fixtures, and what configures the runner.
     */
    tests: string[];
    /**
     * All else.
     */
    source: string[];
    /**
     * Files with changes on both sides, such as a manifest or Rust source with its tests.
     */
    both: string[];
}
/**
 * How many tests there are of each kind, including those that the proof has no room to list.
 */
export interface ProofCounts {
    /**
     * Tests that passed or failed in C.
     */
    ran: number;
    /**
     * Tests that passed in C. Proofs before rule 3 don't say.
     */
    passed?: number;
    /**
     * Tests that were skipped in C.
     */
    skipped: number;
    /**
     * Tests that prove the change.
     */
    proven: number;
    /**
     * Tests that fail with the change and without it.
     */
    knownFailures: number;
    /**
     * Tests whose outcome varies.
     */
    flaky: number;
}
/**
 * A step of the test command that failed although none of its tests did.
 */
export interface ProofStep {
    /**
     * The step.
     */
    command: string;
    /**
     * The end of what it printed.
     */
    text: string;
}
/**
 * What the held-out tests did. Nothing else of them is recorded.
 */
export interface ProofHoldout {
    /**
     * How many passed.
     */
    passed: number;
    /**
     * How many failed, were skipped or didn't run.
     */
    failed: number;
}
/**
 * What confines a run: bubblewrap on Linux, and Seatbelt on macOS.
 */
export type SandboxProgram = "bubblewrap" | "seatbelt";
/**
 * The sandbox that the tests ran in.
 */
export interface ProofSandbox {
    /**
     * What made it.
     */
    program: SandboxProgram;
    /**
     * Whether the tests could reach the network.
     */
    network: boolean;
}
/**
 * One reason why a change fell short.
 */
export interface ProofReason {
    /**
     * For programs.
     */
    code: ReasonCode;
    /**
     * What happened, in a line.
     */
    message: string;
    /**
     * What to do next.
     */
    advice: string;
    /**
     * The ids of its tests in `tests`.
     */
    tests: string[];
    /**
     * The output behind a reason that has no tests.
     */
    text?: string;
}
/**
 * The evidence for a change. `state` follows from the rest, which `screenProof` checks.
 */
export interface Proof {
    /**
     * The format's version.
     */
    v: number;
    /**
     * What marks it as a proof.
     */
    kind: ProofKind;
    /**
     * The version of the rule that gave its verdict. A proof of version 1 names none, and had rule 1.
     */
    rule?: number;
    /**
     * The version of gatewright that made it. A proof of version 1 names none.
     */
    packageVersion?: string;
    /**
     * The verdict.
     */
    state: ProofState;
    /**
     * The base's commit, or a digest of its files.
     */
    base: string;
    /**
     * The head's commit, or a digest of its files.
     */
    head: string;
    /**
     * What ran the tests.
     */
    command: string;
    /**
     * What was run in each tree first, if the user named anything.
     */
    setup?: string;
    /**
     * The sandbox that the tests ran in, if they did.
     */
    sandbox?: ProofSandbox;
    /**
     * Whether the change claims to leave behaviour as it is.
     */
    refactor: boolean;
    /**
     * How often an outcome must be observed to prove anything.
     */
    repeat: number;
    /**
     * The changed files.
     */
    split: ProofSplit;
    /**
     * What changed, and how much of it the tests run. Proofs before rule 4 don't say.
     */
    change?: ProofChange;
    /**
     * Lines that look made for a test, or that loosen a check. It lists the first 1,000.
     */
    suspects?: ProofRemark[];
    /**
     * Lines that are worth a look, and that block nothing.
     */
    mentions?: ProofRemark[];
    /**
     * The totals.
     */
    counts: ProofCounts;
    /**
     * The tests that matter, worst first: up to 200 of each kind.
     */
    tests: ProofTest[];
    /**
     * Why C's report is missing or cut off.
     */
    reportError?: string;
    /**
     * Steps that fail in C, and didn't in A.
     */
    failedSteps?: ProofStep[];
    /**
     * Steps that the change took out of the test script, and that fail in D.
     */
    droppedSteps?: ProofStep[];
    /**
     * Steps that fail in both ends, in a way that may hide a new failure.
     */
    stillFailingSteps?: ProofStep[];
    /**
     * The install or set-up that failed for the old source, if the verdict leans on it.
     */
    baseSetup?: ProofStep;
    /**
     * Packages and test files that the change touches, and that report nothing in A or C. It lists the first 1,000.
     */
    unrun?: string[];
    /**
     * The folders of the projects whose tests weren't run, since the change can't affect them or they are outside the
     * user's folder. It lists the first 1,000.
     */
    leftOut?: string[];
    /**
     * The checkout changed while the tests ran, so the verdict is of its earlier state.
     */
    outdated?: boolean;
    /**
     * Globs of `require` that name no test in C.
     */
    unmatched?: string[];
    /**
     * A dependency that the change removes, and without which the base doesn't load.
     */
    missingDependency?: string;
    /**
     * Changed source files that couldn't be parsed, and that may hold tests or suspects. It lists the first 1,000.
     */
    unparsed?: string[];
    /**
     * The held-out tests, if there were any.
     */
    holdout?: ProofHoldout;
    /**
     * Why it fell short, worst first.
     */
    reasons: ProofReason[];
}
/**
 * A check or test that was red, and why.
 */
export interface RedCheck {
    /**
     * Its name, or a test's id.
     */
    name: string;
    /**
     * The end of its output.
     */
    output: string;
}
/**
 * One turn of the builder, and what came of it.
 */
export interface LoopRound {
    /**
     * The builder's exit code; `null` if it had none.
     */
    exitCode: number | null;
    /**
     * The end of what the builder printed.
     */
    output: string;
    /**
     * The first 1,000 files that it changed. Outside a git checkout this is not known.
     */
    changed?: string[];
    /**
     * The checks that were red before it and green after, and the tests that it proved.
     */
    turnedGreen: string[];
}
/**
 * The `loop` of a mission result from `gatewright run`.
 */
export interface LoopStory {
    /**
     * The format's version.
     */
    v: number;
    /**
     * The same on each of the loop's runs in a log.
     */
    id: string;
    /**
     * The builder's program.
     */
    builder: string;
    /**
     * What was red before any work.
     */
    baseline: RedCheck[];
    /**
     * Each round, in order.
     */
    rounds: LoopRound[];
}
/** Who raised an ask. */
export type AskOrigin = "policy" | "hook" | "org" | "persisted_rule" | "write_protection" | "tool" | "denial_limit_fallback" | (string & {});
/** A class of ask. */
export type AskClass = "real_approval" | "hook" | "org" | "write_unjudged" | "write_protected" | "persisted_rule" | "rule_unreadable" | "policy" | "tool_default" | (string & {});
/** Why a mode released an ask. */
export type ModeReleaseReason = "rule_unreadable" | (string & {});
/** Why a classification moved to another model. */
export type AutoModeFallbackCause = "error" | "timeout" | "rate_limited" | (string & {});
/** What a standing rule demands: any non-empty string. */
export type PersistedRuleMandate = string;
/**
 * How a mission ended, as data. `screenMissionResult` holds it to its invariants.
 */
export interface MissionResult {
    /**
     * The mission.
     */
    readonly missionId: string;
    /**
     * The mission that started it.
     */
    readonly parentMissionId?: string;
    /**
     * How many ancestors it has.
     */
    readonly depth: number;
    /**
     * Its terminal state.
     */
    readonly state: MissionState;
    /**
     * How its executor ended.
     */
    readonly executionOutcome: MissionExecutionOutcome;
    /**
     * True exactly when `state` is `SUCCEEDED`.
     */
    readonly success: boolean;
    /**
     * Text to show. It never decides anything.
     */
    readonly outputText?: string;
    /**
     * References to evidence.
     */
    readonly evidenceRefs: readonly string[];
    /**
     * Whether the work was proven.
     */
    readonly verification: MissionVerification;
    /**
     * What a completion gate said.
     */
    readonly completionDecision: CompletionDecision;
    /**
     * Why it fell short.
     */
    readonly failures: readonly StructuredFailure[];
    /**
     * What it consumed.
     */
    readonly usage?: MissionUsage;
    /**
     * What it touched.
     */
    readonly touchedResources?: readonly string[];
    /**
     * What the executor reported.
     */
    readonly executorDiagnostics: ExecutorDiagnostics;
    /**
     * When it started, in epoch milliseconds.
     */
    readonly startedAtMs: number;
    /**
     * When it ended, in epoch milliseconds.
     */
    readonly finishedAtMs: number;
    /**
     * The evidence, if the mission was to verify a change.
     */
    readonly proof?: Proof;
    /**
     * What happened in each round, if it is from `gatewright run`.
     */
    readonly loop?: LoopStory;
}
/**
 * The counts and flags of a set of missions.
 */
export interface MissionSetSummary {
    /**
     * The outcome of the whole set.
     */
    readonly outcome: MissionSetOutcome;
    /**
     * Children that are `SUCCEEDED`.
     */
    readonly succeeded: number;
    /**
     * Children that are `PARTIAL`.
     */
    readonly partial: number;
    /**
     * Children that are `FAILED`, not yet terminal, or in no known state.
     */
    readonly failed: number;
    /**
     * Children that are `CANCELLED`.
     */
    readonly cancelled: number;
    /**
     * Children that are `TIMED_OUT`.
     */
    readonly timedOut: number;
    /**
     * Children that are `CRASHED`.
     */
    readonly crashed: number;
    /**
     * All children.
     */
    readonly total: number;
    /**
     * There are children, and every one succeeded.
     */
    readonly allSucceeded: boolean;
    /**
     * Some succeeded, but not all.
     */
    readonly someSucceeded: boolean;
    /**
     * There are children, and none succeeded or is partial.
     */
    readonly allFailed: boolean;
    /**
     * A child failed, was cancelled, timed out or crashed.
     */
    readonly anyHardFailure: boolean;
    /**
     * There are children, and every one's `executionOutcome` is `COMPLETED`.
     */
    readonly allCompletedExecution: boolean;
}
