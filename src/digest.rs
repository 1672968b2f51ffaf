//! SHA-256 digests, as lower-case hexadecimal.

use crate::json::{Json, Scanner};
use sha2::digest::common::hazmat::SerializableState;
use sha2::{Digest, Sha256};

/// The digest of these bytes.
pub(crate) fn of_bytes(bytes: &[u8]) -> String {
    hexadecimal(Sha256::new_with_prefix(bytes))
}

fn hexadecimal(hasher: Sha256) -> String {
    let digits = hasher.finalize().into_iter().flat_map(|byte| [byte >> 4, byte & 15]);
    digits.filter_map(|digit| char::from_digit(digit.into(), 16)).collect()
}

/// The digest of a JSON text's RFC 8785 form, or `None` if it has none.
pub fn of_json(text: &[u8]) -> Option<String> {
    let value = Json::read(&mut Scanner::new(text)).ok()?;
    Some(of_bytes(&json_canon::to_vec(&value).ok()?))
}

/// A JSON text's RFC 8785 form.
pub fn canonical(text: &[u8]) -> Option<String> {
    json_canon::to_string(&Json::read(&mut Scanner::new(text)).ok()?).ok()
}

/// The state of a digest after more bytes. An empty state starts one.
pub fn extended(state: &[u8], bytes: &[u8]) -> Vec<u8> {
    resumed(state).chain_update(bytes).serialize().to_vec()
}

/// The digest of all that a state has taken in, and then of these bytes.
pub fn finished(state: &[u8], bytes: &[u8]) -> String {
    hexadecimal(resumed(state).chain_update(bytes))
}

fn resumed(state: &[u8]) -> Sha256 {
    state.try_into().ok().and_then(|state| Sha256::deserialize(state).ok()).unwrap_or_default()
}
