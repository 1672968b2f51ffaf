//! What Python's imports bind, and the files that they lead to.

use super::visit::scope;
use crate::verify::language::outline::{GLOB, Outline};
use crate::verify::language::reference::{Reference, Root};
use crate::verify::path::{Listing, ancestors, files_below, folder_of, joined};
use crate::verify::syntax::Node;

/// Where projects keep their packages, from any folder above a test.
const ROOTS: [&str; 5] = ["", "src", "lib", "tests", "test"];

pub fn visit(node: Node, outline: &mut Outline) {
    if !node.is(&["import_statement", "import_from_statement"]) {
        return;
    }
    let module = |name: &str| Reference::from(Root::Module(name.into()));
    let from = node.field("module_name").map(Node::text);
    for import in node.fields("name") {
        let (name, alias) =
            (import.field("name").unwrap_or(import).text(), import.field("alias").map(Node::text));
        let package = name.split('.').next().unwrap_or(name);
        let (bound, value) = match (from, alias) {
            (Some(from), _) => (alias.unwrap_or(name), module(from).dot(name)),
            (None, Some(alias)) => (alias, module(name)),
            (None, None) => (package, module(package)),
        };
        outline.bind(bound, scope(node), node, value);
    }
    if let Some(from) = from.filter(|_| node.children().any(|it| it.is(&["wildcard_import"]))) {
        outline.bind(GLOB, scope(node), node, module(from));
    }
}

pub fn locate(module: &str, from: &str, listing: &Listing) -> Option<Vec<String>> {
    let name = module.trim_start_matches('.');
    let in_folder = |folder: &str| {
        let path = joined(folder, &name.replace('.', "/"));
        let files = [format!("{path}.py"), joined(&path, "__init__.py")];
        match files.into_iter().find(|it| listing.contains_key(it)) {
            Some(file) => Some(vec![file]),
            None => files_below(listing, &path).any(|it| it.ends_with(".py")).then(Vec::new),
        }
    };
    match module.len() - name.len() {
        0 => {
            // A folder that is a package is not itself on the path.
            let folders =
                ancestors(folder_of(from)).filter(|it| !listing.contains_key(&joined(it, "__init__.py")));
            let roots = folders.flat_map(|folder| ROOTS.map(|root| joined(folder, root)));
            roots
                .filter_map(|root| in_folder(&root))
                .find(|files| !files.is_empty() || name.starts_with("test"))
        }
        dots => in_folder(ancestors(folder_of(from)).nth(dots - 1)?),
    }
}
