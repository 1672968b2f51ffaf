//! Closed sets of words.

use serde::{Deserialize, Deserializer};

/// Where a word is among `words`, or past their end. Every set shares this, where serde's derive would give each
/// its own code in the wasm.
#[inline(never)]
pub(crate) fn position<'de, D: Deserializer<'de>>(
    words: &[&str],
    deserializer: D,
) -> Result<usize, D::Error> {
    let word = String::deserialize(deserializer)?;
    Ok(words.iter().take_while(|known| **known != word).count())
}

/// Declares an enum whose variants cross every boundary as the given words.
macro_rules! words {
    ($(#[doc = $doc:literal])* $name:ident { $($variant:ident = $word:literal),+ $(,)? }) => {
        $(#[doc = $doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
        pub enum $name {
            $(#[doc = $word] #[cfg_attr(feature = "wasm", serde(rename = $word))] $variant),+
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.word())
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let index = $crate::words::position(Self::WORDS, deserializer)?;
                Self::at(index).ok_or_else(|| serde::de::Error::custom("unknown word"))
            }
        }

        #[cfg(feature = "schemas")]
        impl schemars::JsonSchema for $name {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!({ "enum": Self::WORDS })
            }
        }

        impl $name {
            /// Every member, in order.
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];
            /// Every member's word, in the same order.
            pub const WORDS: &'static [&'static str] = &[$($word),+];

            /// This member's word.
            pub const fn word(self) -> &'static str {
                match self {
                    $(Self::$variant => $word),+
                }
            }

            /// The member at a position of [`Self::ALL`].
            #[inline]
            pub fn at(index: usize) -> Option<Self> {
                Self::ALL.get(index).copied()
            }
        }
    };
}

pub(crate) use words;
