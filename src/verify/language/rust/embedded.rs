//! A Rust file's tests: its `#[cfg(test)]` and `#[test]` items, and its doc comments that hold code.

use super::{Layout, Piece};
use crate::verify::pattern::pattern;
use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use std::collections::BTreeMap;
use std::ops::Range;

/// Deeper modules are taken whole, so that no file can exhaust the stack.
const MAX_DEPTH: usize = 32;

#[derive(Default)]
struct Item {
    range: Range<usize>,
    /// Its doc comments, or an empty range where they would go.
    docs: Range<usize>,
    is_test: bool,
    /// The words before its body, up to the first punctuation that ends a name.
    head: Vec<String>,
    is_named: bool,
    body: Option<Group>,
}

/// Splits tokens into items, each of which ends with `;` or a braced group. Inner doc comments are an item of their own.
fn items_of(tokens: TokenStream) -> Vec<Item> {
    let mut items = Vec::<Item>::new();
    let mut open: Option<Item> = None;
    let mut tokens = tokens.into_iter().peekable();
    let is_punct =
        |token: &TokenTree, wanted| matches!(token, TokenTree::Punct(it) if it.as_char() == wanted);
    while let Some(token) = tokens.next() {
        let Range { start, end } = token.span().byte_range();
        let item =
            open.get_or_insert_with(|| Item { range: start..end, docs: start..start, ..Item::default() });
        item.range.end = end;
        match token {
            _ if is_punct(&token, '#') && item.head.is_empty() => {
                let is_inner = tokens.next_if(|it| is_punct(it, '!')).is_some();
                let Some(attribute) = tokens.next() else { break };
                item.range.end = attribute.span().byte_range().end;
                let text = attribute.to_string().replace(' ', "");
                if text.starts_with("[doc=") {
                    item.docs = if item.docs.is_empty() { start } else { item.docs.start }..item.range.end;
                }
                item.is_test |=
                    pattern!(r"^\[(cfg\((all\((.*,)?)?test[,)]|(\w+::)*(test|rstest|test_case)[\](])")
                        .matches(&text);
                let mut ahead = tokens.clone();
                let has_more = ahead.next().is_some_and(|it| is_punct(&it, '#'))
                    && ahead.next().is_some_and(|it| is_punct(&it, '!'));
                if is_inner && !has_more {
                    item.head.push("!".into());
                    items.extend(open.take());
                }
            }
            TokenTree::Group(group) if group.delimiter() == Delimiter::Brace => {
                item.body = Some(group);
                if let Some(end) = tokens.next_if(|it| is_punct(it, ';')) {
                    item.range.end = end.span().byte_range().end;
                }
                items.extend(open.take());
            }
            _ if is_punct(&token, ';') => items.extend(open.take()),
            TokenTree::Ident(word) if !item.is_named => {
                item.is_named = item.head.last().is_some_and(|last| {
                    ["fn", "struct", "enum", "trait", "mod", "type"].contains(&last.as_str())
                });
                item.head.extend(Some(word.to_string()).filter(|word| word != "pub"));
            }
            _ => {}
        }
    }
    items
}

impl Item {
    fn is(&self, word: &str) -> bool {
        self.head.iter().any(|it| it == word)
    }

    fn scope(&self) -> Option<&Group> {
        self.body.as_ref().filter(|_| !self.is("fn") && ["mod", "impl", "trait"].iter().any(|it| self.is(it)))
    }
}

fn walk(text: &str, tokens: TokenStream, scope: &str, depth: usize, layout: &mut Layout) {
    let mut counts = BTreeMap::<String, usize>::new();
    for item in items_of(tokens) {
        let name = format!("{scope}/{}{}", if item.is_test { "test " } else { "" }, item.head.join(" "));
        let count = counts.entry(name.clone()).or_default();
        *count += 1;
        let key = format!("{name} {count}");
        if item.is_test {
            layout.pieces.push(Piece { key, range: item.range, scope: Some(scope.into()) });
            continue;
        }
        let has_code = text.get(item.docs.clone()).is_some_and(|docs| docs.contains("```"));
        // With its line's end, so that it can stand before any item.
        let after = text.get(item.docs.end..).unwrap_or_default();
        let end = item.docs.end + after.len() - after.trim_start().len();
        let range = if has_code { item.docs.start..end } else { item.docs.start..item.docs.start };
        layout.pieces.push(Piece { key: format!("{key} docs"), range, scope: None });
        if let Some(body) = item.scope().filter(|_| depth < MAX_DEPTH) {
            walk(text, body.stream(), &key, depth + 1, layout);
            layout.scope_ends.push((key, body.span_close().byte_range().start));
        }
    }
}

fn with_tokens<T>(text: &str, read: impl FnOnce(TokenStream) -> T) -> Option<T> {
    let result = text.parse().ok().map(read);
    // The tokeniser keeps every text that it has read until it is told to let go.
    proc_macro2::extra::invalidate_current_thread_spans();
    result
}

pub(super) fn layout(text: &str) -> Option<Layout> {
    let mut layout = Layout { pieces: Vec::new(), scope_ends: vec![(String::new(), text.len())] };
    with_tokens(text, |tokens| walk(text, tokens, "", 0, &mut layout))?;
    Some(layout)
}

fn bodies_in(tokens: TokenStream, depth: usize, starts: &mut Vec<usize>) {
    for item in items_of(tokens).into_iter().filter(|item| !item.is_test) {
        match (item.scope(), &item.body) {
            (Some(scope), _) if depth < MAX_DEPTH => bodies_in(scope.stream(), depth + 1, starts),
            (None, Some(body)) if item.is("fn") && !item.is("const") => {
                // An inner attribute must stay first.
                let inner = items_of(body.stream()).into_iter().next().filter(|first| first.head == ["!"]);
                starts.push(inner.map_or(body.span_open().byte_range().end, |it| it.range.end));
            }
            _ => {}
        }
    }
}

/// Where the body of each function starts, but for tests and those that run at compile time.
pub fn function_bodies(text: &str) -> Vec<usize> {
    let mut starts = Vec::new();
    with_tokens(text, |tokens| bodies_in(tokens, 0, &mut starts));
    starts
}
