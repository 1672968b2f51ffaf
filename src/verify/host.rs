//! The effects that a verification may ask for, each as a call to await.

use super::effect::{Effect, Event, Run, RunResult, Side};
use super::syntax::Grammar;
use crate::Error;
use crate::machine::Channel;
use std::rc::Rc;

pub struct Host(pub Rc<Channel<Effect, Event>>);

pub fn unexpected() -> Error {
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

    pub async fn parse(&self, texts: &[(&Grammar, &str)]) -> Result<Vec<Vec<u8>>, Error> {
        if let Some(trees) = texts.iter().map(|(grammar, text)| grammar.parse(text)).collect() {
            return Ok(trees);
        }
        let asked = texts.iter().map(|(grammar, text)| (grammar.name, (*text).to_owned())).collect();
        match self.0.perform(Effect::Parse { texts: asked }).await {
            Event::Parsed(trees) if trees.len() == texts.len() => Ok(trees),
            _ => Err(unexpected()),
        }
    }

    pub async fn recall(&self, key: String) -> Result<Option<String>, Error> {
        Ok(self.texts(Effect::Recall { key }, 1).await?.pop().flatten())
    }

    pub async fn store(&self, key: String, text: String) {
        self.0.perform(Effect::Store { key, text }).await;
    }

    pub async fn has_changed(&self) -> Result<bool, Error> {
        match self.0.perform(Effect::Look).await {
            Event::Looked(has_changed) => Ok(has_changed),
            _ => Err(unexpected()),
        }
    }

    pub async fn run(&self, runs: Vec<Run>) -> Result<Vec<RunResult>, Error> {
        let count = runs.len();
        match self.0.perform(Effect::Run { runs }).await {
            Event::Ran(results) if results.len() == count => Ok(results),
            _ => Err(unexpected()),
        }
    }
}
