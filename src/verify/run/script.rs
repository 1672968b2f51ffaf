//! The shell script of a run. It carries each runner's kit with it, so a host needs nothing of ours installed.

use super::dependencies::Installs;
use crate::quoting::quoted;
use crate::verify::format::report::{Report, StepKind, TestId};
use crate::verify::path::{file_name, folder_of};
use crate::verify::proof::TestOutcome;
use crate::verify::runner::{self, interface::Selection};
use crate::verify::toolchain::interface::Kit;
use crate::verify::toolchain::{self, project::Command};
use std::collections::{BTreeMap, BTreeSet};

/// A script is one argument of a shell, and Linux allows 128 KiB.
pub const MAX_SCRIPT_BYTES: usize = 124 << 10;

const OWN_FILES: [(&str, &str); 3] = [
    ("shim", include_str!("shim.sh")),
    ("build.sh", include_str!("build.sh")),
    ("bin/gatewright-step", include_str!("step.sh")),
];

/// `own` holds what is installed outside the tree, `kept` what a tool keeps from run to run, and `built` a note of each
/// build that the tree has had.
const OWN_FOLDERS: [&str; 5] = ["own", "kept", "built", "reports/loose", "selection"];

const START: &str = r#"G=$GATEWRIGHT_SCRATCH
rm -rf "$G/reports" "$G/bin" "$G/selection" "$G/skip-checks" "$G/report" "$G/started"
unset GATEWRIGHT_INSIDE GATEWRIGHT_REPORT GATEWRIGHT_REPORTS GATEWRIGHT_PASSED GATEWRIGHT_HOOKED GATEWRIGHT_PROBES GATEWRIGHT_TEST
GATEWRIGHT_TREE=$(pwd -P)
"#;

const ENVIRONMENT: &str = r#"chmod +x "$G/shim" "$G"/bin/*
ln -s ../shim "$G/bin/gatewright-as"
export GATEWRIGHT_SCRATCH GATEWRIGHT_TREE PATH="$G/bin:$PATH"
"#;

const PROBES: &str = "export GATEWRIGHT_PROBES=\"$G/reports/loose/probes\"\n";

/// File times are coarse, so this waits until they have moved on.
const MARK_THE_START: &str = r#": >"$G/started"
until touch "$G/probe" && [ -n "$(find "$G/probe" -newer "$G/started")" ]; do :; done
"#;

fn write(name: &str, text: &str) -> String {
    format!("printf %s {} >\"$G/{name}\"\n", quoted(text))
}

/// The script that tells each runner which of these tests are its own. `known` are the whole runs.
pub fn selection_script(
    tests: &BTreeSet<TestId>,
    by_name: bool,
    known: &[&Report],
    toolchains: &BTreeSet<&str>,
) -> String {
    // A name such as "(the whole file)" is ours, and no runner knows it.
    let by_name = by_name && tests.iter().all(|id| !id.name.is_empty() && !id.name.starts_with("(the whole"));
    let chosen: BTreeSet<_> = tests.iter().map(|id| id.unit.as_str()).collect();
    let cases = known.iter().flat_map(|report| report.cases());
    let skips = cases.filter(|(unit, _, case)| case.outcome == TestOutcome::Skip && chosen.contains(unit));
    let skipped: Vec<_> = skips.map(|(_, name, _)| name).collect();
    let mut script = String::new();
    for runner in runner::of_any(toolchains) {
        let all = known.iter().rev().flat_map(|report| &report.units);
        let own = all.filter(|(_, unit)| unit.runner == runner.id());
        let units: BTreeMap<_, _> = own.map(|(name, unit)| (name.as_str(), unit)).collect();
        let tests = tests.iter().filter(|id| units.contains_key(id.unit.as_str())).collect();
        for (name, text) in runner.select(&Selection { tests, by_name, units, skipped: skipped.clone() }) {
            script += &write(&format!("selection/{name}"), &text);
        }
    }
    script
}

fn launch(command: &str) -> String {
    let of_a_runner = runner::ALL.iter().find_map(|it| it.launch(command));
    let of_a_toolchain = || toolchain::ALL.iter().find_map(|it| it.launch(command));
    of_a_runner.or_else(of_a_toolchain).unwrap_or(command.into())
}

