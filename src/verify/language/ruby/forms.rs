//! Ruby's code in the shared forms.

use super::Ruby;
use super::visit::{BODIES, CLASSES, METHODS};
use crate::verify::language::form::{Form, Forms, Handling, Item, Weight, is_silent};
use crate::verify::pattern::pattern;
use crate::verify::syntax::Node;

fn call(node: Node) -> Option<Form> {
    let (object, name, list) = (node.field("receiver"), node.text_of("method"), node.field("arguments"));
    Some(match (object, name, list.or(node.field("block"))) {
        (None, "raise" | "fail", _) => Form::Throw,
        (Some(object), "freeze", None) => Form::Wrapper(object),
        (Some(object), _, None) if name != "new" => Form::Member(object, name),
        _ => Form::Call { object, name, arguments: list.into_iter().flat_map(Node::children).collect() },
    })
}

/// `unless` is a branch with its arms the other way round. Where it has no `else`, the condition stands for that.
fn branch(node: Node) -> Option<Form> {
    let condition = node.field("condition")?;
    let (first, second) = (node.field("consequence").or(node.field("body"))?, node.field("alternative"));
    Some(match node.kind().starts_with("unless") {
        true => Form::Branch { condition, then: second.unwrap_or(condition), otherwise: Some(first) },
        false => Form::Branch { condition, then: first, otherwise: second },
    })
}

impl Forms for Ruby {
    fn form<'a>(&self, node: Node<'a>) -> Option<Form<'a>> {
        Some(match node.kind() {
            "identifier" | "constant" | "instance_variable" | "class_variable" | "global_variable" => {
                Form::Name(node.text())
            }
            "self" => Form::Receiver,
            "scope_resolution" => Form::Member(node.field("scope")?, node.text_of("name")),
            "element_reference" => Form::Index(node.field("object")?, node.children().nth(1)?),
            "call" => call(node)?,
            "binary" => Form::operation(node)?,
            "unary" if node.text_of("operator") == "not" => Form::Not(node.field("operand")?),
            "unary" => Form::unary(node)?,
            "parenthesized_statements" | "pattern" => Form::Wrapper(node.children().last()?),
            "array" | "hash" | "string_array" | "symbol_array" => Form::List,
            "chained_string" => Form::Joined,
            "pair" => Form::pair(node)?,
            "assignment" | "operator_assignment" => Form::assignment(node)?,
            "if" | "elsif" | "unless" | "conditional" | "if_modifier" | "unless_modifier" => branch(node)?,
            "when" | "in_clause" => {
                Form::Case { labels: node.fields("pattern").collect(), body: node.fields("body").collect() }
            }
            _ if node.is(BODIES) => Form::Block,
            "return" => Form::Return(node.first().and_then(Node::first)),
            _ => return None,
        })
    }

    fn weight(&self, node: Node) -> Option<Weight> {
        match node.kind() {
            // The grammar lets a here-document stand anywhere, as it does a comment.
            "heredoc_body" => Some(Weight::Code),
            "comment" if pattern!(r"^#(!|.*\b(frozen_string_literal|coding):)").matches(node.text()) => {
                Some(Weight::Code)
            }
            "comment" if node.text().contains("rubocop:") || node.text().contains(":nocov:") => {
                Some(Weight::Read)
            }
            "(" | ")" if node.is_in(&["argument_list", "method_parameters", "parenthesized_statements"]) => {
                Some(Weight::Layout)
            }
            ";" => Some(Weight::Layout),
            _ => None,
        }
    }

    fn item<'a>(&self, node: Node<'a>) -> Item<'a> {
        match node.field("body").filter(|_| node.is(CLASSES) || node.is(&["singleton_class"])) {
            Some(body) => Item::Group(body),
            None if ["require", "require_relative", "autoload"].contains(&node.text_of("method")) => {
                Item::Wiring
            }
            None if node.text_of("method").starts_with("attr_") => Item::Field,
            None => Item::Data,
        }
    }

    fn label(&self, node: Node) -> Option<String> {
        (node.is(CLASSES) || node.is(METHODS)).then(|| node.text_of("name").into())
    }

    fn error_handling<'a>(&self, node: Node<'a>) -> Option<Handling<'a>> {
        if node.is(&["rescue_modifier"]) {
            return is_silent(self, node.field("handler")?, None)
                .then_some(Handling::Swallows(node.field("body")?));
        }
        let kinds = Some(node).filter(|it| it.is(&["rescue"]))?.field("exceptions");
        let catches_all = kinds.is_none_or(|it| it.has_word(&["Exception", "StandardError"]));
        let error = node.field("variable").and_then(Node::first).map(Node::text);
        let swallows = catches_all && node.field("body").is_none_or(|body| is_silent(self, body, error));
        swallows.then_some(Handling::Swallows(node.parent()?))
    }

    fn is_test_library(&self, module: &str) -> bool {
        ["rspec", "minitest", "mocha"].contains(&module.split('/').next().unwrap_or(module))
    }
}
