//! The one file that a run's reports are gathered into: each as a NUL, its name, a NUL and its bytes.

use crate::mask::Mask;
use crate::quoting::quoted;
use crate::verify::effect::RunResult;
use crate::verify::format::{
    excerpt::{Keeping, Private, excerpt},
    reading::{Reading, Style},
    report::{Probed, Report, Step, StepKind},
};
use crate::verify::path::{extension, file_name, folder_of, joined};
use crate::verify::runner::{
    self,
    interface::{Capabilities, Runner},
};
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
pub fn read(result: &RunResult, junit: Option<&str>, mask: &Mask) -> Report {
    let mut report = match files_of(&result.report) {
        Ok(files) => read_files(&files, junit, mask),
        Err(error) => Report { error: Some(error), ..Report::default() },
    };
    if report.output.is_empty() {
        report.output = excerpt(&result.output, Private { root: "", mask }, Keeping::FailuresAndEnd);
    }
    if result.timed_out {
        (report.is_late, report.is_unheard) = (true, false);
        report.error = Some(format!("the tests were stopped after {:.0} s", result.elapsed_ms / 1000.0));
    }
    report
}

fn style_of(runner: &dyn Runner) -> Style {
    let Capabilities { has_namesakes, says_failure_last, .. } = runner.capabilities();
    Style { runner: runner.id(), numbers_namesakes: has_namesakes, says_failure_last }
}

/// Reads the user's reports as one, since tests of one name may be in different files.
fn read_own_reports(files: &Files, glob: &str, private: Private) -> Option<Report> {
    let paths =
        files.iter().filter_map(|(name, bytes)| Some((joined("", name.strip_prefix("junit/")?), bytes)));
    let mut own = paths.filter(|(path, _)| fast_glob::glob_match(glob, path)).peekable();
    own.peek()?;
    let mut reading = Reading::new(private, "", style_of(runner::ANY_OTHER));
    for (path, bytes) in own {
        let error = runner::ANY_OTHER.read(bytes, &mut reading).err().map(|error| format!("{path} {error}"));
        reading.report.error = reading.report.error.take().or(error);
    }
    Some(reading.report)
}

fn probed(line: &str, root: &str) -> Option<Probed> {
    let mut parts = line.splitn(3, '\t');
    let (number, file, name) = (parts.next()?.parse().ok()?, parts.next()?, parts.next()?);
    Some(Probed {
        number,
        unit: joined("", file.strip_prefix(root).unwrap_or(file)),
        name: name.replace(root, "<tree>"),
    })
}

fn read_files(files: &Files, junit: Option<&str>, mask: &Mask) -> Report {
    let text = |name: &str| String::from_utf8_lossy(files.get(name).copied().unwrap_or_default());
    let root = text("root");
    let root = root.trim_end();
    let private = Private { root, mask };
    let own = junit.and_then(|glob| read_own_reports(files, glob, private));
    let mut count = usize::from(own.is_some());
    let mut report = own.unwrap_or_default();
    report.escapes = text("reports/loose/escapes").lines().map(String::from).collect();
    report.probes = text("reports/loose/probes").lines().filter_map(|line| probed(line, root)).collect();
    // The folders of the steps whose tests failed. Reports that belong to no step excuse them all.
    let mut excused = Vec::from_iter(report.failures().next().map(|_| ""));
    for (name, bytes) in files.iter().filter(|(name, _)| name.starts_with("reports/")) {
        let command = text(&format!("{}/command", folder_of(name)));
        let folder =
            joined("", command.lines().nth(1).and_then(|it| it.strip_prefix(root)).unwrap_or_default());
        let Some(runner) = runner::with_id(extension(name)) else { continue };
        let mut reading = Reading::new(private, &folder, style_of(runner));
        count += 1;
        reading.report.error = runner.read(bytes, &mut reading).err().map(|it| mask.text(&it).into());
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
        let command = mask.name(&Step::name(command, &folder)).into_owned();
        let kind = StepKind::ALL.iter().copied().find(|it| it.word() == kind).unwrap_or(StepKind::Run);
        let has_failed = text(&format!("{step}/status")).trim() != "0";
        let output = excerpt(&text(&format!("{step}/output")), private, Keeping::FailuresAndEnd);
        let is_excused = matches!(kind, StepKind::Run | StepKind::Build | StepKind::Package)
            && excused.iter().any(|it| it.is_empty() || *it == step);
        if kind == StepKind::Setup && has_failed {
            report.is_void = true;
            report.error = Some(format!("the set-up failed: {command}"));
        }
        if kind == StepKind::Install {
            let step = has_failed.then_some(Step { command, failure: Some(output), kind });
            report.uninstalled = report.uninstalled.take().or(step);
            continue;
        }
        outputs.push((!has_failed, command.clone(), output.clone()));
        report.steps.push(Step { command, failure: (has_failed && !is_excused).then_some(output), kind });
    }
    // Steps are kept under random names.
    report.steps.sort_by(|left, right| left.command.cmp(&right.command));
    outputs.sort();
    let shown = outputs.iter().filter(|(passed, ..)| !passed || outputs.iter().all(|it| it.0));
    report.output = excerpt(
        &shown.map(|it| it.2.as_str()).collect::<Vec<_>>().join("\n"),
        private,
        Keeping::FailuresAndEnd,
    );
    if count == 0 && report.error.is_none() {
        report.is_unheard = junit.is_none();
        report.error = Some(match junit {
            Some(glob) => format!("the command wrote no report that matches {glob}"),
            None => format!("none came from {}", runner::titles()),
        });
    }
    report
}

/// Gathers a run's reports. `junit` is a glob from the root, which is matched in full when they are read.
pub fn collect(junit: Option<&str>) -> String {
    let own_reports = junit.map_or(String::new(), |glob| {
        let name = if glob.contains('{') { "*" } else { file_name(glob) };
        let fixed = glob.split('/').take_while(|part| !part.contains(['*', '?', '[', '{']));
        let folder = quoted(&format!("./{}", joined("", &fixed.collect::<Vec<_>>().join("/"))));
        format!(
            "find {folder} -name node_modules -prune -o -name .git -prune -o -type f -name {} -newer \"$G/started\" -print \
             2>/dev/null | while IFS= read -r file; do add \"junit/$file\" <\"$file\"; done",
            quoted(name)
        )
    });
    format!(
        r#"G=$GATEWRIGHT_SCRATCH
# On macOS, tr stops at a byte that isn't UTF-8 in any other locale.
export LC_ALL=C
add() {{ printf '\000%s\000' "$1"; tr -d '\000'; }}
{{
pwd -P | add root
for file in "$G"/reports/*/*; do
  case $file in
    */output) tail -c 16000 "$file" | add "${{file#"$G"/}}" ;;
    *) [ ! -f "$file" ] || add "${{file#"$G"/}}" <"$file" ;;
  esac
done
{own_reports}
add end </dev/null
}} | head -c {} >"$G/report"
rm -rf "$G/reports""#,
        MAX_REPORT_BYTES + 1
    )
}
