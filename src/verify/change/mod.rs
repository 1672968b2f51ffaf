//! A change: its files, the side that each is on, what differs in them, and the plan of each tree.

pub mod data;
pub mod difference;
pub mod files;
pub mod functions;
pub mod hunks;
pub mod kinds;
mod launched;
pub mod lines;
pub mod moves;
mod parsing;
pub mod paths;
pub mod readers;
pub mod sides;
pub mod split;
pub mod spread;
