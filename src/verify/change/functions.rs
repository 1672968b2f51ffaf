//! The functions that a change adds or alters. One that only moves is neither.

use crate::verify::language::contents::{Contents, OwnFunction};
use crate::verify::language::outline::Entry;
use std::collections::BTreeMap;

pub struct ChangedFunction {
    pub path: String,
    /// With the names of what it is in.
    pub title: String,
    pub line: u32,
    /// Where its probes go. With none, its reach can't be learnt.
    pub entries: Vec<Entry>,
}

fn entries_of(function: &OwnFunction) -> Option<Entry> {
    Some(function.entry.clone()).filter(|it| !matches!(it, Entry::Hidden))
}

impl ChangedFunction {
    pub fn of_unread_file(path: &str) -> Self {
        Self { path: path.into(), title: "(the whole file)".into(), line: 1, entries: Vec::new() }
    }

    /// What lies outside a file's functions counts as run if any of those is, or, with none, if the file is loaded.
    pub fn of_top_level(contents: &Contents) -> Option<Self> {
        let mut entries = Vec::from_iter(contents.functions.iter().filter_map(entries_of));
        entries.extend((entries.is_empty() && contents.file.language.runs_on_load()).then_some(Entry::Load));
        let path = contents.file.path.clone();
        (!entries.is_empty()).then(|| Self { path, title: "(the top level)".into(), line: 1, entries })
    }
}

pub fn changed_functions(old: &[Contents], new: &[Contents]) -> Vec<ChangedFunction> {
    let mut homes = BTreeMap::<_, Vec<&str>>::new();
    for contents in old {
        for function in &contents.functions {
            homes
                .entry((function.title.clone(), contents.shape_of(function)))
                .or_default()
                .push(&contents.file.path);
        }
    }
    let all = new.iter().flat_map(|contents| contents.functions.iter().map(move |it| (contents, it)));
    let mut left: Vec<_> =
        all.map(|(contents, it)| (contents.file, it, (it.title.clone(), contents.shape_of(it)))).collect();
    // Those that stayed in their files are paired first, so that a copy in another file is new.
    for may_move in [false, true] {
        left.retain(|(file, _, key)| {
            let Some(paths) = homes.get_mut(key) else { return true };
            let at = paths.iter().position(|path| may_move || *path == file.path);
            at.map(|at| paths.swap_remove(at)).is_none()
        });
    }
    let changed = left.into_iter().map(|(file, function, (title, _))| ChangedFunction {
        path: file.path.clone(),
        title,
        line: file.line_at(file.part(function.node, "name").unwrap_or(function.node).start()),
        entries: entries_of(function).into_iter().collect(),
    });
    changed.collect()
}
