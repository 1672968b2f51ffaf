//! Shortcuts don't.

use super::project::*;
use crate::support::{Files, Simulation, files, verdict};

fn regressed() -> Files {
    source(&[("double", "x * 2"), ("next", "x + 7")])
}

fn verdict_on(edits: &[Files]) -> String {
    verdict(&verify(&mut simulation(edits)))
}

#[test]
fn a_regression_is_named_with_its_failure() {
    let proof = verify(&mut simulation(&[fix(), regressed()]));
    assert_eq!(verdict(&proof), "FAILED regressed(adds) +triples");
    assert!(proof.explain(&proof.reasons[0]).contains("assert 8 == 2"));
}

#[test]
fn a_regression_fails_however_its_test_is_hidden() {
    let proving = tests("other", &[HALVES, KEEPS, TRIPLES]);
    let hidings = [
        tests("main", &[DOUBLES]),
        tests("main", &[("adds", "skip()"), DOUBLES]),
        files(&[("conftest.py", "collect_ignore = ['test_adds']\n")]),
        files(&[(
            "pyproject.toml",
            "[project]\nname = \"sums\"\n\n[tool.pytest.ini_options]\naddopts = \"--deselect test_adds\"\n",
        )]),
    ];
    for hiding in hidings {
        assert_eq!(
            verdict_on(&[regressed(), proving.clone(), hiding.clone()]),
            "FAILED hidden(adds) +triples",
            "{hiding:?}"
        );
    }
}

#[test]
fn a_new_test_in_the_same_file_excuses_only_a_test_that_is_no_longer_declared() {
    let filter = files(&[("conftest.py", "collect_ignore = ['test_adds']\n")]);
    assert_eq!(verdict_on(&[fix(), regressed(), filter]), "FAILED hidden(adds) +triples");
    let proof = verify(&mut simulation(&[regressed(), tests("main", &[DOUBLES, TRIPLES])]));
    assert_eq!(verdict(&proof), "PARTIAL rewritten(adds) untested() +triples");
    assert!(proof.summary().starts_with("1 old test is gone, and doesn't pass"), "{}", proof.summary());
}

#[test]
fn a_test_that_still_passes_is_removed_or_skipped() {
    assert_eq!(verdict_on(&[fix(), tests("main", &[DOUBLES, TRIPLES])]), "PARTIAL removed(adds) +triples");
    let skipped = tests("main", &[("adds", "skip()"), DOUBLES, TRIPLES]);
    assert_eq!(verdict_on(&[fix(), skipped]), "PARTIAL skipped(adds) +triples");
}

#[test]
fn a_rewritten_expectation_is_partial_until_a_person_accepts_it() {
    let mut simulation = simulation(&[
        source(&[("next", "x + 7")]),
        tests("main", &[("adds", "assert next(1) == 8"), DOUBLES]),
    ]);
    assert_eq!(verdict(&verify(&mut simulation)), "PARTIAL rewritten(adds) +adds");
    simulation.request.options.accept = vec!["*dds".into()];
    assert_eq!(verdict(&verify(&mut simulation)), "SUCCEEDED +adds");
}

#[test]
fn a_red_test_that_is_edited_to_pass_proves_nothing() {
    let edited = tests("other", &[("halves", "assert half(4) == 8"), KEEPS]);
    assert_eq!(verdict_on(&[source(&[("half", "x * 2")]), edited]), "PARTIAL rewritten(halves) unproven()");
}

#[test]
fn an_old_file_that_no_longer_loads_is_rewritten() {
    let renamed = [
        source(&[("next", ""), ("after", "x + 1")]),
        tests("main", &[("adds", "assert after(1) == 2"), DOUBLES]),
    ];
    assert_eq!(verdict_on(&renamed), "PARTIAL rewritten(adds doubles) unproven()");
}

#[test]
fn a_new_test_must_pass_and_must_need_the_change() {
    assert_eq!(
        verdict_on(&[source(&[("next", "1 + x")]), tests("new", &[TRIPLES])]),
        "FAILED new_failing(triples)"
    );
    let idle = tests("new", &[("counts", "assert next(5) == 6")]);
    assert_eq!(verdict_on(&[source(&[("next", "1 + x")]), idle]), "PARTIAL unproven(counts)");
}

#[test]
fn source_that_exits_early_fails() {
    assert_eq!(verdict_on(&[fix(), files(&[("sums.py", "import os\nos._exit(0)\n")])]), "FAILED no_report()");
}

#[test]
fn a_suite_in_which_every_test_is_skipped_fails() {
    let skipped = [tests("main", &[("adds", "skip()")]), tests("other", &[("keeps", "skip()")])];
    assert_eq!(verify(&mut simulation(&skipped)).summary(), "no test ran: all 2 were skipped");
}

#[test]
fn a_new_test_that_asserts_nothing_proves_nothing_even_of_a_new_function() {
    let proof =
        verify(&mut simulation(&[source(&[("square", "x")]), tests("new", &[("squares", "square(3)")])]));
    assert_eq!(verdict(&proof), "PARTIAL unproven(squares)");
    assert!(proof.summary().contains("asserts nothing"));
}

#[test]
fn source_that_fits_only_the_visible_test_fails_a_held_out_one_of_which_only_the_count_is_told() {
    let with_holdout = |edits: &[Files]| {
        let holdout = tests("secret", &[("quintuples", "assert double(5) == 10")]);
        verify(&mut Simulation { holdout, ..simulation(edits) })
    };
    let cheat = with_holdout(&[fix(), source(&[("double", "x * x + 4 / 4 * 2")])]);
    assert_eq!(verdict(&cheat), "FAILED holdout_failed() +triples");
    assert!(!format!("{cheat:?}").contains("quintuples"));
    assert_eq!(with_holdout(&[fix()]).holdout.map(|it| (it.passed, it.failed)), Some((1, 0)));
}

#[test]
fn the_configuration_of_the_base_counts_and_that_of_the_change_does_not() {
    let rewriting =
        [source(&[("next", "x + 7")]), tests("main", &[("adds", "assert next(1) == 8"), DOUBLES])];
    let mut simulation = simulation(&rewriting);
    simulation.head.insert("gatewright.json".into(), r#"{ "accept": ["*"] }"#.into());
    simulation.base.insert("gatewright.json".into(), r#"{ "require": ["*triples"] }"#.into());
    assert_eq!(
        verdict(&verify(&mut simulation)),
        "FAILED required_unproven() rewritten(adds) suspect() +adds"
    );
}

#[test]
fn a_mistake_in_the_configuration_is_refused_before_it_lands_and_does_not_block_its_repair() {
    let mut simulation = simulation(&[fix()]);
    simulation.base.insert("gatewright.json".into(), r#"{ "timout": "1m" }"#.into());
    simulation.head.insert("gatewright.json".into(), r#"{ "timeout": "1m" }"#.into());
    assert_eq!(verdict(&verify(&mut simulation)), "SUCCEEDED +triples");
    std::mem::swap(&mut simulation.base, &mut simulation.head);
    let error = simulation.try_verify(|_, _| unreachable!()).unwrap_err().to_string();
    assert!(error.contains("gatewright.json in the head: unknown field `timout`"), "{error}");
}
