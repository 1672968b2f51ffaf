//! Minitest, which Rails uses too.

use super::interface::{Address, Capabilities, Runner, Selection, lines};
use super::{javascript, ruby};
use crate::verify::format::report::TestId;
use crate::verify::path::is_named;
use crate::verify::shell::starts_with_verb;
use crate::verify::toolchain::bundler::{self, Bundler};
use crate::verify::toolchain::interface::{Kit, Toolchain};
use crate::verify::toolchain::project::{Command, Project};

/// The command of a project with no task of its own.
const MAIN: &str = "minitest";
/// Ruby is told which files not to load. Without that list it loads too much, which is no harm.
const MAX_UNLOADED_BYTES: usize = 32 << 10;

pub struct Minitest;

impl Runner for Minitest {
    fn id(&self) -> &'static str {
        "minitest"
    }

    fn title(&self) -> &'static str {
        "Minitest"
    }

    fn toolchain(&self) -> Option<&'static dyn Toolchain> {
        Some(&Bundler)
    }

    fn capabilities(&self) -> Capabilities {
        ruby::capabilities()
    }

    fn launch(&self, command: &str) -> Option<String> {
        let launcher = command.strip_suffix(MAIN).filter(|it| ["", "bundle exec "].contains(it))?;
        Some(format!("{launcher}ruby -Ilib -Itest -Ispec -e 'require \"gatewright_minitest\"'"))
    }

    fn collects(&self, path: &str) -> bool {
        is_named(&["{test,spec}/**/{test_*,spec_*,*_test,*_spec}.rb"], path) && !path.ends_with("_helper.rb")
    }

    fn kit(&self) -> Kit {
        Kit {
            files: &[
                ("ruby/runners/minitest.rb", include_str!("hook.rb")),
                ("ruby/gatewright_minitest.rb", include_str!("main.rb")),
            ],
            ..Kit::default()
        }
    }

    fn detect(&self, project: &Project) -> Vec<Command> {
        let has_a_task =
            ["Rake::TestTask", "Minitest::TestTask"].iter().any(|it| project.text("Rakefile").contains(it));
        let command = match () {
            _ if project.has("bin/rails") => project.command("bin/rails test"),
            _ if has_a_task => bundler::bundled(project, "rake test", "rake --version"),
            _ => bundler::bundled(project, MAIN, "ruby -e 0"),
        };
        (bundler::is_project(project) && project.has_below(|path| self.collects(path)))
            .then_some(command)
            .into_iter()
            .collect()
    }

    fn is_started_by(&self, words: &[String]) -> bool {
        starts_with_verb(words, &["rake", "rails", "bin/rails"], &["test"])
            || words.iter().any(|it| it == MAIN)
    }

    fn select(&self, selection: &Selection) -> Vec<(String, String)> {
        let chosen = selection.chosen_units();
        let others = selection.units.keys().copied().filter(|it| !chosen.contains(it) && self.collects(it));
        let others = Some(lines(others))
            .filter(|it| it.len() < MAX_UNLOADED_BYTES)
            .map(|it| ("minitest-others".into(), it));
        ruby::selection("minitest", selection).into_iter().chain(others).collect()
    }

    fn address<'a>(&self, id: &'a TestId, path: &str) -> Option<Address<'a>> {
        javascript::address(id, path)
    }
}
