//! What the probed runs show: which changed functions each test enters, and which no test does.

use super::declarations::Declaration;
use super::table::Table;
use crate::verify::change::functions::ChangedFunction;
use crate::verify::effect::{Side, TreeName};
use crate::verify::format::report::TestId;
use crate::verify::language::source::SourceFile;
use crate::verify::options::{RequiredReach, names_path};
use crate::verify::proof::TestOutcome::{Fail, Pass};
use crate::verify::proof::rule::Seen::{self, Always};
use crate::verify::proof::{
    FailureDoubt, FunctionReach, MAX_LISTED, MAX_TESTS_A_FUNCTION, ProofChange, ProofFunction, ProofTest,
    TestFinding, TestReach,
};
use crate::verify::run::observations::{Breadth, Observed, runner_of};
use crate::verify::syntax::Span;
use crate::verify::toolchain;
use std::collections::{BTreeMap, BTreeSet};

const MAX_ENTERED: usize = 20;

impl Table<'_> {
    pub(super) fn has_probes(&self) -> bool {
        self.difference.functions.iter().any(|it| !it.entries.is_empty())
    }

    /// Whether a probe that was passed in this run would have been noted. The first run has the canaries, so a later one
    /// may lean on it.
    fn hears(&self, run: &Observed) -> bool {
        let mut runners = run
            .report
            .units
            .values()
            .filter(|it| !it.cases.is_empty())
            .map(|it| runner_of(it).capabilities());
        let has_heard =
            [run].into_iter().chain(self.first(TreeName::Probed)).any(|it| !it.report.probes.is_empty());
        runners.all(|it| !it.runs_code_elsewhere && (has_heard || !it.may_run_elsewhere))
    }

    pub(super) fn has_run(run: &Observed, id: &TestId) -> bool {
        run.report.case(id).is_some_and(|it| matches!(it.outcome, Pass | Fail))
    }

    fn passes(&self, tree: TreeName, id: &TestId) -> bool {
        self.first(tree).and_then(|run| run.report.case(id)).is_some_and(|it| it.outcome == Pass)
    }

    /// The passing tests that count for a function.
    pub(super) fn witnesses(&self, must_be_old: bool) -> BTreeSet<TestId> {
        let all = self.first(TreeName::C).into_iter().flat_map(|run| run.report.cases());
        let passing = all.filter(|it| it.2.outcome == Pass).map(|(unit, name, _)| TestId::new(unit, name));
        passing.filter(|id| !must_be_old || self.passes(TreeName::A, id)).collect()
    }

    /// The functions that a test enters. `None` if that can't be told.
    fn entered_by(&self, id: &TestId) -> Option<BTreeSet<usize>> {
        let Some(run) = self.runs_of(TreeName::Probed).find(|run| run.asked.contains(id)) else {
            return (!self.has_probes()).then(BTreeSet::new);
        };
        let is_a_function = |number: &&usize| **number < self.difference.functions.len();
        let mut own: BTreeSet<_> =
            run.entries.by_test.get(id).into_iter().flatten().filter(is_a_function).copied().collect();
        let mut shared = run.entries.shared.iter().filter(is_a_function).peekable();
        // In a whole run, what is put down to no test may be any test's.
        if run.breadth == Breadth::All && own.is_empty() && shared.peek().is_some() {
            return None;
        }
        own.extend(shared.filter(|_| run.breadth != Breadth::All));
        (!own.is_empty() || Self::has_run(run, id) && self.hears(run)).then_some(own)
    }

    /// For each function that is entered, the witnesses that are known to enter it.
    pub(super) fn entered_functions(
        &self,
        witnesses: &BTreeSet<TestId>,
    ) -> BTreeMap<usize, BTreeSet<&TestId>> {
        let mut entered = BTreeMap::<_, BTreeSet<_>>::new();
        for run in self.runs_of(TreeName::Probed) {
            for (id, numbers) in run.entries.by_test.iter().filter(|it| witnesses.contains(it.0)) {
                numbers.iter().for_each(|number| entered.entry(*number).or_default().extend([id]));
            }
            if run.breadth == Breadth::All || run.asked.is_subset(witnesses) {
                let tests =
                    || run.asked.iter().filter(|_| run.breadth != Breadth::All && run.asked.len() == 1);
                run.entries
                    .shared
                    .iter()
                    .for_each(|number| entered.entry(*number).or_default().extend(tests()));
            }
        }
        entered
    }
}

fn code_of<'a>(declaration: &Declaration<'a>) -> Option<(&'a SourceFile, Vec<Span>)> {
    let source = declaration.source?;
    let whole = declaration.tests.is_empty().then_some(0..source.text.len());
    Some((source, declaration.tests.iter().map(|it| it.span.clone()).chain(whole).collect()))
}

