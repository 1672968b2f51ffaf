//! Lines for a shell, as a project's scripts and a user's flags have them.

use rable::ast::ListOperator;
use rable::{Node, NodeKind};

/// How far lines in quotes are followed, as in `concurrently "npm run a" "npm run b"`.
const MAX_QUOTING: usize = 2;

/// A program and its arguments.
pub struct SimpleCommand {
    /// Its assignments and words, as they are written.
    pub written: Vec<String>,
    /// Its words, without their quotes.
    pub words: Vec<String>,
}

fn written(word: &Node) -> Option<String> {
    match &word.kind {
        NodeKind::Word { value, .. } => Some(value.clone()),
        _ => None,
    }
}

fn unquoted(word: String) -> String {
    shlex::split(&word).filter(|parts| parts.len() == 1).map_or(word, |parts| parts.concat())
}

/// Each simple command of a line, in order. A line that can't be parsed has none.
pub fn commands(line: &str) -> Vec<SimpleCommand> {
    let nodes = rable::parse(line, true).unwrap_or_default();
    let (mut waiting, mut found) = (Vec::from_iter(nodes.iter().rev()), Vec::new());
    while let Some(node) = waiting.pop() {
        match &node.kind {
            NodeKind::Command { assignments, words, .. } => found.push(SimpleCommand {
                written: assignments.iter().chain(words).filter_map(written).collect(),
                words: words.iter().filter_map(written).map(unquoted).collect(),
            }),
            NodeKind::List { items } => waiting.extend(items.iter().rev().map(|item| &item.command)),
            NodeKind::Pipeline { commands, .. } => waiting.extend(commands.iter().rev()),
            NodeKind::If { condition, then_body, else_body, .. } => {
                waiting.extend(else_body.iter().chain([then_body, condition]).map(|it| &**it));
            }
            NodeKind::While { condition, body, .. } | NodeKind::Until { condition, body, .. } => {
                waiting.extend([&**body, &**condition]);
            }
            NodeKind::Subshell { body, .. }
            | NodeKind::BraceGroup { body, .. }
            | NodeKind::For { body, .. } => waiting.push(body),
            NodeKind::Negation { pipeline } | NodeKind::Time { pipeline, .. } => waiting.push(pipeline),
            _ => {}
        }
    }
    found
}

/// The words of each command of a line, and of each line that it hands to another program.
pub fn words_of_each(line: &str) -> Vec<Vec<String>> {
    let (mut found, mut lines) = (Vec::new(), vec![line.to_owned()]);
    for _ in 0..=MAX_QUOTING {
        let all: Vec<_> = lines.iter().flat_map(|line| commands(line)).map(|it| it.words).collect();
        lines = all.iter().flatten().filter(|word| word.contains(' ')).cloned().collect();
        found.extend(all);
    }
    found
}

/// The steps of a line that is one simple command, or several with only `&&` between them.
pub fn chain(line: &str) -> Option<Vec<&str>> {
    let [node] = <[Node; 1]>::try_from(rable::parse(line, true).ok()?).ok()?;
    let (mut waiting, mut steps) = (vec![&node], Vec::new());
    while let Some(node) = waiting.pop() {
        match &node.kind {
            NodeKind::List { items }
                if items.iter().all(|it| it.operator.is_none_or(|it| it == ListOperator::And)) =>
            {
                waiting.extend(items.iter().rev().map(|item| &item.command));
            }
            NodeKind::Command { .. } | NodeKind::Negation { .. } => steps.push(node.source_text(line).trim()),
            _ => return None,
        }
    }
    // Whatever the steps leave out, such as a here-document, would be lost.
    let without_spaces = |text: &str| text.split_whitespace().collect::<String>();
    (without_spaces(&steps.join("&&")) == without_spaces(line)).then_some(steps)
}

/// Whether one of these programs is among a command's words, whatever launches it.
pub fn starts(words: &[String], programs: &[&str]) -> bool {
    words.iter().any(|word| word.split(['/', '@', '.']).any(|part| programs.contains(&part)))
}

/// Whether one of these programs is given one of these subcommands.
pub fn starts_with_verb(words: &[String], programs: &[&str], verbs: &[&str]) -> bool {
    words.windows(2).any(|it| matches!(it, [program, verb] if programs.contains(&program.as_str()) && verbs.contains(&verb.as_str())))
}
