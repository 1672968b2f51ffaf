//! What the runners of Rust have in common. A unit is a target's first file.

use super::interface::{Address, Selection, lines};
use crate::verify::format::report::TestId;
use crate::verify::path::{folder_of, within};
use serde::Deserialize;
use std::collections::BTreeSet;

#[derive(Clone, Deserialize)]
pub struct Target {
    pub kind: Vec<String>,
    pub name: String,
    pub src_path: String,
}

impl Target {
    /// Its kind, unless it is the package's library.
    pub fn named_kind(&self) -> Option<&str> {
        self.kind.iter().map(String::as_str).find(|kind| ["bin", "test", "example", "bench"].contains(kind))
    }

    pub fn flag(&self) -> String {
        self.named_kind().map_or("--lib".into(), |kind| format!("--{kind} {}", self.name))
    }
}

/// What a shim reads: a line for each target's flag, and one for each name.
pub fn selection(prefix: &str, selection: &Selection) -> Vec<(String, String)> {
    let units = selection.chosen_units().into_iter().filter_map(|name| selection.units.get(name));
    let targets: BTreeSet<_> = units.map(|unit| unit.target.as_str()).collect();
    // A crate's own doc tests have only their line for a name.
    let names = selection
        .names(|name| if name.starts_with('#') { Some("line") } else { name.split([' ', '<']).next() });
    let files = [("targets", Some(targets)), ("names", names)];
    files.into_iter().filter_map(|(name, items)| Some((format!("{prefix}-{name}"), lines(items?)))).collect()
}

/// A test's name starts with the modules that lead from its unit to its own file.
pub fn address<'a>(id: &'a TestId, path: &str) -> Option<Address<'a>> {
    let mut titles: Vec<_> = id.name.split("::").collect();
    if path != id.unit {
        let module = within(folder_of(&id.unit), path)?.strip_suffix(".rs")?;
        let module = module.strip_suffix("/mod").unwrap_or(module);
        // A module may be declared with `#[path]`, or inside an inline one.
        let own = module.rsplit('/').next()?;
        let is_at_start = id.name.starts_with(&format!("{}::", module.replace('/', "::")));
        let depth = if is_at_start {
            module.split('/').count()
        } else {
            titles.iter().position(|it| *it == own)? + 1
        };
        titles.drain(..depth);
    }
    Some(Address { titles, is_certain: true, ..Address::default() })
}
