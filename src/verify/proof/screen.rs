//! Whether a proof bears out its own verdict.

use super::change::{FunctionReach, ProofChange, TestReach};
use super::reasons::MAX_TESTS_A_KIND;
use super::record::{
    FailureDoubt, MAX_LISTED, PROOF_VERSION, Proof, ProofState, ProofTest, RULE_VERSION, TestFinding,
};
use super::rule::judge;
use crate::json::{member, parts, text_of};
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

/// The innermost member or item that holds a byte, as in `.tests[0].c`.
fn path_at(json: &[u8], at: usize) -> String {
    let Some((index, (key, place))) = parts(json).enumerate().find(|(_, (_, place))| place.contains(&at))
    else {
        return String::new();
    };
    let step =
        if key.is_empty() { format!("[{index}]") } else { format!(".{}", String::from_utf8_lossy(&key)) };
    step + &path_at(json.get(place.clone()).unwrap_or_default(), at - place.start)
}

fn read(json: &[u8]) -> Result<Proof, Issue> {
    let unreadable =
        |cause: String| issue(IssueCode::P1, Vec::new(), format!("the proof can't be read: {cause}"));
    // A place in the proof's own text would mislead a reader of the log.
    let without_place = |error: serde_json::Error| -> String {
        let cause: String = error.to_string().split(" at line ").take(1).collect();
        cause
            .replace("expected u32", "expected a whole number")
            .replace("expected struct ", "expected an object, ")
    };
    // Of repeated keys the last counts, as for `JSON.parse`, where serde would refuse them.
    let without_repeats = || serde_json::to_vec(&serde_json::from_slice::<serde_json::Value>(json)?);
    let proof: Proof = serde_json::from_slice(json).or_else(|_| {
        let json = without_repeats().map_err(|error| unreadable(without_place(error)))?;
        serde_json::from_slice(&json).map_err(|error| {
            let path = path_at(&json, error.column().saturating_sub(1));
            let place = path.strip_prefix('.').map(|it| format!(", at {it}")).unwrap_or_default();
            unreadable(without_place(error) + &place)
        })
    })?;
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
    let has_rule_4 = proof.change.is_some()
        || !proof.suspects.is_empty()
        || proof.tests.iter().any(|test| test.reach.is_some() || test.lacks_a_name);
    let has_rule_5 =
        proof.sandbox.is_some() || !proof.left_out.is_empty() || proof.tests.iter().any(|test| test.unbuilt);
    match (proof.v, proof.rule) {
        (PROOF_VERSION, Some(4)) if has_rule_5 => Some("it has members that its rule lacks".into()),
        (1, None) | (PROOF_VERSION, Some(2 | 3)) if has_rule_4 || has_rule_5 => {
            Some("it has members that its rule lacks".into())
        }
        (1, None) => (has_news || has_rule_3).then(|| "it has members that version 1 lacks".into()),
        (1, Some(_)) => Some("it names a rule, which version 1 doesn't".into()),
        (PROOF_VERSION, _) if proof.package_version.is_none() => {
            Some("missing field `packageVersion`".into())
        }
        (PROOF_VERSION, None) => Some("missing field `rule`".into()),
        (PROOF_VERSION, Some(2)) => has_rule_3.then(|| "it has members that rule 2 lacks".into()),
        (PROOF_VERSION, Some(3)) => None,
        (PROOF_VERSION, Some(4 | RULE_VERSION)) => {
            proof.change.is_none().then(|| "missing field `change`".into())
        }
        (PROOF_VERSION, Some(rule)) => {
            Some(format!("its rule is {rule}, and this release's is {RULE_VERSION}"))
        }
        (version, _) => {
            Some(format!("its version is {version}, and this release knows 1 to {PROOF_VERSION}"))
        }
    }
}

/// Why what a proof says of its change can't be so, if it can't.
fn flaw_in(change: &ProofChange, proof: &Proof) -> Option<&'static str> {
    use FunctionReach::*;
    let counts = [
        (Entered, change.entered),
        (Unentered, change.unentered),
        (Unknown, change.unknown),
        (Exempt, change.exempt),
    ];
    let is_miscounted = |(reach, count): (FunctionReach, u32)| {
        let listed = change.functions.iter().filter(|it| it.reach == reach).count();
        listed > count as usize || listed < count as usize && change.functions.len() < MAX_LISTED
    };
    let has_proof = proof.tests.iter().any(|test| test.proven.is_some());
    let enters_any = proof.tests.iter().any(|test| test.proven.is_some() && !test.enters.is_empty());
    let flaws = [
        (counts.into_iter().any(is_miscounted), "change counts other functions than it lists"),
        (
            change.total() > 0 && change.has_nothing_to_prove(),
            "change has functions, but none of its kinds is code",
        ),
        (
            change.inert && (change.kinds.is_empty() || !change.kinds.iter().all(|it| it.is_inert())),
            "change needed its tests run, and none was",
        ),
        (enters_any && change.entered == 0, "change has no function that its tests are said to enter"),
        (
            change.functions.iter().any(|it| it.proven && (it.reach != Entered || !has_proof)),
            "change calls a function proven that no proving test enters",
        ),
    ];
    flaws.into_iter().find(|it| it.0).map(|it| it.1)
}

/// Since rule 4, a test's reach is learnt unless the change has failed, and all that is said of it agrees.
fn has_sound_reach(test: &ProofTest, state: ProofState) -> bool {
    let enters = test.reach == Some(TestReach::Function);
    (test.proven.is_none() || test.reach.is_some() || state == ProofState::Failed)
        && enters != test.enters.is_empty()
        && (!enters || test.finding != Some(TestFinding::KnownFailure))
        && (enters || test.doubt != Some(FailureDoubt::RunsTheChange))
}

/// A count may pass the number of tests that are listed only if the list is full.
fn is_miscounted(proof: &Proof) -> bool {
    let counts = &proof.counts;
    let differs = |count: u32, holds: &dyn Fn(&ProofTest) -> bool| {
        let listed = proof.tests.iter().filter(|test| holds(test)).count();
        listed > count as usize || listed < (count as usize).min(MAX_TESTS_A_KIND)
    };
    counts.passed.is_some_and(|passed| passed > counts.ran)
        || differs(counts.proven, &|test| test.proven.is_some())
        || differs(counts.known_failures, &|test| test.finding == Some(TestFinding::KnownFailure))
        || differs(counts.flaky, &|test| test.finding == Some(TestFinding::Flaky))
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
    if let Some(flaw) = proof.change.as_ref().and_then(|change| flaw_in(change, proof)) {
        contradiction("change", None, flaw.into());
    }
    let is_unsound = |test: &ProofTest| proof.change.is_some() && !has_sound_reach(test, proof.state);
    let is_proven = judged.tests.iter().any(|test| test.proven.is_some());
    let pairs = proof.tests.iter().zip(&judged.tests).enumerate();
    for (index, _) in pairs
        .filter(|(_, (said, found))| said != found || said.replaced && !is_proven || is_unsound(said))
        .take(100)
    {
        contradiction("tests", Some(index), format!("tests[{index}] is not judged as its observations say"));
    }
    if issues.is_empty() && is_miscounted(proof) {
        issues.push(issue(
            IssueCode::P2,
            vec![PathKey::Key("counts")],
            "counts are not those of its tests".into(),
        ));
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
