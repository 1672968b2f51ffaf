//! Why part of a log isn't a value that can be screened.

use jiter::{Jiter, JiterError, JiterErrorType, JsonErrorType};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Fault {
    /// The bytes end inside the value.
    Unfinished,
    /// The byte at this offset can't be there.
    Syntax(u32, Syntax),
    NotUtf8,
    TooDeep,
    TooLong,
    NumberTooLong,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Syntax {
    Value,
    Key,
    Colon,
    Comma,
    TrailingComma,
    Escape,
    Control,
    Number,
    TextAfter,
    CarriageReturn,
    Nul,
}

impl Syntax {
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
            Self::CarriageReturn => "a line that ends in CR without LF",
            Self::Nul => "a NUL byte, as in binary data or UTF-16,",
        }
    }
}

impl Fault {
    #[cold]
    pub fn no_value(json: &Jiter) -> Self {
        Self::Syntax(json.current_index() as u32, Syntax::Value)
    }
}

impl From<JiterError> for Fault {
    #[cold]
    #[inline(never)]
    fn from(error: JiterError) -> Self {
        use JsonErrorType::*;
        let JiterErrorType::JsonError(kind) = error.error_type else {
            return Self::Syntax(error.index as u32, Syntax::Value);
        };
        let syntax = match kind {
            EofWhileParsingList | EofWhileParsingObject | EofWhileParsingString | EofWhileParsingValue => {
                return Self::Unfinished;
            }
            InvalidUnicodeCodePoint => return Self::NotUtf8,
            NumberOutOfRange => return Self::NumberTooLong,
            KeyMustBeAString => Syntax::Key,
            ExpectedColon => Syntax::Colon,
            ExpectedListCommaOrEnd | ExpectedObjectCommaOrEnd => Syntax::Comma,
            TrailingComma => Syntax::TrailingComma,
            InvalidEscape | LoneLeadingSurrogateInHexEscape | UnexpectedEndOfHexEscape => Syntax::Escape,
            ControlCharacterWhileParsingString => Syntax::Control,
            InvalidNumber => Syntax::Number,
            _ => Syntax::Value,
        };
        Self::Syntax(error.index as u32, syntax)
    }
}
