//! Where to cut output that is too long. Places and lengths are UTF-16 code units, as JavaScript counts them.

use crate::failures::failures_in;
use serde::{Deserialize, Serialize};

/// The smallest limit that has room for the marker.
pub const MIN_OUTPUT_CHARS: usize = 32;
/// How far a passage reaches before the line that names its failure, and after that line's start.
pub const PASSAGE_REACH: usize = 1200;
/// How much is kept of the line that names a failure, if there is no room for more.
const NAME_CHARS: usize = 200;
const GIST_CHARS: usize = 400;

/// The start and the end of a stretch of an output.
type Stretch = (u64, u64);

/// What an output says of one failure.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Passage {
    /// The line that names it.
    pub name: (u64, u64),
    /// That line, and the start of what follows it before any stack trace.
    pub gist: (u64, u64),
    /// That line, with those around it that explain it.
    pub whole: (u64, u64),
    /// Whether a runner or a compiler says so, and not just any line with the words of an error.
    pub is_verdict: bool,
}

/// A piece of what is kept of an output.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Piece {
    /// What stands for the text that was cut before it. It is empty if none was.
    pub marker: String,
    /// Where it starts in the output.
    pub start: u64,
    /// Where it ends.
    pub end: u64,
}

fn marker(cut: u64) -> String {
    if cut == 0 { String::new() } else { format!("\n[… {cut} chars cut …]\n") }
}

fn splits_a_character(text: &[u16], at: usize) -> bool {
    let pair = text.get(at.saturating_sub(1)..=at);
    matches!(pair, Some([0xD800..=0xDBFF, 0xDC00..=0xDFFF]))
}

/// The passages about failures in a stretch of an output.
pub fn passages(units: &[u16]) -> Vec<Passage> {
    let text = String::from_utf16_lossy(units);
    let lines: Vec<_> = text.split('\n').collect();
    let mut starts = vec![0];
    for line in units.split(|unit| *unit == u16::from(b'\n')) {
        starts.push(starts.last().unwrap_or(&0) + line.len() + 1);
    }
    let start_of = |line: usize| starts.get(line).copied().unwrap_or_default();
    let end_of = |line: usize| start_of(line + 1).saturating_sub(1);
    let within = |end: usize, limit: usize| end.min(limit - usize::from(splits_a_character(units, limit)));
    let passages = failures_in(&lines).into_iter().map(|failure| {
        let start = start_of(failure.line);
        let first = failure.lines.clone().map(start_of).find(|it| it + PASSAGE_REACH / 2 >= start);
        let end = within(end_of(failure.lines.end - 1), start + PASSAGE_REACH);
        Passage {
            name: (start as u64, within(end_of(failure.line), start + NAME_CHARS) as u64),
            gist: (start as u64, within(end_of(failure.trace - 1), start + GIST_CHARS) as u64),
            whole: (first.unwrap_or(start) as u64, end as u64),
            is_verdict: failure.is_verdict,
        }
    });
    passages.collect()
}

/// These stretches in order, joined where no more than a line break parts them.
fn joined(mut stretches: Vec<Stretch>) -> Vec<Stretch> {
    stretches.sort_unstable();
    stretches.dedup_by(|next, last| {
        let touches = next.0 <= last.1 + 1;
        if touches {
            last.1 = last.1.max(next.1);
        }
        touches
    });
    stretches
}

/// What the two ends get, however much has failed.
fn least_room(limit: usize) -> usize {
    limit / 4
}

/// The first and the last units of an output, each as long as the limit.
pub struct Ends<'a> {
    /// The first units.
    pub start: &'a [u16],
    /// The last units.
    pub end: &'a [u16],
    /// The length of the whole output.
    pub total: u64,
}

impl Ends<'_> {
    fn marker_length(&self) -> usize {
        marker(self.total).chars().count()
    }

    /// The most that these stretches take, with a marker between each two.
    fn length_of(&self, stretches: &[Stretch]) -> usize {
        let text: usize = stretches.iter().map(|(start, end)| (end - start) as usize).sum();
        text + stretches.len().saturating_sub(1) * self.marker_length()
    }

    /// These stretches, and `room` units of the two ends. Summaries come last, so the tail is larger.
    fn around(&self, kept: &[Stretch], room: usize) -> Vec<Stretch> {
        let (mut head, mut tail) = (room / 4, room - room / 4);
        head -= usize::from(splits_a_character(self.start, head));
        tail -= usize::from(splits_a_character(self.end, self.end.len().saturating_sub(tail)));
        joined([kept, &[(0, head as u64), (self.total.saturating_sub(tail as u64), self.total)]].concat())
    }

    /// What there is room for of the failures: the first one's gist, each one's name, each one's gist, and each one whole.
    fn failures_within(&self, passages: &[Passage], limit: usize) -> Vec<Stretch> {
        let (verdicts, errors): (Vec<_>, Vec<_>) = passages.iter().partition(|it| it.is_verdict);
        let mut kept = Vec::new();
        for passages in [verdicts, errors] {
            let first = passages.first().into_iter().flat_map(|it| [it.name, it.gist]);
            let (names, gists) = (passages.iter().map(|it| it.name), passages.iter().map(|it| it.gist));
            for stretch in first.chain(names).chain(gists).chain(passages.iter().map(|it| it.whole)) {
                let more = joined([&kept[..], &[stretch]].concat());
                if self.length_of(&self.around(&more, least_room(limit))) <= limit {
                    kept = more;
                }
            }
        }
        kept
    }
}

/// Cuts an output to `limit` units. It keeps what failed, and as much of both ends as then has room.
pub fn excerpt(ends: &Ends, passages: &[Passage], limit: usize) -> Vec<Piece> {
    let failures = ends.failures_within(passages, limit);
    // Less room for the ends may need more markers, so the search starts where the failures are known to fit.
    let mut fits = if failures.is_empty() { 0 } else { least_room(limit) };
    let mut overflows = limit.saturating_sub(ends.marker_length()) + 1;
    while fits + 1 < overflows {
        let room = fits.midpoint(overflows);
        if ends.length_of(&ends.around(&failures, room)) <= limit {
            fits = room;
        } else {
            overflows = room;
        }
    }
    let mut shown = 0;
    let pieces = ends.around(&failures, fits).into_iter().map(|(start, end)| {
        let cut = start - std::mem::replace(&mut shown, end);
        Piece { marker: marker(cut), start, end }
    });
    pieces.collect()
}
