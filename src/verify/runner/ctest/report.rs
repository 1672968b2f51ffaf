//! What `ctest --verbose` prints: each test's output after its number, and then a line with its result.

use crate::verify::format::reading::Reading;
use crate::verify::format::report::{CUT_OFF, Case};
use crate::verify::format::sections::Sections;
use crate::verify::pattern::pattern;
use crate::verify::proof::TestOutcome::{self, Fail, Pass, Skip};
use std::collections::BTreeMap;

/// The unit of the tests that aren't GoogleTest's.
const UNIT: &str = "(CTest)";
const KEPT_LINES: usize = 40;

pub fn full_name(unit: &str, name: &str) -> String {
    if unit == UNIT { name.into() } else { format!("{unit}.{name}") }
}

fn case_of(outcome: TestOutcome, lines: &[&str]) -> Case {
    Case::new(outcome, &lines.get(lines.len().saturating_sub(KEPT_LINES)..).unwrap_or_default().join("\n"))
}

/// The cases of GoogleTest in a test's output. One with no end was running when its program died.
fn cases_in<'a>(lines: &[&'a str]) -> (Vec<(&'a str, Case)>, bool) {
    let (mut cases, mut running) = (Vec::new(), None);
    for (place, line) in lines.iter().enumerate() {
        let Some(found) =
            pattern!(r"\[ +(RUN|OK|FAILED|SKIPPED|DISABLED) +\] ([^\s,]+\.[^\s,]+)").all(line).next()
        else {
            continue;
        };
        let [word, name] = [1, 2].map(|group| found.get(group).map_or("", |it| it.as_str()));
        match (word, running) {
            ("RUN", _) => running = Some((name, place + 1)),
            ("DISABLED", _) => cases.push((name, Case::new(Skip, ""))),
            (_, Some((own, start))) if own == name => {
                let outcome = [("OK", Pass), ("SKIPPED", Skip)]
                    .into_iter()
                    .find(|it| it.0 == word)
                    .map_or(Fail, |it| it.1);
                cases.push((name, case_of(outcome, lines.get(start..place).unwrap_or_default())));
                running = None;
            }
            _ => {}
        }
    }
    let last = running.map(|(name, start)| {
        (
            name,
            [lines.get(start..).unwrap_or_default(), &["the program stopped while this test ran"]].concat(),
        )
    });
    cases.extend(last.map(|(name, lines)| (name, case_of(Fail, &lines))));
    (cases, running.is_some())
}

fn add_test(title: &str, result: &str, lines: &[&str], reading: &mut Reading) {
    let outcome = match result {
        _ if result.starts_with("Passed") => Pass,
        _ if result.starts_with("Skipped") || result.contains("Disabled") => Skip,
        _ => Fail,
    };
    let (mut cases, has_died) = cases_in(lines);
    let is_of_googletest = lines.iter().any(|it| it.starts_with("[==========]"));
    if outcome == Skip && cases.is_empty() && pattern!(r"^[\w/]+\.[\w/]+$").matches(title) {
        cases.push((title, Case::new(Skip, "")));
    } else if !is_of_googletest || outcome == Fail && cases.iter().all(|it| it.1.outcome != Fail) {
        reading.add(UNIT, title, case_of(outcome, &[lines, &[result]].concat()));
    }
    for (name, case) in cases {
        let plain = name.replace("DISABLED_", "");
        let Some((suite, own)) = plain.split_once('.') else { continue };
        reading.add(suite, own, case);
        let unit = reading.unit(suite);
        unit.stopped |= has_died;
        if title != plain && unit.target.lines().next_back() != Some(title) {
            unit.target.extend([title, "\n"]);
        }
    }
}

pub fn read(report: &[u8], reading: &mut Reading) -> Result<(), String> {
    let sections = Sections::of(report);
    reading.report.is_blocked = sections.all("unbuilt").next().is_some();
    let output = sections.text("output");
    let mut outputs = BTreeMap::<&str, Vec<&str>>::new();
    for line in output.lines() {
        if let Some(found) = pattern!(r"^ *(?:\d+/\d+)? +Test +#(\d+): (.*?) \.* *(?:\*\*\*)?((?:Passed|Failed|Skipped|Not Run|Exception|Timeout|Subprocess).*?) +[\d.]+ sec$").all(line).next() {
            let [number, title, result] = [1, 2, 3].map(|group| found.get(group).map_or("", |it| it.as_str()));
            add_test(title, result, &outputs.remove(number).unwrap_or_default(), reading);
        } else if let Some((number, text)) = line.split_once(": ").filter(|it| it.0.parse::<u32>().is_ok()) {
            let is_ctests_own = pattern!(r"^(Test command|Working Directory|Test timeout computed to be):").matches(text);
            outputs.entry(number).or_default().extend((!is_ctests_own).then_some(text));
        }
    }
    sections.require_an_end().and(if outputs.is_empty() { Ok(()) } else { Err(CUT_OFF.into()) })
}
