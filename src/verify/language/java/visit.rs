//! Java's imports, classes, methods, tests, variables and calls.

use crate::verify::language::outline::{EVERYWHERE, Entry, GLOB, Outline, Test, is_conditional, scope_of};
use crate::verify::language::reference::{Expressions, Link, Reference, Root};
use crate::verify::syntax::Node;

pub const CLASSES: &[&str] =
    &["class_declaration", "interface_declaration", "enum_declaration", "record_declaration"];
const FUNCTIONS: &[&str] = &["method_declaration", "lambda_expression"];
const CONDITIONS: &[&str] =
    &["if_statement", "try_statement", "try_with_resources_statement", "switch_expression"];
const TEST_ANNOTATIONS: [&str; 7] =
    ["Test", "ParameterizedTest", "RepeatedTest", "TestFactory", "TestTemplate", "Theory", "Property"];

pub const EXPRESSIONS: Expressions = Expressions {
    link,
    names: &["identifier", "type_identifier", "this"],
    literals: &[
        "string_literal",
        "character_literal",
        "decimal_integer_literal",
        "hex_integer_literal",
        "decimal_floating_point_literal",
        "true",
        "false",
        "null_literal",
    ],
};

fn owner_name(class: Node) -> String {
    format!("{}@{}", class.text_of("name"), class.start())
}

/// A type stands for its values.
fn link(node: Node) -> Option<Link> {
    Some(match node.kind() {
        "identifier" | "type_identifier" => Link::name(node.text()),
        "this" | "super" => Link::Start(Root::Receiver(owner_name(node.inside(CLASSES)?)).into()),
        "field_access" | "scoped_type_identifier" | "method_reference" => {
            Link::Member(node.first()?, node.parts().last()?.text().into())
        }
        "method_invocation" => {
            Link::Method(node.field("object"), node.text_of("name"), node.field("arguments"))
        }
        "object_creation_expression" => Link::Call(node.field("type")?, node.field("arguments")),
        "lambda_expression" => Link::Start(Root::Function(node.start()).into()),
        "parenthesized_expression" | "generic_type" | "cast_expression" => Link::Same(node.first()?),
        _ => return None,
    })
}

pub fn visit(node: Node, outline: &mut Outline) {
    match node.kind() {
        "import_declaration" => import(node, outline),
        _ if node.is(CLASSES) => class(node, outline),
        "method_declaration" => method(node, outline),
        "constructor_declaration" | "compact_constructor_declaration" => {
            let Some(body) = node.field("body") else { return };
            // A call of another constructor must stay first.
            let call = body.first().filter(|it| it.is(&["explicit_constructor_invocation"]));
            outline.add_function(
                node,
                true,
                Some(Entry::Statement(call.map_or(body.start() + 1, Node::end))),
            );
        }
        "lambda_expression" => drop(outline.add_function(node, false, None)),
        "variable_declarator" => variable(node, outline),
        "method_invocation" => outline.add_call(&EXPRESSIONS, node),
        "static_initializer" => outline.patches.push(node.span()),
        "assignment_expression"
            if node.field("left").is_some_and(|it| !["", "this"].contains(&it.text_of("object"))) =>
        {
            outline.patches.push(node.span());
        }
        "assert_statement" => {
            let checks = node.first().is_some_and(|it| !EXPRESSIONS.is_constant(it) || it.is(&["false"]));
            outline.checks.extend(checks.then(|| node.span()));
        }
        "throw_statement" if is_conditional(node, CONDITIONS, FUNCTIONS) => outline.checks.push(node.span()),
        _ => {}
    }
}

fn import(node: Node, outline: &mut Outline) {
    let names: Vec<_> = node.descendants().filter(|it| it.is(&["identifier"])).map(Node::text).collect();
    let class = names.iter().position(|name| name.starts_with(char::is_uppercase));
    let (module, members) = names.split_at(class.map_or(names.len(), |at| at + 1));
    let value = members.iter().fold(Reference::from(Root::Module(module.join("."))), |it, name| it.dot(name));
    let is_glob = node.children().any(|it| it.is(&["asterisk"]));
    outline.bind(if is_glob { GLOB } else { names.last().unwrap_or(&"") }, EVERYWHERE, node, value);
}

