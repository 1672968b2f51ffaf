//! A call on its way through a gate.

use super::ask::Ask;
use super::effect::{Arrival, Intent};
use super::entry::{CallStatus, Entry, Life, Trail, key_of};
use super::failure::{ApprovalDeniedCode as Code, Flow};
use super::host::unexpected;
use super::record::{RECORD_VERSION, Record};
use super::view::ShownCall;
use crate::digest;
use crate::json::wire::Raw;

/// A call that has arrived, and its keys.
pub struct Visit {
    pub intent: Intent,
    pub call: ShownCall,
    pub expires_at: Option<f64>,
    pub turn: Option<String>,
    pub reads_edit: bool,
    pub hands_over: bool,
    pub id: String,
    pub run: String,
    pub digest: Option<String>,
    pub order: f64,
}

impl Visit {
    pub fn new(
        Arrival { intent, call, expires_at, turn, reads_edit, hands_over }: Arrival,
        order: f64,
    ) -> Self {
        let digest = call.args.as_ref().and_then(|Raw(json)| digest::of_json(json.as_bytes()));
        let (id, run) = (key_of(&[&call.run_id, &call.call_id]), key_of(&[&call.run_id]));
        Self { intent, call, expires_at, turn, reads_edit, hands_over, id, run, digest, order }
    }

    /// Why it may not go on with the entry that bears its ids.
    pub fn refusal(&self, entry: &Entry) -> Option<Code> {
        let (bound, edit) = match &entry.life {
            Life::Open(ask) => (Some(&ask.args_digest), None),
            Life::Settled(record) => (record.args_digest.as_ref(), record.approved_digest.as_ref()),
        };
        let digest = self.digest.as_ref();
        let is_edit = self.intent == Intent::Execute && digest.is_some() && digest == edit;
        if !matches!(entry.names(), [.., tool] if tool == self.call.tool) || (digest != bound && !is_edit) {
            return Some(Code::ArgsChanged);
        }
        (self.intent != Intent::Park && entry.ask().is_some_and(Ask::is_parked)).then_some(Code::Pending)
    }

    /// What is to run: an approver's edit, or else the call's own arguments.
    pub fn approved_args<'a>(&'a self, record: &'a Record) -> Flow<&'a Raw> {
        record.approved_args.as_ref().or(self.call.args.as_ref()).ok_or_else(unexpected)
    }

    pub fn record(&self) -> Box<Record> {
        Box::new(Record {
            v: RECORD_VERSION,
            run_id: self.call.run_id.clone(),
            call_id: self.call.call_id.clone(),
            tool: self.call.tool.clone(),
            args_digest: self.digest.clone(),
            requester: self.call.requester.clone(),
            requester_proven_by: self.call.requester_proven_by.clone(),
            context: self.call.context.clone(),
            ..Record::default()
        })
    }

    pub fn entry(&self, life: Life) -> Box<Entry> {
        let (id, run) = (self.id.clone(), self.run.clone());
        let (status, trail) = (CallStatus::Pending, Trail::default());
        Box::new(Entry {
            id,
            run,
            revision: 0,
            status,
            order: self.order,
            life,
            trail,
            turn: self.turn.clone(),
            stored_as: None,
            edit_spend: None,
            args_until: None,
        })
    }
}
