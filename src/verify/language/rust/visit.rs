//! Rust's functions, types, macros, variables and calls.

use crate::verify::language::outline::{Call, Entry, Outline, scope_of};
use crate::verify::language::reference::{Expressions, Link, Reference, Root};
use crate::verify::syntax::{Node, Span};

pub const EXPRESSIONS: Expressions = Expressions {
    link,
    names: &["identifier", "self", "metavariable"],
    literals: &[
        "string_literal",
        "raw_string_literal",
        "char_literal",
        "integer_literal",
        "float_literal",
        "boolean_literal",
    ],
};

pub fn scope(node: Node) -> Span {
    scope_of(node, &["block", "declaration_list"])
}

/// Where a path starts.
pub fn start_of_path(name: &str, node: Node) -> Reference {
    let is_in_inline_module = || node.inside(&["mod_item"]).is_some();
    match name {
        "super" if is_in_inline_module() => Root::Module("self".into()),
        "crate" | "super" | "self" => Root::Module(name.into()),
        "Self" => node.inside(&["impl_item"]).map_or(Root::Unknown, |it| Root::Owner(type_name(it))),
        _ => Root::Name(name.into()),
    }
    .into()
}

fn type_name(implementation: Node) -> String {
    let kind = implementation.field("type").into_iter().flat_map(Node::descendants);
    kind.filter(|it| it.is(&["type_identifier"])).map(Node::text).take(1).collect()
}

/// A type stands for its values.
fn link(node: Node) -> Option<Link> {
    Some(match node.kind() {
        "self" if node.role() != "path" => Link::Start(start_of_path("Self", node)),
        "identifier" | "type_identifier" | "crate" | "super" | "self" => {
            Link::Start(start_of_path(node.text(), node))
        }
        "scoped_identifier" | "scoped_type_identifier" => match node.field("path") {
            Some(path) => Link::Member(path, node.text_of("name").into()),
            None => Link::name(node.text_of("name")),
        },
        "field_expression" => Link::Member(node.field("value")?, node.text_of("field").into()),
        "call_expression" => Link::Call(node.field("function")?, node.field("arguments")),
        "closure_expression" => Link::Start(Root::Function(node.start()).into()),
        "reference_expression" | "reference_type" => Link::Same(node.children().last()?),
        "generic_function"
        | "generic_type"
        | "parenthesized_expression"
        | "try_expression"
        | "await_expression"
        | "struct_expression" => Link::Same(node.first()?),
        _ => return None,
    })
}

/// Macros have names of their own, which end with `!`.
pub fn as_macro(mut reference: Reference) -> Reference {
    match (reference.members.last_mut(), &mut reference.root) {
        (Some(name), _) | (None, Root::Name(name)) => name.push('!'),
        _ => {}
    }
    reference
}

pub fn visit(node: Node, outline: &mut Outline) {
    match node.kind() {
        "function_item" => function(node, outline),
        "closure_expression" => drop(outline.add_function(node, node.role() == "value", None)),
        "macro_definition" => {
            let value = outline.add_function(node, true, Some(Entry::Hidden));
            outline.declare(&format!("{}!", node.text_of("name")), scope(node), node.start(), value);
            // Its code is the caller's, wherever it is declared.
            outline.test_code.push(node.span());
        }
        "struct_item" | "enum_item" => {
            outline.declare(
                node.text_of("name"),
                scope(node),
                node.start(),
                Root::Owner(node.text_of("name").into()),
            );
        }
        "let_declaration" => {
            let name = node.field("pattern").filter(|it| it.is(&["identifier"])).map_or("", Node::text);
            let value = EXPRESSIONS.reference_in(node.field("value").or(node.field("type")));
            outline.bind(name, node.start()..scope(node).end, node, value);
        }
        "call_expression" => {
            outline.add_call(&EXPRESSIONS, node);
            let callee = EXPRESSIONS.reference_in(node.field("function"));
            let is_patch = matches!(callee.names()[..], [.., "set_var" | "remove_var" | "set_current_dir"]);
            outline.patches.extend(is_patch.then(|| node.span()));
        }
        "macro_invocation" => {
            let callee = as_macro(EXPRESSIONS.reference_in(node.field("macro")));
            add_tokens_call(node.start(), callee, node.children().last().unwrap_or(node), outline);
        }
        "token_tree" | "token_repetition" => calls_in_tokens(node, outline),
        "try_expression" => outline.checks.push(node.end() - 1..node.end()),
        _ => {}
    }
}

fn function(node: Node, outline: &mut Outline) {
    let runs_at_compile_time =
        node.children().any(|it| it.is(&["function_modifiers"]) && it.text().contains("const"));
    // An inner attribute must stay first.
    let start = |body: Node| {
        body.children()
            .take_while(|it| it.is(&["inner_attribute_item"]))
            .last()
            .map_or(body.start() + 1, Node::end)
    };
    let entry = |body| if runs_at_compile_time { Entry::Hidden } else { Entry::Statement(start(body)) };
    let value = outline.add_function(node, true, node.field("body").map(entry));
    let name = node.text_of("name");
    match node.parent().and_then(Node::parent) {
        Some(holder) if holder.is(&["impl_item"]) => {
            outline.add_member(&type_name(holder), name, node.start(), value)
        }
        holder => {
            if let Some(module) = holder.filter(|it| it.is(&["mod_item"])) {
                outline.add_member(module.text_of("name"), name, node.start(), value.clone());
            }
            outline.declare(name, scope(node), node.start(), value);
        }
    }
    if let Some(kind) = node.field("return_type") {
        outline.add_return(node, node.start(), EXPRESSIONS.reference(kind));
    }
    let parameters =
        node.field("parameters").into_iter().flat_map(Node::children).filter(|it| it.is(&["parameter"]));
    for (place, parameter) in parameters.enumerate() {
        if let Some(name) = parameter.field("pattern") {
            outline.bind_parameter(name, node, place, EXPRESSIONS.reference_in(parameter.field("type")));
        }
    }
}

fn add_tokens_call(start: usize, callee: Reference, tokens: Node, outline: &mut Outline) {
    // `assert!(false)` fails outright.
    let is_constant = EXPRESSIONS.is_constant(tokens) && tokens.first().is_none_or(|it| it.text() != "false");
    let variables = usize::from(!is_constant);
    outline.calls.push(Call { span: start..tokens.end(), callee, arguments: Vec::new(), variables });
}

/// A macro's input is only tokens, in which a name before brackets is a call.
fn calls_in_tokens(tokens: Node, outline: &mut Outline) {
    let parts: Vec<_> = tokens.parts().filter(|it| !it.is_comment()).collect();
    for (at, list) in parts.iter().enumerate().filter(|(_, it)| it.is(&["token_tree"])) {
        let mut before = parts.iter().take(at).rev().copied().peekable();
        let is_macro = before.next_if(|it| it.text() == "!").is_some();
        let Some(mut first) = before.next_if(|it| it.is(&["identifier"])) else { continue };
        let mut members = Vec::new();
        while before.next_if(|it| it.text() == "::").is_some() {
            let Some(outer) = before.next() else { break };
            members.push(std::mem::replace(&mut first, outer).text().to_owned());
        }
        let mut callee = match before.next().map(Node::text) {
            Some("fn") => continue,
            Some(".") => Reference::default().dot(first.text()),
            _ => start_of_path(first.text().trim_start_matches('$'), first),
        };
        callee.members.extend(members.into_iter().rev());
        add_tokens_call(first.start(), if is_macro { as_macro(callee) } else { callee }, *list, outline);
    }
}
