//! Whatever a driver feeds the loop, fitting or not, the loop keeps its promises.

use fastrand::Rng;
use gatewright::gate::check::{GateCheck, ProposedCheck, validate};
use gatewright::gate::machine::{Effect, Event, LoopLimits, start, step};
use gatewright::gate::run::{ExecResult, GateRun, GateRunPurpose};

fn proposal(random: &mut Rng, least: usize) -> Vec<ProposedCheck> {
    let check = |random: &mut Rng| ProposedCheck {
        strict: None,
        name: Some(format!("check {}", random.u8(..3))),
        command: Some(format!("command {}", random.u8(..3))),
        expect_exit: random.choice([None, None, None, Some(1.0)]).unwrap(),
    };
    (0..random.usize(least..4)).map(|_| check(random)).collect()
}

/// Mostly the event that the effect calls for, and sometimes any other.
fn event_after(effect: &Effect, random: &mut Rng) -> Event {
    let fitting = match effect {
        Effect::RunCheck { .. } => 0,
        Effect::ApplyWork => 1,
        Effect::RepairWork { .. } => 2,
        Effect::RepairGate => 3,
        Effect::AskConsent { .. } => 4,
        Effect::ComparePaths => 5,
        _ => random.u8(..6),
    };
    match if random.u8(..40) == 0 { random.u8(..6) } else { fitting } {
        0 => Event::Checked(ExecResult {
            exit_code: random.choice([Some(0), Some(0), Some(0), Some(1), Some(127), None]).unwrap(),
            timed_out: Some(random.u8(..10) == 0),
            ..ExecResult::default()
        }),
        1 => Event::Applied,
        2 => Event::Reworked,
        3 => Event::Repaired(proposal(random, 0)),
        4 => Event::Consented(random.u8(..4) > 0),
        _ => {
            Event::Compared(if random.u8(..8) == 0 { vec!["changed: tests".to_owned()] } else { Vec::new() })
        }
    }
}

#[derive(Default)]
struct Witness {
    runs: Vec<GateRun>,
    consented: Vec<GateCheck>,
    gate_repairs: u32,
    /// Whether protected paths were reported as changed, for each comparison.
    tampered: Vec<bool>,
    succeeded: bool,
}

impl Witness {
    fn see(&mut self, effect: &Effect, limits: &LoopLimits) {
        match effect {
            Effect::RunCheck { check, .. } => assert!(self.consented.contains(check), "ran without consent"),
            Effect::RepairGate => self.gate_repairs += 1,
            Effect::Succeed { checks, unproven } => {
                let (first, last) = (self.runs.first().unwrap(), self.runs.last().unwrap());
                assert!(first.purpose == GateRunPurpose::Baseline && !first.pass);
                assert!(last.purpose != GateRunPurpose::Baseline && last.pass);
                assert!(last.results.iter().map(|result| &result.check).eq(checks));
                assert!(last.results.iter().all(|it| it.exit_code == Some(it.check.expected().into())));
                assert!(limits.can_apply || unproven.len() == checks.len());
                assert!(
                    !limits.protects
                        || (self.tampered.starts_with(&[false; 2]) && self.tampered.ends_with(&[false; 2]))
                );
                self.succeeded = true;
            }
            _ => {}
        }
        let evaluations = self.runs.iter().filter(|run| run.purpose == GateRunPurpose::Evaluation).count();
        assert!(evaluations as u64 <= if limits.can_apply { limits.max_rounds } else { 1 });
        assert!(self.gate_repairs <= u32::from(limits.can_repair_gate));
    }
}

fn play(seed: u64) -> Witness {
    let mut random = Rng::with_seed(seed);
    let checks = validate(proposal(&mut random, 1)).unwrap();
    let limits = LoopLimits {
        max_rounds: random.u64(1..4),
        can_apply: random.u8(..8) > 0,
        can_repair_gate: random.bool(),
        protects: random.bool(),
    };
    let mut witness = Witness { consented: checks.clone(), ..Witness::default() };
    let mut now = start(checks, limits.clone());
    let mut is_over = false;
    for _ in 0..60 {
        witness.runs.extend(now.run);
        witness.see(&now.effect, &limits);
        assert!(!is_over || matches!(now.effect, Effect::Halt { .. }), "went on after its end");
        is_over = matches!(now.effect, Effect::Halt { .. } | Effect::Succeed { .. } | Effect::RejectWeakGate);
        let event = event_after(&now.effect, &mut random);
        if let (Effect::AskConsent { checks }, Event::Consented(true)) = (&now.effect, &event) {
            witness.consented = checks.clone();
        }
        if let Event::Compared(changes) = &event {
            witness.tampered.push(!changes.is_empty());
        }
        now = step(now.state, event);
    }
    assert!(is_over, "never ended");
    witness
}

#[test]
fn no_sequence_of_events_breaks_a_promise() {
    let played: Vec<_> = (0..30_000).map(play).collect();
    let was_repaired = |it: &&Witness| it.runs.iter().any(|run| run.purpose == GateRunPurpose::Repair);
    // The promises mean little unless the games reach the places where they could break.
    assert!(played.iter().filter(|it| it.succeeded).count() > 1000);
    assert!(played.iter().filter(was_repaired).filter(|it| it.succeeded).count() > 100);
}
