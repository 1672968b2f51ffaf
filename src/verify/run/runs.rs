//! Turns the plan's requests into runs for the host, and their results into observations.

use super::breakage::broken;
use super::change::Change;
use super::effect::{Run, Side, TreeName, TreePlan};
use super::machine::Host;
use super::observations::{Breadth, Observations, Observed};
use super::options::VerifyConfig;
use super::pattern::{joined, pattern};
use super::plan::Request;
use super::report::{self, Report};
use super::scripts::Package;
use super::shell::{self, MAX_SELECTION_BYTES, Script, Selection};
use super::suite::{Command, Suite};
use crate::Error;
use std::collections::{BTreeMap, BTreeSet};

/// A narrow run that takes this much longer than a whole one has met a test that never ends.
const HUNG_FACTOR: f64 = 3.0;
const HUNG_MARGIN_MS: f64 = 20_000.0;

pub(super) struct Runs<'a> {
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
        let own = self
            .options
            .setup
            .iter()
            .map(|text| Command { folder: self.users_folder.into(), text: text.clone() });
        let builds = self.suite.builds.iter().filter(|_| self.builds);
        own.chain(self.suite.prelude.iter().chain(builds).cloned()).collect()
    }

    fn junit(&self) -> Option<String> {
        self.options.report.as_ref().map(|glob| joined(self.users_folder, glob))
    }

    fn tree(&self, change: &Change, name: TreeName, job: usize) -> TreePlan {
        let installs =
            pattern!(r"\b(npm|pnpm|yarn|bun)\s+(ci|i|install)\b|\byarn\s*($|&&|--)|venv\b|\buv sync\b");
        let mut plan = TreePlan {
            job,
            installs: self.options.setup.as_deref().is_some_and(|it| installs.matches(it)),
            ..change.plan(name)
        };
        for path in change
            .source_side()
            .filter(|path| name == TreeName::Broken && change.files.head.contains_key(*path))
        {
            plan.written.extend(
                broken(path, change.files.text(Side::Head, path)).map(|text| (path.to_owned(), text)),
            );
        }
        let manifests = change
            .files
            .base
            .keys()
            .chain(change.files.head.keys())
            .filter(|it| it.ends_with("package.json"));
        let rewritten = |path: &String| {
            let text = change.text_in(&plan, path)?;
            Some((path.clone(), Package::parse(text).rewritten(text))).filter(|(_, new)| new != text)
        };
        let rewritten: Vec<_> = manifests.filter_map(rewritten).collect();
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
        let mut scripts = breadths.map(|it| {
            (it, Selection { tests: &request.tests, by_name: it == Breadth::Names, known: &known }.script())
        });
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
        let changes_scripts =
            tree == TreeName::D && change.test_side().any(|path| path.ends_with("package.json"));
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
        let (script, collect) = (script.text(), shell::collect(self.junit().as_deref()));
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
    pub async fn perform(&mut self, change: &Change, requests: Vec<Request>) -> Result<(), Error> {
        let mut requests = requests.into_iter().peekable();
        while requests.peek().is_some() {
            let batch: Vec<_> = requests.by_ref().take(self.options.jobs.unwrap_or(1)).collect();
            let planned = batch.iter().enumerate().map(|(job, request)| self.run_for(change, request, job));
            let (runs, breadths): (Vec<_>, Vec<_>) = planned.collect::<Result<_, _>>()?;
            let results = self.host.run(runs).await?;
            for ((request, breadth), result) in batch.into_iter().zip(breadths).zip(results) {
                let report = report::read(&result, self.junit().as_deref());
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

    pub async fn whole(&mut self, change: &Change, trees: &[TreeName]) -> Result<(), Error> {
        let request =
            |tree: &TreeName| Request { tree: *tree, breadth: Breadth::All, tests: BTreeSet::new() };
        self.perform(change, trees.iter().map(request).collect()).await
    }
}
