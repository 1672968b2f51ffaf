//! What each toolchain must say.

use super::holdings::{Install, Installed};
use super::keys::Keys;
use super::project::{Command, Project};
use super::steps::StartsTests;
use crate::verify::language::layout::{self, Layout, Part};

/// The names of a toolchain's files, as globs.
#[derive(Default)]
pub struct FileNames {
    /// The extensions of the code that it runs. A run carries the kits of only the toolchains that a repository uses.
    pub extensions: &'static [&'static str],
    /// These make their folder a project.
    pub marks: &'static [&'static str],
    /// These are split between the two sides.
    pub manifests: &'static [&'static str],
    pub lockfiles: &'static [&'static str],
    /// These are read before the suite is worked out.
    pub consulted: &'static [&'static str],
    /// These bear on how tests are launched, so they are on the test side.
    pub test_settings: &'static [&'static str],
    /// In a package's own folder, these set up its tools and are none of its code.
    pub build_settings: &'static [&'static str],
    /// The file without which a folder's tests don't exist, as a plain name.
    pub package: Option<&'static str>,
}

/// What a toolchain or runner adds to the script of each run. In its shell code, `$G` is the scratch folder.
#[derive(Default)]
pub struct Kit {
    /// Files to write there. Those in `bin` are on `PATH`, those in `shims/NAME` run before the program NAME, and those
    /// in `after` run when a step of the tests has ended.
    pub files: &'static [(&'static str, &'static str)],
    /// Runs before the set-up.
    pub environment: &'static str,
    /// Runs before the tests, unless the user names reports of their own.
    pub hooks: &'static str,
}

/// Where a runner's settings are.
#[derive(Default)]
pub struct Settings {
    /// Globs of the files that configure it.
    pub files: &'static [&'static str],
    /// Its keys in its toolchain's manifests.
    pub manifest_keys: &'static [Keys<'static>],
    /// The settings that name files which it loads before the tests.
    pub preload_keys: &'static [&'static str],
}

/// A GitHub action, with its inputs.
pub type CiAction = (&'static str, Vec<(&'static str, String)>);

/// What a CI job needs before it can run a project's tests.
#[derive(Default)]
pub struct CiSetup {
    /// The GitHub action that installs the toolchain, unless GitHub's runners have it.
    pub action: Option<CiAction>,
    /// An image that has the toolchain. It is built on a Debian whose Node is new enough.
    pub image: Option<String>,
    /// Debian's packages of it, for a job in another image.
    pub packages: &'static [&'static str],
    /// The command that installs the project's dependencies, in its folder.
    pub install: Option<String>,
}

impl CiSetup {
    /// For a toolchain that runs on the JVM.
    pub fn of_java(packages: &'static [&'static str]) -> Self {
        let inputs = vec![("distribution", "temurin".into()), ("java-version", "21".into())];
        Self { action: Some(("actions/setup-java@v5", inputs)), packages, ..Self::default() }
    }
}

/// A manifest before and after a change.
pub struct ManifestChange<'a> {
    pub path: &'a str,
    pub base: &'a str,
    pub head: &'a str,
    /// Those of the toolchain's runners.
    pub runner_keys: &'a [Keys<'static>],
    /// Whether development dependencies count as the test side.
    pub with_dependencies: bool,
}

impl ManifestChange<'_> {
    /// Splits it by the pieces of text that are its test side.
    pub fn split_by(&self, pieces: impl Fn(&str) -> Layout) -> Part {
        layout::split((self.base, &pieces(self.base)), (self.head, &pieces(self.head)))
    }

    /// The keys of its test side.
    pub fn test_keys<'k>(&self, dependencies: &[Keys<'k>], settings: &[Keys<'k>]) -> Vec<Keys<'k>> {
        let dependencies = if self.with_dependencies { dependencies } else { &[] };
        [dependencies, settings, self.runner_keys].concat()
    }
}

pub trait Toolchain: Sync {
    fn id(&self) -> &'static str;

    fn files(&self) -> FileNames;

