//! An open ask, and what an answer does to it.

use super::approvers::admits;
use super::names::Names;
use super::record::{RECORD_VERSION, Record, Vote, is_digest_of};
use super::ruling::{Demand, Ruling, Spend, Verdict};
use crate::approval::{ByPerson, Ending, EngineWindow, Seen, SeenAnswer, Settlement, settle};
use crate::digest;
use crate::json::wire::{Raw, object};

/// How long a live ask stays with a process that has stopped renewing it.
pub const LEASE_MS: f64 = 30_000.0;

object! {
    Ask {
        run_id: String = "runId",
        call_id: String = "callId",
        tool: String,
        args_digest: String = "argsDigest",
        args_json: String = "argsJson",
        asked_at: f64 = "askedAt",
        requires_real_approval: Option<bool> = "requiresRealApproval",
        /// The last moment for an answer.
        expires_at: Option<f64> = "expiresAt",
        /// For a live ask, until when `holder` has promised to wait on its approver. A parked ask has none.
        lease_until: Option<f64> = "leaseUntil",
        holder: Option<String>,
        /// How long the asking gate lets an approval stand, for a deciding gate that has no limit of its own.
        valid_for_ms: Option<f64> = "validForMs",
        /// The policy's limit on that, which no decision can lengthen.
        longest_valid_ms: Option<f64> = "longestValidMs",
        requester: Option<String>,
        requester_proven_by: Option<String> = "requesterProvenBy",
        /// Whether the requester's own yes counts, where one is enough.
        requester_may_approve: bool = "requesterMayApprove",
        context: Option<Raw>,
        rule: Option<String>,
        reason: Option<String>,
        spend: Option<Spend>,
        approvals: Option<u32>,
        approvers: Vec<String>,
        votes: Vec<Vote>,
        /// What the asking gate wants on the record, whichever gate mints it: the arguments, or `kept` in their place.
        keeps_args: bool = "keepsArgs",
        kept: Option<Raw>,
    }

    /// Something that would end an ask.
    Cause {
        ending: Ending,
        /// The arguments to run instead, as JSON.
        edit: Option<String>,
        has_unusable_edit: bool = "hasUnusableEdit",
        /// Whether it came through `decide`, perhaps long after the policy last ran.
        is_decision: bool = "isDecision",
        valid_for_ms: Option<f64> = "validForMs",
        remembers: bool,
        /// Those of whoever answered, and how their name was established.
        groups: Vec<String>,
        proven_by: Option<String> = "provenBy",
    }
}

impl From<Ending> for Cause {
    fn from(ending: Ending) -> Self {
        Self {
            ending,
            edit: None,
            has_unusable_edit: false,
            is_decision: false,
            valid_for_ms: None,
            remembers: false,
            groups: Vec::new(),
            proven_by: None,
        }
    }
}

/// What follows from a cause.
pub enum Judgement {
    /// The policy must see the arguments first.
    NeedsPolicy,
    /// The answer can't count, and the ask stays as it is.
    Rejected { code: &'static str, why: &'static str },
    /// The ask stays open, with these votes.
    Waits(Vec<Vote>),
    /// The ask ends. Where several had to approve, these did.
    Ends(Settlement, Vec<Vote>),
}

impl Ask {
    pub fn is_sound(&self) -> bool {
        self.requires_real_approval.is_some()
            && is_digest_of(Some(&self.args_digest), Some(&self.args_json))
            && self.votes.iter().all(|vote| is_digest_of(vote.args_digest.as_ref(), vote.args_json.as_ref()))
    }

    pub fn is_parked(&self) -> bool {
        self.lease_until.is_none()
    }

    pub fn demand(&self) -> Demand {
        let requires_real_approval = self.requires_real_approval != Some(false);
        Demand { requires_real_approval, approvals: self.approvals.unwrap_or(0) }
    }

    /// How the ask ends if its time is up.
    pub fn expiry(&self, now: f64) -> Option<Ending> {
        let ending = if self.is_parked() {
            Ending::ParkSla(None)
        } else {
            Ending::Window(EngineWindow::ApprovalFactory)
        };
        self.expires_at.is_some_and(|deadline| now > deadline).then_some(ending)
    }

    /// Whether it is time to write a new lease: its holder renews early, and others take it once it lapses.
    pub fn needs_lease(&self, is_holder: bool, now: f64) -> bool {
        let margin = if is_holder { LEASE_MS * 2.0 / 3.0 } else { 0.0 };
        self.lease_until.is_some_and(|until| now + margin >= until)
    }

    /// An answer's arguments and their digest, if they differ from the call's.
    pub fn change(&self, cause: &Cause) -> Option<(String, String)> {
        let json = cause.edit.as_ref()?;
        let digest = digest::of_json(json.as_bytes()).unwrap_or_default();
        (digest != self.args_digest).then(|| (json.clone(), digest))
    }

