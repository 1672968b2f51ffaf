//! The text that a collector puts in front of a line.

use crate::colours::without_colours;

/// A prefix is looked for in this many bytes of a line.
pub(super) const MAX_PREFIX_BYTES: usize = 256;

const LEVELS: [&[u8]; 9] =
    [b"TRACE", b"DEBUG", b"INFO", b"NOTICE", b"WARN", b"WARNING", b"ERROR", b"CRITICAL", b"FATAL"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Prefix {
    /// Kubernetes' `TIME stdout F `. A line that is too long comes in parts, each with `P` but the last.
    Container { length: usize, is_stderr: bool, is_whole: bool },
    /// A time, a level or `service |`, before an object.
    Label { length: usize },
}

/// Whether the text has this pattern, in which `0` is any digit.
fn has(text: &[u8], pattern: &[u8]) -> bool {
    let fits =
        |(byte, wanted): (&u8, &u8)| if *wanted == b'0' { byte.is_ascii_digit() } else { byte == wanted };
    text.windows(pattern.len()).any(|window| window.iter().zip(pattern).all(fits))
}

fn has_time(text: &[u8]) -> bool {
    has(text, b"0:00:00") || has(text, b"0000-00-00")
}

fn container(line: &[u8]) -> Option<Prefix> {
    let mut words = line.trim_ascii_end().splitn(4, |byte| *byte == b' ');
    let (time, stream, tags) = (words.next()?, words.next()?, words.next()?);
    let is_container = matches!(stream, b"stdout" | b"stderr")
        && matches!(tags, [b'F' | b'P'] | [b'F' | b'P', b':', ..])
        && time.first().is_some_and(u8::is_ascii_digit)
        && has_time(time);
    let length = (time.len() + stream.len() + tags.len() + 3).min(line.len());
    is_container.then_some(Prefix::Container {
        length,
        is_stderr: stream == b"stderr",
        is_whole: tags.starts_with(b"F"),
    })
}

fn label(line: &[u8]) -> Option<Prefix> {
    let length = memchr::memchr(b'{', line)?;
    let coloured = String::from_utf8_lossy(line.get(..length)?);
    let plain = without_colours(&coloured);
    let text = plain.as_bytes();
    let mut words = text.split(|byte| !byte.is_ascii_alphabetic());
    let is_label = has_time(text)
        || text.trim_ascii_end().ends_with(b" |")
        || words.any(|word| LEVELS.iter().any(|level| level.eq_ignore_ascii_case(word)));
    // A quote would mean that this is the rest of a value whose start is lost.
    let is_apart = matches!(text.last(), Some(b' ' | b'\t' | b':' | b']' | b'|')) && !text.contains(&b'"');
    (is_label && is_apart).then_some(Prefix::Label { length })
}

/// The prefix of the line that starts these bytes.
pub(super) fn prefix_of(bytes: &[u8]) -> Option<Prefix> {
    let start = bytes.get(..MAX_PREFIX_BYTES).unwrap_or(bytes);
    let line = start.get(..memchr::memchr(b'\n', start).unwrap_or(start.len()))?;
    container(line).or_else(|| label(line))
}
