//! What `cargo test --message-format=json` prints: Cargo's JSON for the build, and then libtest's text.

use crate::verify::format::reading::Reading;
use crate::verify::format::report::Case;
use crate::verify::path::file_name;
use crate::verify::pattern::pattern;
use crate::verify::proof::TestOutcome;
use crate::verify::runner::rust::Target;
use serde::Deserialize;
use std::collections::BTreeMap;

/// Ends the name of the unit that holds a file's doc tests.
pub const DOCS: &str = " (docs)";
const MAX_TEXT_BYTES: usize = 16 << 10;

#[derive(Deserialize)]
struct Message {
    target: Target,
    executable: Option<String>,
    message: Option<Diagnostic>,
}

#[derive(Deserialize)]
struct Diagnostic {
    level: String,
    rendered: Option<String>,
}

/// One test program's output. Doc tests have no target.
#[derive(Default)]
struct Program<'a> {
    target: Option<Target>,
    lines: Vec<&'a str>,
}

pub fn read(text: &str, reading: &mut Reading) -> Result<(), String> {
    let mut executables = BTreeMap::new();
    let mut errors = BTreeMap::<String, (String, String)>::new();
    let mut programs = Vec::<Program>::new();
    // A test that has failed may print anything, so its output starts no new program.
    let (mut is_building, mut is_in_failures) = (true, false);
    for line in text.lines() {
        let running = line.strip_prefix("     Running ").filter(|_| !is_in_failures);
        if line.starts_with("gatewright-") {
            (is_building, is_in_failures) = (true, false);
        } else if let Some(target) =
            running.and_then(|it| executables.get(file_name(it).trim_end_matches(')')))
        {
            programs.push(Program { target: Some(Target::clone(target)), lines: Vec::new() });
            is_building = false;
        } else if line.starts_with("   Doc-tests ") && !is_in_failures {
            programs.push(Program::default());
            is_building = false;
        } else if let Some(program) = programs.last_mut().filter(|_| !is_building) {
            is_in_failures = line == "failures:" || is_in_failures && !line.starts_with("test result: ");
            program.lines.push(line);
        } else if let Ok(Message { target, executable, message }) = serde_json::from_str(line) {
            if let Some(Diagnostic { rendered: Some(text), .. }) = message.filter(|it| it.level == "error") {
                let (_, all) =
                    errors.entry(reading.path(&target.src_path)).or_insert((target.flag(), String::new()));
                *all += if all.len() < MAX_TEXT_BYTES && !all.contains(&text) { &text } else { "" };
            }
            executables.extend(executable.map(|path| (file_name(&path).to_owned(), target)));
        }
    }
    reading.report.is_blocked = !errors.is_empty();
    for (unit, (flag, text)) in errors {
        reading.unloaded(&unit, &text);
        reading.unit(&unit).target = flag;
    }
    let mut ending = Ok(());
    for program in &programs {
        ending = ending.and(read_program(program, reading));
    }
    if text.ends_with("gatewright-end\n") {
        ending
    } else {
        Err("cargo test was stopped before it had finished".into())
    }
}

fn is_a_list(lines: &[&str]) -> bool {
    lines.iter().any(|line| pattern!(r"^\d+ tests?, \d+ benchmarks?$").matches(line))
        && !lines.iter().any(|it| it.starts_with("running "))
}

/// Each test's outcome. One that has none was running when the program died.
fn outcomes<'a>(lines: &[&'a str]) -> Vec<(&'a str, Option<TestOutcome>)> {
    let outcome_of = |result: &str| match result {
        _ if result.starts_with("ignored") => Some(TestOutcome::Skip),
        _ if result.ends_with("FAILED") => Some(TestOutcome::Fail),
        _ => result.ends_with("ok").then_some(TestOutcome::Pass),
    };
    let (mut tests, is_a_list) = (Vec::new(), is_a_list(lines));
    for line in lines.iter().take_while(|line| !["failures:", "successes:"].contains(line)) {
        // What a child process prints can come before a test's line, or between its name and its result.
        let test =
            line.split_once(" ... ").and_then(|(start, result)| Some((start.split_once("test ")?.1, result)));
        let listed = line.strip_suffix(": test").filter(|_| is_a_list).map(|name| (name, "ignored"));
        match (test.or(listed), tests.last_mut()) {
            (Some((name, result)), _) => {
                tests.push((name.trim_end_matches(" - should panic"), outcome_of(result)))
            }
            (None, Some((_, outcome @ None))) if !line.starts_with("test result: ") => {
                *outcome = outcome_of(line)
            }
            _ => {}
        }
    }
    tests
}

