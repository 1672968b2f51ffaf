//! The course of a verification, from two listings to a proof.

use super::change::{Change, Files};
use super::effect::{Effect, Side, TreeName};
use super::machine::Host;
use super::observations::{Breadth, Observations, Observed};
use super::options::{CONFIG_FILE, FailOn, Listing, VerifyConfig, VerifyRequest, names_test};
use super::pattern::{ancestors, joined, pattern};
use super::plan::Plan;
use super::proof::{Proof, ProofHoldout, ProofStep, TestOutcome};
use super::report::{Report, Runner};
use super::runs::Runs;
use super::split::is_manifest;
use super::table::Table;
use super::test_source::TestSources;
use super::{holdout, reasons, suite};
use crate::Error;
use TreeName::{A, C, D};
use std::collections::{BTreeMap, BTreeSet};

fn digest_of(listing: &Listing) -> String {
    crate::digest::of_bytes(&serde_json::to_vec(listing).unwrap_or_default())
}

/// The base's `gatewright.json` nearest to the user, and its folder. A change can't set its own exam.
fn lasting_options<'a>(files: &Files, folder: &'a str) -> Result<(VerifyConfig, &'a str), Error> {
    let found = ancestors(folder)
        .map(|it| (joined(it, CONFIG_FILE), it))
        .find(|(path, _)| files.base.contains_key(path));
    let Some((path, its_folder)) = found else { return Ok((VerifyConfig::default(), folder)) };
    let text = files
        .text(Side::Base, &path)
        .ok_or_else(|| Error::new("invalid_argument", format!("{path} in the base is not UTF-8 text")))?;
    Ok((VerifyConfig::parse(&path, text)?, its_folder))
}

pub(super) async fn verify(host: &Host, request: VerifyRequest) -> Result<Effect, Error> {
    let VerifyRequest {
        base,
        head,
        base_id,
        head_id,
        holdout,
        folder,
        refactor,
        cache,
        fresh_trees,
        options,
    } = request;
    let mut proof = Proof {
        base: base_id.unwrap_or_else(|| digest_of(&base)),
        head: head_id.unwrap_or_else(|| digest_of(&head)),
        refactor,
        ..Proof::default()
    };
    let mut files = Files::new(base, head);
    let consulted =
        files.base.keys().chain(files.head.keys()).filter(|it| suite::is_consulted(it)).cloned().collect();
    files.read(host, consulted).await?;
    let folder = joined("", &folder);
    let (lasting, its_folder) = lasting_options(&files, &folder)?;
    let folder = if options.command.is_some() { &folder } else { its_folder };
    let options = options.over(lasting)?;
    let suite = suite::detect(&files, folder, options.command.as_deref())?;
    proof.command = options.command.clone().unwrap_or_else(|| suite.description());
    proof.repeat = options.repeat() as u32;
    let mut change = Change::split(host, files, folder, &options).await?;

    let seen = Observations::default();
    let mut runs = Runs {
        host,
        options: &options,
        suite,
        users_folder: folder,
        builds: false,
        seen,
        set_up: BTreeMap::new(),
        fresh_trees,
        longest_ms: 0.0,
    };
    run_both_ends(&mut runs, &change, cache).await?;
    if !runs.suite.builds.is_empty() && runs.seen.runs.iter().any(|run| lacks_a_build(&run.report)) {
        (runs.builds, runs.seen, runs.set_up) = (true, Observations::default(), BTreeMap::new());
        run_both_ends(&mut runs, &change, cache).await?;
    }
    let reported = runs.seen.runs.iter().flat_map(|run| &run.report.units);
    for (path, _) in reported.filter(|(_, unit)| matches!(unit.runner, Runner::JavaScript | Runner::Pytest)) {
        change.learn_of_test_file(path);
    }
    proof.split = change.summary();

    let mut output = String::new();
    if let Some(Observed { report, .. }) = runs.seen.first(C) {
        proof.counts.ran = (report.count(TestOutcome::Pass) + report.count(TestOutcome::Fail)) as u32;
        proof.counts.skipped = report.count(TestOutcome::Skip) as u32;
        proof.report_error.clone_from(&report.error);
        output = report
            .units
            .values()
            .find_map(|it| it.unloaded.clone())
            .filter(|_| report.error.is_none())
            .unwrap_or(report.output.clone());
    }
    let mut tests = Vec::new();
    if proof.counts.ran > 0 && proof.report_error.is_none() {
        tests = fill_the_table(&mut runs, &change, refactor).await?;
        compare_steps(&mut runs, &change, &mut proof).await?;
        proof.unmatched = unmatched(&runs);
        proof.missing_dependency = missing_dependency(&runs.seen, &change);
        if let Some(paths) = holdout {
            proof.holdout = Some(run_holdout(&mut runs, &change, &paths).await?);
        }
    }
    reasons::conclude(&mut proof, tests, &output);
    Ok(Effect::Done { proof: Box::new(proof), fail_on: options.fail_on.unwrap_or(FailOn::Partial) })
}

