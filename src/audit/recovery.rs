//! Finds where reading goes on after a value that can't be read, without holding that value.

/// How to get past a wrong value.
#[derive(Clone, Copy, Debug)]
pub(super) enum Recovery {
    /// To the end of its line.
    Line,
    /// Over the lines of a pretty-printed value that starts at column `indent`. `column` counts a line's leading
    /// space, and is `None` after that.
    Block { indent: u64, column: Option<u64> },
    /// To the end of an array's item that is past a limit, or else of its line.
    Item { depth: u64, in_string: bool, escaped: bool },
}

/// What to do with a byte.
#[derive(PartialEq)]
enum Move {
    Skip,
    StopBefore,
    StopAfter,
}

impl Recovery {
    /// How many of these bytes belong to the wrong value, or `None` if all do and it goes on.
    pub fn length_in(&mut self, bytes: &[u8]) -> Option<usize> {
        if let Self::Line = self {
            return memchr::memchr(b'\n', bytes);
        }
        bytes.iter().enumerate().find_map(|(at, byte)| match self.see(*byte) {
            Move::Skip => None,
            stop => Some(at + usize::from(stop == Move::StopAfter)),
        })
    }

    fn see(&mut self, byte: u8) -> Move {
        match (self, byte) {
            (Self::Block { column, .. }, b'\n') => *column = Some(0),
            (Self::Block { column: Some(column), .. }, b' ' | b'\t' | b'\r') => *column += 1,
            (Self::Block { indent, column: Some(column) }, b'}' | b']') if column == indent => {
                return Move::StopAfter;
            }
            (Self::Block { indent, column: Some(column) }, _) if *column <= *indent => {
                return Move::StopBefore;
            }
            (Self::Block { column, .. }, _) => *column = None,
            (_, b'\n') => return Move::StopBefore,
            (Self::Item { escaped: escaped @ true, .. }, _) => *escaped = false,
            (Self::Item { in_string, .. }, b'"') => *in_string = !*in_string,
            (Self::Item { in_string: true, escaped, .. }, _) => *escaped = byte == b'\\',
            (Self::Item { depth: 0, .. }, b',' | b']') => return Move::StopBefore,
            (Self::Item { depth, .. }, b'[' | b'{') => *depth += 1,
            (Self::Item { depth, .. }, b']' | b'}') => *depth = depth.saturating_sub(1),
            _ => {}
        }
        Move::Skip
    }
}
