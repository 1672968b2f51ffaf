//! PHP's imports, classes, functions, tests, variables and calls.

use crate::verify::language::outline::{EVERYWHERE, Entry, GLOB, Outline, Test, is_conditional, scope_of};
use crate::verify::language::reference::{Expressions, Link, Reference, Root};
use crate::verify::syntax::Node;

pub const CLASSES: &[&str] =
    &["class_declaration", "trait_declaration", "interface_declaration", "enum_declaration"];
pub const METHOD_CALLS: &[&str] =
    &["member_call_expression", "nullsafe_member_call_expression", "scoped_call_expression"];
const FUNCTIONS: &[&str] =
    &["method_declaration", "function_definition", "anonymous_function", "arrow_function"];
const CONDITIONS: &[&str] = &["if_statement", "try_statement", "switch_statement", "match_expression"];

pub const EXPRESSIONS: Expressions = Expressions {
    link,
    names: &["name"],
    literals: &["string", "encapsed_string", "integer", "float", "boolean", "null"],
};

fn owner_name(class: Node) -> String {
    format!("{}@{}", class.text_of("name"), class.start())
}

pub fn object_of(member: Node) -> Option<Node> {
    member.field("object").or(member.field("scope"))
}

fn link(node: Node) -> Option<Link> {
    Some(match node.kind() {
        _ if node.is(&["relative_scope"]) || node.text() == "$this" => {
            Link::Start(Root::Receiver(owner_name(node.inside(CLASSES)?)).into())
        }
        "name" | "variable_name" => Link::name(node.text()),
        "qualified_name" => Link::Start(Root::Module(node.text().trim_start_matches('\\').into()).into()),
        "member_access_expression" | "nullsafe_member_access_expression" => {
            Link::Member(object_of(node)?, format!("${}", node.text_of("name")))
        }
        _ if node.is(METHOD_CALLS) => {
            Link::Method(object_of(node), node.text_of("name"), node.field("arguments"))
        }
        "function_call_expression" => Link::Call(node.field("function")?, node.field("arguments")),
        "object_creation_expression" => Link::Call(node.first()?, node.children().nth(1)),
        "anonymous_function" | "arrow_function" => Link::Start(Root::Function(node.start()).into()),
        "parenthesized_expression" | "argument" | "named_type" => Link::Same(node.children().last()?),
        _ => return None,
    })
}

pub fn visit(node: Node, outline: &mut Outline) {
    match node.kind() {
        "namespace_use_clause" => import(node, outline),
        _ if node.is(CLASSES) => class(node, outline),
        _ if node.is(FUNCTIONS) => function(node, outline),
        "assignment_expression" => match node.field("left") {
            Some(name) if name.is(&["variable_name"]) => {
                let value = EXPRESSIONS.reference_in(node.field("right"));
                outline.bind(name.text(), scope_of(node, FUNCTIONS), node, value);
            }
            Some(target)
                if target.is(&["scoped_property_access_expression"]) || target.text().starts_with("$_") =>
            {
                outline.patches.push(node.span())
            }
            _ => {}
        },
        _ if node.is(METHOD_CALLS) || node.is(&["function_call_expression"]) => {
            outline.add_call(&EXPRESSIONS, node)
        }
        "throw_expression" if is_conditional(node, CONDITIONS, FUNCTIONS) => outline.checks.push(node.span()),
        _ => {}
    }
}

fn import(clause: Node, outline: &mut Outline) {
    let Some(name) = clause.first().map(|it| it.text().trim_start_matches('\\')) else { return };
    let group = clause.parent().filter(|it| it.is(&["namespace_use_group"])).and_then(Node::parent);
    let whole =
        group.and_then(Node::first).map_or(name.into(), |prefix| format!("{}\\{name}", prefix.text()));
    let own = name.rsplit('\\').next().unwrap_or(name);
    let mut value = Reference::from(Root::Module(whole));
    value.members.extend(clause.field("type").map(|_| own.into()));
    outline.bind(clause.field("alias").map_or(own, Node::text), EVERYWHERE, clause, value);
}

fn class(node: Node, outline: &mut Outline) {
    let owner = owner_name(node);
    outline.declare(node.text_of("name"), EVERYWHERE, node.start(), Root::Owner(owner.clone()));
    // An import of the file is one of its class.
    outline.declare(GLOB, node.file().len()..EVERYWHERE.end, node.start(), Root::Owner(owner.clone()));
    let members = node.field("body").into_iter().flat_map(Node::children);
    let lists = node.children().chain(members).filter(|it| it.is(&["base_clause", "use_declaration"]));
    for base in lists.flat_map(Node::children) {
        outline.add_base(&owner, base.start(), EXPRESSIONS.reference(base));
    }
}

/// By its name, an attribute, or an annotation in the comment before it.
fn is_a_test(method: Node) -> bool {
    let before = method.parent().and_then(|it| it.parts().take_while(|it| *it != method).last());
    method.text_of("name").starts_with("test")
        || method.field("attributes").is_some_and(|it| it.has_word(&["Test"]))
        || before.is_some_and(|it| it.is_comment() && it.text().split_whitespace().any(|it| it == "@test"))
}

fn function(node: Node, outline: &mut Outline) {
    let name = node.text_of("name");
    let entry = node
        .field("body")
        .filter(|it| it.is(&["compound_statement"]))
        .map(|it| Entry::Statement(it.start() + 1));
    let value = outline.add_function(node, !name.is_empty(), entry);
    for (place, parameter) in node.field("parameters").into_iter().flat_map(Node::children).enumerate() {
        if let Some(name) = parameter.field("name") {
            outline.bind_parameter(name, node, place, EXPRESSIONS.reference_in(parameter.field("type")));
        }
    }
    match node.inside(CLASSES).filter(|_| node.is(&["method_declaration"])) {
        Some(class) => {
            outline.add_member(&owner_name(class), name, node.start(), value);
            if is_a_test(node) {
                let body = node.field("parameters").unwrap_or(node).start()..node.end();
                return outline.tests.push(Test::new(vec![name.into()], node.span(), body));
            }
        }
        None if name.is_empty() => return,
        None => outline.declare(name, EVERYWHERE, node.start(), value),
    }
    outline.shared.push(node.span());
}
