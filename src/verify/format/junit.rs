//! JUnit XML.

use super::reading::Reading;
use super::report::{CUT_OFF, Case};
use crate::verify::proof::TestOutcome;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

pub(super) const MAX_TEXT_BYTES: usize = 16 << 10;

pub(super) fn attribute(element: &BytesStart, name: &str) -> Result<String, quick_xml::Error> {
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

/// The name of the case that stands for a suite which failed although none of its cases did.
const WHOLE_SUITE: &str = "(the whole suite)";

/// One `<testcase>`.
pub struct Entry {
    /// The names of the suites that hold it, the outermost first.
    pub suites: Vec<String>,
    pub class: String,
    pub file: String,
    pub name: String,
    /// The type of its failure.
    pub kind: String,
    pub case: Case,
}

#[derive(Default)]
struct Position {
    suites: Vec<String>,
    entry: Option<Entry>,
    is_in_failure: bool,
    depth: usize,
    has_suite: bool,
    /// For each open suite: whether it says that something failed, and how many cases had failed before it.
    claims: Vec<(bool, usize)>,
    failed: usize,
}

impl Position {
    fn entry_for(&self, name: String, case: Case) -> Entry {
        let (class, file, kind) = Default::default();
        Entry { suites: self.suites.clone(), class, file, name, kind, case }
    }

    fn open(&mut self, element: &BytesStart) -> Result<(), quick_xml::Error> {
        self.depth += 1;
        match (element.local_name().as_ref(), &mut self.entry) {
            ("testsuites", _) => self.has_suite = true,
            ("testsuite", _) => {
                self.suites.push(attribute(element, "name")?);
                self.has_suite = true;
                let counts = [attribute(element, "failures")?, attribute(element, "errors")?];
                self.claims
                    .push((counts.iter().any(|it| it.parse::<u32>().is_ok_and(|it| it > 0)), self.failed));
            }
            ("failure" | "error", None) => self.claims.last_mut().into_iter().for_each(|it| it.0 = true),
            ("testcase", _) => {
                let line = attribute(element, "line")?.parse().ok();
                let case = Case { line, ..Case::new(outcome_in_attributes(element)?, "") };
                let (class, file) = (attribute(element, "classname")?, attribute(element, "file")?);
                self.entry = Some(Entry { class, file, ..self.entry_for(attribute(element, "name")?, case) });
            }
            ("failure" | "error", Some(Entry { case, kind, .. })) => {
                (case.outcome, case.text) = (TestOutcome::Fail, attribute(element, "message")? + "\n");
                *kind = attribute(element, "type")?;
                self.is_in_failure = true;
            }
            ("skipped" | "disabled", Some(Entry { case, .. })) if case.outcome == TestOutcome::Pass => {
                case.outcome = TestOutcome::Skip
            }
            ("flakyFailure" | "flakyError", Some(Entry { case, .. })) => case.retried = true,
            _ => {}
        }
        Ok(())
    }

    fn close(&mut self, element: &str) -> Option<Entry> {
        self.depth = self.depth.saturating_sub(1);
        self.is_in_failure = false;
        let mut entry = self.entry.take_if(|_| element == "testcase");
        if element == "testsuite" {
            if self.claims.pop() == Some((true, self.failed)) {
                let case = Case::new(TestOutcome::Fail, "it failed outside its cases");
                entry = Some(self.entry_for(WHOLE_SUITE.into(), case));
            }
            self.suites.pop();
        }
        let case = &mut entry.as_mut()?.case;
        self.failed += usize::from(case.outcome == TestOutcome::Fail || case.retried);
        // The body often repeats the message.
        if let Some((_, body)) = case.text.split_once('\n').filter(|(message, body)| body.contains(message)) {
            case.text = body.into();
        }
        entry
    }

    fn text(&mut self, text: &str) {
        if let Some(entry) = self.entry.as_mut().filter(|it| it.case.text.len() < MAX_TEXT_BYTES) {
            entry.case.text.extend(text.chars().take(MAX_TEXT_BYTES));
        }
    }
}

/// The text that an event stands for, if it is no tag.
pub(super) fn text_of(event: &Event) -> String {
    match event {
        Event::Text(text) => text.xml10_content().into(),
        Event::CData(text) => text.xml10_content().into(),
        Event::GeneralRef(name) => {
            quick_xml::escape::unescape(&format!("&{};", name.xml10_content())).unwrap_or_default().into()
        }
        _ => String::new(),
    }
}

fn read_events(
    xml: &str,
    position: &mut Position,
    take: &mut dyn FnMut(Entry),
) -> Result<(), quick_xml::Error> {
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    loop {
        match reader.read_event()? {
            Event::Start(element) => position.open(&element)?,
            Event::End(element) => {
                position.close(element.local_name().as_ref()).into_iter().for_each(&mut *take)
            }
            Event::Eof => return Ok(()),
            other if position.is_in_failure => position.text(&text_of(&other)),
            _ => {}
        }
    }
}

/// Gives each case of a file in turn. An error's text follows the file's name.
pub fn each(bytes: &[u8], mut take: impl FnMut(Entry)) -> Result<(), String> {
    if bytes.starts_with(b"\xFF\xFE") || bytes.starts_with(b"\xFE\xFF") {
        return Err("is UTF-16; have the runner write UTF-8".into());
    }
    let mut position = Position::default();
    read_events(&String::from_utf8_lossy(bytes), &mut position, &mut take)
        .map_err(|error| format!("is malformed or cut off: {error}"))?;
    match position {
        Position { depth: 1.., .. } => Err("is cut off".into()),
        Position { has_suite: false, .. } => {
            Err("is neither JUnit XML nor TRX: it has no <testsuite>".into())
        }
        _ => Ok(()),
    }
}

/// The same for a report that we asked a runner for, and that is empty if the runner died.
pub fn each_asked_for(bytes: &[u8], take: impl FnMut(Entry)) -> Result<(), String> {
    match bytes.trim_ascii().is_empty() {
        true => Err(CUT_OFF.into()),
        false => each(bytes, take).map_err(|error| format!("the runner's report {error}")),
    }
}

/// Reads a file of whose runner nothing is known.
pub fn read(bytes: &[u8], reading: &mut Reading) -> Result<(), String> {
    each(bytes, |Entry { mut suites, class, file, name, case, .. }| {
        let mut names = [class, file].into_iter().chain(suites.pop());
        let unit = names.find(|it| !it.is_empty()).unwrap_or_else(|| "tests".into());
        reading.add(&unit.replace(reading.root, "<tree>"), &name, case);
    })
}
