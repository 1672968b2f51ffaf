//! Which of a conversation's new commits are somebody else's. Those join its base, so that they prove nothing for it.
//!
//! A commit is the agent's unless there is evidence that it isn't. A remote's having it is not enough, since the agent
//! may have pushed it.

use crate::verify::pattern::pattern;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// What git says of a checkout.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct History {
    /// `HEAD`, and what is being merged into it.
    pub heads: Vec<String>,
    /// What those have gained since the conversation began. Each is an id and its parents' ids, after those parents.
    pub commits: Vec<Vec<String>>,
    /// Those of them that no branch had at the start.
    pub new: BTreeSet<String>,
    /// Those of them that no remote is known to have.
    pub local: BTreeSet<String>,
    /// The reflogs of `HEAD` where the agent has worked: each entry's commit and message.
    pub moves: Vec<(String, String)>,
}

/// What the base takes in.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Arrivals {
    /// The newest commits that hold none of the agent's work.
    pub tips: BTreeSet<String>,
    /// Other people's commits on top of the agent's, oldest first, each after its parent.
    pub picks: Vec<(String, String)>,
}

fn makes_a_commit(message: &str) -> bool {
    pattern!(
        r"^(commit|cherry-pick|revert|am)\b",
        r"|^(rebase|pull)\b[^(]*\((pick|reword|edit|squash|fixup|continue|merge)\)",
        r"|: Merge made by",
    )
    .matches(message)
        && message != "cherry-pick: fast-forward"
}

impl History {
    /// What has arrived from others.
    pub fn arrivals(&self) -> Arrivals {
        let made = BTreeSet::from_iter(self.moves.iter().filter(|it| makes_a_commit(&it.1)).map(|it| &it.0));
        let is_own = |id: &String| {
            self.new.contains(id) && (self.local.contains(id) || made.contains(id) || self.moves.is_empty())
        };
        let mut arrivals = Arrivals::default();
        let mut holding_own = BTreeSet::new();
        for (id, parents) in self.commits.iter().filter_map(|it| it.split_first()) {
            if !is_own(id) && parents.iter().all(|it| !holding_own.contains(it)) {
                continue;
            }
            arrivals.tips.extend(parents.iter().filter(|it| !holding_own.contains(it)).cloned());
            if let (false, [parent]) = (is_own(id), parents) {
                arrivals.picks.push((parent.clone(), id.clone()));
            }
            holding_own.insert(id);
        }
        arrivals.tips.extend(self.heads.iter().filter(|it| !holding_own.contains(it)).cloned());
        arrivals
    }
}
