//! What a reader hands the screen: one entry for each known member that is present, holders first.
//!
//! A later entry for a field replaces an earlier one and all inside it, as a repeated key does in `JSON.parse`.

use crate::words::words;

/// A field's position in its table. A table has at most 64 fields, so a set of them is a `u64`.
pub type FieldId = u8;

words! {
    /// What a reader found in a field.
    Tag {
        Object = "an object",
        List = "an array",
        Flag = "a boolean",
        Number = "a number",
        Text = "a string",
        EmptyText = "an empty string",
        Word = "a known word",
        Null = "null",
        Undefined = "undefined",
        Foreign = "a value that JSON cannot hold",
        Unreadable = "a value that throws when it is read",
        LongList = "an array of more than 4,000,000 items",
    }
}

impl Tag {
    /// The set that holds this tag.
    #[inline]
    pub const fn bit(self) -> u16 {
        1 << self as u16
    }
}

/// Adding 2^52 puts a small whole number in a double's low bits, where reading it takes no conversion.
pub const HEAD_BIAS: f64 = (1u64 << 52) as f64;

/// One member as it was found. It is two doubles so that JavaScript can write it through one typed array.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct Entry {
    /// [`Entry::head`] plus [`HEAD_BIAS`].
    head: f64,
    /// A number; 0 or 1 for a flag; a word's code; or, for other text, the reader's handle for [`Texts`].
    pub value: f64,
}

impl Entry {
    /// A field and a tag as one number.
    #[inline]
    pub const fn head(field: FieldId, tag: Tag) -> u32 {
        (field as u32) << 4 | tag as u32
    }

    /// An entry for this field.
    #[inline]
    pub fn new(field: FieldId, tag: Tag, value: f64) -> Self {
        Self { head: f64::from_bits(HEAD_BIAS.to_bits() | u64::from(Self::head(field, tag))), value }
    }

    /// The field that was read.
    #[inline]
    pub fn field(self) -> FieldId {
        (self.head.to_bits() >> 4) as FieldId
    }

    /// What was in it.
    #[inline]
    pub fn tag(self) -> Tag {
        Tag::at(self.head.to_bits() as usize & 15).unwrap_or(Tag::Unreadable)
    }
}

/// The strings behind a tape's handles. They stay with the reader, since a clean record rarely needs one.
pub trait Texts {
    /// Whether two labels are the same string.
    fn same(&self, left: usize, right: usize) -> bool;
    /// The start of a word that is outside its set: at least 41 characters of it, if it has them.
    fn start_of(&self, handle: usize) -> String;
    /// A number in its shortest decimal digits. A reader whose host can write them saves its module 20 KB.
    fn digits(&self, number: f64) -> String {
        ryu_js::Buffer::new().format(number).into()
    }
}
