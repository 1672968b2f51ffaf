//! The effects that every flow shares, and what an operation remembers between them.

use super::ask::Cause;
use super::effect::*;
use super::entry::{CallStatus, Entry, Life, Row, Trail, denial};
use super::failure::{ApprovalDeniedCode as Code, Failure, Flow};
use super::names::Names;
use super::record::Record;
use super::ruling::{PolicyFailure, PolicyStage, Ruling};
use super::settings::Settings;
use super::view::ShownCall;
use crate::json::wire::Raw;
use crate::machine::Channel;
use std::cell::Cell;
use std::rc::Rc;

/// A call's row has only a few revisions, so a store that refuses more writes than this is broken.
pub const MAX_ATTEMPTS: u32 = 50;

pub fn stuck() -> Failure {
    Failure::of_store("refused 50 writes in a row")
}

pub fn unexpected() -> Failure {
    Failure::refused("invalid_argument", "the event doesn't answer the last effect")
}

pub struct Gate {
    pub channel: Rc<Channel<Effect, (Event, Moment)>>,
    pub settings: Settings,
    pub token: String,
    pub moment: Cell<Moment>,
    /// Set before each write whose failure would leave something undone, and cleared once that is safe.
    pub unsaved: Cell<Option<UnsavedWrite>>,
    /// Whether this operation minted the record, and put its edit to the policy as it did.
    pub has_ruled_on_edit: Cell<bool>,
}

impl Gate {
    pub fn now(&self) -> f64 {
        self.moment.get().now
    }

    pub fn is_aborted(&self) -> bool {
        self.moment.get().is_aborted
    }

    pub fn require_unaborted(&self, entry: &Entry) -> Flow<()> {
        if self.is_aborted() { Err(denial(Code::Aborted, Some(entry))) } else { Ok(()) }
    }

    pub fn set_unsaved(&self, id: &str, cause: Option<&Cause>, ran: Option<Ran>) {
        let cause = cause.cloned().map(Box::new);
        self.unsaved.set(Some(UnsavedWrite { id: id.into(), token: Some(self.token.clone()), cause, ran }));
    }

    pub fn clear_unsaved(&self) {
        self.unsaved.set(None);
    }

    pub fn perform(&self, effect: Effect) -> impl Future<Output = Flow<Event>> {
        let answer = self.channel.perform(effect);
        async {
            let (event, moment) = answer.await;
            self.moment.set(moment);
            if let Event::Failed(error) = event { Err(Failure::Host(error)) } else { Ok(event) }
        }
    }

    pub async fn report(&self, failure: Failure) {
        let _ = self.perform(Effect::Report(failure)).await;
    }

    /// One row, or none, for each id.
    pub async fn read(&self, ids: &[&str]) -> Flow<Vec<Option<Row>>> {
        match self.perform(Effect::Read(ids.iter().map(|id| String::from(*id)).collect())).await? {
            Event::Rows(rows) if rows.len() == ids.len() => {
                let is_right =
                    rows.iter().zip(ids).all(|(row, id)| row.as_ref().is_none_or(|row| row.id == *id));
                if is_right {
                    Ok(rows)
                } else {
                    Err(Failure::of_store("failed: get returned another row than was asked for"))
                }
            }
            _ => Err(unexpected()),
        }
    }

    pub async fn read_one(&self, id: &str) -> Flow<Option<Row>> {
        Ok(self.read(&[id]).await?.pop().flatten())
    }

    pub async fn find(&self, id: &str) -> Flow<Option<Box<Entry>>> {
        self.read_one(id).await?.as_ref().map_or(Ok(None), Entry::of)
    }

    /// A call as it is now, and whether its run is closed.
    pub async fn reread(&self, entry: &Entry) -> Flow<(Option<Box<Entry>>, bool)> {
        // In this order: a closed run's rows may be gone, but its marker was written first.
        let rows = self.read(&[&entry.id, &entry.run]).await?;
        let [row, marker] = rows.as_slice() else { return Err(unexpected()) };
        Ok((row.as_ref().map_or(Ok(None), Entry::of)?, marker.is_some()))
    }

