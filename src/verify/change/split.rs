//! A file that is on both sides of a change: a manifest, or source with tests inside.

use super::files::Files;
use crate::verify::effect::Side;
use crate::verify::language::layout::{self, Part};
use crate::verify::toolchain::interface::ManifestChange;
use crate::verify::{language, runner, toolchain};

/// Whether either version of a source file has the marks of tests inside.
pub fn mentions_tests(files: &Files, path: &str) -> bool {
    let Some((language, _)) = language::of(path) else { return false };
    [Side::Base, Side::Head]
        .iter()
        .filter_map(|side| files.text(*side, path))
        .any(|text| language.may_embed_tests(text))
}

/// Whether a source file has tests of its own, or can't be parsed to show that it has none.
pub fn may_hold_tests(files: &Files, side: Side, path: &str) -> bool {
    mentions_tests(files, path) && files.source(side, path).is_none_or(|it| it.outline.layout.has_tests())
}

fn split_manifest(files: &Files, path: &str, with_dependencies: bool) -> Option<Part> {
    let toolchain = toolchain::of_manifest(path)?;
    let runner_keys: Vec<_> =
        runner::of(toolchain).flat_map(|it| it.settings().manifest_keys).copied().collect();
    let (base, head) = (files.text(Side::Base, path)?, files.text(Side::Head, path)?);
    toolchain.split_manifest(&ManifestChange {
        path,
        base,
        head,
        runner_keys: &runner_keys,
        with_dependencies,
    })
}

/// Splits a file that isn't a test by its path. `None` if it may hold tests, and can't be parsed.
pub fn split(files: &Files, path: &str) -> Option<Part> {
    if toolchain::is_manifest(path) {
        return Some(split_manifest(files, path, true).unwrap_or(Part::Source));
    }
    if !files.base.contains_key(path) || !files.head.contains_key(path) || !mentions_tests(files, path) {
        return Some(Part::Source);
    }
    let (base, head) = (files.source(Side::Base, path)?, files.source(Side::Head, path)?);
    Some(layout::split((&base.text, &base.outline.layout), (&head.text, &head.outline.layout)))
}

/// Whether a manifest's test side changed in more than its development dependencies.
pub fn changes_the_runner(files: &Files, path: &str) -> bool {
    split_manifest(files, path, false) != Some(Part::Source)
}
