//! Typed JSON for the approval gate's rows and messages.
//!
//! serde's reader and its derived code would take a page with the gate past its weight limit. These types share one
//! reader instead, and can keep a value just as it was written.

use super::Scanner;
use super::scanner::plain_length;
use std::fmt::Write;

/// What is wrong with a value, in a few words.
pub type Wrong = String;

/// A type with a JSON form.
pub trait Wire: Sized {
    /// Reads a value whose syntax has been checked. Start with [`parse`].
    fn read(json: &str) -> Result<Self, Wrong>;

    /// Appends it.
    fn write(&self, out: &mut String);

    /// What a missing member means, unless it is wrong.
    fn absent() -> Option<Self> {
        None
    }

    /// Whether a member with this value is left out.
    fn is_absent(&self) -> bool {
        false
    }

    /// Its JSON text.
    fn to_json(&self) -> String {
        let mut out = String::with_capacity(512);
        self.write(&mut out);
        out
    }
}

/// Reads an object from any text.
pub fn parse<T: Wire>(json: &str) -> Result<T, Wrong> {
    T::read(json.trim_ascii())
}

/// A JSON value, just as it was written.
#[derive(Clone, Debug, PartialEq)]
pub struct Raw(pub String);

#[inline(never)]
fn expected(what: &str) -> Wrong {
    ["must be ", what].concat()
}

/// The parts of an object or array, each with its key if it has one.
fn parts(json: &str, [opener, closer]: [u8; 2]) -> Option<Vec<(&[u8], &str)>> {
    let (mut scanner, mut parts) = (Scanner::new(json.as_bytes()), Vec::with_capacity(8));
    let mut more = (scanner.peek() == opener).then(|| scanner.open(closer, 0))?.ok()?;
    while more {
        let key = if closer == b'}' { scanner.key().ok()?.raw } else { &[] };
        scanner.peek();
        let start = scanner.at;
        // From 0, so that a part may hold arguments of the greatest depth.
        scanner.skip(0).ok()?;
        parts.push((key, json.get(start..scanner.at)?));
        more = scanner.more(closer).ok()?;
    }
    (scanner.at == json.len()).then_some(parts)
}

/// The members of an object.
pub struct Members<'a>(Vec<(&'a [u8], &'a str)>);

impl<'a> Members<'a> {
    /// Splits an object.
    #[inline(never)]
    pub fn of(json: &'a str) -> Result<Self, Wrong> {
        parts(json, *b"{}").map(Self).ok_or_else(|| expected("a JSON object"))
    }

    /// A member's text. Of repeated keys the last counts, as for `JSON.parse`.
    #[inline(never)]
    pub fn find(&self, key: &str) -> Option<&'a str> {
        self.0.iter().rfind(|(name, _)| *name == key.as_bytes()).map(|(_, json)| *json)
    }

    /// Reads a member.
    #[inline(never)]
    pub fn get<T: Wire>(&self, key: &str) -> Result<T, Wrong> {
        let read = self.find(key).map_or_else(|| T::absent().ok_or_else(|| expected("there")), T::read);
        read.map_err(|wrong| under(key, &wrong))
    }
}

#[inline(never)]
fn under(key: &str, wrong: &str) -> Wrong {
    [key, if wrong.starts_with("must ") { " " } else { "." }, wrong].concat()
}

#[inline(never)]
fn write_key(out: &mut String, key: &str) {
    out.push_str(if out.as_bytes().last() == Some(&b'{') { "\"" } else { ",\"" });
    out.push_str(key);
    out.push_str("\":");
}

/// Appends a member to the object that `out` ends in.
#[inline(never)]
pub fn write_member<T: Wire>(out: &mut String, key: &str, value: &T) {
    if !value.is_absent() {
        write_key(out, key);
        value.write(out);
    }
}

/// Appends a string exactly as `JSON.stringify` does, on which the keys of stored rows depend.
pub fn write_text(out: &mut String, mut text: &str) {
    out.push('"');
    while let Some((plain, rest)) =
        text.split_at_checked(plain_length(text.as_bytes())).filter(|(_, rest)| !rest.is_empty())
    {
        out.push_str(plain);
        let mut characters = rest.chars();
        match characters.next().unwrap_or_default() {
            '"' => out.push_str("\\\""),
            '\\' => out.push_str("\\\\"),
            '\x08' => out.push_str("\\b"),
            '\t' => out.push_str("\\t"),
            '\n' => out.push_str("\\n"),
            '\x0c' => out.push_str("\\f"),
            '\r' => out.push_str("\\r"),
            control => drop(write!(out, "\\u{:04x}", control as u32)),
        }
        text = characters.as_str();
    }
    out.push_str(text);
    out.push('"');
}

impl Wire for String {
    fn read(json: &str) -> Result<Self, Wrong> {
        let text = json.starts_with('"').then(|| Scanner::new(json.as_bytes()).string().ok()).flatten();
        text.and_then(|text| Self::from_utf8(text.decoded().into_owned()).ok())
            .ok_or_else(|| expected("text"))
    }

    fn write(&self, out: &mut String) {
        write_text(out, self);
    }
}

/// Every number here is a time, a count or an amount.
impl Wire for f64 {
    fn read(json: &str) -> Result<Self, Wrong> {
        let number = Scanner::new(json.as_bytes()).number().ok();
        number.filter(|it| it.is_finite() && *it >= 0.0).ok_or_else(|| expected("a number from 0 up"))
    }

