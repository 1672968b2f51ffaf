//! Whether the change to one test file could alter what the tests of other files do.

use super::hunks::{Hunk, hunks};
use super::sides::Change;
use crate::verify::effect::Side;
use crate::verify::syntax::Span;

/// An empty span is a place between lines, and touches what it is inside.
fn touches(lines: &Span, code: &Span) -> bool {
    lines.start < code.end && code.start < lines.end
}

/// It could if it adds a monkey patch or alters a helper. A file that can't be parsed may do anything.
pub fn may_reach_other_files(change: &Change, path: &str) -> bool {
    let files = &change.files;
    let base = files.source(Side::Base, path);
    let Some(head) = files.source(Side::Head, path) else {
        return files.head.contains_key(path) || base.is_none();
    };
    let Some(base) = base else { return files.base.contains_key(path) || !head.outline.patches.is_empty() };
    let is_helper = |span: &&Span| change.is_test_code(path) || base.is_test_code(span.start);
    let reaches = |Hunk { removed, added }: &Hunk| {
        let only_adds_tests =
            removed.is_empty() && head.outline.tests.iter().any(|it| added.contains(&it.span.start));
        let adds_a_patch = !added.is_empty() && head.outline.patches.iter().any(|it| touches(added, it));
        adds_a_patch
            || !only_adds_tests && base.outline.shared.iter().filter(is_helper).any(|it| touches(removed, it))
    };
    hunks(&base.text, &head.text).iter().any(reaches)
}
