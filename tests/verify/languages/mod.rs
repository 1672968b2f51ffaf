//! What each language makes of a test's code. The test is new and doesn't load in B, so it proves a change only if it is
//! seen to assert something.

mod cpp;
mod extended;
mod go;
mod java;
mod javascript;
mod kotlin;
mod php;
mod python;
mod reading;
mod ruby;
mod rust;
