//! Finds the one gate in a model's reply, and never guesses.

use super::check::{GateCheck, ProposedCheck, is_same_gate, validate};
use crate::error::Error;
use crate::json::{Fault, Json, MAX_DEPTH, Scanner};

/// The longest reply that is read, in UTF-8 bytes.
pub const MAX_REPLY_BYTES: usize = 1 << 20;

const REASONING_END: &[u8] = b"</think>";

/// Something in the reply that is, or tries to be, a design.
enum Sighting {
    Design(Vec<Json>),
    /// An array of objects with no command among them. It matters only if there is no design.
    OtherArray(Vec<Json>),
    StrayCheck,
    Broken(Fault),
}

/// The checks in a reply.
pub fn parse_design(reply: &str) -> Result<Vec<GateCheck>, Error> {
    if reply.len() > MAX_REPLY_BYTES {
        return Err(Error::new("invalid_design", "the reply is longer than the limit of 1 MiB"));
    }
    choose(reply.as_bytes()).map_err(|message| Error::new("invalid_design", message))
}

fn choose(reply: &[u8]) -> Result<Vec<GateCheck>, String> {
    let mut chosen: Option<(usize, Vec<GateCheck>)> = None;
    let mut other_array = None;
    let at_place = |at, cause| format!("{cause}, in the array at {}", place(reply, at));
    for (at, sighting) in sightings(reply)? {
        match (sighting, &chosen) {
            (Sighting::Design(items), first) => {
                let checks = read_checks(items).map_err(|cause| at_place(at, cause))?;
                match first {
                    None => chosen = Some((at, checks)),
                    Some((_, same)) if is_same_gate(same, &checks) => {}
                    Some((first, _)) => {
                        let (first, second) = (place(reply, *first), place(reply, at));
                        return Err(format!(
                            "the reply has two different designs, at {first} and at {second}"
                        ));
                    }
                }
            }
            (Sighting::OtherArray(items), _) => other_array = other_array.or(Some((at, items))),
            (Sighting::StrayCheck, _) => {
                return Err(format!("there is a check outside the array of checks, at {}", place(reply, at)));
            }
            (Sighting::Broken(fault), _) => return Err(describe(reply, at, fault)),
        }
    }
    match (chosen, other_array) {
        (Some((_, checks)), _) => Ok(checks),
        (None, Some((at, items))) => read_checks(items).map_err(|cause| at_place(at, cause)),
        (None, None) => Err("the reply has no checks: expected a JSON array of { name, command }".to_owned()),
    }
}

/// Walks the reply once. Valid JSON is stepped over whole, so a fence or `</think>` in a command is just text.
fn sightings(reply: &[u8]) -> Result<Vec<(usize, Sighting)>, String> {
    let mut found = Vec::new();
    let mut is_reasoning = false;
    // The last broken array: checks that turn up loose after it were its items.
    let mut broken_array = None;
    let mut at = 0;
    while let Some(rest @ [first, ..]) = reply.get(at..) {
        let mut step = 1;
        if rest.starts_with(REASONING_END) {
            found.clear();
            (is_reasoning, broken_array) = (false, None);
        } else if rest.starts_with(b"<think>") {
            is_reasoning = true;
        } else if matches!(first, b'[' | b'{') && !matches!(found.last(), Some((_, Sighting::Broken(_)))) {
            let mut json = Scanner::new(rest);
            match Json::read(&mut json).map_err(|_| json.fault) {
                Ok(value) => {
                    step = json.at;
                    match broken_array.take_if(|_| is_check(&value)) {
                        Some((start, fault)) => found.push((start, Sighting::Broken(fault))),
                        None => look_inside(value, &mut |sighting| found.push((at, sighting))),
                    }
                }
                Err(fault) if is_attempt(rest, fault) => found.push((at, Sighting::Broken(fault))),
                Err(fault) if *first == b'[' => broken_array = Some((at, fault)),
                _ => {}
            }
        }
        at += step;
    }
    if is_reasoning {
        Err("the reply ends inside its reasoning block: it was cut off".to_owned())
    } else {
        Ok(found)
    }
}

