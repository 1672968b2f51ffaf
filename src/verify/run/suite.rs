//! How a repository's tests are run, worked out from its base.

use super::affected::unaffected;
use crate::Error;
use crate::quoting::quoted;
use crate::verify::change::files::Files;
use crate::verify::change::paths::is_on_test_side;
use crate::verify::effect::Side;
use crate::verify::format::report::Step;
use crate::verify::host::Host;
use crate::verify::path::{ancestors, files_below, folder_of, is_fixture, is_in, is_named, within};
use crate::verify::runner::{self, starts_tests};
use crate::verify::shell::words_of_each;
use crate::verify::toolchain::project::{Command, Project};
use crate::verify::toolchain::{self, interface::Toolchain, steps};
use std::collections::BTreeSet;

#[derive(Clone, Debug, Default)]
pub struct Suite {
    /// Where the outermost project is, from the root.
    pub folder: String,
    pub tests: Vec<Command>,
    /// What a tree needs first, whatever the user's own set-up is.
    pub prelude: Vec<Command>,
    /// The project's build, for tests that turn out to need its output.
    pub builds: Vec<Command>,
    /// The folders of the projects that the change can't affect, and of those outside the user's folder.
    pub left_out: BTreeSet<String>,
    /// The ids of the toolchains that the repository uses.
    pub toolchains: BTreeSet<&'static str>,
    /// Each toolchain that has tests in a folder. It is taken to run those of its projects below.
    covered: Vec<(&'static str, String)>,
}

/// The commands of the first of a toolchain's runners that finds tests. The next stands in if that isn't installed.
fn commands_of_runners(toolchain: &dyn Toolchain, project: &Project) -> Vec<Command> {
    let found = runner::of(toolchain).map(|it| it.detect(project)).filter(|it| !it.is_empty());
    let commands = found.reduce(|mut first, next| match (first.pop(), next.into_iter().next()) {
        (Some(own), Some(next)) => [first, vec![own.or(next)]].concat(),
        _ => first,
    });
    commands.into_iter().flatten().map(|it| toolchain.managed(project, it)).collect()
}

/// The one of a command's choices that a run took.
fn chosen<'a>(command: &'a Command, steps: &[Step]) -> Option<&'a Command> {
    command.choices().find(|it| steps.iter().any(|step| step.command == Step::name(&it.text, &it.folder)))
}

impl Suite {
    fn add(&mut self, toolchain: &dyn Toolchain, project: &Project) {
        let mut tests = toolchain.test_scripts(project);
        if tests.is_empty() {
            tests = commands_of_runners(toolchain, project);
        }
        if !tests.is_empty() {
            self.prelude.extend(toolchain.prelude(project));
            self.covered.push((toolchain.id(), project.folder.into()));
        }
        self.tests.extend(tests);
        self.builds.extend(toolchain.builds(project));
    }

    /// Adds the projects below a folder, such as a web client's beside a service.
    fn add_those_below(&mut self, files: &Files, side: Side, top: &str) {
        let marks = toolchain::ALL.iter().enumerate().flat_map(|(place, toolchain)| {
            let marks = toolchain.files().marks;
            let paths = files_below(&files.base, top).chain(files_below(&files.head, top));
            paths.filter(move |it| is_named(marks, it)).map(move |it| (folder_of(it), place))
        });
        for (folder, place) in BTreeSet::from_iter(marks) {
            let Some((toolchain, own)) = toolchain::ALL.get(place).zip(within(top, folder)) else { continue };
            let inside = format!("{own}/a");
            let is_covered =
                self.covered.iter().any(|(id, outer)| *id == toolchain.id() && is_in(outer, folder));
            let is_touched = files.changed.iter().any(|it| is_in(folder, it));
            if own.is_empty()
                || is_covered
                || is_fixture(&inside)
                || is_on_test_side(&inside)
                || toolchain::is_aside(own) && !is_touched
            {
                continue;
            }
            // A project that the change adds can dodge no old test.
            let side = if files_below(&files.base, folder).next().is_none() { Side::Head } else { side };
            let (count, builds) = (self.tests.len(), self.builds.len());
            with_project(files, side, folder, false, |project| self.add(*toolchain, project));
            if self.tests.len() == count && !is_touched
                || self.builds.iter().take(builds).any(|it| it.folder == folder)
            {
                self.builds.truncate(builds);
            }
        }
    }

    /// Its commands, each as the choice that a run with these steps took.
    pub fn settled(&self, steps: &[Step]) -> Vec<Command> {
        let settle =
            |it: &Command| chosen(it, steps).map_or(it.clone(), |it| Command::new(&it.folder, &it.text));
        self.tests.iter().map(settle).collect()
    }

    /// Its commands as a line, given the steps that a run of it took.
    pub fn description(&self, steps: &[Step]) -> String {
        let describe =
            |Command { folder, text, .. }| match within(&self.folder, &folder).filter(|it| !it.is_empty()) {
                Some(folder) => format!("(cd {} && {text})", quoted(folder)),
                None => text,
            };
        self.settled(steps).into_iter().map(describe).collect::<Vec<_>>().join("; ")
    }