    fn write(&self, out: &mut String) {
        out.push_str(ryu_js::Buffer::new().format(*self));
    }
}

impl Wire for u32 {
    fn read(json: &str) -> Result<Self, Wrong> {
        json.parse().map_err(|_| expected("a whole number"))
    }

    fn write(&self, out: &mut String) {
        let _ = write!(out, "{self}");
    }
}

/// Left out when false. An `Option<bool>` says `false` outright.
impl Wire for bool {
    fn read(json: &str) -> Result<Self, Wrong> {
        json.parse().map_err(|_| expected("true or false"))
    }

    fn write(&self, out: &mut String) {
        out.push_str(if *self { "true" } else { "false" });
    }

    fn absent() -> Option<Self> {
        Some(false)
    }

    fn is_absent(&self) -> bool {
        !self
    }
}

impl Wire for Raw {
    fn read(json: &str) -> Result<Self, Wrong> {
        Ok(Self(json.into()))
    }

    fn write(&self, out: &mut String) {
        out.push_str(&self.0);
    }
}

/// `null` is `None`, unless it is a `T`.
impl<T: Wire> Wire for Option<T> {
    fn read(json: &str) -> Result<Self, Wrong> {
        T::read(json).map(Some).or_else(|wrong| if json == "null" { Ok(None) } else { Err(wrong) })
    }

    fn write(&self, out: &mut String) {
        match self {
            Some(value) => value.write(out),
            None => out.push_str("null"),
        }
    }

    fn absent() -> Option<Self> {
        Some(None)
    }

    fn is_absent(&self) -> bool {
        self.is_none()
    }
}

impl<T: Wire> Wire for Box<T> {
    fn read(json: &str) -> Result<Self, Wrong> {
        T::read(json).map(Self::new)
    }

    fn write(&self, out: &mut String) {
        T::write(self, out);
    }
}

impl<T: Wire> Wire for Vec<T> {
    fn read(json: &str) -> Result<Self, Wrong> {
        let mut items = Self::new();
        for (_, item) in parts(json, *b"[]").ok_or_else(|| expected("a list"))? {
            items.push(T::read(item)?);
        }
        Ok(items)
    }

    fn write(&self, out: &mut String) {
        out.push('[');
        for item in self {
            out.push_str(if out.ends_with('[') { "" } else { "," });
            item.write(out);
        }
        out.push(']');
    }

    fn absent() -> Option<Self> {
        Some(Self::new())
    }

    fn is_absent(&self) -> bool {
        self.is_empty()
    }
}

/// Where a JSON string is among some words.
#[inline(never)]
pub fn position(words: &[&str], json: &str) -> Result<usize, Wrong> {
    let word = String::read(json)?;
    words.iter().position(|known| *known == word).ok_or_else(|| expected("a known word"))
}

/// Declares a struct that is a JSON object. A field's key is its name, unless one follows it.
macro_rules! object {
    (@key $field:ident) => { stringify!($field) };
    (@key $field:ident $key:literal) => { $key };
    ($($(#[$meta:meta])* $name:ident { $($(#[$doc:meta])* $field:ident: $type:ty $(= $key:literal)?),+ $(,)? })+) => {$(
        $(#[$meta])*
        #[derive(Clone, Debug)]
        pub struct $name { $($(#[$doc])* pub $field: $type),+ }

        impl $crate::json::wire::Wire for $name {
            fn read(json: &str) -> Result<Self, String> {
                let members = $crate::json::wire::Members::of(json)?;
                Ok(Self { $($field: members.get($crate::json::wire::object!(@key $field $($key)?))?),+ })
            }

            fn write(&self, out: &mut String) {
                use $crate::json::wire::{object, write_member};
                out.push('{');
                $(write_member(out, object!(@key $field $($key)?), &self.$field);)+
                out.push('}');
            }
        }
    )+};
}

/// Gives an enum the form of an object with one member, whose key names the variant.
macro_rules! choice {
    (@read $members:ident $key:literal $value:ident) => { $members.get($key)? };
    ($name:ident { $($variant:ident $(($value:ident))? = $key:literal),+ $(,)? }) => {
        impl $crate::json::wire::Wire for $name {
            fn read(json: &str) -> Result<Self, String> {
                let members = $crate::json::wire::Members::of(json)?;
                $(if members.find($key).is_some() {
                    return Ok(Self::$variant $(($crate::json::wire::choice!(@read members $key $value)))?);
                })+
                Err("must be of a known kind".into())
            }

            fn write(&self, out: &mut String) {
                match self {
                    $(Self::$variant $(($value))? => {
                        out.push_str(concat!("{\"", $key, "\":"));
                        $($value.write(out);)?
                    })+
                }
                out.push_str(if out.ends_with(':') { "null}" } else { "}" });
            }
        }
    };
}

/// Gives closed sets of words their JSON form.
macro_rules! wire_words {
    ($($name:ty),+) => {$(
        impl $crate::json::wire::Wire for $name {
            fn read(json: &str) -> Result<Self, String> {
                Self::at($crate::json::wire::position(Self::WORDS, json)?).ok_or_else(String::new)
            }

            fn write(&self, out: &mut String) {
                $crate::json::wire::write_text(out, self.word());
            }
        }
    )+};
}

pub(crate) use {choice, object, wire_words};
