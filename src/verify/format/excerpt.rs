//! The part of a failure's text that is kept.

use crate::mask::Mask;
use crate::verify::pattern::pattern;
use std::borrow::Cow;

const MAX_TEXT_LINES: usize = 30;
const MAX_LINE_CHARS: usize = 240;

/// What no text of a run may hold: the tree's place, which differs from run to run, and secrets.
#[derive(Clone, Copy)]
pub struct Private<'a> {
    pub root: &'a str,
    pub mask: &'a Mask,
}

/// A failure's text without colours, frames of the runner or what is private. Some runners say what matters last.
pub fn excerpt(text: &str, Private { root, mask }: Private, keeps_end: bool) -> String {
    let is_foreign_frame = |line: &str| {
        line.trim_start().starts_with("at ")
            && ["node_modules/", "node:", "<anonymous>)", "at java.", "at org.junit", "at org.apache.maven"]
                .iter()
                .any(|it| line.contains(it))
    };
    let mut lines: Vec<_> =
        text.lines().filter(|it| !it.trim().is_empty() && !is_foreign_frame(it)).collect();
    let cut = lines.len().saturating_sub(MAX_TEXT_LINES);
    if cut > 0 && keeps_end {
        lines.splice(..cut, ["…"]);
    } else if cut > 0 {
        lines.splice(MAX_TEXT_LINES.., ["…"]);
    }
    let (url, folder) = (format!("file://{root}/"), format!("{root}/"));
    let plain = |line: &str| {
        let line: String = line.chars().take(MAX_LINE_CHARS * 8).collect();
        let line = without_colour(&line).into_owned();
        let line = match root {
            "" => line,
            _ => line.replace(&url, "").replace(&folder, "").replace(root, "<tree>"),
        };
        mask.text(line.trim_end()).chars().take(MAX_LINE_CHARS).collect::<String>()
    };
    lines.into_iter().map(plain).collect::<Vec<_>>().join("\n")
}

pub fn without_colour(text: &str) -> Cow<'_, str> {
    // Most texts have none, and the search is slow.
    if text.contains('\u{1b}') { pattern!("\u{1b}\\[[0-9;]*[A-Za-z]").replace(text, "") } else { text.into() }
}
