//! Whether any code reads a changed document, as a doc test of a README does.

use super::files::Files;
use super::kinds::is_well_known_document;
use super::paths::{configures_tests, is_on_test_side};
use crate::Error;
use crate::verify::effect::Side;
use crate::verify::host::Host;
use crate::verify::language;
use crate::verify::path::{extension, file_name, is_named};
use crate::verify::toolchain::is_manifest;

/// Past this many, only the test side is searched. If that is too large as well, the tests are run.
const MAX_SEARCHED_FILES: usize = 5000;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reader {
    Tests,
    /// Then it is the program's data, and no document.
    Program,
}

fn names(text: &str, name: &str) -> bool {
    let ends_a_string = |(at, _): (usize, &str)| {
        text.get(at + name.len()..).is_some_and(|it| it.starts_with(['"', '\'', '`']))
    };
    let is_embedded = || text.lines().any(|line| line.starts_with("//go:embed") && line.contains(name));
    text.contains(name) && (text.match_indices(name).any(ends_a_string) || is_embedded())
}

fn reader_in(path: &str, text: &str, document: &str) -> Option<Reader> {
    let is_a_setting = is_manifest(path) || configures_tests(path) && language::of(path).is_none();
    let pattern = format!("*.{}", extension(document));
    if is_a_setting {
        let collects = ["doctest-glob", "doctest_glob", "-m doctest", "sybil", "markdown-docs", "mktestdocs"];
        return collects.iter().any(|it| text.contains(it)).then_some(Reader::Tests);
    }
    match (is_on_test_side(path), names(text, file_name(document))) {
        (false, true) if !is_well_known_document(document) => Some(Reader::Program),
        (is_a_test, is_named) => (is_named || is_a_test && names(text, &pattern)).then_some(Reader::Tests),
    }
}

/// The keenest reader of each document.
pub async fn readers_of(
    host: &Host,
    files: &mut Files,
    documents: &[&str],
) -> Result<Vec<Option<Reader>>, Error> {
    if documents.is_empty() {
        return Ok(Vec::new());
    }
    let may_read = |path: &&String| {
        let is_tooling = is_named(&["setup.py", "conf.py", "*.config.*"], path) && !configures_tests(path);
        (language::of(path).is_some() || configures_tests(path) || is_manifest(path)) && !is_tooling
    };
    let mut paths: Vec<_> = files.head.keys().filter(may_read).cloned().collect();
    if paths.len() > MAX_SEARCHED_FILES {
        paths.retain(|it| is_on_test_side(it) || is_manifest(it) || file_name(it) == "lib.rs");
    }
    if paths.len() > MAX_SEARCHED_FILES {
        return Ok(vec![Some(Reader::Tests); documents.len()]);
    }
    files.read(host, paths.iter().map(|path| (Side::Head, path.clone())).collect()).await?;
    let mut extensions: Vec<_> = documents.iter().map(|it| format!(".{}", extension(it))).collect();
    extensions.sort();
    extensions.dedup();
    let texts = paths.iter().filter_map(|path| Some((path, files.text(Side::Head, path)?)));
    let texts: Vec<_> = texts
        .filter(|(path, text)| {
            is_manifest(path) || configures_tests(path) || extensions.iter().any(|it| text.contains(it))
        })
        .collect();
    let reader_of =
        |document: &&str| texts.iter().filter_map(|(path, text)| reader_in(path, text, document)).max();
    Ok(documents.iter().map(reader_of).collect())
}
