//! What an expression refers to, in a form that all languages share: where it starts, and the members taken from there.

use crate::verify::syntax::Node;

/// The member that stands for calling a value.
pub const CALL: &str = "()";
/// The start of a longer chain is taken as unknown.
const MAX_LINKS: usize = 64;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Root {
    /// A name, as the scope of the expression binds it.
    Name(String),
    /// A name, as the file's top level binds it.
    TopLevel(String),
    /// What an import names, as it is written.
    Module(String),
    /// The function of this file that starts here.
    Function(usize),
    /// What has members in this file: a class, type, object or inline module.
    Owner(String),
    /// The object that a method of this owner is called on, which may be of a subclass.
    Receiver(String),
    #[default]
    Unknown,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reference {
    pub root: Root,
    pub members: Vec<String>,
}

impl From<Root> for Reference {
    fn from(root: Root) -> Self {
        Self { root, members: Vec::new() }
    }
}

impl Reference {
    pub fn dot(mut self, member: &str) -> Self {
        self.members.push(member.into());
        self
    }

    /// The name that it starts with, if it does, and its members.
    pub fn names(&self) -> Vec<&str> {
        let name = match &self.root {
            Root::Name(name) => Some(name),
            _ => None,
        };
        name.into_iter().chain(&self.members).map(String::as_str).collect()
    }
}

/// One step from an expression towards its start.
pub enum Link<'a> {
    Start(Reference),
    Member(Node<'a>, String),
    /// The callee, and the list of arguments.
    Call(Node<'a>, Option<Node<'a>>),
    /// A member and its call in one node: the object, if there is one, the name, and the list of arguments.
    Method(Option<Node<'a>>, &'a str, Option<Node<'a>>),
    /// It only wraps another expression, as brackets do.
    Same(Node<'a>),
}

impl Link<'_> {
    pub fn name(name: &str) -> Self {
        Self::Start(Root::Name(name.into()).into())
    }
}

/// How a language writes expressions.
pub struct Expressions {
    /// `None` for an expression that refers to nothing which can be followed.
    pub link: for<'a> fn(Node<'a>) -> Option<Link<'a>>,
    /// The kinds of node that make an expression more than a constant.
    pub names: &'static [&'static str],
    /// The kinds of node that are literals.
    pub literals: &'static [&'static str],
}

impl Expressions {
    pub fn reference(&self, node: Node) -> Reference {
        self.follow(node).0
    }

    /// The same of a part that may be missing.
    pub fn reference_in(&self, node: Option<Node>) -> Reference {
        node.map(|it| self.reference(it)).unwrap_or_default()
    }

    /// Kotlin's grammar takes its three constants for names.
    pub fn is_literal(&self, node: Node) -> bool {
        node.is(self.literals) || node.is(self.names) && ["true", "false", "null"].contains(&node.text())
    }

    pub fn is_constant(&self, node: Node) -> bool {
        // The name of a keyword argument is no variable.
        let is_label =
            |it: Node| it.role() == "name" && it.parent() == Some(node) && node.field("value").is_some();
        !node.descendants().any(|it| it.is(self.names) && !is_label(it) && !self.is_literal(it))
    }

    /// What it refers to, and the lists of arguments of its calls, last first.
    pub fn follow<'a>(&self, mut node: Node<'a>) -> (Reference, Vec<Node<'a>>) {
        let (mut start, mut members, mut lists) = (Reference::default(), Vec::new(), Vec::new());
        for _ in 0..MAX_LINKS {
            node = match (self.link)(node) {
                None => break,
                Some(Link::Start(reference)) => {
                    start = reference;
                    break;
                }
                Some(Link::Same(inner)) => inner,
                Some(Link::Member(object, name)) => {
                    members.push(name);
                    object
                }
                Some(Link::Call(callee, list)) => {
                    members.push(CALL.into());
                    lists.extend(list);
                    callee
                }
                Some(Link::Method(object, name, list)) => {
                    members.push(CALL.into());
                    lists.extend(list);
                    let Some(object) = object else {
                        start = Root::Name(name.into()).into();
                        break;
                    };
                    members.push(name.into());
                    object
                }
            };
        }
        start.members.extend(members.into_iter().rev());
        (start, lists)
    }
}
