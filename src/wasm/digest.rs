//! An export of every module that needs digests.

use wasm_bindgen::prelude::*;

/// The digest of a JSON text's canonical form.
#[wasm_bindgen(js_name = digestJson)]
pub fn digest_json(text: &str) -> Option<String> {
    gatewright::digest::of_json(text.as_bytes())
}