    /// Whether a command, or a script that it may run on either side, names a runner that has a kit.
    pub fn names_a_runner(&self, files: &Files) -> bool {
        let is_near = |path: &&str| self.tests.iter().any(|it| is_in(&it.folder, path));
        let manifests =
            files.paths_read().filter(is_near).filter_map(|path| Some((path, toolchain::of_manifest(path)?)));
        let scripts = manifests.flat_map(|(path, toolchain)| {
            let texts = [Side::Base, Side::Head].into_iter().filter_map(|side| files.text(side, path));
            texts.flat_map(|text| toolchain.scripts_of_tests(text)).collect::<Vec<_>>()
        });
        let own = self.tests.iter().flat_map(Command::choices).map(|it| it.text.clone());
        own.chain(scripts).any(|line| words_of_each(&line).iter().any(|words| starts_tests(words)))
    }

    /// Leaves out the projects that the change can't affect.
    pub async fn narrow(&mut self, host: &Host, files: &mut Files) -> Result<(), Error> {
        let folders = self.tests.iter().map(|it| it.folder.clone()).collect();
        let unaffected = unaffected(host, files, &folders).await?;
        self.tests.retain(|it| !unaffected.contains(&it.folder));
        self.prelude.retain(|it| self.tests.iter().any(|test| is_in(&it.folder, &test.folder)));
        self.left_out.extend(unaffected);
        Ok(())
    }
}

pub(super) fn with_project<T>(
    files: &Files,
    side: Side,
    folder: &str,
    is_last_resort: bool,
    look: impl FnOnce(&Project) -> T,
) -> T {
    look(&Project {
        folder,
        listing: files.listing(side),
        read: &|path| files.text(side, path),
        head: &files.head,
        read_head: &|path| files.text(Side::Head, path),
        changed: &files.changed,
        is_last_resort,
    })
}

fn detect_on(files: &Files, side: Side, users_folder: &str) -> Option<Suite> {
    let at = |folder: &str, is_last_resort| {
        let mut suite = Suite { folder: folder.into(), ..Suite::default() };
        for toolchain in toolchain::ALL {
            with_project(files, side, folder, is_last_resort, |project| suite.add(*toolchain, project));
        }
        suite
    };
    let has_tests = |suite: &Suite| !suite.tests.is_empty();
    let nearest = |is_last_resort| ancestors(users_folder).map(|it| at(it, is_last_resort)).find(has_tests);
    let mut suite = nearest(false).unwrap_or(Suite { folder: users_folder.into(), ..Suite::default() });
    suite.add_those_below(files, side, users_folder);
    Some(suite).filter(has_tests).or_else(|| nearest(true))
}

/// The projects that a run from the root would have, and one from the user's folder hasn't.
fn projects_beside(suite: &Suite, files: &Files, users_folder: &str) -> BTreeSet<String> {
    let whole = (!users_folder.is_empty()).then(|| detect_on(files, Side::Base, "")).flatten();
    let folders = whole.into_iter().flat_map(|it| it.tests).map(|it| it.folder);
    folders.filter(|it| !is_in(users_folder, it) && suite.tests.iter().all(|own| own.folder != *it)).collect()
}

fn in_steps(command: &str) -> String {
    let command = toolchain::ALL.iter().fold(command.to_owned(), |command, it| it.keep_hooks(command));
    steps::in_steps(&command, false, &|step| steps::kind_of(&words_of_each(step), starts_tests))
}

/// The flags to suggest to a project whose runner isn't built in.
pub fn example(files: &Files, folder: &str) -> &'static str {
    let own = with_project(files, Side::Base, folder, false, |project| {
        toolchain::ALL.iter().find_map(|it| it.example(project))
    });
    own.unwrap_or("--report 'reports/*.xml' -- make test")
}

pub fn has_tests(files: &Files) -> bool {
    files.base.keys().any(|path| is_on_test_side(path))
}

/// The suites of the nearest project and of those below. The head is consulted only if the base has no tests, which a
/// change could dodge.
pub fn detect(files: &Files, users_folder: &str, command: Option<&str>) -> Result<Suite, Error> {
    let found = detect_on(files, Side::Base, users_folder)
        .or_else(|| (!has_tests(files)).then(|| detect_on(files, Side::Head, users_folder)).flatten());
    let toolchains = toolchain::used_by(files.base.keys().chain(files.head.keys()).map(String::as_str));
    if let Some(command) = command {
        let tests = vec![Command::new(users_folder, &in_steps(command))];
        let mut suite = found.unwrap_or_default();
        // Which projects below the command needs is its own business.
        suite.prelude.retain(|it| {
            is_in(&it.folder, users_folder) || files.changed.iter().any(|path| is_in(&it.folder, path))
        });
        return Ok(Suite { folder: users_folder.into(), tests, toolchains, ..suite });
    }
    let named = |suite| Suite { toolchains, left_out: projects_beside(&suite, files, users_folder), ..suite };
    found.map(named).ok_or_else(|| {
        let signs: Vec<_> = toolchain::ALL.iter().filter_map(|it| it.sign()).collect();
        let message = format!(
            "can't tell how to run the tests. The base has no {}. Put the test command after -- (for run, in \
             --test-command), and if its runner isn't built in, say where it writes JUnit XML or TRX, as in: {}",
            signs.join(", no "),
            example(files, users_folder),
        );
        Error::new("no_test_command", message)
    })
}
