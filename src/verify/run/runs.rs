//! Turns the plan's requests into runs for the host, and their results into observations.

use super::bundle;
use super::dependencies::{Dependencies, is_installed_by};
use super::observations::{Breadth, Observations, Observed, runner_of};
use super::outputs::Outputs;
use super::plain_scripts::drop_idle_scripts;
use super::script::{MAX_SCRIPT_BYTES, Script, selection_script};
use super::suite::Suite;
use crate::Error;
use crate::mask::Mask;
use crate::verify::change::sides::Change;
use crate::verify::effect::{Run, Side, TreeName, TreePlan};
use crate::verify::format::report::{Report, StepKind, TestId};
use crate::verify::host::Host;
use crate::verify::language;
use crate::verify::options::{Checkout, VerifyConfig};
use crate::verify::path::{folder_of, joined, within};
use crate::verify::runner::starts_tests;
use crate::verify::toolchain::{self, is_manifest, project::Command};
use crate::verify::wording::counted;
use std::collections::{BTreeMap, BTreeSet};

/// A narrow run that takes this much longer than a whole one has met a test that never ends.
const HUNG_FACTOR: f64 = 3.0;
const HUNG_MARGIN_MS: f64 = 20_000.0;
/// Up to this many files are run one by one, to learn which of them kills the runner.
const MAX_SEPARATE_UNITS: usize = 20;

pub struct Request {
    pub tree: TreeName,
    pub breadth: Breadth,
    pub tests: BTreeSet<TestId>,
}

pub struct Runs<'a> {
    pub host: &'a Host,
    pub options: &'a VerifyConfig,
    pub suite: Suite,
    pub users_folder: &'a str,
    pub mask: &'a Mask,
    pub checkout: Option<&'a Checkout>,
    pub fresh_trees: bool,
    pub dependencies: Dependencies,
    pub outputs: Outputs,
    /// Whether trees get the checkout's build output.
    pub lends_output: bool,
    /// Whether the runners that can are to list their tests, and run none.
    pub only_lists: bool,
    /// The texts that the probed tree has in place of the head's.
    pub probed: BTreeMap<String, String>,
    pub seen: Observations,
    pub progress: Progress,
}

/// What the runs so far have shown about how to make the next.
#[derive(Default)]
pub struct Progress {
    /// Whether each tree is built before its tests run.
    builds: bool,
    /// Whether a step of the test command builds, so that a tree is worth keeping from one run to the next.
    has_a_build_step: bool,
    /// The suite's commands without their probes, once a run has shown which are installed.
    settled: Option<Vec<Command>>,
    /// The tree that each job last had, and whether it was lent the build output.
    set_up: BTreeMap<usize, (TreeName, bool)>,
    longest_ms: f64,
    /// The keys of the dependencies that couldn't be installed.
    uninstallable: BTreeSet<String>,
    /// The trees in which one file kills the runner, and so each runs apart.
    fragile: BTreeSet<TreeName>,
}

impl Request {
    fn by_unit(&self) -> Option<Vec<Self>> {
        let mut units = BTreeMap::<_, BTreeSet<_>>::new();
        for id in &self.tests {
            units.entry(&id.unit).or_default().insert(id.clone());
        }
        let is_worth_it = self.breadth != Breadth::All && (2..=MAX_SEPARATE_UNITS).contains(&units.len());
        is_worth_it.then(|| units.into_values().map(|tests| Self { tests, ..*self }).collect())
    }
}

/// What a run shows to be wrong with its tree. That is no verdict on the change.
fn trouble_in(change: &Change, tree: TreeName, report: &Report) -> Option<Error> {
    let is_source = |path: &&String| language::of(path).is_some() && change.files.head.contains_key(*path);
    if let Some(path) = report.escapes.iter().find(is_source) {
        let message = format!(
            "the tests loaded {path} from your checkout, and not from their own tree, so the run is void. Find what \
             names the checkout by its full path, and make that path relative, or write it anew with --setup"
        );
        return Some(Error::new("tree_escaped", message));
    }
    let step = report.uninstalled.as_ref().filter(|_| tree == TreeName::C)?;
    let message = format!(
        "the head's dependencies can't be installed. Mend what this says, or pass --setup with the command that \
         installs them.\n$ {}\n{}",
        step.command,
        step.failure.as_deref().unwrap_or_default()
    );
    Some(Error::new("setup_failed", message))
}

