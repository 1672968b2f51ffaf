//! Which of a command's words may name a file.

use super::shell::{Command, Word, program_name};
use super::wildcards::is_literal;

/// Options whose value is a message, or names what to leave alone.
const MESSAGE_OPTIONS: [&str; 8] =
    ["-m", "-am", "--message", "--title", "--body", "--notes", "--description", "--comment"];
const EXCLUDING_OPTIONS: [&str; 4] = ["--exclude", "--exclude-dir", "--ignore", "--ignore-pattern"];
/// Programs whose first operand is a pattern, unless an option gives that.
const SEARCHERS: [&str; 6] = ["grep", "egrep", "fgrep", "rg", "jq", "yq"];

pub fn prints_text(command: &Command) -> bool {
    command.words.first().is_some_and(|it| ["echo", "printf"].contains(&program_name(&it.text).as_str()))
}

fn is_pattern(words: &[Word], at: usize) -> bool {
    let has_letter =
        |text: &str| text.starts_with('-') && !text.starts_with("--") && text.contains(['e', 'f', 'g']);
    let gives_pattern = |it: &Word| {
        has_letter(&it.text) || ["--reg", "--fi", "--from"].iter().any(|name| it.text.starts_with(name))
    };
    // A long option just before it may take it as its value.
    let is_first = words.iter().take(at).skip(1).all(|it| it.text.starts_with('-'))
        && words
            .iter()
            .take(at)
            .next_back()
            .is_some_and(|it| !it.text.starts_with("--") || it.text.contains('='));
    is_first && !words.iter().any(gives_pattern)
}

/// Whether a word is a message, a pattern or an exclusion, and so opens no file.
pub fn is_prose(words: &[Word], at: usize) -> bool {
    let text_at = |at: usize| words.get(at).map_or("", |it| it.text.as_str());
    let (program, text) = (program_name(text_at(0)), text_at(at));
    let (option, value) = match text.split_once('=').filter(|_| text.starts_with("--")) {
        Some(joined) => joined,
        None => (text_at(at.saturating_sub(1)), text),
    };
    is_literal(text)
        && (EXCLUDING_OPTIONS.contains(&option)
            || (MESSAGE_OPTIONS.contains(&option) && value.contains(char::is_whitespace))
            || (program == "git" && text_at(1) == "check-ignore")
            || (SEARCHERS.contains(&program.as_str())
                && at < 16
                && !text.starts_with('-')
                && is_pattern(words, at)))
}

/// The paths inside a word such as `--file=a`, `-fa`, `@a` or `HEAD:a`, and in a glob that a program is given, such as `'*.env'`.
pub fn parts_of_word(word: &str) -> Vec<&str> {
    let is_url = word.contains("://");
    let mut parts = Vec::from_iter(word.split_once('=').map(|(_, value)| value));
    if !is_url && !word.contains(char::is_whitespace) {
        parts.extend(word.split(['=', ':', '@', ',', '<']));
        parts.extend(word.get(2..).filter(|_| word.starts_with('-') && !word.starts_with("--")));
    }
    let globs = Vec::from_iter(
        parts.iter().copied().chain([word]).filter(|it| it.contains('*') && !it.starts_with('!')),
    );
    parts.extend(
        globs
            .into_iter()
            .map(|it| it.trim_start_matches("**/").trim_matches('*'))
            .filter(|it| !it.starts_with('/')),
    );
    parts.retain(|it| *it != word && !it.is_empty() && !it.starts_with('-'));
    parts
}
