//! How a project's tests are run, worked out from its base.

use crate::Error;
use crate::quoting::quoted;
use crate::verify::change::files::Files;
use crate::verify::change::paths::{is_document, is_on_test_side};
use crate::verify::effect::Side;
use crate::verify::format::report::Step;
use crate::verify::path::{ancestors, folder_of, is_fixture, within};
use crate::verify::runner::{self, starts_tests};
use crate::verify::shell::words_of_each;
use crate::verify::toolchain::project::{Command, Project};
use crate::verify::toolchain::{self, interface::Toolchain, steps};
use std::collections::BTreeSet;

#[derive(Clone, Debug, Default)]
pub struct Suite {
    /// Where the project is, from the root.
    pub folder: String,
    pub tests: Vec<Command>,
    /// What a tree needs first, whatever the user's own set-up is.
    pub prelude: Vec<Command>,
    /// The project's build, for tests that turn out to need its output.
    pub builds: Vec<Command>,
}

/// The commands of the first of a toolchain's runners that finds tests. The next stands in if that isn't installed.
fn commands_of_runners(toolchain: &dyn Toolchain, project: &Project) -> Vec<Command> {
    let mut found = runner::of(toolchain).map(|it| it.detect(project)).filter(|it| !it.is_empty());
    let mut commands = found.next().unwrap_or_default();
    for (command, otherwise) in commands.iter_mut().zip(found.next().unwrap_or_default()) {
        command.otherwise = Some(Box::new(otherwise));
    }
    commands
}

impl Suite {
    fn add(&mut self, project: &Project) {
        for toolchain in toolchain::ALL {
            let mut tests = toolchain.test_scripts(project);
            if tests.is_empty() {
                tests = commands_of_runners(*toolchain, project);
            }
            if !tests.is_empty() {
                self.prelude.extend(toolchain.prelude(project));
            }
            self.tests.extend(tests);
            self.builds.extend(toolchain.builds(project));
        }
    }

    /// Its commands as a line, given the steps that a run of it took.
    pub fn description(&self, steps: &[Step]) -> String {
        let has_run = |command: &&Command| {
            steps.iter().any(|step| step.command == Step::name(&command.text, &command.folder))
        };
        let describe = |command: &Command| {
            let Command { folder, text, .. } =
                command.otherwise.as_deref().filter(has_run).unwrap_or(command);
            match within(&self.folder, folder).filter(|_| *folder != self.folder) {
                Some(folder) => format!("(cd {} && {text})", quoted(folder)),
                None => text.clone(),
            }
        };
        self.tests.iter().map(describe).collect::<Vec<_>>().join("; ")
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
        with_project(files, side, folder, is_last_resort, |project| suite.add(project));
        Some(suite).filter(|it| !it.tests.is_empty())
    };
    // A repository of several projects: each that the change touches.
    let below = || {
        let mut suite = Suite { folder: users_folder.into(), ..Suite::default() };
        let changed = files.changed.iter().filter(|path| !is_document(path) && !is_fixture(path));
        let folders: BTreeSet<_> = changed.flat_map(|path| ancestors(folder_of(path))).collect();
        let mut found = Vec::<&str>::new();
        for folder in folders.into_iter().filter(|it| !it.is_empty() && within(users_folder, it).is_some()) {
            let count = suite.tests.len();
            if !found.iter().any(|outer| within(outer, folder).is_some()) {
                with_project(files, side, folder, false, |project| suite.add(project));
            }
            found.extend((suite.tests.len() > count).then_some(folder));
        }
        Some(suite).filter(|it| !it.tests.is_empty())
    };
    let nearest = || ancestors(users_folder).find_map(|folder| at(folder, false));
    nearest().or_else(below).or_else(|| ancestors(users_folder).find_map(|folder| at(folder, true)))
}

fn in_steps(command: &str) -> String {
    let command = toolchain::ALL.iter().fold(command.to_owned(), |command, it| it.keep_hooks(command));
    steps::in_steps(&command, false, &|step| steps::kind_of(&words_of_each(step), starts_tests))
}

/// The suite of the nearest project. The head is consulted only if the base has no tests, which a change could dodge.
pub fn detect(files: &Files, users_folder: &str, command: Option<&str>) -> Result<Suite, Error> {
    let has_no_tests = || !files.base.keys().any(|path| is_on_test_side(path));
    let found = detect_on(files, Side::Base, users_folder)
        .or_else(|| has_no_tests().then(|| detect_on(files, Side::Head, users_folder)).flatten());
    if let Some(command) = command {
        let tests = vec![Command::new(users_folder, &in_steps(command))];
        return Ok(Suite { folder: users_folder.into(), tests, ..found.unwrap_or_default() });
    }
    found.ok_or_else(|| {
        let example = with_project(files, Side::Base, users_folder, false, |project| {
            toolchain::ALL.iter().find_map(|it| it.example(project))
        });
        let signs: Vec<_> = toolchain::ALL.iter().filter_map(|it| it.sign()).collect();
        let message = format!(
            "can't tell how to run the tests. The base has no {}. Put the test command after -- (for run, in \
             --test-command), and if its runner isn't built in, say where it writes JUnit XML, as in: {}",
            signs.join(", no "),
            example.unwrap_or("--report 'reports/*.xml' -- make test"),
        );
        Error::new("no_test_command", message)
    })
}
