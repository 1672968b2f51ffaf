//! Finds the one gate in a text, and never guesses. Its callers put what went wrong into their own words.

use super::check::{GateCheck, ProposedCheck, is_same_gate, validate};
use crate::json::{Json, JsonError, Scanner};

/// The longest text that is read, in UTF-8 bytes.
pub const MAX_TEXT_BYTES: usize = 1 << 20;

/// The keys of a check.
const CHECK_KEYS: [&str; 4] = ["name", "command", "expectExit", "strict"];

/// Who wrote a text. A person means something by each key, but a model adds some of its own.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Author {
    Person,
    Model,
}

/// Why a text doesn't hold exactly one valid gate. The numbers are byte offsets.
pub(super) enum SearchError {
    TooLong,
    NoChecks,
    OpenReasoning,
    TwoGates(usize, usize),
    StrayCheck(usize),
    /// The array or wrapper that starts here is no valid gate, for this reason.
    InvalidGate(usize, String),
    /// The JSON that starts here is broken.
    Json(usize, JsonError),
}

const REASONING_END: &[u8] = b"</think>";

/// Something in the text that is, or tries to be, a design.
enum Sighting {
    Design(Vec<Json>),
    /// An array of objects with no command among them. It matters only if there is no design.
    OtherArray(Vec<Json>),
    StrayCheck,
    Broken(JsonError),
}

pub(super) fn find_gate(text: &[u8], author: Author) -> Result<Vec<GateCheck>, SearchError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(SearchError::TooLong);
    }
    let mut chosen: Option<(usize, Vec<GateCheck>)> = None;
    let mut other_array = None;
    let checks_at =
        |at, items| read_checks(items, author).map_err(|cause| SearchError::InvalidGate(at, cause));
    for (at, sighting) in sightings(text, author)? {
        match sighting {
            Sighting::Design(items) => {
                let checks = checks_at(at, items)?;
                match &chosen {
                    None => chosen = Some((at, checks)),
                    Some((_, same)) if is_same_gate(same, &checks) => {}
                    Some((first, _)) => return Err(SearchError::TwoGates(*first, at)),
                }
            }
            Sighting::OtherArray(items) => other_array = other_array.or(Some((at, items))),
            Sighting::StrayCheck => return Err(SearchError::StrayCheck(at)),
            Sighting::Broken(error) => return Err(SearchError::Json(at, error)),
        }
    }
    match (chosen, other_array) {
        (Some((_, checks)), _) => Ok(checks),
        (None, Some((at, items))) => checks_at(at, items),
        (None, None) => Err(SearchError::NoChecks),
    }
}

/// Walks the text once. Valid JSON is stepped over whole, so a fence or `</think>` in a command is just text.
fn sightings(text: &[u8], author: Author) -> Result<Vec<(usize, Sighting)>, SearchError> {
    let mut found = Vec::new();
    let mut is_reasoning = false;
    // The last broken array: checks that turn up loose after it were its items.
    let mut broken_array = None;
    let mut at = 0;
    while let Some(rest @ [first, ..]) = text.get(at..) {
        let mut step = 1;
        if rest.starts_with(REASONING_END) {
            found.clear();
            (is_reasoning, broken_array) = (false, None);
        } else if rest.starts_with(b"<think>") {
            is_reasoning = true;
        } else if matches!(first, b'[' | b'{') && !matches!(found.last(), Some((_, Sighting::Broken(_)))) {
            let mut json = Scanner::new(rest);
            match Json::read(&mut json).map_err(|_| json.error) {
                Ok(value) => {
                    step = json.at;
                    if author == Author::Person && broken_array.is_none() {
                        require_bare_wrapper(&value).map_err(|cause| SearchError::InvalidGate(at, cause))?;
                    }
                    match broken_array.take_if(|_| is_check(&value)) {
                        Some((start, error)) => found.push((start, Sighting::Broken(error))),
                        None => look_inside(value, &mut |sighting| found.push((at, sighting))),
                    }
                }
                Err(error) if is_attempt(rest, error) => found.push((at, Sighting::Broken(error))),
                Err(error) if *first == b'[' => broken_array = Some((at, error)),
                _ => {}
            }
        }
        at += step;
    }
    if is_reasoning { Err(SearchError::OpenReasoning) } else { Ok(found) }
}

/// A key beside `checks`, such as `protect`, would look like a setting and do nothing.
fn require_bare_wrapper(value: &Json) -> Result<(), String> {
    match value {
        Json::Object(members) if !is_check(value) => match members.iter().find(|(key, _)| key != "checks") {
            Some((key, _)) => Err(unknown_key("the file", key, &["checks"])),
            None => members.iter().try_for_each(|(_, member)| require_bare_wrapper(member)),
        },
        _ => Ok(()),
    }
}

fn unknown_key(holder: &str, key: &str, allowed: &[&str]) -> String {
    format!("{holder} has an unknown key \"{key}\"; the allowed keys are {}", allowed.join(", "))
}

