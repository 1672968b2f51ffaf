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

#[derive(Default)]
struct Position {
    suite: String,
    case: Option<(String, String, Case)>,
    is_in_failure: bool,
    depth: usize,
    has_suite: bool,
}

impl Position {
    fn open(&mut self, element: &BytesStart) -> Result<(), quick_xml::Error> {
        self.depth += 1;
        match (element.local_name().as_ref(), &mut self.case) {
            ("testsuites", _) => self.has_suite = true,
            ("testsuite", _) => (self.suite, self.has_suite) = (attribute(element, "name")?, true),
            ("testcase", _) => {
                let names =
                    [attribute(element, "classname")?, attribute(element, "file")?, self.suite.clone()];
                let unit = names.into_iter().find(|it| !it.is_empty()).unwrap_or_else(|| "tests".into());
                let is_run =
                    !["notrun", "disabled", "skipped"].contains(&attribute(element, "status")?.as_str());
                let case = Case::new(if is_run { TestOutcome::Pass } else { TestOutcome::Skip }, "");
                let line = attribute(element, "line")?.parse().ok();
                self.case = Some((unit, attribute(element, "name")?, Case { line, ..case }));
            }
            ("failure" | "error", Some((_, _, case))) => {
                (case.outcome, case.text) = (TestOutcome::Fail, attribute(element, "message")? + "\n");
                self.is_in_failure = true;
            }
            ("skipped", Some((_, _, case))) if case.outcome == TestOutcome::Pass => {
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
        if let Some((unit, name, mut case)) = self.case.take_if(|_| element == "testcase") {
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
