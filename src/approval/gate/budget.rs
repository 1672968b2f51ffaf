//! Budgets. Each is one row, and its compare-and-set alone keeps the limit: no tool starts until its amount is
//! committed there. A hold only keeps room until then, so dropping one too early can refuse a call but never overspend.

use super::ask::LEASE_MS;
use super::effect::Effect;
use super::entry::{CallStatus, Entry, ROW_VERSION, Row, body_of, damaged, key_of};
use super::failure::Flow;
use super::host::{Gate, MAX_ATTEMPTS, stuck, unexpected};
use super::ruling::Spend;
use crate::json::wire::{Wire, object, parse};

/// Commits stay listed for this many more, so that one whose write was in doubt can be found and undone.
const LISTED_COMMITS: usize = 32;
/// A budget that never fills still looks for dead holds, each time that it has this many more.
const HOLDS_PER_REVIEW: usize = 256;
const LONGEST_BACK_OFF_MS: f64 = 2000.0;

object! {
    Budget {
        v: u32,
        budget: String,
        /// The commits that are no longer listed.
        spent: f64,
        holds: Vec<Hold>,
    }

    Hold {
        call: String,
        run: String,
        amount: f64,
        at: f64,
        /// The claim that committed it.
        spent_by: Option<String> = "spentBy",
    }
}

/// A budget as it was read.
struct Account {
    id: String,
    revision: u32,
    budget: Budget,
}

impl Budget {
    fn take(&mut self, call: &str) -> Option<Hold> {
        let at = self.holds.iter().position(|hold| hold.call == call)?;
        Some(self.holds.remove(at))
    }

    fn has_room(&self, spend: &Spend) -> bool {
        let total = self.holds.iter().fold(self.spent + spend.amount, |total, hold| total + hold.amount);
        // So that 0.1 and 0.2 fit in 0.3.
        total <= spend.limit * (1.0 + 1e-13)
    }

    fn unlist_old_commits(&mut self) {
        let listed = self.holds.iter().filter(|hold| hold.spent_by.is_some()).count();
        if listed > LISTED_COMMITS
            && let Some(oldest) = self.holds.iter().position(|hold| hold.spent_by.is_some())
        {
            self.spent += self.holds.remove(oldest).amount;
        }
    }
}

impl Gate {
    /// Reads a budget. Many calls may be writing it, so each attempt after the first waits a little longer.
    async fn account(&self, spend: &Spend, attempt: u32) -> Flow<Account> {
        if attempt == MAX_ATTEMPTS {
            return Err(stuck());
        }
        if attempt > 0 {
            self.perform(Effect::BackOff(f64::from(attempt.pow(3)).min(LONGEST_BACK_OFF_MS))).await?;
        }
        // Three names, where a call has two and a run one.
        let id = key_of(&["", "budget", &spend.budget]);
        let Some(row) = self.read_one(&id).await? else {
            let budget =
                Budget { v: ROW_VERSION, budget: spend.budget.clone(), spent: 0.0, holds: Vec::new() };
            return Ok(Account { id, revision: 0, budget });
        };
        body_of(&row)?;
        Ok(Account {
            id,
            revision: row.revision,
            budget: parse(&row.body).map_err(|wrong| damaged(&row, &wrong))?,
        })
    }

    async fn post(&self, Account { id, revision, budget }: Account) -> Flow<bool> {
        self.put(Row { id, revision: revision + 1, body: budget.to_json(), ..Row::default() }).await
    }

    /// Gives back the holds of calls that can no longer run.
    async fn review(&self, budget: &mut Budget) -> Flow<()> {
        let holds = std::mem::take(&mut budget.holds);
        let uncommitted = holds.iter().filter(|hold| hold.spent_by.is_none());
        let ids: Vec<_> = uncommitted.flat_map(|hold| [hold.call.as_str(), &hold.run]).collect();
        let mut rows = if ids.is_empty() { Vec::new() } else { self.read(&ids).await? }.into_iter();
        for hold in holds {
            let is_alive = hold.spent_by.is_some() || {
                let (row, marker) = rows.next().zip(rows.next()).ok_or_else(unexpected)?;
                let entry = row.as_ref().map_or(Ok(None), Entry::of);
                marker.is_none()
                    && match entry.map(|entry| entry.map(|it| it.status_at(self.now(), &self.settings))) {
                        Err(_) | Ok(Some(CallStatus::Approved | CallStatus::Claimed)) => true,
                        // Its record may be on its way.
                        Ok(None | Some(CallStatus::Pending)) => self.now() <= hold.at + LEASE_MS,
                        Ok(Some(_)) => false,
                    }
            };
            budget.holds.extend(is_alive.then_some(hold));
        }
        Ok(())
    }

    /// Holds a call's amount, once however often it comes, and says whether it fitted. `is_forced` holds it anyway.
    pub(super) async fn reserve(&self, call: &str, run: &str, spend: &Spend, is_forced: bool) -> Flow<bool> {
        for attempt in 0.. {
            let mut account = self.account(spend, attempt).await?;
            let budget = &mut account.budget;
            if budget.take(call).is_some_and(|hold| hold.spent_by.is_some()) {
                // A rival has run the call, and its row will turn this one away.
                return Ok(false);
            }
            if !budget.has_room(spend) || (budget.holds.len() + 1) % HOLDS_PER_REVIEW == 0 {
                self.review(budget).await?;
            }
            let fits = budget.has_room(spend);
            let (call, run) = (call.into(), run.into());
            budget.holds.push(Hold { call, run, amount: spend.amount, at: self.now(), spent_by: None });
            if !(fits || is_forced) || self.post(account).await? {
                return Ok(fits);
            }
        }
        Err(stuck())
    }

    /// Spends a claimed call's amount. False if its hold is gone, and so is the room.
    pub(super) async fn commit(&self, entry: &Entry, spend: &Spend) -> Flow<bool> {
        for attempt in 0.. {
            let mut account = self.account(spend, attempt).await?;
            let budget = &mut account.budget;
            let is_held = budget.take(&entry.id).is_some_and(|hold| hold.amount >= spend.amount);
            if !(is_held || spend.over_limit || budget.has_room(spend)) {
                return Ok(false);
            }
            let (call, run, spent_by) = (entry.id.clone(), entry.run.clone(), Some(self.token.clone()));
            budget.holds.push(Hold { call, run, amount: spend.amount, at: self.now(), spent_by });
            budget.unlist_old_commits();
            if self.post(account).await? {
                return Ok(true);
            }
        }
        Err(stuck())
    }

    /// Turns a commit back into a hold, if the claim with this token made one.
    pub(super) async fn refund(&self, call: &str, token: &str, spend: &Spend) -> Flow<()> {
        for attempt in 0.. {
            let mut account = self.account(spend, attempt).await?;
            let is_own = |hold: &&mut Hold| hold.call == call && hold.spent_by.as_deref() == Some(token);
            let Some(hold) = account.budget.holds.iter_mut().find(is_own) else { break };
            hold.spent_by = None;
            if self.post(account).await? {
                break;
            }
        }
        Ok(())
    }
}
