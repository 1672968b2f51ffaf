//! Splits a stream of bytes into values: JSON Lines, documents one after another, or the items of arrays.

use super::MAX_RECORD_BYTES;
use super::cursor::Cursor;
use super::dictionary::Dictionary;
use super::encoding::{SIGNATURE_BYTES, require_utf8};
use super::malformed::Malformed;
use super::recovery::Recovery;
use super::report::{Position, Report};
use super::walker::{Place, Walker};
use crate::error::Error;
use crate::json::{JsonError, Syntax};
use crate::screen::vocabulary::Vocabulary;

const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";

/// A syntax error this near the end of a chunk may be half of a byte-order mark or of a CRLF.
const LOOKAHEAD_BYTES: usize = 4;

/// Enough to read a value of the greatest length, and see what follows it.
const WINDOW_BYTES: usize = MAX_RECORD_BYTES + 4 * LOOKAHEAD_BYTES;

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

/// One audit in progress. Write each chunk into [`Audit::reserve`], call [`Audit::read`], and end with `read(true)`.
/// The report is the same wherever the chunks were cut.
pub struct Audit {
    /// What it has found.
    pub report: Report,
    cursor: Cursor,
    walker: Walker,
    places: [Place; 2],
    array: Option<OpenArray>,
    /// The last line that held a whole top-level array, and so may hold nothing more.
    finished_line: u64,
    recovery: Option<Recovery>,
    /// How many unread bytes make another try worthwhile. It doubles, so that a long value costs linear time.
    wanted: usize,
}

impl Audit {
    /// `at` is the member that is looked at besides each value itself, as keys joined by dots.
    pub fn new(vocabulary: Vocabulary, at: &str, max_findings: usize, wants_index: bool) -> Self {
        let path = at.split('.').map(String::from).collect();
        Self {
            report: Report::new(max_findings, wants_index),
            cursor: Cursor { line: 1, ..Cursor::default() },
            walker: Walker { dictionary: Dictionary::new(&vocabulary.codes()), path },
            places: Default::default(),
            array: None,
            finished_line: 0,
            recovery: None,
            wanted: SIGNATURE_BYTES,
        }
    }

    /// Room for the next chunk, which the caller must fill.
    pub fn reserve(&mut self, length: usize) -> &mut [u8] {
        let Cursor { buffer, at, base, .. } = &mut self.cursor;
        *base += buffer.drain(..std::mem::take(at).min(buffer.len())).len() as u64;
        let start = buffer.len();
        buffer.resize(start + length, 0);
        buffer.get_mut(start..).unwrap_or_default()
    }

    /// Reads what has been written. `is_last` says that the log ends there.
    pub fn read(&mut self, is_last: bool) -> Result<(), Error> {
        if self.cursor.rest().len() < self.wanted && !is_last {
            return Ok(());
        }
        if self.cursor.offset() == 0 {
            require_utf8(self.cursor.rest())?;
        }
        while self.step(is_last) {}
        self.wanted = (self.cursor.rest().len() * 2).min(WINDOW_BYTES);
        if let Some(OpenArray { line, .. }) =
            self.array.filter(|array| is_last && array.expect != Expect::Anything)
        {
            let last_line = self.cursor.line - u64::from(self.cursor.column() == 0);
            self.report.malformed(last_line, &|| {
                format!("cut off: the array that starts on line {line} never ends")
            });
        }
        Ok(())
    }

    /// Reads one value or mark. False if that takes more bytes.
    #[inline(always)]
    fn step(&mut self, is_last: bool) -> bool {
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
            (Some(_), None) if self.finished_line == self.cursor.line => return self.refuse_rest_of_line(),
            // Joined files leave one at the start of each.
            (Some(0xEF), _) if rest.starts_with(BYTE_ORDER_MARK) => {
                self.cursor.at += BYTE_ORDER_MARK.len() - 1;
                self.cursor.line_start += BYTE_ORDER_MARK.len() as u64;
            }
            (Some(b'['), None) => {
                self.array = Some(OpenArray { line: self.cursor.line, expect: Expect::FirstItem })
            }
            (Some(b'['), Some(Expect::Anything)) if self.cursor.column() == 0 => {
                self.array = None;
                return true;
            }
            (Some(b','), Some(Expect::Comma)) => self.expect(Expect::Item),
            (Some(b']'), Some(Expect::Item)) => return self.break_array("has a trailing comma"),
            (Some(b']'), Some(expect)) => {
                let opened_on = self.array.take().map_or(0, |array| array.line);
                self.finished_line = if expect == Expect::Anything { 0 } else { opened_on };
            }
            (Some(_), Some(Expect::Comma)) => {
                return self.break_array("lacks a comma or its end before this line");
            }
            (Some(_), _) => return self.value(is_last),
        }
        self.cursor.at += 1;
        true
    }

    #[inline(always)]
    fn expect(&mut self, expect: Expect) {
        if let Some(array) = self.array.as_mut().filter(|array| array.expect != Expect::Anything) {
            array.expect = expect;
        }
    }

    #[cold]
    fn break_array(&mut self, predicate: &str) -> bool {
        let line = self.array.map_or(0, |array| array.line);
        self.report.malformed(self.cursor.line, &|| {
            format!("not JSON: the array that starts on line {line} {predicate}")
        });
        self.expect(Expect::Anything);
        true
    }

    #[cold]
    fn refuse_rest_of_line(&mut self) -> bool {
        self.handle(Malformed::Json(JsonError::Syntax(0, Syntax::TextAfter)), 0, true);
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
    fn value(&mut self, is_last: bool) -> bool {
        let rest = self.cursor.rest();
        let window = rest.get(..WINDOW_BYTES).unwrap_or(rest);
        let is_whole = is_last && window.len() == rest.len();
        let walked = self.walker.walk(window, &mut self.places).map_err(Malformed::Json);
        match walked.and_then(|extent| accept(window, extent, is_whole, self.array.is_some())) {
            Ok((value, has_lines)) => {
                let length = value.len();
                self.report.value(
                    value,
                    &self.places,
                    &Position { line: self.cursor.line, offset: self.cursor.offset() },
                );
                if has_lines {
                    self.cursor.advance(length)
                } else {
                    self.cursor.at += length
                }
                self.expect(Expect::Comma);
                true
            }
            Err(malformed) => self.handle(malformed, window.len(), is_whole),
        }
    }

    /// What looks malformed may only be the end of the chunk. Otherwise it is a finding.
    #[cold]
    fn handle(&mut self, malformed: Malformed, seen: usize, is_whole: bool) -> bool {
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
        self.report.malformed(cursor.line, &|| malformed.describe(cursor, is_pretty, in_array));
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
