//! Defects as codes, before they are put into words.

use super::table::FieldId;
use super::tape::Entry;
use crate::words::words;

words! {
    /// The rule that an issue breaks. `json` marks a log line that isn't JSON, and `internal` a record that
    /// couldn't be screened because the wasm failed.
    IssueCode {
        Shape = "shape", Word = "word", Party = "party",
        I1 = "I1", I2 = "I2", I3 = "I3", I4 = "I4", I5 = "I5", I6 = "I6", I7 = "I7", I8 = "I8",
        M1 = "M1", M2 = "M2", M3 = "M3", M4 = "M4", M5 = "M5", M6 = "M6",
        G1 = "G1", G2 = "G2", G3 = "G3",
        Json = "json", Internal = "internal",
    }
}

/// A list can repeat one fault millions of times; this many say all there is to say.
const MAX_DEFECTS_A_CODE: u8 = 100;

/// What is wrong with a field.
#[derive(Clone, Copy, Debug)]
pub(super) enum Fault {
    Missing,
    Wrong(Entry),
    /// A predicate about the field, after the quoted word if there is one.
    Rule(Option<&'static str>, &'static str),
}

/// One broken rule, at one field.
#[derive(Clone, Copy, Debug)]
pub struct Defect {
    pub(super) code: IssueCode,
    pub(super) field: FieldId,
    /// Which item, where the field is in a list.
    pub(super) index: usize,
    pub(super) fault: Fault,
}

/// The defects of one record.
#[derive(Default)]
pub struct Defects {
    found: Vec<Defect>,
    counts: [u8; IssueCode::ALL.len()],
    /// The list item being looked at.
    pub(super) index: usize,
}

impl Defects {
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
        self.add(code, field, Fault::Rule(None, predicate));
    }

    /// Notes a broken rule as `field is "word", remark`.
    pub fn word(&mut self, code: IssueCode, field: FieldId, word: &'static str, remark: &'static str) {
        self.add(code, field, Fault::Rule(Some(word), remark));
    }

    #[cold]
    pub(super) fn add(&mut self, code: IssueCode, field: FieldId, fault: Fault) {
        if let Some(count) = self.counts.get_mut(code as usize).filter(|count| **count < MAX_DEFECTS_A_CODE) {
            *count += 1;
            self.found.push(Defect { code, field, index: self.index, fault });
        }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &Defect> {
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
