//! A pull scanner. Call [`Scanner::peek`], and then the method for the value that starts with that byte.

use super::{JsonError, Syntax, Text};
use lexical_parse_float::FromLexical;
use wide::u8x16;

/// The most levels of objects and arrays in a value.
pub const MAX_DEPTH: usize = 128;

/// A scan stopped; [`Scanner::error`] says why. It is empty so that results stay in registers.
#[derive(Debug)]
pub struct Failed;

/// The result of a scan.
pub type Scan<T = ()> = Result<T, Failed>;

/// A position in JSON bytes.
#[derive(Clone)]
pub struct Scanner<'a> {
    bytes: &'a [u8],
    /// The offset of the next byte.
    pub at: usize,
    /// Whether it has passed a newline.
    pub has_lines: bool,
    /// Why the last scan failed.
    pub error: JsonError,
}

/// A bit for each byte that ends a string's plain text: a quote, a backslash or a control character.
#[inline(always)]
fn specials(block: [u8; 16]) -> u32 {
    let block = u8x16::from(block);
    let controls = block.min(u8x16::splat(0x1F)).simd_eq(block);
    (controls | block.simd_eq(u8x16::splat(b'"')) | block.simd_eq(u8x16::splat(b'\\'))).to_bitmask()
}

/// The last bytes as a block. The NULs after them stop a string.
#[cold]
fn padded(bytes: &[u8]) -> [u8; 16] {
    std::array::from_fn(|index| bytes.get(index).copied().unwrap_or(0))
}

/// How many bytes come before the first that a JSON string must escape.
pub(super) fn plain_length(bytes: &[u8]) -> usize {
    let mut at = 0;
    while let Some(block) = bytes.get(at..).and_then(<[u8]>::first_chunk) {
        match specials(*block) {
            0 => at += 16,
            found => return at + found.trailing_zeros() as usize,
        }
    }
    while matches!(bytes.get(at), Some(b' ' | b'!' | b'#'..=b'[' | b']'..)) {
        at += 1;
    }
    at
}