/// Runs all of A and C. Each is kept for later, when it may be the base.
async fn run_both_ends(runs: &mut Runs<'_>, change: &Change, cache: bool) -> Result<(), Error> {
    let mut trees = if change.standing_for(A) == A { vec![A, C] } else { vec![C] };
    if cache && trees.contains(&A) {
        let text = runs.host.recall(runs.key(change, Side::Base)).await?;
        if let Some(report) = text.and_then(|it| serde_json::from_str(&it).ok()) {
            runs.observe(
                change,
                Observed { tree: A, breadth: Breadth::All, asked: BTreeSet::new(), report, is_cached: true },
            );
            trees.remove(0);
        }
    }
    runs.whole(change, &trees).await?;
    for tree in trees.into_iter().filter(|_| cache) {
        // A run that went wrong may have lacked something that is there next time.
        let is_sound = |report: &&Report| {
            report.error.is_none()
                && report.count(TestOutcome::Pass) > 0
                && report.units.values().all(|it| it.unloaded.is_none())
        };
        let text = runs
            .seen
            .first(tree)
            .map(|run| &run.report)
            .filter(is_sound)
            .and_then(|it| serde_json::to_string(it).ok());
        if let Some(text) = text {
            runs.host.store(runs.key(change, if tree == A { Side::Base } else { Side::Head }), text).await;
        }
    }
    Ok(())
}

/// Whether tests failed for want of build output, which git ignores and so no tree has.
fn lacks_a_build(report: &Report) -> bool {
    let missing = pattern!(
        r"(?:Cannot find (?:module|package)|ENOENT|Failed to (?:resolve|load)|Could not find|No test files found).*\b(?:dist|build|lib|out)\b",
        r"|Failed to resolve entry for package|Cannot find module '[^./]",
    );
    report
        .failures()
        .chain(report.is_dead().then_some(report.output.as_str()))
        .take(1000)
        .any(|text| missing.matches(text))
}

async fn fill_the_table(
    runs: &mut Runs<'_>,
    change: &Change,
    is_refactor: bool,
) -> Result<Vec<super::ProofTest>, Error> {
    let sources = TestSources::new(change);
    let mut plan = Plan::new(is_refactor);
    loop {
        let table = Table {
            change,
            sources: &sources,
            seen: &runs.seen,
            options: runs.options,
            folder: &runs.suite.folder,
        };
        let requests = plan.next(&table, runs.options.jobs.unwrap_or(1));
        if requests.is_empty() {
            return Ok(plan.finish(&table));
        }
        runs.perform(change, requests).await?;
    }
}

