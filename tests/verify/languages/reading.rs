//! Asks a verification how it reads one test.

use crate::support::{Simulation, bundle, files, lines};
use gatewright::verify::{Proof, RunResult};
use serde_json::json;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reading {
    Asserts,
    Idle,
    Unread,
}

/// A test as a runner reports it.
#[derive(Clone, Copy)]
pub struct Reported<'a> {
    pub runner: &'a str,
    pub unit: &'a str,
    pub name: &'a str,
}

impl Reported<'_> {
    /// A report in which it passes, or fails for want of a name.
    pub fn report(self, outcome: Option<bool>) -> RunResult {
        let Self { runner, unit, name } = self;
        let missing = "ImportError";
        let cases = outcome.into_iter();
        let text = match runner {
            "go-test" => {
                let event = |action| json!({ "Action": action, "Package": unit, "Test": name, "Output": missing });
                let events = cases.flat_map(|passes| ["run", "output", if passes { "pass" } else { "fail" }].map(event));
                events.map(|it| format!("{it}\n")).collect::<String>() + "gatewright-end\n"
            }
            "cargo-test" => {
                let target = json!({ "target": { "kind": ["lib"], "name": "a", "src_path": unit }, "executable": "a" });
                let start = if name.contains("(line ") { "   Doc-tests a" } else { "     Running unittests (target/a)" };
                let line = |passes| format!("test {name} ... {}\n", if passes { "ok" } else { "FAILED" });
                let failure = format!("failures:\n---- {name} stdout ----\n{missing}\n");
                format!("{target}\n{start}\nrunning 1 test\n{}{failure}test result: ok\ngatewright-end\n", cases.map(line).collect::<String>())
            }
            "ctest" => {
                let case = |passes| {
                    let word = if passes { "OK" } else { "FAILED" };
                    format!("1: [==========]\n1: [ RUN ] {unit}.{name}\n1: {missing}\n1: [ {word} ] {unit}.{name}\n1/1 Test #1: all ... Passed 0.1 sec\n")
                };
                format!("\x1eoutput\n{}\x1eend\n", cases.map(case).collect::<String>())
            }
            "junit" | "phpunit" => {
                let inside = |passes| if passes { String::new() } else { format!("<error message='{missing}'/>") };
                let case = |passes| format!("<testcase classname='{unit}' file='{unit}' name='{name}'>{}</testcase>", inside(passes));
                format!("<testsuite>{}</testsuite>", cases.map(case).collect::<String>())
            }
            _ => lines(cases.map(|passes| {
                json!({ "event": "case", "file": unit, "name": name, "outcome": if passes { "pass" } else { "fail" }, "text": missing })
            })),
        };
        bundle(runner, &text)
    }

    /// A change that writes this file of tests, beside files that stay as they are.
    pub fn simulation(self, file: (&str, &str), others: &[(&str, &str)]) -> Simulation {
        let mut simulation = Simulation::new(&files(others), &[files(&[file, ("source.txt", "new")])]);
        simulation.base.insert("source.txt".into(), "old".into());
        simulation.request.options.command = Some("test".into());
        simulation.request.options.report = (self.runner == "junit").then(|| "report.xml".into());
        simulation
    }

    pub fn proof(self, mut simulation: Simulation) -> Proof {
        simulation.verify(|run, _| {
            self.report(
                [("B", false), ("C", true)].iter().find(|it| it.0 == run.tree.name.word()).map(|it| it.1),
            )
        })
    }

    pub fn reading(self, file: (&str, &str), others: &[(&str, &str)]) -> Reading {
        let proof = self.proof(self.simulation(file, others));
        match &proof.tests[..] {
            [test] if test.proven.is_some() => Reading::Asserts,
            [test] if test.asserts_nothing => Reading::Idle,
            [test] if test.unread => Reading::Unread,
            _ => panic!("{proof:#?}"),
        }
    }

    /// Each text is the whole file, and is read the same with Windows' line ends and a byte order mark.
    pub fn expect(self, wanted: Reading, path: &str, texts: &[impl AsRef<str>], others: &[(&str, &str)]) {
        let as_saved = |text: &str| [text.to_owned(), format!("\u{feff}{}", text.replace('\n', "\r\n"))];
        let is_misread =
            |text: &&str| as_saved(text).iter().any(|text| self.reading((path, text), others) != wanted);
        let misread: Vec<_> = texts.iter().map(AsRef::as_ref).filter(is_misread).collect();
        assert!(misread.is_empty(), "these are not read as {wanted:?}:\n\n{}", misread.join("\n\n"));
    }
}
