//! May it act? How an ask ends, the record of that, and the record's screen.

pub mod ask;
pub mod fields;
pub mod message;
pub mod mint;
pub mod outcome;
pub mod screen;
pub mod settlement;
pub mod vocabulary;
