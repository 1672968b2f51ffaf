//! The steps of a test command. Each that is known runs on its own, so that one which fails doesn't stop the rest.

use crate::quoting::quoted;
use crate::verify::format::report::StepKind;
use crate::verify::path::{extension, file_name};
use crate::verify::pattern::pattern;
use crate::verify::shell::{self, SimpleCommand, chain, words_of_each};

/// Whether a command's words start a test runner.
pub type StartsTests = fn(&[String]) -> bool;

const COMPILERS: &[&str] =
    &["tsc", "vue-tsc", "tsup", "tsdown", "unbuild", "babel", "rollup", "esbuild", "swc", "webpack"];

pub fn is_build(text: &str) -> bool {
    pattern!(r"\b(build|compile|bundle|generate|codegen)\b").matches(text)
}

/// Whether a command is a compiler, perhaps behind a launcher such as `npx`.
pub fn compiles(words: &[String]) -> bool {
    let is_a_launcher = |word: &&String| {
        ["npx", "pnpm", "yarn", "bunx", "exec"].contains(&word.as_str()) || word.starts_with('-')
    };
    words.iter().find(|it| !is_a_launcher(it)).is_some_and(|it| COMPILERS.contains(&file_name(it)))
}

/// The kind of a step that comes to these commands. One of no known kind may be a guard, which must stop what follows.
pub fn kind_of(commands: &[Vec<String>], starts_tests: StartsTests) -> Option<StepKind> {
    let checks = pattern!(
        r"\b(eslint|oxlint|prettier|biome|xo|standard|stylelint|tsd|publint|attw|knip|lint|typecheck|ruff|mypy)\b|^--noEmit\b"
    );
    let words = || commands.iter().flatten();
    // A word such as `build/test.js` may start tests, and so must never be passed over.
    let only_builds = |words: &Vec<String>| {
        compiles(words)
            || words
                .iter()
                .any(|it| pattern!(r"^(build|compile|bundle|generate|codegen)([:_-][\w:-]+)?$").matches(it))
    };
    if commands.iter().any(|words| starts_tests(words)) {
        Some(StepKind::Run)
    } else if words().any(|word| is_build(word)) {
        Some(if commands.first().is_some_and(only_builds) { StepKind::Build } else { StepKind::Run })
    } else if words().any(|word| checks.matches(word)) {
        Some(StepKind::Check)
    } else {
        commands.iter().any(|words| compiles(words)).then_some(StepKind::Build)
    }
}

/// A command in which these programs meet their shims, although `PATH` would not lead there.
pub fn through_shims(command: &str, is_shimmed: fn(&[String]) -> bool) -> String {
    let (mut result, mut rest) = (String::new(), command);
    for SimpleCommand { written, words } in shell::commands(command) {
        let assignments = written.len().saturating_sub(words.len());
        for (place, word) in written.iter().enumerate() {
            let Some((before, after)) = rest.split_once(word) else { continue };
            let launcher = if place == assignments && is_shimmed(&words) { "gatewright-as " } else { "" };
            result.extend([before, launcher, word]);
            rest = after;
        }
    }
    result + rest
}

pub fn as_step(kind: StepKind, command: &str) -> String {
    format!("gatewright-step {} {}", kind.word(), quoted(command))
}

/// A command with each known step of its `&&` chain handed to `gatewright-step`. One that is a single step is left as it
/// is, unless it only comes before or after the tests.
pub fn in_steps(command: &str, is_beside_tests: bool, kind_of: &dyn Fn(&str) -> Option<StepKind>) -> String {
    let Some(steps) = chain(command).filter(|steps| steps.len() > 1 || is_beside_tests) else {
        return command.into();
    };
    let step = |text: &str| {
        let changes_its_shell = ["cd ", "export ", "source ", ". "].iter().any(|it| text.starts_with(it));
        match kind_of(text).filter(|_| !changes_its_shell) {
            Some(kind) => as_step(kind, text),
            None => text.into(),
        }
    };
    steps.into_iter().map(step).collect::<Vec<_>>().join(" && ")
}

/// The files that a test command launches or preloads, as it names them.
pub fn launched_files(command: &str) -> Vec<String> {
    const FLAGS: [&str; 6] = ["--require", "--import", "--config", "--file", "-r", "-c"];
    let mut files = Vec::new();
    let values = shell::commands(command).into_iter().flat_map(|it| it.written);
    let in_variables = values.filter_map(|it| shlex::split(&shlex::split(it.split_once('=')?.1)?.concat()));
    for words in words_of_each(command).into_iter().chain(in_variables) {
        let mut before = "";
        for word in &words {
            let (flag, value) = word.split_once('=').unwrap_or((before, word));
            if FLAGS.contains(&flag) || ["sh", "bash"].contains(&extension(value)) {
                files.push(value.to_owned());
            }
            files.extend((word == "make").then(|| "Makefile".into()));
            before = word;
        }
    }
    files
}
