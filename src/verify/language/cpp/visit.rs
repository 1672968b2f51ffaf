//! The includes, functions, tests and calls of C++. A function is known by its last name alone, since only a compiler could
//! tell its overloads and scopes apart.

use super::macros;
use crate::verify::language::outline::{EVERYWHERE, Entry, GLOB, Outline, Test, is_conditional};
use crate::verify::language::reference::{Expressions, Link, Root};
use crate::verify::syntax::Node;

pub const CLASSES: &[&str] = &["class_specifier", "struct_specifier", "union_specifier"];
const FUNCTIONS: &[&str] = &["function_definition", "lambda_expression"];
const CONDITIONS: &[&str] = &["if_statement", "try_statement", "switch_statement"];
const TEST_MACROS: [&str; 5] = ["TEST", "TEST_F", "TEST_P", "TYPED_TEST", "TYPED_TEST_P"];

pub const EXPRESSIONS: Expressions = Expressions {
    link,
    names: &["identifier", "this"],
    literals: &[
        "string_literal",
        "raw_string_literal",
        "char_literal",
        "number_literal",
        "true",
        "false",
        "null",
    ],
};

/// `c` of `a::b<T>::c` or of `a->b.c`.
pub fn last_name(node: Node) -> Node {
    std::iter::successors(Some(node), |it| it.field("name").or(it.field("field"))).last().unwrap_or(node)
}

/// The part of a function that has its name and its parameters.
pub fn signature(function: Node) -> Option<Node> {
    let mut parts = std::iter::successors(function.field("declarator"), |it| {
        it.field("declarator").or(it.children().last())
    });
    parts.find(|it| it.kind().ends_with("function_declarator"))
}

fn link(node: Node) -> Option<Link> {
    Some(match node.kind() {
        "identifier" | "qualified_identifier" | "template_function" | "field_expression" => {
            Link::name(last_name(node).text())
        }
        "call_expression" => Link::Call(node.field("function")?, node.field("arguments")),
        "lambda_expression" => Link::Start(Root::Function(node.start()).into()),
        "parenthesized_expression" => Link::Same(node.first()?),
        _ => return None,
    })
}

pub fn visit(node: Node, outline: &mut Outline) {
    match node.kind() {
        "preproc_include" => {
            let module = Root::Module(node.text_of("path").trim_matches(['"', '<', '>']).into());
            outline.bind(GLOB, EVERYWHERE, node, module.into());
        }
        "preproc_function_def" => {
            let mut words = node.text_of("value").split(|it: char| !it.is_alphanumeric() && it != '_');
            let own = words.find(|it| macros::asserts(it) && *it != node.text_of("name"));
            let value = own.map_or(Root::Unknown, |it| Root::Name(it.into()));
            outline.declare(node.text_of("name"), EVERYWHERE, node.start(), value);
            outline.shared.push(node.span());
        }
        "function_definition" => function(node, outline),
        "lambda_expression" => drop(outline.add_function(node, false, None)),
        "init_declarator" => {
            if let Some(lambda) = node.field("value").filter(|it| it.is(&["lambda_expression"])) {
                outline.declare(
                    node.text_of("declarator"),
                    EVERYWHERE,
                    node.start(),
                    Root::Function(lambda.start()),
                );
            }
        }
        "call_expression" => outline.add_call(&EXPRESSIONS, node),
        "throw_statement" if is_conditional(node, CONDITIONS, FUNCTIONS) => outline.checks.push(node.span()),
        _ => {}
    }
}

fn function(node: Node, outline: &mut Outline) {
    let Some((signature, body)) = signature(node).zip(node.field("body")) else { return };
    let name = signature.field("declarator").map_or("", |it| last_name(it).text());
    let is_constant = || {
        node.file()
            .get(node.start()..signature.start())
            .is_some_and(|it| it.to_lowercase().contains("constexpr") || it.contains("consteval"))
    };
    let entry = if is_constant() {
        Entry::Hidden
    } else {
        Entry::Statement(body.field("body").unwrap_or(body).start() + 1)
    };
    let value = outline.add_function(node, true, Some(entry));
    if TEST_MACROS.contains(&name) {
        let titles =
            signature.field("parameters").into_iter().flat_map(Node::children).map(|it| it.text().into());
        outline.tests.push(Test::new(titles.collect(), node.span(), body.span()));
    } else {
        outline.declare(name, EVERYWHERE, node.start(), value);
        outline.shared.push(node.span());
    }
}
