//! A call's way in: from nothing to a record or an open ask.

use super::ask::{Ask, LEASE_MS};
use super::effect::*;
use super::entry::{Entry, Life, Row, damaged, denial};
use super::failure::{ApprovalDeniedCode as Code, Flow};
use super::host::{Gate, MAX_ATTEMPTS, stuck};
use super::record::{Outcome, Record, sooner};
use super::ruling::{PolicyStage, Ruling, Spend, Verdict};
use super::run::row_id_of;
use super::view::show_ask;
use super::visit::Visit;
use crate::approval::mint::without_ask;
use crate::approval::{DeniedBy, Ending, outcome_of, settle};
use crate::json::wire::Raw;

/// What the store knows of a call: its entry or, if the same read could bring them, its run's grants.
pub struct Known {
    pub entry: Option<Box<Entry>>,
    grants: Option<Option<Row>>,
}

impl Gate {
    /// Fails if the call is turned away.
    pub(super) async fn look_up(&self, visit: &Visit) -> Flow<Known> {
        // The call before the marker: a closed run's rows may be gone, but its marker was written first.
        let grants = row_id_of(&visit.run);
        let ids = [visit.id.as_str(), &visit.run, &grants];
        let wanted = if self.settings.is_guarded { &ids[..] } else { &ids[..2] };
        let mut rows = self.read(wanted).await?.into_iter();
        let (row, marker, grants) = (rows.next().flatten(), rows.next().flatten(), rows.next());
        let mut entry = None;
        if let Some(row) = &row {
            let is_own = |entry: &Entry| {
                let [run_id, call_id, _] = entry.names();
                run_id == visit.call.run_id && call_id == visit.call.call_id && entry.run == visit.run
            };
            let own = Entry::of(row)?.filter(|entry| is_own(entry));
            entry = Some(own.ok_or_else(|| damaged(row, "it holds another call"))?);
        }
        match marker.map(|_| Code::Aborted).or_else(|| visit.refusal(entry.as_ref()?)) {
            Some(code) => Err(denial(code, entry.as_deref())),
            None => Ok(Known { entry, grants }),
        }
    }

    /// A call's entry, made now if it had none.
    pub(super) async fn admit(&self, visit: &Visit) -> Flow<Box<Entry>> {
        for _ in 0..MAX_ATTEMPTS {
            let Known { entry, grants } = self.look_up(visit).await?;
            if let Some(entry) = entry {
                return Ok(entry);
            }
            let mut record = visit.record();
            let opened = match self.rule_on(visit, &mut record, grants).await? {
                Some(ruling) => self.open_ask(visit, *record, ruling).await?,
                None => self.record_unasked(visit, record).await?,
            };
            if let Some(entry) = opened {
                return Ok(entry);
            }
            self.clear_unsaved();
        }
        Err(stuck())
    }

    /// Fills in a new call's record. If the call needs an ask, says who must answer it, and leaves the outcome out.
    async fn rule_on(
        &self,
        visit: &Visit,
        record: &mut Record,
        grants: Option<Option<Row>>,
    ) -> Flow<Option<Ruling>> {
        let ended = |record: &mut Record, ending| {
            record.gate = Outcome::minted(&outcome_of(settle(ending, true, self.now()), false));
            Ok(None)
        };
        let (Some(Raw(args)), Some(_)) = (&visit.call.args, &visit.digest) else {
            return ended(record, Ending::Unpresentable);
        };
        record.args = self.kept(record, args).await?;
        if self.is_aborted() {
            return ended(record, Ending::Aborted);
        }
        let mut ruling = self.consult(PolicyStage::Request, visit.call.clone(), false).await?;
        if self.is_aborted() {
            return ended(record, Ending::Aborted);
        }
        (record.rule, record.reason, record.spend) =
            (ruling.rule.take(), ruling.reason.take(), ruling.spend.take());
        record.policy_failure = ruling.failure;

        let may_remember = ruling.verdict == Verdict::Ask && !ruling.demand.needs_person();
        let grant = if may_remember { self.find_grant(visit, grants).await? } else { None };
        let mut is_allowed = ruling.verdict == Verdict::Allow || grant.is_some();
        if let Some(spend) = record.spend.as_mut().filter(|_| is_allowed) {
            is_allowed = self.reserve(&visit.id, &visit.run, spend, false).await?;
            spend.over_limit = !is_allowed;
        }
        let is_denied =
            ruling.verdict == Verdict::Deny || record.spend.as_ref().is_some_and(Spend::is_barred);
        if is_allowed {
            let own_limit = self.settings.valid_for_ms.map(|ms| self.now() + ms);
            record.valid_until =
                sooner(own_limit, grant.as_ref().and_then(|it| it.valid_until(&self.settings)));
            record.remembered_from = grant.map(|grant| grant.id);
        } else if !is_denied {
            record.asked_at = Some(self.now());
            let can_ask = visit.intent == Intent::Park || self.settings.has_approver;
            return if can_ask { Ok(Some(ruling)) } else { ended(record, Ending::Nobody) };
        }
        let layer = if ruling.is_persisted { DeniedBy::PersistedRule } else { DeniedBy::Policy };
        record.gate = Outcome::minted(&without_ask(is_denied.then_some(layer)));
        Ok(None)
    }

