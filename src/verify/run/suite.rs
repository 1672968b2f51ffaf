//! How a project's tests are run, worked out from its base.

use super::change::Files;
use super::effect::Side;
use super::options::Listing;
use super::pattern::{ancestors, file_name, folder_of, joined, pattern, quoted, within};
use super::scripts::Package;
use super::split::{is_document, is_test_path};
use crate::Error;
use std::collections::BTreeSet;

/// A shell command, and the folder that it runs in.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Command {
    pub folder: String,
    pub text: String,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Suite {
    /// Where the project is, from the root.
    pub folder: String,
    pub tests: Vec<Command>,
    /// What a tree needs first, whatever the user's own set-up is.
    pub prelude: Vec<Command>,
    /// The project's build, for tests that turn out to need its output.
    pub builds: Vec<Command>,
}

impl Suite {
    pub fn description(&self) -> String {
        let describe =
            |it: &Command| match within(&self.folder, &it.folder).filter(|_| it.folder != self.folder) {
                Some(folder) => format!("(cd {} && {})", quoted(folder), it.text),
                None => it.text.clone(),
            };
        self.tests.iter().map(describe).collect::<Vec<_>>().join("; ")
    }
}

/// The files that detection reads.
pub(super) fn is_consulted(path: &str) -> bool {
    let names = [
        "package.json",
        "pnpm-workspace.yaml",
        "Cargo.toml",
        "pyproject.toml",
        "go.work",
        super::options::CONFIG_FILE,
    ];
    let configures = pattern!(r"^((vitest|jest|vite)\.config\.\w+|\.mocharc.*)$").matches(file_name(path));
    (names.contains(&file_name(path)) || configures) && !is_fixture(path)
}

fn is_fixture(path: &str) -> bool {
    pattern!(r"(^|/)(node_modules|_*fixtures_*|testdata|vendor)/").matches(path)
}

struct Project<'a> {
    files: &'a Files,
    side: Side,
    listing: &'a Listing,
    folder: &'a str,
}

