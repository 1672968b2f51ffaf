//! Both versions of a file as one list of lines, for a reviewer to read.

use super::hunks::hunks;
use crate::mask::Mask;
use serde::{Deserialize, Serialize};

/// Which versions have a line.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum LineKind {
    /// Both.
    Same,
    /// The old one.
    Removed,
    /// The new one.
    Added,
}

/// A file before and after a change.
#[derive(Debug, Deserialize)]
pub struct Versions {
    /// The old text, which is empty for a new file.
    pub old: String,
    /// The new text.
    pub new: String,
    /// The variables whose secret values must not be shown.
    pub variables: Vec<(String, String)>,
}

impl Versions {
    /// Every line of both, with its line break. Secrets are masked after the comparison, so a changed one still shows.
    pub fn lines(&self) -> Vec<(LineKind, String)> {
        let mask = Mask::new(&self.variables);
        let mut lines = Vec::new();
        let mut add = |kind, text: Option<&str>| {
            let each = text.unwrap_or_default().split_inclusive('\n');
            lines.extend(each.map(|line| (kind, mask.text(line).into_owned())));
        };
        let mut shown = 0;
        for hunk in hunks(&self.old, &self.new) {
            add(LineKind::Same, self.new.get(shown..hunk.added.start));
            shown = hunk.added.end;
            add(LineKind::Removed, self.old.get(hunk.removed));
            add(LineKind::Added, self.new.get(hunk.added));
        }
        add(LineKind::Same, self.new.get(shown..));
        lines
    }
}
