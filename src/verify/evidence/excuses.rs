//! Whether a test that fails on both sides has earned its excuse.

use super::table::Table;
use crate::verify::effect::TreeName;
use crate::verify::format::likeness::fail_alike;
use crate::verify::format::report::TestId;
use crate::verify::pattern::pattern;
use crate::verify::proof::TestOutcome::*;
use crate::verify::proof::rule::Seen::{self, *};
use crate::verify::proof::{FailureDoubt, ProofTest};

fn failures_in<'a>(table: &'a Table, tree: TreeName, id: &TestId) -> Vec<&'a str> {
    let fresh = table.runs_of(tree).filter(|run| !run.is_cached);
    fresh.filter_map(|run| run.outcome(id)).filter(|it| it.0 == Fail).map(|it| it.1).collect()
}

/// Whether it may fail only because it runs in a tree, which has little of what is around the checkout.
pub fn may_be_the_trees(failure: &str) -> bool {
    let is_missing = pattern!(r"(?i)ENOENT|no such file|cannot find|not found").matches(failure);
    is_missing && pattern!(r"\.\./|/gatewright-\d+/").matches(failure)
        || pattern!(r"ENOSPC|No space left on device|quota exceeded").matches(failure)
}

/// Why its failure in A doesn't excuse its failure in C, if it fails in both.
pub fn doubt_about(table: &Table, test: &ProofTest, [old, new]: [&TestId; 2]) -> Option<FailureDoubt> {
    let (a, c) = (Seen::of(&test.a), Seen::of(&test.c));
    if !c.fails() || test.is_new() || !a.fails() && !matches!(a, Varies { .. }) {
        return None;
    }
    let (before, after) = (failures_in(table, TreeName::A, old), failures_in(table, TreeName::C, new));
    let doubts = [
        (!a.fails(), FailureDoubt::PassedAtTimes),
        (a == Always(Unloaded) || c == Always(Unloaded), FailureDoubt::Unloaded),
        (!fail_alike(&before, &after), FailureDoubt::Differs),
        (after.iter().any(|it| may_be_the_trees(it)), FailureDoubt::Surroundings),
    ];
    doubts.into_iter().find(|it| it.0).map(|it| it.1).or(table.doubt_about_the_base)
}
