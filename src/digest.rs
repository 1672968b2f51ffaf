//! SHA-256 digests, as lower-case hexadecimal.

use crate::json::canonical;
use sha2::digest::common::hazmat::SerializableState;
use sha2::{Digest, Sha256};

/// The digest of these bytes.
pub(crate) fn of_bytes(bytes: &[u8]) -> String {
    hexadecimal(Sha256::new_with_prefix(bytes))
}

fn hexadecimal(hasher: Sha256) -> String {
    // By hand, since the approval gate is built for size, where iterators aren't inlined.
    let digit = |half: u8| half + if half < 10 { b'0' } else { b'a' - 10 };
    let mut digits = [[0; 2]; 32];
    for (pair, byte) in digits.iter_mut().zip(hasher.finalize().0) {
        *pair = [digit(byte >> 4), digit(byte & 15)];
    }
    str::from_utf8(digits.as_flattened()).unwrap_or_default().into()
}

/// The digest of a JSON text's [`canonical`] form, or `None` if it has none.
pub fn of_json(text: &[u8]) -> Option<String> {
    Some(of_bytes(canonical(text)?.as_bytes()))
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
