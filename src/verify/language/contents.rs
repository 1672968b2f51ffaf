//! A source file cut into its functions, and the items that lie outside them.

use super::form::{Form, Item};
use super::outline::Entry;
use super::source::SourceFile;
use crate::verify::syntax::Node;
use std::collections::BTreeSet;

const MAX_NAME_CHARS: usize = 80;

/// A function with a name, or one with none that is inside no other.
pub struct OwnFunction<'a> {
    pub node: Node<'a>,
    /// With its decorators, and the declaration that names it.
    pub whole: Node<'a>,
    pub entry: &'a Entry,
    pub name: String,
    /// With the names of what it is in, such as `Cart.total`.
    pub title: String,
}

pub struct OwnItem<'a> {
    pub node: Node<'a>,
    pub form: Item<'a>,
    pub name: Option<&'a str>,
    /// Without the functions and items in it.
    pub shape: String,
}

pub struct Contents<'a> {
    pub file: &'a SourceFile,
    pub functions: Vec<OwnFunction<'a>>,
    /// The nodes of those functions, by index.
    cut_out: BTreeSet<u32>,
}

fn last_name(target: Node<'_>) -> &str {
    target.words().filter(|it| it.contains(char::is_alphanumeric)).last().unwrap_or_default()
}

impl SourceFile {
    /// The name that a declaration, an assignment or a pair gives.
    fn name_given_by<'a>(&self, node: Node<'a>) -> Option<&'a str> {
        match self.form(node) {
            Some(Form::Assignment(target, _) | Form::Pair(target, _)) => Some(last_name(target)),
            _ => node.field("name").map(Node::text),
        }
    }

    fn with_holders<'a>(&self, function: Node<'a>) -> Node<'a> {
        let holds = |parent: &Node| match self.form(*parent) {
            Some(Form::Assignment(..) | Form::Pair(..) | Form::Wrapper(_)) => true,
            _ => self.language.is_holder(*parent),
        };
        function.ancestors().take_while(holds).last().unwrap_or(function)
    }

    /// One with no name of its own goes by the variable that it ends up in, or else by the call that it is given to.
    pub fn name_of_function(&self, function: Node) -> String {
        let around = || function.ancestors().take_while(|it| !matches!(self.form(*it), Some(Form::Block)));
        let stored = || around().find_map(|it| self.name_given_by(it)).map(String::from);
        let handed = || {
            around().find_map(|it| match self.form(it)? {
                Form::Call { name, arguments, .. } => {
                    let label = arguments.first().filter(|it| self.constant(**it).is_some());
                    Some(format!("{name}({})", label.map_or("", |it| it.text())))
                }
                _ => None,
            })
        };
        let name = self.part(function, "name").map(|it| it.text().into()).or_else(stored).or_else(handed);
        name.map_or("(no name)".into(), |it| it.chars().take(MAX_NAME_CHARS).collect())
    }
}

impl<'a> Contents<'a> {
    pub fn of(file: &'a SourceFile) -> Self {
        let (mut functions, mut end_of_outermost) = (Vec::new(), 0);
        for function in file.outline.functions.values().filter(|it| !file.is_embedded_test(it.span.start)) {
            let Some((node, entry)) = file.tree.node(function.node).zip(function.entry.as_ref()) else {
                continue;
            };
            if node.start() < end_of_outermost && !function.is_named {
                continue;
            }
            end_of_outermost = end_of_outermost.max(node.end());
            let (name, whole) = (file.name_of_function(node), file.with_holders(node));
            let mut labels = vec![file.language.label(node).unwrap_or(name.clone())];
            labels.extend(whole.ancestors().filter_map(|it| file.language.label(it)));
            labels.dedup();
            labels.reverse();
            functions.push(OwnFunction { node, whole, entry, name, title: labels.join(".") });
        }
        let cut_out = functions.iter().map(|it| it.whole.index()).collect();
        Self { file, functions, cut_out }
    }

    fn is_apart(&self, node: Node) -> bool {
        self.cut_out.contains(&node.index())
            || self.file.is_embedded_test(node.start()) && node.parent().is_some()
    }

    /// Without the functions that are declared in it.
    pub fn shape_of(&self, function: &OwnFunction) -> String {
        self.file.shape_without(function.whole, false, &|it| self.is_apart(it))
    }

    pub fn items(&self) -> Vec<OwnItem<'a>> {
        let (file, mut items) = (self.file, Vec::new());
        let mut waiting: Vec<_> = file.tree.root().into_iter().flat_map(Node::parts).collect();
        while let Some(node) = waiting.pop() {
            if !node.is_named() || self.is_apart(node) {
                continue;
            }
            let form = file.language.item(node);
            let body = match form {
                Item::Group(body) => Some(body),
                _ => None,
            };
            waiting.extend(body.into_iter().flat_map(Node::parts));
            let is_inner = |it: Node| body.is_some() && it.parent() == body;
            let shape = file.shape_without(node, false, &|it| self.is_apart(it) || is_inner(it));
            let declared =
                std::iter::successors(Some(node), |it| it.children().last().filter(|it| !is_inner(*it)));
            let name = declared.take_while(|it| !matches!(file.form(*it), Some(Form::Call { .. }))).take(4);
            let name = name.into_iter().find_map(|it| file.name_given_by(it));
            items.extend((!shape.is_empty()).then_some(OwnItem { node, form, name, shape }));
        }
        items
    }
}
