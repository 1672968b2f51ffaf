//! What a language finds in one file's syntax tree.

use super::layout::Layout;
use super::reference::{CALL, Expressions, Reference, Root};
use super::title::{SEPARATOR, WILDCARD, could_give, fixed_length};
use crate::verify::syntax::{Node, Span};
use std::collections::BTreeMap;

/// The scope of a file's top level.
pub const EVERYWHERE: Span = 0..usize::MAX;
/// The name that a glob import is bound to.
pub const GLOB: &str = "*";
/// The owner of what a module exports under a name of its choice.
pub const EXPORTS: &str = "";
/// The member that is called when a module is.
pub const DEFAULT: &str = "default";

pub struct Test {
    /// The titles of its groups, and then its own.
    pub titles: Vec<String>,
    pub span: Span,
    /// What stays the same when it is renamed.
    pub body: Span,
    /// The code of a test in a comment, as a file of its own.
    pub example: Option<String>,
}

impl Test {
    pub fn new(titles: Vec<String>, span: Span, body: Span) -> Self {
        Self { titles, span, body, example: None }
    }

    pub fn has_fixed_title(&self) -> bool {
        self.titles.last().is_some_and(|title| !title.contains(WILDCARD))
    }
}

/// Where code can be put so that it runs first in a function.
#[derive(Clone)]
pub enum Entry {
    /// Before the statement that starts here.
    Statement(usize),
    /// Around the expression that is its whole body.
    Expression(Span),
    /// At the end of its file, for the top level.
    Load,
    /// Nowhere, since it may run at compile time.
    Hidden,
}

/// The edits that put a statement at each entry that takes one. It has `NUMBER` where the probe's own goes.
pub fn before_statements(statement: &str, probes: &[(usize, Entry)]) -> Vec<(Span, String)> {
    // On one line, so that the others keep their numbers.
    let statement = statement.replace('\n', " ");
    let edit = |(number, entry): &(usize, Entry)| match entry {
        Entry::Statement(at) => Some((*at..*at, statement.replace("NUMBER", &number.to_string()))),
        _ => None,
    };
    probes.iter().filter_map(edit).collect()
}

/// The edits that put a probe at each entry. `around` gives what stands before and after an expression.
pub fn with_probes(
    probes: &[(usize, Entry)],
    statement: impl Fn(usize) -> String,
    around: impl Fn(usize) -> [String; 2],
) -> Vec<(Span, String)> {
    let edits = |(number, entry): &(usize, Entry)| match entry {
        Entry::Statement(at) => vec![(*at..*at, statement(*number))],
        Entry::Expression(Span { start, end }) => {
            [*start..*start, *end..*end].into_iter().zip(around(*number)).collect()
        }
        Entry::Load | Entry::Hidden => Vec::new(),
    };
    probes.iter().flat_map(edits).collect()
}

pub struct Function {
    /// Its index in the tree.
    pub node: u32,
    pub span: Span,
    /// It runs only if other code names it.
    pub is_named: bool,
    /// `None` if it has no code of its own, or counts as part of the code around it.
    pub entry: Option<Entry>,
}

/// A reference, and the place whose scope gives its names their meaning.
#[derive(Clone)]
pub struct Placed {
    pub at: usize,
    pub reference: Reference,
}

pub struct Binding {
    pub scope: Span,
    /// Inside this, the name still has its earlier meaning.
    pub declaration: Span,
    pub value: Reference,
    /// For a parameter: where its function starts, and its place in the list.
    pub parameter: Option<(usize, usize)>,
}

pub struct Call {
    pub span: Span,
    pub callee: Reference,
    pub arguments: Vec<Reference>,
    /// How many arguments, of it and of the calls that it is chained to, are more than constants.
    pub variables: usize,
}

#[derive(Default)]
pub struct Outline {
    pub tests: Vec<Test>,
    /// By where each starts.
    pub functions: BTreeMap<usize, Function>,
    /// What each function gives back, by where it starts.
    pub returns: BTreeMap<usize, Vec<Placed>>,
    /// By owner and name.
    pub members: BTreeMap<(String, String), Placed>,
    /// What each owner inherits from.
    pub bases: BTreeMap<String, Vec<Placed>>,
    pub bindings: BTreeMap<String, Vec<Binding>>,
    pub calls: Vec<Call>,
    /// Assertions that are syntax and not calls, such as Python's `assert`.
    pub checks: Vec<Span>,
    /// Each literal, and the key of the setting that it is or is part of, if any.
    pub literals: Vec<(Span, Option<String>)>,
    /// All that isn't a comment or layout. A literal is one token.
    pub tokens: Vec<Span>,
    /// Code that is only for tests, wherever its file is.
    pub test_code: Vec<Span>,
    /// Code that may alter what other files do, as a monkey patch does.
    pub patches: Vec<Span>,
    /// Declarations that other files may use.
    pub shared: Vec<Span>,
    pub layout: Layout,
    /// The tests with no wildcard, by all their titles.
    fixed: BTreeMap<String, Vec<usize>>,
    computed: Vec<(String, usize)>,
}

