//! Finds values that are plainly secrets, by their names and their forms. [`crate::mask`] hides values that are known.

use crate::json::Scanner;
use crate::json::wire::{Wire, write_text};
use crate::mask::MARK;
use crate::private_keys::material_in;
use crate::secrets::{is_plain_secret, is_token, login_password, looks_random, names_secret};
use std::ops::Range;

const LONGEST_NAME: usize = 100;
/// How much of a value or a URL says whether it has a secret. To look no further keeps the search linear.
const TELLING_LENGTH: usize = 512;
const NO_VALUES: [&str; 7] = ["true", "false", "True", "False", "null", "None", "nil"];
const TYPES: [&str; 8] = ["string", "String", "str", "bytes", "bool", "boolean", "int", "number"];

fn start_of(text: &str) -> &str {
    text.get(..text.floor_char_boundary(TELLING_LENGTH)).unwrap_or_default()
}

fn is_in_word(character: char) -> bool {
    character.is_ascii_alphanumeric() || matches!(character, '_' | '-' | '.')
}

fn ends_bare_value(character: char) -> bool {
    character.is_whitespace() || matches!(character, '"' | '\'' | '&' | ';' | ',' | '`' | '|')
}

/// Where the first part of `rest`, which ends a text of this length, lies in that text.
fn span(total: usize, rest: &str, length: usize) -> Range<usize> {
    total - rest.len()..total - rest.len() + length
}

/// The part of a line that comes before a name.
fn lead_of(before: &str) -> &str {
    let near = before.get(before.ceil_char_boundary(before.len().saturating_sub(TELLING_LENGTH))..);
    near.and_then(|it| it.rsplit('\n').next()).unwrap_or_default()
}

/// Whether a name and its value are a line of their own, as in YAML and INI, and not a declaration in code.
fn is_setting(lead: &str, value: &str, after_value: &str) -> bool {
    let is_alone = lead.trim_start_matches([' ', '\t', '-']).is_empty()
        && start_of(after_value)
            .trim_start_matches([' ', '\r'])
            .chars()
            .next()
            .is_none_or(|it| matches!(it, '\n' | '#'));
    let is_code = value.contains(['(', '[', '{', '<'])
        || TYPES.contains(&value)
        || names_secret(value) && !value.contains(|it: char| it.is_ascii_digit());
    is_alone && !is_code
}

/// The value that follows a secret's name, as in `TOKEN=…`, `"password": "…"` or `--api-key …`.
fn value_after(before: &str, name: &str, after: &str, total: usize) -> Option<Range<usize>> {
    let unquoted = after.strip_prefix(['"', '\'']).unwrap_or(after);
    let (rest, is_assigned) = match unquoted.trim_start_matches(' ').strip_prefix(['=', ':']) {
        Some(rest) => (rest, true),
        None if name.starts_with("--") || name == "Bearer" => (after.strip_prefix(' ')?, false),
        // As SQL has it, and `aws configure set`.
        None if name.eq_ignore_ascii_case("password") && after.starts_with(" '") => (after, false),
        None if name.contains('_') && after.starts_with(' ') => (after, false),
        None => return None,
    };
    if name != "Bearer" && (name.len() > LONGEST_NAME || !names_secret(name)) {
        return None;
    }
    let (rest, lead) = (rest.trim_start_matches(' '), lead_of(before));
    let is_joined = rest.len() + 1 == after.len() && (is_assigned || name.starts_with("--"));
    let quote = rest.chars().next().filter(|first| matches!(first, '"' | '\''));
    let rest = quote.and_then(|quote| rest.strip_prefix(quote)).unwrap_or(rest);
    // In `grep "TOKEN=" a`, the quote ends a text and starts no value.
    let quote =
        quote.filter(|quote| lead.matches(*quote).count() % 2 == usize::from(after.starts_with(*quote)));
    let credential = ["Bearer ", "Basic ", "token "].into_iter().find_map(|scheme| rest.strip_prefix(scheme));
    let rest = credential.unwrap_or(rest);
    let ends_value = |it: char| quote.map_or(ends_bare_value(it), |quote| it == quote || it == '\n');
    let value = start_of(rest).split(ends_value).next()?;
    // In code or prose, what follows `password: ` is seldom the password.
    let is_header = name.trim_start_matches('-').contains('-') && after.starts_with(':');
    let is_literal = quote.is_some()
        || credential.is_some()
        || is_joined
        || is_header
        || looks_random(value)
        || is_assigned && is_setting(lead, value, rest.get(value.len()..)?);
    let is_secret = if name == "Bearer" { looks_random(value) } else { is_plain_secret(name, value) };
    if !is_literal || !is_secret || value.starts_with(['$', '=', '`']) || NO_VALUES.contains(&value) {
        return None;
    }
    // What a shell would run stays in sight.
    let mut characters = rest.char_indices();
    let runs = |at: usize| {
        quote != Some('\'') && rest.get(at..).is_some_and(|it| it.starts_with("$(") || it.starts_with('`'))
    };
    let length = characters.find(|(at, it)| ends_value(*it) || runs(*at)).map_or(rest.len(), |(at, _)| at);
    Some(span(total, rest, length))
}

/// Whether what passes for a password is a port, and then a query or a whole command: `3000?to=a` or `22;ls;me`.
fn is_port_and_more(password: &str) -> bool {
    let after_port = |mark| password.split_once(mark).filter(|(port, _)| port.parse::<u16>().is_ok());
    after_port('?').is_some_and(|(_, query)| query.contains('='))
        || after_port(';').is_some_and(|(_, command)| command.contains([';', '&', '|']))
}

