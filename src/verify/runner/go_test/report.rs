//! The events of `go test -json`, between the lines that our shim adds.

use crate::verify::format::reading::Reading;
use crate::verify::format::report::Case;
use crate::verify::path::{joined, within};
use crate::verify::proof::TestOutcome;
use serde::Deserialize;
use std::collections::BTreeMap;

const MAX_OUTPUT_BYTES: usize = 16 << 10;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "PascalCase")]
struct Event {
    action: String,
    package: String,
    import_path: String,
    failed_build: String,
    test: String,
    output: String,
}

#[derive(Default)]
struct Package {
    output: String,
    running: BTreeMap<String, Running>,
    has_tests: bool,
}

#[derive(Default)]
struct Running {
    output: String,
    subtests: Vec<TestOutcome>,
}

fn append(output: &mut String, more: &str) {
    let is_framing = ["=== ", "--- "].iter().any(|it| more.trim_start().starts_with(it));
    if output.len() < MAX_OUTPUT_BYTES && !is_framing {
        *output += more;
    }
}

impl Package {
    /// A test is judged apart from its subtests, which have cases of their own.
    fn finish(&mut self, name: &str, reported: TestOutcome) -> Case {
        let Running { output, subtests } = self.running.remove(name).unwrap_or_default();
        let mut ancestors = std::iter::successors(Some(name), |it| Some(it.rsplit_once('/')?.0)).skip(1);
        if let Some(parent) = ancestors.find(|it| self.running.contains_key(*it)) {
            self.running.entry(parent.into()).or_default().subtests.push(reported);
        }
        let outcome = match reported {
            // A panic in a subtest is printed under its parent.
            TestOutcome::Fail if subtests.contains(&TestOutcome::Fail) && !output.contains("panic: ") => {
                TestOutcome::Pass
            }
            TestOutcome::Pass if !subtests.is_empty() && !subtests.contains(&TestOutcome::Pass) => {
                TestOutcome::Skip
            }
            _ => reported,
        };
        Case::new(outcome, &output)
    }
}

fn unit_of(modules: &[(String, String)], package: &str) -> String {
    let inside = |(path, folder): &(String, String)| {
        let rest = if package == path { "" } else { within(path, package)? };
        Some((path.len(), joined(folder, rest)))
    };
    let folder = modules.iter().filter_map(inside).max().map_or(package.into(), |(_, folder)| folder);
    if folder.is_empty() { ".".into() } else { folder }
}

pub fn read(text: &str, reading: &mut Reading) -> Result<(), String> {
    let mut modules = Vec::new();
    let mut packages = BTreeMap::<String, Package>::new();
    // Compiler errors by import path. Before Go 1.24 they are plain lines, which have none.
    let mut builds = BTreeMap::<String, String>::new();
    for line in text.lines() {
        if let Some((path, folder)) =
            line.strip_prefix("gatewright-module ").and_then(|it| it.split_once(' '))
        {
            modules.push((path.to_owned(), reading.path(folder)));
            continue;
        }
        let event = serde_json::from_str(line).unwrap_or_else(|_| {
            match line.split_whitespace().collect::<Vec<_>>()[..] {
                ["FAIL", package, _, "failed]"] => {
                    Event { action: "fail".into(), package: package.into(), ..Event::default() }
                }
                _ => Event { action: "build-output".into(), output: format!("{line}\n"), ..Event::default() },
            }
        });
        if event.action.starts_with("build-") {
            append(builds.entry(event.import_path).or_default(), &event.output);
            continue;
        }
        let unit = unit_of(&modules, &event.package);
        let package = packages.entry(unit.clone()).or_default();
        let outcome = TestOutcome::ALL.iter().find(|it| it.word() == event.action);
        match (event.action.as_str(), event.test.as_str(), outcome) {
            ("run", test, _) => {
                package.has_tests = true;
                package.running.insert(test.into(), Running::default());
            }
            ("output", test, _) => {
                append(
                    package.running.get_mut(test).map_or(&mut package.output, |it| &mut it.output),
                    &event.output,
                );
            }
            ("fail", "", _) if !package.has_tests => {
                let errors = builds.get(&event.failed_build).map_or("", String::as_str);
                reading.unloaded(&unit, &format!("{errors}{}", package.output));
            }
            (_, test, Some(outcome)) if !test.is_empty() => {
                let case = package.finish(test, *outcome);
                reading.unit(&unit).stopped |= case.text.contains("panic: ");
                reading.add(&unit, test, case);
            }
            _ => {}
        }
    }
    for (unit, package) in packages {
        for (name, running) in package.running {
            let text =
                format!("the package stopped while this test ran\n{}{}", running.output, package.output);
            reading.add(&unit, &name, Case::new(TestOutcome::Fail, &text));
            reading.unit(&unit).stopped = true;
        }
    }
    if text.ends_with("gatewright-end\n") {
        Ok(())
    } else {
        Err("go test was stopped before it had finished".into())
    }
}
