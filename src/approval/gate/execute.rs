//! From an approval to the tool's outcome: the claim, the run, and what is left to write if either is cut short.

use super::effect::*;
use super::entry::{CallStatus, Entry, Life, Revocation, Trail, denial};
use super::failure::{ApprovalDeniedCode as Code, Flow};
use super::host::{Gate, MAX_ATTEMPTS, stuck, unexpected};
use super::visit::Visit;

fn revoke(entry: &mut Entry, revocation: Revocation) {
    entry.status = CallStatus::Revoked;
    entry.trail = Trail { revocation: Some(revocation), ..Trail::default() };
}

impl Gate {
    /// Fails if a call's approval has gone stale, so that nobody takes its record for a yes.
    pub(super) fn require_fresh(&self, entry: &Entry) -> Flow<()> {
        match entry.status_at(self.now(), &self.settings) {
            CallStatus::Expired if entry.ask().is_none() => Err(denial(Code::Expired, Some(entry))),
            CallStatus::Revoked => Err(denial(Code::Revoked, Some(entry))),
            _ => Ok(()),
        }
    }

    pub(super) async fn execute(&self, visit: &Visit, mut entry: Box<Entry>, has_waited: bool) -> Flow<()> {
        // Only a claim of its own is written with no callback between it and the tool.
        let must_look = entry.is_claimed_by(&self.token) || !self.settings.is_guarded;
        let mut is_stale = has_waited;
        for _ in 0..MAX_ATTEMPTS {
            if entry.is_claimed_by(&self.token) {
                return self.run(visit, entry, must_look).await;
            }
            self.clear_unsaved();
            if is_stale {
                entry = self.look_up(visit).await?.entry.ok_or_else(stuck)?;
            }
            let mut next = self.next_use(visit, &entry).await?;
            if next.is_claimed_by(&self.token) {
                self.set_unsaved(&visit.id, None, None);
            }
            is_stale = !self.save(&mut next).await?;
            if !is_stale {
                entry = next;
            }
        }
        Err(stuck())
    }

    /// An approval as it should be written next: claimed, or found stale. Fails if the call has none to use.
    async fn next_use(&self, visit: &Visit, entry: &Entry) -> Flow<Box<Entry>> {
        let refusal = match entry.status {
            CallStatus::Claimed | CallStatus::Succeeded | CallStatus::Failed | CallStatus::Unconfirmed => {
                Some(Code::AlreadyExecuted)
            }
            _ if self.is_aborted() => Some(Code::Aborted),
            CallStatus::Pending => Some(Code::Pending),
            CallStatus::Denied => Some(Code::Denied),
            CallStatus::Expired => Some(Code::Expired),
            CallStatus::Revoked => Some(Code::Revoked),
            CallStatus::Approved => None,
        };
        if let Some(code) = refusal {
            return Err(denial(code, Some(entry)));
        }
        let mut next = Box::new(entry.clone());
        if self.require_fresh(entry).is_ok() {
            let objection = self.objection(visit, &mut next).await?;
            self.require_unaborted(entry)?;
            if let Some(revocation) = objection {
                revoke(&mut next, revocation);
                return Ok(next);
            }
        }
        match self.require_fresh(entry) {
            Ok(()) => self.mark_claimed(&mut next),
            Err(_) => next.status = CallStatus::Expired,
        }
        Ok(next)
    }

