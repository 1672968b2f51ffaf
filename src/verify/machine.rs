//! A verification as a machine. Its states are the `await`s of [`flow`](super::flow), which nothing wakes but an event.

use super::effect::{Effect, Event, Run, RunResult, Side};
use super::options::VerifyRequest;
use crate::Error;
use std::cell::Cell;
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// How the flow asks for an effect, and waits for its event.
#[derive(Default)]
pub(super) struct Host {
    effect: Cell<Option<Effect>>,
    event: Cell<Option<Event>>,
}

fn unexpected() -> Error {
    Error::new("invalid_argument", "the event doesn't answer the last effect")
}

impl Host {
    async fn perform(&self, effect: Effect) -> Event {
        self.effect.set(Some(effect));
        poll_fn(|_| self.event.take().map_or(Poll::Pending, Poll::Ready)).await
    }

    async fn texts(&self, effect: Effect, count: usize) -> Result<Vec<Option<String>>, Error> {
        match self.perform(effect).await {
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
        self.perform(Effect::Store { key, text }).await;
    }

    pub async fn run(&self, runs: Vec<Run>) -> Result<Vec<RunResult>, Error> {
        let count = runs.len();
        match self.perform(Effect::Run { runs }).await {
            Event::Ran(results) if results.len() == count => Ok(results),
            _ => Err(unexpected()),
        }
    }
}

type Flow = Pin<Box<dyn Future<Output = Result<Effect, Error>>>>;

/// One change being judged. The same request and events always give the same effects.
pub struct Verification {
    host: Rc<Host>,
    flow: Option<Flow>,
}

impl Verification {
    /// Starts, and gives the first effect. It fails on options that make no sense.
    pub fn start(request: VerifyRequest) -> Result<(Self, Effect), Error> {
        let host = Rc::<Host>::default();
        let shared = Rc::clone(&host);
        let flow: Flow = Box::pin(async move { super::flow::verify(&shared, request).await });
        let mut verification = Self { host, flow: Some(flow) };
        let effect = verification.advance()?;
        Ok((verification, effect))
    }

    /// Takes the answer to the last effect, and gives the next. It fails if it can't tell how to run the tests.
    pub fn step(&mut self, event: Event) -> Result<Effect, Error> {
        self.host.event.set(Some(event));
        self.advance()
    }

    fn advance(&mut self) -> Result<Effect, Error> {
        let mut flow = self.flow.take().ok_or_else(unexpected)?;
        match flow.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(ending) => ending,
            Poll::Pending => {
                self.flow = Some(flow);
                self.host.effect.take().ok_or_else(unexpected)
            }
        }
    }
}