/// Whether broken JSON was meant as a design, and isn't just brackets in prose.
fn is_attempt(text: &[u8], fault: Fault) -> bool {
    const LOOKAHEAD: usize = 200;
    let mut marks = text.iter().take(LOOKAHEAD).filter(|byte| !byte.is_ascii_whitespace());
    let opening = (marks.next(), marks.next());
    let first_object: Vec<u8> = marks.take_while(|byte| **byte != b'}').copied().collect();
    match opening {
        (Some(b'['), Some(b'{')) => fault == Fault::Unfinished || first_object.contains(&b':'),
        (Some(b'['), None) => true,
        // A wrapper that was cut off.
        (Some(b'{'), Some(b'"')) if fault == Fault::Unfinished => true,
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

fn read_checks(items: Vec<Json>) -> Result<Vec<GateCheck>, String> {
    validate((1..).zip(items).map(|(number, item)| read_check(number, item)).collect::<Result<_, _>>()?)
}

fn read_check(number: usize, item: Json) -> Result<ProposedCheck, String> {
    let Json::Object(members) = item else { return Err(format!("check {number} is not an object")) };
    let mut known = [("name", None), ("command", None), ("expectExit", None)];
    for (key, value) in members {
        match known.iter_mut().find(|(name, _)| *name == key) {
            Some((_, Some(earlier))) if *earlier != value => {
                return Err(format!("check {number} has {key} twice"));
            }
            Some((_, slot)) => *slot = Some(value),
            None if means_expect_exit(&key, &value) => {
                return Err(format!("in check {number}, {key} should be expectExit"));
            }
            None if holds_check(&value) => return Err(format!("check {number} has other checks inside it")),
            None => {}
        }
    }
    let text = |value| if let Some(Json::Text(text)) = value { Some(text) } else { None };
    let [(_, name), (_, command), (_, expect_exit)] = known;
    let expect_exit = match expect_exit {
        None | Some(Json::Null) => None,
        Some(Json::Number(code)) => Some(code),
        Some(_) => Some(f64::NAN),
    };
    Ok(ProposedCheck { name: text(name), command: text(command), expect_exit })
}

fn holds_check(value: &Json) -> bool {
    match value {
        Json::List(items) => items.iter().any(holds_check),
        Json::Object(members) => is_check(value) || members.iter().any(|(_, member)| holds_check(member)),
        _ => false,
    }
}

/// Dropping such a key would quietly turn an expected failure into an expected success.
fn means_expect_exit(key: &str, value: &Json) -> bool {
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
    (is_code && is_about_codes) || is_spelt_out || is_within_edits(&letters, b"expectexit", 2)
}

fn is_within_edits(left: &[u8], right: &[u8], edits: usize) -> bool {
    match (left, right) {
        ([a, left @ ..], [b, right @ ..]) if a == b => is_within_edits(left, right, edits),
        ([_, left_rest @ ..], [_, right_rest @ ..]) if edits > 0 => {
            [(left_rest, right_rest), (left_rest, right), (left, right_rest)]
                .into_iter()
                .any(|(left, right)| is_within_edits(left, right, edits - 1))
        }
        _ => left.len().max(right.len()) <= edits,
    }
}

fn describe(reply: &[u8], start: usize, fault: Fault) -> String {
    match fault {
        Fault::Syntax(at, syntax) => {
            format!("invalid JSON at {}: {}", place(reply, start + at), syntax.describe())
        }
        Fault::TooDeep => {
            format!("the JSON at {} is nested deeper than {MAX_DEPTH} levels", place(reply, start))
        }
        Fault::Unfinished => {
            let what = if reply.get(start) == Some(&b'[') { "array" } else { "array's wrapper" };
            format!("the reply ends inside the {what} that starts at {}: it was cut off", place(reply, start))
        }
    }
}

fn place(reply: &[u8], at: usize) -> String {
    let lines = reply.get(..at).unwrap_or(reply).split(|byte| *byte == b'\n');
    let (line, last) = lines.fold((0usize, [].as_slice()), |(count, _), line| (count + 1, line));
    format!("line {line}, column {}", String::from_utf8_lossy(last).chars().count() + 1)
}
