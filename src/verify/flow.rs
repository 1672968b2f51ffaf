//! The course of a verification, from two listings to a proof.

use super::change::difference::Difference;
use super::change::files::{Files, on_both_sides};
use super::change::paths::is_consulted;
use super::change::sides::Change;
use super::effect::{Effect, Side, TreeName};
use super::evidence::{
    base, declarations::Declarations, holdout, places::place_failures, plan::Plan, probing, reach, silence,
    steps::compare_steps, table::Table,
};
use super::host::Host;
use super::options::{CONFIG_FILE, FailOn, VerifyConfig, VerifyRequest, names_test};
use super::path::{Listing, ancestors, joined};
use super::proof::{
    FailureDoubt, MAX_LISTED, Proof, ProofChange, ProofHoldout, ProofTest, TestOutcome, reasons,
};
use super::run::observations::{Observations, Observed, runner_of};
use super::run::{
    dependencies::Dependencies,
    ends,
    outputs::Outputs,
    runs::{Progress, Runs},
    suite,
};
use super::suspects;
use crate::Error;
use crate::mask::Mask;
use TreeName::{A, C};
use std::collections::BTreeSet;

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
        variables,
        checkout,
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
    let (mask, checkout) = (&Mask::new(&variables), checkout.as_ref());
    proof.setup = options.setup.as_ref().map(|it| mask.name(it).into());
    proof.repeat = options.repeat() as u32;
    let mut change = Change::split(host, files, folder, &options).await?;
    let mut difference = Difference::of(host, &mut change, refactor).await?;
    if difference.is_inert() && options.require.is_empty() && holdout.is_none() {
        proof.split = change.summary();
        proof.change = Some(ProofChange { kinds: difference.kinds(), inert: true, ..ProofChange::default() });
        return Ok(done(proof, Vec::new(), "", &options));
    }

    proof.sandbox = checkout.and_then(|it| it.sandbox.clone());
    let mut suite = suite::detect(&change.files, folder, options.command.as_deref())?;
    // A required or held-out test may be in any project.
    if options.require.is_empty() && holdout.is_none() {
        suite.narrow(host, &mut change.files).await?;
    }
    let left_out = suite.left_out.iter().take(MAX_LISTED);
    proof.left_out = left_out.map(|it| if it.is_empty() { "." } else { it }.into()).collect();
    let mut runs = Runs {
        host,
        options: &options,
        users_folder: folder,
        mask,
        checkout,
        fresh_trees,
        dependencies: Dependencies::new(&change, &suite, checkout, options.setup.as_deref()),
        outputs: Outputs::new(&change, &suite, checkout, &options.shared_paths(folder)),
        lends_output: false,
        only_lists: false,
        probed: Default::default(),
        suite,
        seen: Observations::default(),
        progress: Progress::default(),
    };
    ends::run(&mut runs, &mut change, ends::Shortcuts { cache, list: !refactor }).await?;
    let reported = runs.seen.runs.iter().flat_map(|run| &run.report.units);
    let test_files = reported.filter(|(_, unit)| runner_of(unit).capabilities().reports_files);
    if change.learn_of_test_files(host, test_files.map(|(path, _)| path.as_str()).collect()).await? {
        difference = Difference::of(host, &mut change, refactor).await?;
    }
    proof.split = change.summary();

    let mut output = String::new();
    if let Some(Observed { report, .. }) = runs.seen.first(C) {
        proof.command = mask.name(&runs.description(report)).into();
        proof.counts.ran = (report.count(TestOutcome::Pass) + report.count(TestOutcome::Fail)) as u32;
        proof.counts.passed = Some(report.count(TestOutcome::Pass) as u32);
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
        tests = fill_the_table(&mut runs, &mut change, &difference, refactor).await?;
        if needs_the_real_base(&runs, &change, &difference, &tests) {
            ends::run_the_base_anew(&mut runs, &mut change).await?;
            tests = fill_the_table(&mut runs, &mut change, &difference, refactor).await?;
        }
        compare_steps(&mut runs, &mut change, &mut proof).await?;
        proof.unmatched = unmatched(&runs);
        proof.missing_dependency = base::missing_dependency(&runs.seen, &change);
        proof.base_setup = base::failed_setup(&runs.seen, &tests);
        proof.unrun = silence::unrun(&table_of(&runs, &change, &difference));
        let could_pass = refactor || tests.iter().any(|test| test.proven.is_some());
        let unread = difference
            .newly_unparsed(&change)
            .filter(|path| could_pass && !options.accepts(&change.folder, path, path));
        let unparsed = BTreeSet::from_iter(change.unparsed().iter().map(String::as_str).chain(unread));
        proof.unparsed = unparsed.into_iter().take(MAX_LISTED).map(String::from).collect();
        if let Some(paths) = holdout {
            proof.holdout = Some(run_holdout(&mut runs, &mut change, &paths).await?);
        }
    }
    proof.outdated = checkout.is_some() && host.has_changed().await?;
    proof.change = Some(reach::describe_change(&table_of(&runs, &change, &difference), &tests, refactor));
    (proof.suspects, proof.mentions) =
        suspects::find(host, &mut change, &difference, &tests, &options).await?;
    // The first search only learns which files it must read.
    let mut failing = Vec::from_iter(tests.iter().filter(|it| it.reason().is_some()).cloned());
    place_failures(&table_of(&runs, &change, &difference), &mut failing);
    change.files.read_what_is_wanted(host).await?;
    place_failures(&table_of(&runs, &change, &difference), &mut tests);
    hide_secrets(&mut proof, &mut tests, mask);
    Ok(done(proof, tests, &output, &options))
}

