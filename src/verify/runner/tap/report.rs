//! TAP. A point may be a test, or one assertion of a test that a comment or an indented subtest names.

use crate::colours::without_colours;
use crate::verify::format::reading::Reading;
use crate::verify::format::report::{CUT_OFF, Case};
use crate::verify::language::{self, title::SEPARATOR};
use crate::verify::pattern::pattern;
use crate::verify::proof::TestOutcome::{self, Fail, Pass, Skip};

/// The unit of the tests that name no file.
pub const UNIT: &str = "(TAP)";
const MAX_TEXT_BYTES: usize = 16 << 10;
const MAX_DEPTH: usize = 32;

struct Point<'a> {
    title: &'a str,
    outcome: TestOutcome,
    text: String,
    /// The comment above it.
    heading: Option<&'a str>,
    inner: Vec<Point<'a>>,
}

/// The points of one stream or subtest.
#[derive(Default)]
struct Level<'a> {
    indent: usize,
    points: Vec<Point<'a>>,
    planned: Option<usize>,
    heading: Option<&'a str>,
}

#[derive(Default)]
struct Parser<'a> {
    open: Vec<Level<'a>>,
    streams: Vec<Level<'a>>,
    /// The indent of the block of YAML that is being read.
    in_details: Option<usize>,
    has_bailed_out: bool,
}

fn point_in(line: &str) -> Option<(TestOutcome, &str)> {
    let found =
        pattern!(r"^(not )?ok\b *\d* *(?:- *)?(.*?)(?:\s*#\s*(?i:(skip|todo)\w*\b.*|time=\S*))?\s*\{?$")
            .all(line)
            .next()?;
    let outcome = match (found.get(1), found.get(3)) {
        (_, Some(_)) => Skip,
        (Some(_), _) => Fail,
        _ => Pass,
    };
    Some((outcome, found.get(2)?.as_str()))
}

impl<'a> Parser<'a> {
    /// The level at this indent, and the points of the deeper one that has just ended.
    fn level_at(&mut self, indent: usize) -> Option<(&mut Level<'a>, Vec<Point<'a>>)> {
        let mut inner = Vec::new();
        while let Some(deeper) = self.open.pop_if(|it| it.indent > indent) {
            inner = deeper.points;
        }
        if self.open.last().is_none_or(|it| it.indent < indent) && self.open.len() < MAX_DEPTH {
            self.open.push(Level { indent, ..Level::default() });
        }
        Some((self.open.last_mut()?, inner))
    }

    fn end_the_stream(&mut self) {
        self.streams.extend(std::mem::take(&mut self.open).into_iter().take(1));
    }

    fn add_detail(&mut self, line: &str) {
        let last = self.open.last_mut().and_then(|it| it.points.last_mut());
        let failed = last.filter(|it| it.outcome == Fail && it.text.len() < MAX_TEXT_BYTES);
        failed.into_iter().for_each(|it| it.text.extend([line, "\n"]));
    }

    fn read(&mut self, whole: &'a str) -> Option<()> {
        let line = whole.trim();
        let indent = whole.len() - whole.trim_start().len();
        let is_complete = |it: &Level| it.indent == 0 && it.planned == Some(it.points.len());
        if let Some(start) = self.in_details.filter(|it| indent >= *it || line.is_empty()) {
            self.in_details = (line != "..." || indent > start).then_some(start);
            self.add_detail(line);
            return Some(());
        }
        self.in_details = (line == "---" && indent > 0).then_some(indent);
        let starts_a_stream = indent == 0 && pattern!(r"^(TAP version|(not )?ok\b|1\.\.\d)").matches(line);
        if starts_a_stream && (line.starts_with("TAP") || self.open.first().is_some_and(is_complete)) {
            self.end_the_stream();
        }
        if let Some((outcome, title)) = point_in(line).filter(|_| indent.is_multiple_of(4)) {
            let (level, inner) = self.level_at(indent)?;
            level.points.push(Point {
                title,
                outcome,
                text: format!("{title}\n"),
                heading: level.heading,
                inner,
            });
        } else if let Some(count) = pattern!(r"^1\.\.(\d+)").group(line) {
            self.level_at(indent)?.0.planned = count.parse().ok();
        } else if line.starts_with("Bail out!") {
            self.has_bailed_out = true;
        } else if let Some(comment) = line.strip_prefix('#').map(str::trim) {
            self.add_detail(comment);
            if indent == 0 && !comment.starts_with("Subtest") && self.open.len() <= 1 {
                self.level_at(0)?.0.heading = Some(comment);
            }
        }
        Some(())
    }
}

