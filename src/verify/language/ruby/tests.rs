//! The tests and expectations of RSpec and Minitest.

use super::visit::{CLASSES, EXPRESSIONS};
use crate::verify::language::outline::{Outline, Test};
use crate::verify::language::title::WILDCARD;
use crate::verify::syntax::Node;

const GROUPS: [&str; 6] = ["describe", "context", "feature", "xdescribe", "xcontext", "fdescribe"];
const EXAMPLES: [&str; 8] = ["it", "specify", "example", "scenario", "xit", "fit", "its", "test"];
/// What RSpec's reporter calls an example that has no title.
const UNTITLED: &str = "(no name)";

fn title_of(call: Node) -> String {
    let Some(title) = call.field("arguments").and_then(Node::first) else { return UNTITLED.into() };
    let piece = |it: Node| match it.kind() {
        "string_content" => it.text().to_owned(),
        "escape_sequence" => it.text().trim_start_matches('\\').into(),
        _ => WILDCARD.into(),
    };
    match title.kind() {
        "string" => title.children().map(piece).collect(),
        "constant" | "scope_resolution" | "simple_symbol" => title.text().trim_start_matches(':').into(),
        _ => WILDCARD.into(),
    }
}

fn add(test: Node, title: String, body: Node, outline: &mut Outline) {
    let title_of_group = |it: Node| match it.is(CLASSES) {
        true => Some(it.text_of("name").into()),
        false => (it.is(&["call"]) && GROUPS.contains(&it.text_of("method"))).then(|| title_of(it)),
    };
    let mut titles: Vec<_> = [title].into_iter().chain(test.ancestors().filter_map(title_of_group)).collect();
    titles.reverse();
    outline.tests.push(Test::new(titles, test.span(), body.start()..test.end()));
}

/// As in `expect(x).to eq 1` and `_(x).must_equal 1`.
fn is_an_expectation(call: Node) -> bool {
    let (method, Some(subject)) = (call.text_of("method"), call.field("receiver")) else { return false };
    let opener = if subject.is(&["call"]) { subject.text_of("method") } else { subject.text() };
    let is_of_rspec = ["to", "not_to", "to_not"].contains(&method)
        && (opener.starts_with("expect") || opener == "is_expected");
    let is_of_minitest = ["must_", "wont_", "should"].iter().any(|it| method.starts_with(it));
    let wrapped = subject.field("arguments").filter(|_| ["expect", "_", "value"].contains(&opener));
    (is_of_rspec || is_of_minitest) && !EXPRESSIONS.is_constant(wrapped.unwrap_or(subject))
}

pub fn visit(node: Node, outline: &mut Outline) {
    match (node.kind(), node.field("block")) {
        ("method", _) if node.text_of("name").starts_with("test_") => {
            add(node, node.text_of("name").into(), node.field("body").unwrap_or(node), outline);
        }
        ("method", _) => outline.shared.push(node.span()),
        ("call", Some(block))
            if EXAMPLES.contains(&node.text_of("method")) && node.field("receiver").is_none() =>
        {
            // Rails makes a method of each test.
            let title = match node.text_of("method") {
                "test" => format!("test_{}", Vec::from_iter(title_of(node).split_whitespace()).join("_")),
                _ => title_of(node),
            };
            add(node, title, block, outline);
        }
        ("call", _) if node.text_of("method").starts_with("shared_") => outline.shared.push(node.span()),
        ("call", _) if is_an_expectation(node) => outline.checks.push(node.span()),
        _ => {}
    }
}
