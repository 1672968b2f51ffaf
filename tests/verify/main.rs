//! `verify`, with no shell.

#![cfg(test)]

mod changes;
mod ci;
mod confinement;
mod languages;
mod outline;
mod reports;
mod rule;
mod simulated;
mod stop;
mod support;
