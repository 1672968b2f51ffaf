//! TypeScript's types, whose syntax grows faster than its grammar.

use crate::verify::syntax::{Node, Span};

const TYPES: &[&str] = &[
    "type_alias_declaration",
    "interface_declaration",
    "type_annotation",
    "type_parameters",
    "type_arguments",
];
const CODE: &[&str] = &["statement_block", "expression_statement", "lexical_declaration"];

/// Whether a syntax error is in a type, and has swallowed no code.
pub fn holds(error: Node) -> bool {
    let is_in_an_export =
        error.text() == "type" && error.parent().is_some_and(|it| it.is(&["export_statement"]));
    let is_in_a_type = error.ancestors().take_while(|it| !it.is(CODE)).any(|it| it.is(TYPES));
    (is_in_a_type || is_in_an_export) && !error.descendants().any(|it| it.is(CODE))
}

/// Whether the compiler takes this out.
pub fn is_erased(node: Node) -> bool {
    const DECLARED: &[&str] = &[
        "ambient_declaration",
        "function_signature",
        "method_signature",
        "abstract_method_signature",
        "index_signature",
        "implements_clause",
        "type_predicate_annotation",
        "asserts_annotation",
        "override_modifier",
    ];
    let is_whole = |it: Node| it.is(TYPES) || it.is(DECLARED);
    let is_marked = || node.parts().any(|it| it.kind() == "type" && !it.is_named());
    match node.parent().map_or("", Node::kind) {
        _ if node.is(&["import_statement", "export_statement", "import_specifier"]) => {
            is_marked() || node.field("declaration").is_some_and(is_whole)
        }
        "as_expression" | "satisfies_expression" | "non_null_expression" => {
            node.parent().and_then(Node::first) != Some(node)
        }
        "optional_parameter" | "public_field_definition" if ["?", "!", "readonly"].contains(&node.kind()) => {
            true
        }
        _ => is_whole(node),
    }
}

/// Each `import("a")` in a list of types. The grammar takes `load<typeof import("a")>()` for a broken comparison.
pub fn imported(root: Node) -> Vec<Span> {
    let tokens: Vec<_> = root.descendants().filter(|it| it.is_leaf()).collect();
    let imports = tokens.windows(2).filter_map(|pair| match pair {
        [before, token] if ["typeof", "<"].contains(&before.text()) && token.text() == "import" => {
            token.inside(&["call_expression"]).filter(|call| call.start() == token.start())
        }
        _ => None,
    });
    imports.map(Node::span).collect()
}
