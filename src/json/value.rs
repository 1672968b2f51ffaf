//! A JSON value that keeps repeated keys, so that nothing can hide behind one.

use super::{Scan, Scanner, Syntax};
use serde::{Serialize, Serializer};

/// A whole JSON value.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "the variants are JSON's own")]
pub enum Json {
    Null,
    Flag(bool),
    Number(f64),
    Text(String),
    List(Vec<Json>),
    Object(Vec<(String, Json)>),
}

impl Json {
    /// Reads the next value. A lone surrogate is a error here, since a `String` can't hold one.
    pub fn read(json: &mut Scanner) -> Scan<Self> {
        Self::read_at(json, 1)
    }

    fn read_at(json: &mut Scanner, depth: usize) -> Scan<Self> {
        let closer = match json.peek() {
            b'[' => b']',
            b'{' => b'}',
            b'"' => return string(json, false).map(Self::Text),
            b't' => return json.literal(b"true").map(|()| Self::Flag(true)),
            b'f' => return json.literal(b"false").map(|()| Self::Flag(false)),
            b'n' => return json.literal(b"null").map(|()| Self::Null),
            _ => return json.number().map(Self::Number),
        };
        let (mut items, mut members) = (Vec::new(), Vec::new());
        let mut more = json.open(closer, depth)?;
        while more {
            if closer == b']' {
                items.push(Self::read_at(json, depth + 1)?);
            } else {
                members.push((string(json, true)?, Self::read_at(json, depth + 1)?));
            }
            more = json.more(closer)?;
        }
        Ok(if closer == b']' { Self::List(items) } else { Self::Object(members) })
    }
}

impl Serialize for Json {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Null => serializer.serialize_unit(),
            Self::Flag(flag) => serializer.serialize_bool(*flag),
            // As JavaScript writes it, with no ".0".
            Self::Number(number) if *number == f64::from(*number as i32) => {
                serializer.serialize_i32(*number as i32)
            }
            Self::Number(number) => serializer.serialize_f64(*number),
            Self::Text(text) => serializer.serialize_str(text),
            Self::List(items) => serializer.collect_seq(items),
            Self::Object(members) => {
                serializer.collect_map(members.iter().map(|(key, member)| (key, member)))
            }
        }
    }
}

#[inline(never)]
fn string(json: &mut Scanner, is_key: bool) -> Scan<String> {
    let start = json.at;
    let text = if is_key { json.key() } else { json.string() }?;
    String::from_utf8(text.decoded().into_owned()).map_err(|_| json.fail(start, Syntax::Escape))
}
