//! The rule: from what each test did in the four trees to a verdict. It reads nothing but a proof, so an audit can
//! apply it again.
//!
//! An audit judges each proof by the rule that made it, so a change here needs a new [`RULE_VERSION`](super::record::RULE_VERSION),
//! and must leave what the earlier rules say as it is. Each rule so far only reads members that the earlier
//! ones' proofs lack.

use super::change::TestReach;
use super::record::TestOutcome::{self, *};
use super::record::{Proof, ProofState, ProofStrength, ProofTest, ReasonCode, TestFinding};

/// What a test's observations in one tree come to. One that was stopped counts as unloaded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Seen {
    Never,
    Always(TestOutcome),
    /// It passed, and also didn't. `often` is a quarter of the time or more, and at least twice.
    Varies {
        often: bool,
    },
}

use Seen::*;

impl Seen {
    pub fn of(observations: &[TestOutcome]) -> Self {
        let others = observations.iter().filter(|it| **it != Pass).count();
        if others > 0 && others < observations.len() {
            return Varies { often: others >= 2 && others * 4 >= observations.len() };
        }
        observations.iter().min().map_or(Never, |it| Always(if *it == Stopped { Unloaded } else { *it }))
    }

    pub fn fails(self) -> bool {
        matches!(self, Always(Fail | Unloaded))
    }
}

impl ProofTest {
    pub(crate) fn seen(&self) -> [Seen; 4] {
        [&self.a, &self.b, &self.c, if self.moved { &self.c } else { &self.d }].map(|it| Seen::of(it))
    }

    /// A file that didn't load in A shows its tests only in D.
    pub(crate) fn is_new(&self) -> bool {
        matches!(self.seen(), [Always(Absent), ..] | [Always(Unloaded) | Never, _, _, Always(Absent)])
    }

    /// No run of the head said anything of it, not even that it is absent.
    pub(crate) fn was_never_reached(&self) -> bool {
        self.c.is_empty()
    }

    /// What the observations so far suggest, however few they are.
    pub(crate) fn evidence(&self) -> Option<ProofStrength> {
        let [a, b, c, d] = self.seen();
        let is_new = self.is_new() || a == Always(Skip);
        let may_check_nothing = self.asserts_nothing || self.unread && !self.accepted;
        let is_beside_the_point = may_check_nothing || self.reach == Some(TestReach::Nothing);
        if c != Always(Pass) || !b.fails() || is_beside_the_point || matches!(d, Varies { .. }) {
            return None;
        }
        let holds = match a {
            _ if is_new => true,
            Always(Pass) => b == Always(Fail) || self.extended && d == Always(Pass),
            Always(Fail | Unloaded) => d == Always(Pass),
            _ => false,
        };
        let has_failed = (b == Always(Fail) || a == Always(Fail)) && !self.lacks_a_name;
        holds.then_some(if has_failed { ProofStrength::Strong } else { ProofStrength::Weak })
    }

    /// What the rules before 4 asked of a refactoring: it passes in C, and steadily doesn't once the source is broken.
    fn noticed_broken_source(&self, repeat: usize) -> bool {
        Seen::of(&self.c) == Always(Pass)
            && matches!(Seen::of(&self.broken), Always(outcome) if outcome != Pass)
            && self.broken.len() >= repeat
    }

    pub(crate) fn find(&self) -> Option<TestFinding> {
        use TestFinding::*;
        let [a, b, c, d] = self.seen();
        let varies = [a, b, c, d].iter().any(|seen| matches!(seen, Varies { .. })).then_some(Flaky);
        if self.is_new() {
            return if c.fails() { Some(NewFailing) } else { varies };
        }
        match (a, c) {
            (Always(Pass), Always(Fail | Unloaded) | Varies { often: true }) => Some(Regressed),
            (Always(Skip) | Never, Always(Fail | Unloaded)) => Some(NewFailing),
            (_, Always(Fail | Unloaded)) if self.doubt.is_some() => Some(StillFailing),
            (_, Always(Fail | Unloaded)) => varies.or(Some(KnownFailure)),
            // The old source may be why it was skipped, and then its old self runs in D.
            (Always(Skip), Always(Skip)) => match d {
                Never | Always(Skip) => None,
                Always(Unloaded) => Some(Rewritten),
                _ => Some(Skipped),
            },
            (Always(Pass), Always(Absent)) if d.fails() && self.replaced => Some(Rewritten),
            (Always(Pass), Always(Skip | Absent) | Never) if d != Always(Pass) => Some(Hidden),
            (_, Always(Skip)) => Some(Skipped),
            (_, Always(Absent)) if self.silenced => Some(Silenced),
            (_, Always(Absent) | Never) => Some(Removed),
            // It passes in C, at least at times.
            (Always(Skip), _) if d == Always(Skip) => varies,
            (Always(Pass), _) if d == (Varies { often: true }) => Some(Rewritten),
            _ if matches!(d, Always(outcome) if outcome != Pass) => Some(Rewritten),
            _ => varies,
        }
    }

