//! The files that the base's test command and runners launch or preload. Whatever their names, they are on the test side.

use super::files::Files;
use crate::Error;
use crate::verify::effect::Side;
use crate::verify::host::Host;
use crate::verify::language::resolver::Opened;
use crate::verify::path::{extension, folder_of, is_named, joined, within};
use crate::verify::toolchain::{self, steps};
use crate::verify::{language, runner, yaml};
use std::collections::BTreeSet;

pub async fn launched_files(
    host: &Host,
    files: &mut Files,
    folder: &str,
    command: Option<&str>,
) -> Result<BTreeSet<String>, Error> {
    // The first look finds which settings have to be parsed.
    named_in_settings(files);
    files.read_what_is_wanted(host).await?;
    let own = command.into_iter().flat_map(steps::launched_files).map(|it| joined(folder, &it));
    Ok(own.chain(named_in_settings(files)).collect())
}

fn named_in_settings(files: &Files) -> Vec<String> {
    let mut paths = Vec::new();
    for path in files.paths_read() {
        let Some(text) = files.text(Side::Base, path) else { continue };
        let mut named = Vec::new();
        if let Some(toolchain) = toolchain::of_manifest(path) {
            let runners: Vec<_> = runner::of(toolchain).map(|it| it.settings()).collect();
            named.extend(toolchain.launched_files(text, &runners));
        }
        for settings in runner::ALL.iter().map(|it| it.settings()).filter(|it| is_named(it.files, path)) {
            named.extend(values_of(files, path, text, settings.preload_keys));
        }
        paths.extend(named.iter().map(|it| joined(folder_of(path), it.trim_start_matches("<rootDir>"))));
    }
    paths
}

/// The strings under these keys, in a file of code, JSON or YAML.
fn values_of(files: &Files, path: &str, text: &str, keys: &[&str]) -> Vec<String> {
    if !keys.iter().any(|key| text.contains(key)) {
        return Vec::new();
    }
    let settings = match extension(path) {
        "yml" | "yaml" => return keys.iter().flat_map(|key| yaml::strings_at(text, key)).collect(),
        _ if language::of(path).is_some() => files.snippet(path, text),
        // JSON with comments is an expression of JavaScript.
        _ => files.snippet(&format!("{path}.js"), &format!("({}\n)", text.trim_start_matches('\u{feff}'))),
    };
    match settings {
        Opened::Parsed(source) => source.settings(keys).map(String::from).collect(),
        Opened::Pending => Vec::new(),
        // Any changed file that it mentions may be one that it preloads.
        Opened::Unparsable => {
            let inside = files.changed.iter().filter_map(|it| within(folder_of(path), it));
            inside.filter(|it| text.contains(it)).map(String::from).collect()
        }
    }
}
