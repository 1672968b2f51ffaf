//! Docstrings with examples. Each is a test, and belongs to the test side.

use super::visit::{CLASS, FUNCTION, docstring};
use crate::verify::language::layout::Piece;
use crate::verify::language::outline::{Outline, Test};
use crate::verify::language::title::WILDCARD;
use crate::verify::syntax::Node;

pub const PROMPT: &str = ">>>";

pub fn visit(node: Node, outline: &mut Outline) {
    let body = if node.is(&[FUNCTION, CLASS]) {
        node.field("body")
    } else {
        Some(node).filter(|it| it.is(&["module"]))
    };
    let Some(docstring) = body.and_then(docstring) else { return };
    let owners = [node].into_iter().chain(node.ancestors()).filter(|it| it.is(&[FUNCTION, CLASS]));
    let name = owners.fold(String::new(), |name, owner| format!(".{}{name}", owner.text_of("name")));
    // A docstring is paired with its other self even if only that has examples, so that they can be added or removed.
    let namesakes = outline.layout.pieces.iter().filter(|it| it.key.trim_end_matches('+') == name);
    let key = format!("{name}{}", "+".repeat(namesakes.count()));
    let has_examples = docstring.text().contains(PROMPT);
    outline.layout.pieces.push(Piece { key, span: docstring.span(), scope: None, has_tests: has_examples });
    if !has_examples {
        return;
    }
    outline.tests.push(Test::new(vec![format!("{WILDCARD}{name}")], docstring.span(), docstring.span()));
    let content = docstring.descendants().find(|it| it.is(&["string_content"]));
    outline.checks.extend(content.filter(|it| expects_something(it.text())).map(Node::span));
}

/// An example checks what it is shown to print.
fn expects_something(docstring: &str) -> bool {
    let is_code = |line: &str| line.starts_with(PROMPT) || line.starts_with("...");
    let lines: Vec<_> = docstring.lines().map(str::trim).collect();
    let has_output = lines
        .windows(2)
        .any(|it| matches!(it, [code, next] if is_code(code) && !is_code(next) && !next.is_empty()));
    has_output || lines.iter().any(|line| line.starts_with(">>> assert "))
}
