//! Old assertions that the change weakens or drops, in tests that stay.

use super::remarks::{beyond, is_among, remark, remark_at};
use super::strength::{Token, inverted, telling, tokens_of_name, weakening};
use crate::verify::change::sides::{Change, SideOf};
use crate::verify::effect::Side;
use crate::verify::language::assertions::Assertions;
use crate::verify::language::constant::Constant;
use crate::verify::language::form::{Form, Weight};
use crate::verify::language::meaning::Definitions;
use crate::verify::language::source::SourceFile;
use crate::verify::proof::{ProofRemark, ProofTest, RemarkKind, TestFinding};
use crate::verify::syntax::{Node, Span};
use std::collections::{BTreeMap, BTreeSet};

const OUTRIGHT_FAILURES: &str = "Error Errorf Fatal Fatalf Fail FailNow fail";

struct Check {
    /// The test or helper that it is in.
    owner: String,
    at: usize,
    tokens: Vec<Token>,
    /// How many conditions it runs under.
    guards: usize,
    /// It is a row in a table of cases.
    is_a_row: bool,
}

/// A file's tests and helpers, by where each starts.
fn owners(file: &SourceFile) -> BTreeMap<usize, (usize, String)> {
    let tests = file.outline.tests.iter().map(|it| (it.span.clone(), it.titles.join(" > ")));
    let named = file.outline.functions.values().filter(|it| it.is_named);
    let helpers =
        named.filter_map(|it| Some((it.span.clone(), file.name_of_function(file.tree.node(it.node)?))));
    let mut all: Vec<_> = tests.chain(helpers).collect();
    all.sort_by_key(|it| it.0.start);
    let (mut owners, mut counts, mut done) = (BTreeMap::new(), BTreeMap::<_, usize>::new(), 0);
    for (span, title) in all {
        if span.start >= done {
            let count = counts.entry(title.clone()).or_default();
            *count += 1;
            owners.insert(span.start, (span.end, format!("{title}\u{2}{count}")));
            done = span.end;
        }
    }
    owners
}

fn tokens_in<'a>(
    file: &'a SourceFile,
    definitions: &Definitions<'a>,
    span: &Span,
    is_inverted: bool,
) -> Vec<Token> {
    let token = |span: &Span| {
        let node = file.tree.covering(span)?;
        let text = file.text.get(span.clone())?;
        let literal = Constant::of_literal(text).filter(|_| !text.starts_with(['/', '.']) || text.len() > 2);
        if node.ancestors().take(3).chain([node]).any(|it| file.weight(it) == Weight::Type) {
            return None;
        }
        // A variable may change before it is checked, where a constant's name is in capitals or is no member's.
        let code = definitions.code(file, node);
        let is_a_member = node.parent().is_some_and(|it| matches!(file.form(it), Some(Form::Member(..))));
        let named = || {
            code.value().filter(|it| it.number().is_some() && (!is_a_member || text == text.to_uppercase()))
        };
        // A helper that only compares stands for its operator.
        let helper = node
            .parent()
            .filter(|it| it.start() == node.start())
            .map(|it| code.at(it))
            .filter(|it| it.callee().is_some());
        if let Some(Form::Operation(_, operator @ ("<" | ">" | "<=" | ">=" | "||"), _)) =
            helper.and_then(|it| it.resolved().form())
        {
            return Some(tokens_of_name(operator));
        }
        Some(match literal.or_else(named) {
            Some(constant) => vec![Token::Constant(constant)],
            None => tokens_of_name(if is_inverted { inverted(text) } else { text }),
        })
    };
    file.outline.tokens_in(span).iter().filter_map(token).flatten().collect()
}

/// The conditions that a node runs under, from the innermost, each with what comes before its body.
fn guards_of<'a>(file: &'a SourceFile, node: Node<'a>) -> impl Iterator<Item = Span> {
    node.ancestors().take_while(|it| !file.is_function(*it)).filter_map(move |it| match file.form(it)? {
        Form::Branch { then, condition, .. } if !condition.span().contains(&node.start()) => {
            Some(it.start()..then.start())
        }
        _ => None,
    })
}

