//! Gates over one store, in simulated time. Each step performs one effect of one operation, and may fail or kill it.

use fastrand::Rng;
use gatewright::approval::gate::*;
use gatewright::json::wire::{Wire, parse};
use serde_json::{Value, json};
use std::collections::BTreeMap;

pub const LIMIT: u64 = 500;
pub const VALID_FOR_MS: f64 = 120_000.0;

/// A tool is named for what the policy says of it.
fn policy(call: &Value) -> Value {
    let spend = |otherwise| json!({ "budget": "day", "amount": call["args"], "limit": LIMIT, "otherwise": otherwise });
    match call["tool"].as_str().unwrap() {
        "two" => json!({ "verdict": "ask", "approvals": 2 }),
        "spend" => json!({ "verdict": "allow", "spend": spend("deny") }),
        "overspend" => json!({ "verdict": "allow", "spend": spend("ask") }),
        verdict => json!({ "verdict": verdict }),
    }
}

fn value_of(wired: &impl Wire) -> Value {
    serde_json::from_str(&wired.to_json()).unwrap()
}

/// What a person said, whether or not it reached the store.
#[derive(Clone)]
pub struct Said {
    pub id: String,
    pub approver: &'static str,
    pub allows: bool,
    pub edit: Option<u64>,
    pub remembers: bool,
}

impl Said {
    pub fn cause(&self, is_decision: bool) -> Value {
        let answered = json!({ "allow": self.allows, "settledBy": "human", "approver": self.approver });
        let edit = self.edit.map(|amount| amount.to_string());
        json!({ "ending": { "answered": answered }, "edit": edit, "isDecision": is_decision, "remembers": self.remembers })
    }
}

pub enum Fact {
    Said(Said),
    Started {
        operation: usize,
    },
    Announced(Value),
    Ran {
        operation: usize,
        call: Value,
        args: u64,
        at: f64,
    },
    /// A live answer that an operation took, and that it or its retry has since finished with.
    Answered(String),
    Done {
        request: Value,
        value: Value,
    },
}

struct Running {
    number: usize,
    operation: Operation,
    effect: Effect,
    request: Value,
    is_aborted: bool,
    is_asking: bool,
    refused: Option<String>,
}

pub struct World {
    pub rng: Rng,
    pub now: f64,
    pub rows: BTreeMap<String, Row>,
    pub facts: Vec<Fact>,
    /// One step in this many goes wrong; none, if it is 0.
    pub fault_odds: usize,
    running: Vec<Running>,
}

impl World {
    pub fn new(seed: u64) -> Self {
        let (rng, fault_odds) = (Rng::with_seed(seed), [0, 60, 12][seed as usize % 3]);
        Self { rng, now: 1000.0, rows: BTreeMap::new(), facts: Vec::new(), fault_odds, running: Vec::new() }
    }

    fn one_in(&mut self, odds: usize) -> bool {
        odds > 0 && self.rng.usize(..odds) == 0
    }

    pub fn say(&mut self, id: &str) -> Said {
        let approver = self.rng.choice(["ann", "Ann ", "bob", "cy", "requester"]).unwrap();
        let edit = self.one_in(6).then(|| self.rng.u64(1..4) * 100 + 1);
        let said = Said { id: id.into(), approver, allows: !self.one_in(5), edit, remembers: self.one_in(4) };
        self.facts.push(Fact::Said(said.clone()));
        said
    }

    /// Starts a request at a gate whose options and kind of store are drawn afresh.
    pub fn start(&mut self, request: Value) {
        let settings = json!({
            "validForMs": VALID_FOR_MS, "timeoutMs": 90_000, "hasApprover": true, "announces": true,
            "recheck": self.one_in(4), "isGuarded": self.rng.bool(),
        });
        let number = self.facts.len();
        let task =
            json!({ "settings": settings, "token": number.to_string(), "rank": 0, "request": request });
        let moment = Moment { now: self.now, is_aborted: false };
        let (operation, effect) = Operation::start(parse(&task.to_string()).unwrap(), moment);
        self.facts.push(Fact::Started { operation: number });
        let effect = effect.unwrap();
        let it = Running {
            number,
            operation,
            effect,
            request,
            is_aborted: false,
            is_asking: false,
            refused: None,
        };
        match it.effect.clone() {
            Effect::Done(ended) => self.finish(it, *ended),
            _ => self.running.push(it),
        }
    }

