//! Which change a CI job judges, and whose acceptance clears it.

use gatewright::verify::ci::acceptance::{Act, Deed, Review};
use gatewright::verify::ci::findings::findings;
use gatewright::verify::ci::revisions::{Base, Job};
use gatewright::verify::ci::title::{Renaming, Title};
use gatewright::verify::{Proof, ProofReason, ProofRemark, ReasonCode, RemarkKind};
use serde_json::{Value, json};

fn base(service: &str, variables: Value, event: Value) -> Option<Base> {
    let job = json!({ "service": service, "variables": variables, "event": event, "head": "h", "parents": ["a", "b"] });
    serde_json::from_value::<Job>(job).unwrap().base().ok()
}

#[test]
fn each_kind_of_job_has_its_own_base() {
    let (commit, main) = (|id: &str| Some(Base::Commit(id.into())), Some(Base::Branch("main".into())));
    let pull = |head| json!({ "pull_request": { "head": { "sha": head }, "base": { "ref": "main", "sha": "old" } } });
    let push = |before| json!({ "before": before, "repository": { "default_branch": "main" } });
    let on = |branch| json!({ "GITHUB_REF": format!("refs/heads/{branch}") });
    assert_eq!(base("github", json!({}), pull("b")), commit("a"));
    assert_eq!(base("github", json!({}), pull("h")), main);
    assert_eq!(base("github", json!({}), pull("other")), None);
    assert_eq!(base("github", on("main"), push("c")), commit("c"));
    assert_eq!(base("github", on("main"), push("0000")), None);
    assert_eq!(base("github", on("topic"), push("c")), main);

    let train =
        json!({ "CI_MERGE_REQUEST_SOURCE_BRANCH_SHA": "b", "CI_MERGE_REQUEST_TARGET_BRANCH_SHA": "c" });
    let detached = json!({ "CI_MERGE_REQUEST_TARGET_BRANCH_SHA": "", "CI_MERGE_REQUEST_DIFF_BASE_SHA": "d" });
    let pushed = |branch| json!({ "CI_COMMIT_BRANCH": branch, "CI_DEFAULT_BRANCH": "main", "CI_COMMIT_BEFORE_SHA": "c" });
    assert_eq!(base("gitlab", train, Value::Null), commit("a"));
    assert_eq!(base("gitlab", detached, Value::Null), commit("d"));
    assert_eq!(base("gitlab", pushed("main"), Value::Null), commit("c"));
    assert_eq!(base("gitlab", pushed("topic"), Value::Null), main);
}

#[test]
fn only_some_titles_claim_a_refactoring() {
    let claimant = |text: &str, renamings| {
        Title { text: text.into(), author: "author".into(), renamings }.claimant().map(String::from)
    };
    for title in ["refactor: a", "Perf(io): a", "Draft: style: a"] {
        assert_eq!(claimant(title, vec![]).as_deref(), Some("author"));
    }
    for title in ["refactor!: a", "perf(io)!: a", "fix: refactor: a", "refactoring is hard"] {
        assert_eq!(claimant(title, vec![]), None);
    }
    let renamed = vec![Renaming { login: "other".into(), from: "fix: a".into() }];
    assert_eq!(claimant("perf: a", renamed).as_deref(), Some("other"));
}

fn with_reason(code: ReasonCode, tests: &[&str]) -> Proof {
    let tests = tests.iter().map(|it| it.to_string()).collect();
    let reason = ProofReason { code, message: "why".into(), advice: String::new(), tests, text: None };
    Proof { state: code.state(), reasons: vec![reason], ..Proof::default() }
}

struct PullRequest(Review);

impl PullRequest {
    fn new() -> Self {
        Self(Review { author: "Author".into(), ..Review::default() })
    }

    /// Gives whether it is cleared.
    fn run(&mut self, head: &str, proof: Proof) -> bool {
        self.0 =
            Review { head: head.into(), proof: Some(proof), now_ms: self.0.now_ms + 1, ..self.0.clone() };
        let standing = self.0.standing();
        self.0.showings = standing.showings;
        standing.is_cleared
    }