/// Whether broken JSON was meant as a design, and isn't just brackets in prose.
fn is_attempt(text: &[u8], error: JsonError) -> bool {
    const LOOKAHEAD: usize = 200;
    let mut marks = text.iter().take(LOOKAHEAD).filter(|byte| !byte.is_ascii_whitespace());
    let opening = (marks.next(), marks.next());
    let first_object: Vec<u8> = marks.take_while(|byte| **byte != b'}').copied().collect();
    match opening {
        (Some(b'['), Some(b'{')) => error == JsonError::Unfinished || first_object.contains(&b':'),
        (Some(b'['), None) => true,
        // A wrapper that was cut off.
        (Some(b'{'), Some(b'"')) if error == JsonError::Unfinished => true,
        // A loose check, however its keys are quoted. With no quoted value it only describes the format.
        (Some(b'{'), Some(first)) => {
            let own_members = first_object.iter().take_while(|byte| **byte != b'[');
            let unify = |byte: &u8| if matches!(byte, b'\'' | b'`') { b'"' } else { *byte };
            let text: Vec<u8> = std::iter::once(first).chain(own_members).map(unify).collect();
            let has = |part: &[u8]| text.windows(part.len()).any(|window| window == part);
            (has(b"command\":") || has(b"command:")) && has(b":\"")
        }
        _ => false,
    }
}

fn is_check(value: &Json) -> bool {
    let is_command = |key: &str| key.eq_ignore_ascii_case("command") || key == "cmd";
    matches!(value, Json::Object(members) if members.iter().any(|(key, _)| is_command(key)))
}

fn look_inside(value: Json, report: &mut dyn FnMut(Sighting)) {
    let is_check_like = is_check(&value);
    let mut holds_design = false;
    let mut pass_on = |sighting| {
        holds_design |= matches!(sighting, Sighting::Design(_));
        report(sighting);
    };
    match value {
        Json::List(items) if items.iter().any(is_check) => pass_on(Sighting::Design(items)),
        Json::List(items) => {
            if let Some(first @ Json::Object(_)) = items.first() {
                pass_on(Sighting::OtherArray(vec![first.clone()]));
            }
            items.into_iter().for_each(|item| look_inside(item, &mut pass_on));
        }
        Json::Object(members) => {
            members.into_iter().for_each(|(_, member)| look_inside(member, &mut pass_on))
        }
        _ => {}
    }
    if is_check_like && !holds_design {
        report(Sighting::StrayCheck);
    }
}

fn read_checks(items: Vec<Json>, author: Author) -> Result<Vec<GateCheck>, String> {
    validate(
        (1..).zip(items).map(|(number, item)| read_check(number, item, author)).collect::<Result<_, _>>()?,
    )
}

fn read_check(number: usize, item: Json, author: Author) -> Result<ProposedCheck, String> {
    let Json::Object(members) = item else { return Err(format!("check {number} is not an object")) };
    let mut known = CHECK_KEYS.map(|key| (key, None));
    for (key, value) in members {
        match known.iter_mut().find(|(name, _)| *name == key) {
            Some((_, Some(earlier))) if *earlier != value => {
                return Err(format!("check {number} has {key} twice"));
            }
            Some((_, slot)) => *slot = Some(value),
            None if author == Author::Person => {
                return Err(unknown_key(&format!("check {number}"), &key, &CHECK_KEYS));
            }
            None if states_exit_code(&key, &value) => {
                return Err(format!("in check {number}, {key} should be expectExit"));
            }
            None if key.eq_ignore_ascii_case("strict") => {
                return Err(format!("in check {number}, {key} should be strict"));
            }
            None if holds_check(&value) => return Err(format!("check {number} has other checks inside it")),
            None => {}
        }
    }
    let text = |value| if let Some(Json::Text(text)) = value { Some(text) } else { None };
    let [(_, name), (_, command), (_, expect_exit), (_, strict)] = known;
    let strict = match strict {
        None | Some(Json::Null) => None,
        Some(Json::Flag(strict)) => Some(strict),
        Some(_) => return Err(format!("in check {number}, strict is not true or false")),
    };
    let expect_exit = match expect_exit {
        None | Some(Json::Null) => None,
        Some(Json::Number(code)) => Some(code),
        Some(_) => Some(f64::NAN),
    };
    Ok(ProposedCheck { name: text(name), command: text(command), expect_exit, strict })
}

fn holds_check(value: &Json) -> bool {
    match value {
        Json::List(items) => items.iter().any(holds_check),
        Json::Object(members) => is_check(value) || members.iter().any(|(_, member)| holds_check(member)),
        _ => false,
    }
}

/// A model's other keys are dropped. Dropping such a one would turn an expected failure into an expected success.
fn states_exit_code(key: &str, value: &Json) -> bool {
    let letters: Vec<u8> =
        key.bytes().filter(u8::is_ascii_alphabetic).map(|it| it.to_ascii_lowercase()).collect();
    let has = |part: &str| letters.windows(part.len()).any(|window| window == part.as_bytes());
    let is_code = match value {
        Json::Number(_) => true,
        Json::Text(text) => text.parse::<u8>().is_ok(),
        _ => false,
    };
    let is_about_codes =
        ["exit", "expect", "code", "status", "return"].into_iter().any(has) || letters == b"rc";
    let is_spelt_out = has("exit") && (has("expect") || has("code") || has("status"));
    (is_code && is_about_codes) || is_spelt_out
}

/// The line and column of an offset, from 1.
pub(super) fn place(text: &[u8], at: usize) -> String {
    let lines = text.get(..at).unwrap_or(text).split(|byte| *byte == b'\n');
    let (line, last) = lines.fold((0usize, [].as_slice()), |(count, _), line| (count + 1, line));
    format!("line {line}, column {}", String::from_utf8_lossy(last).chars().count() + 1)
}
