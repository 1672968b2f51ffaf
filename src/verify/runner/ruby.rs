//! What the runners of Ruby have in common. They name a test by its titles, as JavaScript's do.

use super::interface::{Capabilities, Selection, lines};

pub fn capabilities() -> Capabilities {
    Capabilities { reports_files: true, has_free_titles: true, can_list: true, ..Capabilities::default() }
}

/// What a hook reads: a line for each file, and one for each name.
pub fn selection(runner: &str, selection: &Selection) -> Vec<(String, String)> {
    let names = selection.names(Some).map(|names| (format!("{runner}-names"), lines(names)));
    [(format!("{runner}-files"), lines(selection.chosen_units()))].into_iter().chain(names).collect()
}
