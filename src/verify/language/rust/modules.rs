//! What Rust's `use` and `mod` bind, and the files that modules are in.

use super::visit::{EXPRESSIONS, as_macro, scope};
use crate::verify::language::outline::{GLOB, Outline};
use crate::verify::language::reference::{Reference, Root};
use crate::verify::path::{Listing, ancestors, file_name, folder_of, joined, stem};
use crate::verify::syntax::Node;

pub fn visit(node: Node, outline: &mut Outline) {
    match node.kind() {
        "use_declaration" => import(node, outline),
        "mod_item" => {
            let name = node.text_of("name");
            let value = match node.field("body") {
                Some(_) => Root::Owner(name.into()),
                None => Root::Module(format!("self::{name}")),
            };
            outline.declare(name, scope(node), node.start(), value.clone());
            let before =
                node.parent().into_iter().flat_map(Node::children).take_while(|it| *it != node).last();
            if before.is_some_and(|it| it.text() == "#[macro_use]") {
                outline.bind(GLOB, scope(node), node, value.into());
            }
        }
        _ => {}
    }
}

fn import(node: Node, outline: &mut Outline) {
    let mut waiting = vec![(node.field("argument"), None::<Reference>)];
    while let Some((Some(tree), prefix)) = waiting.pop() {
        let path = |path: Option<Node>| {
            let own = EXPRESSIONS.reference_in(path);
            prefix.clone().map_or(own.clone(), |prefix| own.names().into_iter().fold(prefix, Reference::dot))
        };
        let (name, value) = match tree.kind() {
            "use_list" => {
                waiting.extend(tree.children().map(|it| (Some(it), prefix.clone())));
                continue;
            }
            "scoped_use_list" => {
                waiting.push((tree.field("list"), Some(path(tree.field("path")))));
                continue;
            }
            "use_wildcard" => (GLOB.into(), path(tree.first())),
            "use_as_clause" => (tree.text_of("alias").into(), path(tree.field("path"))),
            _ => {
                let value = path(Some(tree));
                (value.names().last().copied().unwrap_or_default().to_owned(), value)
            }
        };
        outline.bind(&name, scope(node), node, value.clone());
        if name != GLOB && !value.members.is_empty() {
            outline.bind(&format!("{name}!"), scope(node), node, as_macro(value));
        }
    }
}

pub fn locate(module: &str, from: &str, listing: &Listing) -> Option<String> {
    let existing = |folder: &str, names: &[&str]| {
        names.iter().map(|name| joined(folder, name)).find(|path| listing.contains_key(path))
    };
    let file_of = |module: &str| existing("", &[&format!("{module}.rs"), &format!("{module}/mod.rs")]);
    let root_in = |folder: &str| existing(folder, &["lib.rs", "main.rs"]);
    let folder = folder_of(from);
    let is_target =
        ["tests", "benches", "examples", "bin"].contains(&file_name(folder)) && !folder.contains("src/tests");
    let is_root = ["lib", "main"].contains(&stem(from)) || is_target && stem(from) != "mod";
    let own = if is_root || stem(from) == "mod" { folder.into() } else { joined(folder, stem(from)) };
    match module {
        "self" => Some(from.into()),
        "crate" if is_root => Some(from.into()),
        "crate" => ancestors(folder).find_map(root_in),
        "super" => root_in(folder_of(&own)).or_else(|| file_of(folder_of(&own))),
        _ => file_of(&joined(&own, module.strip_prefix("self::")?)),
    }
}