    fn rewriting(&mut self, head: &str, tests: &[&str]) -> bool {
        self.run(head, with_reason(ReasonCode::Rewritten, tests))
    }

    fn act(&mut self, login: &str, deed: Deed) -> &mut Act {
        self.0.now_ms += 1;
        let commit = (deed != Deed::Label).then(|| self.0.head.clone());
        self.0.acts.push(Act {
            login: login.into(),
            is_bot: false,
            may_write: true,
            deed,
            at_ms: self.0.now_ms,
            commit,
        });
        self.0.acts.last_mut().unwrap()
    }
}

#[test]
fn only_another_person_with_write_access_accepts() {
    let mut pull = PullRequest::new();
    assert!(!pull.rewriting("1", &["a"]));
    pull.act("author", Deed::Label);
    pull.act("bot", Deed::Approval).is_bot = true;
    pull.act("visitor", Deed::Approval).may_write = false;
    assert!(!pull.rewriting("1", &["a"]));
    pull.act("maintainer", Deed::Approval);
    assert!(pull.rewriting("1", &["a"]));
    assert!(!pull.run("1", with_reason(ReasonCode::Hidden, &["a"])));
    pull.act("maintainer", Deed::Withdrawal);
    assert!(!pull.rewriting("1", &["a"]));
}

#[test]
fn an_acceptance_outlives_any_number_of_pushes_that_add_nothing() {
    let mut pull = PullRequest::new();
    pull.rewriting("first", &["a", "b"]);
    pull.act("maintainer", Deed::Label);
    for push in 0..50 {
        assert!(!pull.run(&format!("red {push}"), with_reason(ReasonCode::Regressed, &["a"])));
        assert!(pull.rewriting(&push.to_string(), &["a"]));
    }
    assert!(pull.0.showings.len() < 10);
    assert!(!pull.rewriting("last", &["a", "c"]));
    assert!(!pull.rewriting("last", &["a", "c"]));
}

#[test]
fn a_review_holds_for_what_its_own_commit_showed() {
    let mut pull = PullRequest::new();
    pull.rewriting("1", &["a"]);
    pull.rewriting("2", &["a", "b"]);
    pull.act("slow", Deed::Approval).commit = Some("1".into());
    assert!(!pull.rewriting("2", &["a", "b"]));
    pull.act("quick", Deed::Approval).commit = Some("3".into());
    assert!(pull.rewriting("3", &["a", "b"]));
    assert!(!pull.rewriting("4", &["a", "b", "c"]));
}

#[test]
fn a_finding_keeps_its_key_when_it_moves_and_not_when_it_changes() {
    let keys = |lines: &[(u32, &str)]| {
        let remark = |&(line, quote): &(u32, &str)| ProofRemark {
            kind: RemarkKind::SpecialCase,
            file: "a.js".into(),
            line,
            quote: quote.into(),
            message: String::new(),
            accepted: false,
        };
        let proof =
            Proof { suspects: lines.iter().map(remark).collect(), ..with_reason(ReasonCode::Suspect, &[]) };
        Vec::from_iter(findings(&proof, "head").into_iter().map(|it| it.key))
    };
    assert_eq!(keys(&[(1, "x")]), keys(&[(9, "x")]));
    assert_ne!(keys(&[(1, "x")]), keys(&[(1, "y")]));
    let twice = keys(&[(1, "x"), (2, "x")]);
    assert_ne!(twice.first(), twice.last());
    assert_ne!(keys(&[(1, "x"); 30]), keys(&[(1, "x"); 31]));
}

#[test]
fn more_unproven_code_is_another_finding() {
    let unproven = |source: &[&str]| {
        let mut proof = with_reason(ReasonCode::Unproven, &[]);
        proof.split.source = source.iter().map(|it| it.to_string()).collect();
        proof
    };
    let mut pull = PullRequest::new();
    pull.run("1", unproven(&["a.js"]));
    pull.act("maintainer", Deed::Label);
    assert!(pull.run("2", unproven(&["a.js", "README.md"])));
    assert!(!pull.run("3", unproven(&["a.js", "b.js"])));
}
