//! What the runners of Python have in common. They name a test `Class::function[case]`.

use super::interface::{Address, Capabilities, Selection};
use crate::verify::format::report::TestId;
use serde_json::json;

pub const CAPABILITIES: Capabilities = Capabilities {
    reports_files: true,
    has_free_titles: false,
    has_namesakes: false,
    says_failure_last: true,
    may_run_elsewhere: false,
    runs_code_elsewhere: false,
    runs_everything: false,
    can_list: true,
    has_placeless_units: false,
};

pub fn selection(selection: &Selection) -> String {
    json!({ "units": selection.chosen_units(), "names": selection.names(|name| name.split('[').next()) })
        .to_string()
}

pub fn address<'a>(id: &'a TestId, path: &str) -> Option<Address<'a>> {
    let (name, case) = id.name.split_once('[').unwrap_or((&id.name, ""));
    (path == id.unit).then(|| Address {
        titles: name.split("::").collect(),
        case,
        is_certain: true,
        ..Address::default()
    })
}
