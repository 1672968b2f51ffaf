//! The one file that a run's reports are gathered into: each as a NUL, its name, a NUL and its bytes.

use super::{Reading, Report, Step, cargo, excerpt, go, jest, junit, lines};
use crate::verify::effect::RunResult;
use crate::verify::pattern::{file_name, folder_of, joined};
use std::borrow::Cow;
use std::collections::BTreeMap;

/// The most that one run's reports may hold together.
pub const MAX_REPORT_BYTES: usize = 256 << 20;

type Files<'a> = BTreeMap<Cow<'a, str>, &'a [u8]>;

fn files_of(bundle: &[u8]) -> Result<Files<'_>, String> {
    if bundle.len() > MAX_REPORT_BYTES {
        return Err(format!("the report is larger than the limit of {} MiB", MAX_REPORT_BYTES >> 20));
    }
    let mut parts = bundle.split(|byte| *byte == 0).skip(1);
    let files: Files =
        std::iter::from_fn(|| Some((String::from_utf8_lossy(parts.next()?), parts.next()?))).collect();
    if files.contains_key("end") { Ok(files) } else { Err("the run's reports could not be gathered".into()) }
}

/// Reads a run's result. `junit` is the glob, from the root, of the reports that the user named.
pub fn read(result: &RunResult, junit: Option<&str>) -> Report {
    let mut report = match files_of(&result.report) {
        Ok(files) => read_files(&files, junit),
        Err(error) => Report { error: Some(error), ..Report::default() },
    };
    if report.output.is_empty() {
        report.output = excerpt(&result.output, "", true);
    }
    if result.timed_out {
        report.error = Some(format!("the tests were stopped after {:.0} s", result.elapsed_ms / 1000.0));
    }
    report
}

fn read_files(files: &Files, junit: Option<&str>) -> Report {
    let text = |name: &str| String::from_utf8_lossy(files.get(name).copied().unwrap_or_default());
    let root = text("root");
    let root = root.trim_end();
    let mut report = Report::default();
    // The folders of the steps whose tests failed. Reports that belong to no step excuse them all.
    let mut excused = Vec::new();
    let mut count = 0;
    for (name, bytes) in files {
        let command = text(&format!("{}/command", folder_of(name)));
        let folder =
            joined("", command.lines().nth(1).and_then(|it| it.strip_prefix(root)).unwrap_or_default());
        let mut reading = Reading::new(root, &folder);
        let read = match (name.strip_prefix("junit/"), file_name(name).rsplit('.').next()) {
            (Some(path), _) if junit.is_some_and(|glob| fast_glob::glob_match(glob, joined("", path))) => {
                junit::read(bytes, &mut reading).map_err(|error| format!("{} {error}", joined("", path)))
            }
            (None, Some("jest")) => jest::read(bytes, &mut reading),
            (None, Some("lines")) => lines::read(bytes, &mut reading),
            (None, Some("go")) => go::read(&text(name), &mut reading),
            (None, Some("cargo")) => cargo::read(&text(name), &mut reading),
            _ => continue,
        };
        count += 1;
        reading.report.error = read.err();
        if reading.report.failures().next().is_some() {
            excused.push(if command.is_empty() { "" } else { folder_of(name) });
        }
        report.merge(reading.report);
    }
    let mut outputs = Vec::new();
    for step in
        files.keys().filter(|name| name.starts_with("reports/")).filter_map(|it| it.strip_suffix("/command"))
    {
        let command = text(&format!("{step}/command"));
        let mut parts = command.splitn(3, '\n');
        let [kind, folder, command] = [(); 3].map(|()| parts.next().unwrap_or_default());
        let folder = joined("", folder.strip_prefix(root).unwrap_or_default());
        let command = if folder.is_empty() { command.into() } else { format!("{command} (in {folder})") };
        let has_failed = text(&format!("{step}/status")).trim() != "0";
        let output = excerpt(&text(&format!("{step}/output")), root, true);
        let is_excused = kind == "run" && excused.iter().any(|it| it.is_empty() || *it == step);
        if kind == "setup" && has_failed {
            report.is_void = true;
            report.error = Some(format!("the set-up failed: {command}"));
        }
        outputs.push((!has_failed, command.clone(), output.clone()));
        report.steps.push(Step { command, failure: (has_failed && !is_excused).then_some(output) });
    }
    // Steps are kept under random names.
    report.steps.sort_by(|left, right| left.command.cmp(&right.command));
    outputs.sort();
    let shown = outputs.iter().filter(|(passed, ..)| !passed || outputs.iter().all(|it| it.0));
    report.output = excerpt(&shown.map(|it| it.2.as_str()).collect::<Vec<_>>().join("\n"), "", true);
    if count == 0 && report.error.is_none() {
        report.error = Some(match junit {
            Some(glob) => format!("the command wrote no report that matches {glob}"),
            None => "none came from pytest, Vitest, Jest, node:test, Mocha, cargo test or go test".into(),
        });
    }
    report
}