impl Project<'_> {
    fn has(&self, name: &str) -> bool {
        self.listing.contains_key(&joined(self.folder, name))
    }

    fn has_above(&self, name: &str) -> bool {
        ancestors(self.folder).any(|folder| self.listing.contains_key(&joined(folder, name)))
    }

    fn text(&self, name: &str) -> &str {
        self.files.text(self.side, &joined(self.folder, name)).unwrap_or_default()
    }

    fn command(&self, text: &str) -> Command {
        Command { folder: self.folder.into(), text: text.into() }
    }

    fn package_in(&self, folder: &str) -> Package {
        let path = joined(folder, "package.json");
        // A package that the change adds has no base to be read from.
        Package::parse(
            self.files.text(self.side, &path).or(self.files.text(Side::Head, &path)).unwrap_or_default(),
        )
    }

    fn package_manager(&self) -> &'static str {
        let declared = |folder| {
            Package::parse(self.files.text(self.side, &joined(folder, "package.json"))?)
                .text("/packageManager")
                .map(String::from)
        };
        let declared = ancestors(self.folder).find_map(declared).unwrap_or_default();
        let by_name = ["pnpm", "yarn", "npm"].into_iter().find(|name| declared.starts_with(name));
        let by_file = [("pnpm-lock.yaml", "pnpm"), ("pnpm-workspace.yaml", "pnpm"), ("yarn.lock", "yarn")];
        by_name.or(by_file.iter().find(|(file, _)| self.has_above(file)).map(|it| it.1)).unwrap_or("npm")
    }

    /// The workspace's packages, each after those that it depends on.
    fn members(&self) -> Vec<(String, Package)> {
        let listed = pattern!(r"(?m)^packages:\s*((?:\[.*\])|(?:(?:[ \t]*[-#].*|[ \t\r]*)(?:\n|\z))+)")
            .group(self.text("pnpm-workspace.yaml"));
        let uncommented = pattern!("#.*").replace(listed.unwrap_or_default(), "");
        let mut globs = Package::parse(self.text("package.json")).workspaces();
        globs.extend(pattern!(r"([!\w.*][\w.*/{}@-]*)").groups(&uncommented).map(String::from));
        let is_member = |folder: &&str| {
            let names = |glob: &str| fast_glob::glob_match(joined(self.folder, glob), folder);
            globs.iter().any(|it| !it.starts_with('!') && names(it))
                && !globs.iter().any(|it| it.strip_prefix('!').is_some_and(names))
        };
        let manifests = self
            .listing
            .keys()
            .chain(self.files.head.keys())
            .filter(|it| it.ends_with("/package.json") && !is_fixture(it));
        let folders: BTreeSet<_> =
            manifests.map(|it| folder_of(it)).filter(|it| *it != self.folder).filter(is_member).collect();
        let mut waiting: Vec<_> =
            folders.into_iter().map(|it| (it.to_owned(), self.package_in(it))).collect();
        let mut ordered = Vec::new();
        while !waiting.is_empty() {
            let names: BTreeSet<_> = waiting.iter().filter_map(|(_, it)| it.text("/name")).collect();
            let ready =
                waiting.iter().position(|(_, it)| it.dependencies().all(|name| !names.contains(name)));
            ordered.push(waiting.remove(ready.unwrap_or(0)));
        }
        ordered
    }

    fn add_javascript(&self, suite: &mut Suite) {
        let (package, manager, members) =
            (Package::parse(self.text("package.json")), self.package_manager(), self.members());
        let in_members = |holds: &dyn Fn(&Package) -> bool, text: String| -> Vec<Command> {
            let folders = members.iter().filter(|(_, it)| holds(it));
            folders.map(|(folder, _)| Command { folder: folder.clone(), text: text.clone() }).collect()
        };
        let mut tests = if package.has_test_script() {
            vec![self.command(&format!("{manager} test"))]
        } else {
            in_members(&Package::has_test_script, format!("{manager} test"))
        };
        let runners = [("vitest", "vitest run"), ("jest", "jest"), ("mocha", "mocha")];
        let runner = runners
            .iter()
            .find(|(name, _)| package.dependencies().any(|it| it == *name))
            .filter(|_| tests.is_empty());
        let launcher = if manager == "npm" { "npx --no-install".into() } else { format!("{manager} exec") };
        tests.extend(runner.map(|(_, command)| self.command(&format!("{launcher} {command}"))));
        let is_node_test = |path: &String| {
            within(self.folder, path).is_some_and(|it| pattern!(r"\.test\.[cm]?js$").matches(it))
        };
        if tests.is_empty() && self.has("package.json") && self.listing.keys().any(is_node_test) {
            tests.push(self.command("node --test"));
        }
        // Plug'n'Play finds packages by paths from the checkout, so each tree needs its own map, made from Yarn's cache.
        if manager == "yarn" && !tests.is_empty() {
            let install = "case $(yarn --version) in 1.*) ;; *) [ -e \"$GATEWRIGHT_TREE/node_modules\" ] || yarn install ;; esac";
            suite.prelude.push(self.command(install));
        }
        suite.tests.extend(tests);
        suite.builds.extend(match package.script("build") {
            Some(_) => vec![self.command(&format!("{manager} run build"))],
            None => in_members(&|it| it.script("build").is_some(), format!("{manager} run build")),
        });
    }

    fn add_python(&self, suite: &mut Suite, is_users_folder: bool) {
        let marks = [
            "pyproject.toml",
            "setup.py",
            "setup.cfg",
            "pytest.ini",
            "pytest.toml",
            "tox.ini",
            "requirements.txt",
        ];
        let is_test = |path: &String| {
            within(self.folder, path).is_some_and(|it| {
                it.ends_with(".py")
                    && !is_fixture(it)
                    && pattern!(r"^(test_.*|.*_test|tests?|conftest)\.py$").matches(file_name(it))
            })
        };
        let is_marked = marks.iter().any(|name| self.has(name));
        let is_alone = is_users_folder && suite.tests.is_empty();
        let is_configured = self.has("pytest.ini") || self.text("pyproject.toml").contains("[tool.pytest");
        if is_configured || (is_marked || is_alone) && self.listing.keys().any(is_test) {
            suite.tests.push(self.command("pytest"));
        }
    }

    fn add_all(&self, suite: &mut Suite, is_last_resort: bool) {
        self.add_javascript(suite);
        if self.has("Cargo.toml") {
            let is_workspace = self.text("Cargo.toml").contains("[workspace");
            suite.tests.push(self.command(if is_workspace {
                "cargo test --workspace"
            } else {
                "cargo test"
            }));
        }
        let used = pattern!(r"(?m)^\s*(?:use\s+)?(\.[\w./-]*)\s*$")
            .groups(self.text("go.work"))
            .map(|it| joined(self.folder, it));
        let changed = self.files.changed().filter_map(|path| {
            ancestors(folder_of(path)).find(|it| self.listing.contains_key(&joined(it, "go.mod")))
        });
        let nested = changed.filter(|it| {
            self.has("go.mod") && within(self.folder, it).is_some() && !is_fixture(&format!("{it}/"))
        });
        let modules: BTreeSet<_> = used
            .chain(nested.map(String::from))
            .chain(self.has("go.mod").then(|| self.folder.into()))
            .collect();
        suite
            .tests
            .extend(modules.into_iter().map(|folder| Command { folder, text: "go test ./...".into() }));
        self.add_python(suite, is_last_resort);
    }
}

