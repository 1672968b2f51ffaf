//! The code of C++ in the shared forms.

use super::Cpp;
use super::visit::{CLASSES, last_name, signature};
use crate::verify::language::form::{Form, Forms, Handling, Item, Weight, is_silent};
use crate::verify::syntax::Node;

fn call(node: Node) -> Option<Form> {
    let (callee, list) = (node.field("function")?, node.field("arguments")?);
    Some(match last_name(callee).text() {
        name if name.ends_with("_cast") => Form::Wrapper(list.first()?),
        name => Form::Call { object: callee.field("argument"), name, arguments: list.children().collect() },
    })
}

impl Forms for Cpp {
    fn form<'a>(&self, node: Node<'a>) -> Option<Form<'a>> {
        Some(match node.kind() {
            "identifier" => Form::Name(node.text()),
            "this" => Form::Receiver,
            "field_expression" => Form::Member(node.field("argument")?, node.text_of("field")),
            "subscript_expression" => Form::Index(node.field("argument")?, node.field("indices")?.first()?),
            "call_expression" => call(node)?,
            "binary_expression" => Form::operation(node)?,
            "unary_expression" => Form::unary(node)?,
            "parenthesized_expression"
            | "expression_statement"
            | "condition_clause"
            | "cast_expression"
            | "else_clause"
            | "qualified_identifier"
            | "declaration" => Form::Wrapper(node.children().last()?),
            "initializer_list" | "argument_list" => Form::List,
            "concatenated_string" => Form::Joined,
            "init_declarator" => Form::Assignment(node.field("declarator")?, node.field("value")?),
            "assignment_expression" => Form::assignment(node)?,
            "update_expression" => Form::Update(node.first()?),
            "if_statement" | "conditional_expression" => Form::branch(node)?,
            "case_statement" => {
                let (labels, body) = node.children().partition(|it| it.role() == "value");
                Form::Case { labels, body }
            }
            "compound_statement" => Form::Block,
            "return_statement" => Form::Return(node.first()),
            "throw_statement" => Form::Throw,
            _ => return None,
        })
    }

    fn weight(&self, node: Node) -> Option<Weight> {
        match node.kind() {
            // What the grammar can't place is a macro, which may be any code.
            _ if node.is_error() => Some(Weight::Code),
            "comment" if node.text().contains("NOLINT") => Some(Weight::Read),
            "(" | ")" if node.is_in(&["parenthesized_expression"]) => Some(Weight::Layout),
            _ => None,
        }
    }

    fn item<'a>(&self, node: Node<'a>) -> Item<'a> {
        let declared = Some(node)
            .filter(|it| it.is(&["template_declaration"]))
            .and_then(|it| it.children().last())
            .unwrap_or(node);
        match (node.kind(), declared.field("body")) {
            ("namespace_definition" | "linkage_specification", Some(body)) => Item::Group(body),
            (_, Some(body)) if declared.is(CLASSES) => Item::Group(body),
            ("preproc_ifdef" | "preproc_if" | "preproc_else" | "preproc_elif", _) => Item::Group(node),
            ("preproc_include" | "using_declaration" | "access_specifier", _) => Item::Wiring,
            // A function's declaration says nothing that its definition doesn't.
            _ if signature(declared).is_some() => Item::Wiring,
            ("field_declaration", _) if !node.has_word(&["static"]) => Item::Field,
            _ => Item::Data,
        }
    }

    fn part<'a>(&self, function: Node<'a>, role: &'static str) -> Option<Node<'a>> {
        match role {
            "name" => signature(function)?.field("declarator").map(last_name),
            "parameters" => signature(function)?.field(role),
            _ => function.field(role),
        }
    }

    fn label(&self, node: Node) -> Option<String> {
        let name = if node.is(&["function_definition"]) {
            signature(node)?.field("declarator")
        } else {
            node.field("name").filter(|_| node.is(CLASSES))
        };
        name.map(|it| it.text().replace("::", "."))
    }

    fn is_holder(&self, node: Node) -> bool {
        node.is(&["template_declaration"])
    }

    fn has_implicit_receiver(&self) -> bool {
        true
    }

    fn error_handling<'a>(&self, node: Node<'a>) -> Option<Handling<'a>> {
        let caught = Some(node).filter(|it| it.is(&["catch_clause"]))?.field("parameters")?;
        let error = caught.descendants().find(|it| it.is(&["identifier"])).map(Node::text);
        let swallows = caught.has_word(&["...", "exception"]) && is_silent(self, node.field("body")?, error);
        swallows.then_some(Handling::Swallows(node.parent()?.field("body")?))
    }

    fn is_test_library(&self, module: &str) -> bool {
        ["gtest/gtest.h", "gmock/gmock.h"].contains(&module)
    }
}