fn password_in(url: &str, total: usize) -> Option<Range<usize>> {
    let password = login_password(start_of(url).split(|it: char| it.is_whitespace() || it == '"').next()?)?;
    let rest = url.split_once(':')?.1;
    (!is_port_and_more(password)).then(|| span(total, rest, password.len()))
}

/// The password in `-u ann:secret`, as curl takes it. Docker's `-u 1000:1000` has none.
fn password_after_user(after: &str, total: usize) -> Option<Range<usize>> {
    let login = after.strip_prefix([' ', '='])?.trim_start_matches(['"', '\'']);
    let (user, password) = start_of(login).split(ends_bare_value).next()?.split_once(':')?;
    let is_other = user == password
        || password.starts_with(['$', '/'])
        || password.bytes().all(|it| it.is_ascii_digit());
    (!is_other).then(|| span(total, login.get(user.len() + 1..).unwrap_or_default(), password.len()))
}

/// The password in MySQL's `-psecret`, which `rest` starts with.
fn joined_password(rest: &str, total: usize) -> Option<Range<usize>> {
    let value = rest.strip_prefix("-p")?.trim_start_matches(['"', '\'']);
    let length = value.find(ends_bare_value).unwrap_or(value.len());
    (length > 0 && !value.starts_with('$')).then(|| span(total, value, length))
}

/// Where the secrets that are one word or one value are, in order.
fn short_secrets_in(text: &str) -> Vec<Range<usize>> {
    let (mut found, mut rest) = (Vec::new(), text.trim_start_matches(|it| !is_in_word(it)));
    let mut is_for_mysql = false;
    while !rest.is_empty() {
        let (word, after) = rest.split_at(rest.find(|it| !is_in_word(it)).unwrap_or(rest.len()));
        is_for_mysql |=
            ["mysql", "mysqldump", "mysqladmin", "mariadb"].contains(&word) && after.starts_with(" -");
        let secret = if is_token(word) {
            Some(span(text.len(), rest, word.len()))
        } else if word == "-u" || word == "--user" {
            password_after_user(after, text.len())
        } else if is_for_mysql && word.starts_with("-p") {
            joined_password(rest, text.len())
        } else if let Some(url) = after.strip_prefix("://") {
            password_in(url, text.len())
        } else {
            value_after(text.get(..text.len() - rest.len()).unwrap_or_default(), word, after, text.len())
        };
        let next = secret.as_ref().and_then(|secret| text.get(secret.end..)).unwrap_or(after);
        found.extend(secret);
        rest = next.trim_start_matches(|it| !is_in_word(it));
    }
    found
}

/// Where the secrets in a text are, in order. Those that overlap are one.
fn secrets_in(text: &str) -> Vec<Range<usize>> {
    let (mut found, mut keys) = (Vec::<Range<usize>>::new(), material_in(text).into_iter().peekable());
    let mut others = short_secrets_in(text).into_iter().peekable();
    while let Some(next) =
        keys.next_if(|key| others.peek().is_none_or(|it| key.start < it.start)).or_else(|| others.next())
    {
        match found.last_mut() {
            Some(last) if next.start < last.end => last.end = last.end.max(next.end),
            _ => found.push(next),
        }
    }
    found
}

/// A text with a mark for each secret, and those secrets.
pub fn split(text: &str) -> (String, Vec<String>) {
    let (mut rest, mut secrets, mut end) = (String::new(), Vec::new(), 0);
    for secret in secrets_in(text) {
        rest.extend([text.get(end..secret.start).unwrap_or_default(), MARK]);
        end = secret.end;
        secrets.extend(text.get(secret).map(String::from));
    }
    (rest + text.get(end..).unwrap_or_default(), secrets)
}

/// The same for a value that has a name, such as a variable's.
pub fn split_named(name: &str, value: &str) -> (String, Vec<String>) {
    if is_plain_secret(name, value) { (MARK.into(), vec![value.into()]) } else { split(value) }
}

/// JSON with a mark for each secret. All else stays as it was written.
pub fn json(json: &str) -> Option<String> {
    let (mut scanner, mut out) = (Scanner::new(json.as_bytes()), String::with_capacity(json.len()));
    // A text may name the next value, as in `["--password", …]` and `{"name": "TOKEN", "value": …}`.
    let (mut key, mut last_text) = (None::<String>, String::new());
    while let first @ 1.. = scanner.peek() {
        let start = scanner.at;
        if b"{}[],:".contains(&first) {
            scanner.at += 1;
            out.push(first.into());
            key.take_if(|_| first != b':');
            continue;
        }
        scanner.skip(0).ok()?;
        let written = json.get(start..scanner.at)?;
        let text = String::read(written).ok();
        if scanner.peek() == b':' {
            out.push_str(written);
            key = text;
            continue;
        }
        let name = match key.as_deref() {
            Some(key) if key.eq_ignore_ascii_case("value") => &last_text,
            Some(key) => key,
            None if last_text.starts_with("--") => &last_text,
            None => "",
        };
        let name = if name.len() > LONGEST_NAME { "" } else { name };
        let is_data = !matches!(first, b't' | b'f' | b'n');
        match split_named(name, text.as_deref().unwrap_or(written)) {
            (hidden, secrets) if is_data && !secrets.is_empty() => write_text(&mut out, &hidden),
            _ => out.push_str(written),
        }
        last_text = text.unwrap_or_default();
    }
    Some(out)
}