/// Fills in what a test that needs the change, or that fails on both sides, touches of it.
pub(super) fn learn_reach(table: &Table, test: &mut ProofTest, id: &TestId, failure_in_b: &str) {
    let (data, functions) = (&table.difference.data, &table.difference.functions);
    let is_red = test.find() == Some(TestFinding::KnownFailure) && !functions.is_empty();
    if !is_red && test.evidence().is_none() {
        return;
    }
    let declaration =
        (!is_red).then(|| table.declarations.find_anywhere(&table.reported(Side::Head, id))).flatten();
    if let Some(declaration) = declaration.as_ref().filter(|it| !it.tests.is_empty()) {
        test.file.get_or_insert(declaration.path.into());
        test.line = test.line.or(declaration.line());
    }
    let code = declaration.as_ref().and_then(code_of);
    let code = code.as_ref().map(|(source, spans)| (*source, spans.as_slice()));
    let names_news = code.is_some_and(|(source, spans)| data.is_named_in(source, spans));
    let is_missing = toolchain::lacks_a_name(failure_in_b);
    test.lacks_a_name = !is_red
        && Seen::of(&test.b) == Always(Fail)
        && (is_missing && data.has_a_new_word(failure_in_b)
            || names_news
                && (is_missing || failure_in_b.contains("undefined") || failure_in_b.contains("hasattr")));

    let is_asked = !table.has_probes() || table.runs_of(TreeName::Probed).any(|run| run.asked.contains(id));
    if !is_asked {
        return;
    }
    let entered = table.entered_by(id);
    let has_run = Seen::of(&test.b) == Always(Fail) && !test.lacks_a_name;
    let ids = entered.iter().flatten().filter_map(|number| functions.get(*number));
    test.enters = ids.take(MAX_ENTERED).map(|it| format!("{}::{}", it.path, it.title)).collect();
    test.reach = Some(match entered {
        _ if !test.enters.is_empty() => TestReach::Function,
        _ if !is_red && data.explains(code, has_run) => TestReach::Data,
        Some(_) if functions.iter().all(|it| !it.entries.is_empty()) => TestReach::Nothing,
        _ => TestReach::Unknown,
    });
    test.doubt = (is_red && !test.enters.is_empty()).then_some(FailureDoubt::RunsTheChange).or(test.doubt);
}

/// What a proof says of the change, given its tests.
pub fn describe_change(table: &Table, tests: &[ProofTest], is_refactor: bool) -> ProofChange {
    let proving: Vec<_> = tests.iter().filter(|it| it.proven.is_some()).collect();
    let witnesses = table.witnesses(is_refactor && proving.is_empty());
    let entered = table.entered_functions(&witnesses);
    let probed: Vec<_> = table.runs_of(TreeName::Probed).filter(|run| table.hears(run)).collect();
    // A test whose id is random has another here, so tests are counted as well as looked up.
    let has_all_run = witnesses.iter().all(|id| probed.iter().any(|run| Table::has_run(run, id)))
        || probed.iter().any(|run| {
            run.breadth == Breadth::All
                && run.report.error.is_none()
                && run.report.count(Pass) >= witnesses.len()
        });
    let describe = |(number, function): (usize, &ChangedFunction)| {
        let ChangedFunction { path, title, line, entries } = function;
        let id = format!("{path}::{title}");
        let is_exempt = names_path(&table.options.untested, table.folder, path)
            || table.options.accepts(table.folder, path, &id);
        let reach = match entered.contains_key(&number) {
            true => FunctionReach::Entered,
            false if is_exempt => FunctionReach::Exempt,
            false if has_all_run && !probed.is_empty() && !entries.is_empty() => FunctionReach::Unentered,
            false => FunctionReach::Unknown,
        };
        let others = BTreeSet::from_iter(entered.get(&number).into_iter().flatten().map(|it| it.text()));
        let enters_it = |test: &&&ProofTest| test.enters.contains(&id) || others.contains(&test.id);
        let provers = proving.iter().filter(|_| reach == FunctionReach::Entered).filter(enters_it);
        let provers = Vec::from_iter(provers.take(MAX_TESTS_A_FUNCTION).map(|it| it.id.clone()));
        let proven = !provers.is_empty();
        let tests = if proven { provers } else { others.into_iter().take(MAX_TESTS_A_FUNCTION).collect() };
        ProofFunction { name: title.clone(), file: path.clone(), line: *line, reach, proven, tests }
    };
    let mut functions: Vec<_> = table.difference.functions.iter().enumerate().map(describe).collect();
    functions.sort_by_key(|it| it.reach);
    let count = |reach| functions.iter().filter(|it| it.reach == reach).count() as u32;
    ProofChange {
        kinds: table.difference.kinds(),
        inert: false,
        demands_all: table.options.reach == Some(RequiredReach::All),
        entered: count(FunctionReach::Entered),
        unentered: count(FunctionReach::Unentered),
        unknown: count(FunctionReach::Unknown),
        exempt: count(FunctionReach::Exempt),
        functions: functions.iter().take(MAX_LISTED).cloned().collect(),
    }
}
