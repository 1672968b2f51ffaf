//! Which side of a change each file is on.

#[path = "../toolchain/keys.rs"]
mod manifest;
#[path = "../language/rust/embedded.rs"]
mod rust;
#[path = "../language/python/doctests.rs"]
mod text;

use super::pattern::{file_name, pattern};
use std::ops::Range;

/// What the change did to one file, once it is split.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Part {
    Source,
    Tests,
    /// It changed on both sides. These are its texts in B and D.
    Both {
        b: String,
        d: String,
    },
    /// Additions that both sides may need, so B and D both get the head's.
    Shared,
}

/// Whether a path alone puts a file on the test side.
pub(super) fn is_test_path(path: &str) -> bool {
    let in_test_folder = pattern!(
        r"(^|/)(tests?|__tests__|__mocks__|__snapshots__|__fixtures__|testdata|test[-_](data|utils?|helpers?|fixtures|cases)",
        r"|fixtures|snapshots|e2e|(unit|integration)[-_]?tests?|proptest-regressions)/|^specs?/",
    );
    let named = pattern!(
        r"[._-](test|spec|test-d|spec-d)\.[cm]?[jt]sx?$|^test(-.*)?\.[cm]?[jt]s$|^test_.*\.py$|_tests?\.(py|go|rs)$",
        r"|^tests?\.(py|rs)$|\.(snap|golden)$",
    );
    in_test_folder.matches(path) || named.matches(file_name(path)) || configures_runner(path)
}

pub(super) fn configures_runner(path: &str) -> bool {
    let by_name = pattern!(
        r"^(conftest\.py|\.?pytest\.(ini|toml)|tox\.(ini|toml)|noxfile\.py|\.coveragerc|sitecustomize\.py",
        r"|(vitest|jest)[.-].*(js|ts|json)|vite\.config\.\w+|\.mocharc.*|mocha\.opts|\.(nyc|c8)rc.*|node\.config\.json",
        r"|setup-?[tT]ests?\.\w+|test[-_.]?[sS]etup\.\w+|\.npmrc|\.yarnrc(\.yml)?|\.env\.test.*|gatewright\.json",
        r"|nextest\.toml|(run[-_]?)?tests?\.sh|runtests\.py)$",
    );
    by_name.matches(file_name(path)) || pattern!(r"(^|/)\.cargo/config(\.toml)?$").matches(path)
}

pub(super) fn is_manifest(path: &str) -> bool {
    ["package.json", "pyproject.toml", "setup.cfg", "Cargo.toml", "go.mod"].contains(&file_name(path))
}

pub(super) fn is_lockfile(path: &str) -> bool {
    pattern!(r"(^|/)(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|(yarn|uv|poetry|Cargo)\.lock|go\.sum)$")
        .matches(path)
}

pub(super) fn is_document(path: &str) -> bool {
    pattern!(
        r"(?i)\.(md|mdx|rst|adoc|txt|png|jpe?g|gif|svg)$|(^|/)(\.github/|licen[sc]e|change(s|log)$|authors$)"
    )
    .matches(path)
}

pub(super) fn is_code(path: &str) -> bool {
    pattern!(r"\.([cm]?[jt]sx?|py|rs|go|java|kt)$").matches(path)
}

/// A piece of a source file that belongs to the test side.
struct Piece {
    /// What pairs it with the same piece of the file's other version.
    key: String,
    range: Range<usize>,
    /// Where it goes in a version that lacks it: the key of a scope, at whose end it is put. With none, it is left out.
    scope: Option<String>,
}

/// A source file's test pieces in order, and where each of its scopes ends.
#[derive(Default)]
struct Layout {
    pieces: Vec<Piece>,
    scope_ends: Vec<(String, usize)>,
}

type Version<'a> = (&'a str, &'a Layout);

/// One version's source with the other's tests.
fn mix((source, layout): Version, (tests, test_layout): Version) -> String {
    let text_of = |piece: &Piece| tests.get(piece.range.clone()).unwrap_or_default();
    let theirs: std::collections::BTreeMap<_, _> =
        test_layout.pieces.iter().map(|it| (&it.key, it)).collect();
    let ours: std::collections::BTreeSet<_> = layout.pieces.iter().map(|it| &it.key).collect();
    let mut edits: Vec<(Range<usize>, String)> = (layout.pieces.iter())
        .filter_map(|piece| match theirs.get(&piece.key) {
            Some(other) => Some((piece.range.clone(), text_of(other).to_owned())),
            None => piece.scope.is_some().then(|| (piece.range.clone(), String::new())),
        })
        .collect();
    for piece in test_layout.pieces.iter().filter(|piece| !ours.contains(&piece.key)) {
        let end = layout.scope_ends.iter().find(|(scope, _)| Some(scope) == piece.scope.as_ref());
        edits.extend(end.map(|(_, at)| (*at..*at, format!("\n{}\n", text_of(piece)))));
    }
    edited(source, edits)
}

pub(super) fn edited(text: &str, mut edits: Vec<(Range<usize>, String)>) -> String {
    edits.sort_by_key(|(range, _)| (range.start, range.end));
    let (mut result, mut at) = (String::new(), 0);
    for (range, replacement) in edits {
        result += text.get(at..range.start).unwrap_or_default();
        result += &replacement;
        at = range.end.max(at);
    }
    result + text.get(at..).unwrap_or_default()
}

pub(super) use rust::function_bodies;

fn layout_of(path: &str, text: &str) -> Option<Layout> {
    match path.rsplit('.').next()? {
        "rs" => rust::layout(text),
        "py" => Some(text::doctests(text)),
        "cfg" => Some(text::sections(text)),
        _ => Some(text::in_source_tests(text)),
    }
}

/// Whether a source file holds tests of its own.
pub(super) fn holds_tests(path: &str, text: &str) -> bool {
    is_code(path)
        && layout_of(path, text).is_some_and(|it| it.pieces.iter().any(|piece| !piece.range.is_empty()))
}

/// Splits a file that is on both sides of the change and isn't a test by its path. One that can't be parsed is source.
pub(super) fn split(path: &str, base: &str, head: &str) -> Part {
    if is_manifest(path) && !path.ends_with(".cfg") {
        return manifest::split(file_name(path), base, head).unwrap_or(Part::Source);
    }
    let Some((old, new)) = layout_of(path, base).zip(layout_of(path, head)) else { return Part::Source };
    let (b, d) = (mix((base, &old), (head, &new)), mix((head, &new), (base, &old)));
    let same = |left: &str, right: &str| left.split_whitespace().eq(right.split_whitespace());
    match (b == base && d == head, same(&b, head) && same(&d, base)) {
        (true, _) => Part::Source,
        (_, true) => Part::Tests,
        _ => Part::Both { b, d },
    }
}

/// Whether a manifest's test side changed in more than its development dependencies.
pub(super) fn changes_the_runner(path: &str, base: &str, head: &str) -> bool {
    manifest::changes_the_runner(file_name(path), base, head).unwrap_or(true)
}