    /// A run is closed once a row has its key as an id.
    pub async fn is_closed(&self, run: &str) -> Flow<bool> {
        Ok(self.read_one(run).await?.is_some())
    }

    /// False if another writer got there first.
    pub async fn put(&self, mut row: Row) -> Flow<bool> {
        row.unless_closed &= self.settings.is_guarded;
        match self.perform(Effect::Write(row)).await? {
            Event::Written(is_written) => Ok(is_written),
            _ => Err(unexpected()),
        }
    }

    pub async fn save(&self, entry: &mut Entry) -> Flow<bool> {
        let is_written = self.put(entry.next_row()).await?;
        entry.revision += u32::from(is_written);
        Ok(is_written)
    }

    pub fn mark_claimed(&self, entry: &mut Entry) {
        entry.status = CallStatus::Claimed;
        entry.trail =
            Trail { claimed_by: Some(self.token.clone()), claimed_at: Some(self.now()), ..Trail::default() };
    }

    /// Stores a call's one record, and announces it. With `claims`, the same write claims an approval.
    pub async fn mint(&self, entry: &mut Entry, record: Box<Record>, claims: bool) -> Flow<bool> {
        let had_ask = entry.revision > 0;
        let announced = (had_ask || self.settings.announces).then(|| record.to_raw());
        entry.status = Entry::first_status(&record);
        // An edit has yet to be read.
        let claims = claims && record.approved_args.is_none();
        entry.life = Life::Settled(record);
        if claims && entry.status == CallStatus::Approved && !self.settings.recheck && !self.is_aborted() {
            self.mark_claimed(entry);
        }
        let row = had_ask.then(|| entry.next_row());
        if !self.save(entry).await? {
            return Ok(false);
        }
        if let Some(record) = announced {
            self.perform(Effect::Announce(Announcement { record, row })).await?;
        }
        Ok(true)
    }

    /// The policy's ruling. One that gives no answer denies, unless `must_answer` makes that the caller's failure.
    pub async fn consult(&self, stage: PolicyStage, call: ShownCall, must_answer: bool) -> Flow<Ruling> {
        let answer = match self.perform(Effect::Consult(Consultation { stage, call })).await? {
            Event::Ruled(answer) => answer,
            // The caller sees the abort next.
            Event::Interrupted if self.is_aborted() => return Ok(Ruling::of(Default::default())),
            _ => return Err(unexpected()),
        };
        let error = answer.error.map(Failure::Host);
        let ruling = Ruling::of(*answer);
        if ruling.failure.is_some() {
            let invalid =
                || Failure::refused("callback_failed", "policy failed: its answer is not a verdict");
            let failure = error.unwrap_or_else(invalid);
            self.report(failure.clone()).await;
            if must_answer && ruling.failure != Some(PolicyFailure::InvalidAnswer) {
                return Err(failure);
            }
        }
        Ok(ruling)
    }

    /// The host folds names, since Unicode's tables would weigh more than half as much as this whole module.
    pub async fn fold(&self, names: Vec<String>) -> Flow<Names> {
        if names.is_empty() {
            return Ok(Names::default());
        }
        match self.perform(Effect::Fold(names.clone())).await? {
            Event::Folded(folded) if folded.len() == names.len() => {
                Ok(Names(names.into_iter().zip(folded).collect()))
            }
            _ => Err(unexpected()),
        }
    }

    /// What this gate keeps of a call's arguments.
    pub async fn kept(&self, record: &Record, args: &str) -> Flow<Option<Raw>> {
        if !self.settings.redacts {
            return Ok(self.settings.keeps_args.then(|| Raw(args.into())));
        }
        match self.perform(Effect::Redact(record.call(args))).await? {
            Event::Redacted(kept) => Ok(Some(kept)),
            _ => Ok(None),
        }
    }
}
