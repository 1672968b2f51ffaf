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
    "**/node_modules/.cache",
    "**/node_modules/.vite",
    "**/node_modules/.vite-temp",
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
            None => (!has_contents(before, path) && !is_listed_elsewhere(after, path, digest))
                .then_some(("removed", path)),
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

/// Release 89c49f0 listed a folder's files again under each link to it, and its checkpoints still do.
fn is_listed_elsewhere(after: &[Print], path: &str, digest: &str) -> bool {
    let is_link = |(folder, print): &Print| {
        path.strip_prefix(folder.as_str()).is_some_and(|rest| rest.starts_with('/'))
            && print.ends_with(" folder")
            && !print.starts_with(&format!("{folder} "))
    };
    !digest.starts_with(&format!("{path} "))
        && after.iter().any(is_link)
        && after.iter().any(|(_, print)| print == digest)
}

/// A pattern picks things out of a path that was named for protection, but never cancels the whole of one.
pub fn is_ignored(path: &str, named: &[String], ignore: &[String]) -> bool {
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

/// A name such as `[id].js` is also itself. The library would take a leading `!` to mean all else.
pub fn matches(glob: &str, path: &str) -> bool {
    glob == path
        || glob.contains(['*', '?', '[', '{']) && !glob.starts_with('!') && fast_glob::glob_match(glob, path)
}

/// As in a `.gitignore`: a bare name matches at any depth, a path from the top, and both cover what is under them.
fn covers(pattern: &str, path: &str) -> bool {
    let pattern = pattern.trim_end_matches('/');
    if !pattern.contains('/') {
        return steps(path).any(|name| matches(pattern, name));
    }
    // Most paths are ruled out by the pattern's last name alone.
    let last = steps(pattern).last().unwrap_or_default();
    if !pattern.contains('{') && !steps(path).any(|name| matches(last, name)) {
        return false;
    }
    let [pattern, path] = [pattern, path].map(|it| steps(it).collect::<Vec<_>>().join("/"));
    let ends = path.match_indices('/').map(|(at, _)| at).chain([path.len()]);
    ends.filter_map(|end| path.get(..end)).any(|holder| matches(&pattern, holder))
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
