//! From text to the bytes of a [`Tree`](super::tree::Tree). This is all that a grammar's wasm module holds.

use super::tree::{ERROR, EXTRA, MAX_DEPTH, NAMED};
use std::ops::ControlFlow;
use tree_sitter::{Language, Node, ParseOptions, ParseState, Parser};
use tree_sitter_language::LanguageFn;

/// Recovering from errors can take far longer than parsing. The parser reports its progress every hundred steps.
const MAX_REPORTS_IN_ERROR: usize = 100;

/// The tree of a text, or no bytes if it has many syntax errors or is nested too deeply.
pub fn parse(tables: LanguageFn, text: &str) -> Vec<u8> {
    let language = Language::new(tables);
    let tree = whole_tree(&language, text.as_bytes());
    tree.and_then(|it| flattened(&language, &it)).unwrap_or_default()
}

fn whole_tree(language: &Language, text: &[u8]) -> Option<tree_sitter::Tree> {
    let mut parser = Parser::new();
    parser.set_language(language).ok()?;
    let mut in_error = 0;
    let mut give_up = |state: &ParseState| {
        in_error += usize::from(state.has_error());
        if in_error > MAX_REPORTS_IN_ERROR { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    let options = ParseOptions::new().progress_callback(&mut give_up);
    parser.parse_with_options(&mut |at, _| text.get(at..).unwrap_or_default(), None, Some(options))
}

fn flags_of(node: Node) -> u16 {
    // A token that is missing may have no node, and then its parent stands for it.
    let is_error =
        node.is_error() || node.has_error() && !node.children(&mut node.walk()).any(|it| it.has_error());
    let flags = [(NAMED, node.is_named()), (EXTRA, node.is_extra()), (ERROR, is_error)];
    flags.iter().filter(|(_, holds)| *holds).map(|(flag, _)| flag).sum()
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
        bytes.extend([node.kind_id(), field, depth, flags_of(node)].iter().flat_map(|it| it.to_le_bytes()));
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
