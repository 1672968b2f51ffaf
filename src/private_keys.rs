//! Finds PEM private keys in a text. Only key material counts, so that a mark can't hide a command that follows it.

use std::ops::Range;

const FENCE: &str = "-----";
/// A key's lines are longer than this, all but the last.
const SHORTEST_LINE: usize = 32;

/// Base 64, and the escaped line ends of a key that is written in a string.
fn is_in_material(character: char) -> bool {
    character.is_ascii_alphanumeric() || matches!(character, '+' | '/' | '=' | '\\')
}

/// The material of the key whose first line is `header`, and whose body runs up to `end`.
fn add_material(found: &mut Vec<Range<usize>>, text: &str, header: Range<usize>, end: usize) {
    let is_blank = |gap: Range<usize>| text.get(gap).is_some_and(|gap| gap.trim().is_empty());
    let is_closed = text.get(end..).is_some_and(|rest| rest.starts_with("-----END"));
    let body = text.get(header.end..end).unwrap_or_default();
    let last_end = header.end + body.trim_end_matches(|it| !is_in_material(it) || it == '+').len();
    let (first, mut at, mut previous_end) = (found.len(), header.end, header.end);
    for piece in body.split_inclusive(|it| !is_in_material(it)) {
        let run = piece.trim_end_matches(|it| !is_in_material(it));
        let mut range = at..at + run.len();
        at += piece.len();
        if run.is_empty() {
            continue;
        }
        let is_first = found.len() == first;
        let follows = !is_first
            && found.last().is_some_and(|it| it.end == previous_end && is_blank(it.end..range.start));
        previous_end = range.end;
        let is_last = is_closed && range.end >= last_end && range.start < last_end;
        let is_encoded = run.contains(|it: char| it.is_ascii_uppercase() || it == '=');
        if !(is_encoded && (run.len() >= SHORTEST_LINE || is_last || follows) || is_last && follows) {
            continue;
        }
        if follows {
            range.start = found.pop().map_or(range.start, |it| it.start);
        } else if is_first && is_blank(header.end..range.start) {
            range.start = header.start;
        }
        if is_last && is_blank(range.end..end) {
            range.end = end;
        }
        found.push(range);
    }
}

/// Where the material is, in order.
pub fn material_in(text: &str) -> Vec<Range<usize>> {
    let next_fence = |from: usize| Some(from + text.get(from..)?.find(FENCE)?);
    let mut found = Vec::new();
    for (start, _) in text.match_indices("-----BEGIN ") {
        let Some(closing) = next_fence(start + FENCE.len()) else { break };
        if text.get(start..closing).is_some_and(|label| label.contains("PRIVATE KEY")) {
            let header = start..closing + FENCE.len();
            let end = next_fence(header.end).unwrap_or(text.len());
            add_material(&mut found, text, header, end);
        }
    }
    found
}
