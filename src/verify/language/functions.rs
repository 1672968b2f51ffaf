//! What goes into a function and what comes out of it.

use super::form::{Form, Weight};
use super::source::SourceFile;
use crate::verify::syntax::Node;

impl SourceFile {
    pub fn is_function(&self, node: Node) -> bool {
        self.outline.functions.get(&node.start()).is_some_and(|it| it.node == node.index())
    }

    /// From the innermost.
    pub fn functions_around<'a>(&self, node: Node<'a>) -> impl Iterator<Item = Node<'a>> {
        node.ancestors().filter(|it| self.is_function(*it))
    }

    /// The variables that code names.
    pub fn names_in<'a>(&self, node: Node<'a>) -> impl Iterator<Item = &'a str> {
        let is_a_variable =
            |it: &Node| it.is_leaf() && !it.kind().contains("type") && it.role() != "attribute";
        node.descendants()
            .filter(|it| {
                it.kind().ends_with("identifier")
                    || it.kind().ends_with("identifier_pattern")
                    || it.is_in(&["variable_name"]) && it.is_named()
            })
            .filter(is_a_variable)
            .filter(|it| !matches!(self.form(*it), Some(Form::Receiver)))
            .map(Node::text)
    }

    /// The names of its parameters, without the object that it is called on.
    pub fn parameters<'a>(&self, function: Node<'a>) -> Vec<&'a str> {
        let Some(list) = self.part(function, "parameters").or(function.field("parameter")) else {
            return Vec::new();
        };
        let is_declared = |node: &Node| {
            let mut path = [*node].into_iter().chain(node.ancestors()).take_while(|it| *it != list);
            !path.any(|it| {
                ["type", "right", "default_value"].contains(&it.role())
                    || it.is(&["user_type"])
                    || it.role() == "value" && !it.is_in(&["pair_pattern"])
            })
        };
        list.descendants()
            .filter(|it| it.is_leaf())
            .filter(is_declared)
            .flat_map(|it| self.names_in(it))
            .collect()
    }

    /// The statements of a body, or the body itself if it is one statement or expression.
    pub fn statements<'a>(&self, body: Node<'a>) -> Vec<Node<'a>> {
        let body = self.unwrapped(body);
        match self.form(body) {
            Some(Form::Block) => body.children().filter(|it| self.weight(*it) == Weight::Code).collect(),
            _ => vec![body],
        }
    }

    /// The expression that a body comes to with no `return`, if it does.
    pub fn tail<'a>(&self, body: Node<'a>) -> Option<Node<'a>> {
        let last = self.statements(body).pop()?;
        let kind = last.kind();
        let is_a_statement =
            ["statement", "declaration", "definition", "item", "block"].iter().any(|it| kind.ends_with(it));
        (!is_a_statement && !matches!(self.form(last), Some(Form::Return(_) | Form::Throw))).then_some(last)
    }

    /// Each expression that a function may give back.
    pub fn results<'a>(&self, function: Node<'a>) -> Vec<Node<'a>> {
        let Some(body) = self.part(function, "body") else { return Vec::new() };
        let (mut results, mut waiting) = (Vec::from_iter(self.tail(body)), vec![body]);
        while let Some(node) = waiting.pop() {
            match self.form(node) {
                _ if self.is_function(node) => {}
                Some(Form::Return(value)) => results.extend(value),
                _ => waiting.extend(node.children()),
            }
        }
        results
    }
}
