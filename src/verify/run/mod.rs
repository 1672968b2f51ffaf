//! Running the tests: the suite, the script of each run, what a tree holds, and what the runs observed.

pub mod bundle;
pub mod observations;
mod plain_scripts;
pub mod runs;
mod script;
pub mod suite;
#[doc(hidden)]
pub mod trees;
