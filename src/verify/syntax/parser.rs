//! From text to the bytes of a [`Tree`](super::tree::Tree). This is all that a grammar's wasm module holds.

use super::tree::{EXTRA, MAX_DEPTH, NAMED};
use std::ops::ControlFlow;
use tree_sitter::{Language, ParseOptions, ParseState, Parser};
use tree_sitter_language::LanguageFn;

/// The tree of a text, or no bytes if it has a syntax error or is nested too deeply.
pub fn parse(tables: LanguageFn, text: &str) -> Vec<u8> {
    let language = Language::new(tables);
    let tree = whole_tree(&language, text.as_bytes());
    tree.and_then(|it| flattened(&language, &it)).unwrap_or_default()
}

fn whole_tree(language: &Language, text: &[u8]) -> Option<tree_sitter::Tree> {
    let mut parser = Parser::new();
    parser.set_language(language).ok()?;
    // Recovering from errors can take far longer than parsing, and such a tree is of no use.
    let mut stop_at_an_error = |state: &ParseState| {
        if state.has_error() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    let options = ParseOptions::new().progress_callback(&mut stop_at_an_error);
    let tree =
        parser.parse_with_options(&mut |at, _| text.get(at..).unwrap_or_default(), None, Some(options))?;
    (!tree.root_node().has_error()).then_some(tree)
}

fn flattened(language: &Language, tree: &tree_sitter::Tree) -> Option<Vec<u8>> {
    let kind_count = language.node_kind_count() as u16;
    let kinds = (0..kind_count).map(|id| language.node_kind_for_id(id));
    let fields = (0..=language.field_count() as u16).map(|id| language.field_name_for_id(id));
    let names = kinds.chain(fields).map(Option::unwrap_or_default).collect::<Vec<_>>().join("\u{1}");
    let mut bytes = (names.len() as u32).to_le_bytes().to_vec();
    bytes.extend(names.bytes());

    let (mut cursor, mut depth) = (tree.walk(), 0);
    loop {
        let node = cursor.node();
        let field = kind_count + cursor.field_id().map_or(0, u16::from);
        let flags = if node.is_named() { NAMED } else { 0 } | if node.is_extra() { EXTRA } else { 0 };
        bytes.extend([node.kind_id(), field, depth, flags].iter().flat_map(|it| it.to_le_bytes()));
        bytes.extend([node.start_byte(), node.end_byte()].iter().flat_map(|it| (*it as u32).to_le_bytes()));
        if cursor.goto_first_child() {
            depth = Some(depth + 1).filter(|it| *it <= MAX_DEPTH)?;
            continue;
        }
        while !cursor.goto_next_sibling() {
            if !cursor.goto_parent() {
                return Some(bytes);
            }
            depth -= 1;
        }
    }
}
