//! Kotlin's code in the shared forms.

use super::Kotlin;
use super::visit::{CLASSES, EXPRESSIONS, body_of, child};
use crate::verify::language::form::{Form, Forms, Handling, Item, Weight, is_silent};
use crate::verify::syntax::Node;

fn call(node: Node) -> Option<Form> {
    let (callee, list) = (node.first()?, child(node, &["value_arguments"]));
    let (object, name) = match callee.kind() {
        "identifier" => (None, callee.text()),
        "navigation_expression" => (callee.first(), callee.children().last()?.text()),
        _ => (Some(callee), ""),
    };
    let arguments = list.into_iter().flat_map(Node::children).filter_map(|it| it.children().last());
    Some(match list.filter(|_| object.is_none() && name.ends_with("Of")) {
        Some(items) => Form::Wrapper(items),
        None => Form::Call { object, name, arguments: arguments.collect() },
    })
}

impl Forms for Kotlin {
    fn form<'a>(&self, node: Node<'a>) -> Option<Form<'a>> {
        let last = || node.children().last();
        Some(match node.kind() {
            "identifier" if !EXPRESSIONS.is_literal(node) => Form::Name(node.text()),
            "this_expression" => Form::Receiver,
            "navigation_expression" => Form::Member(node.first()?, last()?.text()),
            "index_expression" => Form::Index(node.first()?, last()?),
            "call_expression" => call(node)?,
            "binary_expression" => Form::operation(node)?,
            "in_expression" => Form::Operation(node.first()?, "in", last()?),
            "infix_expression" if node.children().nth(1)?.text() == "to" => Form::pair(node)?,
            "unary_expression" if ["++", "--"].contains(&node.text_of("operator")) => {
                Form::Update(node.first()?)
            }
            "unary_expression" => Form::unary(node)?,
            "parenthesized_expression" | "function_body" | "value_argument" | "when_subject" => {
                Form::Wrapper(last()?)
            }
            "as_expression" | "variable_declaration" => Form::Wrapper(node.first()?),
            "value_arguments" | "collection_literal" => Form::List,
            "property_declaration" if node.parts().any(|it| it.kind() == "=") => {
                Form::Assignment(child(node, &["variable_declaration"])?.first()?, last()?)
            }
            "assignment" => Form::assignment(node)?,
            "if_expression" => {
                let mut parts = node.children();
                Form::Branch { condition: parts.next()?, then: parts.next()?, otherwise: parts.next() }
            }
            "when_entry" => Form::Case { labels: node.fields("condition").collect(), body: vec![last()?] },
            "block" => Form::Block,
            "return_expression" => Form::Return(last()),
            "throw_expression" => Form::Throw,
            _ => return None,
        })
    }

    fn weight(&self, node: Node) -> Option<Weight> {
        let is_a_bracket = ["(", ")"].contains(&node.kind()) && node.is_in(&["parenthesized_expression"]);
        (is_a_bracket || node.kind() == ";").then_some(Weight::Layout)
    }

    fn item<'a>(&self, node: Node<'a>) -> Item<'a> {
        let is_of_a_class = || node.parent().is_some_and(|it| it.is_in(&["class_declaration"]));
        match (node.kind(), child(node, &["class_body", "enum_class_body"])) {
            (_, Some(body)) => Item::Group(body),
            ("package_header" | "import", _) => Item::Wiring,
            ("property_declaration", _) if is_of_a_class() => Item::Field,
            _ => Item::Data,
        }
    }

    fn part<'a>(&self, function: Node<'a>, role: &'static str) -> Option<Node<'a>> {
        match role {
            "parameters" => child(function, &["function_value_parameters"]),
            "body" => body_of(function),
            _ if function.is(&["getter", "setter"]) => {
                child(function.parent()?, &["variable_declaration"])?.first()
            }
            _ => function
                .field(role)
                .or(function.parts().find(|it| ["init", "constructor"].contains(&it.kind()))),
        }
    }

    fn label(&self, node: Node) -> Option<String> {
        (node.is(CLASSES) || node.is(&["function_declaration"])).then(|| node.text_of("name").into())
    }

    fn has_implicit_receiver(&self) -> bool {
        true
    }

    fn error_handling<'a>(&self, node: Node<'a>) -> Option<Handling<'a>> {
        let kind = child(Some(node).filter(|it| it.is(&["catch_block"]))?, &["user_type"])?;
        let catches_all = kind.has_word(&["Exception", "RuntimeException", "Throwable", "AssertionError"]);
        let swallows = catches_all && is_silent(self, child(node, &["block"])?, node.first().map(Node::text));
        swallows.then_some(Handling::Swallows(node.parent()?.first()?))
    }

    fn is_test_library(&self, module: &str) -> bool {
        ["kotlin.test", "org.junit", "io.kotest", "io.mockk", "org.mockito"]
            .iter()
            .any(|it| module.starts_with(it))
    }
}
