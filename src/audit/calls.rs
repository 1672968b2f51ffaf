//! What no single record shows: a call that was allowed twice, or that ended in two ways.

use super::counts::CallCounts;
use crate::json::{member, text_of};
use crate::screen::{Issue, IssueCode};
use sha2::{Digest, Sha256};
use std::collections::HashMap;

/// The most calls that a cross-check remembers, which take about 200 MB.
pub const MAX_CALLS: usize = 3_000_000;

/// How a call ended: its disposition, the layer that denied it and its settlement's kind, as codes.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Ending {
    pub is_allowed: bool,
    pub words: [u8; 2],
}

#[derive(Default)]
pub(super) struct Calls {
    /// A call's first allowed outcome, or else its first, with its line.
    seen: HashMap<[u8; 16], (Ending, u64)>,
    unnamed: u64,
}

/// The innermost member with this key on the way to the record.
fn id_in<'a>(value: &'a [u8], steps: &[String], key: &str) -> Option<&'a [u8]> {
    let inner = steps.split_first().and_then(|(step, rest)| id_in(member(value, step)?, rest, key));
    inner.or_else(|| member(value, key).filter(|id| *id != b"null"))
}

fn key_of(value: &[u8], around: &[u8], steps: &[String]) -> Option<[u8; 16]> {
    let id = |key| id_in(value, steps, key).or_else(|| id_in(around, &[], key));
    let [call, run] =
        [id("callId")?, id("runId").unwrap_or_default()].map(|json| text_of(json).unwrap_or(json.into()));
    let digest =
        Sha256::new().chain_update((run.len() as u64).to_le_bytes()).chain_update(run).chain_update(call);
    digest.finalize().first_chunk().copied()
}

impl Calls {
    pub fn counts(&self) -> CallCounts {
        CallCounts { distinct: self.seen.len() as u64, unnamed: self.unnamed }
    }

    pub fn is_past_limit(&self) -> bool {
        self.seen.len() > MAX_CALLS
    }

    /// Compares the outcome at `steps` in a value with the earlier ones of its call.
    pub fn check(
        &mut self,
        value: &[u8],
        around: &[u8],
        steps: &[String],
        ending: Ending,
        line: u64,
    ) -> Vec<Issue> {
        let Some(key) = key_of(value, around, steps) else {
            self.unnamed += 1;
            return Vec::new();
        };
        let entry = (ending, line);
        let Some(&(earlier, line)) = self.seen.get(&key) else {
            self.seen.insert(key, entry);
            return Vec::new();
        };
        if ending.is_allowed && !earlier.is_allowed {
            self.seen.insert(key, entry);
        }
        let rules = [
            (IssueCode::C1, ending.is_allowed && earlier.is_allowed, "was already allowed"),
            (IssueCode::C2, ending != earlier, "ended in another way"),
        ];
        let broken = rules.into_iter().filter(|(_, is_broken, _)| *is_broken);
        broken
            .map(|(code, _, what)| Issue {
                code,
                path: Vec::new(),
                message: format!("this call {what} on line {line}"),
            })
            .collect()
    }
}
