//! One word of a shell line, as its program will get it.

use super::super::wildcards::{MANY, MOST_CHOICES, ONE, expand};
use super::reader::Reader;
use super::script::Word;
use rable::{Node, NodeKind};
use std::str::Chars;

/// An unquoted `{`, `,` and `}`, until the word's choices are made.
const BRACES: [char; 3] = ['\u{4}', '\u{5}', '\u{6}'];
const MOST_BRACES: usize = 64;

/// The text of `(cat <<'EOF' … EOF)`, in which agents write their commit messages.
fn written_output(nodes: &[Node]) -> Option<String> {
    let [Node { kind: NodeKind::Subshell { body, .. }, .. }] = nodes else { return None };
    let NodeKind::Command { assignments, words, redirects } = &body.kind else { return None };
    let ([], [program], [input]) = (assignments.as_slice(), words.as_slice(), redirects.as_slice()) else {
        return None;
    };
    let NodeKind::HereDoc { content, quoted, .. } = &input.kind else { return None };
    let is_plain = *quoted || !content.contains(['$', '`', '\\']);
    (written(program) == "cat" && is_plain).then(|| content.trim_end_matches('\n').into())
}

pub fn written(node: &Node) -> &str {
    match &node.kind {
        NodeKind::Word { value, .. } | NodeKind::CondTerm { value, .. } => value,
        _ => "",
    }
}

/// The text up to a closing character that no backslash escapes.
fn until<'a>(chars: &mut Chars<'a>, closer: char) -> &'a str {
    let start = chars.as_str();
    while let Some(next) = chars.next() {
        if next == closer {
            return start.get(..start.len() - chars.as_str().len() - 1).unwrap_or_default();
        }
        if next == '\\' {
            chars.next();
        }
    }
    start
}

fn skip(chars: &mut Chars, bytes: usize) {
    *chars = chars.as_str().get(bytes..).unwrap_or_default().chars();
}

/// The parser knows the escapes of `$'…'`.
fn decoded(quoted: &str) -> Option<String> {
    let nodes = rable::parse(&format!(": $'{quoted}'"), false).ok()?;
    let NodeKind::Command { words, .. } = &nodes.first()?.kind else { return None };
    let NodeKind::Word { parts, .. } = &words.get(1)?.kind else { return None };
    let NodeKind::AnsiCQuote { decoded, .. } = &parts.first()?.kind else { return None };
    Some(decoded.clone()).filter(|it| !it.contains(|it| it < '\u{8}'))
}

/// Gives back the braces that make no choice, and marks a range such as `{a..z}` as not known.
fn with_only_choices(text: &str) -> String {
    let [open, comma, close] = BRACES;
    let mut groups = vec![String::new()];
    for next in text.chars() {
        let piece = match next {
            _ if next == open => {
                groups.push(String::new());
                continue;
            }
            _ if next == close && groups.len() > 1 => match groups.pop().unwrap_or_default() {
                inside if inside.contains(comma) => format!("{open}{inside}{close}"),
                inside if inside.contains("..") => MANY.into(),
                inside => format!("{{{inside}}}"),
            },
            _ if next == close => "}".into(),
            _ => next.into(),
        };
        if let Some(group) = groups.last_mut() {
            group.push_str(&piece);
        }
    }
    groups.join("{")
}