    async fn record_unasked(&self, visit: &Visit, record: Box<Record>) -> Flow<Option<Box<Entry>>> {
        let (is_allowed, claims) = (record.gate.is_allowed, visit.intent == Intent::Execute);
        if is_allowed && claims {
            self.set_unsaved(&visit.id, None, None);
        }
        let mut entry = visit.entry(Life::Settled(Box::default()));
        entry.args_until = record.args.as_ref().and(self.settings.keep_args_for_ms).map(|ms| self.now() + ms);
        if !self.mint(&mut entry, record, claims).await? {
            return Ok(None);
        }
        // The policy may have taken long enough for the run to close. A claim has a check of its own.
        if is_allowed && !claims && !self.settings.is_guarded && self.is_closed(&visit.run).await? {
            return Err(denial(Code::Aborted, Some(&entry)));
        }
        Ok(Some(entry))
    }

    async fn open_ask(&self, visit: &Visit, record: Record, ruling: Ruling) -> Flow<Option<Box<Entry>>> {
        let Ruling { demand, approvers, expires_in_ms, .. } = ruling;
        let (asked_at, is_live) = (self.now(), visit.intent != Intent::Park);
        let keeps_args = self.settings.keeps_args;
        let own_deadline =
            if is_live { self.settings.timeout_ms.map(|ms| asked_at + ms) } else { visit.expires_at };
        let ask = Box::new(Ask {
            run_id: record.run_id,
            call_id: record.call_id,
            tool: record.tool,
            args_digest: record.args_digest.unwrap_or_default(),
            args_json: visit.call.args.clone().map(|Raw(json)| json).unwrap_or_default(),
            asked_at,
            requires_real_approval: Some(demand.requires_real_approval),
            expires_at: sooner(own_deadline, expires_in_ms.map(|ms| asked_at + ms)),
            lease_until: is_live.then_some(asked_at + LEASE_MS),
            holder: is_live.then(|| self.token.clone()),
            valid_for_ms: self.settings.valid_for_ms,
            longest_valid_ms: expires_in_ms,
            requester: record.requester,
            requester_proven_by: record.requester_proven_by,
            requester_may_approve: self.settings.requester_may_approve,
            context: record.context,
            rule: record.rule,
            reason: record.reason,
            spend: record.spend,
            approvals: demand.needs_several().then_some(demand.approvals),
            approvers,
            votes: Vec::new(),
            keeps_args,
            kept: record.args.filter(|_| !keeps_args),
        });
        let mut entry = visit.entry(Life::Open(ask));
        if is_live {
            self.set_unsaved(&visit.id, None, None);
        }
        if !self.save(&mut entry).await? {
            return Ok(None);
        }
        // `closeRun` may have listed the run's asks just before this one was written.
        let is_closed = self.is_closed(&visit.run).await;
        if matches!(is_closed, Ok(true)) {
            let (entry, _) = self.conclude(entry, &Ending::Aborted.into(), false).await?;
            return Err(denial(Code::Aborted, Some(&entry)));
        }
        // The ask is stored even if that read failed, and a retry won't say so again.
        if let Some(ask) = entry.ask() {
            self.perform(Effect::Notify(Notice { ask: show_ask(&entry, ask), is_live })).await?;
        }
        is_closed.map(|_| Some(entry))
    }
}
