//! Turns the plan's requests into runs for the host, and their results into observations.

use super::bundle;
use super::observations::{Breadth, Observations, Observed};
use super::plain_scripts::drop_idle_scripts;
use super::script::{MAX_SELECTION_BYTES, Script, selection_script};
use super::suite::Suite;
use crate::Error;
use crate::verify::change::{breakage::broken_files, sides::Change};
use crate::verify::effect::{Run, Side, TreeName, TreePlan};
use crate::verify::format::report::{Report, TestId};
use crate::verify::host::Host;
use crate::verify::options::VerifyConfig;
use crate::verify::path::joined;
use crate::verify::runner::starts_tests;
use crate::verify::shell::words_of_each;
use crate::verify::toolchain::{self, is_manifest, project::Command};
use std::collections::{BTreeMap, BTreeSet};

/// A narrow run that takes this much longer than a whole one has met a test that never ends.
const HUNG_FACTOR: f64 = 3.0;
const HUNG_MARGIN_MS: f64 = 20_000.0;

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
    /// Whether each tree is built before its tests run.
    pub builds: bool,
    pub seen: Observations,
    /// The tree that each job has ready, if it took a set-up.
    pub set_up: BTreeMap<usize, TreeName>,
    pub fresh_trees: bool,
    pub longest_ms: f64,
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

impl Runs<'_> {
    fn setup(&self) -> Vec<Command> {
        let own = self.options.setup.iter().map(|text| Command::new(self.users_folder, text));
        let builds = self.suite.builds.iter().filter(|_| self.builds);
        own.chain(self.suite.prelude.iter().chain(builds).cloned()).collect()
    }

    fn junit(&self) -> Option<String> {
        self.options.report.as_ref().map(|glob| joined(self.users_folder, glob))
    }

    fn tree(&self, change: &Change, name: TreeName, job: usize) -> TreePlan {
        let setup = words_of_each(self.options.setup.as_deref().unwrap_or_default());
        let installs = setup.iter().any(|words| toolchain::ALL.iter().any(|it| it.is_install(words)));
        let mut plan = TreePlan { job, installs, ..change.plan(name) };
        if name == TreeName::Broken {
            plan.written.extend(broken_files(change));
        }
        let in_steps = |path: &str| {
            let text = change.text_in(&plan, path)?;
            let new = toolchain::of_manifest(path)?.manifest_in_steps(text, starts_tests)?;
            (new != text).then(|| (path.to_owned(), new))
        };
        let rewritten: Vec<_> =
            change.files.paths_read().filter(|it| is_manifest(it)).filter_map(in_steps).collect();
        plan.written.extend(rewritten);
        plan
    }

    /// What identifies a whole run of a side, for the cache.
    pub fn key(&self, change: &Change, side: Side) -> String {
        let setup = self.setup();
        let script = Script {
            setup: &setup,
            tests: &self.suite.tests,
            selection: None,
            skips_checks: false,
            has_own_reports: self.junit().is_some(),
        };
        let identity = (env!("CARGO_PKG_VERSION"), script.text(), self.junit(), change.files.listing(side));
        crate::digest::of_bytes(&serde_json::to_vec(&identity).unwrap_or_default())
    }

    /// The narrowest selection, from the one asked for, that a script has room for.
    fn select(&self, request: &Request) -> (Breadth, Option<String>) {
        let known: Vec<&Report> =
            self.seen.runs.iter().filter(|it| it.breadth == Breadth::All).map(|it| &it.report).collect();
        let is_known = |unit: &str| known.iter().any(|report| report.units.contains_key(unit));
        let can_select = self.junit().is_none() && request.tests.iter().all(|id| is_known(&id.unit));
        let breadths =
            [Breadth::Names, Breadth::Units].into_iter().filter(|it| can_select && *it >= request.breadth);
        let mut scripts =
            breadths.map(|it| (it, selection_script(&request.tests, it == Breadth::Names, &known)));
        scripts
            .find(|(_, script)| script.len() <= MAX_SELECTION_BYTES)
            .map_or((Breadth::All, None), |(it, script)| (it, Some(script)))
    }

    fn run_for(&mut self, change: &Change, request: &Request, job: usize) -> Result<(Run, Breadth), Error> {
        let (breadth, selection) = self.select(request);
        let (setup, tree) = (self.setup(), request.tree);
        let reuses_tree =
            !self.fresh_trees && !setup.is_empty() && self.set_up.insert(job, tree) == Some(tree);
        let is_end = matches!(tree, TreeName::A | TreeName::C);
        let has_scripts = |path| {
            toolchain::of_manifest(path).is_some_and(|it| it.manifest_in_steps("", starts_tests).is_some())
        };
        let changes_scripts = tree == TreeName::D && change.test_side().any(has_scripts);
        let script = Script {
            setup: if reuses_tree { &[] } else { &setup },
            tests: &self.suite.tests,
            selection: selection.as_deref(),
            skips_checks: breadth != Breadth::All || !is_end && !changes_scripts,
            has_own_reports: self.junit().is_some(),
        };
        let units: BTreeSet<_> = request.tests.iter().map(|id| &id.unit).collect();
        let scope = match breadth {
            Breadth::Names => counted(request.tests.len(), "test"),
            Breadth::Units => counted(units.len(), "file"),
            Breadth::All => "all tests".into(),
        };
        let limit = self.options.timeout_ms()?;
        let is_paced = self.options.timeout.is_none() && !is_end && self.longest_ms > 0.0;
        let timeout_ms =
            if is_paced { limit.min(self.longest_ms * HUNG_FACTOR + HUNG_MARGIN_MS) } else { limit };
        let (script, collect) = (script.text(), bundle::collect(self.junit().as_deref()));
        Ok((
            Run { tree: self.tree(change, tree, job), reuses_tree, scope, script, timeout_ms, collect },
            breadth,
        ))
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
        if requests.iter().any(|it| it.tree == TreeName::Broken) {
            let source = change.source_side().map(|path| (Side::Head, path.to_owned())).collect();
            change.files.parse(self.host, source).await?;
        }
        let mut requests = requests.into_iter().peekable();
        while requests.peek().is_some() {
            let batch: Vec<_> = requests.by_ref().take(self.options.jobs.unwrap_or(1)).collect();
            let planned = batch.iter().enumerate().map(|(job, request)| self.run_for(change, request, job));
            let (runs, breadths): (Vec<_>, Vec<_>) = planned.collect::<Result<_, _>>()?;
            let results = self.host.run(runs).await?;
            for ((request, breadth), result) in batch.into_iter().zip(breadths).zip(results) {
                let mut report = bundle::read(&result, self.junit().as_deref());
                drop_idle_scripts(self.host, change, request.tree, &mut report).await?;
                if report.is_void {
                    self.set_up.clear();
                }
                if !result.timed_out {
                    self.longest_ms = self.longest_ms.max(result.elapsed_ms);
                }
                self.observe(
                    change,
                    Observed { tree: request.tree, breadth, asked: request.tests, report, is_cached: false },
                );
            }
        }
        Ok(())
    }

    pub async fn whole(&mut self, change: &mut Change, trees: &[TreeName]) -> Result<(), Error> {
        let request =
            |tree: &TreeName| Request { tree: *tree, breadth: Breadth::All, tests: BTreeSet::new() };
        self.perform(change, trees.iter().map(request).collect()).await
    }
}
