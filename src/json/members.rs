//! Looking into JSON that is known to be valid, without building a value.

use super::Scanner;
use std::borrow::Cow;
use std::ops::Range;

/// The key and the place of each member of an object, or the place of each item of an array, whose key is empty.
pub fn parts(json: &[u8]) -> impl Iterator<Item = (Cow<'_, [u8]>, Range<usize>)> {
    let mut scanner = Scanner::new(json);
    let opener = scanner.peek();
    let closer = if opener == b'{' { b'}' } else { b']' };
    let mut more = matches!(opener, b'{' | b'[') && scanner.open(closer, 1).unwrap_or(false);
    std::iter::from_fn(move || {
        std::mem::take(&mut more).then_some(())?;
        let key = if opener == b'{' { scanner.key().ok()?.decoded() } else { Cow::default() };
        scanner.peek();
        let start = scanner.at;
        scanner.skip(2).ok()?;
        let place = start..scanner.at;
        more = scanner.more(closer).ok()?;
        Some((key, place))
    })
}

/// The last member of an object with this key, as `JSON.parse` would keep it.
pub fn member<'a>(object: &'a [u8], key: &str) -> Option<&'a [u8]> {
    object.get(parts(object).filter(|(found, _)| **found == *key.as_bytes()).last()?.1)
}

/// The bytes of a string, if the value is one.
pub fn text_of(json: &[u8]) -> Option<Cow<'_, [u8]>> {
    json.starts_with(b"\"").then(|| Scanner::new(json).string().ok().map(super::Text::decoded))?
}
