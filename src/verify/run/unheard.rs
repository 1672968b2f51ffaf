//! A command from which no runner is heard. That says nothing of the change, so it is an error and no verdict.

use super::runs::Runs;
use super::suite;
use crate::Error;
use crate::verify::change::sides::Change;
use crate::verify::format::report::Report;
use crate::verify::runner;

fn how_to_report(runs: &Runs, change: &Change) -> String {
    format!(
        "Have the runner write JUnit XML or TRX, and say where, as in: {}\nIn gatewright.json, those are \"report\" and \
         \"command\".",
        suite::example(&change.files, runs.users_folder)
    )
}

pub fn unknown_runner(runs: &Runs, change: &Change, report: &Report) -> Error {
    let message = format!(
        "`{}` ran, but its runner is not one that gatewright knows.\n{}\nIt looked for {}.\nThe command printed:\n{}",
        runs.mask.name(&runs.description(report)),
        how_to_report(runs, change),
        runner::titles(),
        report.output
    );
    Error::new("unknown_runner", message.trim_end())
}

pub fn never_started(runs: &Runs, change: &Change, report: &Report) -> Error {
    let message = format!(
        "`{}` started no tests, with the change or without it. Mend what this says, so that it works in a copy of the \
         checkout.\n{}\nIf tests did run there, their runner isn't built in. {}",
        runs.mask.name(&runs.description(report)),
        report.output.trim_end(),
        how_to_report(runs, change)
    );
    Error::new("setup_failed", message)
}
