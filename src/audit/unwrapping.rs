//! Takes lines out of their envelopes, joins their parts, and reads each as a small log of its own.

use super::envelope::{Envelope, envelope_of, is_journal_part, is_lambda_note, journal_message};
use super::index::Position;
use super::malformed::{MAX_RECORD_BYTES, too_long};
use super::prefix::{Prefix, prefix_of};
use super::values::Values;
use crate::json::{JsonError, Scanner, member, parts, text_of};
use std::borrow::Cow;

/// Envelopes nest, as Docker's does in CloudWatch's, but not further than this.
const MAX_LEVELS: usize = 4;
/// Docker cuts a line at 16 KiB, which may fall inside a character.
const DOCKER_PART_BYTES: usize = 16_380;

/// The start of a line, or of a pretty-printed document, whose end is still to come.
#[derive(Default)]
struct Waiting {
    bytes: Vec<u8>,
    position: Position,
    /// It was too long, and the rest of its line is dropped.
    is_refused: bool,
}

impl Waiting {
    fn is_pretty(&self) -> bool {
        matches!(self.bytes.as_slice(), [b'{' | b'[', b'\n', ..] | [b'{' | b'[', b'\r', b'\n', ..])
    }
}

/// Reads the text that was in an envelope. That text may hold envelopes too, so it has an [`Unwrapping`] of its own.
pub(super) trait InnerLog: Sized {
    fn new(unwrapping: Unwrapping<Self>) -> Self;
    /// Reads the whole of one text.
    fn read_unwrapped(&mut self, text: &[u8], origin: Position, values: &mut Values);
    fn unwrapping(&self) -> &Unwrapping<Self>;
    fn unwrapping_mut(&mut self) -> &mut Unwrapping<Self>;
}

pub(super) struct Unwrapping<Log> {
    level: usize,
    /// Standard output and standard error, whose parts may come in turn.
    waiting: [Waiting; 2],
    inner: Option<Box<Log>>,
}

impl<Log> Default for Unwrapping<Log> {
    fn default() -> Self {
        Self { level: 0, waiting: Default::default(), inner: None }
    }
}

impl<Log: InnerLog> Unwrapping<Log> {
    pub fn is_idle(&self) -> bool {
        self.waiting.iter().all(|it| it.bytes.is_empty() && !it.is_refused)
            && self.inner.as_ref().is_none_or(|inner| inner.unwrapping().is_idle())
    }

    pub fn may_open(&self) -> bool {
        self.level < MAX_LEVELS
    }

    /// Reads what an envelope holds. False if it is not one after all.
    pub fn open(
        &mut self,
        envelope: Envelope,
        value: &[u8],
        position: Position,
        values: &mut Values,
    ) -> bool {
        let wrapped = position.wrapping(value.len());
        let text = |key| member(value, key).and_then(text_of);
        match envelope {
            _ if !self.may_open() => return false,
            Envelope::Docker => match (text("stream").as_deref(), text("log")) {
                (Some(stream @ (b"stdout" | b"stderr")), Some(part)) => {
                    self.add_docker_part(stream == b"stderr", &part, wrapped, values);
                }
                _ => return false,
            },
            Envelope::Event { is_certain } => match message_of(value, is_certain) {
                Some(message) if is_lambda_note(&message) => {}
                Some(message) => self.read(&message, wrapped, values),
                None => return false,
            },
            Envelope::Events => return self.open_events(value, position, values),
            Envelope::Journal => return self.open_journal_entry(value, wrapped, values),
            Envelope::OpenAsk if member(value, "record").is_some() => return false,
            Envelope::OpenAsk => values.take_open_ask(),
            Envelope::Row => return text("body").is_some_and(|body| values.take_row(&body, wrapped)),
        }
        true
    }

    /// Fluent Bit keeps Docker's envelope, but not the newline that tells a line from a part of one.
    fn add_docker_part(&mut self, is_stderr: bool, part: &[u8], position: Position, values: &mut Values) {
        let mut ends_line = false;
        if !part.ends_with(b"\n") && part.len() < DOCKER_PART_BYTES {
            let waiting = self.waiting.get(usize::from(is_stderr)).map_or(0, |it| it.bytes.len());
            let extent = extent_of(part);
            if (1..DOCKER_PART_BYTES).contains(&waiting) && extent == Extent::Whole {
                self.add_part(is_stderr, &[], true, position, values);
            }
            ends_line = if waiting == 0 {
                extent != Extent::CutOff
            } else {
                extent == Extent::Whole && waiting < DOCKER_PART_BYTES
            };
        }
        self.add_part(is_stderr, part, ends_line, position, values);
    }

    /// A journal holds the plain sentences of systemd and other programs too, and those are only skipped.
    fn open_journal_entry(&mut self, entry: &[u8], position: Position, values: &mut Values) -> bool {
        let is_awaited = self.waiting.first().is_some_and(|it| !it.bytes.is_empty() || it.is_refused);
        if member(entry, "MESSAGE") == Some(b"null") {
            if is_awaited {
                self.add_part(false, &[], true, position, values);
            }
            let cause = || "journalctl left this long message out; run it with --all".to_owned();
            values.report.malformed(position, &cause);
            return true;
        }
        let Some(message) = journal_message(entry).filter(|_| !values.is_aimed_into("MESSAGE")) else {
            return false;
        };
        let is_wanted = is_awaited || extent_of(&message) != Extent::Other;
        if is_wanted {
            self.add_part(false, &message, !is_journal_part(entry), position, values);
        }
        is_wanted
    }

