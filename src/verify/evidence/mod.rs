//! From the runs so far to the evidence of a proof, and to the runs that it still lacks.

pub mod base;
mod checks;
pub mod declarations;
mod excuses;
pub mod holdout;
mod pairs;
pub mod places;
pub mod plan;
pub mod probing;
pub mod reach;
mod rows;
pub mod silence;
pub mod steps;
pub mod table;
