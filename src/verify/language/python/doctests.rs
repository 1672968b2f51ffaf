//! Test pieces that are found line by line: Python's doctests, Vitest's in-source tests and the sections of `setup.cfg`.

use super::{Layout, Piece};
use crate::verify::pattern::pattern;
use std::collections::BTreeMap;

fn at_the_end(text: &str, pieces: impl Iterator<Item = (String, std::ops::Range<usize>)>) -> Layout {
    let pieces = pieces.map(|(key, range)| Piece { key, range, scope: Some(String::new()) }).collect();
    Layout { pieces, scope_ends: vec![(String::new(), text.len())] }
}

/// Each docstring with an example, keyed by what it documents.
pub(super) fn doctests(text: &str) -> Layout {
    if !text.contains(">>>") {
        return Layout::default();
    }
    let mut counts = BTreeMap::<&str, usize>::new();
    let mut owner = "";
    let mut pieces = Vec::new();
    for found in pattern!(r#"(?ms)^[ \t]*(?:async def|def|class) (\w+)|""".*?"""|'''.*?'''"#).all(text) {
        owner = found.get(1).map_or(owner, |name| name.as_str());
        let count = counts.entry(owner).or_default();
        *count += 1;
        let docstring = found.get(0).filter(|it| it.as_str().contains(">>>"));
        pieces.extend(docstring.map(|it| Piece {
            key: format!("{owner} {count}"),
            range: it.range(),
            scope: None,
        }));
    }
    Layout { pieces, scope_ends: Vec::new() }
}

/// The `if (import.meta.vitest) { … }` blocks, each of which ends at the next brace in the first column.
pub(super) fn in_source_tests(text: &str) -> Layout {
    let searched = if text.contains("import.meta.vitest") { text } else { "" };
    let blocks =
        pattern!(r"(?ms)^if \(import\.meta\.vitest\) \{.*?^\}").all(searched).filter_map(|it| it.get(0));
    at_the_end(text, blocks.enumerate().map(|(index, block)| (index.to_string(), block.range())))
}

pub(super) fn sections(text: &str) -> Layout {
    let section = pattern!(r"(?m)^\[((?:tool:pytest|coverage:|tox:|testenv)[^\]]*)\].*(?:\n(?:[^\[\n].*)?)*");
    at_the_end(
        text,
        section.all(text).filter_map(|it| Some((it.get(1)?.as_str().into(), it.get(0)?.range()))),
    )
}
