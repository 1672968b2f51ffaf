//! Whether an agent that says it is done may stop.
//!
//! Begin with [`Event::Stopping`]. Perform each [`Effect`] that [`Stop::step`] gives, and hand back what happened, until
//! it is done. The cheap questions come first, so that no test runs unless it must.

use super::change::kinds::is_plainly_a_document;
use super::pattern::pattern;
use super::proof::outline::{at_fault, label};
use super::proof::red_tests::still_red;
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
    /// Whether it has been told that no red test has turned green.
    #[serde(default, rename = "toldOfRedTests", skip_serializing_if = "std::ops::Not::not")]
    pub told_of_red_tests: bool,
    /// The tree when it last paused, of which the person has been told.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub paused: Option<String>,
}

/// Why an agent that stops may not be done. It is then not sent back.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Pause {
    /// It is in plan mode, and may not edit.
    Planning,
    /// Other agents work for it.
    Delegating,
    /// Commands of its own still run. One may be a server that never ends, so its work is judged all the same.
    Waiting,
    /// The person or an error stopped it.
    Interrupted,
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
    /// Why it may not be done.
    pub pause: Option<Pause>,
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
        /// Whether that is bad news, which is worth a turn of an agent that has no other way to show it.
        warns: bool,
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
            Event::FoundLoopNote(true) => self.let_go(None, false),
            Event::FoundLoopNote(false) => Effect::TakeNote,
            Event::TookNote(Some(reason)) => self.let_go(
                Some(format!(
                    "gatewright: FAILED (BLOCKED). The agent gave up, and its work is NOT verified: {reason}"
                )),
                true,
            ),
            Event::TookNote(None) => Effect::ListChanges { since: self.memory.base.clone() },
            Event::Listed { paths, .. } if paths.iter().all(|path| is_an_agents_setting(path)) => {
                self.let_go(None, false)
            }
            // Work that the person has already been told of isn't judged again for a document's sake.
            Event::Listed { since, paths }
                if since != self.memory.base && paths.iter().all(|path| is_no_news(path)) =>
            {
                self.let_go(None, false)
            }
            Event::Listed { since, .. } => match &self.memory.released {
                Some(released) if *released != since => Effect::ListChanges { since: released.clone() },
                _ => self.unless_paused(),
            },
            Event::Verified(proof) if self.pause.is_some() && !passes(&proof) => {
                let heading =
                    "its work is NOT verified yet, and it isn't sent back while its background tasks run";
                self.hold(Some(words_on_reasons(&proof, heading)))
            }
            Event::Verified(proof) => self.answer(&proof),
        }
    }

    fn unless_paused(&self) -> Effect {
        let cause = match self.pause {
            Some(_) if self.memory.paused.as_ref() == Some(&self.now) => return self.hold(None),
            None | Some(Pause::Waiting) => return Effect::Verify,
            Some(Pause::Planning) => "is in plan mode",
            Some(Pause::Delegating) => "waits for its background tasks",
            Some(Pause::Interrupted) => "was stopped",
        };
        self.hold(Some(format!("gatewright: the work is NOT verified yet, since the agent {cause}.")))
    }

    /// Lets it pause. Its work is still owed a verdict.
    fn hold(&self, for_person: Option<String>) -> Effect {
        let memory = Memory { paused: Some(self.now.clone()), ..self.memory.clone() };
        Effect::Done { memory, for_agent: None, for_person, warns: false }
    }

    fn answer(&self, proof: &Proof) -> Effect {
        let returns = self
            .memory
            .returns
            .unwrap_or_default()
            .after(proof.state)
            .filter(|_| !proof.has_nothing_to_prove());
        let red = still_red(proof);
        let news = red
            .as_ref()
            .filter(|_| !self.memory.told_of_red_tests && self.pause.is_none())
            .map(|it| it.for_agent.clone());
        if returns.is_none() && news.is_none() {
            let lines =
                Vec::from_iter(words_for_person(proof).into_iter().chain(red.map(|it| it.for_person)));
            return self.let_go((!lines.is_empty()).then(|| lines.join("\n")), !passes(proof));
        }
        let memory = Memory {
            returns: returns.or(self.memory.returns),
            told_of_red_tests: self.memory.told_of_red_tests || news.is_some(),
            ..self.memory.clone()
        };
        let shortfall = returns.map(|_| words_on_shortfall(proof));
        let paragraphs = shortfall.into_iter().chain(news).chain([offer_to_give_up(&self.give_up_command)]);
        Effect::Done {
            memory,
            for_agent: Some(Vec::from_iter(paragraphs).join("\n\n")),
            for_person: None,
            warns: false,
        }
    }

    fn let_go(&self, for_person: Option<String>, warns: bool) -> Effect {
        let memory = Memory { released: Some(self.now.clone()), returns: None, ..self.memory.clone() };
        Effect::Done { memory, for_agent: None, for_person, warns }
    }
}

fn passes(proof: &Proof) -> bool {
    proof.state == ProofState::Succeeded || proof.has_nothing_to_prove()
}

fn words_on_shortfall(proof: &Proof) -> String {
    let explanations = proof.reasons.iter().map(|reason| proof.explain(reason));
    let mut paragraphs = vec![on_shortfall(proof.state.word(), explanations)];
    if proof.sandbox.as_ref().is_some_and(|it| !it.network) {
        paragraphs.push("The tests ran in a sandbox with no network.".to_owned());
    }
    if proof.state == ProofState::Partial {
        let if_meant = "If the task is a refactoring or a deliberate change of behaviour, \
                        leave the work as it is, tell the person so, and stop.";
        paragraphs.push(if_meant.to_owned());
    }
    paragraphs.join("\n\n")
}

fn words_for_person(proof: &Proof) -> Option<String> {
    if passes(proof) {
        let is_inert = proof.change.as_ref().is_some_and(|it| it.inert);
        return (!is_inert).then(|| format!("gatewright: {}: {}", label(proof), proof.summary()));
    }
    Some(words_on_reasons(proof, "its work is NOT verified"))
}

fn words_on_reasons(proof: &Proof, heading: &str) -> String {
    let mut lines =
        vec![format!("gatewright: the agent has stopped, but {heading} ({}).", proof.state.word())];
    for reason in &proof.reasons {
        let mut tests = at_fault(reason).to_vec();
        tests
            .extend(proof.suspects_behind(reason).iter().map(|it| format!("{}: {}", it.place(), it.message)));
        tests.extend(proof.functions_behind(reason).iter().map(|it| it.id()));
        lines.push(format!("- {}", reason.message));
        lines.extend(tests.iter().take(MAX_NAMED_TESTS).map(|id| format!("    {id}")));
        if tests.len() > MAX_NAMED_TESTS {
            lines.push("    and more".to_owned());
        }
    }
    lines.join("\n")
}

fn is_an_agents_setting(path: &str) -> bool {
    pattern!(r"(^|/)\.(claude|codex|gemini|cursor|github/hooks)/").matches(path)
}

fn is_no_news(path: &str) -> bool {
    is_an_agents_setting(path) || is_plainly_a_document(path)
}
