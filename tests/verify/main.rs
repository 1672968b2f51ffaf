//! `verify`, with no shell.

#![cfg(test)]

mod languages;
mod outline;
mod reports;
mod rule;
mod simulated;
mod stop;
mod support;