/// A test that is only said to pass in A may be red there. It could be the one that the change mends, or answers by rote.
fn needs_the_real_base(runs: &Runs, change: &Change, difference: &Difference, tests: &[ProofTest]) -> bool {
    let Some(base) = runs.seen.first(A).filter(|run| run.is_cached) else { return false };
    let has_died = || runs.seen.runs.iter().any(|run| run.tree == TreeName::B && run.report.is_dead());
    tests.iter().all(|test| test.proven.is_none())
        || base.is_presumed && (has_died() || suspects::may_turn_on_other_tests(change, difference, tests))
}

fn done(mut proof: Proof, tests: Vec<ProofTest>, output: &str, options: &VerifyConfig) -> Effect {
    reasons::conclude(&mut proof, tests, output);
    let by_default = if proof.has_nothing_to_prove() { FailOn::Failed } else { FailOn::Partial };
    Effect::Done { proof: Box::new(proof), fail_on: options.fail_on.unwrap_or(by_default) }
}

/// Texts are masked as they are read. A name is needed whole until now, to select its test.
fn hide_secrets(proof: &mut Proof, tests: &mut [ProofTest], mask: &Mask) {
    for remark in proof.suspects.iter_mut().chain(&mut proof.mentions) {
        remark.message = mask.text(&remark.message).into();
        remark.quote = mask.text(&remark.quote).into();
    }
    let functions = proof.change.iter_mut().flat_map(|it| &mut it.functions);
    let ids = tests.iter_mut().flat_map(|test| [&mut test.id].into_iter().chain(&mut test.renamed_from));
    for id in ids.chain(functions.flat_map(|it| &mut it.tests)) {
        if let Some((unit, name)) = id.split_once("::") {
            *id = format!("{unit}::{}", mask.name(name));
        }
    }
}

fn table_of<'a>(runs: &'a Runs, change: &'a Change, difference: &'a Difference) -> Table<'a> {
    let is_uninstalled = runs.seen.first(A).is_some_and(|run| run.report.uninstalled.is_some());
    let doubts = [
        (is_uninstalled || runs.dependencies.may_be_the_heads, FailureDoubt::Dependencies),
        (runs.outputs.may_be_the_heads, FailureDoubt::Generated),
    ];
    Table {
        change,
        difference,
        declarations: Declarations::new(change),
        seen: &runs.seen,
        options: runs.options,
        folder: &runs.suite.folder,
        doubt_about_the_base: doubts.into_iter().find(|it| it.0).map(|it| it.1),
    }
}

async fn fill_the_table(
    runs: &mut Runs<'_>,
    change: &mut Change,
    difference: &Difference,
    is_refactor: bool,
) -> Result<Vec<ProofTest>, Error> {
    let mut plan = Plan::default();
    loop {
        let table = table_of(runs, change, difference);
        let mut next = plan.clone();
        let mut requests = next.next(&table, runs.options.jobs.unwrap_or(1));
        let probing =
            requests.is_empty().then(|| probing::next_probed_run(&table, &next, is_refactor)).flatten();
        let probed =
            probing.as_ref().filter(|_| runs.probed.is_empty()).map(|it| probing::probed_texts(&table, it));
        requests.extend(probing);
        // A row may turn on a helper in a file that has not been read. Then the plan is made again.
        if change.files.has_wants() {
            change.files.read_what_is_wanted(runs.host).await?;
        } else if requests.is_empty() {
            return Ok(next.finish(&table));
        } else {
            plan = next;
            runs.probed.extend(probed.into_iter().flatten());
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
