//! Reads JSON exactly as `JSON.parse` does.
//!
//! The libraries were measured in wasm, and the fastest, jiter, leaves an audit only twice as fast as
//! `JSON.parse` with Ajv: it reads strings a byte at a time there. This scanner reads them sixteen at a time.

mod canonical;
mod error;
mod members;
mod scanner;
mod text;
mod value;
pub mod wire;

pub use canonical::canonical;
pub use error::{JsonError, Syntax};
pub use members::{member, parts, text_of};
pub use scanner::{Failed, MAX_DEPTH, Scan, Scanner};
pub use text::Text;
pub use value::Json;