    fn open_events(&mut self, value: &[u8], position: Position, values: &mut Values) -> bool {
        let list = parts(value).filter(|(key, _)| **key == *b"events" || **key == *b"logEvents").last();
        let Some((key, list)) = list else { return false };
        if [value.get(..list.start), value.get(list.end..)]
            .into_iter()
            .flatten()
            .any(|rest| values.may_hold_record(rest))
        {
            return false;
        }
        let items = || {
            parts(value.get(list.clone()).unwrap_or_default())
                .map(|(_, it)| list.start + it.start..list.start + it.end)
        };
        let envelope =
            |place| value.get(place).and_then(envelope_of).filter(|it| matches!(it, Envelope::Event { .. }));
        let is_certain =
            |place| *key == *b"logEvents" || envelope(place) == Some(Envelope::Event { is_certain: true });
        let is_wrapping = |place| value.get(place).and_then(|event| message_of(event, false)).is_some();
        if !items().all(|it| envelope(it).is_some())
            || !items().any(|it| is_certain(it.clone()) || is_wrapping(it))
        {
            return false;
        }
        let (mut lines, mut counted) = (0, 0);
        for place in items() {
            lines += memchr::memchr_iter(b'\n', value.get(counted..place.start).unwrap_or_default()).count();
            counted = place.start;
            let (event, position) =
                (value.get(place.clone()).unwrap_or_default(), position.of_part(place.start, lines));
            if !self.open(Envelope::Event { is_certain: is_certain(place) }, event, position, values) {
                values.skip(event, position);
            }
        }
        true
    }

    /// Adds part of a line to its stream. `ends_line` stands for a newline that the part lacks.
    pub fn add_part(
        &mut self,
        is_stderr: bool,
        part: &[u8],
        ends_line: bool,
        position: Position,
        values: &mut Values,
    ) {
        let [stdout, stderr] = &mut self.waiting;
        let mut waiting = std::mem::take(if is_stderr { stderr } else { stdout });
        let is_line_over = ends_line || part.ends_with(b"\n");
        let is_at_margin =
            waiting.bytes.ends_with(b"\n") && !part.first().is_none_or(u8::is_ascii_whitespace);
        if is_at_margin && !matches!(part, [b'}' | b']', ..]) {
            self.flush(&mut waiting, values);
        }
        let is_closing = is_at_margin && !waiting.bytes.is_empty();
        if waiting.bytes.is_empty() {
            waiting.position = position;
        }
        waiting.position.wrapped_until = position.wrapped_until;
        if waiting.is_refused || waiting.bytes.len() + part.len() > MAX_RECORD_BYTES {
            if !waiting.is_refused {
                values.report.malformed(waiting.position, &too_long);
            }
            waiting = Waiting { is_refused: !is_line_over, ..Waiting::default() };
        } else {
            waiting.bytes.extend_from_slice(part);
            waiting.bytes.extend(ends_line.then_some(b'\n'));
            if is_line_over && (is_closing || !waiting.is_pretty()) {
                self.flush(&mut waiting, values);
            }
        }
        let [stdout, stderr] = &mut self.waiting;
        *(if is_stderr { stderr } else { stdout }) = waiting;
    }

    fn flush(&mut self, waiting: &mut Waiting, values: &mut Values) {
        self.read(&waiting.bytes, waiting.position, values);
        waiting.bytes.clear();
    }

    fn read(&mut self, text: &[u8], position: Position, values: &mut Values) {
        let level = self.level + 1;
        let inner = self.inner.get_or_insert_with(|| Box::new(Log::new(Self { level, ..Self::default() })));
        inner.read_unwrapped(text, position, values);
    }

    /// Reads what is still waiting when the log ends.
    pub fn finish(&mut self, values: &mut Values) {
        let mut waiting = std::mem::take(&mut self.waiting);
        waiting.sort_by_key(|it| it.position.line);
        for it in waiting.iter_mut().filter(|it| !it.bytes.is_empty()) {
            self.flush(it, values);
        }
        if let Some(inner) = &mut self.inner {
            inner.unwrapping_mut().finish(values);
        }
    }
}

/// An event's message. Unless the event is certainly CloudWatch's, that must look like a line with an object.
fn message_of(event: &[u8], is_certain: bool) -> Option<Cow<'_, [u8]>> {
    let message = text_of(member(event, "message").or_else(|| member(event, "@message"))?)?;
    (is_certain || extent_of(&message) != Extent::Other).then_some(message)
}

/// How much of an object a line has, after any prefix.
#[derive(PartialEq)]
enum Extent {
    Whole,
    CutOff,
    Other,
}

fn extent_of(line: &[u8]) -> Extent {
    let start =
        prefix_of(line).map_or(0, |(Prefix::Label { length } | Prefix::Container { length, .. })| length);
    let text = line.get(start..).unwrap_or_default().trim_ascii();
    let mut json = Scanner::new(text);
    match text.starts_with(b"{").then(|| json.skip(1)) {
        Some(Ok(())) if json.at == text.len() => Extent::Whole,
        Some(Err(_)) if json.error == JsonError::Unfinished => Extent::CutOff,
        _ => Extent::Other,
    }
}
