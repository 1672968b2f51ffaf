//! How a part of the proof is declared.

pub(super) fn is_false(flag: &bool) -> bool {
    !flag
}

/// Declares a part of the proof, with its TypeScript type and JSON Schema.
macro_rules! part {
    ($(#[$attribute:meta])* pub struct $name:ident $body:tt) => {
        $(#[$attribute])*
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
        #[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
        #[serde(rename_all = "camelCase")]
        pub struct $name $body
    };
}

pub(super) use part;
