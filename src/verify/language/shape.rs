//! The shape of code: a text that stays the same while only comments, layout or, if asked, types change.

use super::constant::unquoted;
use super::form::Weight;
use super::source::SourceFile;
use crate::verify::syntax::Node;

/// Comments with these words tell a linter, a type checker or a coverage tool to look away.
const SUPPRESSIONS: [&str; 16] = [
    "eslint-disable",
    "oxlint-disable",
    "biome-ignore",
    "@ts-ignore",
    "@ts-nocheck",
    "@ts-expect-error",
    "istanbul ignore",
    "c8 ignore",
    "v8 ignore",
    "noqa",
    "type: ignore",
    "pyright: ignore",
    "pylint: disable",
    "pragma: no cover",
    "nolint",
    "nosec",
];

pub fn is_suppression(comment: Node) -> bool {
    comment.is_comment() && SUPPRESSIONS.iter().any(|it| comment.text().contains(it))
}

enum Work<'a> {
    Enter(Node<'a>),
    /// Text between a node's parts, which its grammar gives no node.
    Gap(&'a str),
    Leave,
}

impl SourceFile {
    pub fn weight(&self, node: Node) -> Weight {
        self.language.weight(node).unwrap_or(match node.is_comment() {
            // A file with any other error isn't read at all.
            _ if node.is_error() => Weight::Type,
            true if is_suppression(node) => Weight::Read,
            true => Weight::Layout,
            false => Weight::Code,
        })
    }

    /// The comments that the program or its tools may read.
    pub fn read_comments(&self) -> Vec<&str> {
        let shows_its_docs = self.language.shows_its_docs(&self.text);
        let is_read = |weight| weight == Weight::Read || weight == Weight::Doc && shows_its_docs;
        self.nodes().filter(|it| it.is_named() && is_read(self.weight(*it))).map(Node::text).collect()
    }

    /// A token as any formatter would leave it.
    fn spelling(&self, token: Node) -> String {
        let is_a_string = token.is(self.language.expressions().literals) && !token.text().starts_with('/');
        match unquoted(token.text()).filter(|_| is_a_string) {
            Some((prefix, text)) if !prefix.contains(['r', 'R']) => {
                format!("{}{prefix}\"{}", token.kind(), text.replace("\\'", "'").replace("\\\"", "\""))
            }
            _ => token.text().into(),
        }
        .replace("\r\n", "\n")
    }

    fn parts_to_shape<'a>(&self, node: Node<'a>) -> Vec<Work<'a>> {
        let (mut work, mut at) = (Vec::new(), node.start());
        let code: Vec<_> = node.parts().filter(|it| !it.is_comment()).collect();
        let trailing_comma = match code[..] {
            [.., before, comma, last] if [")", "]", "}", ">"].contains(&last.text()) => Some((before, comma)),
            _ => None,
        };
        // A comma after another leaves a hole in an array.
        let trailing_comma = trailing_comma.filter(|(before, comma)| {
            comma.text() == ","
                && ![",", "["].contains(&before.text())
                && self.language.weight(*comma).is_none()
        });
        for part in node.parts() {
            work.push(Work::Gap(node.file().get(at..part.start()).unwrap_or_default()));
            work.extend((Some(part) != trailing_comma.map(|it| it.1)).then_some(Work::Enter(part)));
            at = part.end();
        }
        work.push(Work::Gap(node.file().get(at..node.end()).unwrap_or_default()));
        work
    }

    /// Its tokens in order. After those of each node with several parts comes their number, which fixes the nesting.
    pub fn shape_without(&self, node: Node, keeps_types: bool, is_left_out: &dyn Fn(Node) -> bool) -> String {
        let (mut shape, mut counts, mut waiting) = (String::new(), vec![0], vec![Work::Enter(node)]);
        let counts_for_it = |weight| weight == Weight::Code || weight == Weight::Type && keeps_types;
        while let Some(work) = waiting.pop() {
            let token = match work {
                Work::Enter(part)
                    if part != node && is_left_out(part) || !counts_for_it(self.weight(part)) =>
                {
                    continue;
                }
                Work::Enter(part) if part.is_leaf() || part.is(self.language.expressions().literals) => {
                    self.spelling(part)
                }
                Work::Enter(part) => {
                    counts.push(0);
                    waiting.push(Work::Leave);
                    waiting.extend(self.parts_to_shape(part).into_iter().rev());
                    continue;
                }
                Work::Gap(text) => {
                    text.trim_matches(|it: char| it.is_whitespace() || "\u{feff}\\".contains(it)).into()
                }
                Work::Leave => match counts.pop().unwrap_or(0) {
                    0 => continue,
                    1 => {
                        counts.last_mut().into_iter().for_each(|count| *count += 1);
                        continue;
                    }
                    count => format!("\u{2}{count}"),
                },
            };
            if let Some(count) = counts.last_mut().filter(|_| !token.trim().is_empty()) {
                *count += 1;
                shape.extend([token.as_str(), "\u{1}"]);
            }
        }
        shape
    }

    pub fn shape(&self, node: Node) -> String {
        self.shape_without(node, false, &|_| false)
    }
}
