//! JavaScript's tests: the calls of `it`, `test` and `describe`, and Vitest's blocks of tests inside source.

use super::expressions::{EXPRESSIONS, FUNCTION_VALUES, unescaped};
use crate::verify::language::outline::{Outline, Test};
use crate::verify::language::reference::Root;
use crate::verify::language::title::WILDCARD;
use crate::verify::pattern::pattern;
use crate::verify::syntax::Node;

pub const IN_SOURCE: &str = "import.meta.vitest";
const GROUPS: [&str; 6] = ["describe", "suite", "context", "xdescribe", "fdescribe", "xcontext"];
const TESTS: [&str; 6] = ["it", "test", "specify", "xit", "fit", "xtest"];
const MODIFIERS: [&str; 14] = [
    "()",
    "only",
    "skip",
    "todo",
    "each",
    "for",
    "concurrent",
    "sequential",
    "serial",
    "failing",
    "fails",
    "skipIf",
    "runIf",
    "shuffle",
];

#[derive(PartialEq)]
enum Kind {
    Group,
    Test,
    /// It has a title and a callback, so it may be either under another name.
    Other,
}

struct Block<'a> {
    kind: Kind,
    title: Node<'a>,
    callback: Option<Node<'a>>,
    /// Its title is a template for the rows of a table.
    is_table: bool,
}

fn block(call: Node) -> Option<Block> {
    let list =
        Some(call).filter(|it| it.is(&["call_expression"]) && it.role() != "function")?.field("arguments")?;
    let title = list.first().filter(|_| list.is(&["arguments"]))?;
    let callback = list.children().find(|it| it.is(FUNCTION_VALUES));
    let callee = EXPRESSIONS.reference(call.field("function")?);
    let names = callee.names();
    let has_text = title.is(&["string", "template_string"]);
    let has_a_name = matches!(callee.root, Root::Name(_));
    // Neither `pattern.test(text)` nor a helper's `test(value)` is a test.
    let is_plain = || {
        has_a_name
            && names.first().is_some_and(|it| TESTS.contains(it))
            && (has_text || list.children().count() > 1)
    };
    let kind = match names.iter().rev().find(|name| !MODIFIERS.contains(name))? {
        name if GROUPS.contains(name) => Kind::Group,
        name if TESTS.contains(name) && (callback.is_some() || is_plain()) => Kind::Test,
        _ if names.len() - names.iter().filter(|it| MODIFIERS.contains(it)).count() > 1 => return None,
        _ if has_a_name && has_text && callback.is_some() => Kind::Other,
        _ => return None,
    };
    Some(Block { kind, title, callback, is_table: names.contains(&"each") || names.contains(&"for") })
}

pub fn is_callback_of_a_test(function: Node) -> bool {
    let call = function.parent().and_then(Node::parent);
    call.and_then(block).is_some_and(|it| it.kind != Kind::Group && it.callback == Some(function))
}

/// A title's text, with a wildcard for each part that is computed.
fn title_of(block: &Block) -> String {
    let (mut title, mut waiting) = (String::new(), vec![block.title]);
    while let Some(node) = waiting.pop() {
        match node.kind() {
            "string" | "string_fragment" | "escape_sequence" => title += &unescaped(node),
            "binary_expression" if node.text_of("operator") != "+" => title += WILDCARD,
            "template_string" | "binary_expression" | "parenthesized_expression" => {
                waiting.extend(node.children().collect::<Vec<_>>().into_iter().rev());
            }
            _ => title += WILDCARD,
        }
    }
    if block.is_table { without_placeholders(&title) } else { title }
}

/// A table's title has `%s` or `$name` where a row's values go.
fn without_placeholders(title: &str) -> String {
    let (mut result, mut letters) = (String::new(), title.chars().peekable());
    while let Some(letter) = letters.next() {
        match letter {
            '%' => drop(letters.next()),
            '$' => while letters.next_if(|it| it.is_alphanumeric() || "_.#".contains(*it)).is_some() {},
            _ => {
                result.push(letter);
                continue;
            }
        }
        result += WILDCARD;
    }
    result
}

/// Whether a statement calls a hook, or sets up a mock.
fn only_prepares(call: Node) -> bool {
    let callee = EXPRESSIONS.reference_in(call.field("function"));
    let is_a_hook =
        |name: &str| pattern!(r"^((before|after)(All|Each)?|(suite)?([sS]etup|[tT]eardown))$").matches(name);
    call.is(&["call_expression"]) && matches!(callee.names()[..], [name] | [_, name] if is_a_hook(name))
        || matches!(callee.names()[..], ["vi" | "jest", ..] | ["require"])
}

/// Whether each test of a file is a statement with a fixed title, in groups that hold nothing which could declare another.
pub fn are_plain(root: Node) -> bool {
    let (mut bodies, mut declared) = (vec![root], 0);
    while let Some(body) = bodies.pop() {
        for statement in body.children().filter(|it| !it.is_comment()) {
            let Some(call) = statement.first().filter(|_| statement.is(&["expression_statement"])) else {
                let kind = statement.kind();
                match kind.ends_with("_declaration")
                    || ["import_statement", "empty_statement", "hash_bang_line"].contains(&kind)
                {
                    true => continue,
                    false => return false,
                }
            };
            let call = call.first().filter(|_| call.is(&["await_expression"])).unwrap_or(call);
            let Some(own) = block(call).filter(|it| it.kind != Kind::Other) else {
                match call.is(&["string"]) || only_prepares(call) {
                    true => continue,
                    false => return false,
                }
            };
            // A call in its callee, as of `each` or `skipIf`, computes something.
            let is_computed = call
                .field("function")
                .is_some_and(|it| it.descendants().any(|it| it.is(&["call_expression"])));
            let inner = own.callback.and_then(|it| it.field("body")).filter(|it| it.is(&["statement_block"]));
            if is_computed || title_of(&own).contains(WILDCARD) || own.kind == Kind::Group && inner.is_none()
            {
                return false;
            }
            bodies.extend(inner.filter(|_| own.kind == Kind::Group));
            declared += 1;
        }
    }
    root.descendants().filter_map(block).filter(|it| it.kind != Kind::Other).count() == declared
}

pub fn visit(node: Node, outline: &mut Outline) {
    if node.is(&["if_statement"])
        && node.field("condition").and_then(Node::first).is_some_and(|it| it.text() == IN_SOURCE)
    {
        // A block inside another is moved with it.
        if !outline.test_code.iter().any(|it| it.contains(&node.start())) {
            outline.layout.add(outline.layout.pieces.len().to_string(), node.span());
            outline.test_code.push(node.span());
        }
        return;
    }
    let Some(own) = block(node).filter(|it| it.kind != Kind::Group) else { return };
    let outer: Vec<_> = node.ancestors().filter_map(block).collect();
    let is_a_group = || node.descendants().filter_map(block).any(|it| it.kind != Kind::Other);
    if own.kind == Kind::Other && (outer.iter().any(|it| it.kind == Kind::Test) || is_a_group()) {
        return;
    }
    let titles = outer.iter().rev().chain([&own]).map(title_of).filter(|it| !it.is_empty()).collect();
    outline.tests.push(Test::new(titles, node.span(), own.title.end()..node.end()));
}
