//! Each request, from its start to its result.

use super::ask::Cause;
use super::effect::*;
use super::entry::{Entry, Life, Revocation, Row, order_of};
use super::failure::{Failure, Flow};
use super::host::Gate;
use super::record::Record;
use super::view::show;
use super::visit::Visit;
use crate::approval::{Ending, Seen, SeenAnswer};
use crate::json::wire::{Raw, write_member};
use crate::machine::Channel;
use std::cell::Cell;
use std::rc::Rc;

pub async fn perform(channel: Rc<Channel<Effect, (Event, Moment)>>, task: Task, moment: Moment) -> Effect {
    let Task { settings, token, rank, request } = task;
    let gate = Gate {
        channel,
        settings,
        token,
        moment: Cell::new(moment),
        unsaved: Cell::new(None),
        has_ruled_on_edit: Cell::new(false),
    };
    let (value, failure) = match gate.serve(request, order_of(moment.now, rank)).await {
        Ok(value) => (value, None),
        Err(failure) => (None, Some(failure)),
    };
    Effect::Done(Box::new(Ended { value, failure, unsaved: gate.unsaved.take() }))
}

/// `{ status, record }`, or `{ status, id }` for an ask that is parked.
fn with_status(status: &str, entry: &Entry) -> Option<Raw> {
    let mut out = ["{\"status\":\"", status, "\""].concat();
    write_member(&mut out, "id", &(status == "parked").then(|| entry.id.clone()));
    write_member(&mut out, "record", &entry.record().map(Record::to_raw));
    Some(Raw(out + "}"))
}

/// To revoke what is still an ask is to refuse it.
fn refusal(revocation: &Revocation) -> Cause {
    let seen = |text: &Option<String>| text.clone().map_or(Seen::Absent, Seen::Text);
    let ending = Ending::Answered(SeenAnswer {
        allow: Seen::Flag(false),
        settled_by: Seen::Text("human".into()),
        approver: seen(&revocation.approver),
        note: seen(&revocation.note),
        unavailable: Seen::Absent,
    });
    let (groups, proven_by) = (revocation.groups.clone(), revocation.proven_by.clone());
    Cause { is_decision: true, groups, proven_by, ..ending.into() }
}

impl Gate {
    async fn serve(&self, request: Request, order: f64) -> Flow<Option<Raw>> {
        Ok(match request {
            Request::Arrive(arrival) => self.arrive(&Visit::new(arrival, order)).await?,
            Request::Decide(Decision { id, cause }) => {
                match self.conclude(self.require(&id).await?, &cause, false).await? {
                    (entry, _) if entry.ask().is_some() => with_status("pending", &entry),
                    (entry, true) => with_status("settled", &entry),
                    (entry, false) => with_status("already_settled", &entry),
                }
            }
            Request::Revoke(Withdrawal { id, revocation }) => {
                let (entry, _) =
                    self.conclude(self.require(&id).await?, &refusal(&revocation), false).await?;
                Some(show(&*self.revoke(entry, revocation).await?, &self.settings, self.now()))
            }
            Request::Await(id) => {
                self.wait_for_record(self.require(&id).await?).await?.record().map(Record::to_raw)
            }
            Request::Sweep(row) => self.end(&row, None).await?,
            Request::Abort(row) => self.end(&row, Some(Ending::Aborted)).await?,
            Request::Lapse(row) => match self.lapse(&row).await {
                // One bad row must not hold up the rest. A store's own failure is the host's.
                Err(failure @ Failure::Refused(_)) => {
                    self.report(failure).await;
                    None
                }
                ended => ended?,
            },
            Request::Renew(renewal) => self.renew(renewal).await.map(|()| None)?,
            Request::Close(run) => self.close(run, self.now()).await.map(|()| None)?,
            Request::Retry(unsaved) => self.retry_write(unsaved).await.map(|()| None)?,
        })
    }

    async fn require(&self, id: &str) -> Flow<Box<Entry>> {
        let unknown = ["this gate's store has no ask with the id \"", id, "\""];
        self.find(id).await?.ok_or_else(|| Failure::refused("unknown_ask", &unknown.concat()))
    }

    async fn arrive(&self, visit: &Visit) -> Flow<Option<Raw>> {
        let mut entry = self.admit(visit).await?;
        let (is_open, executes) = (entry.ask().is_some(), visit.intent == Intent::Execute);
        if is_open && visit.intent != Intent::Park {
            entry = self.wait_for_answer(entry, executes).await?;
        }
        if executes {
            return self.execute(visit, entry, is_open).await.map(|()| None);
        }
        let entry = self.review_edit(visit, entry).await?;
        self.require_fresh(&entry)?;
        Ok(match visit.intent {
            Intent::Park => with_status(if is_open { "parked" } else { "settled" }, &entry),
            _ => entry.record().map(Record::to_raw),
        })
    }

    /// Ends a listed ask, by default only if it is overdue, and gives the record that this minted.
    async fn end(&self, row: &Row, ending: Option<Ending>) -> Flow<Option<Raw>> {
        let entry = match Entry::of(row) {
            Ok(entry) => entry,
            // One bad row must not hold up the rest.
            Err(failure) => {
                self.report(failure).await;
                None
            }
        };
        let ending = ending.or_else(|| entry.as_ref()?.ask()?.expiry(self.now()));
        let Some((entry, ending)) = entry.zip(ending) else { return Ok(None) };
        match self.conclude(entry, &ending.into(), false).await {
            Ok((entry, is_minted)) => Ok(entry.record().filter(|_| is_minted).map(Record::to_raw)),
            // Its run has closed, and the row is gone.
            Err(Failure::Denied(_)) => Ok(None),
            Err(failure) => Err(failure),
        }
    }

    /// Does what a settled row's deadline calls for. If that closes a run, it gives the run's key.
    async fn lapse(&self, row: &Row) -> Flow<Option<Raw>> {
        let Some(mut entry) = Entry::of(row)? else { return self.close_if_lapsed(row).await };
        if entry.args_until.take_if(|until| self.now() > *until).is_some()
            && let Life::Settled(record) = &mut entry.life
        {
            // An error may quote them.
            (record.args, entry.trail.error) = (None, None);
            // If this write loses, the next sweep comes back to the row.
            self.put(Row { unless_closed: false, ..entry.next_row() }).await?;
        }
        Ok(None)
    }
}
