//! Reports: what they come to, and the formats that several runners share.

pub mod excerpt;
pub mod jest;
pub mod junit;
pub mod likeness;
pub mod lines;
pub mod reading;
pub mod report;
pub mod sections;
pub mod trx;
