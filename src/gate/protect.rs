//! Protected paths: files that a builder must leave as they were before the baseline.

use super::check::GateCheck;
use super::run::{ExecResult, GateCheckResult};

/// Caches that test runners write beside the tests.
pub const DEFAULT_IGNORE: &[&str] = &[
    "__pycache__",
    ".pytest_cache",
    ".mypy_cache",
    ".ruff_cache",
    ".hypothesis",
    ".nyc_output",
    ".DS_Store",
    "node_modules/.cache",
    "node_modules/.vite",
    "node_modules/.vite-temp",
];

const NAME: &str = "protected paths";
/// A comment, so that no real check with this command could fail.
const COMMAND: &str = "# compare the protected paths with how they were before the baseline";
const MAX_LISTED: usize = 100;

/// A path and its digest.
pub type Print = (String, String);

/// A line for each path that differs and isn't ignored. Both fingerprints are in one order, by UTF-16 path.
pub fn changes(before: &[Print], after: &[Print], named: &[String], ignore: &[String]) -> Vec<String> {
    let find = |prints: &[Print], path: &str| {
        prints.binary_search_by(|(it, _)| it.encode_utf16().cmp(path.encode_utf16()))
    };
    // A folder that comes or goes is judged by what is in it, which may all be ignored.
    let has_contents = |prints: &[Print], path: &str| {
        let inside = format!("{path}/");
        let next = find(prints, &inside).err().and_then(|at| prints.get(at));
        next.is_some_and(|(it, _)| it.starts_with(&inside))
    };
    let lost = before.iter().filter_map(|(path, digest)| {
        match find(after, path).ok().and_then(|at| after.get(at)) {
            Some((_, now)) => (now != digest).then_some(("changed", path)),
            None => (!has_contents(before, path)).then_some(("removed", path)),
        }
    });
    let is_added = |(path, _): &&Print| find(before, path).is_err() && !has_contents(after, path);
    let added = after.iter().filter(is_added).map(|(path, _)| ("added", path));
    let mut all = lost.chain(added).filter(|(_, path)| !is_ignored(path, named, ignore));
    let mut lines: Vec<_> =
        all.by_ref().take(MAX_LISTED).map(|(how, path)| format!("{how}: {path}")).collect();
    match all.count() {
        0 => {}
        more => lines.push(format!("and {more} more")),
    }
    lines
}

/// A pattern picks things out of a path that was named for protection, but never cancels the whole of one.
fn is_ignored(path: &str, named: &[String], ignore: &[String]) -> bool {
    let holds_path = |root: &&String| {
        let mut names = steps(path);
        steps(root).all(|step| names.next() == Some(step))
    };
    ignore.iter().any(|pattern| {
        covers(pattern, path) && !named.iter().filter(holds_path).any(|root| covers(pattern, root))
    })
}

fn steps(path: &str) -> impl Iterator<Item = &str> {
    path.split('/').filter(|step| !matches!(*step, "" | "."))
}

/// As in a `.gitignore`: a bare name matches at any depth, a path from the top, and both cover what is under them.
fn covers(pattern: &str, path: &str) -> bool {
    let pattern = pattern.trim_end_matches('/');
    let mut names = steps(path);
    if !pattern.contains('/') {
        return names.any(|name| fits(pattern.as_bytes(), name.as_bytes()));
    }
    let mut steps = steps(pattern);
    let mut fits_next = |step: &str| names.next().is_some_and(|name| fits(step.as_bytes(), name.as_bytes()));
    steps.next().is_some_and(&mut fits_next) && steps.all(fits_next)
}

/// Whether a name fits a pattern in which `*` stands for any text.
fn fits(pattern: &[u8], name: &[u8]) -> bool {
    let mut pieces = pattern.split(|byte| *byte == b'*');
    let Some(rest) = name.strip_prefix(pieces.next().unwrap_or_default()) else { return false };
    let Some(last) = pieces.next_back() else { return rest.is_empty() };
    let rest = pieces
        .try_fold(rest, |rest, piece| (0..=rest.len()).find_map(|at| rest.get(at..)?.strip_prefix(piece)));
    rest.is_some_and(|rest| rest.ends_with(last))
}

/// The result that fails a run in which protected paths differed.
pub fn failure(changes: &[String]) -> GateCheckResult {
    let check = GateCheck::new(NAME, COMMAND);
    let output = format!("These paths are protected. Put them back as they were.\n{}", changes.join("\n"));
    GateCheckResult::judge(check, ExecResult { exit_code: Some(1), output, ..ExecResult::default() })
}

/// Whether these results end in that failure. If so, the others say nothing about the work or the gate.
pub fn is_tampered(results: &[GateCheckResult]) -> bool {
    results.last().is_some_and(|result| !result.pass && result.check.command == COMMAND)
}
