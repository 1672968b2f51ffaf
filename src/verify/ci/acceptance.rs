//! Whether people have accepted a pull request's findings. A label or an approval holds for those that were on show
//! when it was given.

use super::findings::{Finding, findings};
use crate::verify::proof::Proof;
use serde::{Deserialize, Serialize};

/// How many showings are kept besides those that somebody has accepted.
const RECENT_SHOWINGS: usize = 5;

/// What the check showed from one moment on. Its comment stores these, so what a release wrote must keep opening.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Showing {
    /// The pull request's head.
    pub head: String,
    /// By the service's clock.
    pub at_ms: u64,
    /// The findings' keys.
    pub findings: Vec<String>,
}

/// What a person did.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Deed {
    /// They added the label, and it is still there.
    Label,
    /// They approved.
    Approval,
    /// They asked for changes, or their review was dismissed.
    Withdrawal,
}

/// A label or a review.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Act {
    /// Whose it is.
    pub login: String,
    /// A bot accepts nothing.
    pub is_bot: bool,
    /// Whether they have write access.
    pub may_write: bool,
    /// What it is.
    pub deed: Deed,
    /// By the service's clock.
    pub at_ms: u64,
    /// The commit that a review is of.
    pub commit: Option<String>,
}

/// A pull request, once it has been judged.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Review {
    /// None if there is no verdict, or if the check passes by itself.
    pub proof: Option<Proof>,
    /// The pull request's head.
    pub head: String,
    /// Who opened it.
    pub author: String,
    /// By the service's clock.
    pub now_ms: u64,
    /// Oldest first.
    pub showings: Vec<Showing>,
    /// Where no comment can be written: when a run for this head first failed, and so showed its summary.
    pub summary_at_ms: Option<u64>,
    /// Oldest first.
    pub acts: Vec<Act>,
}

/// What a review comes to.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    /// There are findings, and each is accepted.
    pub is_cleared: bool,
    /// Those whose acts hold for some finding.
    pub accepted_by: Vec<(String, Deed)>,
    /// The findings that nobody has accepted.
    pub pending: Vec<String>,
    /// Acts that hold for nothing, and why.
    pub passed_over: Vec<(String, Deed, &'static str)>,
    /// For the comment to keep.
    pub showings: Vec<Showing>,
}

impl Review {
    fn showing(&self, at_ms: u64, findings: &[Finding]) -> Showing {
        Showing {
            head: self.head.clone(),
            at_ms,
            findings: findings.iter().map(|it| it.key.clone()).collect(),
        }
    }

    /// What was on show to whoever did this.
    fn seen<'a>(&self, act: &Act, showings: &'a [Showing]) -> Option<&'a Showing> {
        let mut before = showings.iter().filter(|it| it.at_ms < act.at_ms);
        let Some(commit) = &act.commit else { return before.next_back() };
        // A commit may be approved before its own run ends, with the last one's findings still on show.
        let is_newer = *commit == self.head || showings.iter().any(|it| it.head == *commit);
        before.clone().rfind(|it| it.head == *commit).or(before.next_back().filter(|_| is_newer))
    }

    fn why_not(&self, act: &Act) -> Option<&'static str> {
        let causes = [
            (act.login.eq_ignore_ascii_case(&self.author), "it is the author's"),
            (act.is_bot, "it is a bot's"),
            (!act.may_write, "they aren't known to have write access"),
        ];
        causes.into_iter().find(|it| it.0).map(|it| it.1)
    }

    fn standing_acts(&self) -> impl Iterator<Item = &Act> {
        let is_withdrawn = |act: &Act| {
            let mut later = self.acts.iter().filter(|it| it.login == act.login && it.at_ms >= act.at_ms);
            later.any(|it| it.deed == Deed::Withdrawal)
        };
        self.acts.iter().filter(move |it| !is_withdrawn(it))
    }

    fn showings_to_keep(&self, now: Showing) -> Vec<Showing> {
        let is_needed = |showing: &Showing| {
            self.standing_acts().filter(|act| self.why_not(act).is_none()).any(|act| {
                self.seen(act, &self.showings) == Some(showing) || act.commit.as_ref() == Some(&showing.head)
            })
        };
        let recent = self.showings.len().saturating_sub(RECENT_SHOWINGS);
        let kept = self.showings.iter().enumerate().filter(|(place, it)| *place >= recent || is_needed(it));
        let is_on_show =
            self.showings.last().is_some_and(|it| (&it.head, &it.findings) == (&now.head, &now.findings));
        kept.map(|(_, it)| it.clone()).chain((!is_on_show).then_some(now)).collect()
    }

    /// Who has accepted what.
    pub fn standing(&self) -> Standing {
        let findings = self.proof.as_ref().map(|it| findings(it, &self.head)).unwrap_or_default();
        let summary = self.summary_at_ms.map(|at_ms| self.showing(at_ms, &findings));
        let showings = Vec::from_iter(self.showings.iter().cloned().chain(summary));
        let mut standing = Standing::default();
        let mut pending = Vec::from_iter(&findings);
        for act in self.standing_acts().filter(|_| !findings.is_empty()) {
            let seen = self.seen(act, &showings).map(|it| it.findings.as_slice()).unwrap_or_default();
            let is_early = findings.iter().all(|it| !seen.contains(&it.key));
            match self.why_not(act).or(is_early.then_some("it came before these findings were shown")) {
                Some(cause) => standing.passed_over.push((act.login.clone(), act.deed, cause)),
                None => {
                    pending.retain(|it| !seen.contains(&it.key));
                    standing.accepted_by.push((act.login.clone(), act.deed));
                }
            }
        }
        standing.accepted_by.dedup_by(|one, other| one.0 == other.0);
        standing.passed_over.dedup();
        Standing {
            is_cleared: pending.is_empty() && !findings.is_empty(),
            pending: pending.iter().map(|it| it.label.clone()).collect(),
            showings: self.showings_to_keep(self.showing(self.now_ms, &findings)),
            ..standing
        }
    }
}
