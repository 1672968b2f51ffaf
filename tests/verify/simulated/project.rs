//! A small Python project, and a stand-in for pytest that works out what its tests would do in a tree.

use crate::support::{Files, Simulation, bundle, changed, files, lines, with_probes};
use gatewright::verify::{Proof, Run, RunResult};
use serde_json::{Value, json};
use std::collections::BTreeMap;

/// `double` is right only for 2, and `half` has long been wrong.
const FUNCTIONS: [(&str, &str); 3] = [("next", "x + 1"), ("double", "x + 2"), ("half", "x")];
pub const ADDS: (&str, &str) = ("adds", "assert next(1) == 2");
pub const DOUBLES: (&str, &str) = ("doubles", "assert double(2) == 4");
pub const TRIPLES: (&str, &str) = ("triples", "assert double(3) == 6");
pub const HALVES: (&str, &str) = ("halves", "assert half(4) == 2");
pub const KEEPS: (&str, &str) = ("keeps", "assert half(0) == 0");

/// The source, with these functions rewritten or added. One with no expression is taken out.
pub fn source(edits: &[(&str, &str)]) -> Files {
    let functions: BTreeMap<_, _> = FUNCTIONS.iter().chain(edits).copied().collect();
    let text = |(name, value): (&&str, &&str)| format!("def {name}(x):\n    return {value}\n\n");
    files(&[("sums.py", &functions.iter().filter(|it| !it.1.is_empty()).map(text).collect::<String>())])
}

/// A file of tests, each with its one statement. It imports each function that they call.
pub fn tests(file: &str, tests: &[(&str, &str)]) -> Files {
    let called = tests
        .iter()
        .filter_map(|(_, code)| call_in(code))
        .filter(|(name, _)| !["skip", "alternates"].contains(name));
    let imports: String = called.map(|(name, _)| format!("from sums import {name}\n")).collect();
    let text: String =
        tests.iter().map(|(name, code)| format!("\ndef test_{name}():\n    {code}\n")).collect();
    files(&[(&format!("test_{file}.py"), &(imports + &text))])
}

pub fn base() -> Files {
    let manifest = files(&[("pyproject.toml", "[project]\nname = \"sums\"\n")]);
    changed(&manifest, &[source(&[]), tests("main", &[ADDS, DOUBLES]), tests("other", &[HALVES, KEEPS])])
}

/// A fix, with a new test of it.
pub fn fix() -> Files {
    changed(&source(&[("double", "x * 2")]), &[tests("main", &[ADDS, DOUBLES, TRIPLES])])
}

pub fn simulation(edits: &[Files]) -> Simulation {
    Simulation::new(&base(), edits)
}

pub fn verify(simulation: &mut Simulation) -> Proof {
    let mut runner = Runner::default();
    simulation.verify(|run, tree| runner.run(run, tree))
}

fn call_in(code: &str) -> Option<(&str, i64)> {
    let (name, rest) = code.trim_start_matches("assert ").split_once('(')?;
    Some((name, rest.split(')').next()?.parse().unwrap_or(0)))
}

#[derive(Default)]
pub struct Runner {
    /// How often `alternates()` has been called, in all runs.
    pub turns: i64,
    /// How many tests have run before this one, in this run.
    earlier: i64,
    /// The probe that the last call passed.
    probe: Option<String>,
}

impl Runner {
    fn value(&mut self, source: &str, name: &str, x: i64) -> i64 {
        let body = source.split_once(&format!("def {name}(x):\n")).unwrap().1.trim_start();
        self.probe = body
            .strip_prefix("__import__('sys').audit('gatewright', ")
            .and_then(|it| Some(it.split_once(')')?.0.into()));
        let expression = body.split_once("return ").unwrap().1.lines().next().unwrap();
        let mut words = ["+"].into_iter().chain(expression.split(' '));
        let mut value = 0;
        while let Some((operator, operand)) = words.next().zip(words.next()) {
            let operand = match operand {
                "x" => x,
                "earlier" => self.earlier,
                "alternates()" => self.alternate(),
                number => number.parse().unwrap(),
            };
            value = match operator {
                "+" => value + operand,
                "*" => value * operand,
                _ => value / operand,
            };
        }
        value
    }

    fn alternate(&mut self) -> i64 {
        self.turns += 1;
        self.turns % 2
    }

    fn outcome(&mut self, source: &str, code: &str) -> (&'static str, String) {
        let result = match call_in(code).unwrap() {
            ("skip", _) => return ("skip", String::new()),
            ("alternates", _) => self.alternate(),
            (name, x) => self.value(source, name, x),
        };
        let expected = code.split_once(" == ").map(|(_, it)| it.parse::<i64>().unwrap());
        match expected.filter(|it| *it != result) {
            None => ("pass", String::new()),
            Some(expected) => ("fail", format!("assert {result} == {expected}")),
        }
    }

    pub fn run(&mut self, run: &Run, tree: &Files) -> RunResult {
        let source = &tree["sums.py"];
        if source.contains("os._exit") {
            return bundle("pytest", "");
        }
        let written = run.script.lines().find_map(|it| it.strip_suffix("' >\"$G/selection/pytest.json\""));
        let selection: Value =
            written.map_or(Value::Null, |it| serde_json::from_str(it.split_once('\'').unwrap().1).unwrap());
        let is_selected =
            |key: &str, name: &str| selection[key].as_array().is_none_or(|all| all.contains(&json!(name)));
        let is_left_out = |name: &str| {
            ["conftest.py", "pyproject.toml"]
                .iter()
                .any(|it| tree.get(*it).is_some_and(|it| it.contains(name)))
        };
        let (mut events, mut probes) = (Vec::new(), String::new());
        self.earlier = 0;
        for (file, text) in
            tree.iter().filter(|(path, _)| path.starts_with("test_") && is_selected("units", path))
        {
            let mut imported = text.lines().filter_map(|line| line.strip_prefix("from sums import "));
            if let Some(name) = imported.find(|name| !source.contains(&format!("def {name}("))) {
                events.push(
                    json!({ "event": "unloaded", "file": file, "text": format!("ImportError: {name}") }),
                );
                continue;
            }
            for (name, code) in text.split("\ndef ").skip(1).filter_map(|it| it.split_once("():\n")) {
                if is_selected("names", name) && !is_left_out(name) {
                    let (outcome, text) = self.outcome(source, code.trim());
                    events.push(json!({ "event": "case", "file": file, "name": name, "outcome": outcome, "text": text }));
                    self.earlier += 1;
                    probes
                        .extend(self.probe.take().map(|number| format!("{number}\t/tree/{file}\t{name}\n")));
                }
            }
        }
        with_probes(bundle("pytest", &lines(events)), &probes)
    }
}
