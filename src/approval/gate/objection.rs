//! The last look at an approval before it is used. Whoever approved an edit may not have had the policy.

use super::effect::{Effect, Event};
use super::entry::{CallStatus, Entry, Revocation};
use super::failure::Flow;
use super::host::{Gate, unexpected};
use super::record::{Record, is_digest_of};
use super::ruling::{PolicyStage, Ruling, Spend, Verdict};
use super::visit::Visit;

/// Whether what allowed a call is still enough for the policy.
fn satisfies(record: &Record, ruling: &Ruling) -> bool {
    match ruling.verdict {
        Verdict::Allow => true,
        Verdict::Deny => false,
        Verdict::Ask if ruling.demand.needs_person() => {
            record.is_allowed_by_person()
                && record.is_approved_by(&ruling.approvers)
                && record.approved_by.len().max(1) >= ruling.demand.approvals as usize
        }
        Verdict::Ask => record.gate.settled.is_some() || record.remembered_from.is_some(),
    }
}

impl Gate {
    pub(super) fn by_policy(&self, rule: Option<String>, reason: Option<String>) -> Revocation {
        Revocation { by: "policy".into(), when: Some(self.now()), rule, reason, ..Revocation::default() }
    }

    /// Why an approval must not be used after all: the tool can't take its edit, or the policy doesn't accept it.
    /// If an edit costs another amount than was reserved, this reserves that, and notes it in the entry.
    pub(super) async fn objection(&self, visit: &Visit, entry: &mut Entry) -> Flow<Option<Revocation>> {
        let record = entry.record().ok_or_else(unexpected)?;
        let mut args = visit.approved_args(record)?.clone();
        let (is_edited, mut is_unseen) = (record.approved_args.is_some(), false);
        if visit.reads_edit && is_edited {
            let Event::EditRead(reading) = self.perform(Effect::ReadEdit(args)).await? else {
                return Err(unexpected());
            };
            let Some(read) = reading.args else { return Ok(Some(self.by_policy(None, reading.error))) };
            // A schema's defaults and transforms may have made arguments that the approver has never seen.
            is_unseen = !is_digest_of(record.approved_digest.as_ref(), Some(&read.0));
            args = read;
        }
        if !(self.settings.recheck || is_unseen || (is_edited && !self.has_ruled_on_edit.get())) {
            return Ok(None);
        }
        let ruling = self.consult(PolicyStage::Execution, record.call(&args.0), true).await?;
        if !satisfies(record, &ruling) {
            return Ok(Some(self.by_policy(ruling.rule, ruling.reason)));
        }
        let Some(mut spend) = ruling.spend.filter(|_| is_edited) else { return Ok(None) };
        let held = record.spend.as_ref().filter(|held| held.budget == spend.budget).map(|held| held.amount);
        if held == Some(spend.amount) {
            return Ok(None);
        }
        // A person may take a budget past its limit, but only by an amount that they saw.
        let is_raised_unseen = is_unseen && held.is_none_or(|held| held < spend.amount);
        if !is_raised_unseen {
            spend.over_limit =
                !self.reserve(&entry.id, &entry.run, &spend, spend.otherwise.is_none()).await?;
        }
        if is_raised_unseen || Spend::is_barred(&spend) {
            let reason = ["the edited call doesn't fit the budget ", &spend.budget].concat();
            return Ok(Some(self.by_policy(ruling.rule, Some(reason))));
        }
        entry.edit_spend = Some(spend);
        Ok(None)
    }

    /// The same look for a caller who takes the record, and may run its edit without `execute`.
    pub(super) async fn review_edit(&self, visit: &Visit, mut entry: Box<Entry>) -> Flow<Box<Entry>> {
        let is_usable = entry.status_at(self.now(), &self.settings) == CallStatus::Approved;
        if !is_usable || self.is_aborted() || entry.record().is_none_or(|it| it.approved_args.is_none()) {
            return Ok(entry);
        }
        let objection = self.objection(visit, &mut entry.clone()).await?;
        self.require_unaborted(&entry)?;
        if let Some(revocation) = objection {
            entry = self.revoke(entry, revocation).await?;
        }
        Ok(entry)
    }
}
