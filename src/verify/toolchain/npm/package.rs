//! The scripts of a `package.json`, and how its test script is made to go on past a step that fails.

use super::pattern::{pattern, quoted};
use serde_json::Value;
use std::collections::BTreeSet;

/// What is known of a `package.json`. One that can't be parsed has nothing.
pub(super) struct Package(Value);

/// The scripts that a script runs by name.
fn scripts_named_in(script: &str) -> impl Iterator<Item = &str> {
    pattern!(r"\b(?:npm|pnpm|yarn|bun|node)\s+(?:(?:run|run-script|--run|-s|--silent)\s+)*([\w:.-]+)")
        .groups(script)
}

fn is_build(step: &str) -> bool {
    pattern!(r"\b(build|compile|bundle|generate|codegen)\b").matches(step)
}

impl Package {
    pub fn parse(text: &str) -> Self {
        Self(serde_json::from_str(text.trim_start_matches('\u{feff}')).unwrap_or_default())
    }

    pub fn text(&self, pointer: &str) -> Option<&str> {
        self.0.pointer(pointer)?.as_str()
    }

    pub fn script(&self, name: &str) -> Option<&str> {
        self.0.get("scripts")?.get(name)?.as_str()
    }

    /// `npm init` writes a test script that only complains.
    pub fn has_test_script(&self) -> bool {
        self.script("test").is_some_and(|script| !script.contains("no test specified"))
    }

    pub fn dependencies(&self) -> impl Iterator<Item = &str> {
        let tables = ["dependencies", "devDependencies", "peerDependencies"].into_iter();
        tables
            .filter_map(|key| self.0.get(key)?.as_object())
            .flat_map(|table| table.keys().map(String::as_str))
    }

    pub fn workspaces(&self) -> Vec<String> {
        let list =
            self.0.pointer("/workspaces/packages").or(self.0.get("workspaces")).and_then(Value::as_array);
        list.into_iter().flatten().filter_map(|it| it.as_str().map(String::from)).collect()
    }

    /// The names of the scripts that launch the tests: those named for it, and all that they run but a build.
    pub fn test_scripts(&self) -> BTreeSet<String> {
        let all =
            self.0.get("scripts").and_then(Value::as_object).into_iter().flat_map(|scripts| scripts.keys());
        let mut waiting: Vec<_> =
            all.filter(|name| pattern!(r"^(pre|post)?test($|[:_-])").matches(name)).cloned().collect();
        let mut names = BTreeSet::new();
        while let Some(name) = waiting.pop() {
            let Some(script) = self.script(&name).filter(|_| !is_build(&name)) else { continue };
            if names.insert(name) {
                waiting.extend(scripts_named_in(script).map(String::from));
            }
        }
        names
    }

    /// What a script comes to, with the scripts that it runs by name.
    fn expanded(&self, step: &str, depth: usize) -> String {
        let inner = scripts_named_in(step).filter_map(|name| self.script(name)).filter(|_| depth < 4);
        inner.fold(step.to_owned(), |all, script| format!("{all}\n{}", self.expanded(script, depth + 1)))
    }

    /// `check` for a step that makes nothing which tests need, `run` for tests or a build, and nothing for the unknown:
    /// that may be a guard, which must still stop what follows.
    fn kind_of(&self, step: &str) -> Option<&'static str> {
        let whole = self.expanded(step, 0);
        let runs_tests =
            pattern!(r"\b(vitest|jest|_?mocha|pytest|(go|cargo) test)\b|--test\b").matches(&whole);
        let checks = pattern!(
            r"\b(eslint|oxlint|prettier|biome|xo|standard|stylelint|tsd|publint|attw|knip|lint|typecheck|ruff|mypy)\b|--noEmit\b"
        );
        if runs_tests || is_build(&whole) {
            return Some("run");
        }
        checks.matches(&whole).then_some("check").or(pattern!(r"\btsc\b").matches(&whole).then_some("run"))
    }

    /// A command with each known step of its `&&` chain handed to `gatewright-step`, and our hook kept in NODE_OPTIONS.
    pub fn stepwise(&self, command: &str, is_only_a_prelude: bool) -> String {
        let options = pattern!(r#"\bNODE_OPTIONS=(?:"[^"]*"|'[^']*'|[^\s"']+)+"#);
        let command = options.replace(command, r#"$0" $$GATEWRIGHT_NODE_OPTIONS""#);
        let unquoted = pattern!(r#""(?:[^"\\]|\\.)*"|'[^']*'|\\."#).replace(&command, "");
        let is_chain =
            !unquoted.replace("&&", "").replace("2>&1", "").contains(['|', ';', '&', '(', '`', '\n', '#'])
                && unquoted.matches("&&").count() == command.matches("&&").count();
        if !is_chain || !command.contains("&&") && !is_only_a_prelude {
            return command.into_owned();
        }
        let step = |text: &str| match self.kind_of(text) {
            Some(kind) if !pattern!(r"^(cd|export|source|\.)\s").matches(text) => {
                format!("gatewright-step {kind} {}", quoted(text))
            }
            _ => text.to_owned(),
        };
        command.split("&&").map(|it| step(it.trim())).collect::<Vec<_>>().join(" && ")
    }

    /// The manifest's text with its test scripts made stepwise. All else stays as it is, for a formatter's sake.
    pub fn rewritten(&self, text: &str) -> String {
        self.test_scripts().iter().fold(text.to_owned(), |text, name| {
            let script = self.script(name).unwrap_or_default();
            // A check's own steps are not split, so that it passes or fails as one.
            if self.kind_of(script) == Some("check") && !["pretest", "posttest"].contains(&name.as_str()) {
                return text;
            }
            let member = |script: &str| format!("{}: {}", Value::from(name.as_str()), Value::from(script));
            let (old, new) =
                (member(script), member(&self.stepwise(script, name == "pretest" || name == "posttest")));
            text.replace(&old, &new).replace(&old.replacen("\": ", "\":", 1), &new)
        })
    }

    /// The files that its test scripts launch or preload.
    pub fn launched_files(&self) -> Vec<String> {
        let scripts = self.test_scripts();
        scripts.iter().filter_map(|name| self.script(name)).flat_map(launched_files).collect()
    }
}

/// The files that a test command launches or preloads, as it names them.
pub(super) fn launched_files(command: &str) -> Vec<String> {
    let named =
        pattern!(r"(?:--require|--import|--config|--file|\s-[rc])[ =]([\w./-]+)|([\w./-]+\.(?:sh|bash))\b");
    let makefile = pattern!(r"\bmake\s").matches(command).then_some("Makefile");
    named.groups(command).chain(makefile).map(String::from).collect()
}
