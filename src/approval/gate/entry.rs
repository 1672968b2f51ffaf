//! The stored format of a call. A row is checked whole as it is read.

use super::ask::Ask;
use super::failure::{ApprovalDeniedCode, Denial, Failure, Flow};
use super::record::{RECORD_VERSION, Record};
use super::ruling::Spend;
use super::settings::Settings;
use crate::digest;
use crate::json::wire::{Members, Wrong, object, wire_words, write_member, write_text};
use crate::words::words;

/// Version 1 had no `status`, `order` or `trail` at the top, and said only whether a record was `claimed`.
pub const ROW_VERSION: u32 = 2;

words! {
    /// How far a call has got.
    CallStatus {
        Pending = "pending",
        Denied = "denied",
        Approved = "approved",
        Expired = "expired",
        Revoked = "revoked",
        Claimed = "claimed",
        Succeeded = "succeeded",
        Failed = "failed",
        Unconfirmed = "unconfirmed",
    }
}

wire_words!(CallStatus);

object! {
    /// `ApprovalRow` in `js/approval/store/store.ts` documents each member.
    #[derive(Default)]
    Row {
        id: String,
        run: String,
        revision: u32,
        open: bool,
        expires_at: Option<f64> = "expiresAt",
        body: String,
        unless_closed: bool = "unlessClosed",
    }

    /// What became of an approval.
    #[derive(Default)]
    Trail {
        claimed_by: Option<String> = "claimedBy",
        claimed_at: Option<f64> = "claimedAt",
        finished_at: Option<f64> = "finishedAt",
        error: Option<String>,
        revocation: Option<Revocation>,
    }

    /// Who withdrew an approval, and why. The policy gives a `rule` and a `reason`.
    #[derive(Default)]
    Revocation {
        by: String,
        when: Option<f64>,
        approver: Option<String>,
        groups: Vec<String>,
        proven_by: Option<String> = "provenBy",
        note: Option<String>,
        rule: Option<String>,
        reason: Option<String>,
    }
}

/// Keys are digests, so that a store sees only short hexadecimal strings.
pub fn key_of(names: &[&str]) -> String {
    let mut json = String::with_capacity(128);
    for name in names {
        json.push(if json.is_empty() { '[' } else { ',' });
        write_text(&mut json, name);
    }
    json.push(']');
    digest::of_bytes(json.as_bytes())
}

pub fn order_of(now: f64, rank: u32) -> f64 {
    now.floor() * 1000.0 + f64::from(rank.min(999))
}

#[derive(Clone, Debug)]
pub enum Life {
    Open(Box<Ask>),
    Settled(Box<Record>),
}

/// A call as it is stored, or is about to be: `revision` is that of the row that it was read from, and 0 for none.
#[derive(Clone, Debug)]
pub struct Entry {
    pub id: String,
    pub run: String,
    pub revision: u32,
    pub status: CallStatus,
    /// The millisecond at which the call first came, times 1,000, plus its rank within that millisecond.
    pub order: f64,
    pub life: Life,
    pub trail: Trail,
    pub turn: Option<String>,
    /// 1 if its first row had that version.
    pub stored_as: Option<u32>,
    /// What its edit costs, if that isn't what the record says.
    pub edit_spend: Option<Spend>,
    /// When a sweep is to take the arguments off its record.
    pub args_until: Option<f64>,
}

pub fn unreadable(row: &Row, wrong: &str) -> Failure {
    Failure::of_store(&["failed: a row ", wrong, " (row ", &row.id, ")"].concat())
}

pub fn damaged(row: &Row, wrong: &str) -> Failure {
    unreadable(row, &["is damaged: ", if wrong.starts_with("must ") { "it " } else { "" }, wrong].concat())
}

/// The members of a row's body, if this release can read its version.
pub fn body_of(row: &Row) -> Flow<Members<'_>> {
    let body = Members::of(row.body.trim_ascii()).map_err(|wrong| damaged(row, &wrong))?;
    let record = body.find("record").and_then(|record| Members::of(record).ok());
    for (members, newest) in [(Some(&body), ROW_VERSION), (record.as_ref(), RECORD_VERSION)] {
        let Some(members) = members else { continue };
        if !members.get::<u32>("v").is_ok_and(|version| (1..=newest).contains(&version)) {
            let version = members.find("v").filter(|it| it.len() < 20).unwrap_or("undefined");
            return Err(unreadable(
                row,
                &["has format version ", version, ", which this release can't read"].concat(),
            ));
        }
    }
    Ok(body)
}

impl Entry {
    /// `None` for a row that is no call: a closed run's marker, a budget, or one with a `kind`.
    pub fn of(row: &Row) -> Flow<Option<Box<Self>>> {
        if row.run.is_empty() {
            return Ok(None);
        }
        let body = body_of(row)?;
        if body.find("kind").or(body.find("grants")).is_some() {
            return Ok(None);
        }
        Self::read(row, &body).map(Some).map_err(|wrong| damaged(row, &wrong))
    }

