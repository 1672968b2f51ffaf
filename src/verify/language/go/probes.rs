//! Go's probes. Each file gets a helper of its own, since a new file might not share its package or its build tags.

use crate::verify::language::outline::Entry;
use crate::verify::syntax::{Node, Span};

const IMPORTS: &str = r#"; import (gatewrightOS "os"; gatewrightRuntime "runtime"; gatewrightStrings "strings"; gatewrightSync "sync")"#;
/// `FILE` stands for what tells it from the helpers of its package's other files.
const HELPER: &str = include_str!("probe.go.txt");

pub fn edits(root: Node, probes: &[(usize, Entry)]) -> Vec<(Span, String)> {
    let Some(package) = root.children().find(|it| it.is(&["package_clause"])) else { return Vec::new() };
    let places = probes.iter().filter_map(|(number, entry)| match entry {
        Entry::Statement(at) => Some((number, *at)),
        _ => None,
    });
    let suffix = crate::digest::of_bytes(root.file().as_bytes());
    let mut edits: Vec<_> =
        places.map(|(number, at)| (at..at, format!(" gatewrightEnter{suffix}(\"{number}\");"))).collect();
    let end = root.file().len();
    edits.extend([
        (package.end()..package.end(), IMPORTS.into()),
        (end..end, HELPER.replace("FILE", &suffix)),
    ]);
    edits
}
