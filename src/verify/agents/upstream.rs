//! Which of a conversation's new commits are somebody else's. Those join its base, so that they prove nothing for it.
//!
//! A commit is the agent's unless there is evidence that it isn't. A remote's having it is not enough, since the agent
//! may have pushed it, and the remote may have squashed it.

use crate::verify::pattern::pattern;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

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
    /// What the reflogs of `HEAD` have gained where the agent has worked: each entry's commit and message. There are none
    /// if git keeps no reflog.
    pub moves: Option<Vec<(String, String)>>,
    /// The files that those commits write, each as its contents' id and its path.
    pub writes: BTreeMap<String, BTreeSet<String>>,
}

/// What the base takes in.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Arrivals {
    /// The newest commits that hold none of the agent's work.
    pub tips: BTreeSet<String>,
    /// Other people's commits on top of the agent's, oldest first, each after its parent.
    pub picks: Vec<(String, String)>,
    /// The agent's commits that have come back in another form.
    pub landed: BTreeSet<String>,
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
    fn files_of<'a>(&self, commits: impl IntoIterator<Item = &'a String>) -> BTreeSet<&String> {
        commits.into_iter().filter_map(|it| self.writes.get(it)).flatten().collect()
    }

    /// What has arrived from others.
    pub fn arrivals(&self) -> Arrivals {
        let moves = self.moves.iter().flatten();
        let made = BTreeSet::from_iter(moves.filter(|it| makes_a_commit(&it.1)).map(|it| &it.0));
        let own_files = self.files_of(made.iter().copied());
        let is_own = |id: &String| {
            let is_made_here = self.local.contains(id) || made.contains(id) || self.moves.is_none();
            self.new.contains(id) && (is_made_here || !self.files_of([id]).is_disjoint(&own_files))
        };
        let arrived_files = self.files_of(self.new.difference(&self.local).filter(|it| !made.contains(it)));
        let landed = made.iter().filter(|it| !self.files_of([**it]).is_disjoint(&arrived_files));
        let mut arrivals =
            Arrivals { landed: landed.map(|it| (*it).clone()).collect(), ..Arrivals::default() };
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
