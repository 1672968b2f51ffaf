//! Why bytes aren't a JSON value.

/// Why a scanner stopped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum JsonError {
    /// The bytes end inside the value.
    Unfinished,
    /// The byte at this offset can't be there.
    Syntax(usize, Syntax),
    /// The value has more than [`super::MAX_DEPTH`] levels.
    TooDeep,
}

/// A kind of syntax error.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "`describe` says what each is")]
pub enum Syntax {
    Value,
    Key,
    Colon,
    Comma,
    TrailingComma,
    Escape,
    Control,
    Number,
    TextAfter,
}

impl Syntax {
    /// The error in a few words.
    pub fn describe(self) -> &'static str {
        match self {
            Self::Value => "expected a value",
            Self::Key => "expected a key in double quotes",
            Self::Colon => "expected a colon",
            Self::Comma => "expected a comma or a closing bracket",
            Self::TrailingComma => "a trailing comma",
            Self::Escape => "an invalid escape",
            Self::Control => "a control character in a string",
            Self::Number => "an invalid number",
            Self::TextAfter => "more text after the value",
        }
    }
}
