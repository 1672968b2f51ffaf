//! Splits a stream of bytes into values: JSON Lines, documents one after another, or the items of arrays.

use super::cursor::Cursor;
use super::index::Position;
use super::malformed::{MAX_RECORD_BYTES, Malformed};
use super::prefix::{MAX_PREFIX_BYTES, Prefix, prefix_of};
use super::recovery::Recovery;
use super::unwrapping::{InnerLog, Unwrapping};
use super::values::Values;
use crate::json::{JsonError, Syntax};

const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";

/// A syntax error this near the end of a chunk may be half of a byte-order mark or of a CRLF.
const LOOKAHEAD_BYTES: usize = 4;

/// Enough to read a value of the greatest length, and see what follows it.
pub(super) const WINDOW_BYTES: usize = MAX_RECORD_BYTES + 4 * LOOKAHEAD_BYTES;

/// What may come next in a top-level array.
#[derive(Clone, Copy, PartialEq)]
enum Expect {
    FirstItem,
    Item,
    Comma,
    /// The array has been reported as broken, so its commas no longer matter.
    Anything,
}

#[derive(Clone, Copy)]
struct OpenArray {
    line: u64,
    expect: Expect,
}

pub(super) struct Stream {
    pub cursor: Cursor,
    pub unwrapping: Unwrapping<Self>,
    /// Where its bytes came from, if that was an envelope.
    origin: Option<Position>,
    array: Option<OpenArray>,
    /// The last line that held a whole top-level array, and so may hold nothing more.
    finished_line: u64,
    recovery: Option<Recovery>,
}

impl InnerLog for Stream {
    fn new(unwrapping: Unwrapping<Self>) -> Self {
        let cursor = Cursor { line: 1, ..Cursor::default() };
        Self { cursor, unwrapping, origin: None, array: None, finished_line: 0, recovery: None }
    }

    fn read_unwrapped(&mut self, text: &[u8], origin: Position, values: &mut Values) {
        let mut buffer = std::mem::take(&mut self.cursor.buffer);
        buffer.clear();
        buffer.extend_from_slice(text);
        self.cursor = Cursor { buffer, line: origin.line, ..Cursor::default() };
        (self.origin, self.array, self.finished_line, self.recovery) = (Some(origin), None, 0, None);
        self.read(values, true);
    }

    fn unwrapping(&self) -> &Unwrapping<Self> {
        &self.unwrapping
    }

    fn unwrapping_mut(&mut self) -> &mut Unwrapping<Self> {
        &mut self.unwrapping
    }
}

impl Stream {
    /// Whether it stands at the start of a line as it would at the start of a log.
    pub fn is_idle(&self) -> bool {
        let is_between_lines = self.cursor.rest().is_empty() && self.cursor.column() == 0;
        is_between_lines && self.array.is_none() && self.recovery.is_none() && self.unwrapping.is_idle()
    }

    /// Reads as far as the bytes go. `is_last` says that no more will come.
    #[inline(never)]
    pub fn read(&mut self, values: &mut Values, is_last: bool) {
        while self.step(values, is_last) {}
        if let Some(OpenArray { line, .. }) =
            self.array.filter(|array| is_last && array.expect != Expect::Anything)
        {
            let last_line = self.cursor.line - u64::from(self.cursor.column() == 0);
            let position = self.origin.unwrap_or(Position { line: last_line, ..self.position() });
            values
                .report
                .malformed(position, &|| format!("cut off: the array that starts on line {line} never ends"));
        }
    }

    #[inline(always)]
    fn position(&self) -> Position {
        self.origin.unwrap_or(Position {
            line: self.cursor.line,
            offset: self.cursor.offset(),
            wrapped_until: None,
        })
    }

