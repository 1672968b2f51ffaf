//! A host with no shell. It keeps both sides' files in memory, and asks a function what each run reports.

use gatewright::verify::{
    Effect, Event, Proof, Run, RunResult, Side, TreePlan, Verification, VerifyRequest, screen_proof,
};
use serde_json::{Value, json};
use std::collections::BTreeMap;

pub type Files = BTreeMap<String, String>;

pub fn files(list: &[(&str, &str)]) -> Files {
    list.iter().map(|(path, text)| ((*path).into(), (*text).into())).collect()
}

/// A file whose text is empty is removed.
pub fn changed(base: &Files, edits: &[Files]) -> Files {
    let mut head = base.clone();
    head.extend(edits.iter().flatten().map(|(path, text)| (path.clone(), text.clone())));
    head.retain(|_, text| !text.is_empty());
    head
}

/// What a run's `collect` script would gather: one report, of the runner with this id.
pub fn bundle(runner: &str, report: &str) -> RunResult {
    let name = if runner == "junit" { "junit/report.xml".into() } else { format!("reports/step/1.{runner}") };
    let parts = [
        "",
        "root",
        "/tree\n",
        "reports/step/command",
        "run\n/tree\ntest",
        "reports/step/status",
        "0",
        &name,
        report,
        "end",
        "",
    ];
    RunResult { report: parts.join("\0").into(), ..RunResult::default() }
}

pub fn with_probes(mut result: RunResult, lines: &str) -> RunResult {
    result.report.extend(format!("\0reports/loose/probes\0{lines}").bytes());
    result
}

/// A whole report in the format of our own reporters.
pub fn lines(events: impl IntoIterator<Item = Value>) -> String {
    events.into_iter().chain([json!({ "event": "end" })]).map(|it| format!("{it}\n")).collect()
}

#[derive(Default)]
pub struct Simulation {
    pub base: Files,
    pub head: Files,
    pub holdout: Files,
    pub request: VerifyRequest,
    pub cache: BTreeMap<String, String>,
    /// Whether the checkout changes while the tests run.
    pub has_changed: bool,
    /// Each run so far, as `A: all tests`.
    pub runs: Vec<String>,
}

impl Simulation {
    pub fn new(base: &Files, edits: &[Files]) -> Self {
        Self { base: base.clone(), head: changed(base, edits), ..Self::default() }
    }

    fn side(&self, side: Side) -> &Files {
        if side == Side::Base { &self.base } else { &self.head }
    }

    fn tree(&self, plan: &TreePlan) -> Files {
        let other = self.side(if plan.side == Side::Base { Side::Head } else { Side::Base });
        let swapped =
            plan.swapped.iter().map(|path| (path.clone(), other.get(path).cloned().unwrap_or_default()));
        let held_out = if plan.name.word() == "holdout" { self.holdout.clone() } else { Files::new() };
        changed(self.side(plan.side), &[swapped.collect(), plan.written.clone(), held_out])
    }

    pub fn verify(&mut self, perform: impl FnMut(&Run, &Files) -> RunResult) -> Proof {
        self.try_verify(perform).unwrap()
    }

    /// The proof, which must pass its screen.
    pub fn try_verify(
        &mut self,
        mut perform: impl FnMut(&Run, &Files) -> RunResult,
    ) -> Result<Proof, gatewright::Error> {
        let holdout = (!self.holdout.is_empty()).then(|| self.holdout.keys().cloned().collect());
        let request = VerifyRequest {
            base: self.base.clone(),
            head: self.head.clone(),
            holdout,
            ..self.request.clone()
        };
        let (mut verification, mut effect) = Verification::start(request).unwrap();
        self.runs.clear();
        loop {
            let event = match effect {
                Effect::Read { files } => Event::Read(
                    files.iter().map(|(side, path)| self.side(*side).get(path).cloned()).collect(),
                ),
                Effect::Recall { key } => Event::Read(vec![self.cache.get(&key).cloned()]),
                Effect::Store { key, text } => {
                    self.cache.insert(key, text);
                    Event::Stored
                }
                Effect::Run { runs } => {
                    self.runs
                        .extend(runs.iter().map(|run| format!("{}: {}", run.tree.name.word(), run.scope)));
                    assert!(self.runs.len() < 200, "it never ends: {:?}", self.runs);
                    Event::Ran(runs.iter().map(|run| perform(run, &self.tree(&run.tree))).collect())
                }
                Effect::Look => Event::Looked(self.has_changed),
                Effect::Parse { .. } => panic!("the crate has its own parsers"),
                Effect::Done { proof, .. } => {
                    assert_eq!(screen_proof(&proof), []);
                    return Ok(*proof);
                }
            };
            effect = verification.step(event)?;
        }
    }
}

/// A proof in a line: its state, each reason with its tests, and the proven tests.
pub fn verdict(proof: &Proof) -> String {
    let name = |id: &str| id.rsplit("::").next().unwrap().trim_start_matches("test_").to_owned();
    let mut words = vec![proof.state.word().to_owned()];
    for reason in &proof.reasons {
        words.push(format!(
            "{}({})",
            reason.code.word(),
            Vec::from_iter(reason.tests.iter().map(|id| name(id))).join(" ")
        ));
    }
    words.extend(
        proof.tests.iter().filter(|test| test.proven.is_some()).map(|test| format!("+{}", name(&test.id))),
    );
    words.join(" ")
}
