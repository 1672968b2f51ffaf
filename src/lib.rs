//! So that an AI agent never grades its own homework. The crate makes every decision of the gatewright package, and has
//! no clock, process or storage of its own: the caller brings those.
//!
//! | Question | Module |
//! | --- | --- |
//! | May it act? | [`approval`] mints and screens the record of each tool call |
//! | Is the work done? | [`verify`] proves a change test by test, and [`gate`] drives checks that must fail first and then pass |
//! | What happened? | [`mission`] classifies and aggregates results, and [`audit`] screens a whole log |
//!
//! What these pages don't show is there for the npm package's build, and may change in any release.

pub mod approval;
pub mod audit;
mod colours;
#[doc(hidden)]
pub mod digest;
#[doc(hidden)]
pub mod duration;
mod error;
mod failures;
mod feedback;
pub mod gate;
#[doc(hidden)]
pub mod json;
mod machine;
#[doc(hidden)]
pub mod mask;
pub mod mission;
mod private_keys;
#[doc(hidden)]
pub mod quoting;
#[doc(hidden)]
pub mod record;
#[doc(hidden)]
pub mod redact;
pub mod screen;
#[doc(hidden)]
pub mod secrets;
pub mod verify;
#[cfg(feature = "wasm")]
#[doc(hidden)]
pub mod wasm;
mod words;

pub use error::Error;
