//! What starts a Python project's tests other than a runner itself: a script of the project's, tox or Hatch.

use super::signs::{configures, has_tests};
use crate::verify::path::{file_name, files_below, folder_of, is_fixture, is_named, within};
use crate::verify::toolchain::keys::read_toml;
use crate::verify::toolchain::project::{Command, Project};

const DJANGO: &str = "python manage.py test";
const SCRIPTS: [&str; 2] = ["python runtests.py", "python tests/runtests.py"];
const TOX: &str = "tox -e py";

fn names_pytest(project: &Project) -> bool {
    let settings = ["pyproject.toml", "setup.cfg", "tox.ini", "*requirements*.txt", "requirements/*.txt"];
    let says_so = |path: &str| is_named(&settings, path) && project.text(path).contains("pytest");
    project.has_below(|path| is_named(&["conftest.py", "{,.}pytest.{ini,toml}"], path) || says_so(path))
}

/// Django's tests need its settings and a database, which a plain runner wouldn't set up.
pub fn script_of(project: &Project) -> Option<Command> {
    let depth = |path: &&str| within(project.folder, path).unwrap_or(path).matches('/').count();
    let managers = files_below(project.listing, project.folder)
        .filter(|it| file_name(it) == "manage.py" && !is_fixture(it));
    // A library may keep a site as an example.
    let is_own = |path: &&str| {
        depth(path) == 0 || depth(path) == 1 && !is_named(&["{example*,demo*,doc,docs}/*"], path)
    };
    let django = managers.filter(is_own).min_by_key(depth).map(|it| Command::new(folder_of(it), DJANGO));
    let own = SCRIPTS.into_iter().find(|it| it.strip_prefix("python ").is_some_and(|it| project.has(it)));
    own.map(|it| project.command(it)).or(django).filter(|_| has_tests(project) && !names_pytest(project))
}

fn tox(project: &Project) -> Option<Command> {
    let has_an_environment = ["tox.ini", "setup.cfg"].iter().any(|it| project.text(it).contains("[testenv]"));
    let is_used = has_an_environment || project.has("tox.toml") || configures(project, "tox");
    is_used.then(|| project.command(TOX).provided(&format!("{TOX} --notest")))
}

fn hatch(project: &Project) -> Option<Command> {
    let in_manifest =
        || read_toml(project.text("pyproject.toml"))?.get("tool")?.get("hatch")?.get("envs").cloned();
    let environments =
        read_toml(project.text("hatch.toml")).and_then(|it| it.get("envs").cloned()).or_else(in_manifest);
    let is_built_by_it = project.text("pyproject.toml").contains("hatchling");
    let has_script = |(environment, script): &(&str, &str)| {
        environments.as_ref().and_then(|it| it.get(environment)?.get("scripts")?.get(script)).is_some()
    };
    let scripts =
        [("default", "test"), ("test", "test"), ("test", "run"), ("default", "cov"), ("test", "cov")];
    match scripts.into_iter().find(has_script) {
        Some((environment, script)) => Some(
            project
                .command(&format!("hatch run {environment}:{script}"))
                .provided(&format!("hatch run {environment}:python -V")),
        ),
        None => (environments.is_some() || is_built_by_it)
            .then(|| project.command("hatch test").provided("hatch test -- --version")),
    }
}

/// tox and Hatch install what the tests need. An environment that the user has already made for pytest is quicker.
pub fn managed(project: &Project, command: Command) -> Command {
    let managers = [tox(project), hatch(project)].into_iter().flatten();
    let Some(managers) = managers.reduce(Command::or) else { return command };
    let in_own_environment =
        command.probe.as_ref().filter(|_| names_pytest(project) || tox(project).is_none());
    match in_own_environment
        .map(|probe| project.command(&command.text).provided(&format!("GATEWRIGHT_OWN=1 {probe}")))
    {
        Some(quicker) => quicker.or(managers).or(command),
        None => managers.or(command),
    }
}

pub fn launch(command: &str) -> Option<String> {
    match command {
        // It would ask before it replaces a test database that an earlier run left.
        DJANGO => Some("gatewright-python python manage.py test --noinput".into()),
        _ => SCRIPTS.contains(&command).then(|| format!("gatewright-python {command}")),
    }
}
