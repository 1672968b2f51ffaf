//! Constants and guards. They need no wasm, and each is marked pure so that a bundler can drop it.

use gatewright::approval::{gate::CallStatus, outcome::*, settlement::*};
use gatewright::audit::index::INDEX_ROW;
use gatewright::gate::{
    check::MAX_CHECKS,
    design::MAX_REPLY_BYTES,
    excerpt::{MIN_OUTPUT_CHARS, PASSAGE_REACH},
    run::GateRunPurpose,
};
use gatewright::mission::{result::RESULT_DEFAULTS, state::*};
use gatewright::record::RecordType;
use gatewright::screen::IssueCode;
use gatewright::screen::table::MAX_LIST_ITEMS;
use gatewright::screen::tape::{HEAD_BIAS, Tag};
use gatewright::screen::vocabulary::*;
use serde_json::json;

fn frozen(name: &str, doc: &str, literal: String) -> String {
    format!("/** {doc} */\nexport const {name} = /* @__PURE__ */ Object.freeze({literal} as const);\n")
}

fn list(name: &str, doc: &str, words: &[&str]) -> String {
    frozen(name, doc, json!(words).to_string())
}

fn table<T: Copy>(name: &str, doc: &str, (all, words): (&[T], &[&str]), row: fn(T) -> bool) -> String {
    let rows: Vec<_> =
        words.iter().zip(all).map(|(word, member)| format!("{word}: {}", row(*member))).collect();
    frozen(name, doc, format!("{{ {} }}", rows.join(", ")))
}

fn set(name: &str, doc: &str, item: &str, words: &[&str]) -> String {
    let words = json!(words);
    format!(
        "/** {doc} */\nexport const {name}: ReadonlySet<{item}> = /* @__PURE__ */ new Set<{item}>({words});\n"
    )
}

fn guard(name: &str, words: &[&str]) -> String {
    let tests: Vec<_> = words.iter().map(|word| format!("value === {}", json!(word))).collect();
    let body = tests.join(" || ");
    format!(
        "/** Whether a value is a `{name}`. */\nexport function is{name}(value: unknown): value is {name} {{ return {body}; }}\n"
    )
}

fn fence(name: &str, words: &str, table: &str) -> String {
    format!(
        "/** `never` while `{table}` has a row for every word. */\nexport type {name} = Exclude<{words}, keyof typeof {table}>;\n"
    )
}

pub fn public() -> String {
    let kinds = (SettlementKind::ALL, SettlementKind::WORDS);
    let layers = (DeniedBy::ALL, DeniedBy::WORDS);
    let continuing: Vec<_> =
        MissionState::ALL.iter().filter(|it| it.continues_chain()).map(|it| it.word()).collect();
    [
        "import type { ClassifierDenyCause, DeniedBy, MissionExecutionOutcome, MissionState, Settlement, SettlementKind, SettlementParty } from './types.js';\n".into(),
        list("SETTLEMENT_KINDS", "Every way in which the wait for an approval can end.", SettlementKind::WORDS),
        list("SETTLEMENT_PARTIES", "Every party that can end a wait.", SettlementParty::WORDS),
        list("DENIED_BY_VALUES", "Every layer that can refuse a call.", DeniedBy::WORDS),
        list("CLASSIFIER_DENY_CAUSES", "Why a classifier can deny without ruling.", ClassifierDenyCause::WORDS),
        list("ASK_ORIGINS", "The default `vocabulary.askOrigins`.", ASK_ORIGINS),
        list("ASK_CLASSES", "The default `vocabulary.askClasses`, in order.", ASK_CLASSES),
        list("RELEASABLE_ASK_CLASSES", "The default `vocabulary.releasableAskClasses`.", RELEASABLE_ASK_CLASSES),
        list("MODE_RELEASE_REASONS", "The default `vocabulary.modeReleaseReasons`.", MODE_RELEASE_REASONS),
        list("AUTO_MODE_FALLBACK_CAUSES", "The default `vocabulary.fallbackCauses`.", AUTO_MODE_FALLBACK_CAUSES),
        table("SETTLEMENT_IS_REFUSAL", "Which kinds end an ask with a no.", kinds, SettlementKind::is_refusal),
        table("SETTLEMENT_NOBODY_JUDGED", "Which kinds mean that the run has nobody who could say yes.", kinds, SettlementKind::nobody_judged),
        table("DENIED_BY_MAY_VETO", "Which layers can overrule an approval.", layers, DeniedBy::may_veto),
        table("DENIED_BY_MAY_CARRY_CAUSE", "Which layers can carry a classifier's `cause`.", layers, DeniedBy::may_carry_cause),
        set("MISSION_EXECUTION_OUTCOMES", "Every way in which an executor can end.", "MissionExecutionOutcome", MissionExecutionOutcome::WORDS),
        set("MISSION_CHAIN_CONTINUE_STATES", "The states after which a chain goes on.", "MissionState", &continuing),
        guard("SettlementKind", SettlementKind::WORDS),
        guard("SettlementParty", SettlementParty::WORDS),
        guard("DeniedBy", DeniedBy::WORDS),
        guard("ClassifierDenyCause", ClassifierDenyCause::WORDS),
        guard("MissionExecutionOutcome", MissionExecutionOutcome::WORDS),
        fence("SettlementRefusalTableCoversEveryKind", "SettlementKind", "SETTLEMENT_IS_REFUSAL"),
        fence("NobodyJudgedTableCoversEveryKind", "SettlementKind", "SETTLEMENT_NOBODY_JUDGED"),
        fence("VetoTableCoversEveryDeniedBy", "DeniedBy", "DENIED_BY_MAY_VETO"),
        fence("CauseTableCoversEveryDeniedBy", "DeniedBy", "DENIED_BY_MAY_CARRY_CAUSE"),
        "/** `never` while `SETTLEMENT_PARTIES` and the parties of `Settlement` are the same words. */\n\
         export type SettlementPartiesMatchTheRecord = \
         Exclude<Settlement['who']['party'], SettlementParty> | Exclude<SettlementParty, Settlement['who']['party']>;\n".into(),
    ]
    .concat()
}

