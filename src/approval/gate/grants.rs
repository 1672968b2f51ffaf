//! What a run remembers. Its row only points at decisions, whose own rows say whether they still hold.

use super::ask::is_same_person;
use super::entry::{Entry, ROW_VERSION, Row, body_of, damaged};
use super::failure::Flow;
use super::host::{Gate, MAX_ATTEMPTS, stuck};
use super::visit::Visit;
use crate::json::wire::{Wire, object, write_member};

/// For each tool. An older decision is forgotten, which only means another ask.
const MAX_GRANTS: usize = 16;

object! {
    Grant { tool: String, decision: String }
}

/// The run's key backwards, which is as unique and costs no digest.
pub fn grants_key(run: &str) -> String {
    String::from_utf8(run.bytes().rev().collect()).unwrap_or_default()
}

fn grants_in(row: Option<&Row>) -> Flow<Vec<Grant>> {
    let Some(row) = row else { return Ok(Vec::new()) };
    body_of(row)?.get("grants").map_err(|wrong| damaged(row, &wrong))
}

impl Gate {
    /// The decision that allows a call's tool for the rest of its run. `row` is the run's, if it has been read.
    pub(super) async fn find_grant(
        &self,
        visit: &Visit,
        row: Option<Option<Row>>,
    ) -> Flow<Option<Box<Entry>>> {
        let row = match row {
            Some(row) => row,
            None => self.read_one(&grants_key(&visit.run)).await?,
        };
        for Grant { tool, decision } in grants_in(row.as_ref())?.iter().rev() {
            if *tool == visit.call.tool
                && let Some(entry) = self.find(decision).await?
                && self.still_allows(&entry, visit)
            {
                return Ok(Some(entry));
            }
        }
        Ok(None)
    }

    fn still_allows(&self, decision: &Entry, visit: &Visit) -> bool {
        let Some(record) = decision.record() else { return false };
        let approver = record.gate.settled.as_ref().and_then(|settled| settled.approver.as_deref());
        record.remember.is_some()
            && record.gate.is_allowed
            && record.tool == visit.call.tool
            && decision.run == visit.run
            && decision.trail.revocation.is_none()
            && decision.valid_until(&self.settings).is_none_or(|until| self.now() <= until)
            && !is_same_person(approver, visit.call.requester.as_deref())
    }

    /// Points at a decision before it is written, so that no crash can come between the two and lose it.
    pub(super) async fn add_grant(&self, decision: &Entry, tool: &str) -> Flow<()> {
        let id = grants_key(&decision.run);
        for _ in 0..MAX_ATTEMPTS {
            let row = self.read_one(&id).await?;
            let mut grants = grants_in(row.as_ref())?;
            grants.retain(|grant| grant.decision != decision.id);
            if grants.iter().filter(|grant| grant.tool == tool).count() >= MAX_GRANTS
                && let Some(oldest) = grants.iter().position(|grant| grant.tool == tool)
            {
                grants.remove(oldest);
            }
            grants.push(Grant { tool: tool.into(), decision: decision.id.clone() });
            let mut body = ["{\"v\":", &ROW_VERSION.to_json()].concat();
            write_member(&mut body, "grants", &grants);
            let (revision, run) = (row.map_or(1, |row| row.revision + 1), decision.run.clone());
            let row = Row { id: id.clone(), run, revision, body: body + "}", ..Row::default() };
            if self.put(row).await? || self.is_closed(&decision.run).await? {
                return Ok(());
            }
        }
        Err(stuck())
    }
}
