//! What an operation and its driver say to each other. `js/approval/gate/protocol.ts` is the other side.

use super::ask::Cause;
use super::entry::{Revocation, Row};
use super::failure::Failure;
use super::ruling::{PolicyAnswer, PolicyStage};
use super::settings::Settings;
use super::view::ShownCall;
use crate::json::wire::{Raw, choice, object, wire_words};
use crate::words::words;

words! {
    /// What the caller of a tool wants of a gate.
    Intent { Pass = "pass", Park = "park", Execute = "execute" }
}

wire_words!(Intent);

/// What the driver sees at each step.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    pub now: f64,
    pub is_aborted: bool,
}

object! {
    Task {
        settings: Settings,
        /// Marks what this operation holds in the store. No other has the same.
        token: String,
        /// How many operations this gate has started in the same millisecond, which keeps them in order.
        rank: u32,
        request: Request,
    }

    /// A call of a tool, and what its caller wants.
    Arrival {
        intent: Intent,
        /// It has no `args` if they aren't plain JSON.
        call: ShownCall,
        expires_at: Option<f64> = "expiresAt",
        /// Kept with a new call.
        turn: Option<String>,
        /// Whether the caller reads an approver's edit before its tool does.
        reads_edit: bool = "readsEdit",
        /// Whether the tool runs elsewhere, so that the call is left claimed.
        hands_over: bool = "handsOver",
    }

    /// An edit as the tool would get it, or why it can't.
    Reading { args: Option<Raw>, error: Option<String> }

    Decision { id: String, cause: Cause }

    Withdrawal { id: String, revocation: Revocation }

    /// What an operation could not write before it ended. Until a retry saves it, the store lacks part of the story.
    #[derive(Default)]
    UnsavedWrite {
        id: String,
        /// Whose lease or unused claim to let go. A call that was handed over has none, as anyone may finish it.
        token: Option<String>,
        /// How the ask ended.
        cause: Option<Box<Cause>>,
        /// How the tool ended.
        ran: Option<Ran>,
    }

    Ran {
        error: Option<String>,
        /// Whether the error only says that nobody will hear how the tool ended.
        is_unconfirmed: bool = "isUnconfirmed",
    }

    Renewal { run: String, lives_until: Option<f64> = "livesUntil", closes_at: Option<f64> = "closesAt" }

    Consultation { stage: PolicyStage, call: ShownCall }

    /// A stored record. Whoever waits on its ask here needs the row, which a closed run may soon lose.
    Announcement { record: Raw, row: Option<Row> }

    Notice { ask: Raw, is_live: bool = "isLive" }

    Watch { id: String, ms: f64 }

    /// How an operation ended: with a failure, or else with its method's result.
    Ended { value: Option<Raw>, failure: Option<Failure>, unsaved: Option<UnsavedWrite> }
}

/// What a gate is asked to do.
#[derive(Clone, Debug)]
pub enum Request {
    Arrive(Arrival),
    Decide(Decision),
    Revoke(Withdrawal),
    /// Wait for the record of the call with this id.
    Await(String),
    /// End this ask if it is overdue.
    Sweep(Row),
    /// End this ask, whose run has closed.
    Abort(Row),
    /// Close the run, or forget the arguments, whose time this row says is up.
    Lapse(Row),
    Renew(Renewal),
    /// Mark the run with this key as closed.
    Close(String),
    Retry(UnsavedWrite),
}

choice!(Request {
    Arrive(arrival) = "arrive",
    Decide(decision) = "decide",
    Revoke(withdrawal) = "revoke",
    Await(id) = "await",
    Sweep(row) = "sweep",
    Abort(row) = "abort",
    Lapse(row) = "lapse",
    Renew(renewal) = "renew",
    Close(run) = "close",
    Retry(unsaved) = "retry",
});

/// What the driver must do next. Any of these may be answered with [`Event::Failed`].
#[derive(Clone, Debug)]
pub enum Effect {
    /// Read these rows, in this order or all at once: [`Event::Rows`].
    Read(Vec<String>),
    /// Read only this row's revision: [`Event::Revision`].
    Peek(String),
    /// Compare and set: [`Event::Written`].
    Write(Row),
    /// Run the policy: [`Event::Ruled`].
    Consult(Consultation),
    /// Ask what to keep of the arguments: [`Event::Redacted`].
    Redact(ShownCall),
    /// Take the case, spacing, hidden characters and Unicode form out of these names: [`Event::Folded`].
    Fold(Vec<String>),
    Announce(Announcement),
    /// Say that an ask is stored.
    Notify(Notice),
    /// Start the approver on an ask, and don't wait. Its answer ends a later [`Effect::Watch`].
    Ask(Raw),
    /// Wait. The time passing is [`Event::Next`]; an answer, a record minted here or an abort ends it sooner.
    Watch(Watch),
    /// Wait for a random part of this many milliseconds.
    BackOff(f64),
    /// Tell the gate's owner of a failure that the operation goes on from.
    Report(Failure),
    /// Ask what the tool would make of this edit: [`Event::EditRead`].
    ReadEdit(Raw),
    /// Run the tool with these arguments: [`Event::Ran`].
    Run(Raw),
    Done(Box<Ended>),
}

choice!(Effect {
    Read(ids) = "read",
    Peek(id) = "peek",
    Write(row) = "write",
    Consult(consultation) = "consult",
    Redact(call) = "redact",
    Fold(names) = "fold",
    Announce(announcement) = "announce",
    Notify(notice) = "notify",
    Ask(ask) = "ask",
    Watch(watch) = "watch",
    BackOff(ms) = "backOff",
    Report(failure) = "report",
    ReadEdit(edit) = "readEdit",
    Run(args) = "run",
    Done(ended) = "done",
});

/// What came of an effect.
#[derive(Clone, Debug)]
pub enum Event {
    Next,
    Rows(Vec<Option<Row>>),
    /// 0 for no row.
    Revision(u32),
    Written(bool),
    Ruled(Box<PolicyAnswer>),
    Redacted(Raw),
    Folded(Vec<String>),
    Answered(Box<Cause>),
    Interrupted,
    EditRead(Reading),
    Ran(Ran),
    /// The store or a callback threw the error that the driver knows by this number.
    Failed(u32),
}

choice!(Event {
    Next = "next",
    Rows(rows) = "rows",
    Revision(revision) = "revision",
    Written(is_written) = "written",
    Ruled(answer) = "ruled",
    Redacted(kept) = "redacted",
    Folded(names) = "folded",
    Answered(cause) = "answered",
    Interrupted = "interrupted",
    EditRead(reading) = "editRead",
    Ran(ran) = "ran",
    Failed(error) = "failed",
});