    /// Reads one value or mark. False if that takes more bytes.
    #[inline(always)]
    fn step(&mut self, values: &mut Values, is_last: bool) -> bool {
        if self.recovery.is_some() {
            return self.recover();
        }
        let expect = self.array.map(|array| array.expect);
        let rest = self.cursor.rest();
        match (rest.first(), expect) {
            (None, _) => return false,
            (Some(b'\n'), _) => {
                (self.cursor.line, self.cursor.line_start) = (self.cursor.line + 1, self.cursor.offset() + 1)
            }
            (Some(b' ' | b'\t' | b'\r'), _) | (Some(b','), Some(Expect::Anything)) => {}
            (Some(_), None) if self.finished_line == self.cursor.line => {
                return self.refuse_rest_of_line(values);
            }
            (Some(b'{'), None) => return self.value(values, is_last),
            // Rotation by copy and truncate leaves these before the next line. The last is judged by what follows it.
            (Some(0), None) if !matches!(rest.get(1), None | Some(b'\n' | b'\r')) => {
                self.cursor.pass_over(rest.iter().take_while(|byte| **byte == 0).count().max(2) - 1);
                return true;
            }
            // Joined files leave one at the start of each.
            (Some(0xEF), _) if rest.starts_with(BYTE_ORDER_MARK) => {
                self.cursor.pass_over(BYTE_ORDER_MARK.len());
                return true;
            }
            (Some(_), None) => return self.start_of_other(values, is_last),
            (Some(b'['), Some(Expect::Anything)) if self.cursor.column() == 0 => {
                self.array = None;
                return true;
            }
            (Some(b','), Some(Expect::Comma)) => self.expect(Expect::Item),
            (Some(b']'), Some(Expect::Item)) => return self.break_array(values, "has a trailing comma"),
            (Some(b']'), Some(expect)) => {
                let opened_on = self.array.take().map_or(0, |array| array.line);
                self.finished_line = if expect == Expect::Anything { 0 } else { opened_on };
            }
            (Some(_), Some(Expect::Comma)) => {
                return self.break_array(values, "lacks a comma or its end before this line");
            }
            (Some(_), _) => return self.value(values, is_last),
        }
        self.cursor.at += 1;
        true
    }

    /// Reads what starts with anything but a brace: a prefix, an array, or some other value.
    #[inline(never)]
    fn start_of_other(&mut self, values: &mut Values, is_last: bool) -> bool {
        let rest = self.cursor.rest();
        let starts_line = self.cursor.column() == 0;
        if starts_line && !is_last && rest.len() < MAX_PREFIX_BYTES && !rest.contains(&b'\n') {
            return false;
        }
        match starts_line.then(|| prefix_of(rest)).flatten() {
            Some(Prefix::Label { length }) => self.cursor.pass_over(length),
            Some(Prefix::Container { length, is_stderr, is_whole }) if self.unwrapping.may_open() => {
                let window = rest.get(..WINDOW_BYTES).unwrap_or(rest);
                let Some(end) = memchr::memchr(b'\n', window)
                    .or((is_last && window.len() == rest.len()).then_some(rest.len()))
                else {
                    return self.handle(values, Malformed::Json(JsonError::Unfinished), window.len(), false);
                };
                let part = rest.get(length..end).unwrap_or_default();
                let position = self.position().wrapping(end);
                self.unwrapping.add_part(
                    is_stderr,
                    part.strip_suffix(b"\r").unwrap_or(part),
                    is_whole,
                    position,
                    values,
                );
                self.cursor.at += end;
            }
            _ if rest.starts_with(b"[") => {
                self.array = Some(OpenArray { line: self.cursor.line, expect: Expect::FirstItem });
                self.cursor.at += 1;
            }
            _ => return self.value(values, is_last),
        }
        true
    }

    #[inline(always)]
    fn expect(&mut self, expect: Expect) {
        if let Some(array) = self.array.as_mut().filter(|array| array.expect != Expect::Anything) {
            array.expect = expect;
        }
    }

    #[cold]
    fn break_array(&mut self, values: &mut Values, predicate: &str) -> bool {
        let line = self.array.map_or(0, |array| array.line);
        values.report.malformed(self.position(), &|| {
            format!("not JSON: the array that starts on line {line} {predicate}")
        });
        self.expect(Expect::Anything);
        true
    }

    #[cold]
    fn refuse_rest_of_line(&mut self, values: &mut Values) -> bool {
        self.handle(values, Malformed::Json(JsonError::Syntax(0, Syntax::TextAfter)), 0, true);
        self.recovery = Some(Recovery::Line);
        true
    }

