//! The titles of tests. A part that is computed when the tests run is a wildcard.

/// Stands for any text.
pub const WILDCARD: &str = "\u{1}";
/// Stands between the title of a group and that of a test in it.
pub const SEPARATOR: &str = " > ";

/// Whether a declared title could give this one.
pub fn could_give(declared: &str, title: &str) -> bool {
    let mut parts = declared.split(WILDCARD).collect::<Vec<_>>().into_iter();
    let Some(mut rest) = parts.next().and_then(|first| title.strip_prefix(first)) else { return false };
    let Some(last) = parts.next_back() else { return rest.is_empty() };
    for part in parts {
        let Some((_, after)) = rest.split_once(part) else { return false };
        rest = after;
    }
    rest.ends_with(last)
}

/// How much of a declared title is fixed.
pub fn fixed_length(declared: &str) -> usize {
    declared.split(WILDCARD).map(str::len).sum()
}
