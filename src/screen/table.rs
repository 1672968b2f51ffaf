//! Field tables: each record's members, described once for every reader.

use super::IssueCode;
pub use super::tape::FieldId;
use super::tape::Tag;
use super::vocabulary::WordSet;

/// The record itself, first in every table.
pub const ROOT: FieldId = 0;

/// The most items that a reader takes from one list.
pub const MAX_LIST_ITEMS: usize = 4_000_000;

/// The largest whole number that JavaScript holds exactly.
pub const MAX_SAFE_INTEGER: f64 = 9_007_199_254_740_991.0;

/// What a field holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// An object, whose members follow it in the table.
    Object,
    /// An array, whose item is the next field in the table.
    List,
    /// An array whose items nobody reads.
    OpaqueList,
    /// Any value. Readers leave it alone.
    Opaque,
    /// A boolean.
    Flag,
    /// Any string.
    Text,
    /// A non-empty string.
    Filled,
    /// A non-empty string that a rule compares with another.
    Label,
    /// One of these words.
    Word(&'static [&'static str]),
    /// One of the deployment's words.
    Vocabulary(WordSet),
    /// A number in this range.
    Number(Range),
}

/// The numbers that a field allows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Range {
    /// Finite, from 0 up.
    Amount,
    /// Whole, from 0 up.
    Count,
    /// Whole, from 0 to 255.
    Byte,
    /// Whole, or `null`.
    ExitCode,
}

impl Range {
    /// Whether the range holds this number.
    #[inline]
    pub fn holds(self, number: f64) -> bool {
        let whole = number.trunc() == number;
        number.is_finite()
            && match self {
                Self::Amount => number >= 0.0,
                Self::Count => whole && number >= 0.0,
                Self::Byte => whole && (0.0..=255.0).contains(&number),
                Self::ExitCode => whole && number.abs() <= MAX_SAFE_INTEGER,
            }
    }
}

/// One member of a record.
#[derive(Clone, Copy, Debug)]
pub struct Field {
    /// Its key; empty for the root and for a list's item.
    pub name: &'static str,
    /// What it holds.
    pub kind: Kind,
    /// The object or list that holds it.
    pub parent: FieldId,
    /// Whether its parent must have it.
    pub required: bool,
    /// The invariant that answers for this field's value and for everything inside it.
    pub owner: Option<IssueCode>,
    /// The fields inside it, at any depth.
    pub inside: u64,
    /// The members that it must have.
    pub needs: u64,
    /// The [`Tag`]s that it allows, as bits.
    pub tags: u16,
}

/// The set that holds one field.
#[inline]
pub const fn bit(field: FieldId) -> u64 {
    1 << (field & 63)
}

/// A member that may be absent.
pub const fn optional(parent: FieldId, name: &'static str, kind: Kind) -> Field {
    let tags = match kind {
        Kind::Object => Tag::Object.bit(),
        Kind::List | Kind::OpaqueList => Tag::List.bit(),
        Kind::Opaque => u16::MAX,
        Kind::Flag => Tag::Flag.bit(),
        Kind::Text => Tag::Text.bit() | Tag::EmptyText.bit(),
        Kind::Filled | Kind::Label => Tag::Text.bit(),
        Kind::Word(_) | Kind::Vocabulary(_) => Tag::Word.bit(),
        Kind::Number(Range::ExitCode) => Tag::Number.bit() | Tag::Null.bit(),
        Kind::Number(_) => Tag::Number.bit(),
    };
    Field { name, kind, parent, required: false, owner: None, inside: 0, needs: 0, tags }
}

/// A member that must be present.
pub const fn required(parent: FieldId, name: &'static str, kind: Kind) -> Field {
    Field { required: true, ..optional(parent, name, kind) }
}

/// The item of a list. Lists don't nest.
pub const fn item(list: FieldId, kind: Kind) -> Field {
    optional(list, "", kind)
}

impl Field {
    /// Hands this field's issues to an invariant.
    pub const fn owned_by(self, code: IssueCode) -> Self {
        Self { owner: Some(code), ..self }
    }
}

/// Works out what each field inherits and holds. Parents come before their members.
#[expect(clippy::indexing_slicing, reason = "runs at compile time")]
pub const fn link<const N: usize>(mut fields: [Field; N]) -> [Field; N] {
    assert!(N <= 64);
    let mut id = 1;
    while id < N {
        let mut holder = fields[id].parent as usize;
        if fields[id].required {
            fields[holder].needs |= 1 << id;
        }
        if fields[holder].owner.is_some() {
            fields[id].owner = fields[holder].owner;
        }
        while holder != 0 {
            fields[holder].inside |= 1 << id;
            holder = fields[holder].parent as usize;
        }
        fields[0].inside |= 1 << id;
        id += 1;
    }
    fields
}

/// The fields directly inside an object or list.
pub fn members(fields: &[Field], holder: FieldId) -> impl Iterator<Item = (FieldId, &Field)> {
    (0..).zip(fields).skip(1).filter(move |(_, field)| field.parent == holder)
}

/// Declares `TABLE`, and a [`FieldId`] constant for each row.
macro_rules! fields {
    ($($id:ident = $field:expr;)+) => {
        #[expect(non_camel_case_types, clippy::upper_case_acronyms, reason = "only numbers the constants")]
        enum Position { ROOT, $($id),+ }
        const _: () = assert!(Position::ROOT as u8 == $crate::screen::table::ROOT);
        $(#[allow(dead_code, reason = "not every field has a rule")]
        pub(crate) const $id: $crate::screen::table::FieldId = Position::$id as u8;)+

        /// The record's fields.
        pub const TABLE: &[$crate::screen::table::Field] = &$crate::screen::table::link([
            $crate::screen::table::optional(0, "", $crate::screen::table::Kind::Object),
            $($field),+
        ]);
    };
}

pub(crate) use fields;
