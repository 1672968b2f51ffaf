//! Which probes each test of a run passed. A probe names the running test as well as it can, and that is matched here.

use crate::verify::format::report::{Probed, Report, TestId};
use crate::verify::language::title::SEPARATOR;
use crate::verify::path::folder_of;
use crate::verify::proof::TestOutcome;
use crate::verify::runner::interface::unnumbered;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Default)]
pub struct Entries {
    pub by_test: BTreeMap<TestId, BTreeSet<usize>>,
    /// Those that were passed for no test in particular: on import, in a hook, or in another thread or process.
    pub shared: BTreeSet<usize>,
}

/// Jest joins a test's titles with spaces.
fn flat(name: &str) -> String {
    name.replace(SEPARATOR, " ")
}

/// A test's name, and those of the tests that it is a case or a subtest of.
fn names_of(name: &str) -> impl Iterator<Item = &str> {
    let ends = name.match_indices(SEPARATOR).chain(name.match_indices(['/', '[', '(']));
    ends.filter_map(|(end, _)| name.get(..end)).chain([unnumbered(name).0, name])
}

impl Entries {
    pub fn of(report: &Report) -> Self {
        let mut entries = Self::default();
        if report.probes.is_empty() {
            return entries;
        }
        let mut tests = BTreeMap::<String, BTreeSet<(bool, &str, &str)>>::new();
        for (unit, name, _) in report.cases().filter(|(.., case)| case.outcome != TestOutcome::Skip) {
            for known_as in names_of(name) {
                tests.entry(flat(known_as)).or_default().insert((known_as == name, unit, name));
            }
        }
        for Probed { number, unit, name } in &report.probes {
            let named = || tests.get(&flat(name)).into_iter().flatten().filter(|_| !name.is_empty());
            let is_there = |(_, own, _): &&(bool, &str, &str)| {
                own == unit
                    || *own == folder_of(unit)
                    || own.strip_suffix(unit.as_str()).is_some_and(|it| it.ends_with('/'))
            };
            let mut found: Vec<_> = named().filter(is_there).collect();
            if found.is_empty() {
                found.extend(named());
            }
            // A title may hold any text, so another that starts with it is a subtest only after a separator.
            if found.iter().any(|(is_whole, ..)| *is_whole) {
                let is_below = |own: &str| {
                    [SEPARATOR, "/", " #"]
                        .iter()
                        .any(|it| own.get(name.len()..).is_some_and(|rest| rest.starts_with(it)))
                };
                found.retain(|(is_whole, _, own)| *is_whole || is_below(own));
            }
            entries.shared.extend(found.is_empty().then_some(*number));
            for (_, unit, name) in found {
                entries.by_test.entry(TestId::new(unit, name)).or_default().insert(*number);
            }
        }
        entries
    }
}
