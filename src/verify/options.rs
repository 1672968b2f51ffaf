//! What a verification is asked to do, and the lasting options that a project keeps in `gatewright.json`.

use super::path::{Listing, joined, within};
use super::pattern::pattern;
use super::proof::ProofSandbox;
use crate::Error;
use crate::duration::milliseconds;
use crate::words::words;
use serde::Deserialize;

pub(super) const CONFIG_FILE: &str = "gatewright.json";
const MAX_REPEAT: usize = 100;

words! {
    /// The best state that still fails a check: by default `partial`, unless the change has nothing to prove.
    FailOn { Partial = "partial", Failed = "failed" }
}

words! {
    /// How many of the changed functions tests must enter: by default `most`, which is more than half.
    RequiredReach { Most = "most", All = "all" }
}

/// Options that a project may keep in `gatewright.json`.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct VerifyConfig {
    /// For editors.
    #[serde(rename = "$schema")]
    pub schema: Option<String>,
    /// The shell command that runs the tests. By default it is worked out from the base.
    pub command: Option<String>,
    /// A shell command to run in each tree first, such as `npm ci`.
    pub setup: Option<String>,
    /// A glob of the JUnit XML files that the command writes, for a runner that isn't built in.
    pub report: Option<String>,
    /// Globs of files that are on the test side, whatever their names say.
    pub tests: Vec<String>,
    /// Globs of files that are on the source side, whatever their names say.
    pub source: Vec<String>,
    /// Ignored paths, such as large data, that trees get a link to and not a copy. Tests can then change them.
    pub share: Vec<String>,
    /// Globs of test ids that must be proven.
    pub require: Vec<String>,
    /// Globs of the tests, lines and functions whose findings a person accepts.
    pub accept: Vec<String>,
    /// Globs of files whose functions no test need enter.
    pub untested: Vec<String>,
    /// `all` asks that tests enter every changed function.
    pub reach: Option<RequiredReach>,
    /// How often each outcome that the verdict leans on is observed: 3 by default.
    pub repeat: Option<usize>,
    /// The time limit of each run, such as `90s`, `10m` or `1h`: 30 minutes by default.
    pub timeout: Option<String>,
    /// How many trees may run at once: 1 by default.
    pub jobs: Option<usize>,
    /// `failed` lets a `PARTIAL` change pass a check.
    pub fail_on: Option<FailOn>,
}

/// A file or folder of the checkout that is no part of either side.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Ignored {
    /// From the root.
    pub path: String,
    /// Those of the first files in it.
    pub extensions: Vec<String>,
    /// Whether it may have been written since the change was begun.
    pub is_newer: bool,
}

/// What a host says if it gives each tree a copy of a checkout's ignored files, in which installs may run.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Checkout {
    /// What it copies.
    pub ignored: Vec<Ignored>,
    /// The head's files that differ in the checkout, whose dependencies may then not be the head's.
    pub unlike_the_head: Vec<String>,
    /// What its scripts run in.
    pub sandbox: Option<ProofSandbox>,
}

/// A change to judge.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct VerifyRequest {
    /// The files before the change.
    pub base: Listing,
    /// The files after it.
    pub head: Listing,
    /// What the proof calls the base, such as a commit. By default it is a digest of the listing.
    pub base_id: Option<String>,
    /// The same for the head.
    pub head_id: Option<String>,
    /// The paths of the held-out files, if there are any.
    pub holdout: Option<Vec<String>>,
    /// The folder that the user is in, from the root.
    pub folder: String,
    /// Whether the change claims to leave behaviour as it is.
    pub refactor: bool,
    /// Whether the host has a cache.
    pub cache: bool,
    /// Whether each run gets a tree of its own, as on another machine, which must then be set up again.
    pub fresh_trees: bool,
    /// The variables that tests may see. The values of those that are secret stay out of the proof and the cache.
    pub variables: Vec<(String, String)>,
    /// Without it, the host sees to each tree's dependencies and ignored files.
    pub checkout: Option<Checkout>,
    /// These win over the base's `gatewright.json`, and add to its lists.
    pub options: VerifyConfig,
}

