//! Every decision that the gatewright package makes, with no clock, process or storage.

pub mod approval;
pub mod audit;
pub mod digest;
pub mod error;
pub mod gate;
pub mod json;
pub mod mission;
pub mod screen;
mod words;

#[cfg(target_arch = "wasm32")]
mod wasm;
