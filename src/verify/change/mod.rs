//! A change: its files, the side that each is on, and the plan of each tree.

pub mod breakage;
pub mod files;
mod hunks;
mod launched;
mod parsing;
pub mod paths;

pub mod sides;
pub mod split;
pub mod spread;
