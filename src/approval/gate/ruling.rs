//! What a policy said of a call.

use crate::approval::Seen;
use crate::json::wire::{Raw, Wire, object, wire_words};
use crate::words::words;

words! {
    /// Why a policy is being run: for a new call, before an approval counts, or just before the tool.
    PolicyStage { Request = "request", Approval = "approval", Execution = "execution" }
}

words! {
    /// Why a policy's answer couldn't be used.
    PolicyFailure { Threw = "threw", TimedOut = "timed_out", InvalidAnswer = "invalid_answer" }
}

wire_words!(PolicyStage, PolicyFailure);

const MAX_APPROVALS: u32 = 100;

object! {
    /// A policy's answer, which may hold anything.
    #[derive(Default)]
    PolicyAnswer {
        verdict: Seen,
        requires_real_approval: Seen = "requiresRealApproval",
        approvals: Option<Raw>,
        approvers: Option<Raw>,
        expires_in_ms: Option<Raw> = "expiresInMs",
        spend: Option<Raw>,
        otherwise: Seen,
        rule: Option<String>,
        reason: Option<String>,
        is_persisted: bool = "persisted",
        /// Present if there was no answer, with the driver's number for the error.
        failure: Option<PolicyFailure>,
        error: Option<u32>,
    }

    /// A call's part of a budget.
    Spend {
        budget: String,
        amount: f64,
        limit: f64,
        /// `"deny"`, or absent for an ask.
        otherwise: Option<String>,
        /// Whether the budget had no room for it.
        over_limit: bool = "overLimit",
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Verdict {
    Allow,
    #[default]
    Deny,
    Ask,
}

/// Who must say yes to an ask.
#[derive(Clone, Copy, Debug, Default)]
pub struct Demand {
    pub requires_real_approval: bool,
    pub approvals: u32,
}

impl Demand {
    pub fn needs_several(self) -> bool {
        self.approvals > 1
    }

    pub fn needs_person(self) -> bool {
        self.requires_real_approval || self.needs_several()
    }

    /// What satisfies both.
    pub fn and(self, other: Self) -> Self {
        Self {
            requires_real_approval: self.requires_real_approval || other.requires_real_approval,
            approvals: self.approvals.max(other.approvals),
        }
    }
}

/// The default denies.
#[derive(Clone, Debug, Default)]
pub struct Ruling {
    pub verdict: Verdict,
    pub demand: Demand,
    /// Who may answer its ask. With none, anyone may.
    pub approvers: Vec<String>,
    /// The longest that its ask stays open, and that the approval then holds.
    pub expires_in_ms: Option<f64>,
    pub spend: Option<Spend>,
    pub rule: Option<String>,
    pub reason: Option<String>,
    pub failure: Option<PolicyFailure>,
    /// Whether it is a standing rule's denial.
    pub is_persisted: bool,
}

impl Ruling {
    /// Whatever is outside the contract denies.
    pub fn of(answer: PolicyAnswer) -> Self {
        let terms = answer.failure.is_none().then(|| terms(&answer)).flatten();
        let failure = terms.is_none().then(|| answer.failure.unwrap_or(PolicyFailure::InvalidAnswer));
        Self { rule: answer.rule, reason: answer.reason, failure, ..terms.unwrap_or_default() }
    }
}

fn terms(answer: &PolicyAnswer) -> Option<Ruling> {
    let Seen::Text(word) = &answer.verdict else { return None };
    let verdict = match word.as_str() {
        "deny" => return Some(Ruling { is_persisted: answer.is_persisted, ..Ruling::default() }),
        "allow" => Verdict::Allow,
        // With no other rule to go by, a gate asks.
        "ask" | "abstain" => Verdict::Ask,
        _ => return None,
    };
    let requires_real_approval = match answer.requires_real_approval {
        Seen::Absent => false,
        Seen::Flag(flag) => flag,
        Seen::Text(_) | Seen::Other => return None,
    };
    let approvals = match &answer.approvals {
        Some(Raw(count)) => u32::read(count).ok().filter(|it| (1..=MAX_APPROVALS).contains(it))?,
        None => 0,
    };
    let approvers = match &answer.approvers {
        Some(Raw(list)) => Vec::<String>::read(list).ok().filter(|it| !it.is_empty())?,
        None => Vec::new(),
    };
    let expires_in_ms = match &answer.expires_in_ms {
        Some(Raw(ms)) => Some(f64::read(ms).ok().filter(|ms| *ms > 0.0)?),
        None => None,
    };
    let requires_real_approval = requires_real_approval || !approvers.is_empty();
    // An allow that names who must approve was meant as an ask.
    if verdict == Verdict::Allow && (requires_real_approval || approvals > 0) {
        return None;
    }
    let spend = match &answer.spend {
        Some(Raw(spend)) => Some(read_spend(spend, &answer.otherwise)?),
        None => None,
    };
    let demand = Demand { requires_real_approval, approvals };
    Some(Ruling { verdict, demand, approvers, expires_in_ms, spend, ..Ruling::default() })
}

/// `otherwise` may stand in the spend or beside it.
fn read_spend(json: &str, beside: &Seen) -> Option<Spend> {
    let spend = Spend::read(json).ok().filter(|spend| !spend.budget.is_empty())?;
    let beside = match beside {
        Seen::Absent => None,
        Seen::Text(word) => Some(word.as_str()),
        Seen::Flag(_) | Seen::Other => return None,
    };
    let words = [spend.otherwise.as_deref(), beside];
    let denies = words.contains(&Some("deny"));
    let is_known = words.iter().all(|word| matches!(word, None | Some("ask" | "deny")));
    is_known.then(|| Spend { otherwise: denies.then(|| "deny".into()), over_limit: false, ..spend })
}

impl Spend {
    /// Whether it is past the limit, where nobody may approve it.
    pub fn is_barred(&self) -> bool {
        self.over_limit && self.otherwise.is_some()
    }
}
