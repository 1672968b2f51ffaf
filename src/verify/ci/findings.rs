//! What a person accepts in a `PARTIAL` change. A finding keeps its key when a push only moves its line.

use crate::digest::of_bytes;
use crate::verify::change::kinds::is_plainly_a_document;
use crate::verify::proof::outline::at_fault;
use crate::verify::proof::reasons::MAX_TESTS_A_KIND;
use crate::verify::proof::{Proof, ProofReason, ProofState, ProofStep, ReasonCode};
use std::collections::BTreeMap;

/// A reason with more is one finding, so that a comment has room for all.
const MAX_A_REASON: usize = 20;
/// 96 bits, since the author of a change chooses the names that are digested.
const KEY_DIGITS: usize = 24;

/// One thing that needs a person.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    /// What it is known by from one push to the next.
    pub key: String,
    /// What a person is shown.
    pub label: String,
}

fn commands(steps: &[ProofStep]) -> Vec<String> {
    steps.iter().map(|it| it.command.clone()).collect()
}

/// With no proof, all of the changed code is what a person accepts.
fn changed_code(proof: &Proof) -> Vec<String> {
    let functions = Vec::from_iter(proof.change.iter().flat_map(|it| &it.functions));
    let files = proof.split.source.iter().chain(&proof.split.both);
    let files =
        files.filter(|path| !is_plainly_a_document(path) && functions.iter().all(|it| it.file != **path));
    files.cloned().chain(functions.iter().map(|it| it.id())).collect()
}

fn subjects(proof: &Proof, reason: &ProofReason) -> Vec<String> {
    use ReasonCode::*;
    let own = match reason.code {
        Unproven | NothingToProve | BaseUnrunnable => changed_code(proof),
        Unreached if proof.functions_behind(reason).is_empty() => changed_code(proof),
        CheckDropped => commands(&proof.dropped_steps),
        StillFailing => commands(&proof.still_failing_steps),
        Unrun => proof.unrun.clone(),
        Unparsed => proof.unparsed.clone(),
        _ => proof.functions_behind(reason).iter().map(|it| it.id()).collect(),
    };
    let suspects = proof.suspects_behind(reason).into_iter().map(|it| format!("{}: {}", it.file, it.quote));
    at_fault(reason).iter().cloned().chain(own).chain(suspects).collect()
}

fn finding(label: String, identity: &str) -> Finding {
    let digest = of_bytes(format!("{label}\n{identity}").as_bytes());
    Finding { key: digest.chars().rev().take(KEY_DIGITS).collect(), label }
}

fn findings_of(proof: &Proof, reason: &ProofReason, head: &str) -> Vec<Finding> {
    let (code, subjects) = (reason.code.word(), subjects(proof, reason));
    if subjects.is_empty() || subjects.len() > MAX_A_REASON {
        // A proof's shortest lists end there, so a reason with that many may have more.
        let head = if subjects.len() >= MAX_TESTS_A_KIND { head } else { "" };
        return vec![finding(format!("{code}: {}", reason.message), &(subjects.join("\n") + head))];
    }
    // A second line with the same text is another finding.
    let mut seen = BTreeMap::<&str, usize>::new();
    let each = subjects.iter().map(|subject| {
        let count = seen.entry(subject).and_modify(|it| *it += 1).or_default();
        finding(format!("{code}: {subject}"), &count.to_string())
    });
    each.collect()
}

/// None, unless the change is `PARTIAL`: nobody can accept one that has failed. `head` is the pull
/// request's own commit.
pub fn findings(proof: &Proof, head: &str) -> Vec<Finding> {
    let reasons = proof.reasons.iter().filter(|_| proof.state == ProofState::Partial);
    reasons.flat_map(|reason| findings_of(proof, reason, head)).collect()
}
