//! A JSON string, decoded only on demand.

use std::borrow::Cow;

/// The bytes between a string's quotes. The scanner has checked their escapes, but not that they are UTF-8.
#[derive(Clone, Copy, Debug)]
pub struct Text<'a> {
    pub(super) raw: &'a [u8],
    pub(super) has_escapes: bool,
}

impl<'a> Text<'a> {
    /// Whether it is `""`.
    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.raw.is_empty()
    }

    /// Its bytes. A lone surrogate takes the three bytes of its number, so different strings stay different.
    #[inline(always)]
    pub fn decoded(self) -> Cow<'a, [u8]> {
        if self.has_escapes { Cow::Owned(unescape(self.raw)) } else { Cow::Borrowed(self.raw) }
    }
}

/// The code unit of the `\uXXXX` that starts these bytes.
fn code_unit(bytes: &[u8]) -> Option<u32> {
    let digits = bytes.strip_prefix(b"\\u")?.get(..4)?;
    digits.iter().try_fold(0, |unit, digit| Some(unit << 4 | char::from(*digit).to_digit(16)?))
}

#[inline(never)]
fn unescape(mut raw: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(raw.len());
    while let Some(first) = raw.first() {
        // JSON inside a string is mostly plain bytes and quotes.
        if let [b'\\', byte @ b'"', rest @ ..] | [byte @ (..=b'[' | b']'..), rest @ ..] = raw {
            bytes.push(*byte);
            raw = rest;
            continue;
        }
        let (point, length) = match (code_unit(raw), raw.get(6..).and_then(code_unit), raw) {
            (Some(high @ 0xD800..0xDC00), Some(low @ 0xDC00..0xE000), _) => {
                (0x10000 + ((high & 0x3FF) << 10 | low & 0x3FF), 12)
            }
            (Some(unit), ..) => (unit, 6),
            (_, _, [b'\\', b'b', ..]) => (8, 2),
            (_, _, [b'\\', b't', ..]) => (9, 2),
            (_, _, [b'\\', b'n', ..]) => (10, 2),
            (_, _, [b'\\', b'f', ..]) => (12, 2),
            (_, _, [b'\\', b'r', ..]) => (13, 2),
            (_, _, [b'\\', itself, ..]) => (u32::from(*itself), 2),
            _ => ((*first).into(), 1),
        };
        match char::from_u32(point) {
            _ if length == 1 => bytes.push(*first),
            Some(character) => bytes.extend(character.encode_utf8(&mut [0; 4]).as_bytes()),
            None => bytes.extend([0xED, 0x80 | (point >> 6) as u8 & 0x3F, 0x80 | point as u8 & 0x3F]),
        }
        raw = raw.get(length..).unwrap_or_default();
    }
    bytes
}
