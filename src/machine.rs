//! An `async fn` as a machine. Its states are its `await`s, and nothing wakes it but the answer to its last effect.
//!
//! The flow awaits [`Channel::perform`]. Its driver calls [`Machine::step`], first with no event, and then with the
//! answer to each effect that comes back. There is no executor, clock or I/O.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// How a flow asks for an effect, and waits for its event.
pub(crate) struct Channel<Effect, Event> {
    effect: Cell<Option<Effect>>,
    event: Cell<Option<Event>>,
}

impl<Effect, Event> Channel<Effect, Event> {
    pub fn perform(&self, effect: Effect) -> impl Future<Output = Event> {
        self.effect.set(Some(effect));
        poll_fn(|_| self.event.take().map_or(Poll::Pending, Poll::Ready))
    }
}

/// A flow, and its channel. The flow's `Last` is what its last step gives.
pub(crate) struct Machine<Effect, Event, Last> {
    channel: Rc<Channel<Effect, Event>>,
    flow: Option<Pin<Box<dyn Future<Output = Last>>>>,
}

impl<Effect, Event, Last> Machine<Effect, Event, Last> {
    pub fn new<Flow: Future<Output = Last> + 'static>(
        flow: impl FnOnce(Rc<Channel<Effect, Event>>) -> Flow,
    ) -> Self {
        let channel = Rc::new(Channel { effect: Cell::new(None), event: Cell::new(None) });
        Self { flow: Some(Box::pin(flow(Rc::clone(&channel)))), channel }
    }

    /// Runs to the next effect, which `wrap` gives the type of the last, or to the end. `None` once it has ended.
    pub fn step(&mut self, event: Option<Event>, wrap: impl FnOnce(Effect) -> Last) -> Option<Last> {
        self.channel.event.set(event);
        let mut flow = self.flow.take()?;
        match flow.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(last) => Some(last),
            Poll::Pending => {
                self.flow = Some(flow);
                self.channel.effect.take().map(wrap)
            }
        }
    }
}
