//! What a builder is told.

use gatewright::gate::GateCheck;
use gatewright::mission::prompt::{BuilderBrief, VerifyTerms};

#[test]
fn the_barest_prompt_has_a_task_and_the_offer_to_give_up() {
    let brief = BuilderBrief { give_up_command: "quit \"why\"".into(), ..BuilderBrief::default() };
    assert_eq!(
        brief.prompt(),
        "Change the project in this folder so that every check below passes.\n\n\
         If the task can't be done honestly, don't weaken a test or special-case its input. \
         Run this with your reason, and stop; that is an acceptable ending: quit \"why\"\n"
    );
}

#[test]
fn a_full_prompt_ends_with_the_failures() {
    let terms =
        VerifyTerms { refactor: None, require: Some(vec!["a".into(), "b".into()]), has_holdout: true };
    let brief = BuilderBrief {
        task: "Mend it.".into(),
        checks: vec![GateCheck::new("lint", "make lint")],
        verify: Some(terms),
        give_up_command: "quit".into(),
        protect: vec!["tests".into(), "Makefile".into()],
        failures: "FAIL lint".into(),
    };
    let prompt = brief.prompt();
    let paragraphs: Vec<_> = prompt.split("\n\n").collect();
    let [task, gate, terms, offer, protected, heading, failures] = paragraphs[..] else { panic!("{prompt}") };
    assert_eq!([task, heading, failures], ["Mend it.", "Your last attempt failed:", "FAIL lint\n"]);
    assert!(gate.ends_with("1. lint: `make lint` (expect exit 0)"));
    assert!(terms.contains("At least one test"));
    assert!(terms.contains("pass with it: a, b. Tests that you can't see will be run too"));
    assert!(offer.ends_with(": quit"));
    assert!(protected.ends_with("fails the gate: tests, Makefile"));
}

#[test]
fn a_refactoring_is_asked_for_no_failing_test() {
    let terms = VerifyTerms { refactor: Some(true), ..VerifyTerms::default() };
    let prompt = BuilderBrief { verify: Some(terms), ..BuilderBrief::default() }.prompt();
    assert!(prompt.contains("Behaviour must stay the same"));
    assert!(!prompt.contains("must fail without") && !prompt.contains("can't see"));
}
