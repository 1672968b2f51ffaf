//! Reads JSON exactly as `JSON.parse` does.
//!
//! The libraries were measured in wasm, and the fastest, jiter, leaves an audit only twice as fast as
//! `JSON.parse` with Ajv: it reads strings a byte at a time there. This scanner reads them sixteen at a time.

mod fault;
mod scanner;
mod text;
mod value;

pub use fault::{Fault, Syntax};
pub use scanner::{Failed, MAX_DEPTH, Scan, Scanner};
pub use text::Text;
pub use value::Json;
