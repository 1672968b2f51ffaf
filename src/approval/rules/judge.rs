//! What the rules say of a call.

use super::call::{Call, Path};
use super::command::Pattern;
use super::file::{Rule, Rules, Verdict, texts};
use super::fit::Fit;
use super::shell::Command;
use super::tools::{ToolName, covers};
use crate::approval::gate::approvers::AND;
use crate::duration::milliseconds;
use serde::Serialize;
use std::collections::BTreeSet;

const MOST_APPROVERS: usize = 1000;

/// A policy's answer. With no verdict, the rules abstain.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Ruling {
    pub verdict: Option<Verdict>,
    pub rule: Option<String>,
    pub reason: Option<String>,
    pub approvals: Option<u32>,
    pub approvers: Option<Vec<String>>,
    pub expires_in_ms: Option<f64>,
    /// The rules that matched, counted from 0, whether or not they decided.
    pub matched: BTreeSet<usize>,
    /// Whether something that is worked out as the call runs might be what a rule stops.
    pub is_in_doubt: bool,
}

/// A rule whose tool fits the call.
struct Candidate<'a> {
    index: usize,
    rule: &'a Rule,
    patterns: Vec<Pattern>,
}

/// Something that a call does, which needs a rule of its own to be allowed.
enum Deed<'a> {
    /// All of a call that has no shell line.
    Call,
    Run(&'a Command),
    Write(&'a str),
    /// What only a rule for the whole tool allows.
    Other,
}

impl Candidate<'_> {
    fn catches_one_of(&self, call: &Call, paths: &BTreeSet<Path>) -> Fit {
        let globs = texts(&self.rule.path).iter();
        Fit::best(globs.flat_map(|glob| paths.iter().map(|path| call.place.catches(glob, &path.whole))))
    }

    fn admits_each(&self, call: &Call, paths: &BTreeSet<Path>) -> bool {
        let mut likely = paths.iter().filter(|it| it.is_likely).peekable();
        likely.peek().is_some() && likely.all(|path| self.admits_path(call, &path.whole))
    }

    fn admits_path(&self, call: &Call, path: &str) -> bool {
        texts(&self.rule.path).iter().any(|glob| call.place.admits(glob, path))
    }

    /// How surely a deny or an ask matches, leaving out its `args`.
    fn catches(&self, call: &Call, deed: &Deed) -> Fit {
        let (has_path, has_command) = (self.rule.path.is_some(), self.rule.command.is_some());
        match deed {
            _ if !has_path && !has_command => Fit::Yes,
            Deed::Run(command) => {
                let by_words = Fit::best(self.patterns.iter().map(|it| it.catches(&command.words)));
                match if has_command { by_words } else { Fit::Yes } {
                    fit if fit == Fit::No || !has_path => fit,
                    fit => fit.min(self.catches_one_of(call, &call.paths_of(command, 0))),
                }
            }
            Deed::Call if !has_command => self.catches_one_of(call, &call.paths),
            Deed::Write(path) if !has_command => {
                Fit::best(texts(&self.rule.path).iter().map(|glob| call.place.catches(glob, path)))
            }
            Deed::Other => Fit::Maybe.when(call.script.doubt.is_some()),
            _ => Fit::No,
        }
    }

    /// Whether an allow matches. A path alone never allows a command, since it doesn't say what is done to the file.
    fn admits(&self, call: &Call, deed: &Deed) -> bool {
        let (has_path, has_command) = (self.rule.path.is_some(), self.rule.command.is_some());
        let fits = match deed {
            _ if !has_path && !has_command => true,
            Deed::Run(command) => {
                self.patterns.iter().filter(|it| it.admits(&command.words)).any(|pattern| {
                    !has_path || self.admits_each(call, &call.paths_of(command, pattern.spelt_length()))
                })
            }
            Deed::Call => !has_command && self.admits_each(call, &call.paths),
            // A path that may be read by any tool is not thereby one that a shell may write.
            Deed::Write(path) => self.rule.tool.is_some() && !has_command && self.admits_path(call, path),
            Deed::Other => false,
        };
        fits && self.rule.args.iter().all(|(name, condition)| condition.admits(call.args, name))
    }

    fn fit(&self, call: &Call, deed: &Deed) -> Fit {
        if self.rule.is_allow() {
            return Fit::Yes.when(self.admits(call, deed));
        }
        let by_args =
            self.rule.args.iter().map(|(name, it)| it.catches(call.args, name, self.rule.tool.is_some()));
        self.catches(call, deed).min(Fit::worst(by_args))
    }
}

