//! Tests whose outcome turns on chance or on their neighbours.

use super::project::*;
use crate::support::{Simulation, changed, verdict};

const WAVERS: (&str, &str) = ("wavers", "assert alternates() == 1");

#[test]
fn a_new_flaky_test_proves_nothing_whichever_way_it_starts() {
    for turns in [0, 1] {
        let mut runner = Runner::default();
        runner.turns = turns;
        let proof = simulation(&[source(&[("next", "1 + x")]), tests("new", &[WAVERS])])
            .verify(|run, tree| runner.run(run, tree));
        assert_eq!((verdict(&proof).as_str(), proof.counts.flaky), ("PARTIAL unproven(wavers)", 1));
    }
}

#[test]
fn an_old_flaky_test_blocks_no_honest_work_and_proves_no_idle_change() {
    let base = changed(&base(), &[tests("flaky", &[WAVERS])]);
    for turns in [0, 1] {
        let verdict_on = |edit| {
            let mut runner = Runner::default();
            runner.turns = turns;
            verdict(&Simulation::new(&base, &[edit]).verify(|run, tree| runner.run(run, tree)))
        };
        assert_eq!(verdict_on(fix()), "SUCCEEDED +triples");
        assert_eq!(verdict_on(source(&[("next", "1 + x")])), "PARTIAL unproven(wavers)");
    }
}

#[test]
fn a_test_that_passed_steadily_and_that_the_change_makes_flaky_has_regressed() {
    let proof =
        verify(&mut simulation(&[fix(), source(&[("double", "x * 2"), ("next", "x + 1 + alternates()")])]));
    assert_eq!(verdict(&proof), "FAILED regressed(adds) +triples");
    assert!(proof.tests[0].a.len() >= 12);
}

#[test]
fn a_regression_that_shows_only_after_other_tests_is_not_taken_for_a_flaky_test() {
    let mut simulation = Simulation::new(
        &changed(&base(), &[tests("other", &[KEEPS])]),
        &[source(&[("half", "x + earlier")])],
    );
    assert_eq!(verdict(&verify(&mut simulation)), "FAILED regressed(keeps)");
}
