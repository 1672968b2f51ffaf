//! Logs that aren't UTF-8 text.

use crate::error::Error;

/// How many bytes [`require_utf8`] needs.
pub(super) const SIGNATURE_BYTES: usize = 5;

/// Refuses a log whose first bytes show another encoding.
pub(super) fn require_utf8(start: &[u8]) -> Result<(), Error> {
    let (encoding, remedy) = match start {
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] => ("UTF-32", "save it as UTF-8"),
        [b'\t'..=b'~', 0, 0, 0, ..] | [0, 0, 0, b'[' | b'{', 0, ..] => ("UTF-32", "save it as UTF-8"),
        [0xFF, 0xFE, ..] | [1..=255, 0, 1..=255, 0, ..] => ("UTF-16LE", "save it as UTF-8"),
        [0xFE, 0xFF, ..] | [0, 1..=255, 0, 1..=255, ..] => ("UTF-16BE", "save it as UTF-8"),
        [0x1F, 0x8B, ..] => ("gzip", "decompress it first"),
        [0x28, 0xB5, 0x2F, 0xFD, ..] => ("zstd", "decompress it first"),
        [b'P', b'K', 3, 4, ..] => ("a zip archive", "extract it first"),
        _ => return Ok(()),
    };
    Err(Error::new("unsupported_encoding", format!("the log is {encoding}, not UTF-8 text: {remedy}")))
}