fn class(node: Node, outline: &mut Outline) {
    let (name, owner) = (node.text_of("name"), owner_name(node));
    let own = Reference::from(Root::Owner(owner.clone()));
    match node.inside(CLASSES) {
        Some(outer) => outline.add_member(&owner_name(outer), name, node.start(), own),
        None => {
            outline.declare(name, EVERYWHERE, node.start(), own.clone());
            // An import of the file is one of its class.
            outline.declare(GLOB, node.file().len()..EVERYWHERE.end, node.start(), own);
        }
    }
    // Inside a class, its members need no `this`.
    let body = node.field("body").unwrap_or(node);
    outline.declare(GLOB, body.span(), body.start(), Root::Receiver(owner.clone()));
    let lists =
        ["superclass", "interfaces"].into_iter().filter_map(|role| node.field(role)).flat_map(Node::children);
    for base in lists.flat_map(|it| if it.is(&["type_list"]) { it.children().collect() } else { vec![it] }) {
        outline.add_base(&owner, base.start(), EXPRESSIONS.reference(base));
    }
}

fn method(node: Node, outline: &mut Outline) {
    let Some(class) = node.inside(CLASSES) else { return };
    let name = node.text_of("name");
    let entry = node.field("body").map(|body| Entry::Statement(body.start() + 1));
    let value = outline.add_function(node, true, entry);
    outline.add_member(&owner_name(class), name, node.start(), value);
    outline.add_return(node, node.start(), EXPRESSIONS.reference_in(node.field("type")));
    for (place, parameter) in node.field("parameters").into_iter().flat_map(Node::children).enumerate() {
        if let Some(name) = parameter.field("name") {
            outline.bind_parameter(name, node, place, EXPRESSIONS.reference_in(parameter.field("type")));
        }
    }

    let annotations = || node.first().into_iter().filter(|it| it.is(&["modifiers"])).flat_map(Node::children);
    let named = |names: &'static [&str]| {
        annotations().find(|it| names.contains(&it.text_of("name").rsplit('.').next().unwrap_or_default()))
    };
    let mark = named(&TEST_ANNOTATIONS);
    // JUnit 3 knows a test by its name.
    if mark.is_none() && !(name.starts_with("test") && class.field("superclass").is_some()) {
        return outline.shared.push(node.span());
    }
    let expects_a_throw = |it: &Node| it.role() == "key" && it.text().starts_with("expected");
    outline.checks.extend(mark.into_iter().flat_map(Node::descendants).find(expects_a_throw).map(Node::span));
    let shown =
        named(&["DisplayName"]).and_then(|it| it.descendants().find(|it| it.is(&["string_fragment"])));
    for title in [name].into_iter().chain(shown.map(Node::text)) {
        let classes = node.ancestors().filter(|it| it.is(CLASSES)).map(|it| it.text_of("name"));
        let mut titles: Vec<_> = [title].into_iter().chain(classes).map(String::from).collect();
        titles.reverse();
        outline.tests.push(Test::new(
            titles,
            node.span(),
            node.field("parameters").unwrap_or(node).start()..node.end(),
        ));
    }
}

fn variable(node: Node, outline: &mut Outline) {
    let Some(declaration) = node.parent() else { return };
    let kind = declaration.field("type").filter(|it| it.text() != "var");
    let lambda = node.field("value").filter(|it| it.is(&["lambda_expression"]));
    let (name, value) =
        (node.text_of("name"), EXPRESSIONS.reference_in(lambda.or(kind).or(node.field("value"))));
    match node.inside(CLASSES).filter(|_| declaration.is(&["field_declaration"])) {
        Some(class) => outline.add_member(&owner_name(class), name, node.start(), value),
        None => outline.bind(name, scope_of(node, &["block"]), node, value),
    }
}