fn detect_on(files: &Files, side: Side, users_folder: &str) -> Option<Suite> {
    let add = |suite: &mut Suite, folder: &str, is_last_resort| {
        Project { files, side, listing: files.listing(side), folder }.add_all(suite, is_last_resort);
    };
    let at = |folder: &str, is_last_resort| {
        let mut suite = Suite { folder: folder.into(), ..Suite::default() };
        add(&mut suite, folder, is_last_resort);
        Some(suite).filter(|it| !it.tests.is_empty())
    };
    // A repository of several projects: each that the change touches.
    let below = || {
        let mut suite = Suite { folder: users_folder.into(), ..Suite::default() };
        let changed = files.changed().filter(|path| !is_document(path) && !is_fixture(path));
        let folders: BTreeSet<_> = changed.flat_map(|path| ancestors(folder_of(path))).collect();
        let mut found = Vec::<&str>::new();
        for folder in folders.into_iter().filter(|it| !it.is_empty() && within(users_folder, it).is_some()) {
            let count = suite.tests.len();
            if !found.iter().any(|outer| within(outer, folder).is_some()) {
                add(&mut suite, folder, false);
            }
            found.extend((suite.tests.len() > count).then_some(folder));
        }
        Some(suite).filter(|it| !it.tests.is_empty())
    };
    let nearest = || ancestors(users_folder).find_map(|folder| at(folder, false));
    nearest().or_else(below).or_else(|| ancestors(users_folder).find_map(|folder| at(folder, true)))
}

/// The suite of the nearest project. The head is consulted only if the base has no tests, which a change could dodge.
pub(super) fn detect(files: &Files, users_folder: &str, command: Option<&str>) -> Result<Suite, Error> {
    let has_no_tests = || !files.base.keys().any(|path| is_test_path(path));
    let found = detect_on(files, Side::Base, users_folder)
        .or_else(|| has_no_tests().then(|| detect_on(files, Side::Head, users_folder)).flatten());
    if let Some(command) = command {
        let tests =
            vec![Command { folder: users_folder.into(), text: Package::parse("").stepwise(command, false) }];
        return Ok(Suite { folder: users_folder.into(), tests, ..found.unwrap_or_default() });
    }
    found.ok_or_else(|| {
        let has = |name| files.base.contains_key(&joined(users_folder, name));
        let example = if has("pom.xml") {
            "--report '**/surefire-reports/TEST-*.xml' -- mvn test"
        } else if has("build.gradle") || has("build.gradle.kts") {
            "--report '**/test-results/**/TEST-*.xml' -- ./gradlew test"
        } else {
            "--report 'reports/*.xml' -- make test"
        };
        let message = format!(
            "can't tell how to run the tests. The base has no package.json with a test script, no Cargo.toml, no go.mod \
             and no test_*.py. Put the test command after -- (for run, in --test-command), and if its runner isn't built in, say where it writes \
             JUnit XML, as in: {example}"
        );
        Error::new("no_test_command", message)
    })
}
