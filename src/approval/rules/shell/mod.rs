//! What a shell line would run, and which files it names.

mod launchers;
mod line;
mod reader;
mod script;
mod word;

pub use reader::Reader;
pub use script::{Command, Script, Word, is_system_program, program_name};
