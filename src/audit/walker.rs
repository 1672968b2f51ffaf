//! The log's reader: follows the field tables over one JSON value, and writes the tapes.

use super::MAX_DEPTH;
use super::dictionary::{Dictionary, Member};
use super::fault::Fault;
use crate::screen::RecordType;
use crate::screen::table::{FieldId, Kind, MAX_LIST_ITEMS, ROOT, bit};
use crate::screen::tape::{Entry, Tag, Texts};
use jiter::{Jiter, Peek};
use std::ops::Range;

type Walk<T = ()> = Result<T, Fault>;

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
}

pub(super) struct Walker {
    pub dictionary: Dictionary,
    /// The keys that lead to the other place where a record may be.
    pub path: Vec<String>,
}

impl Walker {
    /// Reads the value that starts `bytes` into the value's own place and the one at `path`. Returns its length.
    pub fn walk(&self, bytes: &[u8], [own, inner]: &mut [Place; 2]) -> Walk<usize> {
        let json = &mut Jiter::new(bytes);
        own.clear();
        inner.clear();
        match json.peek()? {
            Peek::Object => self.place(json, own, Some(inner), 1)?,
            other => skip(json, other, 1)?,
        }
        Ok(json.current_index())
    }

    fn place(
        &self,
        json: &mut Jiter,
        place: &mut Place,
        mut inner: Option<&mut Place>,
        depth: usize,
    ) -> Walk {
        let start = json.current_index();
        let (first_step, rest) =
            self.path.split_first().map_or((None, &[][..]), |(step, rest)| (Some(step), rest));
        require_depth(depth)?;
        let mut next = json.known_object()?;
        while let Some(key) = next {
            let member = self.dictionary.member(Member::ANY_ROOT, key.as_bytes());
            let on_path = inner.as_deref_mut().filter(|_| first_step.is_some_and(|step| step == key));
            let peek = json.peek()?;
            match (member.and_then(|it| Some((it, place.candidates.get_mut(it.record())?))), on_path) {
                (Some((member, candidate)), on_path) => {
                    if let Some(inner) = on_path {
                        self.follow(&mut json.clone(), peek, rest, inner, depth + 1)?;
                    }
                    if candidate.found == 0 {
                        candidate.tape.clear();
                        candidate.tape.push(Entry::new(ROOT, Tag::Object, 0.0));
                    }
                    candidate.found |= bit(member.field());
                    self.field(json, peek, member, &mut candidate.tape, depth + 1)?;
                }
                (None, Some(inner)) => self.follow(json, peek, rest, inner, depth + 1)?,
                (None, None) => skip(json, peek, depth + 1)?,
            }
            next = json.next_key()?;
        }
        place.range = start..json.current_index();
        Ok(())
    }

    fn follow(&self, json: &mut Jiter, peek: Peek, path: &[String], inner: &mut Place, depth: usize) -> Walk {
        // A repeated key replaces all that its first value held.
        inner.clear();
        if peek != Peek::Object {
            return skip(json, peek, depth);
        }
        let Some((step, rest)) = path.split_first() else { return self.place(json, inner, None, depth) };
        require_depth(depth)?;
        let mut next = json.known_object()?;
        while let Some(key) = next {
            let is_step = key == step;
            let peek = json.peek()?;
            if is_step {
                self.follow(json, peek, rest, inner, depth + 1)
            } else {
                skip(json, peek, depth + 1)
            }?;
            next = json.next_key()?;
        }
        Ok(())
    }

    #[inline(always)]
    fn field(
        &self,
        json: &mut Jiter,
        peek: Peek,
        member: Member,
        tape: &mut Vec<Entry>,
        depth: usize,
    ) -> Walk {
        let id = member.field();
        let kind = kind_of(member);
        let (tag, value) = match peek {
            Peek::String => {
                let handle = json.current_index() as f64;
                let is_word = matches!(kind, Kind::Word(_) | Kind::Vocabulary(_));
                let text = if is_word { json.known_str()?.as_bytes() } else { json.known_bytes()? };
                match is_word.then(|| self.dictionary.word(member, text)).flatten() {
                    Some(code) => (Tag::Word, code as f64),
                    None if text.is_empty() => (Tag::EmptyText, 0.0),
                    None => (Tag::Text, handle),
                }
            }
            Peek::Object if matches!(kind, Kind::Object) => return self.object(json, member, tape, depth),
            Peek::Array if matches!(kind, Kind::List) => return self.list(json, member, tape, depth),
            Peek::Object => (Tag::Object, skip_nested(json, peek, depth).map(|()| 0.0)?),
            Peek::Array => (Tag::List, skip_nested(json, peek, depth).map(|()| 0.0)?),
            Peek::Null => (Tag::Null, json.known_null().map(|()| 0.0)?),
            Peek::True | Peek::False => (Tag::Flag, u8::from(json.known_bool(peek)?).into()),
            _ if peek.is_num() => (Tag::Number, json.known_float(peek)?),
            _ => return Err(Fault::no_value(json)),
        };
        tape.push(Entry::new(id, tag, value));
        Ok(())
    }

