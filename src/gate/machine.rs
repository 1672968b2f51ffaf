//! The gate loop as a machine.
//!
//! To drive it, call [`start`], and then until the effect is `Succeed`, `RejectWeakGate` or `Halt`: perform the
//! [`Effect`], and pass what happened to [`step`] as an [`Event`]. Keep each [`Step::run`], since the state doesn't, and
//! so stays small however long the loop is. The state is plain data: store it, or replay the events, to resume.

use super::check::{GateCheck, ProposedCheck, validate};
use super::evidence::Evidence;
use super::protect;
use super::run::{ExecResult, GateCheckResult, GateRun, GateRunPurpose};
use super::text::verbatim_failures;
use crate::words::words;
use serde::{Deserialize, Serialize};

words! {
    /// Why the loop stopped without a green gate.
    GateHaltReason {
        Cap = "cap",
        NoApply = "no_apply",
        ConsentRefused = "consent_refused",
        GateWeakened = "gate_weakened",
        ProtectedPaths = "protected_paths",
        Aborted = "aborted",
        CallbackFailed = "callback_failed",
    }
}

/// What a loop may do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct LoopLimits {
    /// The most evaluations.
    pub max_rounds: u64,
    /// Whether the host can put work into the workspace.
    pub can_apply: bool,
    /// Whether the gate can still be repaired.
    pub can_repair_gate: bool,
    /// Whether protected paths are compared before and after each run.
    pub protects: bool,
}

impl Default for LoopLimits {
    /// Three rounds of work, with no repair of the gate and no protected paths.
    fn default() -> Self {
        Self { max_rounds: 3, can_apply: true, can_repair_gate: false, protects: false }
    }
}

words! {
    /// The event that a loop waits for.
    LoopPhase { Opening = "opening", Checking = "checking", Closing = "closing",
                Applying = "applying", Reworking = "reworking",
                Repairing = "repairing", Consenting = "consenting", Over = "over" }
}

/// All that a loop remembers between steps.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct LoopState {
    limits: LoopLimits,
    phase: LoopPhase,
    /// The gate in force, or the one that awaits consent.
    checks: Vec<GateCheck>,
    /// 0 for the baseline.
    round: u64,
    purpose: GateRunPurpose,
    /// The run in progress.
    results: Vec<GateCheckResult>,
    /// How the protected paths have differed during it.
    changes: Vec<String>,
    /// The checks that a repair must keep.
    sound: Vec<GateCheck>,
    evidence: Evidence,
}

/// What happened when the driver performed an effect.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Event {
    /// The check ran.
    Checked(ExecResult),
    /// The work is in the workspace.
    Applied,
    /// The builder has new work.
    Reworked,
    /// The validator proposed a repaired gate.
    Repaired(Vec<ProposedCheck>),
    /// The operator answered.
    Consented(bool),
    /// The protected paths differ in these ways from before the baseline.
    Compared(Vec<String>),
}

/// What the driver must do next.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "camelCase")]
#[expect(missing_docs, reason = "the members are named for what the variant's line says")]
pub enum Effect {
    /// Run the check at `index` of the gate.
    RunCheck { check: GateCheck, index: usize, purpose: GateRunPurpose, round: u64 },
    /// Put the current work into the workspace.
    ApplyWork,
    /// Get new work from the builder.
    RepairWork { failures: String },
    /// Get a repaired gate, given the last run.
    RepairGate,
    /// Ask the operator whether these checks may run.
    AskConsent { checks: Vec<GateCheck> },
    /// Compare the protected paths with their first fingerprint, taking it if there is none.
    ComparePaths,
    /// The gate is green.
    Succeed { checks: Vec<GateCheck>, unproven: Vec<String> },
    /// The baseline was green.
    RejectWeakGate,
    /// Stop, red.
    Halt { reason: GateHaltReason, message: String },
}

/// The outcome of one transition.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Step {
    /// The state to pass to the next step.
    pub state: LoopState,
    /// What to do.
    pub effect: Effect,
    /// The check that this step judged.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<GateCheckResult>,
    /// The run that this step finished.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub run: Option<GateRun>,
}

/// Starts a loop at the baseline of a valid gate.
pub fn start(checks: Vec<GateCheck>, limits: LoopLimits) -> Step {
    let state = LoopState {
        limits,
        phase: LoopPhase::Checking,
        checks,
        round: 0,
        purpose: GateRunPurpose::Baseline,
        results: Vec::new(),
        changes: Vec::new(),
        sound: Vec::new(),
        evidence: Evidence::default(),
    };
    state.begin_run(GateRunPurpose::Baseline)
}

/// Moves a loop on. An event that it isn't waiting for halts it.
pub fn step(state: LoopState, event: Event) -> Step {
    match (state.phase, event) {
        (LoopPhase::Checking, Event::Checked(report)) => state.judge(report),
        (LoopPhase::Opening, Event::Compared(changes)) => LoopState { changes, ..state }.next_check(),
        (LoopPhase::Closing, Event::Compared(changes)) => state.finish_run(changes),
        (LoopPhase::Applying, Event::Applied) => state.begin_run(GateRunPurpose::Evaluation),
        (LoopPhase::Reworking, Event::Reworked) => state.next_round(),
        (LoopPhase::Repairing, Event::Repaired(proposed)) => state.weigh_repair(proposed),
        (LoopPhase::Consenting, Event::Consented(true)) => state.begin_run(GateRunPurpose::Repair),
        (LoopPhase::Consenting, Event::Consented(false)) => {
            state.halt(GateHaltReason::ConsentRefused, "the repaired gate was not approved".to_owned())
        }
        _ => state
            .halt(GateHaltReason::CallbackFailed, "the loop got an event that it did not ask for".to_owned()),
    }
}

