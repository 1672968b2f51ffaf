//! What our own reporters write: a JSON line for each event.

use super::reading::Reading;
use super::report::{CUT_OFF, Case};
use crate::verify::proof::TestOutcome;
use serde::Deserialize;
use std::collections::BTreeSet;

/// The name of the one test of a plain script.
const WHOLE_FILE: &str = "(the whole file)";

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    Start,
    Case,
    Unloaded,
    SkippedFile,
    Script,
    End,
}

#[derive(Deserialize)]
struct Line {
    event: Kind,
    file: Option<String>,
    name: Option<String>,
    outcome: Option<TestOutcome>,
    line: Option<u32>,
    text: Option<String>,
    #[serde(default)]
    retried: bool,
}

pub fn read(bytes: &[u8], reading: &mut Reading) -> Result<(), String> {
    let mut running = BTreeSet::new();
    let mut has_ended = false;
    for line in bytes.split(|byte| *byte == b'\n').filter(|line| !line.is_empty()) {
        let line: Line = serde_json::from_slice(&super::jest::without_lone_surrogates(line))
            .map_err(|error| format!("the runner's report is malformed: {error}"))?;
        let (unit, name) = (reading.path(&line.file.unwrap_or_default()), line.name.unwrap_or_default());
        let text = line.text.unwrap_or_default();
        match line.event {
            Kind::Start => drop(running.insert((unit, name))),
            Kind::Case => {
                let case = Case::new(line.outcome.unwrap_or(TestOutcome::Fail), &text);
                reading.add(&unit, &name, Case { line: line.line, retried: line.retried, ..case });
                running.remove(&(unit, name));
            }
            Kind::Unloaded => reading.unloaded(&unit, &text),
            Kind::SkippedFile => reading.unit(&unit).skipped = true,
            Kind::Script => {
                reading.add(&unit, WHOLE_FILE, Case::new(TestOutcome::Pass, ""));
                reading.unit(&unit).is_script = true;
            }
            Kind::End => has_ended = true,
        }
    }
    let is_whole = has_ended && running.is_empty();
    for (unit, name) in running {
        reading.add(&unit, &name, Case::new(TestOutcome::Fail, "the runner stopped while this test ran"));
    }
    if is_whole { Ok(()) } else { Err(CUT_OFF.into()) }
}
