//! Waiting out an ask. Its row is watched, since any process may decide it or close its run.

use super::ask::{Cause, LEASE_MS};
use super::effect::{Effect, Event, Watch};
use super::entry::{Entry, Life, denial};
use super::failure::{ApprovalDeniedCode as Code, Failure, Flow};
use super::host::Gate;
use super::view::show_ask;
use crate::approval::{Ending, EngineWindow};

const FIRST_POLL_MS: f64 = 20.0;
const LONGEST_POLL_MS: f64 = 1000.0;

/// How a pause in a wait ended.
enum Woken {
    Elapsed,
    Answered(Box<Cause>),
    Early,
}

impl Gate {
    async fn pause(&self, entry: &mut Box<Entry>, ms: f64) -> Flow<Woken> {
        Ok(match self.perform(Effect::Watch(Watch { id: entry.id.clone(), ms })).await? {
            Event::Next => Woken::Elapsed,
            Event::Answered(cause) => Woken::Answered(cause),
            Event::Rows(rows) => {
                if let Some(settled) = rows.iter().flatten().next().map_or(Ok(None), Entry::of)? {
                    *entry = settled;
                }
                Woken::Early
            }
            _ => Woken::Early,
        })
    }

    /// Brings an entry up to date. Its row, which may hold megabytes of arguments, is read only if it has changed.
    async fn refresh(&self, entry: &mut Box<Entry>) -> Flow<()> {
        if !matches!(self.perform(Effect::Peek(entry.id.clone())).await?, Event::Revision(it) if it == entry.revision)
        {
            *entry = self.find(&entry.id).await?.ok_or_else(|| denial(Code::Aborted, None))?;
        }
        Ok(())
    }

    /// Goes on from a failed look at the store, since the next may work.
    async fn tolerate(&self, failure: Failure) -> Flow<()> {
        if !matches!(failure, Failure::Host(_)) {
            return Err(failure);
        }
        self.report(failure).await;
        Ok(())
    }

    /// Waits for an ask's record as an onlooker: an abort ends only the wait.
    pub(super) async fn wait_for_record(&self, mut entry: Box<Entry>) -> Flow<Box<Entry>> {
        let mut delay = FIRST_POLL_MS;
        while let Some(ask) = entry.ask() {
            if self.is_aborted() {
                return Err(Failure::refused("aborted", "the signal was aborted"));
            }
            if let Some(ending) = ask.expiry(self.now()) {
                return Ok(self.conclude(entry, &ending.into(), false).await?.0);
            }
            if let Woken::Elapsed = self.pause(&mut entry, delay).await?
                && let Err(failure) = self.refresh(&mut entry).await
            {
                self.tolerate(failure).await?;
            }
            delay = (delay * 2.0).min(LONGEST_POLL_MS);
        }
        Ok(entry)
    }

    /// Waits for a live ask's record, and puts it to the approver if this operation holds it or comes to.
    pub(super) async fn wait_for_answer(&self, mut entry: Box<Entry>, claims: bool) -> Flow<Box<Entry>> {
        let mut is_holder = entry.ask().is_some_and(|ask| ask.holder.as_ref() == Some(&self.token));
        let (mut must_ask, mut delay) = (is_holder, FIRST_POLL_MS);
        // Counted down as well as read off the clock, which may be one that stands still.
        let mut left = f64::INFINITY;
        while let Some(ask) = entry.ask() {
            left = left.min(ask.expires_at.map_or(left, |deadline| deadline - self.now()));
            let votes = ask.votes.len();
            let cause = if self.is_aborted() {
                Cause::from(Ending::Aborted)
            } else if std::mem::take(&mut must_ask) {
                self.perform(Effect::Ask(show_ask(&entry, ask))).await?;
                continue;
            } else if left <= 0.0 {
                Ending::Window(EngineWindow::ApprovalFactory).into()
            } else {
                let ms = delay.min(left);
                delay = (delay * 2.0).min(LONGEST_POLL_MS);
                match self.pause(&mut entry, ms).await? {
                    Woken::Answered(cause) => *cause,
                    Woken::Early => continue,
                    Woken::Elapsed => {
                        left -= ms;
                        match self.keep_lease(&mut entry, is_holder).await {
                            Ok(None) => Ending::Nobody.into(),
                            Ok(Some(holds)) => {
                                (must_ask, is_holder) = (holds && !is_holder, holds);
                                continue;
                            }
                            // The holder's answer is worth more than a failed look at the store.
                            Err(failure) if is_holder => {
                                self.tolerate(failure).await?;
                                continue;
                            }
                            Err(failure) => return Err(failure),
                        }
                    }
                }
            };
            self.set_unsaved(&entry.id, Some(&cause), None);
            (entry, _) = self.conclude(entry, &cause, claims).await?;
            self.set_unsaved(&entry.id, None, None);
            // An approver who names the same person again has nobody else to offer, so the rest is left to `decide`.
            must_ask = entry.ask().is_some_and(|ask| ask.votes.len() > votes);
        }
        if !entry.is_claimed_by(&self.token) {
            self.clear_unsaved();
        }
        Ok(entry)
    }

    /// Looks at the row, and renews or takes over its lease. Whether this operation holds it; `None` if nobody can.
    async fn keep_lease(&self, entry: &mut Box<Entry>, is_holder: bool) -> Flow<Option<bool>> {
        self.refresh(entry).await?;
        if !entry.ask().is_some_and(|ask| ask.needs_lease(is_holder, self.now())) {
            return Ok(Some(is_holder));
        }
        if !self.settings.has_approver {
            return Ok(None);
        }
        let mut leased = entry.clone();
        if let Life::Open(ask) = &mut leased.life {
            (ask.lease_until, ask.holder) = (Some(self.now() + LEASE_MS), Some(self.token.clone()));
        }
        self.set_unsaved(&entry.id, None, None);
        let is_leased = self.save(&mut leased).await?;
        if is_leased {
            *entry = leased;
        }
        Ok(Some(is_holder || is_leased))
    }
}
