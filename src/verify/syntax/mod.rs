//! Syntax trees. A grammar's parser writes a tree as flat bytes, so that it can live in a wasm module of its own.

mod grammar;
#[cfg(feature = "grammars")]
mod parser;
mod tree;

pub use grammar::Grammar;
pub use tree::{Node, Span, Tree};
