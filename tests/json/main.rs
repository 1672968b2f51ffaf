//! The scanner against serde_json, on seeded JSON with seeded damage. `FUZZ_ROUNDS` makes the run longer.

#![cfg(test)]

use fastrand::Rng;
use gatewright::json::{Json, JsonError, Scanner, canonical};
use serde::de::IgnoredAny;
use serde_json::Value;

const SCALARS: &[&str] =
    &["null", "true", "false", "0", "-0", "17", "1.5", "-2e3", "1E+2", "0.25e-1", "1766000000000"];
const STRING_PARTS: &[&str] = &[
    "a",
    "fifteen bytes..",
    "é",
    "😀",
    "\x7f",
    r"\n",
    r"\b\f\r\t",
    r#"\""#,
    r"\\",
    r"\/",
    r"\u00e9",
    r"\uD83D\uDE00",
];
const DAMAGE: &[u8] = b"\"\\{}[],:0-+.eEu \n\t\r\0\x1f\x0ctfn/";

fn string(random: &mut Rng) -> String {
    let parts: String = (0..random.usize(..6)).map(|_| *random.choice(STRING_PARTS).unwrap()).collect();
    format!("\"{parts}\"")
}

fn value(random: &mut Rng, levels: u8) -> String {
    let space = random.choice(["", "", " ", "\r\n\t"]).unwrap();
    let mut several = |key: fn(&mut Rng) -> String| {
        let parts: Vec<_> =
            (0..random.usize(..4)).map(|_| key(random) + &value(random, levels - 1)).collect();
        parts.join(&format!("{space},{space}"))
    };
    let text = match levels % 3 {
        1 if !space.is_empty() => format!("[{}{space}]", several(|_| String::new())),
        2 => {
            format!("{{{space}{}}}", several(|random| string(random) + random.choice([":", " : "]).unwrap()))
        }
        _ if random.bool() => string(random),
        _ => (*random.choice(SCALARS).unwrap()).to_owned(),
    };
    format!("{space}{text}")
}

fn damaged(random: &mut Rng) -> Vec<u8> {
    let levels = random.u8(..3);
    let mut bytes = value(random, levels).into_bytes();
    for _ in 0..random.usize(..3) {
        let (at, byte) = (random.usize(..=bytes.len()), *random.choice(DAMAGE).unwrap());
        let end = (at + random.usize(..2)).min(bytes.len());
        bytes.splice(at..end, random.bool().then_some(byte));
    }
    bytes
}

fn is_same(ours: &Json, theirs: &Value) -> bool {
    match (ours, theirs) {
        (Json::Null, Value::Null) => true,
        (Json::Flag(ours), Value::Bool(theirs)) => ours == theirs,
        (Json::Number(ours), Value::Number(theirs)) => Some(*ours) == theirs.as_f64(),
        (Json::Text(ours), Value::String(theirs)) => ours == theirs,
        (Json::List(ours), Value::Array(theirs)) => {
            ours.len() == theirs.len() && ours.iter().zip(theirs).all(|(a, b)| is_same(a, b))
        }
        (Json::Object(ours), Value::Object(theirs)) => {
            let last = |key: &String| ours.iter().rfind(|(other, _)| other == key);
            ours.iter().all(|(key, _)| theirs.contains_key(key))
                && theirs.iter().all(|(key, member)| last(key).is_some_and(|(_, ours)| is_same(ours, member)))
        }
        _ => false,
    }
}

fn skip_all(bytes: &[u8]) -> Result<bool, JsonError> {
    let mut json = Scanner::new(bytes);
    json.skip(1).map_err(|_| json.error)?;
    json.peek();
    Ok(json.at == bytes.len())
}

#[test]
fn the_scanner_agrees_with_serde_json() {
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(100_000, |rounds| rounds.parse().unwrap());
    let mut random = Rng::with_seed(1);
    let mut valid = 0;
    for _ in 0..rounds {
        let bytes = damaged(&mut random);
        let shown = String::from_utf8_lossy(&bytes);
        let is_valid = serde_json::from_slice::<IgnoredAny>(&bytes).is_ok();
        assert_eq!(skip_all(&bytes) == Ok(true), is_valid, "{shown}");
        if let Ok(theirs) = serde_json::from_slice::<Value>(&bytes) {
            assert!(is_same(&Json::read(&mut Scanner::new(&bytes)).unwrap(), &theirs), "{shown}");
            // Streaming relies on this: no start of a valid value is a syntax error.
            let start = &bytes[..random.usize(..bytes.len())];
            assert!(matches!(skip_all(start), Ok(_) | Err(JsonError::Unfinished)), "{shown}");
            valid += 1;
        }
    }
    assert!((rounds / 4..rounds * 3 / 4).contains(&valid));
}

/// Stored digests were made with this library.
#[test]
fn the_canonical_form_is_that_of_json_canon() {
    let mut random = Rng::with_seed(2);
    let doubles = (0..5000).map(|_| f64::from_bits(random.u64(..))).filter(|it| it.is_finite());
    let mut texts: Vec<_> = doubles.map(|it| ryu_js::Buffer::new().format(it).to_owned()).collect();
    texts.push(r#"{"\uFB33":1,"\uD83D\uDE00":2,"\u0001":3,"\"":4,"10":5,"9":[1.0,100e-2,0.0,1E21]}"#.into());
    texts.extend((0..20_000).map(|_| value(&mut random, 2)));
    for text in texts {
        let theirs = json_canon::to_string(&Json::read(&mut Scanner::new(text.as_bytes())).unwrap());
        assert_eq!(canonical(text.as_bytes()), theirs.ok(), "{text}");
    }
}

#[test]
fn a_number_that_a_double_would_round_stays_as_it_was_written() {
    let list = "[1234567890123456789,-9007199254740993,0.10000000000000000001,1e400,1e-400]";
    assert_eq!(canonical(list.as_bytes()).as_deref(), Some(list));
}
