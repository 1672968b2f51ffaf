//! What a tree holds and installs, and what is no part of a change.

use super::project::*;
use crate::support::{Files, Simulation, changed, files, verdict};
use gatewright::verify::trees::{Mentions, exclusions, holdings, neighbours};
use gatewright::verify::{Checkout, Ignored, Run, RunResult};

fn strings(texts: &[&str]) -> Vec<String> {
    texts.iter().map(|it| (*it).into()).collect()
}

#[test]
fn only_a_project_of_its_toolchain_gets_a_build_folder_or_an_environment() {
    let counts = |paths: &[&str]| {
        let held = holdings(&strings(paths));
        (held.build_folders.len(), held.environments.len())
    };
    assert_eq!(counts(&["package.json", "test/fixtures/Cargo.toml"]), (0, 0));
    assert_eq!(counts(&["core/Cargo.toml", "tests/test_a.py"]), (1, 1));
}

#[test]
fn a_neighbour_is_what_a_manifest_or_a_test_names_outside_the_checkout() {
    let manifests = files(&[
        ("Cargo.toml", r#"a = { path = "../shared/a" }"#),
        ("web/package.json", r#"{ "b": "file:../inside", "c": "file:../../../far" }"#),
    ]);
    let text = r#"load("../src/a.js"); read("../data/b.csv"); join(here, "..", "..", "golden")"#;
    let mentions =
        Mentions { manifests, tests: files(&[("test/a.js", text)]), paths: strings(&["src/a.ts"]) };
    let expected = ["../../far", "../../golden", "../data/b.csv", "../golden", "../shared"];
    assert_eq!(Vec::from_iter(neighbours(&mentions)), expected);
}

#[test]
fn a_folder_called_target_is_left_out_only_if_cargo_made_it() {
    let mark_of = |pattern| exclusions().into_iter().find(|it| it.pattern == pattern).map(|it| it.mark);
    assert_eq!(
        [mark_of("/target"), mark_of("node_modules")],
        [Some(Some("target/CACHEDIR.TAG".into())), Some(None)]
    );
}

fn with_requirements(base_text: &str, head_text: &str) -> Simulation {
    let requirements = |text| files(&[("requirements.txt", text)]);
    let mut simulation =
        Simulation::new(&changed(&base(), &[requirements(base_text)]), &[fix(), requirements(head_text)]);
    simulation.request.checkout = Some(Checkout::default());
    simulation
}

/// A run whose install fails in these trees.
fn failing_install<'a>(trees: &'a [&str]) -> impl FnMut(&Run, &Files) -> RunResult + 'a {
    |run, tree| {
        let mut result = Runner::default().run(run, tree);
        if trees.contains(&run.tree.name.word()) && run.tree.dependencies.is_some() {
            let step =
                "\0reports/i/command\0install\n/tree\npip\0reports/i/status\x001\0reports/i/output\0offline";
            result.report.extend(step.bytes());
        }
        result
    }
}

#[test]
fn each_side_installs_its_own_dependencies_only_if_they_differ() {
    let keys = |mut simulation: Simulation| {
        let mut keys = std::collections::BTreeMap::new();
        let proof = simulation.verify(|run, tree| {
            assert_eq!(run.script.contains("gatewright-pip -r"), run.tree.dependencies.is_some());
            keys.insert(run.tree.name.word(), run.tree.dependencies.clone());
            Runner::default().run(run, tree)
        });
        assert_eq!(verdict(&proof), "SUCCEEDED +triples");
        keys
    };
    let moved = keys(with_requirements("rate==1", "rate==2"));
    assert!(moved["A"].is_some() && moved["A"] == moved["B"] && moved["A"] != moved["C"]);
    assert!(keys(with_requirements("rate==1", "rate==1")).values().all(Option::is_none));
}

#[test]
fn a_base_that_may_have_the_heads_dependencies_excuses_no_failure() {
    let doubted = "PARTIAL still_failing(halves) +triples";
    assert_eq!(verdict(&verify(&mut with_requirements("rate>=1", "rate>=2"))), doubted);
    let mut elsewhere = with_requirements("rate==1", "rate==2");
    elsewhere.request.checkout = None;
    assert_eq!(verdict(&verify(&mut elsewhere)), doubted);
}

#[test]
fn an_install_that_fails_is_an_error_for_the_head_and_counts_for_the_base_if_the_verdict_leans_on_it() {
    let mut simulation = with_requirements("rate==1", "rate==2");
    let error = simulation.try_verify(failing_install(&["C"])).unwrap_err().to_string();
    assert!(error.contains("--setup") && error.contains("offline"), "{error}");
    let proof = simulation.verify(failing_install(&["A", "B"]));
    assert_eq!(verdict(&proof), "PARTIAL base_unrunnable() still_failing(halves) +triples");
    for side in [&mut simulation.base, &mut simulation.head] {
        side.extend(tests("other", &[KEEPS]));
    }
    assert_eq!(verdict(&simulation.verify(failing_install(&["A", "B"]))), "SUCCEEDED +triples");
}

#[test]
fn ignored_code_that_is_newer_than_the_change_excuses_no_failure() {
    let verdict_with = |path: &str, is_newer| {
        let mut simulation = simulation(&[fix()]);
        let ignored = vec![Ignored { path: path.into(), extensions: strings(&["py"]), is_newer }];
        simulation.request.checkout = Some(Checkout { ignored, ..Checkout::default() });
        verdict(&verify(&mut simulation))
    };
    assert_eq!(verdict_with("client", true), "PARTIAL still_failing(halves) +triples");
    assert_eq!([verdict_with("client", false), verdict_with("htmlcov", true)], ["SUCCEEDED +triples"; 2]);
}

#[test]
fn a_verdict_on_a_checkout_that_has_changed_says_so() {
    let mut simulation = simulation(&[fix()]);
    (simulation.request.checkout, simulation.has_changed) = (Some(Checkout::default()), true);
    assert!(verify(&mut simulation).summary().ends_with("this is of its earlier state)"));
}
