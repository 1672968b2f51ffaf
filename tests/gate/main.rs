//! Tests of the core as plain Rust.

#![cfg(test)]

mod excerpts;
mod loop_properties;
mod scanner;
