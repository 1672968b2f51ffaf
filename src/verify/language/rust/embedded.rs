//! A Rust file's tests: its `#[test]` functions, its `#[cfg(test)]` items, and the code in its doc comments.

use crate::verify::language::layout::Piece;
use crate::verify::language::outline::{Outline, Test};
use crate::verify::syntax::{Node, Span};
use std::collections::BTreeMap;

/// Deeper modules are taken whole, so that no file can exhaust the stack.
const MAX_DEPTH: usize = 32;
const TEST_ATTRIBUTES: [&str; 6] =
    ["test", "rstest", "test_case", "wasm_bindgen_test", "quickcheck", "proptest"];
const FENCE: &str = "```";

/// An item, with the attributes and doc comments that stand before it.
struct Item<'a> {
    node: Node<'a>,
    attributes: Vec<Node<'a>>,
    docs: Vec<Node<'a>>,
    start: usize,
}

fn words(node: Node<'_>) -> impl Iterator<Item = &str> {
    node.descendants().filter(|it| it.is(&["identifier"])).map(Node::text)
}

/// The last word of an attribute's path.
fn name_of(attribute: Node<'_>) -> &str {
    attribute.first().and_then(Node::first).and_then(|path| words(path).last()).unwrap_or_default()
}

/// Whether `cfg` holds only in tests: `test` is alone, or under nothing but `all`.
fn is_only_for_tests(attribute: Node) -> bool {
    let needs_test = |list: Node| {
        let (mut lists, mut holds) = (vec![list], false);
        while let Some(list) = lists.pop() {
            let parts: Vec<_> = list.children().collect();
            holds |= parts.iter().any(|it| it.text() == "test");
            lists.extend(
                parts
                    .iter()
                    .zip(parts.iter().skip(1))
                    .filter(|(word, _)| word.text() == "all")
                    .map(|it| *it.1),
            );
        }
        holds
    };
    name_of(attribute) == "cfg"
        && attribute.first().and_then(|it| it.field("arguments")).is_some_and(needs_test)
}

impl<'a> Item<'a> {
    /// A scope's own doc comments are an item whose node is the scope.
    fn all_in(scope: Node<'a>) -> Vec<Self> {
        let inner: Vec<_> = scope.parts().filter(|it| it.field("inner").is_some()).collect();
        let start =
            inner.first().map_or(scope.start() + usize::from(scope.parent().is_some()), |it| it.start());
        let mut items = vec![Self { node: scope, attributes: Vec::new(), docs: inner, start }];
        let (mut attributes, mut docs) = (Vec::new(), Vec::new());
        for node in scope.parts().filter(|it| it.is_named()) {
            if node.is_comment() {
                docs.extend(node.field("outer").map(|_| node));
            } else if node.is(&["attribute_item"]) {
                attributes.push(node);
            } else {
                let start = attributes.iter().chain(&docs).map(|it| it.start()).min().unwrap_or(node.start());
                items.push(Self {
                    node,
                    attributes: std::mem::take(&mut attributes),
                    docs: std::mem::take(&mut docs),
                    start,
                });
            }
        }
        items
    }

    fn has(&self, names: &[&str]) -> Option<Node<'a>> {
        self.attributes.iter().copied().find(|it| names.contains(&name_of(*it)))
    }

    fn is_test(&self) -> bool {
        self.has(&TEST_ATTRIBUTES).is_some()
    }

    fn is_for_tests(&self) -> bool {
        self.is_test() || self.attributes.iter().any(|it| is_only_for_tests(*it))
    }

    fn span(&self) -> Span {
        self.start..self.node.end()
    }

    /// What tells it from its neighbours.
    fn heading(&self) -> String {
        let named = ["name", "trait", "type", "argument", "macro"].map(|role| self.node.text_of(role));
        let named = if self.node.field("name").is_some() {
            self.node.text_of("name").into()
        } else {
            named.join(" ")
        };
        format!("{} {named}", self.node.kind())
    }

    /// The items inside it.
    fn scope(&self) -> Option<Node<'a>> {
        self.node
            .field("body")
            .filter(|it| it.is(&["declaration_list", "enum_variant_list", "field_declaration_list"]))
    }
}

