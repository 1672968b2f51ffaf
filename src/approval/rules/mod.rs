//! Policies that are data: a file of rules, and the proxy's flags.
//!
//! A rule is read in two ways. An allow needs a call that is plainly what it names, and a deny or an ask catches any
//! other way of writing it.

mod args;
mod call;
mod command;
mod file;
mod fit;
mod flags;
mod judge;
mod operands;
mod paths;
mod shell;
mod tools;
mod wildcards;

pub use call::Call;
pub use file::Rules;
pub use flags::ToolRules;
pub use judge::Ruling;
pub use paths::Place;
pub use tools::ToolName;
