//! Issues as codes, before they are put into words.

use super::code::IssueCode;
use super::table::bit;
use super::tape::{Entry, FieldId, Tag};

/// A list can repeat one issue millions of times; this many say all there is to say.
const MAX_ISSUES_A_CODE: u8 = 100;

/// What is wrong with a field.
#[derive(Clone, Copy, Debug)]
pub(super) enum Cause {
    Missing,
    Wrong(Entry),
    /// A predicate about the field, after the quoted word if there is one.
    Rule(Option<&'static str>, &'static str),
}

/// One broken rule, at one field.
#[derive(Clone, Copy, Debug)]
pub struct CodedIssue {
    pub(super) code: IssueCode,
    pub(super) field: FieldId,
    /// Which item, where the field is in a list.
    pub(super) index: usize,
    pub(super) cause: Cause,
    /// Whether leaving the member out would mend this, and break nothing else.
    pub(super) may_omit: bool,
}

/// The issues of one record.
#[derive(Default)]
pub struct CodedIssues {
    found: Vec<CodedIssue>,
    counts: [u8; IssueCode::ALL.len()],
    /// The list item being looked at.
    pub(super) index: usize,
}

impl CodedIssues {
    /// Whether the record is clean.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.found.is_empty()
    }

    /// Each code that was broken, once.
    pub fn codes(&self) -> impl Iterator<Item = IssueCode> {
        IssueCode::ALL.iter().zip(self.counts).filter(|(_, count)| *count > 0).map(|(code, _)| *code)
    }

    /// Notes a broken rule. `predicate` follows the field's path in a sentence.
    pub fn rule(&mut self, code: IssueCode, field: FieldId, predicate: &'static str) {
        self.add(code, field, Cause::Rule(None, predicate));
    }

    /// Notes a broken rule as `field is "word", remark`.
    pub fn word(&mut self, code: IssueCode, field: FieldId, word: &'static str, remark: &'static str) {
        self.add(code, field, Cause::Rule(Some(word), remark));
    }

    #[cold]
    pub(super) fn add(&mut self, code: IssueCode, field: FieldId, cause: Cause) {
        if let Some(count) = self.counts.get_mut(code as usize).filter(|count| **count < MAX_ISSUES_A_CODE) {
            *count += 1;
            self.found.push(CodedIssue { code, field, index: self.index, cause, may_omit: false });
        }
    }

    /// The fields that are wrongly `null`.
    pub(super) fn nulls(&self) -> u64 {
        let is_null =
            |issue: &&CodedIssue| matches!(issue.cause, Cause::Wrong(entry) if entry.tag() == Tag::Null);
        self.found.iter().filter(is_null).fold(0, |fields, issue| fields | bit(issue.field))
    }

    /// `without` has the issues of the same record, less the `null` in this field.
    pub(super) fn advise_omitting(&mut self, field: FieldId, without: &Self) {
        let place = |issue: &CodedIssue| (issue.code, issue.field);
        let is_old =
            |left: &CodedIssue| left.field != field && self.found.iter().any(|it| place(it) == place(left));
        if without.found.iter().all(is_old) {
            self.found
                .iter_mut()
                .filter(|issue| issue.field == field)
                .for_each(|issue| issue.may_omit = true);
        }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &CodedIssue> {
        self.found.iter()
    }

    #[inline]
    pub(super) fn clear(&mut self) {
        if !self.found.is_empty() {
            self.found.clear();
            self.counts.fill(0);
        }
    }
}
