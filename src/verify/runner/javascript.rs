//! What the runners of JavaScript have in common.

use super::interface::{Address, Capabilities, Selection, unnumbered};
use crate::verify::format::report::TestId;
use crate::verify::language::interface::Language;
use crate::verify::language::javascript::JavaScript;
use crate::verify::language::title::SEPARATOR;
use serde_json::{Value, json};

pub const CAPABILITIES: Capabilities = Capabilities {
    reports_files: true,
    has_free_titles: true,
    has_namesakes: true,
    says_failure_last: false,
    may_run_elsewhere: true,
};

/// What the hook in each Node process reads.
pub fn selection(selection: &Selection) -> Value {
    // A number may also be part of a title, as in "fixes #12".
    let whole = selection.names(|name| name.rsplit(SEPARATOR).next());
    let names = selection.names(|name| unnumbered(name).0.rsplit(SEPARATOR).next());
    let names = names.zip(whole).map(|(names, whole)| &names | &whole);
    // Our filter replaces one in the project's configuration, and so could start a test that the project skips.
    let wakes = |name: &&str| selection.skipped.iter().any(|skipped| skipped.contains(name));
    let names = names.filter(|names| !names.iter().any(wakes));
    json!({ "units": selection.chosen_units(), "names": names })
}

pub fn collects(path: &str) -> bool {
    JavaScript.is_test_file(path)
}

pub fn address<'a>(id: &'a TestId, path: &str) -> Option<Address<'a>> {
    let (name, namesakes) = unnumbered(&id.name);
    (path == id.unit).then(|| Address {
        titles: name.split(SEPARATOR).collect(),
        namesakes,
        is_certain: true,
        ..Address::default()
    })
}
