//! The course of a verification, from two listings to a proof.

use super::change::files::{Files, on_both_sides};
use super::change::paths::is_consulted;
use super::change::sides::Change;
use super::effect::{Effect, Side, TreeName};
use super::evidence::{declarations::Declarations, holdout, plan::Plan, steps::compare_steps, table::Table};
use super::format::report::Report;
use super::host::Host;
use super::options::{CONFIG_FILE, FailOn, VerifyConfig, VerifyRequest, names_test};
use super::path::{Listing, ancestors, joined};
use super::proof::{Proof, ProofHoldout, ProofTest, TestOutcome, reasons};
use super::run::observations::{Breadth, Observations, Observed, runner_of};
use super::run::{runs::Runs, suite};
use super::toolchain::{self, is_manifest};
use crate::Error;
use TreeName::{A, C};
use std::collections::{BTreeMap, BTreeSet};

fn digest_of(listing: &Listing) -> String {
    crate::digest::of_bytes(&serde_json::to_vec(listing).unwrap_or_default())
}

/// The base's `gatewright.json` nearest to the user, and its folder. A change can't set its own exam.
fn lasting_options<'a>(files: &Files, folder: &'a str) -> Result<(VerifyConfig, &'a str), Error> {
    let nearest = |side: Side| {
        let mut places = ancestors(folder).map(|it| (joined(it, CONFIG_FILE), it));
        let (path, its_folder) = places.find(|(path, _)| files.listing(side).contains_key(path))?;
        let place = format!("{path} in the {}", side.word());
        Some(VerifyConfig::parse(&place, files.text(side, &path)).map(|it| (it, its_folder)))
    };
    // The head's is checked, so that a mistake doesn't land. One that has landed must not block its own repair.
    let none = (VerifyConfig::default(), folder);
    match (nearest(Side::Base), nearest(Side::Head)) {
        (Some(Err(error)), Some(Err(_))) | (_, Some(Err(error))) => Err(error),
        (base, _) => Ok(base.and_then(Result::ok).unwrap_or(none)),
    }
}

pub async fn verify(host: &Host, request: VerifyRequest) -> Result<Effect, Error> {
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
    let paths = files.base.keys().chain(files.head.keys()).map(String::as_str);
    let consulted = on_both_sides(paths.filter(|it| is_consulted(it)));
    files.read(host, consulted).await?;
    let folder = joined("", &folder);
    let (lasting, its_folder) = lasting_options(&files, &folder)?;
    let folder = if options.command.is_some() { &folder } else { its_folder };
    let options = options.over(lasting)?;
    let suite = suite::detect(&files, folder, options.command.as_deref())?;
    proof.setup.clone_from(&options.setup);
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
    run_both_ends(&mut runs, &mut change, cache).await?;
    if !runs.suite.builds.is_empty() && runs.seen.runs.iter().any(|run| lacks_a_build(&run.report)) {
        (runs.builds, runs.seen, runs.set_up) = (true, Observations::default(), BTreeMap::new());
        run_both_ends(&mut runs, &mut change, cache).await?;
    }
    let reported = runs.seen.runs.iter().flat_map(|run| &run.report.units);
    let test_files = reported.filter(|(_, unit)| runner_of(unit).capabilities().reports_files);
    change.learn_of_test_files(host, test_files.map(|(path, _)| path.as_str()).collect()).await?;
    let steps = runs.seen.first(C).map_or(&[][..], |run| &run.report.steps);
    proof.command = options.command.clone().unwrap_or_else(|| runs.suite.description(steps));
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
        tests = fill_the_table(&mut runs, &mut change, refactor).await?;
        compare_steps(&mut runs, &mut change, &mut proof).await?;
        proof.unmatched = unmatched(&runs);
        proof.missing_dependency = missing_dependency(&runs.seen, &change);
        proof.unparsed = change.unparsed();
        if let Some(paths) = holdout {
            proof.holdout = Some(run_holdout(&mut runs, &mut change, &paths).await?);
        }
    }
    reasons::conclude(&mut proof, tests, &output);
    Ok(Effect::Done { proof: Box::new(proof), fail_on: options.fail_on.unwrap_or(FailOn::Partial) })
}

/// Runs all of A and C. Each is kept for later, when it may be the base.
async fn run_both_ends(runs: &mut Runs<'_>, change: &mut Change, cache: bool) -> Result<(), Error> {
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
    report
        .failures()
        .chain(report.is_dead().then_some(report.output.as_str()))
        .take(1000)
        .any(|text| toolchain::ALL.iter().any(|it| it.lacks_a_build(text)))
}

async fn fill_the_table(
    runs: &mut Runs<'_>,
    change: &mut Change,
    is_refactor: bool,
) -> Result<Vec<ProofTest>, Error> {
    let mut plan = Plan::new(is_refactor);
    loop {
        let declarations = Declarations::new(change);
        let table = Table {
            change,
            declarations,
            seen: &runs.seen,
            options: runs.options,
            folder: &runs.suite.folder,
        };
        let mut next = plan.clone();
        let requests = next.next(&table, runs.options.jobs.unwrap_or(1));
        // A row may turn on a helper in a file that has not been read. Then the plan is made again.
        if change.files.has_wants() {
            change.files.read_what_is_wanted(runs.host).await?;
        } else if requests.is_empty() {
            return Ok(next.finish(&table));
        } else {
            plan = next;
            runs.perform(change, requests).await?;
        }
    }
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
    texts
        .flat_map(|text| toolchain::ALL.iter().filter_map(|it| it.missing_dependency(text)))
        .find(is_removed)
        .map(String::from)
}

async fn run_holdout(
    runs: &mut Runs<'_>,
    change: &mut Change,
    paths: &[String],
) -> Result<ProofHoldout, Error> {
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