fn checks_in(change: &Change, side: Side, file: &SourceFile) -> Vec<Check> {
    let library = SideOf(change, side);
    let mut assertions = Assertions::new(&library);
    let spans = assertions.all_in(file);
    change.files.want(side, assertions.resolver.pending);
    let (definitions, owners) = (Definitions::of([file]), owners(file));
    let is_for_tests = |at: usize| change.is_test_code(&file.path) || file.is_embedded_test(at);
    let owner_at =
        |at: usize| owners.range(..=at).next_back().filter(|it| at < it.1.0).map(|it| it.1.1.clone());
    let (mut checks, mut done) = (Vec::new(), 0);
    for span in spans.into_iter().filter(|it| is_for_tests(it.start)) {
        let Some((node, owner)) =
            file.tree.covering(&span).zip(owner_at(span.start)).filter(|_| span.start >= done)
        else {
            continue;
        };
        let fails_outright = match file.form(node) {
            // These get at a value, and come and go with the types.
            Some(Form::Call { name: "unwrap" | "expect", object: Some(_), .. }) => continue,
            _ if node.parent().is_some_and(|it| matches!(file.form(it), Some(Form::Assignment(..)))) => {
                continue;
            }
            Some(Form::Call { name, .. }) => is_among(OUTRIGHT_FAILURES, name),
            form => matches!(form, Some(Form::Throw)),
        };
        let mut guards = guards_of(file, node);
        let condition = fails_outright.then(|| guards.next()).flatten();
        let tokens = tokens_in(file, &definitions, condition.as_ref().unwrap_or(&span), condition.is_some());
        done = span.end;
        let at = condition.unwrap_or(span).start;
        checks.extend((tokens.len() > 1).then(|| Check {
            owner,
            at,
            tokens,
            guards: guards.count(),
            is_a_row: false,
        }));
    }
    let starts = BTreeSet::from_iter(checks.iter().map(|it| it.at));
    let is_a_list = |node: Node| matches!(file.form(file.unwrapped(node)), Some(Form::List));
    let is_a_table = |node: &Node| {
        let is_compared = |it: Node| starts.contains(&it.start());
        matches!(file.form(*node), Some(Form::List))
            && node.children().all(is_a_list)
            && is_for_tests(node.start())
            && node.children().nth(1).is_some()
            && node.ancestors().all(|it| !is_compared(it) && !matches!(file.form(it), Some(Form::List)))
    };
    let is_looped_over = |table: &Node| {
        owner_at(table.start()).is_some()
            && table.ancestors().find(|it| file.is_function(*it)).is_some_and(|it| it.has_word(&["for"]))
    };
    let tables = Vec::from_iter(file.nodes().filter(is_a_table).filter(is_looped_over));
    for row in tables.into_iter().flat_map(Node::children) {
        let (owner, tokens) =
            (owner_at(row.start()).unwrap_or_default(), tokens_in(file, &definitions, &row.span(), false));
        checks.push(Check { owner, at: row.start(), tokens, guards: 0, is_a_row: true });
    }
    checks
}

fn likeness(old: &Check, new: &Check) -> usize {
    old.tokens.iter().filter(|it| new.tokens.contains(it)).count()
}

/// A test whose old self fails on the new source already has a reason of its own.
fn is_reported(tests: &[ProofTest], path: &str, owner: &str) -> bool {
    let title = owner.split('\u{2}').next().and_then(|it| it.rsplit(" > ").next()).unwrap_or_default();
    let mut reported = tests.iter().filter(|it| {
        matches!(
            it.finding,
            Some(TestFinding::Rewritten | TestFinding::Hidden | TestFinding::Removed | TestFinding::Skipped)
        )
    });
    reported.any(|test| {
        test.file.as_ref().is_none_or(|it| it == path)
            && title.split('\u{1}').all(|part| test.id.contains(part))
    })
}

struct Versions<'a> {
    old: &'a SourceFile,
    new: &'a SourceFile,
    old_checks: Vec<Check>,
}

