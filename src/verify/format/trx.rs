//! TRX, which `dotnet test` writes. A result names its test by an id, and the test's class comes later in the file.

use super::junit::{MAX_TEXT_BYTES, attribute, text_of};
use super::reading::Reading;
use super::report::Case;
use crate::verify::pattern::pattern;
use crate::verify::proof::TestOutcome;
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use std::collections::BTreeMap;

/// How far into a file its first element is looked for.
const HEAD_BYTES: usize = 2000;

struct TestResult {
    id: String,
    name: String,
    case: Case,
}

#[derive(Default)]
struct Run {
    results: Vec<TestResult>,
    classes: BTreeMap<String, String>,
    /// The id of the definition that is being read.
    defined: String,
    is_in_error: bool,
    /// What the file says of the run as a whole.
    outcome: Option<String>,
    has_ended: bool,
}

pub fn is_trx(bytes: &[u8]) -> bool {
    let head = String::from_utf8_lossy(bytes.get(..HEAD_BYTES).unwrap_or(bytes));
    pattern!(r"<(\w[\w.-]*)").group(&head) == Some("TestRun")
}

fn outcome_of(word: &str) -> TestOutcome {
    match word {
        "Passed" | "PassedButRunAborted" | "Warning" | "Completed" => TestOutcome::Pass,
        "NotExecuted" | "Inconclusive" | "Pending" | "NotRunnable" => TestOutcome::Skip,
        _ => TestOutcome::Fail,
    }
}

impl Run {
    fn open(&mut self, element: &BytesStart) -> Result<(), quick_xml::Error> {
        match element.local_name().as_ref() {
            "UnitTestResult" => self.results.push(TestResult {
                id: attribute(element, "testId")?,
                name: attribute(element, "testName")?,
                case: Case::new(outcome_of(&attribute(element, "outcome")?), ""),
            }),
            "ErrorInfo" => self.is_in_error = true,
            "UnitTest" => self.defined = attribute(element, "id")?,
            "TestMethod" => drop(self.classes.insert(self.defined.clone(), attribute(element, "className")?)),
            "ResultSummary" => self.outcome = Some(attribute(element, "outcome")?),
            _ => {}
        }
        Ok(())
    }

    fn add_text(&mut self, text: &str) {
        let result =
            self.results.last_mut().filter(|it| self.is_in_error && it.case.text.len() < MAX_TEXT_BYTES);
        result.into_iter().for_each(|it| it.case.text.extend(text.chars().take(MAX_TEXT_BYTES)));
    }

    fn read(&mut self, xml: &str) -> Result<(), quick_xml::Error> {
        let mut reader = Reader::from_str(xml);
        reader.config_mut().expand_empty_elements = true;
        loop {
            match reader.read_event()? {
                Event::Start(element) => self.open(&element)?,
                Event::End(element) => match element.local_name().as_ref() {
                    "ErrorInfo" => self.is_in_error = false,
                    "TestRun" => self.has_ended = true,
                    _ => self.add_text("\n"),
                },
                Event::Eof => return Ok(()),
                other => self.add_text(&text_of(&other)),
            }
        }
    }
}

pub fn read(bytes: &[u8], reading: &mut Reading) -> Result<(), String> {
    let mut run = Run::default();
    run.read(&String::from_utf8_lossy(bytes)).map_err(|error| format!("is malformed or cut off: {error}"))?;
    let has_a_failure = run.results.iter().any(|it| it.case.outcome == TestOutcome::Fail);
    for TestResult { id, name, case } in run.results {
        // Older files add the assembly to a class's name. xUnit starts a test's name with its class.
        let class = run.classes.get(&id).and_then(|it| it.split(',').next()).unwrap_or("tests");
        let own = name.strip_prefix(class).and_then(|it| it.strip_prefix('.')).unwrap_or(&name);
        reading.add(class, own, case);
    }
    match run.outcome.as_deref() {
        _ if !run.has_ended => Err("is cut off".into()),
        Some("Aborted" | "Error" | "Timeout") => Err("says that the run was aborted".into()),
        Some("Failed") if !has_a_failure => Err("says that the run failed outside its tests".into()),
        _ => Ok(()),
    }
}
