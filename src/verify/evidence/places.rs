//! Finds where each failing test is, so that a reviewer sees its failure there.

use super::declarations::Declaration;
use super::table::Table;
use crate::verify::effect::Side;
use crate::verify::format::report::TestId;
use crate::verify::proof::{ProofTest, TestOutcome};

/// Each may be searched for through all the files.
const MAX_PLACED_TESTS: usize = 100;

/// The line of a test's file that its failure names first.
fn line_named_in(failure: &str, file: &str) -> Option<u32> {
    let name = file.rsplit('/').next()?;
    let (_, rest) = failure.split_once(&format!("{name}:"))?;
    rest.split(|it: char| !it.is_ascii_digit()).next()?.parse().ok()
}

/// Fills in the places that the runner didn't report. Files that it needs are then wanted.
pub fn place_failures(table: &Table, tests: &mut [ProofTest]) {
    let is_unplaced = |test: &&mut ProofTest| test.reason().is_some() && test.line.is_none();
    let failing = tests.iter_mut().filter(|test| test.c.contains(&TestOutcome::Fail));
    for test in failing.filter(is_unplaced).take(MAX_PLACED_TESTS) {
        let Some(id) = test.id.split_once("::").map(|(unit, name)| TestId::new(unit, name)) else { continue };
        let declaration = table.declarations.find_anywhere(&table.reported(Side::Head, &id));
        let declaration = declaration.filter(|it| !it.tests.is_empty());
        test.file = test.file.take().or(declaration.as_ref().map(|it| it.path.into()));
        let named = || line_named_in(test.text.as_deref()?, test.file.as_deref()?);
        test.line = declaration.as_ref().and_then(Declaration::line).or_else(named);
    }
}
