//! The log's reader: follows the field tables over one JSON value, and writes the tapes.

use super::dictionary::{Dictionary, Member};
use crate::json::{JsonError, Scan, Scanner, Text};
use crate::record::RecordType;
use crate::screen::table::{Field, FieldId, Kind, MAX_LIST_ITEMS, ROOT, bit};
use crate::screen::tape::{Entry, Tag, Texts};
use std::borrow::Cow;
use std::ops::Range;

/// One record type's view of an object.
#[derive(Default)]
struct Candidate {
    tape: Vec<Entry>,
    /// Its top-level fields that were found.
    found: u64,
}

/// An object that may be a record.
#[derive(Default)]
pub(super) struct Place {
    candidates: [Candidate; RecordType::ALL.len()],
    /// Where it is in the value.
    pub range: Range<usize>,
}

impl Place {
    #[inline(always)]
    fn clear(&mut self) {
        for candidate in &mut self.candidates {
            candidate.found = 0;
        }
    }

    /// The object's tape as this type of record, if its members mark it as one.
    #[inline(always)]
    pub fn tape_as(&self, record: RecordType) -> Option<&[Entry]> {
        let candidate = self.candidates.get(record as usize)?;
        record.is_marked_by(candidate.found).then_some(&candidate.tape)
    }

    /// Whether the object has this top-level member of this type of record.
    #[inline(always)]
    pub fn has(&self, record: RecordType, field: FieldId) -> bool {
        self.candidates.get(record as usize).is_some_and(|candidate| candidate.found & bit(field) != 0)
    }
}

/// The keys that lead to the member where a record may be, besides the value itself.
pub(super) struct Path {
    pub steps: Vec<String>,
    /// Whether it is the one that the audit's options name.
    pub is_option: bool,
}

impl Path {
    pub fn new(keys: &str, is_option: bool) -> Self {
        Self { steps: keys.split('.').map(String::from).collect(), is_option }
    }
}

pub(super) struct Walker {
    pub dictionary: Dictionary,
}

impl Walker {
    /// Reads the value that starts `bytes` into its own place and the one at `path`.
    /// Returns its length, and whether it has several lines.
    #[inline(always)]
    pub fn walk(
        &self,
        bytes: &[u8],
        path: &Path,
        [own, inner]: &mut [Place; 2],
    ) -> Result<(usize, bool), JsonError> {
        let json = &mut Scanner::new(bytes);
        own.clear();
        inner.clear();
        let scan = if json.peek() == b'{' {
            self.place(json, own, Some((inner, &path.steps)), 1)
        } else {
            skip(json, 1)
        };
        scan.map(|()| (json.at, json.has_lines)).map_err(|_| json.error)
    }

    fn place(
        &self,
        json: &mut Scanner,
        place: &mut Place,
        mut inner: Option<(&mut Place, &[String])>,
        depth: usize,
    ) -> Scan {
        let start = json.at;
        let mut more = json.open(b'}', depth)?;
        while more {
            let key = json.key()?.decoded();
            let member = self.dictionary.member(Member::ANY_ROOT, &key);
            let value_at = json.at;
            let mut is_read = false;
            if let Some((inner, [step, rest @ ..])) = &mut inner
                && *key == *step.as_bytes()
            {
                self.follow(json, rest, inner, depth + 1)?;
                is_read = true;
            }
            if let Some(member) = member
                && let Some(candidate) = place.candidates.get_mut(member.record())
            {
                if candidate.found == 0 {
                    candidate.tape.clear();
                    candidate.tape.push(Entry::new(ROOT, Tag::Object, 0.0));
                }
                candidate.found |= bit(member.field());
                // The path may lead through one of the record's own members, which is then read twice.
                json.at = value_at;
                self.field(json, member, &mut candidate.tape, depth + 1)?;
            } else if !is_read {
                json.skip(depth + 1)?;
            }
            more = json.more(b'}')?;
        }
        place.range = start..json.at;
        Ok(())
    }

    fn follow(&self, json: &mut Scanner, path: &[String], inner: &mut Place, depth: usize) -> Scan {
        // A repeated key replaces all that its first value held.
        inner.clear();
        if json.peek() != b'{' {
            return skip(json, depth);
        }
        let Some((step, rest)) = path.split_first() else { return self.place(json, inner, None, depth) };
        let mut more = json.open(b'}', depth)?;
        while more {
            let is_step = *json.key()?.decoded() == *step.as_bytes();
            if is_step { self.follow(json, rest, inner, depth + 1) } else { skip(json, depth + 1) }?;
            more = json.more(b'}')?;
        }
        Ok(())
    }

