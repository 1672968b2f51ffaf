//! A verdict in one line, and each reason as a builder should hear it.

use super::change::{FunctionReach, ProofFunction, ProofRemark, TestReach};
use super::record::{Proof, ProofReason, ProofState, ProofStrength, ProofTest, ReasonCode};
use crate::verify::wording::counted;

const MAX_EXPLAINED: usize = 5;

fn first_few(mut lines: Vec<String>) -> Vec<String> {
    if lines.len() > MAX_EXPLAINED {
        lines.truncate(MAX_EXPLAINED);
        lines.push("  and more".into());
    }
    lines
}

impl Proof {
    /// Whether its one reason is that it has nothing to prove.
    pub fn has_nothing_to_prove(&self) -> bool {
        self.reasons.iter().any(|it| it.code == ReasonCode::NothingToProve)
    }

    /// The functions that a reason is about.
    pub(crate) fn functions_behind(&self, reason: &ProofReason) -> Vec<&ProofFunction> {
        let Some(change) = &self.change else { return Vec::new() };
        let worst = match reason.code {
            ReasonCode::Untested if !change.demands_all => FunctionReach::Unentered,
            ReasonCode::Untested | ReasonCode::Unreached => FunctionReach::Unknown,
            _ => return Vec::new(),
        };
        change.functions.iter().filter(|it| it.reach <= worst).collect()
    }

    pub(crate) fn suspects_behind(&self, reason: &ProofReason) -> Vec<&ProofRemark> {
        self.suspects.iter().filter(|it| reason.code == ReasonCode::Suspect && !it.accepted).collect()
    }

    fn how_much_ran(&self) -> Vec<String> {
        let Some(change) = self.change.as_ref().filter(|_| self.state != ProofState::Failed) else {
            return Vec::new();
        };
        let is_said = self.reasons.first().is_some_and(|it| !self.functions_behind(it).is_empty());
        let functions = |count: u64| counted(count as usize, "changed function");
        let mut asides = Vec::new();
        if !is_said && change.total() > u64::from(change.unknown) {
            let tests = if self.refactor && self.counts.proven == 0 { "old tests" } else { "tests" };
            asides.push(format!("{tests} enter {} of {}", change.entered, functions(change.total())));
        }
        if change.unknown > 0 && (!is_said || change.unentered > 0) {
            asides.push(format!("reach can't be learnt for {}", functions(change.unknown.into())));
        }
        let is_unplaced = |test: &ProofTest| test.reach == Some(TestReach::Unknown);
        let mut proving = self.tests.iter().filter(|it| it.proven.is_some()).peekable();
        if change.unknown == 0 && proving.peek().is_some() && proving.all(is_unplaced) {
            asides.push("reach can't be learnt for the proof itself".into());
        }
        asides
    }

    fn asides(&self) -> Vec<String> {
        let strongest = self.tests.iter().filter_map(|it| it.proven).min();
        let strength =
            strongest.filter(|_| self.state == ProofState::Succeeded).map(|strength| match strength {
                ProofStrength::Strong => "strong proof".into(),
                ProofStrength::Weak => "weak proof".into(),
            });
        let held_out = self.holdout.as_ref().filter(|it| it.failed == 0).map_or(0, |it| it.passed);
        let counts = [
            (self.counts.known_failures, "known failure", ""),
            (self.counts.flaky, "flaky test", ""),
            (self.suspects.iter().filter(|it| it.accepted).count() as u32, "suspect line", " accepted"),
            (held_out, "held-out test", " passed"),
        ];
        let counts = counts
            .into_iter()
            .filter(|it| it.0 > 0)
            .map(|(count, noun, verb)| counted(count as usize, noun) + verb);
        let outdated =
            self.outdated.then(|| "the checkout has changed since, and this is of its earlier state".into());
        let left_out = match &self.left_out[..] {
            [] => None,
            folders if folders.len() > MAX_EXPLAINED => Some(counted(folders.len(), "project")),
            folders => Some(folders.join(", ")),
        };
        let left_out = left_out.map(|it| format!("left out: {it}"));
        let sandbox = self.sandbox.as_ref().map(|it| match it.network {
            true => "in a sandbox".into(),
            false => "in a sandbox with no network".into(),
        });
        strength
            .into_iter()
            .chain(self.how_much_ran())
            .chain(counts)
            .chain(left_out)
            .chain(sandbox)
            .chain(outdated)
            .collect()
    }

    /// What it comes to, in a line.
    pub fn summary(&self) -> String {
        let headline = match (self.reasons.first(), self.counts.proven) {
            (Some(reason), _) if self.state != ProofState::Succeeded => reason.message.clone(),
            (_, 0) => "a refactoring: no test changed its outcome".into(),
            (_, 1) => "1 test proves the change".into(),
            (_, proven) => format!("{proven} tests prove the change"),
        };
        let asides = self.asides();
        if asides.is_empty() { headline } else { format!("{headline} ({})", asides.join("; ")) }
    }

    fn tests_explained(&self, reason: &ProofReason) -> Vec<String> {
        let (mut entries, mut last_text) = (Vec::new(), None);
        for id in reason.tests.iter().take(MAX_EXPLAINED + 1) {
            let test = self.tests.iter().find(|test| test.id == *id);
            let text = test.and_then(|test| test.text.as_deref());
            let doubt = test.and_then(|test| test.doubt).map(|it| format!(" ({})", it.words()));
            // Tests that didn't load share one failure.
            let failure = text.filter(|_| text != last_text).into_iter().flat_map(str::lines);
            let failure: String = failure.map(|line| format!("\n    {line}")).collect();
            entries.push(format!("  {id}{}{failure}", doubt.unwrap_or_default()));
            last_text = text;
        }
        entries
    }

    /// A reason with the first few of its tests, lines or functions.
    pub fn explain(&self, reason: &ProofReason) -> String {
        let suspects = self.suspects_behind(reason).into_iter();
        let functions = self.functions_behind(reason).into_iter();
        let mut entries = self.tests_explained(reason);
        entries.extend(suspects.map(|it| format!("  {}: {}\n    {}", it.place(), it.message, it.quote)));
        entries.extend(functions.map(|it| format!("  {}:{}: {}", it.file, it.line, it.name)));
        let mut lines = vec![reason.message.clone()];
        lines.extend(first_few(entries));
        lines.extend(reason.text.iter().flat_map(|text| text.lines()).map(|line| format!("    {line}")));
        lines.push(format!("  {}", reason.advice));
        lines.join("\n")
    }
}
