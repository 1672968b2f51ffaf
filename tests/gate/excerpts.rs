use gatewright::gate::excerpt::{Ends, MIN_OUTPUT_CHARS, excerpt, passages};

fn cut(text: &str, limit: usize) -> String {
    let units: Vec<u16> = text.encode_utf16().collect();
    let ends = Ends { start: &units[..limit], end: &units[units.len() - limit..], total: units.len() as u64 };
    let (mut shown, mut end) = (String::new(), 0);
    for piece in excerpt(&ends, &passages(&units), limit) {
        assert!(piece.marker.contains(&format!(" {} ", piece.start - end)) || piece.start == end);
        shown += &piece.marker;
        shown += &String::from_utf16(&units[piece.start as usize..piece.end as usize]).unwrap();
        end = piece.end;
    }
    assert_eq!(end, units.len() as u64);
    assert!(shown.encode_utf16().count() <= limit);
    shown
}

#[test]
fn an_excerpt_fits_counts_what_it_cut_and_splits_no_character() {
    let mut random = fastrand::Rng::with_seed(1);
    let long = "😀".repeat(700);
    let pieces = ["a", "é", "😀", "\n", "\nnot ok ", "\nok ", "Error", "\u{1b}[", &long];
    for _ in 0..1000 {
        let limit = random.usize(MIN_OUTPUT_CHARS..3000);
        let mut text = String::new();
        while text.len() < 4 * limit {
            text += random.choice(pieces).unwrap();
        }
        cut(&text, limit);
    }
}

/// A passing test's lines, and a failing one's, as each runner prints them.
const RUNNERS: [(&str, &str); 10] = [
    (
        "# Subtest: throws an Error\nok 7 - throws an Error\n  ---\n  ...",
        "not ok 8 - total\n  ---\n  error: 3 !== 2",
    ),
    ("✔ FAILED logins are counted (1ms)", "\u{1b}[31m✖ total\u{1b}[39m\n  3 !== 2"),
    (
        "PASS tests/a.test.js\n  ● Console\n    console.error",
        "FAIL tests/b.test.js\n  ● total\n\n    3 !== 2",
    ),
    ("tests/test_a.py::test_error PASSED [ 9%]", "_____ total _____\nE   3 !== 2"),
    ("=== RUN   TestError\n--- PASS: TestError (0.00s)", "    a_test.go:9: 3 !== 2\n--- FAIL: total"),
    ("test errors::are_named ... ok", "---- total stdout ----\n3 !== 2"),
    ("  ✓ reports a failure", "  1) total:\n     3 !== 2"),
    ("[ RUN      ] A.Error\n[       OK ] A.Error", "a.cc:9: Failure\n3 !== 2\n[  FAILED  ] total"),
    ("ERROR the test logs this on purpose\nok 3", "not ok 4 - total\n# 3 !== 2"),
    ("checked one more case", "total went wrong\nAssertionError: 3 !== 2"),
];

#[test]
fn one_failure_among_many_passes_is_kept_with_its_cause() {
    for (pass, failure) in RUNNERS {
        let passes = format!("{pass}\n").repeat(400);
        let shown = cut(&format!("the start\n{passes}{failure}\n{passes}the end"), 4000);
        assert!(shown.contains(failure), "{shown}");
        assert!(shown.starts_with("the start") && shown.ends_with("the end"));
    }
}

#[test]
fn of_many_failures_each_is_named_and_the_first_is_explained() {
    let stack = "    at some frame of a long stack\n".repeat(25);
    let failure = |number| format!("not ok - test {number}.\n  cause {number}.\n{stack}ok - other\n");
    let shown = cut(&(0..30).map(failure).collect::<String>(), 4000);
    assert!((0..30).all(|number| shown.contains(&format!("test {number}."))), "{shown}");
    assert!(shown.contains("cause 0."));
}

#[test]
fn a_go_subtest_keeps_its_message_from_far_above_its_verdict() {
    let start = |at| {
        format!("=== RUN   TestT/case{at}\n    a_test.go:3: {}\n", if at == 90 { "got 3" } else { "fine" })
    };
    let end = |at| format!("    --- {}: TestT/case{at} (0.00s)\n", if at == 90 { "FAIL" } else { "PASS" });
    let shown = cut(&(0..300).map(start).chain((0..300).map(end)).collect::<String>(), 4000);
    assert!(
        shown.contains("case90\n    a_test.go:3: got 3") && shown.contains("FAIL: TestT/case90"),
        "{shown}"
    );
}

#[test]
fn the_events_of_go_keep_a_failure_among_passing_tests_with_alarming_names() {
    let event = |action, at, output: &str| {
        format!("{{\"Action\":\"{action}\",\"Test\":\"Test_FAIL_on_Error_{at}\"{output}}}\n")
    };
    let output = |at, text| event("output", at, &format!(r#","Output":"{text}\n""#));
    let test = |at| {
        let (message, verdict) =
            if at == 60 { (output(at, "got 3"), "FAIL") } else { (String::new(), "PASS") };
        let (start, end) =
            (output(at, "=== RUN   T"), output(at, if at == 60 { "--- FAIL: T" } else { "--- PASS: T" }));
        [
            event("run", at, ""),
            start,
            message,
            end,
            event(if verdict == "FAIL" { "fail" } else { "pass" }, at, ""),
        ]
        .concat()
    };
    let shown = cut(&(0..120).map(test).collect::<String>(), 4000);
    assert!(shown.contains("got 3") && shown.contains(r#""fail","Test":"Test_FAIL_on_Error_60""#), "{shown}");
}

#[test]
fn every_message_comes_before_any_stack_trace() {
    let stack = "   4: core::ops::function::FnOnce::call_once\n".repeat(25);
    let failure = |at| format!("---- t{at} stdout ----\nleft: cause {at}.\nstack backtrace:\n{stack}");
    let shown = cut(&(0..12).map(failure).collect::<String>(), 4000);
    assert!((0..12).all(|at| shown.contains(&format!("cause {at}."))), "{shown}");
}
