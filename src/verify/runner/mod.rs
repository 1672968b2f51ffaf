//! Runners. Each knows when a project uses it, how to ask it for a report and for some of its tests, and how to read
//! what it says.

pub mod interface;
mod javascript;
mod python;

mod cargo_test;
mod go_test;
mod jest;
mod junit;
mod mocha;
mod node_test;
mod pytest;
mod unittest;
mod vitest;

use super::toolchain::interface::Toolchain;
use interface::Runner;

/// The registry. Of one toolchain's runners, the first that finds its tests in a project runs them.
pub const ALL: &[&dyn Runner] = &[
    &pytest::Pytest, //
    &unittest::Unittest,
    &vitest::Vitest,
    &jest::Jest,
    &mocha::Mocha,
    &node_test::NodeTest,
    &cargo_test::CargoTest,
    &go_test::GoTest,
];

/// Stands for any runner whose reports the user names.
pub const ANY_OTHER: &dyn Runner = &junit::Junit;

pub fn with_id(id: &str) -> Option<&'static dyn Runner> {
    ALL.iter().copied().find(|runner| runner.id() == id)
}

pub fn of(toolchain: &dyn Toolchain) -> impl Iterator<Item = &'static dyn Runner> + use<> {
    let id = toolchain.id();
    ALL.iter().copied().filter(move |runner| runner.toolchain().is_some_and(|it| it.id() == id))
}

/// Whether a command's words start any runner.
pub fn starts_tests(words: &[String]) -> bool {
    ALL.iter().any(|runner| runner.is_started_by(words))
}
