//! Kotlin's imports, classes, functions, tests, variables and calls.

use crate::verify::language::outline::{EVERYWHERE, Entry, GLOB, Outline, Test, is_conditional, scope_of};
use crate::verify::language::reference::{Expressions, Link, Reference, Root};
use crate::verify::syntax::Node;

pub const CLASSES: &[&str] = &["class_declaration", "object_declaration"];
const FUNCTIONS: &[&str] = &["function_declaration", "lambda_literal"];
const CONDITIONS: &[&str] = &["if_expression", "try_expression", "when_expression"];
const TEST_ANNOTATIONS: &[&str] = &["Test", "ParameterizedTest", "RepeatedTest", "TestFactory"];

pub const EXPRESSIONS: Expressions = Expressions {
    link,
    names: &["identifier", "this_expression"],
    literals: &[
        "string_literal",
        "multiline_string_literal",
        "character_literal",
        "number_literal",
        "float_literal",
    ],
};

/// The grammar gives few parts a field.
pub fn child<'a>(node: Node<'a>, kinds: &[&str]) -> Option<Node<'a>> {
    node.children().find(|it| it.is(kinds))
}

pub fn body_of(function: Node) -> Option<Node> {
    child(function, &["function_body"]).and_then(Node::first).or(child(function, &["block"]))
}

fn owner_name(class: Node) -> String {
    format!("{}@{}", class.text_of("name"), class.start())
}

fn link(node: Node) -> Option<Link> {
    Some(match node.kind() {
        "identifier" => Link::name(node.text()),
        "this_expression" | "super_expression" => {
            Link::Start(Root::Receiver(owner_name(node.inside(CLASSES)?)).into())
        }
        "navigation_expression" => Link::Member(node.first()?, node.children().last()?.text().into()),
        // A lambda after a list of arguments is one more of them.
        "call_expression"
            if node.first()?.is(&["call_expression"]) && child(node, &["value_arguments"]).is_none() =>
        {
            Link::Same(node.first()?)
        }
        "call_expression" => Link::Call(node.first()?, child(node, &["value_arguments", "annotated_lambda"])),
        "lambda_literal" => Link::Start(Root::Function(node.start()).into()),
        "value_argument" => Link::Same(node.children().last()?),
        "parenthesized_expression" | "user_type" | "delegation_specifier" | "constructor_invocation" => {
            Link::Same(node.first()?)
        }
        _ => return None,
    })
}

/// The grammar reads `assertFailsWith<E> { … }` as two comparisons, and Kotest's matchers are infix.
fn is_a_check(node: Node) -> bool {
    match node.kind() {
        "binary_expression" => {
            let name = node.text_of("left");
            node.text_of("operator") == "<" && (name.starts_with("assert") || name.starts_with("should"))
        }
        "infix_expression" => {
            node.children().nth(1).is_some_and(|it| it.text().starts_with("should"))
                && node.first().is_some_and(|it| !EXPRESSIONS.is_constant(it))
        }
        kind => kind == "throw_expression" && is_conditional(node, CONDITIONS, FUNCTIONS),
    }
}

pub fn visit(node: Node, outline: &mut Outline) {
    match node.kind() {
        "import" => import(node, outline),
        _ if node.is(CLASSES) => class(node, outline),
        "function_declaration" => function(node, outline),
        "getter" | "setter" | "anonymous_initializer" | "secondary_constructor" => {
            drop(outline.add_function(node, true, entry(node)))
        }
        "lambda_literal" => drop(outline.add_function(node, false, None)),
        "property_declaration" => {
            let Some(variable) = child(node, &["variable_declaration"]) else { return };
            let value = EXPRESSIONS.reference_in(node.children().last().filter(|it| *it != variable));
            outline.bind(
                variable.first().map_or("", Node::text),
                scope_of(node, &["block", "class_body"]),
                node,
                value,
            );
        }
        "call_expression" => outline.add_call(&EXPRESSIONS, node),
        _ if is_a_check(node) => outline.checks.push(node.span()),
        _ => {}
    }
}

fn import(node: Node, outline: &mut Outline) {
    let names: Vec<_> = node.first().into_iter().flat_map(Node::children).map(Node::text).collect();
    let is_glob = node.has_word(&["*"]);
    let class = names.iter().position(|name| name.starts_with(char::is_uppercase));
    let (package, members) =
        names.split_at(class.unwrap_or(names.len().saturating_sub(usize::from(!is_glob))));
    let value =
        members.iter().fold(Reference::from(Root::Module(package.join("."))), |it, name| it.dot(name));
    let name = node.children().nth(1).map(Node::text).or(names.last().copied()).unwrap_or_default();
    outline.bind(if is_glob { GLOB } else { name }, EVERYWHERE, node, value);
}

fn class(node: Node, outline: &mut Outline) {
    let owner = owner_name(node);
    outline.declare(node.text_of("name"), EVERYWHERE, node.start(), Root::Owner(owner.clone()));
    if let Some(body) = child(node, &["class_body"]) {
        // Inside a class, its members need no `this`.
        outline.declare(GLOB, body.span(), body.start(), Root::Receiver(owner.clone()));
    }
    for base in child(node, &["delegation_specifiers"]).into_iter().flat_map(Node::children) {
        outline.add_base(&owner, base.start(), EXPRESSIONS.reference(base));
    }
}

fn entry(function: Node) -> Option<Entry> {
    let body = body_of(function)?;
    // A contract must stay first.
    let contract = body.first().filter(|it| it.words().next() == Some("contract"));
    Some(match body.is(&["block"]) {
        true => Entry::Statement(contract.map_or(body.start() + 1, Node::end)),
        false => Entry::Expression(body.span()),
    })
}

fn function(node: Node, outline: &mut Outline) {
    let (name, value) = (node.text_of("name"), outline.add_function(node, true, entry(node)));
    match node.inside(CLASSES).filter(|_| node.is_in(&["class_body"])) {
        Some(class) => outline.add_member(&owner_name(class), name, node.start(), value),
        None => outline.declare(name, scope_of(node, &["block"]), node.start(), value),
    }
    let list = child(node, &["function_value_parameters"]);
    for (place, parameter) in
        list.into_iter().flat_map(Node::children).filter(|it| it.is(&["parameter"])).enumerate()
    {
        if let Some(name) = parameter.first() {
            outline.bind_parameter(name, node, place, EXPRESSIONS.reference_in(parameter.children().last()));
        }
    }
    let Some(marks) = child(node, &["modifiers"]).filter(|it| it.has_word(TEST_ANNOTATIONS)) else {
        return outline.shared.push(node.span());
    };
    outline.checks.extend(marks.has_word(&["expected"]).then(|| marks.span()));
    let classes = node.ancestors().filter(|it| it.is(CLASSES)).map(|it| it.text_of("name"));
    let mut titles: Vec<_> =
        [name].into_iter().chain(classes).map(|it| it.trim_matches('`').into()).collect();
    titles.reverse();
    outline.tests.push(Test::new(titles, node.span(), list.unwrap_or(node).start()..node.end()));
}
