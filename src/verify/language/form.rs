//! What a piece of code does, in forms that all languages share. Whatever judges a change's meaning is written once, on these.

use crate::verify::syntax::Node;

pub enum Form<'a> {
    Name(&'a str),
    /// The object that a method is called on.
    Receiver,
    Member(Node<'a>, &'a str),
    /// A collection, and the key that is looked up in it.
    Index(Node<'a>, Node<'a>),
    Call {
        object: Option<Node<'a>>,
        name: &'a str,
        arguments: Vec<Node<'a>>,
    },
    /// Its operator is spelt as in C.
    Operation(Node<'a>, &'a str, Node<'a>),
    Not(Node<'a>),
    /// It stands for what it holds, as brackets and casts do.
    Wrapper(Node<'a>),
    /// Its children are the items of an array, a tuple, a map or an object.
    List,
    /// Its children are strings that make one text.
    Joined,
    Pair(Node<'a>, Node<'a>),
    /// A target and its value, in a declaration or not.
    Assignment(Node<'a>, Node<'a>),
    /// The target of `+=` or its like.
    Update(Node<'a>),
    Branch {
        condition: Node<'a>,
        then: Node<'a>,
        otherwise: Option<Node<'a>>,
    },
    /// One arm of a `switch` or `match`.
    Case {
        labels: Vec<Node<'a>>,
        body: Vec<Node<'a>>,
    },
    /// Its children are statements.
    Block,
    Return(Option<Node<'a>>),
    Throw,
}

impl<'a> Form<'a> {
    pub fn call(callee: Node<'a>, form: Option<Self>, list: Option<Node<'a>>) -> Self {
        let (object, name) = match form {
            Some(Self::Name(name)) => (None, name),
            Some(Self::Member(object, name)) => (Some(object), name),
            _ => (Some(callee), ""),
        };
        Self::Call { object, name, arguments: list.into_iter().flat_map(Node::children).collect() }
    }

    pub fn operator(left: Node<'a>, operator: &'a str, right: Node<'a>) -> Self {
        let operator = match operator {
            "===" | "is" => "==",
            "!==" | "is not" => "!=",
            "and" => "&&",
            "or" => "||",
            other => other,
        };
        Self::Operation(left, operator, right)
    }

    // The grammars agree on the names of these nodes' fields.

    pub fn operation(node: Node<'a>) -> Option<Self> {
        Some(Self::operator(node.field("left")?, node.text_of("operator"), node.field("right")?))
    }

    pub fn unary(node: Node<'a>) -> Option<Self> {
        let operand = node.children().last()?;
        Some(if node.text().starts_with('!') { Self::Not(operand) } else { Self::Wrapper(operand) })
    }

    pub fn branch(node: Node<'a>) -> Option<Self> {
        let (condition, then) = (node.field("condition")?, node.field("consequence")?);
        Some(Self::Branch { condition, then, otherwise: node.field("alternative") })
    }

    pub fn assignment(node: Node<'a>) -> Option<Self> {
        let (target, value) = (node.field("left")?, node.field("right")?);
        let is_plain = ["", "="].contains(&node.text_of("operator"));
        Some(if is_plain { Self::Assignment(target, value) } else { Self::Update(target) })
    }

    pub fn declaration(node: Node<'a>) -> Option<Self> {
        Some(Self::Assignment(node.field("name")?, node.field("value")?))
    }

    pub fn pair(node: Node<'a>) -> Option<Self> {
        Some(Self::Pair(node.first()?, node.children().last()?))
    }
}

/// How much a change to a node matters.
#[derive(Clone, Copy, PartialEq)]
pub enum Weight {
    Code,
    /// It never runs, though a type checker reads it.
    Type,
    /// A comment that the program or one of its tools may read.
    Read,
    /// A docstring or a doc comment. It is read only in a file that [shows its docs](Forms::shows_its_docs).
    Doc,
    /// A comment, or what a formatter may add or take away.
    Layout,
}

/// What a statement outside any function is.
pub enum Item<'a> {
    /// The children of this node are items too, as in a class.
    Group(Node<'a>),
    /// It only passes names along, as imports and exports do.
    Wiring,
    /// A field of a type, which serves whatever uses that type.
    Field,
    Data,
}

/// What code does with an error.
pub enum Handling<'a> {
    /// It catches any error of this code, and tells nobody.
    Swallows(Node<'a>),
    /// It drops the error of this call. That is common enough to matter only where the error used to be passed on.
    Discards(Node<'a>),
    PassesOn(Node<'a>),
}

pub trait Forms {
    /// `None` for a literal, and for whatever has none of the forms.
    fn form<'a>(&self, node: Node<'a>) -> Option<Form<'a>>;

    /// `None` leaves a comment as layout, and all else as code.
    fn weight(&self, node: Node) -> Option<Weight>;

    /// Whether a file with this text may use its own docs, as for a command's help.
    fn shows_its_docs(&self, _text: &str) -> bool {
        false
    }

    fn item<'a>(&self, node: Node<'a>) -> Item<'a>;

    /// A function's `name`, `parameters` or `body`. Most grammars have a field for each.
    fn part<'a>(&self, function: Node<'a>, role: &'static str) -> Option<Node<'a>> {
        function.field(role)
    }

    /// What a node adds to the names of the functions in it, or to its own.
    fn label(&self, node: Node) -> Option<String> {
        node.field("name").map(|it| it.text().into())
    }

    /// Whether a node only decorates or exports the declaration in it.
    fn is_holder(&self, _node: Node) -> bool {
        false
    }

    /// Whether a method names its object's fields with no `this`.
    fn has_implicit_receiver(&self) -> bool {
        false
    }

    fn error_handling<'a>(&self, node: Node<'a>) -> Option<Handling<'a>>;

    /// Whether this is the language's own way to ask if tests are running.
    fn asks_about_tests(&self, _node: Node) -> bool {
        false
    }

    /// Whether an import of this is of a library for tests.
    fn is_test_library(&self, module: &str) -> bool;

    /// The level that this gives to some lints, and their names.
    fn lint_level<'a>(&self, _node: Node<'a>) -> Option<(&'a str, Vec<&'a str>)> {
        None
    }
}

/// Whether a handler neither throws again nor tells anyone. `error` is the name that it gives to what it caught.
pub fn is_silent(forms: &dyn Forms, handler: Node, error: Option<&str>) -> bool {
    const TELLS: [&str; 12] = [
        "exception",
        "print_exc",
        "format_exc",
        "exc_info",
        "exit",
        "Exit",
        "abort",
        "error",
        "warn",
        "warning",
        "fail",
        "reject",
    ];
    let is_hushed = |node: Node| match forms.form(node) {
        Some(Form::Call { name, .. }) => ["debug", "trace"].contains(&name),
        Some(Form::Assignment(target, _)) => target.text() == "_",
        _ => node.words().next().is_some_and(|it| ["void", "del"].contains(&it)),
    };
    let is_heard = |node: Node| !node.ancestors().take_while(|it| *it != handler).any(is_hushed);
    !handler.descendants().any(|node| match forms.form(node) {
        Some(Form::Throw) => true,
        Some(Form::Name(name)) => Some(name) == error && is_heard(node),
        Some(Form::Call { name, .. }) => {
            TELLS.contains(&name) || name.starts_with("assert") || name == "expect"
        }
        _ => false,
    })
}
