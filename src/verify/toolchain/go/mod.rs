//! Go's modules.

use super::interface::{CiSetup, FileNames, ManifestChange, Toolchain};
use super::project::{Command, Project};
use crate::verify::language::layout::Part;
use crate::verify::path::{ancestors, extension, folder_of, is_fixture, joined, within};
use crate::verify::pattern::pattern;
use std::collections::BTreeSet;

pub struct Go;

const MANIFEST: &str = "go.mod";

/// What each line of a `go.mod` or `go.work` says, without its comment or the verb that it may start with.
fn entries<'a>(text: &'a str, verb: &'a str) -> impl Iterator<Item = &'a str> {
    let lines = text.lines().map(|line| line.split_once("//").map_or(line, |(code, _)| code).trim());
    lines
        .map(move |line| line.strip_prefix(verb).unwrap_or(line).trim())
        .filter(|it| !["", "(", ")"].contains(it))
}

/// The folders of a project's modules: its own, those of its workspace, and those inside it that the change touches.
pub fn modules(project: &Project) -> BTreeSet<String> {
    let used = entries(project.text("go.work"), "use").map(|it| it.trim_matches('"'));
    let mut modules: BTreeSet<_> = used
        .filter(|it| it.starts_with('.') && !it.contains("=>"))
        .map(|it| joined(project.folder, it))
        .collect();
    if project.has(MANIFEST) {
        let module_of =
            |path| ancestors(folder_of(path)).find(|it| project.listing.contains_key(&joined(it, MANIFEST)));
        let changed = project.changed.iter().filter_map(|path| module_of(path));
        let nested =
            changed.filter(|it| within(project.folder, it).is_some() && !is_fixture(&joined(it, MANIFEST)));
        modules.extend(nested.chain([project.folder]).map(String::from));
    }
    modules
}

impl Toolchain for Go {
    fn id(&self) -> &'static str {
        "go"
    }

    fn sign(&self) -> Option<&'static str> {
        Some("go.mod")
    }

    fn files(&self) -> FileNames {
        FileNames {
            extensions: &["go"],
            marks: &[MANIFEST, "go.work"],
            manifests: &[MANIFEST],
            lockfiles: &["go.sum"],
            consulted: &["go.work"],
            package: Some(MANIFEST),
            ..FileNames::default()
        }
    }

    fn ci_setup(&self, project: &Project) -> CiSetup {
        let file = joined(project.folder, if project.has(MANIFEST) { MANIFEST } else { "go.work" });
        CiSetup {
            action: Some(("actions/setup-go@v6", vec![("go-version-file", file)])),
            image: Some("golang:1-trixie".into()),
            packages: &["golang"],
            install: None,
        }
    }

    /// Go fetches each side's modules itself, unless the checkout has a `vendor` folder that git ignores.
    fn prelude(&self, project: &Project) -> Vec<Command> {
        let has_moved = project.changed.contains(&joined(project.folder, MANIFEST));
        let command = || project.command("[ ! -e vendor/modules.txt ] || go mod vendor");
        (has_moved && !project.has("vendor/modules.txt")).then(command).into_iter().collect()
    }

    fn generators(&self, project: &Project, changed: &[&str], ignored: &[&str]) -> Vec<Command> {
        let has_input = changed.iter().any(|it| extension(it) != "go");
        let is_due = project.has(MANIFEST) && has_input && ignored.contains(&"go");
        is_due.then(|| project.command("go generate ./...")).into_iter().collect()
    }

    fn fails_to_compile(&self, failure: &str) -> bool {
        pattern!(r"(?m)^\S+\.go:\d+:\d+: ").matches(failure)
    }

    /// Go doesn't say which modules only the tests need.
    fn split_manifest(&self, change: &ManifestChange) -> Option<Part> {
        let after: BTreeSet<_> = entries(change.head, "require").collect();
        let only_adds = entries(change.base, "require").all(|line| after.contains(line));
        let replaces = |text: &str| text.matches("=>").count();
        (only_adds && replaces(change.base) == replaces(change.head)).then_some(Part::Shared)
    }
}
