//! The part of a failure's text that is kept.

use crate::colours::without_colours;
use crate::failures::failures_in;
use crate::mask::Mask;
use std::collections::BTreeSet;

const MAX_TEXT_LINES: usize = 30;
/// How many more are kept from before the end, if they say what failed.
const MAX_FAILURE_LINES: usize = 20;
const MAX_LINE_CHARS: usize = 240;

/// What no text of a run may hold: the tree's place, which differs from run to run, and secrets.
#[derive(Clone, Copy)]
pub struct Private<'a> {
    pub root: &'a str,
    pub mask: &'a Mask,
}

/// The last lines of a program's output, after the earlier ones that say what failed.
fn end_with_failures<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let mut failures = failures_in(lines);
    failures.retain(|it| it.line + MAX_TEXT_LINES < lines.len());
    failures.sort_by_key(|it| !it.is_verdict);
    let names = failures.iter().take(MAX_FAILURE_LINES / 2).map(|it| it.line);
    let explanations = failures.iter().flat_map(|it| it.line..it.trace);
    let mut kept = BTreeSet::new();
    for line in names.chain(explanations).chain(failures.iter().flat_map(|it| it.lines.clone())) {
        if kept.len() < MAX_FAILURE_LINES {
            kept.insert(line);
        }
    }
    kept.extend(lines.len().saturating_sub(MAX_TEXT_LINES)..lines.len());
    let mut shown = Vec::new();
    for (at, line) in lines.iter().enumerate().filter(|(at, _)| kept.contains(at)) {
        shown.extend((at > 0 && !kept.contains(&(at - 1))).then_some("…"));
        shown.push(*line);
    }
    shown
}

/// Which lines of a long text are kept.
#[derive(Clone, Copy, PartialEq)]
pub enum Keeping {
    Start,
    End,
    /// For the whole output of a program, in which one failure may stand among many passes.
    FailuresAndEnd,
}

/// A failure's text without colours, frames of the runner or what is private.
pub fn excerpt(text: &str, Private { root, mask }: Private, keeping: Keeping) -> String {
    let is_foreign_frame = |line: &str| {
        line.trim_start().starts_with("at ")
            && ["node_modules/", "node:", "<anonymous>)", "at java.", "at org.junit", "at org.apache.maven"]
                .iter()
                .any(|it| line.contains(it))
    };
    let mut lines: Vec<_> =
        text.lines().filter(|it| !it.trim().is_empty() && !is_foreign_frame(it)).collect();
    let cut = lines.len().saturating_sub(MAX_TEXT_LINES);
    match keeping {
        _ if cut == 0 => {}
        Keeping::Start => drop(lines.splice(MAX_TEXT_LINES.., ["…"])),
        Keeping::End => drop(lines.splice(..cut, ["…"])),
        Keeping::FailuresAndEnd => lines = end_with_failures(&lines),
    }
    let (url, folder) = (format!("file://{root}/"), format!("{root}/"));
    let plain = |line: &str| {
        let line: String = line.chars().take(MAX_LINE_CHARS * 8).collect();
        let line = without_colours(&line).into_owned();
        let line = match root {
            "" => line,
            _ => line.replace(&url, "").replace(&folder, "").replace(root, "<tree>"),
        };
        mask.text(line.trim_end()).chars().take(MAX_LINE_CHARS).collect::<String>()
    };
    lines.into_iter().map(plain).collect::<Vec<_>>().join("\n")
}
