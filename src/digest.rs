//! SHA-256 digests, as lower-case hexadecimal.

use crate::json::{Json, Scanner};
use sha2::{Digest, Sha256};

/// The digest of these bytes.
pub(crate) fn of_bytes(bytes: &[u8]) -> String {
    let digits = Sha256::digest(bytes).into_iter().flat_map(|byte| [byte >> 4, byte & 15]);
    digits.filter_map(|digit| char::from_digit(digit.into(), 16)).collect()
}

/// The digest of a JSON text's RFC 8785 form, or `None` if it has none.
pub fn of_json(text: &[u8]) -> Option<String> {
    let value = Json::read(&mut Scanner::new(text)).ok()?;
    Some(of_bytes(&json_canon::to_vec(&value).ok()?))
}
