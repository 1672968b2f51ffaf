//! Runners. Each knows when a project uses it, how to ask it for a report and for some of its tests, and how to read
//! what it says.

pub mod interface;
mod javascript;
mod jvm;
mod python;
mod ruby;
mod rust;

mod ava;
mod bun_test;
mod cargo_test;
mod ctest;
mod deno_test;
mod go_test;
mod gradle_test;
mod jest;
mod junit;
mod minitest;
mod mocha;
mod nextest;
mod node_test;
mod phpunit;
mod playwright;
mod pytest;
mod rspec;
mod surefire;
mod tap;
mod tape;
mod unittest;
mod uvu;
mod vitest;

use super::toolchain::interface::Toolchain;
use super::wording::listed;
use interface::Runner;
use std::collections::BTreeSet;

/// The registry. Of one toolchain's runners, the first that finds its tests in a project runs them.
pub const ALL: &[&dyn Runner] = &[
    &pytest::Pytest, //
    &unittest::Unittest,
    &vitest::Vitest,
    &jest::Jest,
    &mocha::Mocha,
    &ava::Ava,
    &uvu::Uvu,
    &tape::Tape,
    &bun_test::BunTest,
    &node_test::NodeTest,
    &playwright::Playwright,
    &deno_test::DenoTest,
    &nextest::Nextest,
    &cargo_test::CargoTest,
    &go_test::GoTest,
    &surefire::Surefire,
    &gradle_test::GradleTest,
    &rspec::Rspec,
    &minitest::Minitest,
    &phpunit::Phpunit,
    &ctest::Ctest,
    &tap::Tap,
];

/// Stands for any runner whose reports the user names.
pub const ANY_OTHER: &dyn Runner = &junit::Junit;

pub fn with_id(id: &str) -> Option<&'static dyn Runner> {
    ALL.iter().copied().find(|runner| runner.id() == id)
}

pub fn titles() -> String {
    listed(&Vec::from_iter(ALL.iter().map(|it| it.title())), "or")
}

pub fn of(toolchain: &dyn Toolchain) -> impl Iterator<Item = &'static dyn Runner> + use<> {
    let id = toolchain.id();
    ALL.iter().copied().filter(move |runner| runner.toolchain().is_some_and(|it| it.id() == id))
}

/// The runners of these toolchains, and those of none.
pub fn of_any(toolchains: &BTreeSet<&str>) -> impl Iterator<Item = &'static dyn Runner> {
    ALL.iter().copied().filter(|runner| runner.toolchain().is_none_or(|it| toolchains.contains(it.id())))
}

/// Whether a command's words start any runner.
pub fn starts_tests(words: &[String]) -> bool {
    ALL.iter().any(|runner| runner.is_started_by(words))
}