fn step(kind: StepKind, command: &Command) -> String {
    let own = format!(
        "gatewright-step {} {} {}",
        kind.word(),
        quoted(&launch(&command.text)),
        quoted(&command.text)
    );
    match command.probe.as_ref().zip(command.otherwise.as_deref()) {
        Some((probe, otherwise)) => {
            format!("if {{ {probe}; }} >/dev/null 2>&1; then {own}; else {}; fi", step(kind, otherwise))
        }
        None => own,
    }
}

/// A folder that the change adds is in only some of the trees.
fn in_its_folder(kind: StepKind, command: &Command) -> String {
    format!(
        "(cd {} 2>/dev/null || exit 0; {})",
        quoted(&format!("./{}", command.folder)),
        step(kind, command)
    )
}

fn step_in_its_folder(kind: StepKind, command: &Command) -> String {
    in_its_folder(kind, command) + " || exit\n"
}

/// The host keeps `$G/own` for as long as the tree's dependencies stand.
fn install(Installs { key, commands }: &Installs) -> String {
    let steps: String = commands.iter().map(|it| in_its_folder(StepKind::Install, it) + " && ").collect();
    format!("[ -e \"$G/own/{key}\" ] || {{ {steps}: >\"$G/own/{key}\"; }}\n")
}

/// What one run is to do.
pub struct Script<'a> {
    pub installs: Option<&'a Installs>,
    /// The ids of those whose kits it carries.
    pub toolchains: &'a BTreeSet<&'static str>,
    pub setup: &'a [Command],
    pub tests: &'a [Command],
    /// From [`selection_script`].
    pub selection: Option<&'a str>,
    /// The runners that can are to list the tests, and run none.
    pub only_lists: bool,
    /// The tree is as the last run left it, so its builds stand.
    pub reuses_tree: bool,
    pub skips_checks: bool,
    pub is_probed: bool,
    /// The user's own reports stand in for our reporters.
    pub has_own_reports: bool,
}

impl Script<'_> {
    fn kits(&self) -> Vec<Kit> {
        let toolchains = || toolchain::ALL.iter().filter(|it| self.toolchains.contains(it.id()));
        let runners = || runner::of_any(self.toolchains);
        let mut kits: Vec<Kit> =
            toolchains().map(|it| it.kit()).chain(runners().map(|it| it.kit())).collect();
        if self.is_probed {
            kits.push(Kit { environment: PROBES, ..Kit::default() });
            kits.extend(toolchains().map(|it| it.probe_kit()).chain(runners().map(|it| it.probe_kit())));
        }
        kits
    }

    pub fn text(&self) -> String {
        let kits = self.kits();
        let files = || kits.iter().flat_map(|kit| kit.files).chain(&OWN_FILES);
        let folders: BTreeSet<_> = files().map(|(path, _)| folder_of(path)).chain(OWN_FOLDERS).collect();

        let mut script = START.to_owned();
        script += if self.reuses_tree { "" } else { "rm -rf \"$G/built\"\n" };
        script += &format!(
            "mkdir -p {} || exit\n",
            Vec::from_iter(folders.iter().map(|it| format!("\"$G/{it}\""))).join(" ")
        );
        script.extend(files().map(|(path, text)| write(path, text)));
        script += self.selection.unwrap_or_default();
        script += if self.only_lists { ": >\"$G/selection/list\"\n" } else { "" };
        script += if self.skips_checks { ": >\"$G/skip-checks\"\n" } else { "" };
        script += ENVIRONMENT;
        script.extend(kits.iter().map(|kit| kit.environment));
        script.extend(self.installs.map(install));
        script.extend(self.setup.iter().map(|command| step_in_its_folder(StepKind::Setup, command)));
        if self.has_own_reports {
            script += MARK_THE_START;
        } else {
            script += "export GATEWRIGHT_HOOKED=1\n";
            for program in folders.iter().filter(|it| folder_of(it) == "shims").map(|it| file_name(it)) {
                script += &format!(
                    "if command -v {program} >/dev/null; then ln -s ../shim \"$G/bin/{program}\"; fi\n"
                );
            }
            script.extend(kits.iter().map(|kit| kit.hooks));
        }
        script.extend(self.tests.iter().map(|command| step_in_its_folder(StepKind::Run, command)));
        script
    }
}