fn add_tests(unit: &str, titles: &[&str], points: &[Point], reading: &mut Reading) {
    for point in points {
        let titles = [titles, &[point.title]].concat();
        // The points of a subtest are its assertions, unless they are subtests themselves.
        let (tests, assertions): (Vec<_>, Vec<_>) =
            point.inner.iter().partition(|it| !it.inner.is_empty() || it.outcome == Skip);
        tests.iter().for_each(|it| add_tests(unit, &titles, std::slice::from_ref(it), reading));
        let failed = assertions.iter().copied().find(|it| it.outcome == Fail);
        if failed.is_some()
            || tests.is_empty()
            || !assertions.is_empty()
            || point.outcome == Fail && tests.iter().all(|it| it.outcome != Fail)
        {
            let is_of_another =
                point.outcome == Fail && failed.is_none() && tests.iter().any(|it| it.outcome == Fail);
            let outcome = if is_of_another { Pass } else { point.outcome };
            reading.add(unit, &titles.join(SEPARATOR), Case::new(outcome, &failed.unwrap_or(point).text));
        }
    }
}

/// In tape's style, a comment names each test, and the points below it are its assertions.
fn add_headed_tests(unit: &str, points: &[Point], reading: &mut Reading) {
    let is_one_test =
        |left: &Point, right: &Point| left.heading.map(str::as_ptr) == right.heading.map(str::as_ptr);
    for assertions in points.chunk_by(is_one_test) {
        let worst = [Fail, Pass, Skip]
            .into_iter()
            .find_map(|outcome| assertions.iter().find(|it| it.outcome == outcome));
        let Some(worst) = worst else { continue };
        reading.add(unit, worst.heading.unwrap_or_default(), Case::new(worst.outcome, &worst.text));
    }
}

pub fn read(text: &str, reading: &mut Reading) -> Result<(), String> {
    let text = &without_colours(text);
    let mut parser = Parser::default();
    for line in text.lines() {
        parser.read(line);
    }
    parser.end_the_stream();
    let unit = reading.path(UNIT);
    let is_in_tapes_style = pattern!(r"(?m)^# tests +\d+\r?\n# pass +\d+").matches(text);
    for Level { points, .. } in &parser.streams {
        if is_in_tapes_style && points.iter().all(|it| it.heading.is_some() && it.inner.is_empty()) {
            add_headed_tests(&unit, points, reading);
            continue;
        }
        for point in points {
            let is_a_file = language::of(point.title).is_some() && !point.title.contains(' ');
            let file = reading.path(point.title);
            match point.inner.iter().any(|it| it.outcome == Fail) {
                false if is_a_file && point.outcome == Fail && point.inner.is_empty() => {
                    reading.unloaded(&file, &point.text)
                }
                has_failed
                    if is_a_file && !point.inner.is_empty() && has_failed == (point.outcome == Fail) =>
                {
                    add_tests(&file, &[], &point.inner, reading);
                }
                _ => add_tests(&unit, &[], std::slice::from_ref(point), reading),
            }
        }
    }
    let is_whole =
        |it: &Level| it.planned == Some(it.points.len()) || it.planned.is_none() && it.points.is_empty();
    if parser.has_bailed_out || !parser.streams.iter().all(is_whole) { Err(CUT_OFF.into()) } else { Ok(()) }
}
