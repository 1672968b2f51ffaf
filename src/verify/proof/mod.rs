//! The record of a verification, the rule that judges it, its words, and its screen.

mod change;
#[doc(hidden)]
pub mod outline;
mod part;
pub mod reasons;
mod record;
#[doc(hidden)]
pub mod red_tests;
pub mod rule;
pub mod screen;
mod summary;

pub use change::*;
pub use record::*;
