//! RSpec.

use super::interface::{Address, Capabilities, Runner, Selection};
use super::{javascript, ruby};
use crate::verify::format::report::TestId;
use crate::verify::path::is_named;
use crate::verify::shell::starts;
use crate::verify::toolchain::bundler::{self, Bundler};
use crate::verify::toolchain::interface::{Kit, Settings, Toolchain};
use crate::verify::toolchain::project::{Command, Project};

pub struct Rspec;

impl Runner for Rspec {
    fn id(&self) -> &'static str {
        "rspec"
    }

    fn title(&self) -> &'static str {
        "RSpec"
    }

    fn toolchain(&self) -> Option<&'static dyn Toolchain> {
        Some(&Bundler)
    }

    fn capabilities(&self) -> Capabilities {
        ruby::capabilities()
    }

    fn settings(&self) -> Settings {
        Settings { files: &[".rspec*"], ..Settings::default() }
    }

    fn collects(&self, path: &str) -> bool {
        is_named(&["*_spec.rb"], path)
    }

    fn kit(&self) -> Kit {
        Kit { files: &[("ruby/runners/rspec.rb", include_str!("hook.rb"))], ..Kit::default() }
    }

    fn detect(&self, project: &Project) -> Vec<Command> {
        // Minitest has specs too.
        let is_used =
            project.has(".rspec") || bundler::names(project, "rspec") || !bundler::names(project, "minitest");
        let has_specs = bundler::is_project(project)
            && project.has_below(|path| path.starts_with("spec/") && self.collects(path));
        (is_used && has_specs)
            .then(|| bundler::bundled(project, "rspec", "rspec --version"))
            .into_iter()
            .collect()
    }

    fn is_started_by(&self, words: &[String]) -> bool {
        starts(words, &["rspec"])
    }

    fn select(&self, selection: &Selection) -> Vec<(String, String)> {
        ruby::selection("rspec", selection)
    }

    fn address<'a>(&self, id: &'a TestId, path: &str) -> Option<Address<'a>> {
        javascript::address(id, path)
    }
}