/// The steps that fail for no test's sake in each whole run of `tree`, and that didn't in A.
fn newly_failing(seen: &Observations, change: &Change, tree: TreeName) -> Vec<ProofStep> {
    let steps = |tree| {
        let tree = change.standing_for(tree);
        seen.runs
            .iter()
            .filter(move |run| run.tree == tree && run.breadth == Breadth::All && !run.is_cached)
            .map(|run| &run.report.steps)
    };
    let fails = |steps: &Vec<super::report::Step>, command: &str| {
        steps.iter().any(|it| it.command == command && it.failure.is_some())
    };
    let first = steps(tree).next().into_iter().flatten();
    let steady = first.filter(|step| {
        steps(tree).all(|it| fails(it, &step.command)) && !steps(A).any(|it| fails(it, &step.command))
    });
    steady
        .map(|step| ProofStep {
            command: step.command.clone(),
            text: step.failure.clone().unwrap_or_default(),
        })
        .collect()
}

async fn compare_steps(runs: &mut Runs<'_>, change: &Change, proof: &mut Proof) -> Result<(), Error> {
    let fresh = |seen: &Observations, tree| {
        seen.runs
            .iter()
            .filter(|run| {
                run.tree == change.standing_for(tree) && run.breadth == Breadth::All && !run.is_cached
            })
            .count()
    };
    for (tree, count) in [(A, 1), (C, runs.options.repeat())] {
        while !newly_failing(&runs.seen, change, C).is_empty() && fresh(&runs.seen, tree) < count {
            runs.whole(change, &[change.standing_for(tree)]).await?;
        }
    }
    proof.failed_steps = newly_failing(&runs.seen, change, C);
    let head = runs.seen.first(C).map_or(&[][..], |run| &run.report.steps);
    let is_dropped = |step: &ProofStep| head.iter().all(|it| it.command != step.command);
    let is_sound = runs.seen.whole(D).is_some_and(|run| !run.report.is_dead() && !run.report.is_void);
    proof.dropped_steps =
        newly_failing(&runs.seen, change, D).into_iter().filter(|it| is_sound && is_dropped(it)).collect();
    Ok(())
}

fn unmatched(runs: &Runs) -> Vec<String> {
    let is_matched = |glob: &str| {
        let mut cases = runs.seen.first(C).into_iter().flat_map(|run| run.report.cases());
        cases.any(|(unit, name, _)| names_test(glob, &runs.suite.folder, &format!("{unit}::{name}")))
    };
    runs.options.require.iter().filter(|glob| !is_matched(glob)).cloned().collect()
}

/// The trees share what is installed, which suits the head. The base may need a dependency that has since been removed.
fn missing_dependency(seen: &Observations, change: &Change) -> Option<String> {
    let missing = pattern!(
        r#"(?:Cannot find (?:module|package)|No module named|Failed to resolve import) ['"](@?\w[\w-]*(?:/[\w-]+)?)"#
    );
    let is_removed = |name: &&str| {
        let names = |side, path| {
            change
                .files
                .text(side, path)
                .is_some_and(|text| text.to_lowercase().contains(&format!("\"{name}")))
        };
        change
            .parts
            .keys()
            .any(|path| is_manifest(path) && names(Side::Base, path) && !names(Side::Head, path))
    };
    let reports = seen.runs.iter().filter(|run| matches!(run.tree, A | TreeName::B)).map(|run| &run.report);
    let texts = reports.flat_map(|report| report.failures().take(1000).chain([report.output.as_str()]));
    texts.filter_map(|text| missing.group(text)).find(is_removed).map(String::from)
}

async fn run_holdout(runs: &mut Runs<'_>, change: &Change, paths: &[String]) -> Result<ProofHoldout, Error> {
    loop {
        runs.whole(change, &[TreeName::Holdout]).await?;
        let held: Vec<_> = runs.seen.runs.iter().filter(|run| run.tree == TreeName::Holdout).collect();
        let counts =
            runs.seen.first(C).map(|head| holdout::count(paths, &head.report, &held)).unwrap_or_default();
        if counts.failed == 0 || held.len() >= runs.options.repeat() {
            return Ok(counts);
        }
    }
}