impl Outline {
    pub fn bind(&mut self, name: &str, scope: Span, declaration: Node, value: Reference) {
        let binding = Binding { scope, declaration: declaration.span(), value, parameter: None };
        self.bindings.entry(name.into()).or_default().push(binding);
    }

    /// Binds a name that its own declaration may use, as a function's may.
    pub fn declare(&mut self, name: &str, scope: Span, at: usize, value: impl Into<Reference>) {
        let binding = Binding { scope, declaration: at..at, value: value.into(), parameter: None };
        self.bindings.entry(name.into()).or_default().push(binding);
    }

    /// `otherwise` is its value when nothing is known of the caller's argument.
    pub fn bind_parameter(&mut self, name: Node, function: Node, place: usize, otherwise: Reference) {
        let parameter = Some((function.start(), place));
        let binding =
            Binding { scope: function.span(), declaration: name.span(), value: otherwise, parameter };
        self.bindings.entry(name.text().into()).or_default().push(binding);
    }

    pub fn add_member(&mut self, owner: &str, name: &str, at: usize, value: impl Into<Reference>) {
        self.members.insert((owner.into(), name.into()), Placed { at, reference: value.into() });
    }

    pub fn add_base(&mut self, owner: &str, at: usize, reference: Reference) {
        self.bases.entry(owner.into()).or_default().push(Placed { at, reference });
    }

    pub fn add_return(&mut self, function: Node, at: usize, reference: Reference) {
        self.returns.entry(function.start()).or_default().push(Placed { at, reference });
    }

    /// Gives what refers to it.
    pub fn add_function(&mut self, function: Node, is_named: bool, entry: Option<Entry>) -> Root {
        self.functions.insert(
            function.start(),
            Function { node: function.index(), span: function.span(), is_named, entry },
        );
        Root::Function(function.start())
    }

    pub fn add_call(&mut self, expressions: &Expressions, call: Node) {
        let (mut callee, lists) = expressions.follow(call);
        let is_called = callee.members.pop_if(|it| it == CALL).is_some();
        let own = lists.first().filter(|_| is_called).into_iter().flat_map(|list| list.children());
        let all = lists.iter().flat_map(|list| list.children());
        self.calls.push(Call {
            span: call.span(),
            callee,
            arguments: own.map(|it| expressions.reference(it)).collect(),
            variables: all.filter(|it| !expressions.is_constant(*it)).count(),
        });
    }

    /// Completes it, once its language has added all that it finds.
    pub fn finish(&mut self, root: Node, expressions: &Expressions) {
        let mut done = 0;
        for node in root.descendants() {
            let is_literal = node.is(expressions.literals);
            if node.start() < done
                || node.span().is_empty()
                || !(node.is_leaf() || node.is_comment() || is_literal)
            {
                continue;
            }
            done = node.end();
            if is_literal {
                let key = node.ancestors().take(6).find_map(|it| it.first().filter(|it| it.role() == "key"));
                self.literals.push((node.span(), key.map(|it| it.text().trim_matches(['"', '\'']).into())));
            }
            if !node.is_comment() && !node.text().trim().is_empty() {
                self.tokens.push(node.span());
            }
        }
        self.drop_what_never_runs(root.file());
        self.calls.sort_by_key(|call| call.span.start);
        self.checks.sort_by_key(|span| span.start);
        for bindings in self.bindings.values_mut() {
            bindings.sort_by_key(|it| (it.scope.start, usize::MAX - it.scope.end));
        }
        for (index, test) in self.tests.iter().enumerate() {
            let title = test.titles.join(SEPARATOR);
            if title.contains(WILDCARD) {
                self.computed.push((title, index));
            } else {
                self.fixed.entry(title).or_default().push(index);
            }
        }
    }

