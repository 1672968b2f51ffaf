//! The reader for Rust values: follows a field table over anything that serialises as JSON.

use super::table::{Field, FieldId, Kind, MAX_LIST_ITEMS, ROOT, members};
use super::tape::{Entry, Tag, Texts};
use super::vocabulary::{Vocabulary, WordCodes};
use super::{CodedIssues, Issue, IssueCode, Reading, Screen};
use serde::Serialize;
use serde_json::Value;

/// A record's invariants.
pub(crate) type Rules = fn(&mut Reading, &[Entry], &dyn Texts, &mut CodedIssues);

/// Every issue of a record. One that can't be serialised has an issue too: it must never look clean.
pub(crate) fn issues_of(
    record: &impl Serialize,
    fields: &'static [Field],
    rules: Rules,
    vocabulary: &Vocabulary,
) -> Vec<Issue> {
    let value = match serde_json::to_value(record) {
        Ok(value) => value,
        Err(error) => {
            let message = format!("the record could not be screened: {error}");
            return vec![Issue { code: IssueCode::Internal, path: Vec::new(), message }];
        }
    };
    let mut reader =
        Reader { fields, words: vocabulary.clone().codes(), tape: Vec::new(), texts: Vec::new() };
    reader.read(ROOT, &value);
    let mut screen = Screen::default();
    screen.check(fields, &reader.tape, |reading, issues| rules(reading, &reader.tape, &reader, issues));
    screen.issues(&reader)
}

struct Reader<'a> {
    fields: &'static [Field],
    words: WordCodes,
    tape: Vec<Entry>,
    texts: Vec<&'a str>,
}

impl<'a> Reader<'a> {
    fn read(&mut self, id: FieldId, value: &'a Value) {
        let kind = self.fields.get(usize::from(id)).map_or(Kind::Opaque, |field| field.kind);
        let (tag, number) = match value {
            Value::Null => (Tag::Null, 0.0),
            Value::Bool(flag) => (Tag::Flag, f64::from(*flag)),
            Value::Number(number) => (Tag::Number, number.as_f64().unwrap_or(f64::NAN)),
            Value::String(text) => self.text(kind, text),
            Value::Array(items) if kind == Kind::List && items.len() > MAX_LIST_ITEMS => (Tag::LongList, 0.0),
            Value::Array(_) => (Tag::List, 0.0),
            Value::Object(_) => (Tag::Object, 0.0),
        };
        self.tape.push(Entry::new(id, tag, number));
        match (kind, value) {
            (Kind::Object, Value::Object(object)) => members(self.fields, id)
                .filter_map(|(member, field)| Some((member, object.get(field.name)?)))
                .for_each(|(member, value)| self.read(member, value)),
            (Kind::List, Value::Array(items)) if tag == Tag::List => {
                items.iter().for_each(|item| self.read(id + 1, item))
            }
            _ => {}
        }
    }

    fn text(&mut self, kind: Kind, text: &'a str) -> (Tag, f64) {
        let code = match kind {
            Kind::Word(words) => words.iter().position(|word| *word == text),
            Kind::Vocabulary(set) => {
                self.words.of(set).iter().find(|(word, _)| word == text).map(|(_, code)| *code)
            }
            _ => None,
        };
        match code {
            Some(code) => (Tag::Word, code as f64),
            None if text.is_empty() => (Tag::EmptyText, 0.0),
            None => {
                self.texts.push(text);
                (Tag::Text, (self.texts.len() - 1) as f64)
            }
        }
    }
}

impl Texts for Reader<'_> {
    fn same(&self, left: usize, right: usize) -> bool {
        self.texts.get(left) == self.texts.get(right)
    }

    fn start_of(&self, handle: usize) -> String {
        self.texts.get(handle).copied().unwrap_or_default().to_owned()
    }
}
