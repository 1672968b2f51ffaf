//! What JavaScript's expressions refer to.

use crate::verify::language::outline::{EVERYWHERE, scope_of};
use crate::verify::language::reference::{Expressions, Link, Root};
use crate::verify::syntax::{Node, Span};

pub const FUNCTION_VALUES: &[&str] = &["arrow_function", "function_expression", "generator_function"];
pub const FUNCTIONS: &[&str] = &[
    "arrow_function",
    "function_expression",
    "generator_function",
    "function_declaration",
    "generator_function_declaration",
    "method_definition",
];
pub const CLASSES: &[&str] = &["class", "class_declaration", "abstract_class_declaration"];

pub const EXPRESSIONS: Expressions = Expressions {
    link,
    names: &["identifier", "shorthand_property_identifier", "this", "import"],
    literals: &["string", "template_string", "number", "regex", "true", "false", "null", "undefined"],
};

/// A class or an object is known by where it starts.
pub fn owner_name(node: Node) -> String {
    format!("@{}", node.start())
}

pub fn scope(node: Node) -> Span {
    match node.parent().is_some_and(|it| it.is(&["variable_declaration"])) {
        true => node.inside(FUNCTIONS).map_or(EVERYWHERE, Node::span),
        false => scope_of(node, &["statement_block", "for_statement", "switch_body"]),
    }
}

/// The text of a string, or of a part of one.
pub fn unescaped(part: Node) -> String {
    let text = part.text();
    match (part.kind(), text.strip_prefix('\\')) {
        ("string", _) => part.children().map(unescaped).collect(),
        ("escape_sequence", Some(escape)) => {
            let digits = escape.strip_prefix(['u', 'x']).map(|it| it.trim_matches(['{', '}']));
            let coded = digits.and_then(|it| char::from_u32(u32::from_str_radix(it, 16).ok()?));
            let named =
                [("n", '\n'), ("r", '\r'), ("t", '\t'), ("0", '\0')].into_iter().find(|it| it.0 == escape);
            coded.or(named.map(|it| it.1)).map_or(escape.into(), String::from)
        }
        _ => text.into(),
    }
}

fn link(node: Node) -> Option<Link> {
    Some(match node.kind() {
        "identifier" | "shorthand_property_identifier" => Link::name(node.text()),
        "this" | "super" => {
            let holder = node.inside(&["class_body", "object"])?;
            let owner = if holder.is(&["object"]) { holder } else { holder.parent()? };
            Link::Start(Root::Receiver(owner_name(owner)).into())
        }
        "member_expression" if node.text() == "import.meta.vitest" => {
            Link::Start(Root::Module("vitest".into()).into())
        }
        "member_expression" => Link::Member(node.field("object")?, node.text_of("property").into()),
        "subscript_expression" => {
            let index = node.field("index").filter(|it| it.is(&["string"]));
            Link::Member(node.field("object")?, index.map_or("[]".into(), unescaped))
        }
        "call_expression" => call(node)?,
        "new_expression" => Link::Call(node.field("constructor")?, node.field("arguments")),
        "parenthesized_expression"
        | "await_expression"
        | "non_null_expression"
        | "as_expression"
        | "satisfies_expression" => Link::Same(node.first()?),
        "ternary_expression" => Link::Same(node.field("consequence")?),
        "object" | "class" => Link::Start(Root::Owner(owner_name(node)).into()),
        _ if node.is(FUNCTION_VALUES) => Link::Start(Root::Function(node.start()).into()),
        _ => return None,
    })
}

fn call(node: Node) -> Option<Link> {
    let (callee, list) = (node.field("function")?, node.field("arguments"));
    let module = list.and_then(Node::first).filter(|it| it.is(&["string"]));
    Some(match module.filter(|_| ["require", "import"].contains(&callee.text())) {
        Some(module) => Link::Start(Root::Module(unescaped(module)).into()),
        None if callee.text_of("property") == "bind" => Link::Same(callee.field("object")?),
        None => Link::Call(callee, list),
    })
}
