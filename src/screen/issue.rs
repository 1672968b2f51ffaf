//! Issues in words.

use super::coded::Cause;
use super::table::{Field, Kind, ROOT, Range};
use super::tape::{Entry, Tag, Texts};
use super::{CodedIssue, IssueCode};
use serde::Serialize;

const MAX_QUOTED_CHARS: usize = 40;

/// A member's key, or a position in an array.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum PathKey {
    /// A member's key.
    Key(&'static str),
    /// A position in an array.
    Index(usize),
}

/// One broken rule of a record.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Issue {
    /// The rule that is broken.
    pub code: IssueCode,
    /// The keys that lead from the record to the member that is wrong.
    #[cfg_attr(feature = "wasm", tsify(type = "(string | number)[]"))]
    pub path: Vec<PathKey>,
    /// What is wrong, for people. The wording may change.
    pub message: String,
}

impl Issue {
    pub(super) fn new(issue: &CodedIssue, fields: &[Field], texts: &dyn Texts) -> Self {
        let path = path_to(issue, fields);
        let field = fields.get(usize::from(issue.field));
        let predicate = match (issue.cause, field) {
            (Cause::Rule(None, predicate), _) => predicate.to_owned(),
            (Cause::Rule(Some(word), remark), _) => format!("is \"{word}\", {remark}"),
            (Cause::Wrong(entry), Some(field)) => mismatch(field, entry, issue.may_omit, texts),
            _ => "is missing".to_owned(),
        };
        Self { code: issue.code, message: format!("{} {predicate}", subject(&path)), path }
    }
}

fn path_to(issue: &CodedIssue, fields: &[Field]) -> Vec<PathKey> {
    let mut path = Vec::new();
    let mut id = issue.field;
    while let Some(field) = fields.get(usize::from(id)).filter(|_| id != ROOT) {
        path.push(if field.name.is_empty() { PathKey::Index(issue.index) } else { PathKey::Key(field.name) });
        id = field.parent;
    }
    path.reverse();
    path
}

fn subject(path: &[PathKey]) -> String {
    let mut text = String::new();
    for key in path {
        match key {
            PathKey::Key(key) if text.is_empty() => text += key,
            PathKey::Key(key) => text += &format!(".{key}"),
            PathKey::Index(index) => text += &format!("[{index}]"),
        }
    }
    if text.is_empty() { "the record".to_owned() } else { text }
}

fn mismatch(field: &Field, entry: Entry, may_omit: bool, texts: &dyn Texts) -> String {
    let found = match (entry.tag(), field.kind) {
        (Tag::Text, Kind::Word(_) | Kind::Vocabulary(_)) => quote(&texts.start_of(entry.value as usize)),
        (Tag::Number, _) if !entry.value.is_finite() => "a number that isn't finite".to_owned(),
        // Others would print as hundreds of digits.
        (Tag::Number, _) if entry.value == 0.0 || (1e-6..1e21).contains(&entry.value.abs()) => {
            texts.digits(entry.value + 0.0)
        }
        (tag, _) => tag.word().to_owned(),
    };
    let may_omit = may_omit && entry.tag() == Tag::Null && !field.name.is_empty();
    format!(
        "must be {}, not {found}{}",
        expectation(field.kind),
        if may_omit { "; omit the member" } else { "" }
    )
}

/// Stops at a lone surrogate, which each reader replaces in its own way.
fn quote(word: &str) -> String {
    let mut shown = String::from('"');
    for (count, character) in word.chars().enumerate() {
        if count == MAX_QUOTED_CHARS || character == char::REPLACEMENT_CHARACTER {
            shown.push('…');
            break;
        }
        match character {
            '"' | '\\' => shown.extend(['\\', character]),
            _ if character.is_control() => shown += &format!("\\u{:04x}", u32::from(character)),
            _ => shown.push(character),
        }
    }
    shown + "\""
}

fn expectation(kind: Kind) -> String {
    match kind {
        Kind::Word(words) => return format!("one of {}", words.join(", ")),
        Kind::Vocabulary(set) => return format!("a word of vocabulary.{}", set.word()),
        Kind::Object => "an object",
        Kind::List | Kind::OpaqueList => "an array",
        Kind::Opaque => "any value",
        Kind::Flag => "a boolean",
        Kind::Text => "a string",
        Kind::Filled | Kind::Label => "a non-empty string",
        Kind::Number(Range::Amount) => "a finite number from 0 up",
        Kind::Number(Range::Count) => "a whole number from 0 up",
        Kind::Number(Range::Byte) => "a whole number from 0 to 255",
        Kind::Number(Range::ExitCode) => "a whole number or null",
    }
    .to_owned()
}
