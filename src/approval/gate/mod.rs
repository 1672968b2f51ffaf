//! The life of a tool call at an approval gate: asked, decided, claimed, finished.
//!
//! Each method of a gate is one [`Operation`]. Start it with a [`Task`], perform the [`Effect`] that comes back, and step
//! it with the [`Event`] that answers, until the effect is [`Effect::Done`]. Operations share nothing but the store, where
//! a call is one row and every write is a compare-and-set. So the first ending wins, and an operation may die at any step.

mod admit;
pub mod approvers;
mod ask;
mod budget;
mod conclude;
mod effect;
mod entry;
mod execute;
mod failure;
mod flow;
mod host;
mod names;
mod objection;
mod record;
mod ruling;
mod run;
mod settings;
mod view;
mod visit;
mod wait;

pub use ask::Cause;
pub use effect::*;
pub use entry::{CallStatus, Revocation, Row, key_of};
pub use failure::{ApprovalDeniedCode, Denial, Failure, Refusal};
pub use ruling::{PolicyAnswer, PolicyFailure, PolicyStage, Spend};
pub use settings::Settings;
pub use view::{ShownCall, view};

use crate::machine::Machine;

/// One use of a gate. The same task and events always give the same effects.
pub struct Operation(Machine<Effect, (Event, Moment), Effect>);

impl Operation {
    /// Starts, and gives the first effect.
    pub fn start(task: Task, moment: Moment) -> (Self, Option<Effect>) {
        let mut machine = Machine::new(|channel| flow::perform(channel, task, moment));
        let effect = machine.step(None, |effect| effect);
        (Self(machine), effect)
    }

    /// Takes the answer to the last effect, and gives the next. There is none after `Done`.
    pub fn step(&mut self, event: Event, moment: Moment) -> Option<Effect> {
        self.0.step(Some((event, moment)), |effect| effect)
    }
}
