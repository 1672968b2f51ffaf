//! The JSON report of Jest, which Vitest writes too.

use super::reading::Reading;
use super::report::{CUT_OFF, Case};
use crate::verify::pattern::pattern;
use crate::verify::proof::TestOutcome;
use serde::Deserialize;
use std::borrow::Cow;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Results {
    test_results: Vec<File>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct File {
    name: String,
    status: String,
    message: Option<String>,
    assertion_results: Vec<Test>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Test {
    ancestor_titles: Vec<String>,
    title: String,
    status: String,
    failure_messages: Option<Vec<String>>,
    location: Option<Location>,
    invocations: Option<u32>,
}

#[derive(Deserialize)]
struct Location {
    line: Option<u32>,
}

/// A test's name may hold half a character, which JSON can escape and a Rust string can't hold.
pub fn without_lone_surrogates(json: &[u8]) -> Cow<'_, [u8]> {
    if memchr::memmem::find(json, br"\ud").is_none() {
        return Cow::Borrowed(json);
    }
    let escapes = pattern!(r"(\\\\|\\ud[89ab]..\\ud[c-f]..)|\\(ud[89a-f]..)");
    Cow::Owned(escapes.replace(&String::from_utf8_lossy(json), "$1$2").into_owned().into_bytes())
}

pub fn read(bytes: &[u8], reading: &mut Reading) -> Result<(), String> {
    let results: Results = serde_json::from_slice(&without_lone_surrogates(bytes)).map_err(|error| {
        if error.is_eof() {
            return CUT_OFF.to_owned();
        }
        format!("the runner's report is malformed: {error}")
    })?;
    for file in results.test_results {
        let (unit, message) = (reading.path(&file.name), file.message.unwrap_or_default());
        let fails_alone =
            file.status == "failed" && file.assertion_results.iter().all(|it| it.status != "failed");
        // Vitest counts a file with no tests as a failure to load.
        if fails_alone && file.assertion_results.is_empty() && !message.starts_with("No test ") {
            reading.unloaded(&unit, &message);
        }
        for test in file.assertion_results {
            let failures = test.failure_messages.unwrap_or_default();
            let case = match test.status.as_str() {
                "passed" => Case::new(TestOutcome::Pass, ""),
                "failed" => Case::new(TestOutcome::Fail, &failures.join("\n")),
                // Vitest skips the tests of a hook that failed.
                "skipped" if fails_alone => {
                    Case::new(TestOutcome::Fail, if message.is_empty() { "a hook failed" } else { &message })
                }
                _ => Case::new(TestOutcome::Skip, ""),
            };
            let retried = !failures.is_empty() || test.invocations.is_some_and(|count| count > 1);
            let titles = test.ancestor_titles.iter().chain([&test.title]).filter(|it| !it.is_empty());
            let name = titles.map(String::as_str).collect::<Vec<_>>().join(" > ");
            let line = test.location.and_then(|it| it.line);
            reading.add(&unit, &name, Case { retried, line, ..case });
        }
    }
    Ok(())
}
