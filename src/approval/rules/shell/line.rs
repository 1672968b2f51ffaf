//! The walk over a parsed line.

use super::super::wildcards::{MANY, ONE, UNKNOWN};
use super::reader::Reader;
use super::script::Word;
use super::word::written;
use rable::{Node, NodeKind};

const MAX_LINE_BYTES: usize = 1 << 20;

impl Reader<'_> {
    pub fn line(&mut self, line: &str) {
        if line.len() > MAX_LINE_BYTES {
            return self.give_up("it is over 1 MiB");
        }
        if line.contains(|it| it < '\u{8}') {
            self.give_up("part of it is worked out as it runs");
        }
        // What is known of it may still be denied.
        match self.parse(&line.replace(UNKNOWN, "${_}").replace(MANY, "*").replace(ONE, "?")) {
            Some(nodes) => nodes.iter().for_each(|node| self.node(node)),
            None => self.give_up("it doesn't parse as bash"),
        }
    }

    /// A program and its arguments, which no shell reads.
    pub fn argv(&mut self, words: Vec<Word>) {
        self.command(words, Vec::new(), None, true);
    }

    pub(super) fn node(&mut self, node: &Node) {
        // The parser nests each item of a long list in the next.
        let mut waiting = vec![node];
        while let Some(node) = waiting.pop() {
            match &node.kind {
                NodeKind::List { items } => waiting.extend(items.iter().rev().map(|it| &it.command)),
                NodeKind::Pipeline { commands, .. } => waiting.extend(commands.iter().rev()),
                _ => self.descend(|reader| reader.compound(node)),
            }
        }
    }

    fn compound(&mut self, node: &Node) {
        let (mut inner, mut mentions): (Vec<&Node>, _) = (Vec::new(), Vec::new());
        let mut is_loop = false;
        let redirects: &[Node] = match &node.kind {
            NodeKind::Command { assignments, words, redirects } => {
                return self.simple(assignments, words, redirects);
            }
            NodeKind::Word { .. } | NodeKind::CondTerm { .. } => {
                mentions.extend(self.words(written(node)).into_iter().map(|it| it.text));
                &[]
            }
            NodeKind::If { condition, then_body, else_body, redirects } => {
                inner.extend([condition, then_body].into_iter().chain(else_body).map(|it| &**it));
                redirects
            }
            NodeKind::While { condition, body, redirects }
            | NodeKind::Until { condition, body, redirects } => {
                inner.extend([&**condition, body]);
                is_loop = true;
                redirects
            }
            NodeKind::For { var, words, body, redirects }
            | NodeKind::Select { var, words, body, redirects } => {
                self.set(var);
                inner.extend(words.iter().flatten().chain([&**body]));
                is_loop = true;
                redirects
            }
            NodeKind::ForArith { init, cond, incr, body, redirects } => {
                self.substitutions_in(&format!("{init} {cond} {incr}"));
                inner.push(body);
                is_loop = true;
                redirects
            }
            NodeKind::Case { word, patterns, redirects } => {
                inner.push(word);
                inner.extend(patterns.iter().flat_map(|it| it.patterns.iter().chain(&it.body)));
                redirects
            }
            NodeKind::Subshell { body, redirects }
            | NodeKind::BraceGroup { body, redirects }
            | NodeKind::ConditionalExpr { body, redirects } => {
                inner.push(body);
                redirects
            }
            NodeKind::ArithmeticCommand { raw_content, redirects, .. } => {
                self.substitutions_in(raw_content);
                redirects
            }
            NodeKind::Function { body: one, .. }
            | NodeKind::Coproc { command: one, .. }
            | NodeKind::Negation { pipeline: one }
            | NodeKind::Time { pipeline: one, .. }
            | NodeKind::UnaryTest { operand: one, .. }
            | NodeKind::CondNot { operand: one }
            | NodeKind::CondParen { inner: one } => {
                inner.push(one);
                &[]
            }
            NodeKind::BinaryTest { left, right, .. }
            | NodeKind::CondAnd { left, right }
            | NodeKind::CondOr { left, right } => {
                inner.extend([&**left, right]);
                &[]
            }
            NodeKind::Empty | NodeKind::Comment { .. } => &[],
            _ => return self.give_up("it has a form that the rules don't know"),
        };
        self.redirects(redirects, &mut mentions);
        self.push(Vec::new(), mentions, false);
        let (first, folder_count) = (self.script.commands.len(), self.folders.len());
        inner.into_iter().for_each(|node| self.node(node));
        // The next turn of a loop starts where this one's `cd` left off.
        if is_loop && self.folders.len() > folder_count {
            self.script.commands.iter_mut().skip(first).for_each(|it| it.folders = self.folders.clone());
        }
    }

    fn simple(&mut self, assignments: &[Node], words: &[Node], redirects: &[Node]) {
        let mut mentions = Vec::new();
        for assignment in assignments.iter().map(written) {
            self.set(assignment);
            let values = self.words(assignment).into_iter();
            mentions.extend(
                values
                    .filter_map(|it| Some(it.text.split_once('=')?.1.to_owned()))
                    .filter(|it| it.chars().ne([UNKNOWN])),
            );
        }
        let words = words.iter().flat_map(|word| self.words(written(word))).collect();
        let input = self.redirects(redirects, &mut mentions);
        self.command(words, mentions, input, true);
    }

    /// Notes the files that are read and written, and gives any text that is written out as the input.
    fn redirects(&mut self, redirects: &[Node], mentions: &mut Vec<String>) -> Option<String> {
        let mut input = None;
        for redirect in redirects {
            match &redirect.kind {
                NodeKind::HereDoc { content, quoted, fd, .. } => {
                    let is_expanded = !quoted && content.contains(['$', '`', '\\']);
                    if is_expanded {
                        self.substitutions_in(content);
                    }
                    self.script.documents.push(content.clone());
                    let text = if is_expanded { format!("{content}\n{UNKNOWN}") } else { content.clone() };
                    input = Some(text).filter(|_| *fd <= 0).or(input);
                }
                NodeKind::Redirect { op, target, .. } => {
                    for Word { text, .. } in self.words(written(target)) {
                        let is_descriptor =
                            op.contains('&') && text.chars().all(|it| it.is_ascii_digit() || it == '-');
                        if op == "<<<" {
                            input = Some(text);
                        } else if !is_descriptor {
                            input = input.filter(|_| !op.contains('<'));
                            self.redirect_to(&text, op.contains('>'));
                            mentions.push(text);
                        }
                    }
                }
                _ => self.give_up("it has a form that the rules don't know"),
            }
        }
        input
    }

    fn redirect_to(&mut self, file: &str, is_written: bool) {
        let is_stream = ["/dev/null", "/dev/stdout", "/dev/stderr", "/dev/fd/63"].contains(&file);
        let is_socket = file.starts_with("/dev/tcp/") || file.starts_with("/dev/udp/");
        if !is_stream && (is_written || is_socket) {
            self.script.written.extend(self.folders.iter().map(|folder| self.place.whole(folder, file)));
        }
    }
}
