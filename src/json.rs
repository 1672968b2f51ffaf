//! A JSON value that keeps repeated keys, so that nothing can hide behind one.

use jiter::{Jiter, JiterError, JiterErrorType, JsonErrorType, Peek};

const MAX_DEPTH: usize = 128;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Json {
    Null,
    Flag(bool),
    Number(f64),
    Text(String),
    List(Vec<Json>),
    Object(Vec<(String, Json)>),
}

impl Json {
    /// Reads the next value. jiter's own value type would add much more to the wasm.
    pub fn read(json: &mut Jiter) -> Result<Self, JiterError> {
        Self::read_within(json, MAX_DEPTH)
    }

    fn read_within(json: &mut Jiter, levels: usize) -> Result<Self, JiterError> {
        let peek = json.peek()?;
        Ok(match peek {
            Peek::Array | Peek::Object if levels == 0 => {
                let error_type = JiterErrorType::JsonError(JsonErrorType::RecursionLimitExceeded);
                return Err(JiterError { error_type, index: json.current_index() });
            }
            Peek::Array => {
                let mut items = Vec::new();
                while if items.is_empty() { json.known_array() } else { json.array_step() }?.is_some() {
                    items.push(Self::read_within(json, levels - 1)?);
                }
                Self::List(items)
            }
            Peek::Object => {
                let mut members = Vec::new();
                while let Some(key) = if members.is_empty() { json.known_object() } else { json.next_key() }?
                {
                    members.push((key.to_owned(), Self::read_within(json, levels - 1)?));
                }
                Self::Object(members)
            }
            Peek::String => Self::Text(json.known_str()?.to_owned()),
            Peek::True | Peek::False => Self::Flag(json.known_bool(peek)?),
            Peek::Null => json.known_null().map(|()| Self::Null)?,
            _ => Self::Number(json.known_float(peek)?),
        })
    }
}
