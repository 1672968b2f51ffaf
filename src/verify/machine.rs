//! A verification as a machine. Its states are the `await`s of `flow`, which nothing wakes but an event.

use super::effect::{Effect, Event};
use super::host::{Host, unexpected};
use super::options::VerifyRequest;
use crate::Error;
use crate::machine::Machine;

/// One change being judged. The same request and events always give the same effects.
pub struct Verification(Machine<Effect, Event, Result<Effect, Error>>);

impl Verification {
    /// Starts, and gives the first effect. It fails on options that make no sense.
    pub fn start(request: VerifyRequest) -> Result<(Self, Effect), Error> {
        let mut machine =
            Machine::new(|channel| async { super::flow::verify(&Host(channel), request).await });
        let effect = machine.step(None, Ok).ok_or_else(unexpected)??;
        Ok((Self(machine), effect))
    }

    /// Takes the answer to the last effect, and gives the next. It fails if it can't tell how to run the tests.
    pub fn step(&mut self, event: Event) -> Result<Effect, Error> {
        self.0.step(Some(event), Ok).ok_or_else(unexpected)?
    }
}
