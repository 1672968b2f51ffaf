//! A verification as a machine. Its states are the `await`s of [`flow`](super::flow), which nothing wakes but an event.

use super::effect::{Effect, Event, Run, RunResult, Side};
use super::options::VerifyRequest;
use crate::Error;
use crate::machine::{Channel, Machine};
use std::rc::Rc;

/// The effects that the flow may ask for.
pub(super) struct Host(Rc<Channel<Effect, Event>>);

fn unexpected() -> Error {
    Error::new("invalid_argument", "the event doesn't answer the last effect")
}

impl Host {
    async fn texts(&self, effect: Effect, count: usize) -> Result<Vec<Option<String>>, Error> {
        match self.0.perform(effect).await {
            Event::Read(texts) if texts.len() == count => Ok(texts),
            _ => Err(unexpected()),
        }
    }

    pub async fn read(&self, files: Vec<(Side, String)>) -> Result<Vec<Option<String>>, Error> {
        let count = files.len();
        if count == 0 { Ok(Vec::new()) } else { self.texts(Effect::Read { files }, count).await }
    }

    pub async fn recall(&self, key: String) -> Result<Option<String>, Error> {
        Ok(self.texts(Effect::Recall { key }, 1).await?.pop().flatten())
    }

    pub async fn store(&self, key: String, text: String) {
        self.0.perform(Effect::Store { key, text }).await;
    }

    pub async fn run(&self, runs: Vec<Run>) -> Result<Vec<RunResult>, Error> {
        let count = runs.len();
        match self.0.perform(Effect::Run { runs }).await {
            Event::Ran(results) if results.len() == count => Ok(results),
            _ => Err(unexpected()),
        }
    }
}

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
