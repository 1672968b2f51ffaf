//! What a CI job's commit is compared with, so that nothing but its own change is judged.

use super::Service;
use crate::Error;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::BTreeMap;

/// A job, as its service and its checkout describe it.
#[derive(Clone, Debug, Deserialize)]
pub struct Job {
    /// Where it runs.
    pub service: Service,
    /// The service's own variables.
    pub variables: BTreeMap<String, String>,
    /// GitHub's payload.
    #[serde(default)]
    pub event: Value,
    /// The commit that is checked out.
    pub head: String,
    /// That commit's parents, which a shallow clone may lack.
    pub parents: Vec<String>,
    /// The base that the user named.
    pub given: Option<String>,
}

/// The change starts at the merge base of this and the head.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Base {
    /// A commit's id.
    Commit(String),
    /// A branch of the remote, as it is now.
    Branch(String),
    /// Whatever the user named.
    Named(String),
}

fn unknown(cause: &str) -> Error {
    Error::new("no_base", format!("{cause}; name the commit to compare with in --base"))
}

fn is_given(text: &&str) -> bool {
    // A commit that doesn't exist is written as zeros.
    !text.chars().all(|it| it == '0')
}

impl Job {
    fn variable(&self, name: &str) -> Option<&str> {
        self.variables.get(name).map(String::as_str).filter(is_given)
    }

    fn member(&self, pointer: &str) -> Option<&str> {
        self.event.pointer(pointer)?.as_str().filter(is_given)
    }

    /// The target branch as it was when the service merged `own` into it, if that merge is the head.
    fn merged_into(&self, own: Option<&str>) -> Option<Base> {
        match &self.parents[..] {
            [target, merged] if Some(merged.as_str()) == own => Some(Base::Commit(target.clone())),
            _ => None,
        }
    }

    /// The commit before a push would bring in whatever was merged from upstream, so only the default branch uses it.
    fn of_push(branch: Option<&str>, default: Option<&str>, before: Option<&str>) -> Result<Base, Error> {
        let default = default.ok_or_else(|| unknown("the job doesn't say which branch is the default"))?;
        if branch != Some(default) {
            return Ok(Base::Branch(default.into()));
        }
        let before = before.ok_or_else(|| unknown("the default branch has no commit before this job's"))?;
        Ok(Base::Commit(before.into()))
    }

    /// The payload's `base.sha` may be older than what the head was merged into, so it is never used.
    fn on_github(&self) -> Result<Base, Error> {
        if let Some(own) = self.member("/pull_request/head/sha") {
            let target = self.member("/pull_request/base/ref").filter(|_| own == self.head);
            return target.map(|it| Base::Branch(it.into())).or(self.merged_into(Some(own))).ok_or_else(|| {
                let message = format!(
                    "the checkout is at {}, which is neither the pull request's head, {own}, nor a merge of it. \
                     Run this on pull_request, resolve any conflict, and commit nothing in an earlier step",
                    self.head
                );
                Error::new("no_base", message)
            });
        }
        if let Some(parent) = self.member("/merge_group/base_sha") {
            return Ok(Base::Commit(parent.into()));
        }
        let branch = self.variable("GITHUB_REF").and_then(|it| it.strip_prefix("refs/heads/"));
        Self::of_push(branch, self.member("/repository/default_branch"), self.member("/before"))
    }

    fn on_gitlab(&self) -> Result<Base, Error> {
        let merged = self.merged_into(self.variable("CI_MERGE_REQUEST_SOURCE_BRANCH_SHA"));
        // The first is set only where the head holds the target branch, as in merged results and merge trains.
        let named = ["CI_MERGE_REQUEST_TARGET_BRANCH_SHA", "CI_MERGE_REQUEST_DIFF_BASE_SHA"];
        let named = named.iter().find_map(|it| self.variable(it)).map(|it| Base::Commit(it.into()));
        let [branch, default, before] =
            ["CI_COMMIT_BRANCH", "CI_DEFAULT_BRANCH", "CI_COMMIT_BEFORE_SHA"].map(|it| self.variable(it));
        merged.or(named).map_or_else(|| Self::of_push(branch, default, before), Ok)
    }

    /// What to compare with.
    pub fn base(&self) -> Result<Base, Error> {
        let stale = [self.member("/pull_request/base/sha"), self.variable("CI_MERGE_REQUEST_DIFF_BASE_SHA")];
        match self.given.as_deref().filter(is_given) {
            Some(given) if !stale.contains(&Some(given)) => Ok(Base::Named(given.into())),
            _ if self.service == Service::GitHub => self.on_github(),
            _ => self.on_gitlab(),
        }
    }
}
