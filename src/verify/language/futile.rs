//! Code in which no assertion can fail a test: it never runs, its failure is swallowed, or it holds whatever happens.

use super::constant::Constant;
use super::form::{Form, Handling};
use super::source::SourceFile;
use crate::verify::syntax::{Node, Span};

const MAX_DEPTH: usize = 8;

impl SourceFile {
    /// Whether two expressions are one variable.
    fn are_one(&self, left: Node, right: Node) -> bool {
        let is_a_call = |it: Node| matches!(self.form(it), Some(Form::Call { .. }));
        left.text() == right.text() && !left.descendants().any(is_a_call)
    }

    fn truth_within(&self, node: Node, depth: usize) -> Option<bool> {
        let inner = |node| self.truth_within(node, depth.checked_sub(1)?);
        match (self.constant(node), self.form(node)) {
            (Some(Constant::Truth(truth)), _) => Some(truth),
            (Some(constant), _) => constant.number().map(|it| it != 0.0),
            (_, Some(Form::Wrapper(node))) => inner(node),
            (_, Some(Form::Not(node))) => inner(node).map(|it| !it),
            (_, Some(Form::Operation(left, operator, right))) => match operator {
                "||" => [left, right].into_iter().filter_map(inner).find(|it| *it),
                "&&" => [left, right].into_iter().filter_map(inner).find(|it| !it),
                "==" => self.are_one(left, right).then_some(true),
                ">=" | "<" if right.text() == "0" && matches!(self.last_name(left), "len" | "length") => {
                    Some(operator == ">=")
                }
                _ => None,
            },
            _ => None,
        }
    }

    fn last_name<'a>(&self, node: Node<'a>) -> &'a str {
        match self.form(node) {
            Some(Form::Call { name, .. } | Form::Member(_, name)) => name,
            _ => "",
        }
    }

    /// What a condition comes to, if that is the same whatever its variables hold.
    pub fn truth(&self, node: Node) -> Option<bool> {
        self.truth_within(node, MAX_DEPTH)
    }

    /// Whether a call compares a variable with itself, as `assertEqual(x, x)` and `expect(x).toBe(x)` do.
    fn is_circular(&self, object: Option<Node>, arguments: &[Node]) -> bool {
        match (object.and_then(|it| self.form(it)), arguments) {
            (Some(Form::Call { arguments: earlier, .. }), [own]) => {
                matches!(earlier[..], [it] if self.are_one(it, *own))
            }
            (_, [left, right]) => self.are_one(*left, *right),
            (_, [only]) => self.constant(*only).is_none() && self.truth(*only) == Some(true),
            _ => false,
        }
    }

    fn after_a_return(&self, block: Node) -> Option<Span> {
        let is_a_return = |it: &Node| matches!(self.form(self.unwrapped(*it)), Some(Form::Return(_)));
        let from = block.children().find(is_a_return)?.end();
        // A function that is declared there may be hoisted.
        let has_a_function = self.outline.functions.range(from..block.end()).any(|it| it.1.is_named);
        (!has_a_function).then_some(from..block.end())
    }

    pub(super) fn futile_code(&self) -> Vec<Span> {
        let futile = |node: Node| match (self.form(node), self.language.error_handling(node)) {
            (_, Some(Handling::Swallows(guarded))) => Some(guarded.span()),
            (Some(Form::Branch { condition, then, otherwise }), _) => {
                if self.truth(condition)? { otherwise } else { Some(then) }.map(Node::span)
            }
            (Some(Form::Block), _) => self.after_a_return(node),
            (Some(Form::Call { object, arguments, name }), _) => {
                let is_a_check =
                    name.starts_with("assert") || name.starts_with("to") || name.ends_with("qual");
                (is_a_check && self.is_circular(object, &arguments)).then(|| node.span())
            }
            _ if node.is(&["assert_statement"]) => self.truth(node.first()?)?.then(|| node.span()),
            _ => None,
        };
        self.nodes().filter(|it| it.is_named()).filter_map(futile).collect()
    }
}