    #[cold]
    fn recover(&mut self) -> bool {
        let length = self.recovery.as_mut().and_then(|recovery| recovery.length_in(self.cursor.rest()));
        self.cursor.advance(length.unwrap_or(self.cursor.rest().len()));
        if length.is_some() {
            self.recovery = None;
            // A broken line that began with a bracket, such as `[INFO] started`, leaves no array open.
            self.array
                .take_if(|array| array.line == self.cursor.line && self.cursor.rest().starts_with(b"\n"));
        }
        length.is_some()
    }

    #[inline(always)]
    fn value(&mut self, values: &mut Values, is_last: bool) -> bool {
        let rest = self.cursor.rest();
        let window = rest.get(..WINDOW_BYTES).unwrap_or(rest);
        let is_whole = is_last && window.len() == rest.len();
        let read = values.read(window).map_err(Malformed::Json);
        match read
            .and_then(|(known, extent)| Ok((known, accept(window, extent, is_whole, self.array.is_some())?)))
        {
            Ok((known, (value, has_lines))) => {
                let (length, position) = (value.len(), self.position());
                if let Err(envelope) = values.take(value, known, position)
                    && !envelope
                        .is_some_and(|envelope| self.unwrapping.open(envelope, value, position, values))
                {
                    values.skip(value, position);
                }
                if has_lines {
                    self.cursor.advance(length)
                } else {
                    self.cursor.at += length
                }
                self.expect(Expect::Comma);
                true
            }
            Err(malformed) => self.handle(values, malformed, window.len(), is_whole),
        }
    }

    /// What looks malformed may only be the end of the chunk. Otherwise it is a finding.
    #[cold]
    fn handle(&mut self, values: &mut Values, malformed: Malformed, seen: usize, is_whole: bool) -> bool {
        let may_go_on = match malformed {
            Malformed::Json(JsonError::Unfinished) => !is_whole,
            Malformed::Json(JsonError::Syntax(at, _)) => !is_whole && at + LOOKAHEAD_BYTES >= seen,
            _ => false,
        };
        if may_go_on && seen < WINDOW_BYTES {
            return false;
        }
        let malformed = if may_go_on { Malformed::TooLong } else { malformed };
        let cursor = &self.cursor;
        let is_pretty = matches!(cursor.rest(), [b'{' | b'[', b'\n', ..] | [b'{' | b'[', b'\r', b'\n', ..]);
        let in_array = self.array.is_some();
        values.report.malformed(self.position(), &|| malformed.describe(cursor, is_pretty, in_array));
        self.recovery = Some(match malformed {
            _ if is_pretty => Recovery::Block { indent: cursor.column(), column: None },
            Malformed::TooLong | Malformed::NotUtf8 | Malformed::Json(JsonError::TooDeep) if in_array => {
                Recovery::Item { depth: 0, in_string: false, escaped: false }
            }
            _ => Recovery::Line,
        });
        self.expect(Expect::Anything);
        true
    }
}

/// The value that was walked, and whether it has several lines, unless its bytes or what follows it are wrong.
#[inline(always)]
fn accept(
    window: &[u8],
    (length, has_lines): (usize, bool),
    is_whole: bool,
    in_array: bool,
) -> Result<(&[u8], bool), Malformed> {
    let (value, after) =
        window.split_at_checked(length).filter(|_| length <= MAX_RECORD_BYTES).ok_or(Malformed::TooLong)?;
    simdutf8::basic::from_utf8(value).map_err(|_| Malformed::NotUtf8)?;
    let gap = after.iter().take_while(|byte| matches!(byte, b' ' | b'\t' | b'\r')).count();
    Err(match (after.get(gap), in_array) {
        (None, _) if !is_whole => Malformed::Json(JsonError::Unfinished),
        (None | Some(b'\n'), _) | (Some(b',' | b']'), true) => return Ok((value, has_lines)),
        (Some(b'{' | b'[' | 0xEF), false) if has_lines => return Ok((value, has_lines)),
        (_, true) => Malformed::Json(JsonError::Syntax(length + gap, Syntax::Comma)),
        (_, false) if after.starts_with(b"\r") => Malformed::BareCarriageReturn,
        (_, false) => Malformed::Json(JsonError::Syntax(length + gap, Syntax::TextAfter)),
    })
}
