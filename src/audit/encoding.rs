//! Bytes that aren't the UTF-8 JSON that jiter reads.

use crate::error::Error;

/// How many bytes [`require_utf8`] needs.
pub(super) const SIGNATURE_BYTES: usize = 4;

/// Refuses a log whose first bytes show another encoding.
pub(super) fn require_utf8(start: &[u8]) -> Result<(), Error> {
    let (encoding, remedy) = match start {
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] => ("UTF-32", "save it as UTF-8"),
        [b'\t'..=b'~', 0, 0, 0, ..] | [0, 0, 0, b'[' | b'{', ..] => ("UTF-32", "save it as UTF-8"),
        [0xFF, 0xFE, ..] | [1..=255, 0, 1..=255, 0, ..] => ("UTF-16LE", "save it as UTF-8"),
        [0xFE, 0xFF, ..] | [0, 1..=255, 0, 1..=255, ..] => ("UTF-16BE", "save it as UTF-8"),
        [0x1F, 0x8B, ..] => ("gzip", "decompress it first"),
        [0x28, 0xB5, 0x2F, 0xFD, ..] => ("zstd", "decompress it first"),
        [b'P', b'K', 3, 4, ..] => ("a zip archive", "extract it first"),
        _ => return Ok(()),
    };
    Err(Error::new("unsupported_encoding", format!("the log is {encoding}, not UTF-8 text: {remedy}")))
}

/// The length of an escaped surrogate pair.
pub(super) const PAIR_BYTES: usize = 12;

fn surrogate(bytes: &[u8]) -> Option<u16> {
    let [b'\\', b'u', digits @ ..] = bytes.get(..6)? else { return None };
    let unit =
        digits.iter().try_fold(0, |unit, digit| Some(unit << 4 | char::from(*digit).to_digit(16)? as u16))?;
    (0xD800..=0xDFFF).contains(&unit).then_some(unit)
}

/// `JSON.parse` takes a lone `\ud83d`, which is what cutting a string inside an emoji leaves, and jiter doesn't.
/// This rewrites each as U+FFFD and its last three digits, so offsets stay put and different strings stay different.
/// Returns how many bytes it is done with: the last few may yet turn out to start a pair.
pub(super) fn mend_lone_surrogates(bytes: &mut [u8], is_last: bool) -> usize {
    let end = if is_last { bytes.len() } else { bytes.len().saturating_sub(PAIR_BYTES) };
    let mut at = 0;
    while let Some(rest) = bytes.get_mut(at..).filter(|_| at < end) {
        at += match (surrogate(rest), rest.get(6..).and_then(surrogate), &mut *rest) {
            (Some(..0xDC00), Some(0xDC00..), _) => PAIR_BYTES,
            (Some(_), _, [a, b, c, digits @ ..]) => {
                [*a, *b, *c] = [0xEF, 0xBF, 0xBD];
                digits.iter_mut().take(3).for_each(u8::make_ascii_lowercase);
                6
            }
            (_, _, [b'\\', ..]) => 2,
            _ => 1,
        };
    }
    at
}
