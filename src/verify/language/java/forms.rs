//! Java's code in the shared forms.

use super::Java;
use super::visit::CLASSES;
use crate::verify::language::form::{Form, Forms, Handling, Item, Weight, is_silent};
use crate::verify::syntax::Node;

fn call(node: Node) -> Option<Form> {
    let (name, list) = (node.text_of("name"), node.field("arguments")?);
    let arguments: Vec<_> = list.children().collect();
    Some(match (node.text_of("object"), name, &arguments[..]) {
        ("Map", "of" | "entry", [key, value]) => Form::Pair(*key, *value),
        ("List" | "Set" | "Arrays" | "Map", "of" | "asList" | "ofEntries", _) => Form::Wrapper(list),
        _ => Form::Call { object: node.field("object"), name, arguments },
    })
}

impl Forms for Java {
    fn form<'a>(&self, node: Node<'a>) -> Option<Form<'a>> {
        Some(match node.kind() {
            "identifier" => Form::Name(node.text()),
            "this" => Form::Receiver,
            "field_access" => Form::Member(node.field("object")?, node.text_of("field")),
            "array_access" => Form::Index(node.field("array")?, node.field("index")?),
            "method_invocation" => call(node)?,
            "object_creation_expression" => Form::Call {
                object: None,
                name: node.field("type")?.words().next()?,
                arguments: node.field("arguments")?.children().collect(),
            },
            "binary_expression" => Form::operation(node)?,
            "unary_expression" => Form::unary(node)?,
            "parenthesized_expression" | "expression_statement" => Form::Wrapper(node.first()?),
            "cast_expression" | "array_creation_expression" => Form::Wrapper(node.field("value")?),
            "local_variable_declaration" => Form::Wrapper(node.field("declarator")?),
            "array_initializer" | "argument_list" => Form::List,
            "variable_declarator" => Form::declaration(node)?,
            "assignment_expression" => Form::assignment(node)?,
            "update_expression" => Form::Update(node.first()?),
            "if_statement" | "ternary_expression" => Form::branch(node)?,
            "switch_block_statement_group" | "switch_rule" => {
                let (labels, body) = node.children().partition(|it| it.is(&["switch_label"]));
                Form::Case { labels, body }
            }
            "block" | "constructor_body" => Form::Block,
            "return_statement" | "yield_statement" => Form::Return(node.first()),
            "throw_statement" => Form::Throw,
            _ => return None,
        })
    }

    fn weight(&self, node: Node) -> Option<Weight> {
        (["(", ")"].contains(&node.kind()) && node.is_in(&["parenthesized_expression"]))
            .then_some(Weight::Layout)
    }

    fn item<'a>(&self, node: Node<'a>) -> Item<'a> {
        match node.kind() {
            _ if node.is(CLASSES) => node.field("body").map_or(Item::Data, Item::Group),
            "package_declaration" | "import_declaration" => Item::Wiring,
            "field_declaration" if !node.has_word(&["static"]) => Item::Field,
            _ => Item::Data,
        }
    }

    fn has_implicit_receiver(&self) -> bool {
        true
    }

    fn error_handling<'a>(&self, node: Node<'a>) -> Option<Handling<'a>> {
        let caught = Some(node).filter(|it| it.is(&["catch_clause"]))?.first()?;
        let catches_all = caught.has_word(&["Exception", "RuntimeException", "Throwable", "AssertionError"]);
        let swallows = catches_all && is_silent(self, node.field("body")?, Some(caught.text_of("name")));
        swallows.then_some(Handling::Swallows(node.parent()?.field("body")?))
    }

    fn is_test_library(&self, module: &str) -> bool {
        ["org.junit", "org.testng", "org.mockito"].iter().any(|it| module.starts_with(it))
    }
}