/// Each deed, and whether it gets the default if no rule matches it.
fn deeds_of<'a>(call: &'a Call) -> Vec<(Deed<'a>, bool)> {
    let script = &call.script;
    let runs = script.commands.iter().map(|it| (Deed::Run(it), it.needs_allow));
    let mut deeds: Vec<_> = runs.chain(script.written.iter().map(|it| (Deed::Write(it), true))).collect();
    if script.doubt.is_some()
        || script.is_steered
        || (call.has_line && !deeds.iter().any(|(_, counts)| *counts))
    {
        deeds.push((Deed::Other, true));
    }
    deeds.push((Deed::Call, !call.has_line));
    deeds
}

/// Those who are on both lists. A person's groups aren't known yet, so each pair becomes an entry.
fn on_both(left: &[String], right: &[String]) -> Vec<String> {
    let pairs = left.iter().flat_map(|one| right.iter().map(move |other| (one, other)));
    let entries = pairs.map(|(one, other)| BTreeSet::from_iter(one.split(AND).chain(other.split(AND))));
    let possible: BTreeSet<_> =
        entries.filter(|parts| parts.iter().filter(|it| !it.starts_with("group:")).count() < 2).collect();
    let is_needed =
        |entry: &&BTreeSet<&str>| !possible.iter().any(|other| other != *entry && other.is_subset(entry));
    let needed = possible.iter().take(MOST_APPROVERS).filter(is_needed);
    needed.map(|parts| Vec::from_iter(parts.iter().copied()).join(AND)).collect()
}

fn ruling_by(verdict: Verdict, found: &[&Candidate]) -> Ruling {
    let titles = found.iter().map(|it| it.rule.title(it.index));
    let reasons = Vec::from_iter(found.iter().filter_map(|it| it.rule.reason.as_deref()));
    Ruling {
        verdict: Some(verdict),
        rule: Some(Vec::from_iter(titles).join("; ")),
        reason: (!reasons.is_empty()).then(|| reasons.join("; ")),
        ..Ruling::default()
    }
}

/// An ask that meets the terms of each of these rules.
fn ask_by(found: &[&Candidate], doubt: Option<String>) -> Ruling {
    let rules = || found.iter().map(|it| it.rule);
    let lists = rules().filter_map(|rule| Some(rule.approvers.as_ref()?.all().to_vec()));
    let approvers = lists.reduce(|left, right| on_both(&left, &right));
    if approvers.as_ref().is_some_and(Vec::is_empty) {
        let reason = "nobody may approve all of it at once; make a call for each part";
        return Ruling { reason: Some(reason.into()), ..ruling_by(Verdict::Deny, found) };
    }
    let ruling = ruling_by(Verdict::Ask, found);
    Ruling {
        approvers,
        approvals: rules().filter_map(|rule| rule.approvals).max(),
        expires_in_ms: rules().filter_map(|rule| milliseconds(rule.expires.as_ref()?)).reduce(f64::min),
        reason: doubt.or(ruling.reason),
        ..ruling
    }
}

