//! The lines that differ between two versions of a file.

use crate::verify::syntax::Span;
use imara_diff::{Algorithm, Diff, InternedInput};

/// Lines of the old text, and those that stand in their place in the new. Either may be empty.
pub struct Hunk {
    pub removed: Span,
    pub added: Span,
}

fn line_starts(text: &str) -> Vec<usize> {
    let ends = text.split_inclusive('\n').scan(0, |end, line| {
        *end += line.len();
        Some(*end)
    });
    [0].into_iter().chain(ends).collect()
}

pub fn hunks(old: &str, new: &str) -> Vec<Hunk> {
    let input = InternedInput::new(old, new);
    let mut diff = Diff::compute(Algorithm::Histogram, &input);
    diff.postprocess_lines(&input);
    let (old_starts, new_starts) = (line_starts(old), line_starts(new));
    let span = |starts: &[usize], lines: std::ops::Range<u32>| {
        let [start, end] =
            [lines.start, lines.end].map(|line| starts.get(line as usize).copied().unwrap_or_default());
        start..end
    };
    diff.hunks()
        .map(|it| Hunk { removed: span(&old_starts, it.before), added: span(&new_starts, it.after) })
        .collect()
}