    /// Its record, all but the ending.
    pub fn record(&self) -> Box<Record> {
        Box::new(Record {
            v: RECORD_VERSION,
            run_id: self.run_id.clone(),
            call_id: self.call_id.clone(),
            tool: self.tool.clone(),
            args_digest: Some(self.args_digest.clone()),
            args: self.kept.clone().or_else(|| self.keeps_args.then(|| Raw(self.args_json.clone()))),
            asked_at: Some(self.asked_at),
            requester: self.requester.clone(),
            requester_proven_by: self.requester_proven_by.clone(),
            approvers: self.approvers.clone(),
            context: self.context.clone(),
            rule: self.rule.clone(),
            reason: self.reason.clone(),
            spend: self.spend.clone(),
            ..Record::default()
        })
    }

    /// The names that an answer's own must be compared with, and that one first. None, if it names nobody.
    pub fn names_in(&self, cause: &Cause) -> Vec<String> {
        let Ending::Answered(SeenAnswer { approver: Seen::Text(approver), .. }) = &cause.ending else {
            return Vec::new();
        };
        let others = self.requester.iter().chain(self.votes.iter().map(|vote| &vote.approver));
        [approver].into_iter().chain(others).cloned().collect()
    }

    /// `ruling` is the policy's second answer, once it has been asked for. `valid_until` is how long a yes holds.
    pub fn judge(
        &self,
        cause: &Cause,
        names: &Names,
        ruling: Option<&Ruling>,
        valid_until: Option<f64>,
        now: f64,
    ) -> Judgement {
        let ends = |settlement| Judgement::Ends(settlement, Vec::new());
        let expiry = self.expiry(now).filter(|_| matches!(cause.ending, Ending::Answered(_)));
        let demand = self.demand().and(ruling.map(|ruling| ruling.demand).unwrap_or_default());
        let settlement = settle(expiry.unwrap_or_else(|| cause.ending.clone()), demand.needs_person(), now);
        let is_requester = |name: &str| self.requester.as_ref().is_some_and(|it| names.are_one(name, it));
        let may_answer = |name: &str, groups: &[String]| {
            admits(&self.approvers, name, groups)
                && ruling.is_none_or(|it| admits(&it.approvers, name, groups))
        };
        let outsider = Judgement::Rejected {
            code: "not_an_approver",
            why: "only the approvers that its rule names may answer this call",
        };
        let (approver, note) = match &settlement {
            // A requester may always withdraw their own call.
            Settlement::HumanRefused { who: ByPerson { approver: Some(name), .. }, .. }
                if !may_answer(name, &cause.groups) && !is_requester(name) =>
            {
                return outsider;
            }
            Settlement::HumanAllowed { who, note, .. } => (who.approver.clone(), note.clone()),
            Settlement::PolicyAllowed { who, .. } => (who.approver.clone(), None),
            _ => return ends(settlement),
        };
        let approver = approver.unwrap_or_default();
        if !may_answer(&approver, &cause.groups) {
            return outsider;
        }
        if cause.has_unusable_edit {
            return ends(settle(Ending::Unpresentable, false, now));
        }
        if is_requester(&approver) && (demand.needs_several() || !self.requester_may_approve) {
            let why = if self.requester_may_approve {
                "a requester can't approve their own call where several people must"
            } else {
                "a requester can't approve their own call"
            };
            return Judgement::Rejected { code: "self_approval", why };
        }
        if demand.needs_several() && names.is_blank(&approver) {
            let why = "decision.approver must be a name, since several people must approve this call";
            return Judgement::Rejected { code: "invalid_argument", why };
        }
        let (args_json, args_digest) = self.change(cause).unzip();
        if ruling.is_none() && (cause.is_decision || args_json.is_some()) {
            return Judgement::NeedsPolicy;
        }
        if !demand.needs_several() || ruling.is_some_and(|ruling| ruling.verdict == Verdict::Deny) {
            return ends(settlement);
        }

        // Stored votes are compared again, since whoever stored them may have told more names apart.
        let (mut votes, mut note) = (Vec::<Vote>::new(), note);
        for vote in self.votes.iter().filter(|vote| vote.valid_until.is_none_or(|until| now <= until)) {
            let others = votes.iter().map(|it| &it.approver).chain(&self.requester).chain([&approver]);
            let is_repeat = others.into_iter().any(|other| names.are_one(&vote.approver, other));
            if !is_repeat && !names.is_blank(&vote.approver) {
                votes.push(vote.clone());
            } else if note.is_none()
                && vote.args_digest == args_digest
                && names.are_one(&vote.approver, &approver)
            {
                // The same yes again, as from a double click, must not erase its note.
                note.clone_from(&vote.note);
            }
        }
        votes.push(Vote {
            approver,
            groups: cause.groups.clone(),
            proven_by: cause.proven_by.clone(),
            when: now,
            note,
            args_json,
            args_digest: args_digest.clone(),
            valid_until,
        });
        let counts =
            |vote: &Vote| vote.args_digest == args_digest && may_answer(&vote.approver, &vote.groups);
        if votes.iter().filter(|vote| counts(vote)).count() < demand.approvals as usize {
            return Judgement::Waits(votes);
        }
        votes.retain(counts);
        Judgement::Ends(settlement, votes)
    }
}
