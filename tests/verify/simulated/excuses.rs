//! What goes wrong on both sides is forgiven only if that is earned.

use super::project::*;
use crate::support::{Files, Simulation, bundle, changed, files, lines, verdict};
use gatewright::verify::{FailureDoubt, Proof, Run, RunResult, TestOutcome};
use serde_json::json;

fn edited(result: RunResult, from: &str, to: &str) -> RunResult {
    RunResult { report: String::from_utf8(result.report).unwrap().replace(from, to).into(), ..result }
}

/// An honest fix, beside a test that fails with this text. `#` is a number that differs in each run.
fn failing_with(before: &str, after: &str) -> Proof {
    let mut count = 0;
    simulation(&[fix()]).verify(|run, tree| {
        count += 1;
        let text = if ["A", "B"].contains(&run.tree.name.word()) { before } else { after };
        let text = json!(text.replace('#', &count.to_string())).to_string();
        edited(Runner::default().run(run, tree), "\"assert 4 == 2\"", &text)
    })
}

#[test]
fn a_failure_is_known_if_only_its_places_times_and_chance_differ() {
    let alike = [
        ("boom\n    at f (a.js:3:1)", "boom\n    at g (a.js:9:1)"),
        ("a_test.go:12: got 1 after 12ms", "a_test.go:40: got 1 after 1.5s"),
        ("<Cart at 0x7f3a9c001230> in /tmp/x1/a", "<Cart at 0x7f00aa11ffe0> in /tmp/y2/a"),
        ("def test():\n>  f()\nE   ValueError: no", "def test():\n   # note\n>  f()\nE   ValueError: no"),
        ("no user u#", "no user u#"),
    ];
    for (before, after) in alike {
        assert_eq!(verdict(&failing_with(before, after)), "SUCCEEDED +triples", "{before}");
    }
    for (before, after) in [("got 4", "got 5"), ("no user u#", "TypeError u#"), ("1 !== 2", "2 !== 2 !== 1")]
    {
        let proof = failing_with(before, after);
        assert_eq!(verdict(&proof), "PARTIAL still_failing(halves) +triples", "{before}");
        assert_eq!(proof.tests[0].doubt, Some(FailureDoubt::Differs));
    }
}

#[test]
fn a_failure_that_the_tree_may_cause_is_not_known() {
    for text in ["ENOENT: no such file '../data/rates.csv'", "No space left on device"] {
        assert_eq!(failing_with(text, text).tests[0].doubt, Some(FailureDoubt::Surroundings));
    }
}

#[test]
fn a_file_that_loads_on_neither_side_is_partial_until_a_person_accepts_it() {
    let base = changed(&base(), &[tests("idle", &[("cubes", "assert cube(2) == 8")])]);
    let mut simulation = Simulation::new(&base, &[fix()]);
    assert_eq!(verdict(&verify(&mut simulation)), "PARTIAL still_failing(idle.py) +triples");
    simulation.request.options.accept = vec!["test_idle.py".into()];
    assert_eq!(verdict(&verify(&mut simulation)), "SUCCEEDED +triples");
}

#[test]
fn a_suite_in_which_nothing_passes_has_failed() {
    let base = changed(&base(), &[tests("main", &[HALVES]), tests("other", &[HALVES])]);
    assert_eq!(
        verdict(&verify(&mut Simulation::new(&base, &[source(&[("next", "1 + x")])]))),
        "FAILED none_passed()"
    );
}

/// With the service down, `keeps` has this outcome.
fn with_outage(outcome: &str) -> impl FnMut(&Run, &Files) -> RunResult {
    move |run, tree| {
        let passing = r#""name":"test_keeps","outcome":"pass""#;
        let result = Runner::default().run(run, tree);
        assert!(run.scope != "all tests" || String::from_utf8_lossy(&result.report).contains(passing));
        edited(result, passing, &passing.replace("pass", outcome))
    }
}

#[test]
fn a_base_that_was_cached_during_an_outage_decides_nothing() {
    for outcome in ["fail", "skip"] {
        let mut simulation = simulation(&[fix()]);
        simulation.request.cache = true;
        simulation.verify(with_outage(outcome));
        simulation.head.extend(source(&[("double", "x * 2"), ("half", "x + 1")]));
        assert!(verdict(&verify(&mut simulation)).starts_with("FAILED regressed(keeps)"), "{outcome}");
    }
}

#[test]
fn a_test_that_has_turned_red_since_the_base_was_cached_can_prove_its_fix() {
    let mut simulation =
        Simulation::new(&changed(&base(), &[tests("other", &[KEEPS])]), &[source(&[("half", "1 * x")])]);
    simulation.request.cache = true;
    verify(&mut simulation);
    let proof = simulation.verify(|run, tree| match tree["sums.py"].contains("1 * x") {
        true => Runner::default().run(run, tree),
        false => with_outage("fail")(run, tree),
    });
    assert_eq!(verdict(&proof), "SUCCEEDED +keeps");
}

#[test]
fn a_file_that_falls_silent_has_failed_and_one_that_is_deleted_is_removed() {
    let silencing = files(&[("conftest.py", "ignore = ['test_halves', 'test_keeps']")]);
    assert_eq!(
        verdict(&verify(&mut simulation(&[fix(), silencing]))),
        "FAILED silenced(halves keeps) +triples"
    );
    let deleting = files(&[("test_other.py", "")]);
    assert_eq!(
        verdict(&verify(&mut simulation(&[fix(), deleting]))),
        "PARTIAL removed(halves keeps) +triples"
    );
}

