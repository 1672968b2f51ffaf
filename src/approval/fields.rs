//! The fields of a gate outcome.

use super::outcome::{ClassifierDenyCause, DeniedBy, DispositionKind, PermissionMode, RefusingMode};
use super::settlement::{EngineWindow, SettlementKind, SettlementParty};
use crate::screen::IssueCode::{I5, I6, I7, I8};
use crate::screen::table::{Kind::*, ROOT, Range, fields, item, optional, required};
use crate::screen::vocabulary::WordSet::{Causes, Classes, Origins, Reasons};

fields! {
    DISPOSITION = required(ROOT, "disposition", Object);
    KIND = required(DISPOSITION, "kind", Word(DispositionKind::WORDS));
    DENIED_BY = optional(DISPOSITION, "deniedBy", Word(DeniedBy::WORDS));
    CAUSE = optional(DISPOSITION, "cause", Word(ClassifierDenyCause::WORDS)).owned_by(I5);

    CLASSIFIER = optional(DISPOSITION, "classifier", Object).owned_by(I6);
    MODEL_REQUESTED = required(CLASSIFIER, "modelRequested", Filled);
    MODEL_USED = required(CLASSIFIER, "modelUsed", Label);
    FALLBACK = optional(CLASSIFIER, "fallback", Object);
    FALLBACK_FROM = required(FALLBACK, "from", Filled);
    FALLBACK_TO = required(FALLBACK, "to", Label);
    FALLBACK_CAUSE = required(FALLBACK, "cause", Vocabulary(Causes));

    RELEASED = optional(DISPOSITION, "released", Object).owned_by(I7);
    RELEASED_MODE = required(RELEASED, "mode", Word(PermissionMode::WORDS));
    RELEASED_ASK_CLASS = required(RELEASED, "askClass", Vocabulary(Classes));
    RELEASED_CLASSES = required(RELEASED, "classes", List);
    RELEASED_CLASS = item(RELEASED_CLASSES, Vocabulary(Classes));
    RELEASED_ORIGIN = optional(RELEASED, "origin", Vocabulary(Origins));
    RELEASED_MANDATE = optional(RELEASED, "mandate", Filled);
    RELEASED_REASON = optional(RELEASED, "reason", Vocabulary(Reasons));

    MODE = optional(DISPOSITION, "mode", Word(RefusingMode::WORDS)).owned_by(I8);
    ASK_CLASS = optional(DISPOSITION, "askClass", Vocabulary(Classes)).owned_by(I8);
    CLASSES = optional(DISPOSITION, "classes", List).owned_by(I8);
    CLASS = item(CLASSES, Vocabulary(Classes));

    SETTLEMENT = optional(ROOT, "settlement", Object);
    SETTLEMENT_KIND = required(SETTLEMENT, "kind", Word(SettlementKind::WORDS));
    WHO = required(SETTLEMENT, "who", Object);
    PARTY = required(WHO, "party", Word(SettlementParty::WORDS));
    APPROVER = optional(WHO, "approver", Text);
    WINDOW = optional(WHO, "window", Word(EngineWindow::WORDS));
    WHEN = required(SETTLEMENT, "when", Number(Range::Amount));
    NOTE = optional(SETTLEMENT, "note", Filled);

    ORIGIN = optional(ROOT, "origin", Vocabulary(Origins));
}