/// A function from a word to its position, with 15 for any other value.
fn coder(name: &str, words: &[&str]) -> String {
    // Terminal states come last in their table and most often in data.
    let cases =
        words.iter().enumerate().rev().map(|(code, word)| format!("case {}: return {code};", json!(word)));
    let cases: String = cases.collect();
    format!(
        "export function {name}(word: unknown): number {{ switch (word) {{ {cases} default: return 15; }} }}\n"
    )
}

pub fn internal() -> String {
    let values = [
        ("MAX_CHECKS", json!(MAX_CHECKS)),
        ("MAX_LIST_ITEMS", json!(MAX_LIST_ITEMS)),
        ("MAX_REPLY_BYTES", json!(MAX_REPLY_BYTES)),
        ("MAX_REPORT_BYTES", json!(gatewright::verify::MAX_REPORT_BYTES)),
        ("MIN_OUTPUT_CHARS", json!(MIN_OUTPUT_CHARS)),
        ("PASSAGE_REACH", json!(PASSAGE_REACH)),
        ("RUN_PURPOSES", json!(GateRunPurpose::WORDS)),
        ("ENGINE_WINDOWS", json!(EngineWindow::WORDS)),
        ("CALL_STATUSES", json!(CallStatus::WORDS)),
        ("DISPOSITIONS", json!(DispositionKind::WORDS)),
        ("MISSION_STATES", json!(MissionState::WORDS)),
        ("RECORD_TYPES", json!(RecordType::WORDS)),
        ("ISSUE_CODES", json!(IssueCode::WORDS)),
        ("HEAD_BIAS", json!(HEAD_BIAS)),
        ("DEFAULT_PROTECT_IGNORE", json!(gatewright::gate::protect::DEFAULT_IGNORE)),
        ("VERIFY_COMMAND", json!(gatewright::mission::ending::VERIFY_COMMAND)),
        ("INDEX_ROW", json!(INDEX_ROW)),
        ("RESULT_DEFAULTS", json!(RESULT_DEFAULTS)),
        ("DEFAULT_WORD_CODES", json!(Vocabulary::default().codes())),
    ];
    let values: String =
        values.iter().map(|(name, value)| format!("export const {name} = {value} as const;\n")).collect();
    let tag =
        |tag: &Tag| format!("export const TAG_{} = {};\n", format!("{tag:?}").to_uppercase(), *tag as u8);
    values
        + &Tag::ALL.iter().map(tag).collect::<String>()
        + &coder("stateCode", MissionState::WORDS)
        + &coder("executionCode", MissionExecutionOutcome::WORDS)
}
