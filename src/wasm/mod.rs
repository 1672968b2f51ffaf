//! What the wasm modules share. Each of the other files here is one module, built as a program of its own.
//!
//! Their exports take only data that the package built, call no host code, and never panic: an exception that crossed
//! a wasm frame would leak its stack.

use crate::error::Error;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use tsify::{Ts, Tsify};
use wasm_bindgen::JsValue;

/// A value for JavaScript, or a `{ code, message }` that the glue throws once wasm has returned.
pub type Answer<T> = Result<Ts<T>, JsValue>;

/// The same, or `undefined`.
pub type Maybe<T> = Result<Option<Ts<T>>, JsValue>;

/// `None` becomes `null`; members that are absent instead say so in their serde attributes.
const SERIALIZER: Serializer = Serializer::json_compatible();

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        error.serialize(&SERIALIZER).unwrap_or_else(Self::from)
    }
}

/// Reads an argument.
pub fn take<T: Tsify + DeserializeOwned>(value: &Ts<T>) -> Result<T, JsValue> {
    Ok(serde_wasm_bindgen::from_value(value.js_value())?)
}

/// Writes an answer.
pub fn give<T: Tsify + Serialize>(value: &T) -> Answer<T> {
    Ok(Ts::new_unchecked(value.serialize(&SERIALIZER)?))
}

/// Writes an answer that may be `undefined`.
pub fn maybe<T: Tsify + Serialize>(value: Option<T>) -> Maybe<T> {
    value.as_ref().map(give).transpose()
}

/// Names an array type for the boundary.
#[macro_export]
#[doc(hidden)]
macro_rules! wasm_list {
    ($name:ident, $item:ty, $($serde:ident),+) => {
        #[derive($(serde::$serde,)+ tsify::Tsify)]
        pub struct $name(Vec<$item>);
    };
}

pub use wasm_list as list;