fn invalid(message: String) -> Error {
    Error::new("invalid_argument", message)
}

impl VerifyConfig {
    pub(super) fn parse(place: &str, text: Option<&str>) -> Result<Self, Error> {
        let text = text.ok_or_else(|| invalid(format!("{place} is not UTF-8 text")))?;
        serde_json::from_str(text.trim_start_matches('\u{feff}'))
            .map_err(|error| invalid(format!("{place}: {error}")))
    }

    pub(super) fn over(self, lasting: Self) -> Result<Self, Error> {
        let both = |given: Vec<String>, lasting: Vec<String>| [given, lasting].concat();
        let merged = Self {
            schema: None,
            command: self.command.or(lasting.command),
            setup: self.setup.or(lasting.setup),
            report: self.report.or(lasting.report),
            tests: both(self.tests, lasting.tests),
            source: both(self.source, lasting.source),
            share: both(self.share, lasting.share),
            require: both(self.require, lasting.require),
            accept: both(self.accept, lasting.accept),
            untested: both(self.untested, lasting.untested),
            reach: self.reach.or(lasting.reach),
            repeat: self.repeat.or(lasting.repeat),
            timeout: self.timeout.or(lasting.timeout),
            jobs: self.jobs.or(lasting.jobs),
            fail_on: self.fail_on.or(lasting.fail_on),
        };
        merged.check().map(|()| merged)
    }

    fn check(&self) -> Result<(), Error> {
        for glob in self.tests.iter().chain(&self.source).chain(&self.untested).chain(&self.report) {
            fast_glob::validate(glob).map_err(|error| invalid(format!("{glob:?} is no glob: {error}")))?;
        }
        if !(1..=MAX_REPEAT).contains(&self.repeat()) {
            return Err(invalid(format!("repeat must be from 1 to {MAX_REPEAT}")));
        }
        if self.jobs == Some(0) {
            return Err(invalid("jobs must be 1 or more".into()));
        }
        if self.command.as_deref().is_some_and(|command| command.trim().is_empty()) {
            return Err(invalid("the test command is empty".into()));
        }
        self.timeout_ms().map(drop)
    }

    /// Whether `accept` names a line or a function, or the file that it is in.
    pub(super) fn accepts(&self, folder: &str, path: &str, id: &str) -> bool {
        self.accept.iter().any(|glob| names_test(glob, folder, id) || names_test(glob, folder, path))
    }

    /// From the root.
    pub(super) fn shared_paths(&self, folder: &str) -> Vec<String> {
        self.share.iter().map(|it| joined(folder, it)).collect()
    }

    pub(super) fn repeat(&self) -> usize {
        self.repeat.unwrap_or(3)
    }

    pub(super) fn timeout_ms(&self) -> Result<f64, Error> {
        let time = self.timeout.as_deref().unwrap_or("30m");
        milliseconds(time).ok_or_else(|| {
            invalid(format!("timeout must be a time above 0, such as 90s, 10m or 1h, not {time:?}"))
        })
    }
}

/// Whether a glob, written from the root or from the user's folder, names this path or a folder that holds it.
pub(super) fn names_path(globs: &[String], folder: &str, path: &str) -> bool {
    let names =
        |glob: &str| fast_glob::glob_match(glob, path) || fast_glob::glob_match(format!("{glob}/**"), path);
    globs.iter().any(|glob| {
        let anywhere = !glob.contains('/') && glob.contains('*') && names(&format!("**/{glob}"));
        anywhere || names(&joined("", glob)) || names(&joined(folder, glob))
    })
}

/// Whether a glob names this test. Ids are full of brackets and slashes, so only `*` and `?` are special.
pub(super) fn names_test(glob: &str, folder: &str, id: &str) -> bool {
    let flat = |text: &str| text.replace('/', "\u{1}");
    let glob = flat(&pattern!(r"[\[\]{}\\!]").replace(glob, r"\$0"));
    let name = id.split_once("::").map(|(_, name)| name);
    let file = id.split_once("::").map(|(file, _)| file);
    let forms = [Some(id), within(folder, id), name, file];
    forms.into_iter().flatten().any(|form| fast_glob::glob_match(&glob, flat(form)))
}
