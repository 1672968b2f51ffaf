//! Finds PEM private keys in a text. Only key material counts, so that a mark can't hide a command that follows it.

use std::ops::Range;

const FENCE: &str = "-----";
/// A key's lines are longer than this, all but the last.
const SHORTEST_LINE: usize = 32;

/// Base 64, and the escaped line ends of a key that is written in a string.
fn is_in_material(character: char) -> bool {
    character.is_ascii_alphanumeric() || matches!(character, '+' | '/' | '=' | '\\')
}

/// The stretches of a body that could be material. A lone `+` joins two strings in code.
fn runs_in(text: &str, body: Range<usize>) -> Vec<(Range<usize>, &str)> {
    let (mut runs, mut at) = (Vec::new(), body.start);
    for piece in text.get(body).unwrap_or_default().split_inclusive(|it| !is_in_material(it)) {
        let run = piece.trim_end_matches(|it| !is_in_material(it));
        if !matches!(run, "" | "+") {
            runs.push((at..at + run.len(), run));
        }
        at += piece.len();
    }
    runs
}

/// The material of one key. A key that is written plainly is one range, from its header to its closing line.
fn material_of(text: &str, header: Range<usize>, end: usize) -> Vec<Range<usize>> {
    let is_blank = |gap: Range<usize>| text.get(gap).is_some_and(|gap| gap.trim_end().is_empty());
    let is_closed = text.get(end..).is_some_and(|rest| rest.starts_with("-----END"));
    let mut runs = runs_in(text, header.end..end).into_iter().peekable();
    let mut found = Vec::<Range<usize>>::new();
    while let Some((range, run)) = runs.next() {
        let is_last = is_closed && runs.peek().is_none();
        // The words of a command are seldom so.
        let is_encoded = run.contains(|it: char| it.is_ascii_uppercase() || it == '=');
        let start = if is_blank(header.end..range.start) { header.start } else { range.start };
        let stop = if is_last && is_blank(range.end..end) { end } else { range.end };
        match found.last_mut().filter(|earlier| is_blank(earlier.end..range.start)) {
            Some(earlier) if is_encoded || is_last => earlier.end = stop,
            None if is_encoded && (is_last || run.len() >= SHORTEST_LINE) => found.push(start..stop),
            _ => {}
        }
    }
    found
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
            found.extend(material_of(text, header, end));
        }
    }
    found
}
