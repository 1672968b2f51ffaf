//! Source that is broken on purpose, to show that tests reach it.

use super::paths::is_document;
use super::sides::Change;
use crate::verify::effect::Side;
use crate::verify::language::{self, interface::BROKEN};
use crate::verify::path::is_named;
use crate::verify::toolchain::{self, is_lockfile, is_manifest};

fn is_setting(path: &str) -> bool {
    let is_of_a_build = toolchain::ALL.iter().any(|it| is_named(it.files().build_settings, path));
    is_of_a_build || is_named(&[".*", "*.toml"], path) || is_manifest(path) || is_lockfile(path)
}

/// The texts to put in place of the changed source files. Code that can't be parsed is left whole, and so shows nothing.
pub fn broken_files(change: &Change) -> impl Iterator<Item = (String, String)> {
    let is_code =
        |path: &&str| change.files.head.contains_key(*path) && !is_document(path) && !is_setting(path);
    change.source_side().filter(is_code).filter_map(|path| {
        let text = match language::of(path) {
            Some(_) => change.files.source(Side::Head, path)?.broken()?,
            // This is a syntax error in any language or data.
            None => format!("{BROKEN} }}\n"),
        };
        Some((path.to_owned(), text))
    })
}
