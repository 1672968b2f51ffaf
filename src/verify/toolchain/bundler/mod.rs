//! Ruby's gems, and Bundler. Gems of several versions lie side by side, so each tree's lockfile finds its own.

use super::interface::{CiSetup, FileNames, Kit, ManifestChange, Toolchain};
use super::project::{Command, Project};
use crate::verify::language::layout::{Layout, Part};
use crate::verify::pattern::pattern;

pub struct Bundler;

const MANIFEST: &str = "Gemfile";
const MARKS: &[&str] = &[MANIFEST, "*.gemspec", "Rakefile", ".rspec"];
const ENVIRONMENT: &str = r#"export RUBYLIB="$G/ruby${RUBYLIB:+:$RUBYLIB}" RUBYOPT="$RUBYOPT -rgatewright" DISABLE_SPRING=1
"#;

pub fn is_project(project: &Project) -> bool {
    project.is_last_resort || project.has_any(MARKS)
}

/// Whether a project's manifests name a gem.
pub fn names(project: &Project, gem: &str) -> bool {
    project.has_below(|path| {
        !path.contains('/')
            && (path == MANIFEST || path.ends_with(".gemspec"))
            && project.text(path).contains(gem)
    })
}

/// A command under Bundler, if the project's bundle is installed and holds what `probe` starts.
pub fn bundled(project: &Project, command: &str, probe: &str) -> Command {
    let plain = project.command(command);
    match project.has(MANIFEST) {
        true => project
            .command(&format!("bundle exec {command}"))
            .provided(&format!("bundle exec {probe}"))
            .or(plain),
        false => plain,
    }
}

/// A Gemfile's groups and gems for tests.
fn test_pieces(text: &str) -> Layout {
    let mut layout = Layout::default();
    let pieces = pattern!(r"(?m)^(group\b.*:test\b.*)(?s:.*?)^end\b|^(gem\s+\S+).*\bgroups?\b.*:test\b.*");
    for found in pieces.all(text) {
        if let Some((whole, name)) = found.get(0).zip(found.get(1).or(found.get(2))) {
            layout.add_to("", name.as_str(), whole.range());
        }
    }
    layout
}

impl Toolchain for Bundler {
    fn id(&self) -> &'static str {
        "bundler"
    }

    fn sign(&self) -> Option<&'static str> {
        Some("*_spec.rb or *_test.rb")
    }

    fn files(&self) -> FileNames {
        FileNames {
            extensions: &["rb"],
            marks: MARKS,
            manifests: &[MANIFEST],
            lockfiles: &["Gemfile.lock"],
            consulted: &[MANIFEST, "*.gemspec", "Rakefile"],
            test_settings: &[".simplecov"],
            build_settings: &["*.gemspec", "Rakefile", "Appraisals"],
            package: None,
        }
    }

    fn ci_setup(&self, project: &Project) -> CiSetup {
        let version = match project.has(".ruby-version") {
            true => ("working-directory", format!("./{}", project.folder)),
            false => ("ruby-version", "ruby".into()),
        };
        CiSetup {
            action: Some(("ruby/setup-ruby@v1", vec![version])),
            image: Some("ruby:3-trixie".into()),
            packages: &["bundler"],
            install: project.has(MANIFEST).then(|| "bundle install".into()),
        }
    }

    fn kit(&self) -> Kit {
        Kit { files: &[("ruby/gatewright.rb", include_str!("hook.rb"))], environment: ENVIRONMENT, hooks: "" }
    }

    fn split_manifest(&self, change: &ManifestChange) -> Option<Part> {
        change.with_dependencies.then(|| change.split_by(test_pieces)).or(Some(Part::Source))
    }

    fn lacks_a_name(&self, failure: &str) -> bool {
        pattern!(
            r"undefined (method|local variable)|uninitialized constant|cannot load such file|unknown keyword"
        )
        .matches(failure)
            && !pattern!(r"undefined method \S+ for nil\b").matches(failure)
    }
}