pub fn visit(node: Node, outline: &mut Outline) {
    match node.kind() {
        "source_file" => lay_out(node, "", 0, outline),
        "token_tree" => tests_in_tokens(node, outline),
        _ => {}
    }
    if !node.is(&["source_file", "declaration_list", "enum_variant_list", "field_declaration_list"]) {
        return;
    }
    for item in Item::all_in(node) {
        doc_tests(&item.docs, outline);
        outline.test_code.extend(item.is_for_tests().then(|| item.span()));
        outline.patches.extend(item.has(&["ctor", "global_allocator"]).map(|_| item.span()));
        if item.is_test() {
            let body = item.node.field("parameters").unwrap_or(item.node).start()..item.node.end();
            outline.tests.push(Test::new(titles(item.node, item.node.text_of("name")), item.span(), body));
            outline.checks.extend(item.has(&["should_panic"]).map(Node::span));
        } else if item.node != node && item.node.first().is_some_and(|it| it.is(&["visibility_modifier"])) {
            outline.shared.push(item.span());
        }
    }
}

fn titles(node: Node, name: &str) -> Vec<String> {
    let modules = node.ancestors().filter(|it| it.is(&["mod_item"])).map(|it| it.text_of("name"));
    let mut titles: Vec<_> = [name].into_iter().chain(modules).map(String::from).collect();
    titles.reverse();
    titles
}

/// A macro such as `proptest!` is given whole tests.
fn tests_in_tokens(tokens: Node, outline: &mut Outline) {
    let (mut parts, mut start) = (tokens.parts(), None);
    while let Some(part) = parts.next() {
        if part.text() == "[test]" {
            start = Some(part.start());
        } else if let Some(start) = start.take_if(|_| part.text() == "fn") {
            let Some(name) = parts.next().filter(|it| it.is(&["identifier"])) else { continue };
            let Some(body) = parts.find(|it| it.text().starts_with('{')) else { continue };
            outline.tests.push(Test::new(
                titles(tokens, name.text()),
                start..body.end(),
                name.end()..body.end(),
            ));
        }
    }
}

fn lay_out(scope: Node, scope_key: &str, depth: usize, outline: &mut Outline) {
    let mut counts = BTreeMap::<String, usize>::new();
    for item in Item::all_in(scope) {
        let name =
            format!("{scope_key}/{}{}", if item.is_for_tests() { "test " } else { "" }, item.heading());
        let count = counts.entry(name.clone()).or_default();
        *count += 1;
        let key = format!("{name} {count}");
        if item.is_for_tests() && scope.is(&["source_file", "declaration_list"]) {
            outline.layout.pieces.push(Piece {
                key,
                span: item.span(),
                scope: Some(scope_key.into()),
                has_tests: true,
            });
            continue;
        }
        // With its line's end, so that it can stand before any item.
        let docs = item.docs.first().zip(item.docs.last()).map(|(first, last)| first.start()..last.end());
        let span = docs.unwrap_or(item.start..item.start);
        let has_tests = item.docs.iter().any(|it| it.text().contains(FENCE));
        outline.layout.pieces.push(Piece { key: format!("{key} docs"), span, scope: None, has_tests });
        if let Some(body) = item.scope().filter(|_| depth < MAX_DEPTH) {
            lay_out(body, &key, depth + 1, outline);
            outline.layout.scope_ends.insert(key, body.end() - 1);
        }
    }
}

/// Each block of code in these doc comments is a test, which Cargo knows by its line.
fn doc_tests(docs: &[Node], outline: &mut Outline) {
    let mut open: Option<(usize, String)> = None;
    for doc in docs.iter().filter_map(|it| it.field("doc")) {
        let mut at = doc.start();
        for line in doc.text().split_inclusive('\n') {
            let (start, code) = (at, line.trim_start().trim_start_matches("* "));
            at += line.len();
            match (code.strip_prefix(FENCE), open.take()) {
                (Some(flags), None) => {
                    let must_fail = flags.contains("should_panic") || flags.contains("compile_fail");
                    outline.checks.extend(must_fail.then_some(start..at));
                    open = Some((start, String::new()));
                }
                (Some(_), Some((start, code))) => {
                    let example = Some(format!("fn main() {{\n{code}\n}}\n"));
                    outline.tests.push(Test { example, ..Test::new(Vec::new(), start..at, start..start) });
                }
                (None, Some((start, so_far))) => {
                    // `#` only hides a line from the reader.
                    let shown =
                        if code.trim() == "#" { "\n" } else { code.strip_prefix("# ").unwrap_or(code) };
                    open = Some((start, so_far + shown));
                }
                (None, None) => {}
            }
        }
    }
}
