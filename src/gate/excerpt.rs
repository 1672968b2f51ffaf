//! Where to cut output that is too long. Lengths are UTF-16 code units, as JavaScript counts them.

use serde::Serialize;

/// The smallest limit that has room for the marker.
pub const MIN_OUTPUT_CHARS: usize = 32;

/// What to keep of an output.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Excerpt {
    /// How much of the start.
    pub head: usize,
    /// What stands for the rest.
    pub marker: String,
    /// How much of the end.
    pub tail: usize,
}

fn marker(cut: u64) -> String {
    format!("\n[… {cut} chars cut …]\n")
}

fn splits_a_character(text: &[u16], at: usize) -> bool {
    let pair = text.get(at.saturating_sub(1)..=at);
    matches!(pair, Some([0xD800..=0xDBFF, 0xDC00..=0xDFFF]))
}

/// Cuts an output of `total` units, given its first and last `limit` units. Errors come last, so the tail is larger.
pub fn excerpt(start: &[u16], end: &[u16], total: u64, limit: usize) -> Excerpt {
    let room = limit.saturating_sub(marker(total).chars().count());
    let (mut head, mut tail) = (room / 4, room - room / 4);
    head -= usize::from(splits_a_character(start, head));
    tail -= usize::from(splits_a_character(end, end.len().saturating_sub(tail)));
    Excerpt { head, marker: marker(total.saturating_sub((head + tail) as u64)), tail }
}
