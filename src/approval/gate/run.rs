//! A run's own row: how long it lasts, and what it remembers. It only points at decisions, whose own rows say
//! whether they still hold.

use super::effect::Renewal;
use super::entry::{Entry, ROW_VERSION, Row, body_of, damaged, denial};
use super::failure::{ApprovalDeniedCode as Code, Flow};
use super::host::{Gate, MAX_ATTEMPTS, stuck};
use super::visit::Visit;
use crate::json::wire::{Raw, Wire, object, parse};

/// For each tool. An older decision is forgotten, which only means another ask.
const MAX_GRANTS: usize = 16;

object! {
    #[derive(Default)]
    Run {
        v: u32,
        /// Always "run". A row that lacks it is known by its `grants`.
        kind: Option<String>,
        grants: Vec<Grant>,
        /// After this its process is taken to have ended, so nothing more is allowed "for the run".
        lives_until: Option<f64> = "livesUntil",
        /// After this a sweep closes it.
        closes_at: Option<f64> = "closesAt",
    }

    Grant { tool: String, decision: String }
}

/// The run's key backwards, which is as unique and costs no digest.
pub fn row_id_of(run: &str) -> String {
    String::from_utf8(run.bytes().rev().collect()).unwrap_or_default()
}

fn run_in(row: Option<&Row>) -> Flow<Run> {
    let Some(row) = row else { return Ok(Run::default()) };
    body_of(row)?;
    parse(&row.body).map_err(|wrong| damaged(row, &wrong))
}

impl Gate {
    /// Writes a run's row over the one that was read.
    async fn put_run(&self, key: &str, read: Option<&Row>, run: Run) -> Flow<bool> {
        let (revision, expires_at) = (read.map_or(1, |row| row.revision + 1), run.closes_at);
        let body = Run { v: ROW_VERSION, kind: Some("run".into()), ..run }.to_json();
        self.put(Row { id: row_id_of(key), run: key.into(), revision, expires_at, body, ..Row::default() })
            .await
    }

    /// The decision that allows a call's tool for the rest of its run. `row` is the run's, if it has been read.
    pub(super) async fn find_grant(
        &self,
        visit: &Visit,
        row: Option<Option<Row>>,
    ) -> Flow<Option<Box<Entry>>> {
        let row = match row {
            Some(row) => row,
            None => self.read_one(&row_id_of(&visit.run)).await?,
        };
        for Grant { tool, decision } in run_in(row.as_ref())?.grants.iter().rev() {
            if *tool == visit.call.tool
                && let Some(entry) = self.find(decision).await?
                && self.still_allows(&entry, visit)
                && !self.is_self_approval(&entry, visit).await?
            {
                return Ok(Some(entry));
            }
        }
        Ok(None)
    }

    fn still_allows(&self, decision: &Entry, visit: &Visit) -> bool {
        let Some(record) = decision.record() else { return false };
        record.remember.is_some()
            && record.gate.is_allowed
            && record.tool == visit.call.tool
            && decision.run == visit.run
            && decision.trail.revocation.is_none()
            && decision.valid_until(&self.settings).is_none_or(|until| self.now() <= until)
    }

    async fn is_self_approval(&self, decision: &Entry, visit: &Visit) -> Flow<bool> {
        let approver = decision.record().and_then(|record| record.gate.settled.as_ref()?.approver.as_ref());
        let requester = visit.call.requester.as_ref().filter(|_| !self.settings.requester_may_approve);
        let Some((approver, requester)) = approver.zip(requester) else { return Ok(false) };
        Ok(self.fold(vec![approver.clone(), requester.clone()]).await?.are_one(approver, requester))
    }

    /// Points at a decision before it is written, so that no crash can come between the two and lose it.
    /// False if the run is over, and has no more calls to allow.
    pub(super) async fn add_grant(&self, decision: &Entry, tool: &str) -> Flow<bool> {
        for _ in 0..MAX_ATTEMPTS {
            let row = self.read_one(&row_id_of(&decision.run)).await?;
            let mut run = run_in(row.as_ref())?;
            if run.lives_until.is_some_and(|until| self.now() >= until) {
                return Ok(false);
            }
            run.grants.retain(|grant| grant.decision != decision.id);
            if run.grants.iter().filter(|grant| grant.tool == tool).count() >= MAX_GRANTS
                && let Some(oldest) = run.grants.iter().position(|grant| grant.tool == tool)
            {
                run.grants.remove(oldest);
            }
            run.grants.push(Grant { tool: tool.into(), decision: decision.id.clone() });
            if self.put_run(&decision.run, row.as_ref(), run).await? {
                return Ok(true);
            }
            if self.is_closed(&decision.run).await? {
                return Ok(false);
            }
        }
        Err(stuck())
    }

    pub(super) async fn renew(&self, Renewal { run: key, lives_until, closes_at }: Renewal) -> Flow<()> {
        for _ in 0..MAX_ATTEMPTS {
            if self.is_closed(&key).await? {
                return Err(denial(Code::Aborted, None));
            }
            let row = self.read_one(&row_id_of(&key)).await?;
            let run = Run { lives_until, closes_at, ..run_in(row.as_ref())? };
            if self.put_run(&key, row.as_ref(), run).await? {
                return Ok(());
            }
        }
        Err(stuck())
    }

    /// A marker's `expires_at` is when its run closed. Its body is the same in every version.
    pub(super) async fn close(&self, run: String, when: f64) -> Flow<()> {
        let (body, expires_at) = (r#"{"v":1,"closed":true}"#.into(), Some(when));
        let marker = Row { id: run, revision: 1, expires_at, body, ..Row::default() };
        for _ in 0..MAX_ATTEMPTS {
            if self.put(marker.clone()).await? || self.is_closed(&marker.id).await? {
                return Ok(());
            }
        }
        Err(stuck())
    }

    /// Closes the run of this row if nobody has renewed it, and then gives its key.
    pub(super) async fn close_if_lapsed(&self, row: &Row) -> Flow<Option<Raw>> {
        let mut run = run_in(Some(row))?;
        let Some(when) = run.closes_at.take_if(|when| self.now() > *when) else { return Ok(None) };
        self.close(row.run.clone(), when).await?;
        // If this write loses, the next sweep comes back to the row.
        self.put_run(&row.run, Some(row), run).await?;
        Ok(Some(Raw(row.run.to_json())))
    }
}
