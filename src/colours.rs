//! Takes a terminal's colours out of a program's output.

use std::borrow::Cow;

const ESCAPE: char = '\u{1b}';

/// What follows the code at the start of this, if there is one: `[1;31m`, or the `(B` with which `tput` ends a colour.
fn after_code(text: &str) -> Option<&str> {
    let rest = text.strip_prefix(['[', '('])?;
    let rest = rest.trim_start_matches(|it: char| it.is_ascii_digit() || matches!(it, ';' | ':' | '?'));
    rest.strip_prefix(|it: char| it.is_ascii_alphabetic())
}

pub fn without_colours(text: &str) -> Cow<'_, str> {
    let Some((start, rest)) = text.split_once(ESCAPE) else { return text.into() };
    let mut plain = String::from(start);
    for part in rest.split(ESCAPE) {
        match after_code(part) {
            Some(words) => plain.push_str(words),
            None => {
                plain.push(ESCAPE);
                plain.push_str(part);
            }
        }
    }
    plain.into()
}

#[cfg(test)]
mod tests {
    use super::without_colours;

    #[test]
    fn takes_out_each_code_and_nothing_else() {
        assert_eq!(
            without_colours("\u{1b}[1;31mFAIL\u{1b}(B\u{1b}[m é\u{1b}[?25l\u{1b}[38:5:2m!"),
            "FAIL é!"
        );
        assert_eq!(without_colours("a\u{1b} 12 b\u{1b}["), "a\u{1b} 12 b\u{1b}[");
    }
}
