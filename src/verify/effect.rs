//! What a verification asks of its host, and what it is told.

use super::options::FailOn;
use super::proof::Proof;
use crate::words::words;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

words! {
    /// One end of a change.
    Side { Base = "base", Head = "head" }
}

words! {
    /// A tree that the tests run in: the four of the rule, the head with a probe in each changed function, and the
    /// head with the held-out tests.
    TreeName { A = "A", B = "B", C = "C", D = "D", Probed = "probed", Holdout = "holdout" }
}

/// The files of a tree.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct TreePlan {
    /// Which tree it is. For `holdout`, the held-out files go on top of the rest.
    pub name: TreeName,
    /// The side whose files it starts from.
    pub side: Side,
    /// Paths to take from the other side instead, or to leave out if that side has none.
    pub swapped: Vec<String>,
    /// Files to write on top, by path.
    #[cfg_attr(feature = "wasm", tsify(type = "Record<string, string>"))]
    pub written: BTreeMap<String, String>,
    /// Whether its set-up installs dependencies, so that none need be lent to it.
    pub installs: bool,
    /// What names its dependencies, if its script installs them over those that it is lent.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub dependencies: Option<String>,
    /// Ignored paths that it must not be lent, since they were built from other source.
    pub withheld: Vec<String>,
    /// Ignored paths that it gets a link to, and not a copy.
    pub shared: Vec<String>,
    /// From 0. Trees of different jobs are in use at once; a job's next tree may replace its last.
    pub job: usize,
}

/// One run of the tests. Both scripts are for a POSIX shell, start in the tree's root, and need the variable
/// `GATEWRIGHT_SCRATCH` to name a folder outside the tree that is theirs alone.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Run {
    /// Where it runs.
    pub tree: TreePlan,
    /// Whether to use the job's last tree as its last run left it, since that is this tree and it is set up.
    pub reuses_tree: bool,
    /// What is run, for people: `all tests`, `2 files`.
    pub scope: String,
    /// Runs the tests.
    pub script: String,
    /// When to stop `script`.
    pub timeout_ms: f64,
    /// Run after `script`, however that ended. It gathers the reports into `$GATEWRIGHT_SCRATCH/report`.
    pub collect: String,
}

/// What came of a [`Run`].
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RunResult {
    /// Whether `script` was stopped at its time limit.
    pub timed_out: bool,
    /// The end of what `script` printed.
    pub output: String,
    /// How long `script` took.
    pub elapsed_ms: f64,
    /// The bytes of `$GATEWRIGHT_SCRATCH/report`.
    #[serde(skip)]
    pub report: Vec<u8>,
}

/// What to do next.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Effect {
    /// Read these files as text, and answer with [`Event::Read`].
    Read {
        /// Each file's side and path.
        files: Vec<(Side, String)>,
    },
    /// Parse these, and answer with [`Event::Parsed`]. It is asked only if the crate lacks its `grammars` feature, as in
    /// the npm package, where each grammar is a module of its own.
    Parse {
        /// Each text, after the name of its grammar.
        texts: Vec<(&'static str, String)>,
    },
    /// Answer with [`Event::Read`] of one text: what was stored under this key, if anything.
    Recall {
        /// A hexadecimal digest.
        key: String,
    },
    /// Keep this text if there is a cache, and answer with [`Event::Stored`].
    Store {
        /// A hexadecimal digest.
        key: String,
        /// What to keep.
        text: String,
    },
    /// Perform these, at once or in turn, and answer with [`Event::Ran`].
    Run {
        /// One for each job.
        runs: Vec<Run>,
    },
    /// Answer with [`Event::Looked`]. It is asked only if the request has a `checkout`.
    Look,
    /// The verification is over.
    Done {
        /// What it found.
        proof: Box<Proof>,
        /// Which states the options and the base's configuration say should fail a check.
        fail_on: FailOn,
    },
}

/// The answer to an [`Effect`].
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Event {
    /// Each text, in order, or `None` for one that is not there or not text.
    Read(Vec<Option<String>>),
    /// Each text's tree, in order. One with no bytes doesn't parse.
    Parsed(Vec<Vec<u8>>),
    /// The text was stored, or there is no cache.
    Stored,
    /// Whether the checkout has changed since the head was listed.
    Looked(bool),
    /// Each run's result, in order.
    Ran(Vec<RunResult>),
}
