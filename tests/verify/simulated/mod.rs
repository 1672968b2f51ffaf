//! Whole verifications against a simulated host.

mod excuses;
mod honest;
mod project;
mod reach;
mod repeats;
mod shortcuts;
mod sides;
mod suites;
mod trees;
