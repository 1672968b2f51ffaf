//! A call's one record.

use super::approvers::admits;
use super::ruling::{PolicyFailure, Spend};
use crate::approval::{GateDisposition, GateOutcome, SettlementKind, screen_outcome};
use crate::digest;
use crate::json::wire::{Members, Raw, Wire, Wrong, object};
use crate::json::{Json, Scanner};
use crate::screen::Vocabulary;

pub const RECORD_VERSION: u32 = 1;

object! {
    /// `ApprovalRecord` in `js/approval/gate/types.ts` documents each member.
    #[derive(Default)]
    Record {
        v: u32,
        run_id: String = "runId",
        call_id: String = "callId",
        tool: String,
        args_digest: Option<String> = "argsDigest",
        args: Option<Raw>,
        approved_args: Option<Raw> = "approvedArgs",
        approved_digest: Option<String> = "approvedDigest",
        asked_at: Option<f64> = "askedAt",
        requester: Option<String>,
        requester_proven_by: Option<String> = "requesterProvenBy",
        context: Option<Raw>,
        rule: Option<String>,
        reason: Option<String>,
        policy_failure: Option<PolicyFailure> = "policyFailure",
        spend: Option<Spend>,
        approvers: Vec<String>,
        approver_groups: Vec<String> = "approverGroups",
        approver_proven_by: Option<String> = "approverProvenBy",
        approved_by: Vec<Vote> = "approvedBy",
        unused_approvals: Vec<Vote> = "unusedApprovals",
        remember: Option<String>,
        remembered_from: Option<String> = "rememberedFrom",
        valid_until: Option<f64> = "validUntil",
        gate: Outcome,
    }

    /// One person's yes, where several are needed.
    Vote {
        approver: String,
        groups: Vec<String>,
        proven_by: Option<String> = "provenBy",
        when: f64,
        note: Option<String>,
        /// While the ask is open, their edit and its digest. An unused approval keeps the digest.
        args_json: Option<String> = "argsJson",
        args_digest: Option<String> = "argsDigest",
        valid_until: Option<f64> = "validUntil",
    }
}

/// A gate outcome as it is stored, and what the gate needs to know of it. The default allows nothing.
#[derive(Clone, Debug, Default)]
pub struct Outcome {
    json: String,
    pub is_allowed: bool,
    pub settled: Option<Settled>,
}

#[derive(Clone, Debug)]
pub struct Settled {
    pub kind: SettlementKind,
    pub when: f64,
    pub approver: Option<String>,
}

/// The boundary writes a lone surrogate as this and four digits, and the character itself as this and `-`.
const ESCAPE: char = '\u{10FFFF}';

fn with_surrogates(json: String) -> String {
    let mut parts = json.split(ESCAPE);
    let mut restored = String::from(parts.next().unwrap_or_default());
    for part in parts {
        restored.push_str(if part.starts_with('-') { "\u{10FFFF}" } else { "\\u" });
        restored.push_str(part.strip_prefix('-').unwrap_or(part));
    }
    restored
}

fn settled_in(outcome: &str) -> Result<Option<Settled>, Wrong> {
    let Some(settlement) = Members::of(outcome)?.find("settlement") else { return Ok(None) };
    let settlement = Members::of(settlement)?;
    let approver = Members::of(settlement.find("who").unwrap_or("{}"))?.get("approver").unwrap_or_default();
    Ok(Some(Settled { kind: settlement.get("kind")?, when: settlement.get("when")?, approver }))
}

impl Outcome {
    pub fn minted(outcome: &GateOutcome) -> Self {
        let json = with_surrogates(serde_json::to_string(outcome).unwrap_or_default());
        let settled = outcome.settlement.as_ref().and_then(|_| settled_in(&json).ok()?);
        Self { json, is_allowed: matches!(outcome.disposition, GateDisposition::Allowed { .. }), settled }
    }
}

impl Wire for Outcome {
    fn read(json: &str) -> Result<Self, Wrong> {
        // The screen needs only to know that a note is text, and a `String` can't hold a lone surrogate.
        let plain = json.replace("\\ud", "\\u1");
        let value = Json::read(&mut Scanner::new(plain.as_bytes())).unwrap_or(Json::Null);
        if let Some(issue) = screen_outcome(&value, &Vocabulary::default()).first() {
            return Err(["must be clean, but has ", issue.code.word(), ": ", &issue.message].concat());
        }
        let kind: String =
            Members::of(Members::of(json)?.find("disposition").unwrap_or_default())?.get("kind")?;
        Ok(Self { json: json.into(), is_allowed: kind == "allowed", settled: settled_in(json)? })
    }

    fn write(&self, out: &mut String) {
        out.push_str(&self.json);
    }
}

/// Whether a digest is that of some arguments, or both are absent.
pub fn is_digest_of(digest: Option<&String>, json: Option<&String>) -> bool {
    json.map(|json| digest::of_json(json.as_bytes())) == digest.map(|digest| Some(digest.clone()))
}

/// The sooner of two deadlines.
pub fn sooner(left: Option<f64>, right: Option<f64>) -> Option<f64> {
    left.zip(right).map(|(left, right)| left.min(right)).or(left).or(right)
}

impl Record {
    /// Whether its members agree with each other.
    pub fn is_sound(&self) -> bool {
        is_digest_of(self.approved_digest.as_ref(), self.approved_args.as_ref().map(|Raw(json)| json))
            && (!self.gate.is_allowed
                || (self.args_digest.is_some()
                    && self.policy_failure.is_none()
                    && !self.spend.as_ref().is_some_and(Spend::is_barred)))
    }

    pub fn is_allowed_by_person(&self) -> bool {
        self.gate.settled.as_ref().is_some_and(|settled| settled.kind == SettlementKind::HumanAllowed)
    }

    /// Whether a list admits everyone who approved it.
    pub fn is_approved_by(&self, approvers: &[String]) -> bool {
        let last = self.gate.settled.as_ref().and_then(|it| it.approver.as_deref()).unwrap_or_default();
        admits(approvers, last, &self.approver_groups)
            && self.approved_by.iter().all(|vote| admits(approvers, &vote.approver, &vote.groups))
    }

    pub fn to_raw(&self) -> Raw {
        Raw(self.to_json())
    }
}
