//! Source that is broken on purpose, to show that tests reach it. Where it can, it breaks each function and not the
//! file, so that only a test which calls one notices.

use super::pattern::pattern;
use super::split::{edited, function_bodies, is_document, is_lockfile, is_manifest};

const MESSAGE: &str = "\"broken on purpose\"";

fn python(text: &str) -> Vec<(usize, String)> {
    let signature = pattern!(
        r"(?ms)^[ \t]*(?:async )?def \w+.*?\)(?:\s*->[^:]*)?:[ \t]*(?:#[^\n]*)?(?:\r?\n\s*?^([ \t]+))?"
    );
    let statement = |indent: Option<&str>| match indent {
        Some(indent) => format!("raise SystemError({MESSAGE})\n{indent}"),
        None => format!("raise SystemError({MESSAGE}); "),
    };
    signature
        .all(text)
        .filter_map(|it| Some((it.get(0)?.end(), statement(it.get(1).map(|it| it.as_str())))))
        .collect()
}

/// The text to put in a changed source file's place, or `None` for one that is no code of the project's.
pub(super) fn broken(path: &str, text: Option<&str>) -> Option<String> {
    let is_setting = pattern!(
        r"(^|/)(\.[^/]*|[^/]*\.config\.\w+|tsconfig[^/]*|setup\.py|build\.rs|pom\.xml|[^/]*\.(gradle|kts|d\.ts|toml))$"
    );
    if is_document(path) || is_manifest(path) || is_lockfile(path) || is_setting.matches(path) {
        return None;
    }
    let Some(text) = text else { return Some(format!("{MESSAGE} }}\n")) };
    let ends = |found: &'static super::pattern::Pattern| {
        found.all(text).filter_map(|it| Some(it.get(0)?.end())).collect::<Vec<_>>()
    };
    let at_each =
        |starts: Vec<usize>, code: String| starts.into_iter().map(|at| (at, code.clone())).collect();
    let edits: Vec<(usize, String)> = match path.rsplit('.').next()? {
        "rs" => at_each(function_bodies(text), format!(" if true {{ panic!({MESSAGE}) }} ")),
        "go" => at_each(
            ends(pattern!(r"(?m)^func [^\n]*?[)\w\]}] \{(?:$| )")),
            format!(" if true {{ panic({MESSAGE}) }}; "),
        ),
        "java" => at_each(
            ends(pattern!(r"(?m)^\s+(?:\w+ )*[\w<>\[\], .]+ [a-z]\w*\([^)]*\)(?: throws [\w., ]+)? \{")),
            format!(" if (true) throw new Error({MESSAGE}); "),
        ),
        "py" => Some(python(text))
            .filter(|it| !it.is_empty())
            .unwrap_or(vec![(text.len(), format!("\nraise SystemError({MESSAGE})\n"))]),
        _ => vec![(text.len(), format!("\n;throw new Error({MESSAGE});\n"))],
    };
    (!edits.is_empty()).then(|| edited(text, edits.into_iter().map(|(at, code)| (at..at, code)).collect()))
}