    /// Whether its layout puts a file on the test side, whatever the file's language.
    fn serves_tests(&self, _path: &str) -> bool {
        false
    }

    fn kit(&self) -> Kit {
        Kit::default()
    }

    /// What a run of the probed tree needs besides, so that its language's probes are heard.
    fn probe_kit(&self) -> Kit {
        Kit::default()
    }

    /// What it installs or builds in a checkout.
    fn installed(&self) -> Installed {
        Installed::default()
    }

    /// Whether a project with this file may use the user's active environment.
    fn may_use_environment(&self, _path: &str) -> bool {
        false
    }

    /// What a file says of dependencies, as any text that changes when they do.
    fn declared(&self, _path: &str, _text: Option<&str>, _digest: &str) -> Option<String> {
        None
    }

    /// How a tree gets the dependencies that this file declares. Cargo and Go see to that themselves.
    fn install(&self, _tree: &Project, _path: &str) -> Option<Install> {
        None
    }

    /// What `init --ci` writes for a project of its kind.
    fn ci_setup(&self, _project: &Project) -> CiSetup {
        CiSetup::default()
    }

    /// What makes ignored code again, given the changed source and the extensions of that code.
    fn generators(&self, _project: &Project, _changed: &[&str], _ignored: &[&str]) -> Vec<Command> {
        Vec::new()
    }

    /// `None` leaves all of it on the source side.
    fn split_manifest(&self, _change: &ManifestChange) -> Option<Part> {
        None
    }

    /// The project's own way to start its tests. If it has none, the toolchain's runners are asked.
    fn test_scripts(&self, _project: &Project) -> Vec<Command> {
        Vec::new()
    }

    /// What each tree of a project with tests needs first.
    fn prelude(&self, _project: &Project) -> Vec<Command> {
        Vec::new()
    }

    /// The project's build, for tests that turn out to need its output.
    fn builds(&self, _project: &Project) -> Vec<Command> {
        Vec::new()
    }

    /// What shows that a project has tests of its kind, for a person who is told that none was found.
    fn sign(&self) -> Option<&'static str> {
        None
    }

    /// The flags and command to suggest for a project of its kind, if none of its runners is built in.
    fn example(&self, _project: &Project) -> Option<&'static str> {
        None
    }

    /// The command of a project's runner, with whatever manages the project's environments put in front of it.
    fn managed(&self, _project: &Project, command: Command) -> Command {
        command
    }

    /// The shell code that stands for a command of its own.
    fn launch(&self, _command: &str) -> Option<String> {
        None
    }

    /// A command, changed so that it doesn't lose the toolchain's hooks.
    fn keep_hooks(&self, command: String) -> String {
        command
    }

    /// A manifest whose test scripts go on past a step that fails, if it has such scripts. `is_member` says that it is
    /// below the project's own, so that its failure could keep a task runner from the other packages.
    fn manifest_in_steps(
        &self,
        _manifest: &str,
        _is_member: bool,
        _starts_tests: StartsTests,
    ) -> Option<String> {
        None
    }

    /// The lines of a manifest's scripts that launch the tests.
    fn scripts_of_tests(&self, _manifest: &str) -> Vec<String> {
        Vec::new()
    }

    /// The files that a manifest has launched or preloaded for the tests, as it names them.
    fn launched_files(&self, _manifest: &str, _runners: &[Settings]) -> Vec<String> {
        Vec::new()
    }

    /// Whether a command installs dependencies.
    fn is_install(&self, _words: &[String]) -> bool {
        false
    }

    /// The dependency that a failure says is missing.
    fn missing_dependency<'a>(&self, _failure: &'a str) -> Option<&'a str> {
        None
    }

    /// Whether a failure is for want of build output, which git ignores.
    fn lacks_a_build(&self, _failure: &str) -> bool {
        false
    }

    /// Whether a failure is a compiler's, and so is the same each time.
    fn fails_to_compile(&self, _failure: &str) -> bool {
        false
    }

    /// Whether a failure says only that a name isn't there yet.
    fn lacks_a_name(&self, _failure: &str) -> bool {
        false
    }
}
