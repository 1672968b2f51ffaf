//! The invariants of a gate outcome.

use super::fields::*;
use super::outcome::{DeniedBy, DispositionKind, PermissionMode};
use super::settlement::{EngineWindow, SettlementKind, SettlementParty};
use crate::screen::IssueCode::*;
use crate::screen::tape::{Entry, Texts};
use crate::screen::vocabulary::is_releasable;
use crate::screen::{CodedIssues, Issue, Reading, Vocabulary, value};
use serde::Serialize;

/// Every issue of a gate outcome, which may be a [`GateOutcome`](super::GateOutcome) or any JSON. Empty means clean.
pub fn screen_outcome(outcome: &impl Serialize, vocabulary: &Vocabulary) -> Vec<Issue> {
    value::issues_of(outcome, TABLE, check, vocabulary)
}

/// The words that several rules turn on. Each is `None` where it is absent or wrong.
#[derive(Clone, Copy)]
struct Words {
    disposition: Option<DispositionKind>,
    layer: Option<DeniedBy>,
    settled: Option<SettlementKind>,
}

impl Words {
    fn is_allowed(self) -> bool {
        self.disposition == Some(DispositionKind::Allowed)
    }

    fn is_denied(self) -> bool {
        self.disposition == Some(DispositionKind::Denied)
    }
}

pub(crate) fn check(record: &mut Reading, tape: &[Entry], texts: &dyn Texts, issues: &mut CodedIssues) {
    let words = Words {
        disposition: record.word(KIND, DispositionKind::ALL),
        layer: record.word(DENIED_BY, DeniedBy::ALL),
        settled: record.word(SETTLEMENT_KIND, SettlementKind::ALL),
    };
    if words.is_allowed() && words.layer == Some(DeniedBy::Mode) {
        // Taking it away would leave the mode's members without their reason.
        issues.word(Shape, DENIED_BY, "mode", "but the call was allowed");
    } else if words.is_allowed() && record.has(DENIED_BY) {
        issues.rule(Shape, DENIED_BY, "must be absent when the call is allowed");
    }
    if words.is_denied() && !record.has(DENIED_BY) {
        issues.rule(Shape, DENIED_BY, "is missing");
    }
    if let Some(kind) = words.settled {
        check_party(record, kind, issues);
    }
    check_ask(record, words, issues);
    check_classifier(record, words, texts, issues);
    if record.is_valid(RELEASED) {
        check_release(record, words, tape, issues);
    }
    check_mode_refusal(record, words, tape, issues);
}

fn check_party(record: &Reading, kind: SettlementKind, issues: &mut CodedIssues) {
    if record.has(NOTE) && !kind.has_note() {
        issues.rule(Party, NOTE, "must be absent: only a person's decision carries a note");
    }
    let Some(party) = record.word(PARTY, SettlementParty::ALL) else { return };
    let Some(who) = kind.who_shapes().iter().find(|who| who.party == party) else {
        return issues.word(Party, PARTY, party.word(), "which cannot end a wait with this settlement.kind");
    };
    match (who.window, record.word(WINDOW, EngineWindow::ALL)) {
        (None, _) if record.has(WINDOW) => {
            issues.rule(Party, WINDOW, "must be absent: only the engine has one")
        }
        (Some(_), _) if !record.has(WINDOW) => {
            issues.rule(Party, WINDOW, "is missing: the engine names its window")
        }
        (Some(expected), Some(window)) if window != expected => {
            issues.word(Party, WINDOW, window.word(), "which is not the window of this settlement.kind");
        }
        _ => {}
    }
    if record.has(APPROVER) && !who.named {
        issues.rule(Party, APPROVER, "must be absent: this settlement.kind names no approver");
    }
}

