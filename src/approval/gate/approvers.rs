//! Who may answer an ask.

/// Joins the parts of an entry, all of which one person must fit.
pub const AND: &str = " && ";

/// Whether a list lets this person answer. An empty one lets anyone.
///
/// Names must be exact here, since each other spelling that matched would be one more way in.
pub fn admits(approvers: &[String], name: &str, groups: &[String]) -> bool {
    let fits = |part: &str| match part.strip_prefix("group:") {
        Some(group) => groups.iter().any(|it| it == group),
        None => !name.is_empty() && part == name,
    };
    approvers.is_empty() || approvers.iter().any(|entry| fits_each(entry, fits))
}

/// `str::split` would bring a whole substring search into a module that has no room for one.
fn fits_each(entry: &str, fits: impl Fn(&str) -> bool) -> bool {
    let mut rest = entry;
    while let Some(at) = rest.as_bytes().windows(AND.len()).position(|it| it == AND.as_bytes()) {
        if !rest.get(..at).is_some_and(&fits) {
            return false;
        }
        rest = rest.get(at + AND.len()..).unwrap_or_default();
    }
    fits(rest)
}
