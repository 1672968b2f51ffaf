//! What a check's command may do that its author didn't mean.

use super::check::GateCheck;

/// The command with what is quoted, escaped or a comment blanked out, so that only the shell's own syntax is left.
/// A command substitution is still syntax inside double quotes.
fn syntax_of(command: &str) -> String {
    let mut syntax = String::new();
    let mut open = Vec::new();
    let mut characters = command.chars().peekable();
    while let Some(character) = characters.next() {
        let is_word_start = syntax.chars().next_back().is_none_or(char::is_whitespace);
        match (open.last(), character) {
            (Some('\''), '\'') | (Some('"'), '"') | (Some('('), ')') => {
                open.pop();
                syntax.push(character);
            }
            (Some('\''), _) => syntax.push('_'),
            (_, '\\') => syntax.push(if characters.next() == Some('\n') { ' ' } else { '_' }),
            (Some('"'), '$') if characters.next_if_eq(&'(').is_some() => {
                open.push('(');
                syntax += "$(";
            }
            (Some('"'), '$' | '{' | '}' | '[') => {
                syntax.push(if character == '$' || syntax.ends_with('$') { character } else { '_' })
            }
            (Some('"'), _) => syntax.push(if character.is_ascii_uppercase() { character } else { '_' }),
            (_, '#') if is_word_start => while characters.next_if(|it| *it != '\n').is_some() {},
            _ => {
                open.extend(matches!(character, '\'' | '"' | '(').then_some(character));
                syntax.push(character);
            }
        }
    }
    syntax
}

fn has_brace_list(word: &str) -> bool {
    let mut lists =
        word.match_indices('{').filter(|(at, _)| !word.get(..*at).is_some_and(|it| it.ends_with('$')));
    lists.any(|(at, _)| {
        let inside = word.get(at..).and_then(|it| it.split_once('}'));
        inside.is_some_and(|(it, _)| it.contains(',') || it.contains(".."))
    })
}

/// The first piece of bash that a plain `sh` would take for something else, or would fail on in a way that `if`, `!`
/// or `||` can hide.
pub fn misread_by_sh(command: &str) -> Option<&'static str> {
    let syntax = syntax_of(command);
    let words: Vec<_> = syntax.split([' ', '\t', '\n', ';', '&', '|']).filter(|it| !it.is_empty()).collect();
    let has = |pair: [&str; 2]| words.windows(2).any(|it| it == pair);
    let starts_a_command = |word: &str| {
        let mut commands = syntax.split(['\n', ';', '&', '|', '(', '!']);
        commands.any(|it| {
            it.split_whitespace().find(|it| !["if", "then", "else", "do"].contains(it)) == Some(word)
        })
    };
    let pieces = ["&>", "$'", "$[", "PIPESTATUS", "$RANDOM", "BASH_"];
    let others = [
        ("[[", words.contains(&"[[")),
        ("((", words.iter().any(|it| it.starts_with("(("))),
        ("==", words.contains(&"==")),
        ("{a,b}", words.iter().any(|it| has_brace_list(it))),
        (
            "+=",
            words.iter().any(|it| {
                it.split_once("+=")
                    .is_some_and(|(name, _)| name.chars().all(|it| it.is_alphanumeric() || it == '_'))
            }),
        ),
        ("source", starts_a_command("source")),
        ("echo -e", has(["echo", "-e"])),
        ("pipefail, which strict needs", words.contains(&"pipefail")),
    ];
    pieces.into_iter().find(|it| syntax.contains(it)).or(others.into_iter().find(|it| it.1).map(|it| it.0))
}

/// How a check that isn't strict could pass although a part of it failed.
pub fn may_hide_failure(check: &GateCheck) -> Option<&'static str> {
    let syntax = syntax_of(&check.script()).replace("||", "&&");
    let sets = |flag: char| {
        let words: Vec<_> = syntax.split([' ', '\n', ';']).collect();
        words
            .windows(2)
            .any(|it| matches!(it, ["set", flags] if flags.starts_with('-') && flags.contains(flag)))
    };
    // A failure before `grep` leaves it nothing to find, unless that is what the check wants.
    let last = syntax.rsplit('|').next().unwrap_or_default().trim_start();
    let ends_in_search =
        last.starts_with("grep ") && !last.contains(" -v") && !syntax.contains('!') && check.expected() == 0;
    if syntax.contains('|') && !syntax.contains("pipefail") && !ends_in_search {
        return Some("only the last command of a pipeline counts");
    }
    let goes_on = |it: &&str| ["&&", "|", "{", "(", "then", "do", "else"].iter().any(|end| it.ends_with(end));
    let is_structure = |it: &&str| {
        ["then", "do", "else", "elif", "fi", "done", "esac", "}", ")"]
            .contains(&it.split(' ').next().unwrap_or_default())
    };
    let commands = syntax
        .split(['\n', ';'])
        .map(str::trim)
        .filter(|it| !it.is_empty() && !goes_on(it) && !is_structure(it));
    (commands.count() > 1 && !sets('e')).then_some("only the last of its commands counts")
}