fn count_distinct(checks: &[GateCheck]) -> usize {
    let is_first =
        |(index, check): &(usize, &GateCheck)| !check.is_in(checks.get(..*index).unwrap_or_default());
    checks.iter().enumerate().filter(is_first).count()
}

impl LoopState {
    fn wait(self, phase: LoopPhase, effect: Effect) -> Step {
        Step { state: Self { phase, ..self }, effect, result: None, run: None }
    }

    fn halt(self, reason: GateHaltReason, message: String) -> Step {
        self.wait(LoopPhase::Over, Effect::Halt { reason, message })
    }

    fn next_round(mut self) -> Step {
        self.round += 1;
        if self.limits.can_apply {
            self.wait(LoopPhase::Applying, Effect::ApplyWork)
        } else {
            self.begin_run(GateRunPurpose::Evaluation)
        }
    }

    fn begin_run(self, purpose: GateRunPurpose) -> Step {
        let state = Self { purpose, ..self };
        if state.limits.protects {
            state.wait(LoopPhase::Opening, Effect::ComparePaths)
        } else {
            state.next_check()
        }
    }

    fn next_check(self) -> Step {
        let (index, purpose, round) = (self.results.len(), self.purpose, self.round);
        match self.checks.get(index).cloned() {
            Some(check) => self.wait(LoopPhase::Checking, Effect::RunCheck { check, index, purpose, round }),
            // The builder's code also runs inside the checks.
            None if self.limits.protects => self.wait(LoopPhase::Closing, Effect::ComparePaths),
            None => self.finish_run(Vec::new()),
        }
    }

    fn finish_run(mut self, later_changes: Vec<String>) -> Step {
        let mut changes = std::mem::take(&mut self.changes);
        for change in later_changes {
            if !changes.contains(&change) {
                changes.push(change);
            }
        }
        self.results.extend((!changes.is_empty()).then(|| protect::failure(&changes)));
        let run = GateRun::new(self.purpose, std::mem::take(&mut self.results));
        let step = if run.purpose == GateRunPurpose::Baseline && !changes.is_empty() {
            let message = "the baseline itself changed protected paths; ignore them, or stop the checks from writing there";
            self.halt(GateHaltReason::ProtectedPaths, format!("{message}\n{}", changes.join("\n")))
        } else {
            self.after_run(&run)
        };
        Step { run: Some(run), ..step }
    }

    fn judge(mut self, report: ExecResult) -> Step {
        let result =
            self.checks.get(self.results.len()).map(|check| GateCheckResult::judge(check.clone(), report));
        self.results.extend(result.clone());
        Step { result, ..self.next_check() }
    }

    fn after_run(mut self, run: &GateRun) -> Step {
        if self.limits.can_apply {
            self.evidence.observe(run);
        }
        match (run.purpose, run.pass) {
            (GateRunPurpose::Baseline, true) => self.wait(LoopPhase::Over, Effect::RejectWeakGate),
            (GateRunPurpose::Baseline, false) => self.next_round(),
            (_, true) => self.succeed(),
            (_, false) => self.after_red(run),
        }
    }

    fn succeed(self) -> Step {
        let unproven = self.checks.iter().filter(|check| !self.evidence.is_proven(check));
        let unproven = unproven.map(|check| check.name.clone()).collect();
        let checks = self.checks.clone();
        self.wait(LoopPhase::Over, Effect::Succeed { checks, unproven })
    }

    fn after_red(mut self, run: &GateRun) -> Step {
        if !self.limits.can_apply {
            let message = "the gate is red, and there is no applyWork to change the workspace";
            return self.halt(GateHaltReason::NoApply, message.to_owned());
        }
        // A builder that removed a protected script mustn't be rewarded with a new gate.
        let is_defective =
            run.results.iter().any(GateCheckResult::is_not_found) && !protect::is_tampered(&run.results);
        if self.limits.can_repair_gate && is_defective {
            self.limits.can_repair_gate = false;
            let sound = run.results.iter().filter(|result| !result.is_not_found());
            self.sound = sound.map(|result| result.check.clone()).collect();
            return self.wait(LoopPhase::Repairing, Effect::RepairGate);
        }
        if self.round >= self.limits.max_rounds {
            let red =
                Vec::from_iter(run.results.iter().filter(|it| !it.pass).map(|it| it.check.name.as_str()));
            let message =
                format!("the gate is still red after round {0} of {0}: {1}", self.round, red.join(", "));
            return self.halt(GateHaltReason::Cap, message);
        }
        self.wait(LoopPhase::Reworking, Effect::RepairWork { failures: verbatim_failures(&run.results) })
    }

    fn weigh_repair(self, proposed: Vec<ProposedCheck>) -> Step {
        match validate(proposed).and_then(|checks| self.require_as_strong(checks)) {
            Ok(checks) => Self { checks: checks.clone(), ..self }
                .wait(LoopPhase::Consenting, Effect::AskConsent { checks }),
            Err(cause) => {
                self.halt(GateHaltReason::GateWeakened, format!("the repaired gate was refused: {cause}"))
            }
        }
    }

    fn require_as_strong(&self, repaired: Vec<GateCheck>) -> Result<Vec<GateCheck>, String> {
        if let Some(dropped) = self.sound.iter().find(|check| !check.is_in(&repaired)) {
            return Err(format!("it drops or changes the sound check \"{}\"", dropped.name));
        }
        if count_distinct(&repaired) < count_distinct(&self.checks) {
            return Err("it has fewer distinct checks".to_owned());
        }
        Ok(repaired)
    }
}
