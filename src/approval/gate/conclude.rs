//! Writing what an answer, a deadline or an abort does to an ask.

use super::ask::{Ask, Cause, Judgement};
use super::entry::{Entry, Life, denial};
use super::failure::{ApprovalDeniedCode as Code, Failure, Flow};
use super::host::{Gate, MAX_ATTEMPTS, stuck};
use super::record::{Outcome, Record, Vote, sooner};
use super::ruling::{PolicyStage, Ruling, Spend, Verdict};
use crate::approval::{ByNobody, Ending, Settlement, outcome_of};
use crate::json::wire::Raw;

impl Gate {
    /// The entry after a cause, and whether the cause is what changed it. It is still open if more must approve.
    pub(super) async fn conclude(
        &self,
        mut entry: Box<Entry>,
        cause: &Cause,
        claims: bool,
    ) -> Flow<(Box<Entry>, bool)> {
        let aborted = Cause::from(Ending::Aborted);
        let is_abort = matches!(cause.ending, Ending::Aborted);
        // A guarded store refuses an approval in a closed run by itself.
        let must_look = !self.settings.is_guarded && !is_abort && entry.ask().is_some();
        let mut is_closed = must_look && self.is_closed(&entry.run).await?;
        let mut ruling = None;
        for _ in 0..MAX_ATTEMPTS {
            let Life::Open(mut ask) = entry.life.clone() else { return Ok((entry, false)) };
            let is_overtaken = !is_abort && (is_closed || (ruling.is_some() && self.is_aborted()));
            let cause = if is_overtaken { &aborted } else { cause };
            let names = self.fold(ask.names_in(cause)).await?;
            let valid_for_ms = cause.valid_for_ms.or(self.settings.valid_for_ms).or(ask.valid_for_ms);
            let valid_until = sooner(valid_for_ms, ask.longest_valid_ms).map(|ms| self.now() + ms);
            let (settlement, votes) = match ask.judge(cause, &names, ruling.as_ref(), valid_until, self.now())
            {
                Judgement::NeedsPolicy => {
                    let call = ask.record().call(cause.edit.as_ref().unwrap_or(&ask.args_json));
                    ruling = Some(self.consult(PolicyStage::Approval, call, cause.is_decision).await?);
                    continue;
                }
                Judgement::Rejected { code, why } if cause.is_decision => {
                    return Err(Failure::refused(code, why));
                }
                // Nobody is there to hear of it and try again.
                Judgement::Rejected { .. } => {
                    (Some(Settlement::ApproverContract { who: ByNobody {}, when: self.now() }), Vec::new())
                }
                Judgement::Waits(votes) => (None, votes),
                Judgement::Ends(settlement, votes) => (Some(settlement), votes),
            };
            let is_written = if let Some(settlement) = settlement {
                let mut record = ask.record();
                if record.args.is_none() {
                    record.args = self.kept(&record, &ask.args_json).await?;
                }
                if matches!(settlement, Settlement::HumanAllowed { .. } | Settlement::HumanRefused { .. }) {
                    record.approver_groups = cause.groups.clone();
                    record.approver_proven_by = cause.proven_by.clone();
                }
                for mut vote in std::mem::take(&mut ask.votes) {
                    if !votes.iter().any(|it| it.approver == vote.approver) {
                        vote.args_json = None;
                        record.unused_approvals.push(vote);
                    }
                }
                let mut is_vetoed = false;
                if !settlement.kind().is_refusal() {
                    record_approval(&mut record, &ask, cause, votes, valid_until);
                    is_vetoed = !self.uphold(&entry, &mut record, ruling.as_ref()).await?;
                }
                record.gate = Outcome::minted(&outcome_of(settlement, is_vetoed));
                self.mint(&mut entry, record, claims).await?
            } else {
                let demand = ask.demand().and(ruling.as_ref().map(|it| it.demand).unwrap_or_default());
                (ask.votes, ask.approvals) = (votes, Some(demand.approvals));
                entry.life = Life::Open(ask);
                self.save(&mut entry).await?
            };
            if is_written {
                self.has_ruled_on_edit.set(ruling.is_some() && entry.ask().is_none());
                return Ok((entry, !is_overtaken));
            }
            let found;
            (found, is_closed) = self.reread(&entry).await?;
            entry = found.ok_or_else(|| denial(Code::Aborted, None))?;
        }
        Err(stuck())
    }

    /// Whether a yes stands: the policy must not deny it, nor a budget bar it. If so, stores what it needs.
    async fn uphold(&self, entry: &Entry, record: &mut Record, ruling: Option<&Ruling>) -> Flow<bool> {
        let is_denied = ruling.is_some_and(|ruling| ruling.verdict == Verdict::Deny);
        if let Some(ruling) = ruling {
            if is_denied {
                (record.rule, record.reason) = (ruling.rule.clone(), ruling.reason.clone());
                (record.policy_failure, record.spend) = (ruling.failure, None);
            }
            record.spend = ruling.spend.clone().or(record.spend.take());
            record.remember.take_if(|_| ruling.demand.needs_person());
        }
        if let Some(spend) = &mut record.spend {
            spend.over_limit = !self.reserve(&entry.id, &entry.run, spend, spend.otherwise.is_none()).await?;
        }
        if is_denied || record.spend.as_ref().is_some_and(Spend::is_barred) {
            (record.remember, record.valid_until) = (None, None);
            return Ok(false);
        }
        if record.remember.is_some() && !self.add_grant(entry, &record.tool).await? {
            record.remember = None;
        }
        Ok(true)
    }
}

fn record_approval(
    record: &mut Record,
    ask: &Ask,
    cause: &Cause,
    mut votes: Vec<Vote>,
    valid_until: Option<f64>,
) {
    let (edit, digest) = ask.change(cause).unzip();
    (record.approved_args, record.approved_digest) = (edit.map(Raw), digest);
    record.remember = (cause.remembers && !ask.demand().needs_person()).then(|| "run".into());
    record.valid_until = valid_until;
    for vote in &mut votes {
        record.valid_until = sooner(record.valid_until, vote.valid_until.take());
        (vote.args_json, vote.args_digest) = (None, None);
    }
    record.approved_by = votes;
}