/// I1 to I4: the disposition and the settlement tell one story.
fn check_ask(record: &Reading, words: Words, issues: &mut CodedIssues) {
    match (record.has(SETTLEMENT), record.has(ORIGIN)) {
        (true, false) => issues.rule(I1, ORIGIN, "is missing: a settlement needs the origin of its ask"),
        (false, true) => issues.rule(I1, SETTLEMENT, "is missing: an origin needs the settlement of its ask"),
        _ => {}
    }
    let refused_by_ask = words.layer == Some(DeniedBy::AskResolution);
    if refused_by_ask && !record.has(SETTLEMENT) {
        issues.rule(I2, SETTLEMENT, "is missing, but the call was denied by ask_resolution");
    }
    let Some(kind) = words.settled else { return };
    if refused_by_ask && !kind.is_refusal() {
        issues.word(
            I2,
            SETTLEMENT_KIND,
            kind.word(),
            "an approval, but the call was denied by ask_resolution",
        );
    }
    if let Some(layer) =
        words.layer.filter(|layer| words.is_denied() && !kind.is_refusal() && !layer.may_veto())
    {
        issues.word(I3, DENIED_BY, layer.word(), "a layer that cannot overrule an approval");
    }
    if words.is_allowed() && kind.is_refusal() {
        issues.word(I4, SETTLEMENT_KIND, kind.word(), "a refusal, but the call was allowed");
    }
}

/// I5 and I6.
fn check_classifier(record: &Reading, words: Words, texts: &dyn Texts, issues: &mut CodedIssues) {
    if record.has(CAUSE) && (words.is_allowed() || !words.layer.is_some_and(DeniedBy::may_carry_cause)) {
        issues.rule(I5, CAUSE, "must be absent unless the call was denied by classifier or policy");
    }
    if let (Some(to), Some(used)) = (record.code(FALLBACK_TO), record.code(MODEL_USED))
        && !texts.same(to, used)
    {
        issues.rule(I6, FALLBACK_TO, "must be the same model as modelUsed");
    }
}

/// I7.
fn check_release(record: &mut Reading, words: Words, tape: &[Entry], issues: &mut CodedIssues) {
    if words.is_denied() {
        issues.rule(I7, RELEASED, "must be absent when the call is denied");
    }
    if record.has(SETTLEMENT) {
        issues.rule(
            I7,
            RELEASED,
            "must be absent beside a settlement: a mode releases only what nobody was asked",
        );
    }
    if let Some(mode) = record.word(RELEASED_MODE, PermissionMode::ALL)
        && mode != PermissionMode::BypassPermissions
    {
        issues.word(I7, RELEASED_MODE, mode.word(), "but only bypassPermissions releases an ask");
    }
    let ask_class = record.code(RELEASED_ASK_CLASS);
    if ask_class.is_some_and(|class| !is_releasable(class)) {
        issues.rule(I7, RELEASED_ASK_CLASS, "must be a word of vocabulary.releasableAskClasses");
    }
    if !record.is_valid(RELEASED_CLASSES) {
        return;
    }
    let reason = record.code(RELEASED_REASON);
    let (mut earliest, mut has_reason) = (usize::MAX, false);
    record.each_item(RELEASED_CLASSES, tape, issues, &mut |item, _| {
        if let Some(class) = item.code(RELEASED_CLASS) {
            earliest = earliest.min(class);
            has_reason |= Some(class) == reason;
        }
    });
    if ask_class.is_some_and(|class| class != earliest) {
        issues.rule(
            I7,
            RELEASED_ASK_CLASS,
            "must be the earliest of classes, in vocabulary.askClasses order",
        );
    }
    if reason.is_some() && !has_reason {
        issues.rule(I7, RELEASED_REASON, "must be one of classes");
    }
}

/// I8.
fn check_mode_refusal(record: &mut Reading, words: Words, tape: &[Entry], issues: &mut CodedIssues) {
    let by_mode = words.layer == Some(DeniedBy::Mode);
    for field in [MODE, ASK_CLASS, CLASSES] {
        match (by_mode, record.has(field)) {
            (true, false) => issues.rule(I8, field, "is missing, but the call was denied by mode"),
            (false, true) => issues.rule(I8, field, "must be absent unless the call was denied by mode"),
            _ => {}
        }
    }
    if by_mode && record.is_valid(CLASSES) && record.each_item(CLASSES, tape, issues, &mut |_, _| {}) == 0 {
        issues.rule(I8, CLASSES, "must not be empty");
    }
}
