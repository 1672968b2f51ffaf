//! Is the work done? A gate of shell checks that must fail first and then pass.

pub mod check;
pub mod design;
pub mod excerpt;
pub mod machine;
pub mod prompt;
pub mod proof;
pub mod protect;
pub mod run;
pub mod screen;
pub mod secrets;
pub mod text;
