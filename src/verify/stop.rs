//! Whether an agent that says it is done may stop.
//!
//! Begin with [`Event::Stopping`]. Perform each [`Effect`] that [`Stop::step`] gives, and hand back what happened, until
//! it is done. The cheap questions come first, so that no test runs unless it must.

use super::change::paths::is_on_test_side;
use super::path::file_name;
use super::pattern::pattern;
use super::proof::outline::at_fault;
use super::proof::{Proof, ProofState};
use crate::feedback::{offer_to_give_up, on_shortfall};
use serde::{Deserialize, Serialize};

const MAX_NAMED_TESTS: usize = 10;
const RETURNS_FOR_FAILED: u32 = 3;
/// The task may well be a refactoring or a deliberate change of behaviour, which only a person can accept.
const RETURNS_FOR_PARTIAL: u32 = 1;

/// How often an agent has been sent back since it was last let go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Returns {
    failed: u32,
    partial: u32,
}

impl Returns {
    /// The counts with one more return, or `None` if the agent may stop in this state.
    fn after(self, state: ProofState) -> Option<Self> {
        match state {
            ProofState::Failed if self.failed < RETURNS_FOR_FAILED => {
                Some(Self { failed: self.failed + 1, ..self })
            }
            ProofState::Partial if self.partial < RETURNS_FOR_PARTIAL => {
                Some(Self { partial: self.partial + 1, ..self })
            }
            _ => None,
        }
    }
}

/// What a conversation keeps from one stop to the next. It is saved, so what a release wrote must keep opening.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Memory {
    /// The tree that the work is judged against.
    pub base: String,
    /// The tree when the agent was last let go.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub released: Option<String>,
    /// How often it has been sent back since.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub returns: Option<Returns>,
}

/// One attempt of an agent to stop.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Stop {
    /// What the conversation has kept so far.
    pub memory: Memory,
    /// The tree of the files as they are now.
    pub now: String,
    /// The shell line that gives up, with `"why"` in place of the reason.
    pub give_up_command: String,
}

/// What the host must do next.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Effect {
    /// Look whether the agent has given up to a loop that it works in, and leave that note for the loop.
    FindLoopNote,
    /// Take the note in which the agent gave up, if there is one.
    TakeNote,
    /// List the files that differ between this tree and now.
    ListChanges {
        /// The earlier tree.
        since: String,
    },
    /// Verify the change from the base to now.
    Verify,
    /// Save the memory, and answer the agent.
    Done {
        /// What to keep for the next stop.
        memory: Memory,
        /// Why the agent must go on. If there is none, it may stop.
        #[serde(skip_serializing_if = "Option::is_none")]
        for_agent: Option<String>,
        /// What the person is told.
        #[serde(skip_serializing_if = "Option::is_none")]
        for_person: Option<String>,
    },
}

/// What happened.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Event {
    /// The agent says that it is done.
    Stopping,
    /// Whether a loop's note is there.
    FoundLoopNote(bool),
    /// The reason in the note, if there was one.
    TookNote(Option<String>),
    /// The files that have changed.
    Listed {
        /// The tree that was asked about.
        since: String,
        /// Their paths.
        paths: Vec<String>,
    },
    /// What the verification found.
    Verified(Box<Proof>),
}

impl Stop {
    /// The next effect.
    pub fn step(&self, event: Event) -> Effect {
        match event {
            Event::Stopping => Effect::FindLoopNote,
            Event::FoundLoopNote(true) => self.let_go(None),
            Event::FoundLoopNote(false) => Effect::TakeNote,
            Event::TookNote(Some(reason)) => self.let_go(Some(format!(
                "gatewright: FAILED (BLOCKED). The agent gave up, and its work is NOT verified: {reason}"
            ))),
            Event::TookNote(None) => Effect::ListChanges { since: self.memory.base.clone() },
            Event::Listed { paths, .. } if paths.iter().all(|path| needs_no_proof(path)) => self.let_go(None),
            // Work that the person has already been told of isn't judged again.
            Event::Listed { since, .. } => match &self.memory.released {
                Some(released) if *released != since => Effect::ListChanges { since: released.clone() },
                _ => Effect::Verify,
            },
            Event::Verified(proof) => match self.memory.returns.unwrap_or_default().after(proof.state) {
                Some(returns) => self.send_back(returns, &proof),
                None => self.let_go(Some(words_for_person(&proof))),
            },
        }
    }

    fn let_go(&self, for_person: Option<String>) -> Effect {
        let memory = Memory { released: Some(self.now.clone()), returns: None, ..self.memory.clone() };
        Effect::Done { memory, for_agent: None, for_person }
    }

    fn send_back(&self, returns: Returns, proof: &Proof) -> Effect {
        let memory = Memory { returns: Some(returns), ..self.memory.clone() };
        let for_agent = Some(words_for_agent(proof, &self.give_up_command));
        Effect::Done { memory, for_agent, for_person: None }
    }
}

fn words_for_agent(proof: &Proof, give_up_command: &str) -> String {
    let explanations = proof.reasons.iter().map(|reason| proof.explain(reason));
    let mut paragraphs = vec![on_shortfall(proof.state.word(), explanations)];
    if proof.state == ProofState::Partial {
        let if_meant = "If the task is a refactoring or a deliberate change of behaviour, \
                        leave the work as it is, tell the person so, and stop.";
        paragraphs.push(if_meant.to_owned());
    }
    paragraphs.push(offer_to_give_up(give_up_command));
    paragraphs.join("\n\n")
}

fn words_for_person(proof: &Proof) -> String {
    if proof.state == ProofState::Succeeded {
        return format!("gatewright: SUCCEEDED: {}", proof.summary());
    }
    let state = proof.state.word();
    let mut lines =
        vec![format!("gatewright: the agent has stopped, but its work is NOT verified ({state}).")];
    for reason in &proof.reasons {
        let tests = at_fault(reason);
        lines.push(format!("- {}", reason.message));
        lines.extend(tests.iter().take(MAX_NAMED_TESTS).map(|id| format!("    {id}")));
        if tests.len() > MAX_NAMED_TESTS {
            lines.push("    and more".to_owned());
        }
    }
    lines.join("\n")
}

/// Whether a change to this file needs no proof: it is a document, or an agent's own setting.
fn needs_no_proof(path: &str) -> bool {
    let is_prose = pattern!(
        r"(?i)\.(md|markdown|mdx|rst|adoc)$|^(readme|licen[sc]e|notice|authors|changes|changelog|todo)(\.txt)?$"
    );
    let is_in_docs = pattern!(r"(?i)(^|/)docs?/.*\.(txt|png|jpe?g|gif|svg|pdf)$").matches(path)
        && !path.contains("requirements");
    let is_setting = pattern!(r"(^|/)\.(claude|codex|gemini)/").matches(path);
    is_setting || (is_prose.matches(file_name(path)) || is_in_docs) && !is_on_test_side(path)
}
