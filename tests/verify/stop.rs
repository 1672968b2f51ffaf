//! When an agent may stop, against a simulated host.

use gatewright::verify::stop::{Effect, Event, Memory, Pause, Stop};
use gatewright::verify::{Proof, ProofReason, ProofState, ProofTest, ReasonCode, TestOutcome};
use serde_json::json;

#[derive(Default)]
struct Checkout {
    has_loop_note: bool,
    note: Option<&'static str>,
    since_base: &'static [&'static str],
    since_released: &'static [&'static str],
    proof: Proof,
    pause: Option<Pause>,
}

struct Answer {
    asked: Vec<String>,
    memory: Memory,
    for_agent: Option<String>,
    for_person: Option<String>,
}

impl Checkout {
    fn stop(&self, memory: Memory) -> Answer {
        let stop =
            Stop { memory, now: "now".into(), give_up_command: "quit \"why\"".into(), pause: self.pause };
        let mut asked = Vec::new();
        let mut event = Event::Stopping;
        loop {
            let (question, answer) = match stop.step(event) {
                Effect::FindLoopNote => ("loop note".into(), Event::FoundLoopNote(self.has_loop_note)),
                Effect::TakeNote => ("note".into(), Event::TookNote(self.note.map(String::from))),
                Effect::ListChanges { since } => {
                    let paths = if since == "base" { self.since_base } else { self.since_released };
                    let paths = paths.iter().map(|it| it.to_string()).collect();
                    (since.clone(), Event::Listed { since, paths })
                }
                Effect::Verify => ("verify".into(), Event::Verified(Box::new(self.proof.clone()))),
                Effect::Done { memory, for_agent, for_person, .. } => {
                    return Answer { asked, memory, for_agent, for_person };
                }
            };
            asked.push(question);
            assert!(asked.len() <= 5, "{asked:?}");
            event = answer;
        }
    }
}

fn memory(released: Option<&str>) -> Memory {
    Memory { base: "base".into(), released: released.map(String::from), ..Memory::default() }
}

fn falling_short(code: ReasonCode, tests: usize) -> Checkout {
    let tests = (0..tests).map(|number| format!("t{number}")).collect();
    let reason = ProofReason { code, message: "why".into(), advice: "how".into(), tests, text: None };
    let proof = Proof { state: code.state(), reasons: vec![reason], ..Proof::default() };
    Checkout { since_base: &["a.js"], proof, ..Checkout::default() }
}

#[test]
fn a_loops_note_lets_it_go_before_any_note_is_taken() {
    let answer =
        Checkout { has_loop_note: true, note: Some("no key"), ..Checkout::default() }.stop(memory(None));
    assert_eq!(answer.asked, ["loop note"]);
    assert_eq!((answer.for_agent, answer.for_person, answer.memory), (None, None, memory(Some("now"))));
}

#[test]
fn giving_up_runs_no_test_and_the_person_hears_the_reason() {
    let answer =
        Checkout { note: Some("no key"), ..falling_short(ReasonCode::Regressed, 1) }.stop(memory(None));
    assert_eq!(answer.asked, ["loop note", "note"]);
    assert_eq!(answer.for_agent, None);
    assert_eq!(
        answer.for_person.unwrap(),
        "gatewright: FAILED (BLOCKED). The agent gave up, and its work is NOT verified: no key"
    );
}

#[test]
fn work_is_verified_unless_only_documents_changed_since_the_last_stop() {
    let cases: [(&[&str], &[&str], _, &[&str]); 6] = [
        (&[], &[], None, &["base"]),
        (&[".claude/settings.json"], &["a.js"], Some("last"), &["base"]),
        (&["a.js"], &["README.md", "docs/a.png"], Some("last"), &["base", "last"]),
        (&["a.js"], &["a.js"], Some("last"), &["base", "last", "verify"]),
        (&["README.md", "tests/data.md"], &[], None, &["base", "verify"]),
        (&["docs/requirements.txt"], &[], Some("base"), &["base", "verify"]),
    ];
    for (since_base, since_released, released, expected) in cases {
        let checkout = Checkout { since_base, since_released, ..falling_short(ReasonCode::Regressed, 1) };
        let answer = checkout.stop(memory(released));
        assert_eq!(&answer.asked[2..], expected);
        assert_eq!(answer.for_agent.is_some(), expected.contains(&"verify"));
    }
}

