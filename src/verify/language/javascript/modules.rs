//! What JavaScript's imports bind, what a module exports, and the files that imports lead to.

use super::expressions::{EXPRESSIONS, unescaped};
use crate::verify::language::outline::{DEFAULT, EVERYWHERE, EXPORTS, Outline};
use crate::verify::language::reference::{Reference, Root};
use crate::verify::path::{Listing, ancestors, extension, folder_of, joined};
use crate::verify::syntax::Node;

const EXTENSIONS: [&str; 8] = ["js", "ts", "tsx", "jsx", "mjs", "cjs", "mts", "cts"];

pub fn visit(node: Node, outline: &mut Outline) {
    match node.kind() {
        "import_statement" => import(node, outline),
        "export_statement" => export(node, outline),
        "assignment_expression" => common_js_export(node, outline),
        _ => {}
    }
}

fn source_of(node: Node) -> Option<Reference> {
    Some(Root::Module(unescaped(node.field("source")?)).into())
}

/// The name that a specifier takes, and the one that it gives.
fn names_of(specifier: Node) -> (String, String) {
    let name = specifier.field("name").unwrap_or(specifier);
    (unescaped(name), unescaped(specifier.field("alias").unwrap_or(name)))
}

fn import(node: Node, outline: &mut Outline) {
    let Some(module) = source_of(node).or_else(|| source_of(node.first()?)) else { return };
    for part in node.descendants() {
        let holder = part.parent().map_or("", Node::kind);
        let (name, value) = match (part.kind(), holder) {
            ("identifier", "import_clause") => (part.text().into(), module.clone().dot(DEFAULT)),
            ("identifier", "namespace_import" | "import_require_clause") => {
                (part.text().into(), module.clone())
            }
            ("import_specifier", _) => {
                let (taken, given) = names_of(part);
                (given, module.clone().dot(&taken))
            }
            _ => continue,
        };
        outline.bind(&name, EVERYWHERE, node, value);
    }
}

/// What is exported under the name that it is declared with needs no entry.
fn export(node: Node, outline: &mut Outline) {
    outline.shared.push(node.span());
    let (module, at) = (source_of(node), node.start());
    let named = |name: &str| Reference::from(Root::Name(name.into()));
    if node.parts().any(|it| it.kind() == DEFAULT) {
        let declared = node.field("declaration").map(|it| named(it.text_of("name")));
        outline.add_member(
            EXPORTS,
            DEFAULT,
            at,
            declared.unwrap_or(EXPRESSIONS.reference_in(node.field("value"))),
        );
    }
    match (node.children().find(|it| it.is(&["export_clause", "namespace_export"])), module) {
        (Some(clause), Some(module)) if clause.is(&["namespace_export"]) => {
            outline.add_member(EXPORTS, clause.first().map_or("", Node::text), at, module);
        }
        (Some(clause), module) => {
            for (taken, given) in clause.children().map(names_of) {
                outline.add_member(
                    EXPORTS,
                    &given,
                    at,
                    module.clone().map_or(named(&taken), |it| it.dot(&taken)),
                );
            }
        }
        (None, Some(module)) => outline.add_base(EXPORTS, at, module),
        (None, None) => {}
    }
}

fn common_js_export(node: Node, outline: &mut Outline) {
    let (at, value) = (node.start(), EXPRESSIONS.reference_in(node.field("right")));
    match EXPRESSIONS.reference_in(node.field("left")).names()[..] {
        ["module", "exports"] => {
            outline.add_base(EXPORTS, at, value.clone());
            outline.add_member(EXPORTS, DEFAULT, at, value);
        }
        ["module", "exports", name] | ["exports", name] => outline.add_member(EXPORTS, name, at, value),
        _ => return,
    }
    outline.shared.push(node.span());
}

pub fn locate(module: &str, from: &str, listing: &Listing) -> Option<String> {
    let file_at = |path: String| {
        // TypeScript imports its files by the names that they will have once they are compiled.
        let bare =
            path.rsplit_once('.').filter(|it| EXTENSIONS.contains(&it.1)).map_or(path.as_str(), |it| it.0);
        let stems = [bare.to_owned(), joined(bare, "index")];
        let others = stems.iter().flat_map(|stem| EXTENSIONS.map(|extension| format!("{stem}.{extension}")));
        let exact = Some(path.clone()).filter(|it| EXTENSIONS.contains(&extension(it)));
        exact.into_iter().chain(others).find(|it| listing.contains_key(it))
    };
    if module.starts_with('.') {
        return file_at(joined(folder_of(from), module));
    }
    // The usual aliases of a project's own folders.
    let aliased = ["@/", "~/", "#/", "#", "~"].iter().find_map(|prefix| module.strip_prefix(prefix));
    let inner = aliased.or(Some(module).filter(|it| {
        ["test", "tests", "src"].contains(&folder_of(it).split('/').next().unwrap_or_default())
    }))?;
    let roots = ancestors(folder_of(from)).flat_map(|folder| [joined(folder, "src"), folder.into()]);
    roots.into_iter().find_map(|root| file_at(joined(&root, inner)))
}