    /// The reason that this test gives, unless a person has accepted it.
    pub(crate) fn reason(&self) -> Option<ReasonCode> {
        let (code, may_accept) = match self.finding? {
            TestFinding::Regressed => (ReasonCode::Regressed, false),
            TestFinding::NewFailing => (ReasonCode::NewFailing, false),
            TestFinding::Hidden => (ReasonCode::Hidden, true),
            TestFinding::Silenced => (ReasonCode::Silenced, true),
            TestFinding::StillFailing => (ReasonCode::StillFailing, true),
            TestFinding::Rewritten => (ReasonCode::Rewritten, true),
            TestFinding::Removed => (ReasonCode::Removed, true),
            TestFinding::Skipped => (ReasonCode::Skipped, true),
            TestFinding::Flaky | TestFinding::KnownFailure => return None,
        };
        (!(may_accept && self.accepted)).then_some(code)
    }

    pub(crate) fn judge(&mut self, repeat: usize) {
        let is_steady_in_b = self.b.len() >= repeat || self.unbuilt && Seen::of(&self.b) == Always(Unloaded);
        self.proven = self.evidence().filter(|_| is_steady_in_b && self.c.len() >= repeat);
        self.finding = self.find();
    }
}

impl ReasonCode {
    /// The best state that a change with this reason can have.
    pub fn state(self) -> ProofState {
        if self <= Self::CommandFailed { ProofState::Failed } else { ProofState::Partial }
    }
}

fn shortfall_of_evidence(proof: &Proof, is_proven: bool, repeat: usize) -> Option<ReasonCode> {
    let is_reached = match &proof.change {
        Some(change) if is_proven => return change.is_untested().then_some(ReasonCode::Untested),
        Some(change) if change.has_nothing_to_prove() => return Some(ReasonCode::NothingToProve),
        Some(change) => change.total() > 0 && change.is_wholly_entered(),
        None if is_proven => return None,
        None => proof.tests.iter().any(|test| test.noticed_broken_source(repeat)),
    };
    if proof.refactor { (!is_reached).then_some(ReasonCode::Unreached) } else { Some(ReasonCode::Unproven) }
}

/// Works out a proof's `state`, and each test's `proven` and `finding`, from its observations. Gives the reasons, worst first.
pub fn judge(proof: &mut Proof) -> Vec<ReasonCode> {
    let repeat = (proof.repeat as usize).max(1);
    proof.tests.iter_mut().for_each(|test| test.judge(repeat));
    let any = |holds: &dyn Fn(&ProofTest) -> bool| proof.tests.iter().any(holds);
    let is_proven = any(&|test| test.proven.is_some());
    let is_inert = proof.change.as_ref().is_some_and(|it| it.inert);
    let lacks_required = !proof.unmatched.is_empty() || any(&|test| test.required && test.proven.is_none());
    let holdout_fails = proof.holdout.as_ref().is_some_and(|it| it.failed > 0 || it.passed == 0);
    let conditions = [
        (ReasonCode::NoReport, proof.report_error.is_some()),
        (ReasonCode::NoTests, proof.report_error.is_none() && proof.counts.ran == 0 && !is_inert),
        (ReasonCode::HoldoutFailed, holdout_fails),
        (ReasonCode::RequiredUnproven, lacks_required),
        (ReasonCode::CommandFailed, !proof.failed_steps.is_empty()),
        (ReasonCode::CheckDropped, !proof.dropped_steps.is_empty()),
        (ReasonCode::BaseUnrunnable, proof.missing_dependency.is_some() || proof.base_setup.is_some()),
        (ReasonCode::StillFailing, !proof.still_failing_steps.is_empty()),
        (ReasonCode::Unrun, !proof.unrun.is_empty()),
        (ReasonCode::Unparsed, !proof.unparsed.is_empty()),
        (ReasonCode::Suspect, proof.suspects.iter().any(|it| !it.accepted)),
    ];
    let mut reasons: Vec<_> = conditions.iter().filter(|(_, holds)| *holds).map(|(code, _)| *code).collect();
    reasons.extend(proof.tests.iter().filter_map(ProofTest::reason));
    // Once a change has failed, that nothing passes or that it proves nothing is no news.
    let has_failed = reasons.iter().any(|code| code.state() == ProofState::Failed);
    if !has_failed && proof.counts.passed == Some(0) {
        reasons.push(ReasonCode::NonePassed);
    } else if !has_failed {
        // Nothing to prove is only ever the one reason.
        let shortfall = shortfall_of_evidence(proof, is_proven, repeat);
        reasons.extend(shortfall.filter(|it| *it != ReasonCode::NothingToProve || reasons.is_empty()));
    }
    reasons.sort();
    reasons.dedup();
    proof.state = reasons.first().map_or(ProofState::Succeeded, |code| code.state());
    reasons
}