    fn read(row: &Row, body: &Members) -> Result<Box<Self>, Wrong> {
        let (life, asked_at) =
            match (body.get::<Option<Box<Ask>>>("ask")?, body.get::<Option<Box<Record>>>("record")?) {
                (Some(ask), None) => {
                    let asked_at = ask.asked_at;
                    (Life::Open(ask), asked_at)
                }
                (None, Some(record)) => {
                    let asked_at = record.asked_at.unwrap_or(0.0);
                    (Life::Settled(record), asked_at)
                }
                _ => return Err("must hold an ask or a record".into()),
            };
        let first = order_of(asked_at, 0);
        let (status, order) = match &life {
            _ if body.find("v") != Some("1") => (body.get("status")?, body.get("order")?),
            Life::Open(_) => (CallStatus::Pending, first),
            Life::Settled(record) => match body.get::<Option<bool>>("claimed")? {
                None => return Err("claimed must be there".into()),
                Some(true) => (CallStatus::Claimed, first),
                Some(false) => (Self::first_status(record), first),
            },
        };
        let trail = body.get::<Option<Trail>>("trail")?.unwrap_or_default();
        let entry = Self {
            id: row.id.clone(),
            run: row.run.clone(),
            revision: row.revision,
            status,
            order,
            life,
            trail,
            turn: body.get("turn")?,
            stored_as: if body.find("v") == Some("1") { Some(1) } else { body.get("storedAs")? },
            edit_spend: body.get("editSpend")?,
            args_until: body.get("argsUntil")?,
        };
        if entry.is_sound() { Ok(Box::new(entry)) } else { Err("its members contradict each other".into()) }
    }

    fn is_sound(&self) -> bool {
        let Trail { claimed_by, finished_at, revocation, .. } = &self.trail;
        let is_untouched = claimed_by.is_none() && finished_at.is_none() && revocation.is_none();
        self.revision > 0
            && match (&self.life, self.status) {
                (Life::Open(ask), status) => status == CallStatus::Pending && is_untouched && ask.is_sound(),
                (Life::Settled(_), CallStatus::Pending) => false,
                (Life::Settled(record), status) => {
                    record.is_sound()
                        && record.gate.is_allowed == (status != CallStatus::Denied)
                        && (is_untouched || status != CallStatus::Approved)
                }
            }
    }

    pub fn first_status(record: &Record) -> CallStatus {
        if record.gate.is_allowed { CallStatus::Approved } else { CallStatus::Denied }
    }

    /// Its next row.
    pub fn next_row(&self) -> Row {
        let mut body = String::with_capacity(512);
        body.push('{');
        write_member(&mut body, "v", &ROW_VERSION);
        write_member(&mut body, "status", &self.status);
        write_member(&mut body, "order", &self.order);
        match &self.life {
            Life::Open(ask) => write_member(&mut body, "ask", ask),
            Life::Settled(record) => write_member(&mut body, "record", record),
        }
        if self.trail.claimed_by.is_some() || self.trail.revocation.is_some() {
            write_member(&mut body, "trail", &self.trail);
        }
        write_member(&mut body, "turn", &self.turn);
        write_member(&mut body, "storedAs", &self.stored_as);
        write_member(&mut body, "editSpend", &self.edit_spend);
        write_member(&mut body, "argsUntil", &self.args_until);
        body.push('}');
        Row {
            id: self.id.clone(),
            run: self.run.clone(),
            revision: self.revision + 1,
            open: self.ask().is_some(),
            expires_at: self.ask().map_or(self.args_until, |ask| ask.expires_at),
            body,
            unless_closed: self.revision == 0
                || matches!(self.status, CallStatus::Approved | CallStatus::Claimed),
        }
    }

    /// 0 if a row of version 1 didn't say.
    pub fn called_at(&self) -> f64 {
        (self.order / 1000.0).floor()
    }

    pub fn ask(&self) -> Option<&Ask> {
        if let Life::Open(ask) = &self.life { Some(ask) } else { None }
    }

    pub fn record(&self) -> Option<&Record> {
        if let Life::Settled(record) = &self.life { Some(record) } else { None }
    }

    /// What it costs to run.
    pub fn spend(&self) -> Option<&Spend> {
        self.edit_spend.as_ref().or(self.record()?.spend.as_ref())
    }

    /// Its run, call and tool.
    pub fn names(&self) -> [&str; 3] {
        match &self.life {
            Life::Open(ask) => [&ask.run_id, &ask.call_id, &ask.tool],
            Life::Settled(record) => [&record.run_id, &record.call_id, &record.tool],
        }
    }

    /// The last moment at which its approval holds. A gate's own limit covers a record that was minted with none.
    pub fn valid_until(&self, settings: &Settings) -> Option<f64> {
        let record = self.record()?;
        let decided_at = record.gate.settled.as_ref().map_or(self.called_at(), |settled| settled.when);
        record.valid_until.or(settings.valid_for_ms.map(|ms| decided_at + ms))
    }

    /// Its status, given that time may have run out since it was written.
    pub fn status_at(&self, now: f64, settings: &Settings) -> CallStatus {
        let deadline = match self.status {
            CallStatus::Pending => self.ask().and_then(|ask| ask.expires_at),
            CallStatus::Approved => self.valid_until(settings),
            _ => None,
        };
        if deadline.is_some_and(|deadline| now > deadline) { CallStatus::Expired } else { self.status }
    }

    pub fn is_claimed_by(&self, token: &str) -> bool {
        self.status == CallStatus::Claimed && self.trail.claimed_by.as_deref() == Some(token)
    }
}

/// Turns a call away, with its record if it has one.
#[inline(never)]
pub fn denial(code: ApprovalDeniedCode, entry: Option<&Entry>) -> Failure {
    let revocation = entry.and_then(|entry| entry.trail.revocation.as_ref());
    let note = revocation.and_then(|it| it.note.clone().or_else(|| it.reason.clone()));
    let is_edited = entry.and_then(Entry::record).is_some_and(|record| record.approved_args.is_some());
    let is_edit_refused = is_edited && revocation.is_some_and(|it| it.by == "policy");
    let note =
        note.or_else(|| is_edit_refused.then(|| "the policy doesn't let the approver's edit run".into()));
    Failure::Denied(Box::new(Denial {
        code,
        record: entry.and_then(Entry::record).map(Record::to_raw),
        note: note.filter(|_| code == ApprovalDeniedCode::Revoked),
    }))
}
