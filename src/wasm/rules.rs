//! A file of rules. Each export reads the file again, which takes microseconds and leaves nothing to free.

#![no_main]
#![expect(missing_docs, reason = "each export is the function that it calls")]

use gatewright::Error;
use gatewright::approval::rules::{Call, Place, Rules, ToolName};
use gatewright::json::wire;
use gatewright::redact;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

fn parse<T: serde::de::DeserializeOwned>(json: &str, name: &str) -> Result<T, Error> {
    serde_json::from_str(json)
        .map_err(|error| Error::new("invalid_argument", format!("{name} can't be read: {error}")))
}

/// What a record calls each rule. It throws if the rules are broken.
#[wasm_bindgen(js_name = titlesOf)]
pub fn titles_of(rules: &str) -> Result<Vec<String>, JsValue> {
    Ok(Rules::read(rules)?.titles())
}

#[wasm_bindgen(js_name = faultAmong)]
pub fn fault_among(rules: &str, tools: &str) -> Result<Option<String>, JsValue> {
    Ok(Rules::read(rules)?.fault_among(&wire::parse::<Vec<ToolName>>(tools)?))
}

#[wasm_bindgen(js_name = deniesWhole)]
pub fn denies_whole(rules: &str, tool: &str) -> Result<bool, JsValue> {
    Ok(Rules::read(rules)?.denies_whole(&wire::parse(tool)?))
}

#[wasm_bindgen(js_name = readsArgsOf)]
pub fn reads_args_of(rules: &str, tool: &str) -> Result<bool, JsValue> {
    Ok(Rules::read(rules)?.reads_args_of(&wire::parse(tool)?))
}

#[wasm_bindgen(js_name = pathsIn)]
pub fn paths_in(args: &str, place: &str) -> Result<Vec<String>, JsValue> {
    let (args, place): (Value, Place) = (parse(args, "the arguments")?, parse(place, "the place")?);
    Ok(Call::read(&args, &place).paths_to_resolve().into_iter().collect())
}

#[wasm_bindgen(js_name = ruleOn)]
pub fn rule_on(rules: &str, tool: &str, args: &str, place: &str) -> Result<String, JsValue> {
    let (args, place): (Value, Place) = (parse(args, "the arguments")?, parse(place, "the place")?);
    Ok(json!(Rules::read(rules)?.rule_on(&wire::parse(tool)?, &Call::read(&args, &place))).to_string())
}

#[wasm_bindgen(js_name = keyOfUnmatched)]
pub fn key_of_unmatched(path: &str) -> String {
    Place::key_of_unmatched(path)
}

// These two are here so that a tool's hook need not start a third module.

#[wasm_bindgen(js_name = redactJson)]
pub fn redact_json(json: &str) -> Option<String> {
    redact::json(json)
}

#[wasm_bindgen(js_name = redactText)]
pub fn redact_text(text: &str) -> String {
    redact::split(text).0
}
