//! A call as users see it. `js/approval/gate/types.ts` documents each member.

use super::ask::Ask;
use super::entry::{Entry, Row};
use super::failure::Failure;
use super::record::Record;
use super::settings::Settings;
use crate::json::wire::{Raw, object, write_member};

object! {
    /// A call, for a callback or from a caller.
    ShownCall {
        run_id: String = "runId",
        call_id: String = "callId",
        tool: String,
        args: Option<Raw>,
        requester: Option<String>,
        requester_proven_by: Option<String> = "requesterProvenBy",
        context: Option<Raw>,
    }

    ShownVote { approver: String, proven_by: Option<String> = "provenBy", when: f64, note: Option<String>, args: Option<Raw> }
}

impl Record {
    /// Its call, with these arguments.
    pub(super) fn call(&self, args: &str) -> ShownCall {
        ShownCall {
            run_id: self.run_id.clone(),
            call_id: self.call_id.clone(),
            tool: self.tool.clone(),
            args: Some(Raw(args.into())),
            requester: self.requester.clone(),
            requester_proven_by: self.requester_proven_by.clone(),
            context: self.context.clone(),
        }
    }
}

fn open_with_names(entry: &Entry) -> String {
    let mut out = String::from("{");
    write_member(&mut out, "id", &entry.id);
    for (key, name) in ["runId", "callId", "tool"].into_iter().zip(entry.names()) {
        write_member(&mut out, key, &String::from(name));
    }
    out
}

/// A `PendingAsk`.
pub(super) fn show_ask(entry: &Entry, ask: &Ask) -> Raw {
    let votes = ask.votes.iter().map(|vote| ShownVote {
        approver: vote.approver.clone(),
        proven_by: vote.proven_by.clone(),
        when: vote.when,
        note: vote.note.clone(),
        args: vote.args_json.clone().map(Raw),
    });
    let mut out = open_with_names(entry);
    write_member(&mut out, "args", &Raw(ask.args_json.clone()));
    write_member(&mut out, "requester", &ask.requester);
    write_member(&mut out, "requesterProvenBy", &ask.requester_proven_by);
    write_member(&mut out, "context", &ask.context);
    write_member(&mut out, "argsDigest", &ask.args_digest);
    write_member(&mut out, "askedAt", &ask.asked_at);
    write_member(&mut out, "expiresAt", &ask.expires_at);
    write_member(&mut out, "requiresRealApproval", &Some(ask.demand().needs_person()));
    write_member(&mut out, "rule", &ask.rule);
    write_member(&mut out, "reason", &ask.reason);
    write_member(&mut out, "spend", &ask.spend);
    write_member(&mut out, "approvals", &ask.approvals);
    write_member(&mut out, "approvers", &ask.approvers);
    write_member(&mut out, "approvedBy", &votes.collect::<Vec<_>>());
    Raw(out + "}")
}

/// A `CallStory`.
pub(super) fn show(entry: &Entry, settings: &Settings, now: f64) -> Raw {
    let mut out = open_with_names(entry);
    write_member(&mut out, "status", &entry.status_at(now, settings));
    write_member(&mut out, "calledAt", &Some(entry.called_at()).filter(|at| *at > 0.0));
    write_member(&mut out, "ask", &entry.ask().map(|ask| show_ask(entry, ask)));
    write_member(&mut out, "record", &entry.record().map(Record::to_raw));
    write_member(&mut out, "claimedAt", &entry.trail.claimed_at);
    write_member(&mut out, "finishedAt", &entry.trail.finished_at);
    write_member(&mut out, "error", &entry.trail.error);
    write_member(&mut out, "revocation", &entry.trail.revocation);
    write_member(&mut out, "turn", &entry.turn);
    write_member(&mut out, "storedAs", &entry.stored_as);
    write_member(&mut out, "editSpend", &entry.edit_spend);
    Raw(out + "}")
}

/// The story of a row, or `None` if it is no call.
pub fn view(row: &Row, settings: &Settings, now: f64) -> Result<Option<Raw>, Failure> {
    Ok(Entry::of(row)?.map(|entry| show(&entry, settings, now)))
}