impl Runs<'_> {
    pub fn start_again_with_builds(&mut self) {
        (self.progress.builds, self.lends_output, self.seen) = (true, true, Observations::default());
        self.progress.set_up.clear();
    }

    fn setup(&self) -> Vec<Command> {
        let own = self.options.setup.iter().map(|text| Command::new(self.users_folder, text));
        let builds = self.suite.builds.iter().filter(|_| self.progress.builds);
        own.chain(self.suite.prelude.iter().chain(&self.outputs.generators).chain(builds).cloned()).collect()
    }

    /// Whether it takes a set-up or a build to come back to a tree.
    pub fn is_costly_to_switch(&self) -> bool {
        !self.fresh_trees && (self.progress.has_a_build_step || !self.setup().is_empty())
    }

    /// What ran the tests, in a line.
    pub fn description(&self, report: &Report) -> String {
        self.options.command.clone().unwrap_or_else(|| self.suite.description(&report.steps))
    }

    fn junit(&self) -> Option<String> {
        self.options.report.as_ref().map(|glob| joined(self.users_folder, glob))
    }

    fn tree(&self, change: &Change, name: TreeName, job: usize) -> TreePlan {
        // A copy of an environment is a good start for an install, where a link to one is not.
        let replacing = toolchain::ALL
            .iter()
            .filter(|it| self.checkout.is_none() || !it.installed().made_afresh.is_empty());
        let mut plan = TreePlan {
            job,
            installs: replacing.into_iter().any(|it| is_installed_by(*it, self.options.setup.as_deref())),
            withheld: self
                .outputs
                .built
                .iter()
                .filter(|_| !self.lends_output)
                .chain(&self.outputs.withheld)
                .cloned()
                .collect(),
            shared: self.options.shared_paths(self.users_folder),
            ..change.plan(name)
        };
        if name == TreeName::Probed {
            plan.written.extend(self.probed.clone());
        }
        let in_steps = |path: &str| {
            let text = change.text_in(&plan, path)?;
            let is_member = self.suite.tests.iter().all(|it| it.folder != folder_of(path))
                && within(&self.suite.folder, path).is_some();
            let new = toolchain::of_manifest(path)?.manifest_in_steps(text, is_member, starts_tests)?;
            (new != text).then(|| (path.to_owned(), new))
        };
        let rewritten: Vec<_> =
            change.files.paths_read().filter(|it| is_manifest(it)).filter_map(in_steps).collect();
        plan.written.extend(rewritten);
        plan
    }

    fn whole_script<'s>(&'s self, setup: &'s [Command]) -> Script<'s> {
        Script {
            installs: None,
            toolchains: &self.suite.toolchains,
            setup,
            tests: &self.suite.tests,
            selection: None,
            only_lists: self.only_lists,
            reuses_tree: false,
            skips_checks: false,
            is_probed: false,
            has_own_reports: self.junit().is_some(),
        }
    }

    /// What identifies a whole run of a side, for the cache.
    pub fn key(&self, change: &Change, side: Side) -> String {
        let script = self.whole_script(&self.setup()).text();
        let identity = (env!("CARGO_PKG_VERSION"), script, self.junit(), change.files.listing(side));
        crate::digest::of_bytes(&serde_json::to_vec(&identity).unwrap_or_default())
    }

    /// The narrowest selection, from the one asked for, that a script has room for.
    fn select(&self, request: &Request, room: usize) -> (Breadth, Option<String>) {
        let known: Vec<&Report> =
            self.seen.runs.iter().filter(|it| it.breadth == Breadth::All).map(|it| &it.report).collect();
        let is_known = |unit: &str| {
            let found = known.iter().find_map(|report| report.units.get(unit));
            found.is_some_and(|it| !runner_of(it).capabilities().runs_everything)
        };
        let can_select = self.junit().is_none() && request.tests.iter().all(|id| is_known(&id.unit));
        let breadths =
            [Breadth::Names, Breadth::Units].into_iter().filter(|it| can_select && *it >= request.breadth);
        let mut scripts = breadths.map(|it| {
            (it, selection_script(&request.tests, it == Breadth::Names, &known, &self.suite.toolchains))
        });
        scripts
            .find(|(_, script)| script.len() <= room)
            .map_or((Breadth::All, None), |(it, script)| (it, Some(script)))
    }

    fn run_for(&mut self, change: &Change, request: &Request, job: usize) -> Result<(Run, Breadth), Error> {
        let (setup, tree) = (self.setup(), request.tree);
        let state = (tree, self.lends_output);
        let reuses_tree =
            self.progress.set_up.insert(job, state) == Some(state) && self.is_costly_to_switch();
        let mut plan = self.tree(change, tree, job);
        let installs =
            self.dependencies.of(change, &plan).filter(|it| !self.progress.uninstallable.contains(&it.key));
        plan.dependencies = installs.as_ref().map(|it| it.key.clone());
        let is_end = matches!(tree, TreeName::A | TreeName::C);
        let has_scripts = |path| {
            toolchain::of_manifest(path)
                .is_some_and(|it| it.manifest_in_steps("", false, starts_tests).is_some())
        };
        let changes_scripts = tree == TreeName::D && change.test_side().any(has_scripts);
        let script = Script {
            installs: installs.as_ref().filter(|_| !reuses_tree),
            setup: if reuses_tree { &[] } else { &setup },
            tests: self.progress.settled.as_ref().filter(|_| installs.is_none()).unwrap_or(&self.suite.tests),
            reuses_tree,
            is_probed: tree == TreeName::Probed,
            ..self.whole_script(&[])
        };
        let (breadth, selection) = self.select(request, MAX_SCRIPT_BYTES.saturating_sub(script.text().len()));
        let skips_checks = breadth != Breadth::All || self.only_lists || !is_end && !changes_scripts;
        let script = Script { selection: selection.as_deref(), skips_checks, ..script };
        let units: BTreeSet<_> = request.tests.iter().map(|id| &id.unit).collect();
        let scope = match breadth {
            _ if self.only_lists => "a list of its tests".into(),
            Breadth::Names => counted(request.tests.len(), "test"),
            Breadth::Units => counted(units.len(), "file"),
            Breadth::All => "all tests".into(),
        };
        let limit = self.options.timeout_ms()?;
        let longest_ms = self.progress.longest_ms;
        let is_paced = self.options.timeout.is_none() && !is_end && longest_ms > 0.0;
        let timeout_ms = if is_paced { limit.min(longest_ms * HUNG_FACTOR + HUNG_MARGIN_MS) } else { limit };
        let (script, collect) = (script.text(), bundle::collect(self.junit().as_deref()));
        Ok((Run { tree: plan, reuses_tree, scope, script, timeout_ms, collect }, breadth))
    }

    pub fn observe(&mut self, change: &Change, run: Observed) {
        let same_tests = match run.tree {
            TreeName::A | TreeName::D => TreeName::A,
            TreeName::C if change.standing_for(TreeName::B) == TreeName::A => TreeName::A,
            _ => TreeName::C,
        };
        self.seen.add(run, same_tests);
    }

    /// Performs requests, as many at once as there are jobs.
    pub async fn perform(&mut self, change: &mut Change, requests: Vec<Request>) -> Result<(), Error> {
        let apart = |it: Request| {
            it.by_unit().filter(|_| self.progress.fragile.contains(&it.tree)).unwrap_or(vec![it])
        };
        let mut waiting: Vec<_> = requests.into_iter().flat_map(apart).collect();
        while !waiting.is_empty() {
            let batch: Vec<_> = waiting.drain(..waiting.len().min(self.options.jobs.unwrap_or(1))).collect();
            let planned = batch.iter().enumerate().map(|(job, request)| self.run_for(change, request, job));
            let (runs, breadths): (Vec<_>, Vec<_>) = planned.collect::<Result<_, _>>()?;
            let keys: Vec<_> = runs.iter().map(|run| run.tree.dependencies.clone()).collect();
            let results = self.host.run(runs).await?;
            for (((request, breadth), key), result) in batch.into_iter().zip(breadths).zip(keys).zip(results)
            {
                let mut report = bundle::read(&result, self.junit().as_deref(), self.mask);
                trouble_in(change, request.tree, &report).map_or(Ok(()), Err)?;
                drop_idle_scripts(self.host, change, request.tree, &mut report).await?;
                self.progress.has_a_build_step |= report.steps.iter().any(|it| it.kind == StepKind::Build);
                if key.is_none() && self.progress.settled.is_none() && report.error.is_none() {
                    self.progress.settled = Some(self.suite.settled(&report.steps));
                }
                // A run that was stopped may have left half of anything.
                if report.is_void || report.is_late || report.uninstalled.is_some() {
                    self.progress.set_up.clear();
                }
                // The head's install is always tried, since its failure ends the verification.
                let is_the_heads =
                    || key == self.dependencies.of(change, &change.plan(TreeName::C)).map(|it| it.key);
                if report.uninstalled.is_some() && !is_the_heads() {
                    self.progress.uninstallable.extend(key);
                }
                if !result.timed_out {
                    self.progress.longest_ms = self.progress.longest_ms.max(result.elapsed_ms);
                }
                let is_killed = breadth != Breadth::All && report.is_dead() && !report.is_late;
                if let Some(apart) =
                    request.by_unit().filter(|_| is_killed && request.tree != TreeName::Probed)
                {
                    self.progress.fragile.insert(request.tree);
                    waiting.extend(apart);
                    continue;
                }
                self.observe(change, Observed::new(request.tree, breadth, request.tests, report));
            }
        }
        Ok(())
    }

    /// Performs one request, and gives its report without counting it as an observation.
    pub async fn try_out(
        &mut self,
        change: &mut Change,
        request: Request,
    ) -> Result<Option<Observed>, Error> {
        let (count, unstable) = (self.seen.runs.len(), self.seen.unstable.clone());
        self.perform(change, vec![request]).await?;
        self.seen.unstable = unstable;
        let mut tried = self.seen.runs.split_off(count.min(self.seen.runs.len()));
        Ok(tried.pop().filter(|_| tried.is_empty()))
    }

    pub async fn whole(&mut self, change: &mut Change, trees: &[TreeName]) -> Result<(), Error> {
        let request =
            |tree: &TreeName| Request { tree: *tree, breadth: Breadth::All, tests: BTreeSet::new() };
        self.perform(change, trees.iter().map(request).collect()).await
    }
}
