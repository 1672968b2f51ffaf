//! Running the tests: the suite, the script of each run, what a tree holds, and what the runs observed.

mod affected;
pub mod bundle;
pub mod dependencies;
pub mod ends;
pub mod entries;
mod mentions;
pub mod observations;
pub mod outputs;
mod plain_scripts;
mod presumed;
pub mod runs;
mod script;
pub mod suite;
#[doc(hidden)]
pub mod trees;
mod unheard;