#[test]
fn failed_sends_it_back_three_times_and_partial_once() {
    for (code, returns) in [(ReasonCode::Regressed, 3), (ReasonCode::Rewritten, 1)] {
        let checkout = falling_short(code, 1);
        let mut answer = checkout.stop(memory(None));
        for _ in 0..returns {
            let words = answer.for_agent.unwrap();
            let start =
                format!("gatewright verify judged the change {}.\n\nwhy\n  t0\n", code.state().word());
            assert!(words.starts_with(&start) && words.ends_with("quit \"why\""), "{words}");
            assert_eq!(words.contains("a refactoring"), code == ReasonCode::Rewritten);
            answer = checkout.stop(answer.memory);
        }
        assert_eq!((answer.for_agent, answer.memory), (None, memory(Some("now"))));
        assert!(answer.for_person.unwrap().contains("NOT verified"));
    }
}

#[test]
fn a_proven_change_is_let_go_at_once() {
    let mut proof = Proof { state: ProofState::Succeeded, ..Proof::default() };
    proof.counts.proven = 1;
    let answer = Checkout { since_base: &["a.js"], proof, ..Checkout::default() }.stop(memory(None));
    assert_eq!(answer.for_agent, None);
    assert_eq!(answer.for_person.unwrap(), "gatewright: SUCCEEDED: 1 test proves the change");
}

#[test]
fn saved_returns_count_and_the_person_hears_of_ten_tests_at_fault() {
    let saved = json!({ "base": "base", "returns": { "failed": 3, "partial": 1 } });
    let told = |code, tests| {
        falling_short(code, tests).stop(serde_json::from_value(saved.clone()).unwrap()).for_person.unwrap()
    };
    assert!(told(ReasonCode::Regressed, 10).ends_with("    t8\n    t9"));
    assert!(told(ReasonCode::Regressed, 11).ends_with("    t9\n    and more"));
    assert_eq!(
        told(ReasonCode::Unproven, 11),
        "gatewright: the agent has stopped, but its work is NOT verified (PARTIAL).\n- why"
    );
}

#[test]
fn nothing_to_prove_is_let_go_at_once() {
    let answer = falling_short(ReasonCode::NothingToProve, 0).stop(memory(None));
    assert_eq!(
        (answer.for_agent, answer.for_person.unwrap().as_str()),
        (None, "gatewright: NOTHING TO PROVE: why")
    );
}

#[test]
fn red_tests_that_all_stay_red_send_it_back_once_and_the_person_hears_of_them() {
    let with_red_tests = |outcomes: &[TestOutcome]| {
        let red = |it: &TestOutcome| ProofTest {
            id: "t".into(),
            was_red: true,
            c: vec![*it],
            ..ProofTest::default()
        };
        let proof = Proof {
            state: ProofState::Succeeded,
            tests: outcomes.iter().map(red).collect(),
            ..Proof::default()
        };
        Checkout { since_base: &["a.js"], since_released: &["a.js"], proof, ..Checkout::default() }
    };
    let checkout = with_red_tests(&[TestOutcome::Fail]);
    let first = checkout.stop(memory(None));
    assert!(first.for_agent.unwrap().contains("has not turned green:\n  t\n"));
    let second = checkout.stop(first.memory);
    assert!(second.for_agent.is_none() && second.for_person.unwrap().ends_with("has not turned green:\n  t"));
    assert_eq!(checkout.stop(second.memory).for_agent, None);
    assert_eq!(with_red_tests(&[TestOutcome::Fail, TestOutcome::Pass]).stop(memory(None)).for_agent, None);
}

#[test]
fn an_agent_that_pauses_is_not_sent_back_and_still_owes_a_verdict() {
    for pause in [Pause::Planning, Pause::Delegating, Pause::Waiting, Pause::Interrupted] {
        let paused = Checkout { pause: Some(pause), ..falling_short(ReasonCode::Regressed, 1) };
        let first = paused.stop(memory(None));
        assert_eq!(first.for_agent, None);
        assert!(first.for_person.unwrap().contains("NOT verified yet"));
        assert_eq!(first.asked.contains(&"verify".into()), pause == Pause::Waiting);
        let second = paused.stop(first.memory);
        assert_eq!(second.for_person, None);
        assert!(falling_short(ReasonCode::Regressed, 1).stop(second.memory).for_agent.is_some());
    }
}
