//! What happened? Mission results, in which exit 0 alone is never success.

pub mod aggregate;
pub mod classify;
pub mod result;
pub mod screen;
pub mod state;
pub mod verdict;
