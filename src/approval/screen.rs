//! The invariants of a gate outcome.

use super::fields::*;
use super::outcome::{DeniedBy, DispositionKind, PermissionMode};
use super::settlement::{EngineWindow, SettlementKind, SettlementParty};
use super::vocabulary::is_releasable;
use crate::screen::IssueCode::*;
use crate::screen::tape::{Entry, Texts};
use crate::screen::{Defects, Reading};

/// The words that several rules turn on. Each is `None` where it is absent or faulty.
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

pub(crate) fn check(record: &mut Reading, tape: &[Entry], texts: &dyn Texts, defects: &mut Defects) {
    let words = Words {
        disposition: record.word(KIND, DispositionKind::ALL),
        layer: record.word(DENIED_BY, DeniedBy::ALL),
        settled: record.word(SETTLEMENT_KIND, SettlementKind::ALL),
    };
    if words.is_allowed() && record.has(DENIED_BY) {
        defects.rule(Shape, DENIED_BY, "must be absent when the call is allowed");
    }
    if words.is_denied() && !record.has(DENIED_BY) {
        defects.rule(Shape, DENIED_BY, "is missing");
    }
    if let Some(kind) = words.settled {
        check_party(record, kind, defects);
    }
    check_ask(record, words, defects);
    check_classifier(record, words, texts, defects);
    if record.is_valid(RELEASED) {
        check_release(record, words, tape, defects);
    }
    check_mode_refusal(record, words, tape, defects);
}

fn check_party(record: &Reading, kind: SettlementKind, defects: &mut Defects) {
    if record.has(NOTE) && !kind.has_note() {
        defects.rule(Party, NOTE, "must be absent: only a person's decision carries a note");
    }
    let Some(party) = record.word(PARTY, SettlementParty::ALL) else { return };
    let Some(seat) = kind.seats().iter().find(|seat| seat.party == party) else {
        return defects.word(Party, PARTY, party.word(), "which cannot end a wait with this settlement.kind");
    };
    match (seat.window, record.word(WINDOW, EngineWindow::ALL)) {
        (None, _) if record.has(WINDOW) => {
            defects.rule(Party, WINDOW, "must be absent: only the engine has one")
        }
        (Some(_), _) if !record.has(WINDOW) => {
            defects.rule(Party, WINDOW, "is missing: the engine names its window")
        }
        (Some(expected), Some(window)) if window != expected => {
            defects.word(Party, WINDOW, window.word(), "which is not the window of this settlement.kind");
        }
        _ => {}
    }
    if record.has(APPROVER) && !seat.named {
        defects.rule(Party, APPROVER, "must be absent: this settlement.kind names no approver");
    }
}

/// I1 to I4: the disposition and the settlement tell one story.
fn check_ask(record: &Reading, words: Words, defects: &mut Defects) {
    match (record.has(SETTLEMENT), record.has(ORIGIN)) {
        (true, false) => defects.rule(I1, ORIGIN, "is missing: a settlement needs the origin of its ask"),
        (false, true) => {
            defects.rule(I1, SETTLEMENT, "is missing: an origin needs the settlement of its ask")
        }
        _ => {}
    }
    let refused_by_ask = words.layer == Some(DeniedBy::AskResolution);
    if refused_by_ask && !record.has(SETTLEMENT) {
        defects.rule(I2, SETTLEMENT, "is missing, but the call was denied by ask_resolution");
    }
    let Some(kind) = words.settled else { return };
    if refused_by_ask && !kind.is_refusal() {
        defects.word(
            I2,
            SETTLEMENT_KIND,
            kind.word(),
            "an approval, but the call was denied by ask_resolution",
        );
    }
    if let Some(layer) =
        words.layer.filter(|layer| words.is_denied() && !kind.is_refusal() && !layer.may_veto())
    {
        defects.word(I3, DENIED_BY, layer.word(), "a layer that cannot overrule an approval");
    }
    if words.is_allowed() && kind.is_refusal() {
        defects.word(I4, SETTLEMENT_KIND, kind.word(), "a refusal, but the call was allowed");
    }
}

/// I5 and I6.
fn check_classifier(record: &Reading, words: Words, texts: &dyn Texts, defects: &mut Defects) {
    if record.has(CAUSE) && (words.is_allowed() || !words.layer.is_some_and(DeniedBy::may_carry_cause)) {
        defects.rule(I5, CAUSE, "must be absent unless the call was denied by classifier or policy");
    }
    if let (Some(to), Some(used)) = (record.code(FALLBACK_TO), record.code(MODEL_USED))
        && !texts.same(to, used)
    {
        defects.rule(I6, FALLBACK_TO, "must be the same model as modelUsed");
    }
}

/// I7.
fn check_release(record: &mut Reading, words: Words, tape: &[Entry], defects: &mut Defects) {
    if words.is_denied() {
        defects.rule(I7, RELEASED, "must be absent when the call is denied");
    }
    if record.has(SETTLEMENT) {
        defects.rule(
            I7,
            RELEASED,
            "must be absent beside a settlement: a mode releases only what nobody was asked",
        );
    }
    if let Some(mode) = record.word(RELEASED_MODE, PermissionMode::ALL)
        && mode != PermissionMode::BypassPermissions
    {
        defects.word(I7, RELEASED_MODE, mode.word(), "but only bypassPermissions releases an ask");
    }
    let ask_class = record.code(RELEASED_ASK_CLASS);
    if ask_class.is_some_and(|class| !is_releasable(class)) {
        defects.rule(I7, RELEASED_ASK_CLASS, "must be a word of vocabulary.releasableAskClasses");
    }
    if !record.is_valid(RELEASED_CLASSES) {
        return;
    }
    let reason = record.code(RELEASED_REASON);
    let (mut earliest, mut has_reason) = (usize::MAX, false);
    record.each_item(RELEASED_CLASSES, tape, defects, &mut |item, _| {
        if let Some(class) = item.code(RELEASED_CLASS) {
            earliest = earliest.min(class);
            has_reason |= Some(class) == reason;
        }
    });
    if ask_class.is_some_and(|class| class != earliest) {
        defects.rule(
            I7,
            RELEASED_ASK_CLASS,
            "must be the earliest of classes, in vocabulary.askClasses order",
        );
    }
    if reason.is_some() && !has_reason {
        defects.rule(I7, RELEASED_REASON, "must be one of classes");
    }
}

/// I8.
fn check_mode_refusal(record: &mut Reading, words: Words, tape: &[Entry], defects: &mut Defects) {
    let by_mode = words.layer == Some(DeniedBy::Mode);
    for field in [MODE, ASK_CLASS, CLASSES] {
        match (by_mode, record.has(field)) {
            (true, false) => defects.rule(I8, field, "is missing, but the call was denied by mode"),
            (false, true) => defects.rule(I8, field, "must be absent unless the call was denied by mode"),
            _ => {}
        }
    }
    if by_mode && record.is_valid(CLASSES) && record.each_item(CLASSES, tape, defects, &mut |_, _| {}) == 0 {
        defects.rule(I8, CLASSES, "must not be empty");
    }
}