    fn object(&self, json: &mut Jiter, holder: Member, tape: &mut Vec<Entry>, depth: usize) -> Walk {
        require_depth(depth)?;
        tape.push(Entry::new(holder.field(), Tag::Object, 0.0));
        let mut next = json.known_object()?;
        while let Some(key) = next {
            let member = self.dictionary.member(holder, key.as_bytes());
            let peek = json.peek()?;
            match member {
                Some(member) => self.field(json, peek, member, tape, depth + 1)?,
                None => skip(json, peek, depth + 1)?,
            }
            next = json.next_key()?;
        }
        Ok(())
    }

    fn list(&self, json: &mut Jiter, list: Member, tape: &mut Vec<Entry>, depth: usize) -> Walk {
        require_depth(depth)?;
        let start = tape.len();
        let item = Member::new(list.record(), list.field() + 1);
        tape.push(Entry::new(list.field(), Tag::List, 0.0));
        let mut count = 0;
        let mut next = json.known_array()?;
        while let Some(peek) = next {
            self.field(json, peek, item, tape, depth + 1)?;
            count += 1;
            if count > MAX_LIST_ITEMS {
                tape.truncate(start);
                tape.push(Entry::new(list.field(), Tag::LongList, 0.0));
            }
            next = json.array_step()?;
        }
        Ok(())
    }
}

#[inline(always)]
fn kind_of(member: Member) -> &'static Kind {
    let field = |id: FieldId| RecordType::at(member.record())?.fields().get(usize::from(id));
    field(member.field()).map_or(&Kind::Opaque, |field| &field.kind)
}

#[inline(always)]
fn require_depth(depth: usize) -> Walk {
    if depth > MAX_DEPTH { Err(Fault::TooDeep) } else { Ok(()) }
}

/// jiter's own skip has another depth limit.
#[inline(always)]
fn skip(json: &mut Jiter, peek: Peek, depth: usize) -> Walk {
    match peek {
        Peek::String => _ = json.known_bytes()?,
        Peek::Object | Peek::Array => skip_nested(json, peek, depth)?,
        Peek::Null => json.known_null()?,
        Peek::True | Peek::False => _ = json.known_bool(peek)?,
        _ if peek.is_num() => _ = json.known_number_bytes(peek)?,
        _ => return Err(Fault::no_value(json)),
    }
    Ok(())
}

fn skip_nested(json: &mut Jiter, opening: Peek, depth: usize) -> Walk {
    require_depth(depth)?;
    let is_object = opening == Peek::Object;
    let mut next =
        if is_object { value_after(json.next_object_bytes()?.is_some(), json)? } else { json.known_array()? };
    while let Some(peek) = next {
        skip(json, peek, depth + 1)?;
        next =
            if is_object { value_after(json.next_key_bytes()?.is_some(), json)? } else { json.array_step()? };
    }
    Ok(())
}

#[inline(always)]
fn value_after(has_key: bool, json: &mut Jiter) -> Walk<Option<Peek>> {
    Ok(if has_key { Some(json.peek()?) } else { None })
}

/// A value's strings, whose handles are their offsets in it.
pub(super) struct ValueTexts<'a>(pub &'a [u8]);

impl Texts for ValueTexts<'_> {
    fn same(&self, left: usize, right: usize) -> bool {
        self.start_of(left) == self.start_of(right)
    }

    fn start_of(&self, handle: usize) -> String {
        Jiter::new(self.0.get(handle..).unwrap_or_default()).known_str().unwrap_or_default().to_owned()
    }
}
