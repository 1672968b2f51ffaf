//! Pairs each test that is gone with the new one that it became.

use super::table::Table;
use crate::verify::effect::{Side, TreeName};
use crate::verify::format::report::TestId;
use crate::verify::language::title::SEPARATOR;
use crate::verify::pattern::pattern;
use crate::verify::proof::TestOutcome::Absent;
use crate::verify::run::observations::{Observed, family};
use std::collections::{BTreeMap, BTreeSet};

/// What a test that is gone shares with the new one that it became: its body, or its place among random ids.
fn likeness(table: &Table, side: Side, id: &TestId) -> Option<String> {
    let runner = table.seen.runner_of(&id.unit);
    let family = TestId::new(&id.unit, &family(runner, &id.name));
    if table.seen.unstable.contains(&family) {
        return Some(format!("{} {}", family.text(), pattern!(r"\w+").replace(&id.name, "w")));
    }
    let declaration = table.declaration(side, id).filter(|it| it.source.is_some())?;
    // pytest names a row that has no text of its own by its place, which moves when another row goes.
    let case = pattern!(r"([a-z_])\d+\b").replace(&declaration.case, "$1");
    Some(format!("{} {case}", declaration.body().unwrap_or_else(|| format!("named {}", declaration.title))))
}

/// Those of these tests that have computed titles and make up a whole `describe`, by its id and in order.
fn tables<'i>(
    table: &Table,
    side: Side,
    ids: impl Iterator<Item = &'i TestId>,
    run: Option<&Observed>,
) -> BTreeMap<TestId, Vec<&'i TestId>> {
    let is_computed = |id: &&TestId| {
        table.declaration(side, id).is_some_and(|it| it.source.is_some() && it.body().is_none())
    };
    let mut tables = BTreeMap::<_, Vec<_>>::new();
    for id in
        ids.filter(|id| table.seen.runner_of(&id.unit).capabilities().has_free_titles).filter(is_computed)
    {
        tables
            .entry(TestId::new(&id.unit, id.name.split(SEPARATOR).next().unwrap_or_default()))
            .or_default()
            .push(id);
    }
    tables.retain(|group, rows| {
        let Some(unit) = run.and_then(|it| it.report.units.get(&group.unit)) else { return false };
        rows.sort_by_key(|id| unit.cases.get(&id.name).map(|case| case.order));
        let is_row = |name: &&String| name.split(SEPARATOR).next() == Some(&group.name);
        let all = unit
            .cases
            .range(group.name.clone()..)
            .map(|it| it.0)
            .take_while(|it| it.starts_with(&group.name));
        let computed = all.filter(is_row).filter(|name| is_computed(&&TestId::new(&group.unit, name)));
        rows.len() > 1 && computed.count() == rows.len()
    });
    tables
}

/// Each test's old and new id.
pub fn pairs(table: &Table, ids: BTreeSet<TestId>) -> Vec<[TestId; 2]> {
    let [a, c] = [TreeName::A, TreeName::C].map(|tree| table.first(tree));
    let is_in =
        |run: Option<&Observed>, id: &TestId| run.and_then(|it| it.report.case(id)).map(|case| case.order);
    let is_absent = |run: Option<&Observed>, id: &TestId| {
        run.and_then(|it| it.outcome(id)).is_some_and(|it| it.0 == Absent)
    };
    let in_order = |run, other| {
        let mut found: Vec<_> = ids
            .iter()
            .filter(|id| is_absent(other, id))
            .filter_map(|id| Some((is_in(run, id)?, id)))
            .collect();
        found.sort();
        found.into_iter().map(|(_, id)| id)
    };
    let mut gone = BTreeMap::<String, Vec<&TestId>>::new();
    for id in in_order(a, c).rev() {
        if let Some(likeness) = likeness(table, Side::Base, id) {
            gone.entry(likeness).or_default().push(id);
        }
    }
    let mut renamed = BTreeMap::new();
    for id in in_order(c, a) {
        let old = if gone.is_empty() {
            None
        } else {
            likeness(table, Side::Head, id).and_then(|it| gone.get_mut(&it)?.pop())
        };
        renamed.extend(old.map(|old| (id, old)));
    }
    let unpaired = |id: &&TestId| !renamed.contains_key(id);
    let mut old_tables = tables(table, Side::Base, gone.into_values().flatten(), a);
    let new_tables = tables(table, Side::Head, in_order(c, a).filter(unpaired), c);
    // A table whose titles are all written anew has the same rows, in order.
    for (group, new) in new_tables {
        let old = old_tables.remove(&group).filter(|old| old.len() <= new.len());
        renamed.extend(new.into_iter().zip(old.unwrap_or_default()));
    }
    let paired: BTreeSet<_> = renamed.values().collect();
    ids.iter()
        .filter(|id| !paired.contains(id))
        .map(|id| [renamed.get(id).map_or(id, |old| old).clone(), id.clone()])
        .collect()
}