impl<'a> Scanner<'a> {
    /// A scanner at the start of these bytes.
    #[inline(always)]
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, at: 0, has_lines: false, error: JsonError::Unfinished }
    }

    #[inline(always)]
    fn byte(&self, at: usize) -> u8 {
        self.bytes.get(at).copied().unwrap_or(0)
    }

    /// Stops at the byte at this offset.
    #[cold]
    pub fn fail(&mut self, at: usize, syntax: Syntax) -> Failed {
        self.error =
            if at < self.bytes.len() { JsonError::Syntax(at, syntax) } else { JsonError::Unfinished };
        Failed
    }

    /// The next byte that isn't space; 0 at the end.
    #[inline(always)]
    pub fn peek(&mut self) -> u8 {
        match self.byte(self.at) {
            ..=b' ' => self.peek_past_space(),
            byte => byte,
        }
    }

    #[inline(never)]
    fn peek_past_space(&mut self) -> u8 {
        loop {
            match self.byte(self.at) {
                b'\n' => self.has_lines = true,
                b' ' | b'\t' | b'\r' => {}
                byte => return byte,
            }
            self.at += 1;
        }
    }

    /// Reads a string.
    #[inline(always)]
    pub fn string(&mut self) -> Scan<Text<'a>> {
        let start = self.at + 1;
        let (mut at, mut has_escapes) = (start, false);
        loop {
            let found = match self.bytes.get(at..).unwrap_or_default() {
                rest if rest.len() < 16 => specials(padded(rest)),
                rest => rest.first_chunk().map_or(1, |block| specials(*block)),
            };
            if found == 0 {
                at += 16;
                continue;
            }
            at += found.trailing_zeros() as usize;
            match self.byte(at) {
                b'"' => break,
                b'\\'
                    if matches!(
                        self.byte(at + 1),
                        b'"' | b'\\' | b'/' | b'b' | b'f' | b'n' | b'r' | b't'
                    ) =>
                {
                    at += 2
                }
                _ => at += self.unicode_escape(at).map(|()| 6)?,
            }
            has_escapes = true;
        }
        self.at = at + 1;
        Ok(Text { raw: self.bytes.get(start..at).unwrap_or_default(), has_escapes })
    }

    #[inline(never)]
    fn unicode_escape(&mut self, at: usize) -> Scan {
        let stray = match (self.byte(at), self.byte(at + 1)) {
            (b'\\', b'u') => (at + 2..at + 6).find(|digit| !self.byte(*digit).is_ascii_hexdigit()),
            (b'\\', _) => Some(at + 1),
            _ => return Err(self.fail(at, Syntax::Control)),
        };
        stray.map_or(Ok(()), |at| Err(self.fail(at, Syntax::Escape)))
    }

    /// Reads `true`, `false` or `null`.
    #[inline(always)]
    pub fn literal<const N: usize>(&mut self, word: &[u8; N]) -> Scan {
        let rest = self.bytes.get(self.at..).unwrap_or_default();
        if rest.first_chunk() != Some(word) {
            return Err(
                self.fail(if word.starts_with(rest) { self.bytes.len() } else { self.at }, Syntax::Value)
            );
        }
        self.at += N;
        Ok(())
    }

    /// Steps over one or more digits, and returns them as a number, which is meaningless past 19 of them.
    #[inline(always)]
    fn digits(&mut self) -> Scan<u64> {
        let (mut at, mut number) = (self.at, 0u64);
        while let digit @ 0..=9 = self.byte(at).wrapping_sub(b'0') {
            number = number.wrapping_mul(10).wrapping_add(digit.into());
            at += 1;
        }
        if at == self.at {
            return Err(self.fail(at, Syntax::Number));
        }
        self.at = at;
        Ok(number)
    }

    /// Steps over a number, and returns it if it is plain digits that a double holds exactly.
    #[inline(always)]
    fn number_syntax(&mut self) -> Scan<Option<u64>> {
        let start = self.at;
        match self.byte(start) {
            b'-' => self.at += 1,
            b'0'..=b'9' => {}
            _ => return Err(self.fail(start, Syntax::Value)),
        }
        let first_digit = self.at;
        let whole = self.digits()?;
        let whole_end = self.at;
        if self.byte(first_digit) == b'0' && whole_end > first_digit + 1 {
            return Err(self.fail(first_digit + 1, Syntax::Number));
        }
        if self.byte(self.at) == b'.' {
            self.at += 1;
            self.digits()?;
        }
        if matches!(self.byte(self.at), b'e' | b'E') {
            self.at += 1 + usize::from(matches!(self.byte(self.at + 1), b'+' | b'-'));
            self.digits()?;
        }
        Ok((first_digit == start && self.at == whole_end && whole_end - start <= 15).then_some(whole))
    }

    /// Reads a number, or fails if no value starts here.
    pub fn number(&mut self) -> Scan<f64> {
        let start = self.at;
        if let Some(whole) = self.number_syntax()? {
            return Ok(whole as i64 as f64);
        }
        f64::from_lexical(self.bytes.get(start..self.at).unwrap_or_default())
            .map_err(|_| self.fail(start, Syntax::Number))
    }

    /// Steps into an object or array at this level, and says whether it has anything before its `closer`.
    #[inline(always)]
    pub fn open(&mut self, closer: u8, depth: usize) -> Scan<bool> {
        if depth > MAX_DEPTH {
            self.error = JsonError::TooDeep;
            return Err(Failed);
        }
        self.at += 1;
        let is_empty = self.peek() == closer;
        self.at += usize::from(is_empty);
        Ok(!is_empty)
    }

    /// Steps over the comma or `closer` after a member or item, and says whether there is another.
    #[inline(always)]
    pub fn more(&mut self, closer: u8) -> Scan<bool> {
        let mark = self.peek();
        self.at += 1;
        match mark {
            b',' if self.peek() == closer => Err(self.fail(self.at, Syntax::TrailingComma)),
            b',' => Ok(true),
            _ if mark == closer => Ok(false),
            _ => Err(self.fail(self.at - 1, Syntax::Comma)),
        }
    }

    /// Reads a member's key and its colon.
    #[inline(always)]
    pub fn key(&mut self) -> Scan<Text<'a>> {
        if self.byte(self.at) != b'"' {
            return Err(self.fail(self.at, Syntax::Key));
        }
        let key = self.string()?;
        if self.peek() != b':' {
            return Err(self.fail(self.at, Syntax::Colon));
        }
        self.at += 1;
        Ok(key)
    }

    /// Checks and steps over any value at this level.
    #[inline(always)]
    pub fn skip(&mut self, depth: usize) -> Scan {
        match self.peek() {
            b'"' => self.string().map(drop),
            b'{' => self.skip_nested(b'}', depth),
            b'[' => self.skip_nested(b']', depth),
            b't' => self.literal(b"true"),
            b'f' => self.literal(b"false"),
            b'n' => self.literal(b"null"),
            _ => self.number_syntax().map(drop),
        }
    }

    fn skip_nested(&mut self, closer: u8, depth: usize) -> Scan {
        let mut more = self.open(closer, depth)?;
        while more {
            if closer == b'}' {
                self.key()?;
            }
            self.skip(depth + 1)?;
            more = self.more(closer)?;
        }
        Ok(())
    }
}
