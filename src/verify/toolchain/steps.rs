//! The steps of a test command. Each that is known runs on its own, so that one which fails doesn't stop the rest.

use crate::quoting::quoted;
use crate::verify::format::report::StepKind;
use crate::verify::path::extension;
use crate::verify::pattern::pattern;
use crate::verify::shell::{self, chain, words_of_each};

/// Whether a command's words start a test runner.
pub type StartsTests = fn(&[String]) -> bool;

pub fn is_build(text: &str) -> bool {
    pattern!(r"\b(build|compile|bundle|generate|codegen)\b").matches(text)
}

/// The kind of a step that comes to these commands. One of no known kind may be a guard, which must stop what follows.
pub fn kind_of(commands: &[Vec<String>], starts_tests: StartsTests) -> Option<StepKind> {
    let checks = pattern!(
        r"\b(eslint|oxlint|prettier|biome|xo|standard|stylelint|tsd|publint|attw|knip|lint|typecheck|ruff|mypy)\b|^--noEmit\b"
    );
    let words = || commands.iter().flatten();
    if commands.iter().any(|words| starts_tests(words)) || words().any(|word| is_build(word)) {
        Some(StepKind::Run)
    } else if words().any(|word| checks.matches(word)) {
        Some(StepKind::Check)
    } else {
        commands.iter().any(|words| shell::starts(words, &["tsc", "vue-tsc"])).then_some(StepKind::Run)
    }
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
