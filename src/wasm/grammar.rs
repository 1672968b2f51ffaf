//! One grammar's parser. The build makes this once for each grammar, whose place it gives in `GRAMMAR`, and once with
//! none, for the glue that they share.

#![no_main]
#![expect(missing_docs, reason = "each export is the function that it calls")]

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn parse(text: &str) -> Vec<u8> {
    let grammar = const {
        match option_env!("GRAMMAR") {
            Some(place) => match usize::from_str_radix(place, 10) {
                Ok(place) => gatewright::verify::grammar_at(place),
                Err(_) => None,
            },
            None => None,
        }
    };
    grammar.and_then(|it| it.parse(text)).unwrap_or_default()
}