    #[inline(always)]
    fn field(&self, json: &mut Scanner, member: Member, tape: &mut Vec<Entry>, depth: usize) -> Scan {
        let kind = kind_of(member);
        let (tag, value) = match json.peek() {
            b'"' => {
                let handle = json.at;
                let text = json.string()?;
                let is_word = matches!(kind, Kind::Word(_) | Kind::Vocabulary(_));
                match if is_word { self.dictionary.word(member, &text.decoded()) } else { None } {
                    Some(code) => (Tag::Word, code as f64),
                    None if text.is_empty() => (Tag::EmptyText, 0.0),
                    None => (Tag::Text, handle as f64),
                }
            }
            b'{' if matches!(kind, Kind::Object) => return self.object(json, member, tape, depth),
            b'[' if matches!(kind, Kind::List) => return self.list(json, member, tape, depth),
            b'{' => skip(json, depth).map(|()| (Tag::Object, 0.0))?,
            b'[' => skip(json, depth).map(|()| (Tag::List, 0.0))?,
            b'n' => json.literal(b"null").map(|()| (Tag::Null, 0.0))?,
            b't' => json.literal(b"true").map(|()| (Tag::Flag, 1.0))?,
            b'f' => json.literal(b"false").map(|()| (Tag::Flag, 0.0))?,
            _ => (Tag::Number, json.number()?),
        };
        tape.push(Entry::new(member.field(), tag, value));
        Ok(())
    }

    fn object(&self, json: &mut Scanner, holder: Member, tape: &mut Vec<Entry>, depth: usize) -> Scan {
        tape.push(Entry::new(holder.field(), Tag::Object, 0.0));
        let mut more = json.open(b'}', depth)?;
        while more {
            let member = self.dictionary.member(holder, &json.key()?.decoded());
            match member {
                Some(member) => self.field(json, member, tape, depth + 1)?,
                None => skip(json, depth + 1)?,
            }
            more = json.more(b'}')?;
        }
        Ok(())
    }

    #[inline(never)]
    fn list(&self, json: &mut Scanner, list: Member, tape: &mut Vec<Entry>, depth: usize) -> Scan {
        let start = tape.len();
        let item = Member::new(list.record(), list.field() + 1);
        tape.push(Entry::new(list.field(), Tag::List, 0.0));
        let mut count = 0;
        let mut more = json.open(b']', depth)?;
        while more {
            self.field(json, item, tape, depth + 1)?;
            count += 1;
            if count > MAX_LIST_ITEMS {
                tape.truncate(start);
                tape.push(Entry::new(list.field(), Tag::LongList, 0.0));
            }
            more = json.more(b']')?;
        }
        Ok(())
    }
}

#[inline(always)]
pub(super) fn kind_of(member: Member) -> &'static Kind {
    const TABLES: [&[Field]; 3] =
        [RecordType::GateOutcome.fields(), RecordType::MissionResult.fields(), RecordType::GateRun.fields()];
    let field = TABLES.get(member.record()).and_then(|fields| fields.get(usize::from(member.field())));
    field.map_or(&Kind::Opaque, |field| &field.kind)
}

/// One shared copy, for the places where skipping is rare.
#[inline(never)]
fn skip(json: &mut Scanner, depth: usize) -> Scan {
    json.skip(depth)
}

/// A value's strings, whose handles are their offsets in it.
pub(super) struct ValueTexts<'a>(pub &'a [u8]);

impl ValueTexts<'_> {
    #[inline(never)]
    fn bytes(&self, handle: usize) -> Cow<'_, [u8]> {
        Scanner::new(self.0.get(handle..).unwrap_or_default()).string().map(Text::decoded).unwrap_or_default()
    }
}

impl Texts for ValueTexts<'_> {
    fn same(&self, left: usize, right: usize) -> bool {
        self.bytes(left) == self.bytes(right)
    }

    fn start_of(&self, handle: usize) -> String {
        String::from_utf8_lossy(&self.bytes(handle)).into_owned()
    }
}
