//! Where a path leads, and whether a rule's glob covers it.

use super::fit::Fit;
use super::wildcards::{MANY, ONE, UNKNOWN, choices_of, is_literal, marked, overlap};
use crate::digest;
use fast_glob::glob_match;
use serde::Deserialize;
use std::collections::BTreeMap;

/// These stand in for folders that the host didn't give.
const SOME_ROOT: &str = "/\u{7}root";
const SOME_HOME: &str = "/\u{7}home";

/// Where a call is made.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Place {
    /// The folder that a rule's globs start from.
    root: Option<String>,
    /// The folder that the call's paths start from.
    cwd: Option<String>,
    home: Option<String>,
    /// Where each path that goes through a link really leads. One with wildcards may lead to several places.
    links: BTreeMap<String, Vec<String>>,
    /// The files that a path with wildcards may stand for, where the host has listed them all.
    matches: BTreeMap<String, Vec<String>>,
}

fn has_drive(path: &str) -> bool {
    matches!(path.as_bytes(), [letter, b':', b'/' | b'\\', ..] if letter.is_ascii_alphabetic())
}

/// The parts of a whole path, with each `..` taken.
fn parts_of(path: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    for part in path.split('/') {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts
}

/// The same path as a tool reads it that takes `..` before it looks at the disk.
fn tidied(path: &str) -> String {
    format!("/{}", parts_of(path).join("/"))
}

/// Whether the start of a path that has wildcards might fit a glob.
fn may_reach(glob: &[String], path: &[&str]) -> Fit {
    let Some((first, rest)) = glob.split_first() else { return Fit::Maybe };
    if first.chars().eq([MANY, MANY]) {
        return Fit::best((0..=path.len()).map(|at| may_reach(rest, path.get(at..).unwrap_or_default())));
    }
    let Some((part, others)) = path.split_first() else { return Fit::No };
    // A shell's wildcard passes over hidden files.
    let is_hidden = first.starts_with('.') && part.starts_with([MANY, ONE]);
    if is_hidden || part.contains(UNKNOWN) || !overlap(first, part) {
        return Fit::No;
    }
    let is_bare = part.chars().all(|it| it == MANY);
    may_reach(rest, others).min(if is_bare { Fit::Unknown } else { Fit::Maybe })
}

impl Place {
    fn with_slashes(&self, path: &str) -> String {
        let is_windows = self.root.as_deref().is_some_and(has_drive);
        if is_windows || has_drive(path) { path.replace('\\', "/") } else { path.into() }
    }

    pub fn root(&self) -> String {
        self.whole("", self.root.as_deref().unwrap_or(SOME_ROOT))
    }

    pub fn cwd(&self) -> String {
        self.cwd.as_ref().map_or_else(|| self.root(), |cwd| self.whole(&self.root(), cwd))
    }

    pub fn home(&self) -> String {
        self.whole("", self.home.as_deref().unwrap_or(SOME_HOME))
    }

    /// A path from the top of the disk. Its `..` stay, since a link before one changes where that leads.
    pub fn whole(&self, folder: &str, path: &str) -> String {
        let path = self.with_slashes(path);
        match path.strip_prefix('~') {
            Some(rest) if !folder.is_empty() && (rest.is_empty() || rest.starts_with('/')) => {
                self.home() + rest
            }
            _ if path.starts_with('/') => path,
            _ if has_drive(&path) || path.starts_with(UNKNOWN) => format!("/{path}"),
            _ => format!("{folder}/{path}"),
        }
    }

    /// The forms of a whole path whose links the host must follow.
    pub fn forms_of(path: &str) -> [String; 2] {
        [path.into(), tidied(path)]
    }

    /// A word that fits no file may be a URL with a secret in it, and a record keeps its place. So it goes by a digest.
    pub fn key_of_unmatched(path: &str) -> String {
        digest::of_bytes(path.as_bytes())
    }

    /// Each file that a tool may open for a whole path.
    fn targets_of(&self, path: &str) -> Vec<String> {
        let targets = Self::forms_of(path).into_iter().flat_map(|form| match self.links.get(&form) {
            Some(reals) if !reals.is_empty() => reals.iter().map(|real| self.whole("", real)).collect(),
            _ => vec![form],
        });
        targets.collect()
    }

    /// A glob's folder, and the rest of it.
    fn anchored(&self, glob: &str) -> (String, String) {
        let parts: Vec<_> = glob.split('/').filter(|it| !["", "."].contains(it)).collect();
        let steps = parts.iter().take_while(|it| **it == "..").count();
        let (folder, skipped) = match parts.first() {
            _ if glob.starts_with('/') || has_drive(glob) => (String::new(), 0),
            Some(&"~") => (self.home(), 1),
            _ => (self.root() + &"/..".repeat(steps), steps),
        };
        let mut rest = parts.get(skipped..).unwrap_or_default().to_vec();
        rest.extend((rest.is_empty() || glob.ends_with('/')).then_some("**"));
        (folder, rest.join("/"))
    }

    /// For an allow: wherever the path leads, the glob covers that.
    pub fn admits(&self, glob: &str, path: &str) -> bool {
        let may_step_back = |part: &str| part.starts_with('.') && !is_literal(part);
        if path.contains([UNKNOWN, '\0', '\\']) || path.split('/').any(may_step_back) {
            return false;
        }
        self.targets_of(path).iter().all(|target| {
            choices_of(glob).iter().map(|it| self.anchored(it)).any(|(folder, rest)| {
                let parts = parts_of(target);
                parts.strip_prefix(parts_of(&folder).as_slice()).is_some_and(|it| names(&rest, &it.join("/")))
            })
        })
    }

    /// For a deny or an ask: in any case of letters, the path or where it leads is what the glob names, or lies in that.
    pub fn catches(&self, glob: &str, path: &str) -> Fit {
        let mut targets = self.targets_of(path);
        targets.push(path.into());
        targets.dedup();
        let by_digest = || self.matches.get(&Self::key_of_unmatched(path));
        let listed = self.matches.get(path).or_else(|| (!is_literal(path)).then(by_digest).flatten());
        let matches =
            Vec::from_iter(listed.into_iter().flatten().map(|it| self.whole("", it).to_lowercase()));
        // As in a .gitignore, a bare name is caught at any depth, and a first slash may mean the root.
        let wider = |glob: &str| match glob.trim_end_matches('/') {
            name if !name.contains('/') && !["~", ".", "..", ""].contains(&name) => {
                Some(format!("**/{name}"))
            }
            path => path.strip_prefix('/').filter(|it| !it.starts_with('*')).map(|it| format!("./{it}")),
        };
        let fits = choices_of(glob).into_iter().flat_map(|it| wider(&it).into_iter().chain([it])).map(|it| {
            let (folder, rest) = self.anchored(&it);
            let (folder, rest) = (folder.to_lowercase(), rest.to_lowercase());
            let by_match =
                Fit::best(matches.iter().map(|it| catches(&folder, &rest, it, true))).min(Fit::Maybe);
            Fit::best(targets.iter().map(|it| catches(&folder, &rest, &it.to_lowercase(), listed.is_some())))
                .max(by_match)
        });
        Fit::best(fits).max(Fit::Unknown.when(targets.iter().any(|it| it.contains(UNKNOWN))))
    }
}

/// `docs/**` names the folder too.
fn names(glob: &str, path: &str) -> bool {
    glob_match(glob, path) || glob.strip_suffix("/**").is_some_and(|folder| glob_match(folder, path))
}

fn catches(folder: &str, glob: &str, path: &str, is_listed: bool) -> Fit {
    let (base, parts) = (parts_of(folder), parts_of(path));
    let is_within = |glob: &str, parts: &[&str]| {
        let path = parts.join("/");
        names(glob, &path) || glob_match(format!("{}/**", glob.trim_end_matches("/**")), &path)
    };
    let inside = parts.strip_prefix(base.as_slice());
    let floats = glob.starts_with("**/");
    // One of the two folders isn't known, so the path may be inside after all.
    let is_adrift = folder.contains('\u{7}') || path.contains('\u{7}') || path.starts_with("/\u{1}");
    let plainly = match inside {
        Some(inside) => Fit::Yes.when(is_within(glob, inside)),
        None if floats => Fit::Yes.when(is_within(glob, &parts)),
        None => Fit::Maybe.when(is_adrift && glob != "**" && is_within(&format!("**/{glob}"), &parts)),
    };
    // `*.md` could stand for `a.secret.md`, so its listing says whether it does. `.e*` itself points at `.env`.
    let is_open_ended = |part: &&str| is_literal(part) || part.starts_with(MANY);
    if !path.contains([MANY, ONE]) || (is_listed && parts.iter().all(is_open_ended)) {
        return plainly;
    }
    let start = base.iter().filter(|_| inside.is_none() && !floats).map(|it| String::from(*it));
    let marks: Vec<_> = start.chain(glob.split('/').map(marked)).collect();
    plainly.max(may_reach(&marks, inside.unwrap_or(&parts)))
}
