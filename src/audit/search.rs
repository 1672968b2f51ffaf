//! Looks all through a value for records: in its members, its arrays, and the JSON in its strings.

use crate::json::{Scan, Scanner, member, text_of};
use memchr::memmem::Finder;
use std::borrow::Cow;
use std::ops::Range;

/// The `at` that reads a record wherever it is.
pub(super) const ANYWHERE: &str = "..";

const MAX_PATH_BYTES: usize = 200;
/// Of JSON in a string in JSON in a string.
const MAX_STRING_LEVELS: usize = 4;

/// A quick way to tell that a value can't hold a record.
pub(super) struct Mentions([Finder<'static>; 6]);

impl Mentions {
    pub fn new() -> Self {
        // The last two start the escapes of the letters, in which a key may be written.
        Self(["disposition", "settlement", "missionId", "purpose", "\\u006", "\\u007"].map(Finder::new))
    }

    pub fn are_in(&self, json: &[u8]) -> bool {
        self.0.iter().any(|word| word.find(json).is_some())
    }
}

/// An object that is a record, or has one as its `gate`.
pub(super) struct Hit<'a> {
    pub json: Cow<'a, [u8]>,
    /// Where it is in the value, or where the string that holds it is.
    pub place: Range<usize>,
    /// The keys that lead to the record, or `ANYWHERE` if they can't be written as a path.
    pub path: String,
    /// Whether `at` leads to it.
    pub is_wanted: bool,
}

/// How much an object looks like a record.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
enum Likeness {
    #[default]
    None,
    /// It has a record's keys, which other data may too: an attachment has a `disposition`.
    Keys,
    Shape,
}

/// Where the search has got to.
#[derive(Clone, Copy)]
struct Spot<'a> {
    /// What is left of `at`, if it leads this way.
    wanted: Option<&'a [u8]>,
    /// Whether the walker gets here too: no array, string or key with a dot is on the way.
    is_plain: bool,
    depth: usize,
    strings: usize,
}

struct Search<'a, 'b> {
    bytes: &'a [u8],
    json: Scanner<'a>,
    keys: Vec<Cow<'b, [u8]>>,
    hits: Vec<Hit<'a>>,
    mentions: &'b Mentions,
}

/// Every record in a value, in order, but for those inside another. `is_walked` if the walker has followed `at` in it.
pub(super) fn search<'a>(value: &'a [u8], at: &str, is_walked: bool, mentions: &Mentions) -> Vec<Hit<'a>> {
    let spot = Spot { wanted: Some(at.as_bytes()), is_plain: is_walked, depth: 1, strings: 0 };
    let text = text_of(value);
    let mut hits = match &text {
        None => search_from(value, spot, Vec::new(), mentions),
        Some(text) => unwrapped(
            search_from(text, Spot { is_plain: false, strings: 1, ..spot }, Vec::new(), mentions),
            0..value.len(),
        ),
    };
    hits.iter_mut().for_each(|hit| hit.is_wanted |= at == ANYWHERE);
    hits
}

/// The hits in the text of the string at this place.
fn unwrapped<'a>(hits: Vec<Hit>, place: Range<usize>) -> Vec<Hit<'a>> {
    let own = |Hit { json, path, is_wanted, .. }: Hit| Hit {
        json: json.into_owned().into(),
        place: place.clone(),
        path,
        is_wanted,
    };
    hits.into_iter().map(own).collect()
}

fn search_from<'a: 'b, 'b>(
    bytes: &'a [u8],
    spot: Spot,
    keys: Vec<Cow<'b, [u8]>>,
    mentions: &'b Mentions,
) -> Vec<Hit<'a>> {
    let mut search = Search { bytes, json: Scanner::new(bytes), keys, hits: Vec::new(), mentions };
    // A string may have text around its JSON, or several lines of it. A fault hides none of the records around it.
    while let Some(gap) = bytes.get(search.json.at..).and_then(|rest| memchr::memchr2(b'{', b'[', rest)) {
        let (start, depth) = (search.json.at + gap, search.keys.len());
        search.json.at = start;
        if search.value(spot).is_err() {
            search.json.at = search.json.at.saturating_sub(1).max(start + 1);
            search.keys.truncate(depth);
        }
    }
    search.hits
}

