//! Ruby's classes, methods, variables and calls.

use crate::verify::language::outline::{EVERYWHERE, Entry, GLOB, Outline, is_conditional, scope_of};
use crate::verify::language::reference::{Expressions, Link, Reference, Root};
use crate::verify::syntax::Node;

pub const CLASSES: &[&str] = &["class", "module"];
pub const METHODS: &[&str] = &["method", "singleton_method"];
pub const BLOCKS: &[&str] = &["block", "do_block"];
pub const BODIES: &[&str] = &["body_statement", "block_body", "then", "else", "begin", "ensure"];
const FUNCTIONS: &[&str] = &["method", "singleton_method", "block", "do_block"];
const CONDITIONS: &[&str] = &["if", "unless", "if_modifier", "unless_modifier", "case", "rescue"];

pub const EXPRESSIONS: Expressions = Expressions {
    link,
    names: &["identifier", "constant", "instance_variable", "class_variable", "global_variable", "self"],
    literals: &["string", "simple_symbol", "integer", "float", "regex", "true", "false", "nil"],
};

fn owner_name(class: Node) -> String {
    format!("{}@{}", class.text_of("name"), class.start())
}

fn link(node: Node) -> Option<Link> {
    Some(match node.kind() {
        "identifier" | "constant" => Link::name(node.text()),
        "self" => Link::Start(Root::Receiver(owner_name(node.inside(CLASSES)?)).into()),
        "scope_resolution" => match node.field("scope") {
            Some(scope) => Link::Member(scope, node.text_of("name").into()),
            None => Link::Same(node.field("name")?),
        },
        "call" if ["new", "call"].contains(&node.text_of("method")) => {
            Link::Call(node.field("receiver")?, node.field("arguments"))
        }
        "call" => Link::Method(node.field("receiver"), node.text_of("method"), node.field("arguments")),
        "lambda" => Link::Start(Root::Function(node.field("body")?.start()).into()),
        "parenthesized_statements" => Link::Same(node.first()?),
        _ => return None,
    })
}

pub fn visit(node: Node, outline: &mut Outline) {
    match node.kind() {
        _ if node.is(CLASSES) => class(node, outline),
        _ if node.is(METHODS) => method(node, outline),
        _ if node.is(BLOCKS) => {
            let is_stored = node.parent().is_some_and(|it| it.is(&["lambda"]) && it.role() == "right");
            outline.add_function(node, is_stored, entry(node));
        }
        "assignment" => {
            if let Some(name) = node.field("left").filter(|it| it.is(&["identifier", "constant"])) {
                let value = EXPRESSIONS.reference_in(node.field("right"));
                outline.bind(name.text(), scope_of(node, FUNCTIONS), node, value);
            }
        }
        "call" => call(node, outline),
        // A method that takes no arguments is called by its bare name.
        "identifier" if node.is_in(BODIES) => outline.add_call(&EXPRESSIONS, node),
        _ => {}
    }
}

fn entry(function: Node) -> Option<Entry> {
    let body = function.field("body")?;
    if !body.is(BODIES) {
        return Some(Entry::Expression(body.span()));
    }
    body.first().filter(|it| !it.is(&["rescue", "ensure"])).map(|it| Entry::Statement(it.start()))
}

fn class(node: Node, outline: &mut Outline) {
    let owner = owner_name(node);
    let name = node.text_of("name").rsplit("::").next().unwrap_or_default();
    outline.declare(name, EVERYWHERE, node.start(), Root::Owner(owner.clone()));
    if let Some(outer) = node.inside(CLASSES) {
        outline.add_member(&owner_name(outer), name, node.start(), Root::Owner(owner.clone()));
    }
    if let Some(base) = node.field("superclass").and_then(Node::first) {
        outline.add_base(&owner, base.start(), EXPRESSIONS.reference(base));
    }
    // A class that is opened again may be anyone's.
    let is_reopened = node.field("superclass").is_none() && !node.text_of("name").contains("Test");
    outline.patches.extend(
        (is_reopened
            && node.descendants().any(|it| {
                it.is(METHODS) && !it.text_of("name").starts_with("test") && it.inside(CLASSES) == Some(node)
            }))
        .then(|| node.span()),
    );
}

fn method(node: Node, outline: &mut Outline) {
    let (name, value) = (node.text_of("name"), outline.add_function(node, true, entry(node)));
    if let Some(class) = node.inside(CLASSES) {
        outline.add_member(&owner_name(class), name, node.start(), value.clone());
    }
    // A module's methods are mixed in where the syntax doesn't show it, so each is known by its bare name too.
    let scope = node.inside(&["class"]).map_or(EVERYWHERE, Node::span);
    outline.declare(name, scope, node.start(), value.clone());
    if node
        .inside(&["class"])
        .is_some_and(|it| it.text_of("name").ends_with("Test") || it.text_of("name").ends_with("TestCase"))
    {
        outline.declare(name, node.file().len()..EVERYWHERE.end, node.start(), value);
    }
    for (place, parameter) in node.field("parameters").into_iter().flat_map(Node::children).enumerate() {
        outline.bind_parameter(
            parameter.field("name").unwrap_or(parameter),
            node,
            place,
            Reference::default(),
        );
    }
}

fn call(node: Node, outline: &mut Outline) {
    outline.add_call(&EXPRESSIONS, node);
    let first = node.field("arguments").and_then(Node::first);
    match (node.text_of("method"), first.filter(|_| node.field("receiver").is_none())) {
        ("require" | "require_relative", Some(name)) => {
            let module = Root::Module(name.text().trim_matches(['"', '\'']).into());
            outline.bind(GLOB, EVERYWHERE, node, module.into());
        }
        ("raise" | "fail", _) if is_conditional(node, CONDITIONS, FUNCTIONS) => {
            outline.checks.push(node.span())
        }
        ("define_method" | "class_eval" | "prepend" | "const_set" | "configure", _) => {
            outline.patches.push(node.span())
        }
        _ => {}
    }
}
