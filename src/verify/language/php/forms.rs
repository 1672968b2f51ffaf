//! PHP's code in the shared forms.

use super::Php;
use super::visit::{CLASSES, METHOD_CALLS, object_of};
use crate::verify::language::form::{Form, Forms, Handling, Item, Weight, is_silent};
use crate::verify::pattern::pattern;
use crate::verify::syntax::Node;

fn last_word(node: Node<'_>) -> &str {
    node.words().last().unwrap_or_default()
}

fn call<'a>(object: Option<Node<'a>>, name: Node<'a>, list: Option<Node<'a>>) -> Form<'a> {
    let arguments = list.into_iter().flat_map(Node::children).filter_map(|it| it.children().last()).collect();
    Form::Call { object, name: last_word(name), arguments }
}

impl Forms for Php {
    fn form<'a>(&self, node: Node<'a>) -> Option<Form<'a>> {
        let last = || node.children().last();
        Some(match node.kind() {
            "name" if node.text() == "this" => Form::Receiver,
            "name" => Form::Name(node.text()),
            "relative_scope" => Form::Name("Self"),
            "member_access_expression"
            | "nullsafe_member_access_expression"
            | "scoped_property_access_expression" => Form::Member(object_of(node)?, last_word(node)),
            "class_constant_access_expression" => Form::Member(node.first()?, last_word(node)),
            "subscript_expression" => Form::Index(node.first()?, last()?),
            _ if node.is(METHOD_CALLS) => call(object_of(node), node.field("name")?, node.field("arguments")),
            "function_call_expression" => call(None, node.field("function")?, node.field("arguments")),
            "object_creation_expression" => call(None, node.first()?, node.children().nth(1)),
            "binary_expression" if node.text_of("operator") == "." => {
                Form::Operation(node.field("left")?, "+", node.field("right")?)
            }
            "binary_expression" => Form::operation(node)?,
            "unary_op_expression" => Form::unary(node)?,
            "array_element_initializer" if node.children().count() == 2 => Form::pair(node)?,
            "variable_name"
            | "qualified_name"
            | "parenthesized_expression"
            | "expression_statement"
            | "cast_expression"
            | "argument"
            | "array_element_initializer"
            | "else_clause" => Form::Wrapper(last()?),
            "array_creation_expression" => Form::List,
            "const_element" | "property_element" | "static_variable_declaration" => {
                Form::Assignment(node.first()?, node.children().nth(1)?)
            }
            "assignment_expression" | "augmented_assignment_expression" => Form::assignment(node)?,
            "update_expression" => Form::Update(node.first()?),
            "if_statement" | "else_if_clause" | "conditional_expression" => Form::Branch {
                condition: node.field("condition")?,
                then: node.field("body")?,
                otherwise: node.field("alternative"),
            },
            "case_statement" => {
                Form::Case { labels: node.fields("value").collect(), body: node.children().skip(1).collect() }
            }
            "match_conditional_expression" => {
                Form::Case { labels: node.first()?.children().collect(), body: vec![last()?] }
            }
            "compound_statement" => Form::Block,
            "return_statement" => Form::Return(node.first()),
            "throw_expression" => Form::Throw,
            _ => return None,
        })
    }

    fn weight(&self, node: Node) -> Option<Weight> {
        // Frameworks act on annotations. These are only for readers and type checkers.
        let is_prose =
            |tag: &str| ["param", "return", "var", "throws", "see", "link", "since", "author"].contains(&tag);
        match node.kind() {
            // The grammar lets what is outside PHP's tags stand anywhere, as it does a comment.
            "text_interpolation" => Some(Weight::Code),
            "comment" if !pattern!(r"[\s*]@([\w-]+)").groups(node.text()).all(is_prose) => Some(Weight::Read),
            "(" | ")" if node.is_in(&["parenthesized_expression"]) => Some(Weight::Layout),
            _ => None,
        }
    }

    fn item<'a>(&self, node: Node<'a>) -> Item<'a> {
        match (node.kind(), node.field("body")) {
            (_, Some(body)) if node.is(CLASSES) || node.is(&["namespace_definition"]) => Item::Group(body),
            ("namespace_definition" | "namespace_use_declaration" | "php_tag", _) => Item::Wiring,
            ("property_declaration", _) if !node.has_word(&["static"]) => Item::Field,
            _ => Item::Data,
        }
    }

    fn error_handling<'a>(&self, node: Node<'a>) -> Option<Handling<'a>> {
        let kinds = Some(node).filter(|it| it.is(&["catch_clause"]))?.field("type")?;
        let error = node.field("name").map(last_word);
        let swallows = kinds.has_word(&["Throwable", "Exception", "Error"])
            && is_silent(self, node.field("body")?, error);
        swallows.then_some(Handling::Swallows(node.parent()?.field("body")?))
    }

    fn is_test_library(&self, module: &str) -> bool {
        ["PHPUnit\\", "Mockery"].iter().any(|it| module.starts_with(it))
    }
}
