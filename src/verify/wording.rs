//! The little grammar that messages need.

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// As in `a, b and c`.
pub fn listed(items: &[&str], conjunction: &str) -> String {
    match items.split_last() {
        Some((last, others @ [_, ..])) => format!("{} {conjunction} {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// The start of a text that may be long.
pub fn shortened(text: &str, most_chars: usize) -> String {
    match text.char_indices().nth(most_chars).and_then(|(end, _)| text.get(..end)) {
        Some(start) => format!("{start}…"),
        None => text.into(),
    }
}
