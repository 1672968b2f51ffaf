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
