//! A place in a log.

/// The unread bytes, and where they are in the log.
#[derive(Default)]
pub(super) struct Cursor {
    pub buffer: Vec<u8>,
    pub at: usize,
    /// The offset of the buffer in the log.
    pub base: u64,
    pub line: u64,
    /// The offset at which the line starts.
    pub line_start: u64,
}

impl Cursor {
    #[inline(always)]
    pub fn rest(&self) -> &[u8] {
        self.buffer.get(self.at..).unwrap_or_default()
    }

    #[inline(always)]
    pub fn offset(&self) -> u64 {
        self.base + self.at as u64
    }

    /// Drops what has been read, and gives room for more.
    pub fn reserve(&mut self, length: usize) -> &mut [u8] {
        let Self { buffer, at, base, .. } = self;
        *base += buffer.drain(..std::mem::take(at).min(buffer.len())).len() as u64;
        let start = buffer.len();
        buffer.resize(start + length, 0);
        buffer.get_mut(start..).unwrap_or_default()
    }

    /// Steps over bytes that are no part of the line, so that its columns don't count them.
    pub fn pass_over(&mut self, length: usize) {
        self.at += length;
        self.line_start += length as u64;
    }

    pub fn column(&self) -> u64 {
        self.offset() - self.line_start
    }

    /// The line, and the offset at which it starts, `length` bytes further on.
    pub fn line_after(&self, length: usize) -> (u64, u64) {
        let passed = self.rest().get(..length).unwrap_or_default();
        match memchr::memrchr(b'\n', passed) {
            Some(last) => (
                self.line + memchr::memchr_iter(b'\n', passed).count() as u64,
                self.offset() + last as u64 + 1,
            ),
            None => (self.line, self.line_start),
        }
    }

    pub fn advance(&mut self, length: usize) {
        (self.line, self.line_start) = self.line_after(length);
        self.at += length;
    }
}