    /// Runs a claimed call. Until the tool starts, any failure leaves an unsaved write, which gives the claim back.
    async fn run(&self, visit: &Visit, mut entry: Box<Entry>, must_look: bool) -> Flow<()> {
        let record = entry.record().ok_or_else(unexpected)?;
        let args = visit.approved_args(record)?.clone();
        if let Some(spend) = entry.spend()
            && !self.commit(&entry, spend).await?
        {
            let reason = "its reservation had lapsed, and the budget has no room left".into();
            revoke(&mut entry, self.by_policy(None, Some(reason)));
            self.save(&mut entry).await?;
            return Err(denial(Code::Revoked, Some(&entry)));
        }
        if (must_look && self.is_closed(&entry.run).await?) || self.is_aborted() {
            return Err(denial(Code::Aborted, Some(&entry)));
        }
        // `onRecord` may have taken a while.
        if entry.valid_until(&self.settings).is_some_and(|until| self.now() > until) {
            return Err(denial(Code::Expired, Some(&entry)));
        }
        self.clear_unsaved();
        let Event::Ran(ran) = self.perform(Effect::Run(args)).await? else { return Err(unexpected()) };
        if visit.hands_over {
            return Ok(());
        }
        self.set_unsaved(&entry.id, None, Some(ran.clone()));
        self.mark_finished(&mut entry, ran);
        // The caller gets the tool's result even if this write has to wait.
        if let Ok(true) = self.save(&mut entry).await {
            self.clear_unsaved();
        }
        Ok(())
    }

    fn mark_finished(&self, entry: &mut Entry, Ran { error, is_unconfirmed }: Ran) {
        entry.status = match error {
            Some(_) if is_unconfirmed => CallStatus::Unconfirmed,
            Some(_) => CallStatus::Failed,
            None => CallStatus::Succeeded,
        };
        (entry.trail.finished_at, entry.trail.error) = (Some(self.now()), error);
    }

    /// Writes what an earlier operation could not. It is safe to repeat.
    pub(super) async fn retry_write(&self, UnsavedWrite { id, token, cause, ran }: UnsavedWrite) -> Flow<()> {
        let (mut found, mut is_closed) = (self.find(&id).await?, false);
        if let Some(cause) = cause
            && let Some(entry) = found.take()
        {
            found = Some(self.conclude(entry, &cause, false).await?.0);
        }
        for _ in 0..MAX_ATTEMPTS {
            let Some(mut entry) = found else { return Ok(()) };
            let is_claimed =
                entry.status == CallStatus::Claimed && (token.is_none() || token == entry.trail.claimed_by);
            match (&mut entry.life, ran.clone()) {
                (Life::Open(ask), _) if token.is_some() && ask.holder == token => {
                    (ask.lease_until, ask.holder) = (Some(0.0), None);
                }
                (Life::Settled(_), Some(ran)) if is_claimed => self.mark_finished(&mut entry, ran),
                (Life::Settled(_), None) if is_claimed => {
                    // First, since whoever claims the call next must pay for it.
                    if let Some((spend, token)) = entry.spend().zip(token.as_ref()) {
                        self.refund(&id, token, spend).await?;
                    }
                    (entry.trail.claimed_by, entry.trail.claimed_at) = (None, None);
                    entry.status = match entry.trail.revocation {
                        Some(_) => CallStatus::Revoked,
                        None if is_closed => CallStatus::Expired,
                        None => CallStatus::Approved,
                    };
                }
                _ => return Ok(()),
            }
            if self.save(&mut entry).await? {
                return Ok(());
            }
            (found, is_closed) = self.reread(&entry).await?;
        }
        Err(stuck())
    }

    /// Withdraws an approval that is unused, or that the run remembers.
    pub(super) async fn revoke(&self, mut entry: Box<Entry>, revocation: Revocation) -> Flow<Box<Entry>> {
        for _ in 0..MAX_ATTEMPTS {
            let is_remembered = entry.record().is_some_and(|record| record.remember.is_some());
            let revocation = Revocation { when: Some(self.now()), ..revocation.clone() };
            match entry.status {
                CallStatus::Approved => revoke(&mut entry, revocation),
                _ if is_remembered && entry.trail.revocation.is_none() => {
                    entry.trail.revocation = Some(revocation)
                }
                _ => return Ok(entry),
            }
            if self.save(&mut entry).await? {
                return Ok(entry);
            }
            let (found, is_closed) = self.reread(&entry).await?;
            entry = found.ok_or_else(|| denial(Code::Aborted, None))?;
            if is_closed && entry.status != CallStatus::Approved {
                return Ok(entry);
            }
        }
        Err(stuck())
    }
}
