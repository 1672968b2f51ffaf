//! Every key and word of the field tables, found with one probe and without comparing byte by byte.

use crate::record::RecordType;
use crate::screen::table::{FieldId, Kind, ROOT};
use crate::screen::vocabulary::WordCodes;

/// A field of one of the records. It is the scope of its keys or its words.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Member(usize);

impl Member {
    /// The scope of all three records' own keys, since a value's type is unknown until it has been read.
    pub const ANY_ROOT: Self = Self(0);

    #[inline(always)]
    pub fn new(record: usize, field: FieldId) -> Self {
        Self(record << 6 | usize::from(field))
    }

    #[inline(always)]
    pub fn record(self) -> usize {
        self.0 >> 6
    }

    #[inline(always)]
    pub fn field(self) -> FieldId {
        (self.0 & 63) as FieldId
    }
}

/// A text's scope, length and both ends. For up to 16 bytes, that is the whole text.
#[derive(Clone, Copy, Default, PartialEq)]
struct Print {
    scope: usize,
    length: usize,
    head: u64,
    tail: u64,
}

impl Print {
    #[inline(always)]
    fn of(scope: Member, text: &[u8]) -> Self {
        let (head, tail) = if let (Some(head), Some(tail)) = (text.first_chunk(), text.last_chunk()) {
            (u64::from_le_bytes(*head), u64::from_le_bytes(*tail))
        } else if let (Some(head), Some(tail)) = (text.first_chunk(), text.last_chunk()) {
            (u32::from_le_bytes(*head).into(), u32::from_le_bytes(*tail).into())
        } else {
            (text.iter().fold(0, |head, byte| head << 8 | u64::from(*byte)), 0)
        };
        Self { scope: scope.0, length: text.len(), head, tail }
    }

    #[inline(always)]
    fn hash(self) -> usize {
        let mixed = self.head ^ self.tail.rotate_left(29) ^ (self.scope * 257 + self.length) as u64;
        (mixed.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 40) as usize
    }
}

struct Term {
    print: Print,
    text: Vec<u8>,
    code: usize,
}

pub(super) struct Dictionary {
    terms: Vec<Term>,
    /// An open-addressed table of positions in `terms`, at most a quarter full.
    slots: Vec<u16>,
}

const VACANT: u16 = u16::MAX;

impl Dictionary {
    pub fn new(vocabulary: &WordCodes) -> Self {
        let mut terms = Vec::new();
        let mut add = |scope, text: &str, code| {
            terms.push(Term { print: Print::of(scope, text.as_bytes()), text: text.into(), code });
        };
        for (record, fields) in RecordType::ALL.iter().map(|record| record.fields()).enumerate() {
            for (id, field) in (0..).zip(fields) {
                let member = Member::new(record, id);
                if !field.name.is_empty() && (field.kind != Kind::Opaque || field.parent == ROOT) {
                    let holder = if field.parent == ROOT {
                        Member::ANY_ROOT
                    } else {
                        Member::new(record, field.parent)
                    };
                    add(holder, field.name, member.0);
                }
                match field.kind {
                    Kind::Word(words) => {
                        words.iter().enumerate().for_each(|(code, word)| add(member, word, code))
                    }
                    Kind::Vocabulary(set) => {
                        vocabulary.of(set).iter().for_each(|(word, code)| add(member, word, *code))
                    }
                    _ => {}
                }
            }
        }
        let mut slots = vec![VACANT; (terms.len() * 4).next_power_of_two()];
        let mask = slots.len() - 1;
        for (position, term) in (0..VACANT).zip(&terms) {
            let vacant = (term.print.hash()..).find(|slot| slots.get(slot & mask) == Some(&VACANT));
            if let Some(slot) = vacant.and_then(|slot| slots.get_mut(slot & mask)) {
                *slot = position;
            }
        }
        Self { terms, slots }
    }

    /// The code of a word of this field.
    #[inline(always)]
    pub fn word(&self, scope: Member, text: &[u8]) -> Option<usize> {
        let print = Print::of(scope, text);
        let mut slot = print.hash();
        loop {
            let term = self.terms.get(usize::from(*self.slots.get(slot & (self.slots.len() - 1))?))?;
            if term.print == print && (text.len() <= 16 || term.text == text) {
                return Some(term.code);
            }
            slot += 1;
        }
    }

    /// The member of this object that has this key.
    #[inline(always)]
    pub fn member(&self, holder: Member, key: &[u8]) -> Option<Member> {
        self.word(holder, key).map(Member)
    }
}