impl Rules {
    fn candidates(&self, tool: &ToolName) -> Vec<Candidate<'_>> {
        let is_for_tool = |rule: &Rule| {
            rule.tool.is_none() || texts(&rule.tool).iter().any(|glob| covers(rule.is_allow(), glob, tool))
        };
        let patterns_of =
            |rule: &Rule| texts(&rule.command).iter().flat_map(|it| Pattern::read(it)).collect();
        let rules = self.rules.iter().enumerate().filter(|(_, rule)| is_for_tool(rule));
        rules.map(|(index, rule)| Candidate { index, rule, patterns: patterns_of(rule) }).collect()
    }

    /// Whether every call of a tool is denied, whatever its arguments.
    pub fn denies_whole(&self, tool: &ToolName) -> bool {
        let candidates = self.candidates(tool);
        let is_whole = |rule: &Rule| rule.path.is_none() && rule.command.is_none() && rule.args.is_empty();
        candidates.iter().any(|it| it.rule.verdict == Verdict::Deny && is_whole(it.rule))
    }

    /// Whether what the rules say of a tool depends on its arguments.
    pub fn reads_args_of(&self, tool: &ToolName) -> bool {
        let reads = |rule: &Rule| rule.path.is_some() || rule.command.is_some() || !rule.args.is_empty();
        !self.denies_whole(tool) && self.candidates(tool).iter().any(|it| reads(it.rule))
    }

    pub fn rule_on(&self, tool: &ToolName, call: &Call) -> Ruling {
        let candidates = self.candidates(tool);
        let mut fits = vec![Fit::No; candidates.len()];
        let mut is_covered = true;
        for (deed, counts) in deeds_of(call) {
            let mut has_rule = false;
            for (candidate, best) in
                candidates.iter().zip(&mut fits).filter(|(it, _)| counts || !it.rule.is_allow())
            {
                let fit = candidate.fit(call, &deed);
                has_rule |= fit == Fit::Yes;
                *best = fit.max(*best);
            }
            is_covered &= has_rule || !counts;
        }
        let found = |wanted: &dyn Fn(Verdict, Fit) -> bool| -> Vec<&Candidate> {
            candidates
                .iter()
                .zip(&fits)
                .filter(|(it, fit)| wanted(it.rule.verdict, **fit))
                .map(|(it, _)| it)
                .collect()
        };
        let denials = found(&|verdict, fit| verdict == Verdict::Deny && fit == Fit::Yes);
        let asks = found(&|verdict, fit| verdict != Verdict::Allow && fit >= Fit::Maybe);
        let unknowns = found(&|_, fit| fit == Fit::Unknown);
        let by_default = Ruling {
            verdict: self.default,
            rule: self.default.map(|_| "default".into()),
            ..Ruling::default()
        };
        let unread = call.script.doubt.map(|why| format!("the command can't be read: {why}"));

        let ruling = if !denials.is_empty() {
            ruling_by(Verdict::Deny, &denials)
        } else if !is_covered && self.default == Some(Verdict::Deny) {
            Ruling { reason: unread.or(Some("no rule allows it".into())), ..by_default }
        } else if !asks.is_empty() {
            let is_sure =
                found(&|verdict, fit| verdict == Verdict::Ask && fit == Fit::Yes).len() == asks.len();
            ask_by(
                &asks,
                (!is_sure).then(|| unread.unwrap_or("it can't be told whether the rule matches".into())),
            )
        } else if !is_covered && unread.is_some() && candidates.iter().any(|it| it.rule.command.is_some()) {
            Ruling {
                verdict: Some(Verdict::Ask),
                rule: Some("unreadable".into()),
                reason: unread,
                ..Ruling::default()
            }
        } else if !unknowns.is_empty() && self.default.is_some() {
            ask_by(&unknowns, Some("part of it is worked out only as it runs".into()))
        } else if is_covered && unknowns.is_empty() {
            ruling_by(Verdict::Allow, &found(&|verdict, fit| verdict == Verdict::Allow && fit == Fit::Yes))
        } else {
            by_default
        };
        Ruling {
            matched: found(&|_, fit| fit >= Fit::Maybe).iter().map(|it| it.index).collect(),
            is_in_doubt: !unknowns.is_empty(),
            ..ruling
        }
    }
}
