//! Deno.

use super::interface::{CiSetup, FileNames, ManifestChange, Toolchain};
use super::keys::split_json;
use super::npm;
use super::project::{Command, Project};
use super::steps::StartsTests;
use crate::verify::language::layout::Part;
use crate::verify::pattern::pattern;
use serde_json::Value;

pub struct Deno;

const MANIFESTS: &[&str] = &["deno.json", "deno.jsonc"];

pub fn is_project(project: &Project) -> bool {
    MANIFESTS.iter().any(|it| project.has(it))
}

fn parsed(manifest: &str) -> Value {
    jsonc_parser::parse_to_serde_value(manifest.trim_start_matches('\u{feff}'), &Default::default())
        .unwrap_or_default()
}

/// A task is a line, or an object that holds one.
fn line_of(task: &Value) -> Option<&str> {
    task.get("command").unwrap_or(task).as_str()
}

impl Toolchain for Deno {
    fn id(&self) -> &'static str {
        "deno"
    }

    fn sign(&self) -> Option<&'static str> {
        Some("deno.json")
    }

    fn files(&self) -> FileNames {
        FileNames {
            extensions: npm::Npm.files().extensions,
            marks: MANIFESTS,
            manifests: MANIFESTS,
            lockfiles: &["deno.lock"],
            consulted: MANIFESTS,
            ..FileNames::default()
        }
    }

    fn ci_setup(&self, _project: &Project) -> CiSetup {
        CiSetup { install: Some("npm install --global deno && deno install".into()), ..CiSetup::default() }
    }

    fn split_manifest(&self, change: &ManifestChange) -> Option<Part> {
        let [base, head] = [change.base, change.head].map(|it| parsed(it).to_string());
        split_json(&base, &head, &change.test_keys(&[], &[&["tasks", "test"]]))
    }

    /// A package for Node may have this manifest only to be published.
    fn test_scripts(&self, project: &Project) -> Vec<Command> {
        let has_a_task = MANIFESTS.iter().any(|it| parsed(project.text(it)).pointer("/tasks/test").is_some());
        (has_a_task && !npm::has_a_test_script(project))
            .then(|| project.command("deno task test"))
            .into_iter()
            .collect()
    }

    /// In a task, `deno` is the running program itself, whatever `PATH` says.
    fn manifest_in_steps(
        &self,
        manifest: &str,
        _is_member: bool,
        _starts_tests: StartsTests,
    ) -> Option<String> {
        Some(
            pattern!(r#"((?:"|&&|;|\|\|)\s*(?:\w+=\S*\s+)*)deno test\b"#)
                .replace(manifest, "${1}gatewright-as deno test")
                .into(),
        )
    }

    fn scripts_of_tests(&self, manifest: &str) -> Vec<String> {
        let manifest = parsed(manifest);
        let tasks = manifest.get("tasks").and_then(Value::as_object).into_iter().flatten();
        tasks.filter(|it| it.0.starts_with("test")).filter_map(|it| line_of(it.1)).map(String::from).collect()
    }

    fn fails_to_compile(&self, failure: &str) -> bool {
        pattern!(r"\bTS\d+ \[ERROR\]|error: Type checking failed").matches(failure)
    }
}
