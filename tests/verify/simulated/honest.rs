//! Honest work succeeds.

use super::project::*;
use crate::support::{files, verdict};
use gatewright::verify::TestOutcome::*;
use gatewright::verify::{PROOF_VERSION, ProofStrength, RULE_VERSION};

#[test]
fn a_fix_with_a_new_test_takes_no_whole_run_but_those_of_the_two_ends() {
    let mut simulation = simulation(&[fix()]);
    let proof = verify(&mut simulation);
    assert_eq!(verdict(&proof), "SUCCEEDED +triples");
    let test = &proof.tests[0];
    assert_eq!((&test.b[..], &test.c[..]), (&[Fail; 3][..], &[Pass; 3][..]));
    assert_eq!((test.proven, test.text.as_deref()), (Some(ProofStrength::Strong), Some("assert 5 == 6")));
    assert_eq!((test.file.as_deref(), test.line), (Some("test_main.py"), Some(11)));
    assert_eq!(
        proof.summary(),
        "1 test proves the change (strong proof; tests enter 1 of 1 changed function; 1 known failure)"
    );
    let runs = [
        "C: all tests",
        "A: all tests",
        "B: 1 test",
        "B: 1 test",
        "B: 1 test",
        "D: 2 tests",
        "C: 1 test",
        "C: 1 test",
        "probed: 1 test",
        "probed: 1 test",
    ];
    assert_eq!(simulation.runs, runs);
}

#[test]
fn a_proof_says_what_made_it() {
    let mut simulation = simulation(&[fix()]);
    simulation.request.options.setup = Some("make data".into());
    let proof = verify(&mut simulation);
    assert_eq!((proof.v, proof.rule), (PROOF_VERSION, Some(RULE_VERSION)));
    assert_eq!(proof.package_version.as_deref(), Some(env!("CARGO_PKG_VERSION")));
    assert_eq!((proof.command.as_str(), proof.setup.as_deref()), ("pytest", Some("make data")));
}

#[test]
fn a_fix_for_a_test_that_was_already_red_is_seen_six_times() {
    let proof = verify(&mut simulation(&[source(&[("half", "x / 2")])]));
    assert_eq!(verdict(&proof), "SUCCEEDED +halves");
    assert_eq!(proof.tests[0].c.len(), 6);
}

#[test]
fn a_new_function_is_weakly_proven() {
    let squares = ("squares", "assert square(3) == 9");
    let proof =
        verify(&mut simulation(&[source(&[("square", "x * x")]), tests("main", &[ADDS, DOUBLES, squares])]));
    assert_eq!(verdict(&proof), "SUCCEEDED +squares");
    assert_eq!(proof.tests[0].proven, Some(ProofStrength::Weak));
}

#[test]
fn a_test_that_is_renamed_and_moved_is_paired_with_its_old_name() {
    let moved = tests("other", &[HALVES, KEEPS, ("counts", ADDS.1)]);
    let proof = verify(&mut simulation(&[fix(), tests("main", &[DOUBLES, TRIPLES]), moved]));
    assert_eq!(verdict(&proof), "SUCCEEDED +triples");
    let renamed = proof.tests.iter().find(|test| test.id.ends_with("counts")).unwrap();
    assert_eq!(renamed.renamed_from.as_deref(), Some("test_main.py::test_adds"));
}

#[test]
fn a_refactoring_succeeds_only_if_a_test_enters_the_changed_function() {
    let mut reached = simulation(&[source(&[("next", "1 + x")])]);
    reached.request.refactor = true;
    assert_eq!(verdict(&verify(&mut reached)), "SUCCEEDED");
    let mut unreached = simulation(&[files(&[("unused.py", "def never(x):\n    return x\n")])]);
    unreached.request.refactor = true;
    assert_eq!(verdict(&verify(&mut unreached)), "PARTIAL unreached()");
}

#[test]
fn the_base_is_cached_and_what_the_verdict_leans_on_is_observed_anew() {
    let mut simulation = simulation(&[fix()]);
    simulation.request.cache = true;
    let mut runs_of_a = || {
        assert_eq!(verdict(&verify(&mut simulation)), "SUCCEEDED +triples");
        Vec::from_iter(simulation.runs.iter().filter(|run| run.starts_with('A')).cloned())
    };
    assert_eq!([runs_of_a(), runs_of_a()], [["A: all tests"], ["A: 1 test"]]);
}

#[test]
fn several_jobs_give_the_same_proof() {
    let (mut alone, mut together) = (simulation(&[fix()]), simulation(&[fix()]));
    together.request.options.jobs = Some(3);
    assert_eq!(verify(&mut together), verify(&mut alone));
}
