//! Hides the values of secret variables in text that people, agents or logs will get.

use crate::secrets::values_of;
use std::borrow::Cow;
use std::collections::BTreeSet;

/// What stands for a secret.
pub const MARK: &str = "***";
/// Runners cut, wrap and escape what they quote, so any stretch this long of a long secret is hidden too.
const PIECE_BYTES: usize = 8;
const MIN_PIECED_BYTES: usize = 12;
const MAX_ESCAPINGS: usize = 3;

#[derive(Clone, Debug, Default)]
pub struct Mask {
    values: BTreeSet<String>,
    pieces: BTreeSet<[u8; PIECE_BYTES]>,
}

fn pieces_of(text: &str) -> impl Iterator<Item = (usize, [u8; PIECE_BYTES])> {
    text.as_bytes().windows(PIECE_BYTES).filter_map(|it| it.try_into().ok()).enumerate()
}

/// `text` with one mark for each run of bytes that are covered.
fn covered<'a>(text: &'a str, stretches: impl Iterator<Item = (usize, usize)>) -> Cow<'a, str> {
    let mut stretches: Vec<_> = stretches.collect();
    if stretches.is_empty() {
        return Cow::Borrowed(text);
    }
    stretches.sort_unstable();
    let (mut masked, mut end) = (String::new(), None);
    for (start, length) in stretches {
        let start = text.floor_char_boundary(start);
        if end.is_none_or(|end| start > end) {
            masked += text.get(end.unwrap_or(0)..start).unwrap_or_default();
            masked += MARK;
        }
        end = end.max(Some(text.ceil_char_boundary(start + length)));
    }
    Cow::Owned(masked + text.get(end.unwrap_or(0)..).unwrap_or_default())
}

impl Mask {
    pub fn new(variables: &[(String, String)]) -> Self {
        let mut mask = Self::default();
        for value in variables.iter().flat_map(|(name, value)| values_of(name, value)) {
            // A path or an address shares its stretches with much that is no secret.
            if value.len() >= MIN_PIECED_BYTES && !value.starts_with('/') && !value.contains("://") {
                mask.pieces.extend(pieces_of(&value).map(|(_, piece)| piece));
            }
            for quote in ["\"", "'"] {
                // A runner quotes a message that has already quoted the value.
                let escaped =
                    |text: &String| Some(text.replace('\\', r"\\").replace(quote, &format!("\\{quote}")));
                mask.values.extend(std::iter::successors(escaped(&value), escaped).take(MAX_ESCAPINGS));
            }
            mask.values.insert(value);
        }
        mask
    }

    fn whole_values(&self, text: &str) -> impl Iterator<Item = (usize, usize)> {
        self.values.iter().flat_map(|value| text.match_indices(value.as_str())).map(|(at, it)| (at, it.len()))
    }

    /// For output, which may quote part of a secret.
    pub fn text<'a>(&self, text: &'a str) -> Cow<'a, str> {
        if self.values.is_empty() {
            return Cow::Borrowed(text);
        }
        let pieces = pieces_of(text).filter(|(_, piece)| self.pieces.contains(piece));
        covered(text, pieces.map(|(at, _)| (at, PIECE_BYTES)).chain(self.whole_values(text)))
    }

    /// For a name, which must stay recognisable.
    pub fn name<'a>(&self, name: &'a str) -> Cow<'a, str> {
        covered(name, self.whole_values(name))
    }
}