impl Reader<'_> {
    /// The words that one written word becomes. The commands of its substitutions are read too.
    pub(super) fn words(&mut self, written: &str) -> Vec<Word> {
        let word = self.word(written);
        let has_too_many = word.text.matches(BRACES[0]).count() > MOST_BRACES;
        let choices = if has_too_many { Vec::new() } else { expand(&with_only_choices(&word.text), BRACES) };
        if has_too_many || choices.len() > MOST_CHOICES {
            self.give_up("a word has too many choices");
        }
        let is_choice = choices.len() > 1;
        let kept = choices.into_iter().filter(|it| !(is_choice && it.is_empty()));
        kept.map(|text| Word { text: text.replace(BRACES[1], ","), splits: word.splits }).collect()
    }

    fn word(&mut self, written: &str) -> Word {
        let (mut chars, mut word, mut is_quoted) = (written.chars(), Word::default(), false);
        let after_last_bracket = written.rsplit(']').next().map_or(0, str::len);
        while let Some(next) = chars.next() {
            let rest = chars.as_str();
            match next {
                '"' => is_quoted = !is_quoted,
                '\\' => match chars.next() {
                    Some('\n') => {}
                    Some(escaped) if !is_quoted || "$`\"\\".contains(escaped) => word.text.push(escaped),
                    other => word.text.extend(['\\'].into_iter().chain(other)),
                },
                '`' => {
                    self.backticks(&mut chars);
                    word.push_unknown(!is_quoted);
                }
                '$' => self.dollar(&mut chars, &mut word, is_quoted),
                _ if is_quoted => word.text.push(next),
                '\'' => word.text.extend(chars.by_ref().take_while(|it| *it != '\'')),
                '<' | '>' if rest.starts_with('(') => {
                    self.substitution(&mut chars);
                    word.text.push_str("/dev/fd/63");
                }
                // A list, or one of bash's or zsh's further patterns.
                '(' => {
                    word.text.pop();
                    word.push_unknown(true);
                }
                '~' if word.text.is_empty() && !rest.is_empty() && !rest.starts_with('/') => {
                    word.push_unknown(false)
                }
                '*' => word.text.push(MANY),
                '?' => word.text.push(ONE),
                // Which characters it takes isn't read, so that nothing written in it is passed over.
                '[' if rest.len() > after_last_bracket => {
                    let inside = rest.split([']', '[']).next().unwrap_or_default();
                    let is_plain = rest.get(inside.len()..).is_some_and(|it| it.starts_with(']'))
                        && !inside.is_empty()
                        && inside.chars().all(|it| it.is_alphanumeric() || "-._".contains(it));
                    if is_plain {
                        skip(&mut chars, inside.len() + 1);
                        word.text.push(ONE);
                    } else {
                        word.push_unknown(true);
                    }
                }
                '{' => word.text.push(BRACES[0]),
                ',' => word.text.push(BRACES[1]),
                '}' => word.text.push(BRACES[2]),
                _ => word.text.push(next),
            }
        }
        // Bash runs what is in a subscript when a builtin takes the word for a variable's name.
        if word.text.contains("[$(") || word.text.contains("[`") {
            self.give_up("it has a command in a subscript");
        }
        word
    }

    fn dollar(&mut self, chars: &mut Chars, word: &mut Word, is_quoted: bool) {
        let rest = chars.as_str();
        let name_in =
            |text: &str| text.bytes().take_while(|it| it.is_ascii_alphanumeric() || *it == b'_').count();
        let value = match rest.chars().next() {
            Some('\'') if !is_quoted => {
                chars.next();
                match decoded(until(chars, '\'')) {
                    Some(text) => word.text.push_str(&text),
                    None => word.push_unknown(false),
                }
                return;
            }
            Some('"') if !is_quoted => return,
            Some('(') => self.substitution(chars).filter(|_| is_quoted),
            Some('{') => {
                let inside = rest.get(1..).and_then(|it| it.split('}').next()).unwrap_or_default();
                if inside.starts_with([' ', '\t', '\n', '|', '!', '(']) || inside.contains("@P") {
                    self.give_up("a variable's value may be run");
                }
                if inside.contains(['$', '`', '\'', '"', '\\', '(']) {
                    // Its end can't be told from here, so nothing after it counts as quoted or as known.
                    self.substitutions_in(rest);
                    skip(chars, rest.len());
                    return word.push_unknown(true);
                }
                skip(chars, inside.len() + 2);
                word.splits |= inside.contains('@');
                self.variable(inside)
            }
            Some('?' | '$' | '!' | '#') => chars.next().map(|_| "0".into()),
            Some('@' | '*' | '-' | '[') => {
                chars.next();
                return word.push_unknown(true);
            }
            _ if name_in(rest) > 0 => {
                skip(chars, name_in(rest));
                self.variable(rest.get(..name_in(rest)).unwrap_or_default())
            }
            _ => Some("$".into()),
        };
        match value {
            Some(value) => word.text.push_str(&value),
            None => word.push_unknown(!is_quoted),
        }
    }

    fn backticks(&mut self, chars: &mut Chars) {
        let inside = until(chars, '`');
        let unescaped = inside.split("\\\\").map(|it| it.replace("\\`", "`").replace("\\$", "$"));
        self.line(&Vec::from_iter(unescaped).join("\\"));
    }

    /// Reads from a `(` to its `)`, which is the first at which it parses. It gives the output, if that is written there.
    fn substitution(&mut self, chars: &mut Chars) -> Option<String> {
        let rest = chars.as_str();
        let mut ends = rest.match_indices(')').filter_map(|(at, _)| rest.get(..=at));
        let Some((text, nodes)) = ends.find_map(|text| Some((text, self.parse(text)?))) else {
            self.give_up("a substitution can't be parsed");
            skip(chars, rest.len());
            return None;
        };
        skip(chars, text.len());
        let known = written_output(&nodes);
        if known.is_none() {
            nodes.iter().for_each(|node| self.node(node));
        }
        known
    }

    /// Reads the commands in a text where quotes hide nothing, such as a here-document.
    pub(super) fn substitutions_in(&mut self, text: &str) {
        let mut chars = text.chars();
        while let Some(next) = chars.next() {
            match next {
                '\\' => drop(chars.next()),
                '`' => self.backticks(&mut chars),
                '$' | '<' | '>' if chars.as_str().starts_with('(') => drop(self.substitution(&mut chars)),
                '$' if chars.as_str().starts_with("{ ") => self.give_up("a variable's value may be run"),
                _ => {}
            }
        }
    }
}