impl<'a: 'b, 'b> Search<'a, 'b> {
    fn value(&mut self, spot: Spot) -> Scan<Likeness> {
        match self.json.peek() {
            b'{' => return self.object(spot),
            b'[' => {
                let mut more = self.json.open(b']', spot.depth)?;
                while more {
                    self.value(Spot { is_plain: false, depth: spot.depth + 1, ..spot })?;
                    more = self.json.more(b']')?;
                }
            }
            b'"' if spot.strings < MAX_STRING_LEVELS => self.string(spot)?,
            _ => self.json.skip(spot.depth)?,
        }
        Ok(Likeness::None)
    }

    fn string(&mut self, spot: Spot) -> Scan {
        let start = self.json.at;
        let text = self.json.string()?;
        let place = start..self.json.at;
        if !self.bytes.get(place.clone()).is_some_and(|raw| raw.contains(&b'{') && self.mentions.are_in(raw))
        {
            return Ok(());
        }
        let text = text.decoded();
        let spot = Spot { is_plain: false, strings: spot.strings + 1, ..spot };
        let keys = self.keys.iter().map(|key| Cow::Borrowed(&**key)).collect();
        self.hits.extend(unwrapped(search_from(&text, spot, keys, self.mentions), place));
        Ok(())
    }

    fn object(&mut self, spot: Spot) -> Scan<Likeness> {
        let (start, first_hit) = (self.json.at, self.hits.len());
        let (mut own, mut gate) = (Likeness::None, Likeness::None);
        let [mut has_id, mut has_outcome, mut has_purpose, mut has_results] = [false; 4];
        let mut more = self.json.open(b'}', spot.depth)?;
        while more {
            let key = self.json.key()?.decoded();
            let rest = spot.wanted.filter(|rest| !rest.is_empty()).and_then(|rest| rest.strip_prefix(&*key));
            let wanted =
                rest.and_then(|rest| if rest.is_empty() { Some(rest) } else { rest.strip_prefix(b".") });
            let is_plain = spot.is_plain && !key.contains(&b'.');
            self.keys.push(key);
            self.json.peek();
            let from = self.json.at;
            let found = self.value(Spot { wanted, is_plain, depth: spot.depth + 1, ..spot })?;
            let json = self.bytes.get(from..self.json.at).unwrap_or_default();
            match &*self.keys.pop().unwrap_or_default() {
                b"gate" => gate = found,
                b"disposition" if member(json, "kind").or(member(json, "deniedBy")).is_some() => {
                    own = Likeness::Shape
                }
                b"settlement" if member(json, "who").is_some() => own = Likeness::Shape,
                b"disposition" | b"settlement" if own == Likeness::None => own = Likeness::Keys,
                b"missionId" => has_id = true,
                b"executionOutcome" | b"success" => has_outcome = true,
                b"purpose" => has_purpose = true,
                b"results" => has_results = true,
                _ => {}
            }
            more = self.json.more(b'}')?;
        }
        let json = self.bytes.get(start..self.json.at).unwrap_or_default();
        let has = |key| member(json, key).is_some();
        if has_id && has_outcome && has("state") || has_purpose && has_results && has("pass") {
            own = Likeness::Shape;
        } else if own == Likeness::None && (has_id && has_outcome || has_purpose && has_results) {
            own = Likeness::Keys;
        }
        let is_gate_wanted = matches!(spot.wanted, Some(b"" | b"gate")) && gate > Likeness::None;
        let is_own_wanted = spot.wanted == Some(b"") && own > Likeness::None;
        // Had the walker found this one, there would be no search. So a repeated key has replaced it.
        let is_replaced = spot.is_plain && (is_own_wanted || spot.wanted == Some(b"gate") && is_gate_wanted);
        let is_wanted = is_own_wanted || is_gate_wanted;
        if !is_replaced && (is_wanted || own == Likeness::Shape || gate > Likeness::None) {
            self.hits.truncate(first_hit);
            let path = self.path(own == Likeness::None);
            self.hits.push(Hit { json: json.into(), place: start..self.json.at, path, is_wanted });
        }
        Ok(own)
    }

    fn path(&self, is_in_gate: bool) -> String {
        let keys = || self.keys.iter().map(|key| &**key).chain(is_in_gate.then_some(&b"gate"[..]));
        let is_short = keys().map(<[u8]>::len).sum::<usize>() <= MAX_PATH_BYTES;
        let path = is_short.then(|| String::from_utf8(keys().collect::<Vec<_>>().join(&b'.')).ok()).flatten();
        path.filter(|path| path.split('.').all(|key| !key.is_empty())).unwrap_or_else(|| ANYWHERE.to_owned())
    }
}
