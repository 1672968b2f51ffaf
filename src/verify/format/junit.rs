//! JUnit XML, as any other runner writes it.

use super::reading::Reading;
use super::report::Case;
use crate::verify::proof::TestOutcome;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

const MAX_TEXT_BYTES: usize = 16 << 10;

fn attribute(element: &BytesStart, name: &str) -> Result<String, quick_xml::Error> {
    let Some(attribute) = element.try_get_attribute(name)? else { return Ok(String::new()) };
    Ok(attribute.normalized_value(XmlVersion::Implicit1_0)?.into_owned())
}

/// Some runners give an outcome no element of its own. Older GoogleTest has `status="run" result="skipped"`.
fn outcome_in_attributes(element: &BytesStart) -> Result<TestOutcome, quick_xml::Error> {
    const SKIPS: &[&str] = &[
        "notrun",
        "disabled",
        "skipped",
        "skip",
        "suppressed",
        "ignored",
        "pending",
        "todo",
        "untested",
        "undefined",
    ];
    let words = [attribute(element, "status")?, attribute(element, "result")?].map(|it| it.to_lowercase());
    let says = |any: &[&str]| words.iter().any(|word| any.contains(&word.as_str()));
    let is_marked = attribute(element, "skipped")? == "true" || attribute(element, "ignored")? == "true";
    Ok(match () {
        _ if says(&["fail", "failed", "failure", "error", "errored"]) => TestOutcome::Fail,
        _ if says(SKIPS) || is_marked => TestOutcome::Skip,
        _ => TestOutcome::Pass,
    })
}

#[derive(Default)]
struct Position {
    suite: String,
    case: Option<(String, String, Case)>,
    is_in_failure: bool,
    depth: usize,
    has_suite: bool,
    /// For each open suite: whether it says that something failed, and how many cases had failed before it.
    claims: Vec<(bool, usize)>,
    failed: usize,
}

impl Position {
    fn open(&mut self, element: &BytesStart) -> Result<(), quick_xml::Error> {
        self.depth += 1;
        match (element.local_name().as_ref(), &mut self.case) {
            ("testsuites", _) => self.has_suite = true,
            ("testsuite", _) => {
                (self.suite, self.has_suite) = (attribute(element, "name")?, true);
                let counts = [attribute(element, "failures")?, attribute(element, "errors")?];
                self.claims
                    .push((counts.iter().any(|it| it.parse::<u32>().is_ok_and(|it| it > 0)), self.failed));
            }
            ("failure" | "error", None) => self.claims.last_mut().into_iter().for_each(|it| it.0 = true),
            ("testcase", _) => {
                let names =
                    [attribute(element, "classname")?, attribute(element, "file")?, self.suite.clone()];
                let unit = names.into_iter().find(|it| !it.is_empty()).unwrap_or_else(|| "tests".into());
                let case = Case::new(outcome_in_attributes(element)?, "");
                let line = attribute(element, "line")?.parse().ok();
                self.case = Some((unit, attribute(element, "name")?, Case { line, ..case }));
            }
            ("failure" | "error", Some((_, _, case))) => {
                (case.outcome, case.text) = (TestOutcome::Fail, attribute(element, "message")? + "\n");
                self.is_in_failure = true;
            }
            ("skipped" | "disabled", Some((_, _, case))) if case.outcome == TestOutcome::Pass => {
                case.outcome = TestOutcome::Skip
            }
            ("flakyFailure" | "flakyError", Some((_, _, case))) => case.retried = true,
            _ => {}
        }
        Ok(())
    }

    fn close(&mut self, element: &str, reading: &mut Reading) {
        self.depth = self.depth.saturating_sub(1);
        self.is_in_failure = false;
        if self.claims.pop_if(|_| element == "testsuite") == Some((true, self.failed)) {
            self.failed += 1;
            let unit = if self.suite.is_empty() {
                "tests".into()
            } else {
                self.suite.replace(reading.root, "<tree>")
            };
            reading.add(
                &unit,
                "(the whole suite)",
                Case::new(TestOutcome::Fail, "it failed outside its cases"),
            );
        }
        if let Some((unit, name, mut case)) = self.case.take_if(|_| element == "testcase") {
            self.failed += usize::from(case.outcome == TestOutcome::Fail || case.retried);
            // The body often repeats the message.
            if let Some((_, body)) =
                case.text.split_once('\n').filter(|(message, body)| body.contains(message))
            {
                case.text = body.into();
            }
            reading.add(&unit.replace(reading.root, "<tree>"), &name, case);
        }
    }

    fn text(&mut self, text: &str) {
        if let Some((_, _, case)) =
            self.case.as_mut().filter(|it| self.is_in_failure && it.2.text.len() < MAX_TEXT_BYTES)
        {
            case.text.extend(text.chars().take(MAX_TEXT_BYTES));
        }
    }
}

fn read_events(xml: &str, position: &mut Position, reading: &mut Reading) -> Result<(), quick_xml::Error> {
    let mut reader = Reader::from_str(xml);
    loop {
        match reader.read_event()? {
            Event::Start(element) => position.open(&element)?,
            Event::Empty(element) => {
                position.open(&element)?;
                position.close(element.local_name().as_ref(), reading);
            }
            Event::End(element) => position.close(element.local_name().as_ref(), reading),
            Event::Text(text) if position.is_in_failure => position.text(&text.xml10_content()),
            Event::CData(text) if position.is_in_failure => position.text(&text.xml10_content()),
            Event::GeneralRef(name) if position.is_in_failure => {
                let reference = format!("&{};", name.xml10_content());
                position.text(&quick_xml::escape::unescape(&reference).unwrap_or_default());
            }
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

pub fn read(bytes: &[u8], reading: &mut Reading) -> Result<(), String> {
    if bytes.starts_with(b"\xFF\xFE") || bytes.starts_with(b"\xFE\xFF") {
        return Err("is UTF-16; have the runner write UTF-8".into());
    }
    let mut position = Position::default();
    read_events(&String::from_utf8_lossy(bytes), &mut position, reading)
        .map_err(|error| format!("is malformed or cut off: {error}"))?;
    match position {
        Position { depth: 1.., .. } => Err("is cut off".into()),
        Position { has_suite: false, .. } => Err("is not JUnit XML: it has no <testsuite>".into()),
        _ => Ok(()),
    }
}
