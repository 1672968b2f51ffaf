//! The public types, with their doc comments.

use gatewright::approval::{
    gate::{ApprovalDeniedCode, CallStatus, PolicyFailure, PolicyStage},
    outcome::*,
    settlement::*,
};
use gatewright::audit::{AuditFinding, CallCounts, Elsewhere, index::MalformedLine};
use gatewright::gate::{check::*, machine::*, prompt::*, run::*};
use gatewright::mission::{story::*, *};
use gatewright::screen::vocabulary::*;
use gatewright::screen::{Issue, IssueCode};
use gatewright::verify::{
    ChangeKind, FailOn, FailureDoubt, FunctionReach, Proof, ProofChange, ProofCounts, ProofFunction,
    ProofHoldout, ProofKind, ProofReason, ProofRemark, ProofSandbox, ProofSplit, ProofState, ProofStep,
    ProofStrength, ProofTest, ReasonCode, RemarkKind, RequiredReach, SandboxProgram, Side, TestFinding,
    TestOutcome, TestReach, TreeName, TreePlan,
};
use serde_json::json;
use tsify::Tsify;

macro_rules! declarations {
    ($($name:ty),+ $(,)?) => { [$(<$name>::DECL),+] };
}

fn readonly(declaration: &str) -> String {
    let is_member = |line: &str| line.starts_with("    ") && line.ends_with(';');
    let lines = declaration.lines();
    let lines =
        lines.map(|line| if is_member(line) { format!("    readonly {}", line.trim()) } else { line.into() });
    lines.collect::<Vec<_>>().join("\n")
}

/// A vocabulary type: editors offer the defaults, and any other string compiles.
fn open_set(name: &str, doc: &str, defaults: &[&str]) -> String {
    let words: String = defaults.iter().map(|word| format!("{} | ", json!(word))).collect();
    format!("/** {doc} */\nexport type {name} = {words}(string & {{}});")
}

pub fn all() -> String {
    #[rustfmt::skip]
    let plain = declarations![
        SettlementKind, SettlementParty, EngineWindow, ApprovalFactoryWindow, DenialLimitWindow,
        ByPerson, ByPolicy, BySweep, ByNobody, ByApprovalWindow, ByDenialLimit, Settlement,
        DeniedBy, ClassifierDenyCause, PermissionMode, RefusingMode, AutoModeFallback, AutoModeClassifierRound,
        ModeRelease, ModeRefusal, GateDisposition, GateOutcome, Vocabulary, IssueCode, Issue,
        AuditFinding, CallCounts, Elsewhere, MalformedLine,
        ApprovalDeniedCode, CallStatus, PolicyFailure, PolicyStage,
        GateCheck, GateRunPurpose, ExecResult, GateCheckResult, GateRun, GateHaltReason, CompletionRequest,
        MissionState, MissionExecutionOutcome, StructuredFailureCategory, VerificationStatus, CompletionDecision,
        StructuredFailure, MissionUsage, MissionVerification, RemoteLocation, ExecutorDiagnostics,
        ExecutorOutcome, ExecutorOutcomeClassification, MissionSetOutcome,
        Side, TreeName, TreePlan, FailOn, TestOutcome, ProofStrength, TestFinding, FailureDoubt, ReasonCode, ProofState, ProofKind,
        RequiredReach, ChangeKind, TestReach, FunctionReach, RemarkKind, ProofFunction, ProofChange, ProofRemark,
        ProofTest, ProofSplit, ProofCounts, ProofStep, ProofHoldout, SandboxProgram, ProofSandbox, ProofReason, Proof, RedCheck, LoopRound, LoopStory,
    ];
    let open_sets = [
        open_set("AskOrigin", "Who raised an ask.", ASK_ORIGINS),
        open_set("AskClass", "A class of ask.", ASK_CLASSES),
        open_set("ModeReleaseReason", "Why a mode released an ask.", MODE_RELEASE_REASONS),
        open_set("AutoModeFallbackCause", "Why a classification moved to another model.", AUTO_MODE_FALLBACK_CAUSES),
        "/** What a standing rule demands: any non-empty string. */\nexport type PersistedRuleMandate = string;".into(),
    ];
    let frozen = declarations![MissionResult, MissionSetSummary].map(readonly);
    plain.map(String::from).into_iter().chain(open_sets).chain(frozen).collect::<Vec<_>>().join("\n\n")
}
