//! From the runs so far to the evidence of a proof, and to the runs that it still lacks.

mod checks;
pub mod declarations;
pub mod holdout;
mod pairs;
pub mod plan;
mod rows;
pub mod steps;
pub mod table;
