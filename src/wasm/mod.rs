//! The wasm exports. They take only data that the package built, call no host code, and never panic:
//! an exception that crossed a wasm frame would leak its stack.

mod approval;
mod ask;
mod audit;
mod gate;
mod mission;
mod screen;

use crate::error::Error;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use tsify::{Ts, Tsify};
use wasm_bindgen::JsValue;

/// A value for JavaScript, or a `{ code, message }` that the glue throws once wasm has returned.
type Answer<T> = Result<Ts<T>, JsValue>;

/// The same, or `undefined`.
type Maybe<T> = Result<Option<Ts<T>>, JsValue>;

/// `None` becomes `null`; members that are absent instead say so in their serde attributes.
const SERIALIZER: Serializer = Serializer::json_compatible();

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        error.serialize(&SERIALIZER).unwrap_or_else(Self::from)
    }
}

fn take<T: Tsify + DeserializeOwned>(value: &Ts<T>) -> Result<T, JsValue> {
    Ok(serde_wasm_bindgen::from_value(value.js_value())?)
}

fn give<T: Tsify + Serialize>(value: &T) -> Answer<T> {
    Ok(Ts::new_unchecked(value.serialize(&SERIALIZER)?))
}

fn maybe<T: Tsify + Serialize>(value: Option<T>) -> Maybe<T> {
    value.as_ref().map(give).transpose()
}

/// Names an array type for the boundary.
macro_rules! list {
    ($name:ident, $item:ty, $($serde:ident),+) => {
        #[derive($(serde::$serde,)+ tsify::Tsify)]
        pub struct $name(Vec<$item>);
    };
}

use list;
