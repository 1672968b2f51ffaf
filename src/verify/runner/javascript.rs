//! What the runners of JavaScript have in common.

use super::interface::{Address, Capabilities, Selection, any_of, lines, unnumbered};
use crate::verify::format::report::TestId;
use crate::verify::language::interface::Language;
use crate::verify::language::javascript::JavaScript;
use crate::verify::language::title::SEPARATOR;
use crate::verify::toolchain::interface::Kit;
use serde_json::{Value, json};
use std::collections::BTreeSet;

pub const CAPABILITIES: Capabilities = Capabilities {
    reports_files: true,
    has_free_titles: true,
    has_namesakes: true,
    says_failure_last: false,
    may_run_elsewhere: true,
    runs_code_elsewhere: false,
    runs_everything: false,
    can_list: false,
    has_placeless_units: false,
};

/// The titles that select the chosen tests, each the part of a name that `part` gives.
fn titles<'a>(selection: &Selection<'a>, part: fn(&str) -> Option<&str>) -> Option<BTreeSet<&'a str>> {
    // A number may also be part of a title, as in "fixes #12".
    let names = selection.names(|name| part(unnumbered(name).0)).zip(selection.names(part));
    // Our filter replaces one in the project's configuration, and so could start a test that the project skips.
    let wakes = |name: &&str| selection.skipped.iter().any(|skipped| skipped.contains(name));
    names.map(|(plain, whole)| &plain | &whole).filter(|names| !names.iter().any(wakes))
}

pub fn own_titles<'a>(selection: &Selection<'a>) -> Option<BTreeSet<&'a str>> {
    titles(selection, |name| name.rsplit(SEPARATOR).next())
}

/// For a runner whose inner tests exist only once the outer one runs.
pub fn outermost_titles<'a>(selection: &Selection<'a>) -> Option<BTreeSet<&'a str>> {
    titles(selection, |name| name.split(SEPARATOR).next())
}

/// What the hook in each Node process reads.
pub fn selection(selection: &Selection) -> Value {
    json!({ "units": selection.chosen_units(), "names": own_titles(selection) })
}

pub fn selection_by_outermost(selection: &Selection) -> Value {
    json!({ "units": selection.chosen_units(), "names": outermost_titles(selection) })
}

/// What a shim reads: a line for each file, and a regular expression.
pub fn selection_files(
    runner: &str,
    selection: &Selection,
    titles: Option<BTreeSet<&str>>,
) -> Vec<(String, String)> {
    let pattern = titles.map(|it| (format!("{runner}-pattern"), any_of(it)));
    [(format!("{runner}-files"), lines(selection.chosen_units()))].into_iter().chain(pattern).collect()
}

/// Has a runtime that isn't Node print each probe that is passed, which needs no permission.
pub const PRINTED_PROBES: Kit = Kit {
    files: &[("node_modules/printed-probes.mjs", include_str!("printed_probes.mjs"))],
    environment: "",
    hooks: "",
};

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
