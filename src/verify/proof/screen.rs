//! Whether a proof bears out its own verdict.

use super::record::{PROOF_VERSION, Proof, ProofState, RULE_VERSION};
use super::rule::judge;
use crate::json::{member, text_of};
use crate::screen::{Issue, IssueCode, PathKey};
use serde::Serialize;

fn issue(code: IssueCode, path: Vec<PathKey>, message: String) -> Issue {
    Issue { code, path, message }
}

/// Every issue of a proof, which may be a [`Proof`] or any JSON. Empty means clean.
pub fn screen_proof(proof: &impl Serialize) -> Vec<Issue> {
    screen_json(&serde_json::to_vec(proof).unwrap_or_default())
}

#[doc(hidden)]
pub fn screen_json(json: &[u8]) -> Vec<Issue> {
    read(json).map_or_else(|it| vec![it], |it| check(&it))
}

fn read(json: &[u8]) -> Result<Proof, Issue> {
    let unreadable =
        |cause: String| issue(IssueCode::P1, Vec::new(), format!("the proof can't be read: {cause}"));
    // A place in the proof's own text would mislead a reader of the log.
    let without_place = |error: serde_json::Error| error.to_string().split(" at line ").take(1).collect();
    // Of repeated keys the last counts, as for `JSON.parse`, where serde would refuse them.
    let without_repeats = || serde_json::to_vec(&serde_json::from_slice::<serde_json::Value>(json)?);
    let proof: Proof = serde_json::from_slice(json)
        .or_else(|_| serde_json::from_slice(&without_repeats()?))
        .map_err(|error| unreadable(without_place(error)))?;
    match why_unknown(&proof) {
        Some(cause) => Err(unreadable(cause)),
        None => Ok(proof),
    }
}

/// Why this release can't say which rule a proof was made by, if it can't.
fn why_unknown(proof: &Proof) -> Option<String> {
    let has_news = !proof.unparsed.is_empty() || proof.tests.iter().any(|test| test.unread);
    let has_rule_3 = proof.counts.passed.is_some()
        || proof.base_setup.is_some()
        || !proof.unrun.is_empty()
        || !proof.still_failing_steps.is_empty()
        || proof.tests.iter().any(|test| test.moved || test.silenced || test.doubt.is_some());
    match (proof.v, proof.rule) {
        (1, None) => (has_news || has_rule_3).then(|| "it has members that version 1 lacks".into()),
        (1, Some(_)) => Some("it names a rule, which version 1 doesn't".into()),
        (PROOF_VERSION, _) if proof.package_version.is_none() => {
            Some("missing field `packageVersion`".into())
        }
        (PROOF_VERSION, None) => Some("missing field `rule`".into()),
        (PROOF_VERSION, Some(2)) => has_rule_3.then(|| "it has members that rule 2 lacks".into()),
        (PROOF_VERSION, Some(RULE_VERSION)) => None,
        (PROOF_VERSION, Some(rule)) => {
            Some(format!("its rule is {rule}, and this release's is {RULE_VERSION}"))
        }
        (version, _) => {
            Some(format!("its version is {version}, and this release knows 1 to {PROOF_VERSION}"))
        }
    }
}

fn check(proof: &Proof) -> Vec<Issue> {
    let mut judged = proof.clone();
    let reasons = judge(&mut judged);
    let mut issues = Vec::new();
    let mut contradiction = |key, index: Option<usize>, message: String| {
        let path = [PathKey::Key(key)].into_iter().chain(index.map(PathKey::Index)).collect();
        issues.push(issue(IssueCode::P2, path, message));
    };
    if judged.state != proof.state {
        let [said, found] = [proof.state, judged.state].map(ProofState::word);
        contradiction("state", None, format!("state is \"{said}\", but its observations give {found}"));
    } else if !proof.reasons.iter().map(|reason| reason.code).eq(reasons) {
        contradiction("reasons", None, "reasons are not those that its observations give".into());
    }
    let is_proven = judged.tests.iter().any(|test| test.proven.is_some());
    let pairs = proof.tests.iter().zip(&judged.tests).enumerate();
    for (index, _) in
        pairs.filter(|(_, (said, found))| said != found || said.replaced && !is_proven).take(100)
    {
        contradiction("tests", Some(index), format!("tests[{index}] is not judged as its observations say"));
    }
    issues
}

/// The issues of the proof in a logged mission result. A `proof` of another kind is the program's own.
pub(crate) fn screen_logged(result: &[u8], state: Option<&str>) -> Vec<Issue> {
    let Some(json) = member(result, "proof") else { return Vec::new() };
    if member(json, "kind").and_then(text_of).as_deref() != Some(b"verify") {
        return Vec::new();
    }
    let proof = read(json);
    let mut issues = proof.as_ref().map_or_else(|it| vec![it.clone()], check);
    for issue in &mut issues {
        issue.path.insert(0, PathKey::Key("proof"));
        issue.message.insert_str(0, if issue.code == IssueCode::P2 { "proof." } else { "" });
    }
    if let (Ok(proof), Some(state)) = (proof, state)
        && proof.state.word() != state
    {
        let message = format!("state is \"{state}\", but its proof says {}", proof.state.word());
        issues.push(issue(IssueCode::P3, vec![PathKey::Key("state")], message));
    }
    issues
}
