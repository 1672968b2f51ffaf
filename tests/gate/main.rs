//! The gate, as a Rust program sees it.

#![cfg(test)]

#[path = "../support/cases.rs"]
mod cases;
mod command_line;
mod designs;
mod driver;
mod excerpts;
mod loop_properties;
mod workspace;