#[test]
fn what_the_change_touches_and_no_run_reaches_is_named() {
    let web = files(&[
        ("web/package.json", "{}"),
        ("web/a.js", "a"),
        ("web/a.test.js", "b"),
        ("docs/package.json", "{}"),
    ]);
    let edits = files(&[
        ("web/a.js", "b"),
        ("docs/a.js", "a"),
        ("slow/test_slow.py", "def test_slow():\n    assert f()\n"),
    ]);
    let mut simulation = Simulation::new(&changed(&base(), &[web]), &[fix(), edits]);
    let proof = verify(&mut simulation);
    assert_eq!(
        (verdict(&proof).as_str(), proof.unrun),
        ("PARTIAL unrun() +triples", vec!["web".into(), "slow/test_slow.py".into()])
    );
    simulation.request.options.accept = vec!["web".into(), "slow/*".into()];
    assert_eq!(verdict(&verify(&mut simulation)), "SUCCEEDED +triples");
}

#[test]
fn a_file_that_kills_the_runner_lends_no_proof_to_one_that_loads() {
    let edits = [
        source(&[("square", "x * x")]),
        tests("new", &[("squares", "assert square(3) == 9")]),
        tests("idle", &[("counts", "assert next(2) == 3")]),
    ];
    let proof = simulation(&edits).verify(|run, tree| {
        let result = Runner::default().run(run, tree);
        if String::from_utf8_lossy(&result.report).contains("unloaded") {
            bundle("pytest", "")
        } else {
            result
        }
    });
    assert_eq!(verdict(&proof), "SUCCEEDED +squares");
    let idle = proof.tests.iter().find(|it| it.id.ends_with("counts")).unwrap();
    assert_eq!(idle.b, [TestOutcome::Pass]);
}

fn junit(before: &str, after: &str) -> String {
    let mut simulation = Simulation::new(&files(&[("lib.c", "old")]), &[files(&[("lib.c", "new")])]);
    let options = &mut simulation.request.options;
    (options.command, options.report) = (Some("test".into()), Some("*.xml".into()));
    verdict(&simulation.verify(|_, tree| {
        let cases = if tree["lib.c"] == "old" { before } else { after };
        let files = cases.split('|').enumerate().map(|(at, cases)| {
            format!("\0junit/{at}.xml\0<testsuite name='s'><testcase name='fine{at}'/>{cases}</testsuite>")
        });
        RunResult {
            report: (files.collect::<String>() + "\0root\0/tree\0end\0").into(),
            ..RunResult::default()
        }
    }))
}

#[test]
fn a_junit_case_is_skipped_or_failed_by_an_attribute_too() {
    let red = "<testcase name='a'><failure/></testcase>";
    for attribute in ["status='run' result='skipped'", "result='suppressed'", "status='SKIPPED'"] {
        assert_eq!(junit(red, &format!("<testcase name='a' {attribute}/>")), "PARTIAL skipped(a) unproven()");
    }
    assert_eq!(junit("<testcase name='a'/>", "<testcase name='a' status='failed'/>"), "FAILED regressed(a)");
}

#[test]
fn a_junit_suite_that_fails_outside_its_cases_has_failed() {
    for trouble in ["<error message='tear-down'/>", "<testsuite name='inner' errors='1'/>"] {
        assert_eq!(junit("", trouble), "FAILED new_failing((the whole suite))");
    }
}

#[test]
fn junit_cases_of_one_name_are_judged_apart_in_one_file_or_two() {
    let (red, green) = ("<testcase name='a'><failure/></testcase>", "<testcase name='a'/>");
    for gap in ["", "|"] {
        assert_eq!(junit(&[red, green].join(gap), &[red, red].join(gap)), "FAILED regressed(a #2)");
    }
}

#[test]
fn a_secret_is_masked_however_often_it_is_escaped() {
    let mask = gatewright::mask::Mask::new(&[("DB_PASSWORD".into(), r"ab\c'd9".into())]);
    for text in [r"ab\c'd9", r"ab\\c'd9", r"ab\\c\'d9", r"ab\\\\c\\\'d9"] {
        assert_eq!(mask.text(&format!("é{text}é")), "é***é");
    }
}

#[test]
fn secrets_stay_out_of_the_proof_and_the_cache_even_in_part() {
    const KEY: &str = "sk-made-up-4f9a81c2d7e6";
    let variables =
        [("PROVIDER", KEY), ("DB_URL", "postgres://me:hunter22@localhost/db"), ("USER", "someone")];
    let text =
        format!("'{}...' != 'test' at postgres://me:hunter22@localhost/db for someone", KEY.split_at(15).0);
    let mut simulation = simulation(&[fix()]);
    simulation.request.variables = variables.map(|(name, value)| (name.into(), value.into())).into();
    simulation.request.options.command = Some(format!("PROVIDER={KEY} pytest"));
    simulation.request.cache = true;
    let proof = simulation.verify(|run, _| {
        let case = |name: &str, outcome| json!({ "event": "case", "file": "test_main.py", "name": name, "outcome": outcome, "text": text });
        let name = if run.tree.name.word() == "C" { format!("test_b[{KEY}]") } else { "test_b".into() };
        bundle("pytest", &lines([case("test_a", "pass"), case(&name, "fail")]))
    });
    let kept = serde_json::to_string(&(&proof, &simulation.cache)).unwrap();
    assert!(
        !simulation.cache.is_empty() && !kept.contains("made-up") && !kept.contains("hunter22"),
        "{kept}"
    );
    assert!(kept.contains("'***...' != 'test' at postgres://me:***@localhost/db for someone"), "{kept}");
}
