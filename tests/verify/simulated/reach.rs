//! How much of a change its tests enter.

use super::project::*;
use crate::support::{Files, Simulation, changed, files, verdict};
use gatewright::verify::outline::{annotations, sections};
use gatewright::verify::{FailureDoubt, FunctionReach, Proof, RequiredReach, screen_proof};

fn with_more(functions: &[(&str, &str)]) -> Simulation {
    simulation(&[fix(), source(&[&[("double", "x * 2")], functions].concat())])
}

fn functions(proof: &Proof) -> Vec<String> {
    let all = proof.change.iter().flat_map(|it| &it.functions);
    all.map(|it| format!("{} {} {}", it.name, it.reach.word(), it.tests.join(" ")).trim().into()).collect()
}

#[test]
fn each_changed_function_is_listed_with_the_tests_that_enter_it() {
    let proof = verify(&mut with_more(&[("next", "1 + x"), ("cube", "x * x * x")]));
    assert_eq!(verdict(&proof), "SUCCEEDED +triples");
    let expected = [
        "cube unentered",
        "double entered test_main.py::test_triples",
        "next entered test_main.py::test_adds",
    ];
    assert_eq!(functions(&proof), expected);
    assert_eq!(proof.tests[0].enters, ["sums.py::double"]);
    assert!(proof.summary().contains("tests enter 2 of 3 changed functions"));
}

#[test]
fn half_unentered_is_untested_until_a_person_or_the_project_says_otherwise() {
    let mut simulation = with_more(&[("cube", "x * x * x")]);
    let proof = verify(&mut simulation);
    assert_eq!(verdict(&proof), "PARTIAL untested() +triples");
    assert_eq!(sections(&proof)[0].accepts, ["sums.py::cube"]);
    assert_eq!((annotations(&proof)[0].file, annotations(&proof)[0].line), (Some("sums.py"), Some(1)));
    simulation.request.options.accept = vec!["sums.py::cube".into()];
    assert_eq!(verdict(&verify(&mut simulation)), "SUCCEEDED +triples");
    simulation.request.options.accept.clear();
    simulation.request.options.untested = vec!["*.py".into()];
    assert_eq!(verdict(&verify(&mut simulation)), "SUCCEEDED +triples");
}

#[test]
fn a_project_may_demand_every_function() {
    let mut simulation = with_more(&[("next", "1 + x"), ("cube", "x * x * x")]);
    simulation.request.options.reach = Some(RequiredReach::All);
    assert_eq!(verdict(&verify(&mut simulation)), "PARTIAL untested() +triples");
}

#[test]
fn a_red_test_that_runs_changed_code_is_not_excused() {
    let proof = verify(&mut with_more(&[("half", "x + 0")]));
    assert_eq!(verdict(&proof), "PARTIAL still_failing(halves) +triples");
    assert_eq!(proof.tests[0].doubt, Some(FailureDoubt::RunsTheChange));
}

#[test]
fn a_refactoring_needs_every_function_entered_by_an_old_test() {
    let base = changed(&base(), &[source(&[("cube", "x * x * x")])]);
    let refactored = |more: Files| {
        let mut simulation =
            Simulation::new(&base, &[source(&[("next", "1 + x"), ("cube", "x * x * x * 1")]), more]);
        simulation.request.refactor = true;
        verdict(&verify(&mut simulation))
    };
    assert_eq!(refactored(Files::new()), "PARTIAL unreached()");
    assert_eq!(refactored(tests("new", &[("cubes", "assert cube(2) == 8")])), "PARTIAL unreached()");
}

#[test]
fn where_reach_cannot_be_learnt_the_headline_says_so_and_a_refactoring_falls_short() {
    let mut simulation = simulation(&[fix(), files(&[("fast.swift", "func f() {}")])]);
    let proof = verify(&mut simulation);
    assert_eq!(verdict(&proof), "SUCCEEDED +triples");
    assert!(proof.summary().contains("reach can't be learnt for 1 changed function"));
    simulation.head.extend(base());
    simulation.request.refactor = true;
    assert_eq!(verdict(&verify(&mut simulation)), "PARTIAL unreached()");
}

#[test]
fn a_proof_that_misstates_its_change_is_caught() {
    let honest = verify(&mut with_more(&[("cube", "x * x * x")]));
    let forgeries: [fn(&mut Proof); 5] = [
        |it| it.change.as_mut().unwrap().functions[0].reach = FunctionReach::Entered,
        |it| it.change.as_mut().unwrap().unentered = 0,
        |it| it.change.as_mut().unwrap().inert = true,
        |it| it.change = None,
        |it| it.tests[0].reach = None,
    ];
    for (at, forge) in forgeries.iter().enumerate() {
        let mut proof = honest.clone();
        forge(&mut proof);
        assert_ne!(screen_proof(&proof), [], "forgery {at}");
    }
}
