//! The scripts of a `package.json`, and how its test script is made to go on past a step that fails.

use crate::verify::format::report::StepKind;
use crate::verify::pattern::pattern;
use crate::verify::shell::{commands, words_of_each};
use crate::verify::toolchain::interface::Settings;
use crate::verify::toolchain::steps::{self, StartsTests, is_build};
use serde_json::Value;
use std::collections::BTreeSet;

pub const MANIFEST: &str = "package.json";

/// What is known of a `package.json`. One that can't be parsed has nothing.
pub struct Package(Value);

/// The scripts that a command runs by name.
fn scripts_named_in(words: &[String]) -> impl Iterator<Item = &str> {
    let launchers = words
        .iter()
        .enumerate()
        .filter(|(_, it)| ["npm", "pnpm", "yarn", "bun", "node"].contains(&it.as_str()));
    let is_name = |word: &&str| !["run", "run-script", "--run", "-s", "--silent"].contains(word);
    // `bun test` is Bun's own runner.
    let launchers =
        launchers.filter(|(at, it)| *it != "bun" || words.get(at + 1).is_none_or(|it| it != "test"));
    launchers.filter_map(move |(at, _)| words.iter().skip(at + 1).map(String::as_str).find(is_name))
}

/// A command that adds our hook wherever it sets NODE_OPTIONS. A package manager may put its own Bun or Deno first on `PATH`.
pub fn keep_hook(command: &str) -> String {
    let (mut result, mut rest) = (String::new(), command);
    let settings =
        commands(command).into_iter().flat_map(|it| it.written).filter(|it| it.starts_with("NODE_OPTIONS="));
    for setting in settings {
        let Some((before, after)) = rest.split_once(&setting) else { continue };
        result += &format!(r#"{before}{setting}" $GATEWRIGHT_NODE_OPTIONS""#);
        rest = after;
    }
    steps::through_shims(
        &(result + rest),
        |words| matches!(words, [program, verb, ..] if ["bun", "deno"].contains(&program.as_str()) && verb == "test"),
    )
}

/// A manifest's text with one script replaced, however its members are spaced and its strings are escaped.
fn with_script(text: &str, name: &str, old: &str, new: &str) -> String {
    let is_text = |json: &str, text: &str| serde_json::from_str::<String>(json).is_ok_and(|it| it == text);
    let members = pattern!(r#"("(?:[^"\\]|\\.)*")(?:\s*:\s*("(?:[^"\\]|\\.)*"))?"#).all(text);
    let pairs = members.filter_map(|it| it.get(1).zip(it.get(2)));
    let mut found = pairs.filter(|(key, value)| is_text(key.as_str(), name) && is_text(value.as_str(), old));
    let mut text = text.to_owned();
    if let Some((_, value)) = found.next().filter(|_| old != new) {
        text.replace_range(value.range(), &Value::from(new).to_string());
    }
    text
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

    /// The script that builds it: by its name, or else by the compiler that it starts.
    pub fn build_script(&self) -> Option<&str> {
        let compiles = |name: &&str| {
            let text = self.script(name).unwrap_or_default();
            pattern!(r"^[\w:-]+$").matches(name)
                && !pattern!(r"test|lint|check|watch|dev|serve|start|docs").matches(name)
                && !pattern!(r"--noEmit|--watch| -w\b").matches(text)
                && words_of_each(text).iter().any(|words| steps::compiles(words))
        };
        let mut all = self.0.get("scripts")?.as_object()?.keys().map(String::as_str);
        ["build", "compile"].into_iter().find(|it| self.script(it).is_some()).or_else(|| all.find(compiles))
    }

    pub fn dependencies(&self) -> impl Iterator<Item = &str> {
        let tables = ["dependencies", "devDependencies", "peerDependencies"].into_iter();
        tables
            .filter_map(|key| self.0.get(key)?.as_object())
            .flat_map(|table| table.keys().map(String::as_str))
    }

    /// All that bears on what is installed, if there is anything.
    pub fn declared(&self) -> Option<String> {
        let keys = ["dependencies", "devDependencies", "optionalDependencies", "peerDependencies"];
        let keys = keys.into_iter().chain(["overrides", "resolutions", "pnpm"]);
        let said: String = keys.filter_map(|key| Some(format!("{key}{}", self.0.get(key)?))).collect();
        (!said.is_empty()).then_some(said)
    }

    /// Whether a dependency that both have is asked for differently.
    pub fn has_other_ranges_than(&self, other: &Self) -> bool {
        ["dependencies", "devDependencies", "optionalDependencies"].into_iter().any(|key| {
            let mut own = self.0.get(key).and_then(Value::as_object).into_iter().flatten();
            own.any(|(name, range)| {
                other.0.get(key).and_then(|it| it.get(name)).is_some_and(|it| it != range)
            })
        })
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
                waiting.extend(
                    words_of_each(script).iter().flat_map(|words| scripts_named_in(words)).map(String::from),
                );
            }
        }
        names
    }

    /// The commands that a step comes to, with those of the scripts that it runs by name.
    fn expanded(&self, step: &str) -> Vec<Vec<String>> {
        let (mut all, mut seen) = (words_of_each(step), BTreeSet::new());
        let mut at = 0;
        while let Some(words) = all.get(at).cloned() {
            let scripts = scripts_named_in(&words).filter(|name| seen.insert((*name).to_owned()));
            all.extend(scripts.filter_map(|name| self.script(name)).flat_map(words_of_each));
            at += 1;
        }
        all
    }

    /// The manifest's text with its test scripts in steps. All else stays as it is, for a formatter's sake.
    pub fn in_steps(&self, text: &str, is_member: bool, starts_tests: StartsTests) -> String {
        let kind_of = |step: &str| steps::kind_of(&self.expanded(step), starts_tests);
        self.test_scripts().iter().fold(text.to_owned(), |text, name| {
            let script = self.script(name).unwrap_or_default();
            let is_beside_tests = name == "pretest" || name == "posttest";
            // A check's own steps are not split, so that it passes or fails as one.
            if kind_of(script) == Some(StepKind::Check) && !is_beside_tests {
                return text;
            }
            let mut new = steps::in_steps(&keep_hook(script), is_beside_tests, &kind_of);
            if is_member && name.starts_with("test") {
                new = steps::as_step(StepKind::Package, &new);
            }
            with_script(&text, name, script, &new)
        })
    }

    /// The files that its test scripts, and the runners' settings in it, launch or preload.
    pub fn launched_files(&self, runners: &[Settings]) -> Vec<String> {
        let scripts = self.test_scripts();
        let mut files: Vec<_> =
            scripts.iter().filter_map(|it| self.script(it)).flat_map(steps::launched_files).collect();
        for runner in runners {
            let tables = runner
                .manifest_keys
                .iter()
                .filter_map(|keys| self.0.pointer(&format!("/{}", keys.join("/"))));
            for value in tables.flat_map(|table| runner.preload_keys.iter().filter_map(|key| table.get(key)))
            {
                let items = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
                files.extend(items.iter().filter_map(Value::as_str).map(String::from));
            }
        }
        files
    }
}