    fn put(&mut self, row: &Row) -> bool {
        let is_next = self.rows.get(&row.id).map_or(0, |it| it.revision) + 1 == row.revision;
        let is_written = is_next && !(row.unless_closed && self.rows.contains_key(&row.run));
        if is_written {
            self.rows.insert(row.id.clone(), row.clone());
        }
        is_written
    }

    fn perform(&mut self, it: &mut Running) -> Event {
        let fails = self.one_in(self.fault_odds);
        match &it.effect {
            Effect::Write(row) if fails => {
                // A write may take effect although its answer is lost.
                let _ = self.rng.bool() && self.put(row);
                Event::Failed(0)
            }
            Effect::Read(_) | Effect::Peek(_) | Effect::Announce(_) if fails => Event::Failed(0),
            Effect::Write(row) => Event::Written(self.put(row)),
            Effect::Read(ids) => Event::Rows(ids.iter().map(|id| self.rows.get(id).cloned()).collect()),
            Effect::Peek(id) => Event::Revision(self.rows.get(id).map_or(0, |row| row.revision)),
            Effect::Consult(Consultation { call, .. }) => {
                Event::Ruled(parse(&policy(&value_of(call)).to_string()).unwrap())
            }
            Effect::Announce(Announcement { record, .. }) => {
                self.facts.push(Fact::Announced(value_of(record)));
                Event::Next
            }
            Effect::Fold(names) => Event::Folded(names.iter().map(|it| it.trim().to_lowercase()).collect()),
            Effect::Ask(_) => {
                it.is_asking = true;
                Event::Next
            }
            Effect::Watch(Watch { id, .. }) if it.is_asking && self.one_in(3) => {
                let said = self.say(id);
                (it.is_asking, it.refused) = (false, (!said.allows).then(|| id.clone()));
                Event::Answered(parse(&said.cause(false).to_string()).unwrap())
            }
            Effect::Watch(Watch { ms, .. }) => {
                self.now += ms;
                Event::Next
            }
            Effect::Run(args) => {
                let (call, args) = (it.request["arrive"]["call"].clone(), args.0.parse().unwrap());
                self.facts.push(Fact::Ran { operation: it.number, call, args, at: self.now });
                Event::Ran(Ran { error: self.rng.bool().then(|| "broke".into()), is_unconfirmed: false })
            }
            _ => Event::Next,
        }
    }

    fn finish(&mut self, it: Running, ended: Ended) {
        // As the driver does: an unsaved write is tried again until it is stored.
        let again = it.request.get("retry").filter(|_| matches!(ended.failure, Some(Failure::Host(_))));
        match ended.unsaved.as_ref().map(value_of).or(again.cloned()) {
            Some(unsaved) => {
                self.start(json!({ "retry": unsaved }));
                self.running.last_mut().unwrap().refused = it.refused;
            }
            None => self.facts.extend(it.refused.map(Fact::Answered)),
        }
        match ended.failure {
            None => self.facts.push(Fact::Done { request: it.request, value: value_of(&ended.value) }),
            Some(Failure::Refused(refusal)) => {
                assert!(["self_approval", "unknown_ask", "aborted"].contains(&&*refusal.code), "{refusal:?}");
            }
            Some(_) => {}
        }
    }

    /// False if no operation is under way.
    pub fn step(&mut self) -> bool {
        if self.running.is_empty() {
            return false;
        }
        let mut it = self.running.swap_remove(self.rng.usize(..self.running.len()));
        // A tool starts in the same turn as the step that asked for it, so nothing can come between.
        loop {
            let event = self.perform(&mut it);
            if self.one_in(self.fault_odds * 3) {
                return true;
            }
            it.is_aborted |= it.request.get("arrive").is_some() && self.one_in(self.fault_odds * 3);
            it.effect =
                it.operation.step(event, Moment { now: self.now, is_aborted: it.is_aborted }).unwrap();
            match it.effect.clone() {
                Effect::Run(_) => continue,
                Effect::Done(ended) => self.finish(it, *ended),
                _ => self.running.push(it),
            }
            return true;
        }
    }

    /// Runs every operation to its end, with no more faults.
    pub fn drain(&mut self) {
        self.fault_odds = 0;
        while self.step() {}
    }

    /// What `gate.get` would give.
    pub fn story(&self, id: &str) -> Value {
        let story = self.rows.get(id).map(|row| view(row, &Settings::default(), self.now).unwrap());
        value_of(&story.flatten())
    }
}
