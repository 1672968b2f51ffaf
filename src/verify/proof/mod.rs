//! The record of a verification, the rule that judges it, its words, and its screen.

#[doc(hidden)]
pub mod outline;
pub mod reasons;
mod record;
pub mod rule;
pub mod screen;

pub use record::*;