    /// An assertion in a local function that nothing names is never made.
    fn drop_what_never_runs(&mut self, text: &str) {
        let bodies: BTreeMap<_, _> = self.tests.iter().map(|it| (it.body.start, it.body.end)).collect();
        let mut idle = Vec::new();
        for (name, bindings) in &self.bindings {
            for binding in bindings.iter().filter(|it| it.scope != EVERYWHERE) {
                let Root::Function(start) = binding.value.root else { continue };
                let Some(function) = self.functions.get(&start).filter(|it| it.is_named) else { continue };
                let is_local =
                    bodies.range(..start).next_back().is_some_and(|(_, end)| function.span.end <= *end);
                // A template may name it too.
                let tokens = self.tokens_in(&binding.scope).iter().filter_map(|it| text.get(it.clone()));
                let words =
                    tokens.flat_map(|it| it.split(|it: char| !it.is_alphanumeric() && !"_$".contains(it)));
                if is_local && words.filter(|it| *it == name.trim_end_matches('!')).nth(1).is_none() {
                    idle.push(function.span.clone());
                }
            }
        }
        self.drop_checks_in(idle);
    }

    /// Forgets the calls and checks that start in these spans.
    pub fn drop_checks_in(&mut self, mut spans: Vec<Span>) {
        spans.sort_by_key(|it| it.start);
        let mut furthest = 0;
        for span in &mut spans {
            furthest = span.end.max(furthest);
            span.end = furthest;
        }
        let counts = |own: &Span| {
            let earlier = spans.get(..spans.partition_point(|it| it.start <= own.start));
            earlier.and_then(<[Span]>::last).is_none_or(|it| it.end <= own.start)
        };
        self.calls.retain(|call| counts(&call.span));
        self.checks.retain(counts);
    }

    /// The bindings of a name that hold at a place, innermost and latest first.
    pub fn bindings_at(&self, name: &str, at: usize) -> impl Iterator<Item = &Binding> {
        let all = self.bindings.get(name).map_or(&[][..], Vec::as_slice);
        let started = all.get(..all.partition_point(|it| it.scope.start <= at)).unwrap_or_default();
        started.iter().rev().filter(move |it| it.scope.contains(&at) && !it.declaration.contains(&at))
    }

    pub fn calls_in(&self, span: &Span) -> &[Call] {
        starting_in(&self.calls, span, |call| call.span.start)
    }

    pub fn checks_in(&self, span: &Span) -> &[Span] {
        starting_in(&self.checks, span, |check| check.start)
    }

    pub fn tokens_in(&self, span: &Span) -> &[Span] {
        starting_in(&self.tokens, span, |token| token.start)
    }

    /// The tests that could have these titles, in order: those that fix the most of them.
    pub fn tests_titled(&self, titles: &[&str]) -> Vec<&Test> {
        let title = titles.join(SEPARATOR);
        if let Some(indexes) = self.fixed.get(&title) {
            return indexes.iter().filter_map(|index| self.tests.get(*index)).collect();
        }
        let computed =
            self.computed.iter().filter_map(|(declared, index)| Some((declared, self.tests.get(*index)?)));
        closest(computed, &title)
    }

    /// The same by a test's own title alone, for one that a function declares in whatever group calls it.
    pub fn tests_ending_with(&self, title: &str) -> Vec<&Test> {
        closest(self.tests.iter().filter_map(|test| Some((test.titles.last()?, test))), title)
    }
}

fn closest<'a>(declared: impl Iterator<Item = (&'a String, &'a Test)>, title: &str) -> Vec<&'a Test> {
    let fitting: Vec<_> = declared.filter(|(declared, _)| could_give(declared, title)).collect();
    let most = fitting.iter().map(|(declared, _)| fixed_length(declared)).max();
    fitting
        .into_iter()
        .filter(|(declared, _)| Some(fixed_length(declared)) == most)
        .map(|(_, test)| test)
        .collect()
}

fn starting_in<'a, T>(sorted: &'a [T], span: &Span, start: impl Fn(&T) -> usize) -> &'a [T] {
    let [from, to] = [span.start, span.end].map(|at| sorted.partition_point(|it| start(it) < at));
    sorted.get(from..to).unwrap_or_default()
}

/// The span of the nearest ancestor of these kinds, or the file's top level.
pub fn scope_of(node: Node, kinds: &[&str]) -> Span {
    node.inside(kinds).map_or(EVERYWHERE, Node::span)
}

/// Whether a statement runs only on a condition. One that always throws can't be a check in a test that passes.
pub fn is_conditional(node: Node, conditions: &[&str], functions: &[&str]) -> bool {
    node.ancestors().take_while(|it| !it.is(functions)).any(|it| it.is(conditions))
}
