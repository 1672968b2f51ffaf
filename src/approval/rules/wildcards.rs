//! A rule's globs, and the marks that stand for what a shell will put in a word.

/// The value of a variable or a substitution.
pub const UNKNOWN: char = '\u{1}';
/// A shell's `*`.
pub const MANY: char = '\u{2}';
/// A shell's `?` or `[ab]`.
pub const ONE: char = '\u{3}';

pub const MOST_CHOICES: usize = 256;

pub fn is_literal(text: &str) -> bool {
    !text.contains([UNKNOWN, MANY, ONE])
}

/// For a text that is no path, so that `*` crosses a slash.
pub fn text_matches(glob: &str, text: &str) -> bool {
    fast_glob::glob_match(glob.replace('/', "\u{7}"), text.replace('/', "\u{7}"))
}

/// A text with each choice of its groups, such as `{a,b}`, in order. It stops soon after [`MOST_CHOICES`].
pub fn expand(text: &str, [open, comma, close]: [char; 3]) -> Vec<String> {
    let (mut waiting, mut found) = (vec![text.to_owned()], Vec::new());
    while let Some(text) = waiting.pop().filter(|_| found.len() <= MOST_CHOICES) {
        let last = text.rmatch_indices(open).find_map(|(at, _)| {
            let (inside, end) = text.get(at + 1..)?.split_once(close)?;
            Some((text.get(..at)?, inside, end))
        });
        match last {
            Some((start, inside, end)) => {
                waiting.extend(inside.rsplit(comma).map(|it| [start, it, end].concat()))
            }
            None => found.push(text),
        }
    }
    found
}

pub fn choices_of(glob: &str) -> Vec<String> {
    expand(glob, ['{', ',', '}'])
}

/// A glob with marks for its wildcards.
pub fn marked(glob: &str) -> String {
    let (mut chars, mut text) = (glob.chars(), String::new());
    while let Some(next) = chars.next() {
        text.push(match next {
            '*' => MANY,
            '?' => ONE,
            '[' if chars.as_str().contains(']') => {
                chars.by_ref().skip(1).find(|it| *it == ']').map_or(MANY, |_| ONE)
            }
            '\\' => chars.next().unwrap_or(next),
            _ => next,
        });
    }
    text
}

/// Whether some text fits both of two marked ones.
pub fn overlap(left: &str, right: &str) -> bool {
    let is_run = |it: Option<&char>| matches!(it, Some(&(MANY | UNKNOWN)));
    let (left, right): (Vec<_>, Vec<_>) = (left.chars().collect(), right.chars().collect());
    // By how much of `right` is left, whether that overlaps the part of `left` that has been taken from its end.
    let mut below: Vec<bool> = Vec::new();
    for at in (0..=left.len()).rev() {
        let mut row: Vec<bool> = Vec::new();
        for other in (0..=right.len()).rev() {
            let (one, two) = (left.get(at), right.get(other));
            let (past_left, past_right) = (below.get(row.len()) == Some(&true), row.last() == Some(&true));
            let past_both = row.len().checked_sub(1).and_then(|it| below.get(it)) == Some(&true);
            row.push(match (one, two) {
                (None, None) => true,
                _ if is_run(one) || is_run(two) => past_left || past_right,
                (Some(one), Some(two)) => past_both && (one == two || *one == ONE || *two == ONE),
                _ => false,
            });
        }
        below = row;
    }
    below.last() == Some(&true)
}

pub fn fault_in_glob(glob: &str) -> Option<String> {
    let fault = fast_glob::validate(glob).err().map(|error| format!("is no glob: {error}"));
    fault.or_else(|| {
        (choices_of(glob).len() > MOST_CHOICES).then(|| format!("has over {MOST_CHOICES} choices"))
    })
}