impl Versions<'_> {
    fn of_test(
        &self,
        start: usize,
        gone: Vec<&Check>,
        mut added: Vec<&Check>,
        elsewhere: &BTreeSet<&Token>,
    ) -> Vec<ProofRemark> {
        let is_replaced = added.len() >= gone.len();
        let has_gained = !added.is_empty();
        let mut remarks = Vec::new();
        for old in gone {
            let candidates = added.iter().enumerate().filter(|it| it.1.is_a_row == old.is_a_row);
            let best = candidates.rev().max_by_key(|(_, new)| likeness(old, new));
            let best = best
                .filter(|(_, new)| is_replaced || 2 * likeness(old, new) > old.tokens.len())
                .map(|it| it.0);
            let Some(new) = best.map(|at| added.remove(at)) else {
                // It may have become a row of a table, or part of a wider assertion.
                let is_kept = telling(&old.tokens).next().is_some()
                    && telling(&old.tokens).all(|it| elsewhere.contains(it));
                let message = if old.is_a_row {
                    "this case was dropped from its test"
                } else {
                    "this assertion was dropped, or can no longer fail"
                };
                let quote = self.old.line_around(old.at);
                let dropped = remark(
                    RemarkKind::WeakenedAssertion,
                    &self.new.path,
                    self.new.line_at(start),
                    quote,
                    message.into(),
                );
                remarks.extend((!is_kept && !has_gained).then_some(dropped));
                continue;
            };
            let is_guarded = new.guards > old.guards && new.tokens == old.tokens;
            let how = weakening(&old.tokens, &new.tokens)
                .filter(|_| !old.is_a_row)
                .or(is_guarded.then_some("it now runs only on a condition"));
            let message = how.map(|how| format!("{how}. It was: {}", self.old.line_around(old.at).trim()));
            remarks.extend(message.map(|it| remark_at(RemarkKind::WeakenedAssertion, self.new, new.at, it)));
        }
        remarks
    }
}

pub fn find(change: &Change, tests: &[ProofTest]) -> Vec<ProofRemark> {
    let files = &change.files;
    let new_files = Vec::from_iter(change.test_side().filter_map(|path| files.source(Side::Head, path)));
    let new_checks = Vec::from_iter(new_files.iter().map(|it| checks_in(change, Side::Head, it)));
    let versions = new_files.iter().map(|new| {
        let old = files.source(Side::Base, &new.path)?;
        Some(Versions { old, new, old_checks: checks_in(change, Side::Base, old) })
    });
    let versions = Vec::from_iter(versions);
    // Those that stay in their own test are paired first. The rest may have moved to any other.
    let key = |check: &&Check| (check.owner.clone(), check.tokens.clone(), check.guards);
    let differing = versions.iter().zip(&new_checks).map(|(versions, new)| {
        let old = versions.as_ref().map_or(&[][..], |it| &it.old_checks);
        (beyond(old, new.iter().map(|it| key(&it)), key), beyond(new, old.iter().map(|it| key(&it)), key))
    });
    let differing = Vec::from_iter(differing);
    let all_added = || differing.iter().flat_map(|it| &it.1);
    let moved = BTreeSet::from_iter(all_added().map(|it| (&it.tokens, it.guards)));
    let elsewhere = BTreeSet::from_iter(all_added().flat_map(|it| &it.tokens));
    let mut remarks = Vec::new();
    for (versions, (gone, added)) in
        versions.iter().zip(&differing).filter_map(|(versions, it)| Some((versions.as_ref()?, it)))
    {
        for (start, (_, owner)) in owners(versions.new) {
            let gone = Vec::from_iter(
                gone.iter()
                    .copied()
                    .filter(|it| it.owner == owner && !moved.contains(&(&it.tokens, it.guards))),
            );
            if !gone.is_empty() && !is_reported(tests, &versions.new.path, &owner) {
                let added = added.iter().copied().filter(|it| it.owner == owner).collect();
                remarks.extend(versions.of_test(start, gone, added, &elsewhere));
            }
        }
    }
    remarks
}