fn failure_texts<'a>(lines: &[&'a str]) -> BTreeMap<&'a str, String> {
    let mut texts = BTreeMap::<_, String>::new();
    let mut current = None;
    for line in lines {
        match line.strip_prefix("---- ").and_then(|it| it.strip_suffix(" stdout ----")) {
            Some(name) => current = Some(name),
            None if ["failures:", "stack backtrace:"].contains(line) => current = None,
            None if line.starts_with("note: run with `RUST_BACKTRACE") => {}
            None => {
                if let Some(text) =
                    current.map(|name| texts.entry(name).or_default()).filter(|it| it.len() < MAX_TEXT_BYTES)
                {
                    text.extend([line, "\n"]);
                }
            }
        }
    }
    texts
}

fn read_program(program: &Program, reading: &mut Reading) -> Result<(), String> {
    let Program { target, lines } = program;
    let (mut tests, texts) = (outcomes(lines), failure_texts(lines));
    let ending = lines.iter().rev().take(20).rev().copied().collect::<Vec<_>>().join("\n");
    let case_of = |name: &str, outcome: Option<TestOutcome>| {
        Case::new(outcome.unwrap_or(TestOutcome::Fail), texts.get(name).unwrap_or(&ending))
    };
    let Some(target) = target else {
        add_doc_tests(&tests, case_of, reading);
        return Ok(());
    };
    let unit = reading.path(&target.src_path);
    reading.unit(&unit).target = target.flag();
    let has_harness = lines.iter().any(|line| line.starts_with("running "));
    let has_ended = lines.iter().any(|line| line.starts_with("test result: "));
    if !has_harness && !is_a_list(lines) && target.kind == ["test"] {
        let has_failed = lines.iter().any(|line| line.starts_with("error: test failed"));
        tests = vec![("(the whole program)", (!has_failed).then_some(TestOutcome::Pass))];
    }
    let overflowed = pattern!(r"thread '([^']+)' .*has overflowed its stack").group(&ending);
    tests.extend(overflowed.map(|name| (name, None)));
    for (name, outcome) in &tests {
        reading.add(&unit, name, case_of(name, *outcome));
    }
    reading.unit(&unit).stopped |= has_harness && !has_ended;
    if has_harness && !has_ended && tests.iter().all(|(_, outcome)| outcome.is_some()) {
        return Err(format!("the tests of {unit} stopped before they had finished"));
    }
    Ok(())
}

/// A doc test's name holds its line, which moves with any edit above it. So an item's tests are numbered instead.
fn add_doc_tests(
    tests: &[(&str, Option<TestOutcome>)],
    case_of: impl Fn(&str, Option<TestOutcome>) -> Case,
    reading: &mut Reading,
) {
    let mut items = BTreeMap::<_, BTreeMap<u32, Case>>::new();
    for (name, outcome) in tests {
        let Some((place, rest)) = name.rsplit_once("(line ") else { continue };
        let Some(((file, item), (line, _))) = place.split_once(" - ").zip(rest.split_once(')')) else {
            continue;
        };
        let case = case_of(&format!("{place}(line {line})"), *outcome);
        items.entry((reading.path(file), item.trim())).or_default().insert(line.parse().unwrap_or(0), case);
    }
    for ((file, item), cases) in items {
        let unit = format!("{file}{DOCS}");
        reading.unit(&unit).target = "--doc".into();
        for (number, (line, case)) in (1..).zip(cases) {
            let name = format!("{item} #{number}");
            reading.add(&unit, name.trim_start(), Case { line: Some(line), ..case });
        }
    }
}
