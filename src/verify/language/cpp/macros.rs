//! Macros, which the grammar can't expand.

use crate::verify::pattern::pattern;
use crate::verify::syntax::{Node, Span};

pub fn asserts(name: &str) -> bool {
    pattern!(r"^(assert|(EXPECT|ASSERT|TEST_ASSERT|BOOST_(CHECK|REQUIRE|TEST)|REQUIRE|CHECK)(_[A-Z_]+)?)$")
        .matches(name)
}

/// Whether a syntax error is on one line, and is outside any function or is only a missing token.
pub fn is_in_a_declaration(error: Node) -> bool {
    let is_a_missing_token = error.kind() != "ERROR";
    is_a_missing_token
        || error.inside(&["compound_statement"]).is_none() && !error.text().contains(['{', '\n'])
}

/// The macros that only decorate a declaration, as in `class LIB_EXPORT Cart` and `int n GUARDED_BY(mutex);`.
pub fn decorations(root: Node) -> Vec<Span> {
    let is_a_token = |it: &Node| it.is_leaf() && !it.is_comment() && !it.span().is_empty();
    let tokens: Vec<_> = root.descendants().filter(is_a_token).collect();
    let is_a_word = |it: &Node| it.text().starts_with(|it: char| it.is_alphabetic() || it == '_');
    let mut spans = Vec::new();
    for (at, token) in
        tokens.iter().enumerate().filter(|it| pattern!(r"^[A-Z][A-Z\d]*_[A-Z\d_]+$").matches(it.1.text()))
    {
        let (Some(before), Some(after)) = (tokens.get(at.wrapping_sub(1)), tokens.get(at + 1)) else {
            continue;
        };
        let is_a_mark =
            pattern!(r"_(EXPORT|API|PUBLIC|EXTERN|INLINE|NODISCARD|NORETURN|DEPRECATED|CONSTEXPR)")
                .matches(token.text());
        let is_of_threads = pattern!(r"GUARDED_BY|LOCKS?_|_LOCK|_CAPABILITY|LOCKABLE").matches(token.text());
        if before.text().starts_with('#') || before.text() == "defined" {
            continue;
        } else if is_of_threads && after.text() == "(" {
            let end = tokens.iter().skip(at).take(16).find(|it| it.text() == ")");
            spans.extend(end.map(|it| token.start()..it.end()));
        } else if (is_a_mark || is_of_threads) && is_a_word(after) {
            spans.push(token.span());
        }
    }
    spans
}
