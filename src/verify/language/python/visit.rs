//! Python's functions, classes, tests, variables and calls.

use crate::verify::language::outline::{EVERYWHERE, Entry, Outline, Test, is_conditional};
use crate::verify::language::reference::{CALL, Expressions, Link, Reference, Root};
use crate::verify::syntax::{Node, Span};

pub const FUNCTION: &str = "function_definition";
pub const CLASS: &str = "class_definition";
const FUNCTIONS: &[&str] = &[FUNCTION, "lambda"];
const CONDITIONS: &[&str] =
    &["if_statement", "try_statement", "match_statement", "for_statement", "while_statement"];

pub const EXPRESSIONS: Expressions = Expressions {
    link,
    names: &["identifier"],
    literals: &["string", "integer", "float", "true", "false", "none"],
};

fn link(node: Node) -> Option<Link> {
    Some(match node.kind() {
        "identifier" => Link::name(node.text()),
        "attribute" => Link::Member(node.field("object")?, node.text_of("attribute").into()),
        "lambda" => Link::Start(Root::Function(node.start()).into()),
        "call" => {
            let (callee, list) = (node.field("function")?, node.field("arguments"));
            match (callee.text(), list.and_then(Node::first)) {
                ("super", _) => Link::Start(Root::Owner(parent_name(node.inside(&[CLASS])?)).into()),
                ("partial" | "functools.partial" | "staticmethod", Some(function)) => Link::Same(function),
                ("pytest.importorskip", Some(name)) => {
                    Link::Start(Root::Module(name.text().trim_matches(['"', '\'']).into()).into())
                }
                _ => Link::Call(callee, list),
            }
        }
        "parenthesized_expression" | "await" | "subscript" => Link::Same(node.first()?),
        _ => return None,
    })
}

/// Two classes of one file may share a name.
fn owner_name(class: Node) -> String {
    format!("{}@{}", class.text_of("name"), class.start())
}

/// The owner that has only what a class inherits.
fn parent_name(class: Node) -> String {
    format!("super of {}", owner_name(class))
}

/// The function or class whose body a node is in.
fn holder(node: Node) -> Option<Node> {
    node.inside(&[FUNCTION, "lambda", CLASS])
}

pub fn scope(node: Node) -> Span {
    node.inside(FUNCTIONS).map_or(EVERYWHERE, Node::span)
}

/// The statement that is a body's docstring.
pub fn docstring(body: Node) -> Option<Node> {
    body.first()
        .filter(|it| it.is(&["expression_statement"]) && it.first().is_some_and(|it| it.is(&["string"])))
}

pub fn visit(node: Node, outline: &mut Outline) {
    match node.kind() {
        FUNCTION => function(node, outline),
        "lambda" => {
            let entry = node.field("body").map(|body| Entry::Expression(body.span()));
            outline.add_function(node, node.role() == "right", entry);
            parameters(node, None, outline);
        }
        CLASS => class(node, outline),
        "assignment" => assignment(node, outline),
        "for_statement" | "for_in_clause" => {
            if let Some(name) = node.field("left").filter(|it| it.is(&["identifier"])) {
                outline.bind(name.text(), scope(node), name, Reference::default());
            }
        }
        "as_pattern" => {
            if let Some(name) = node.field("alias") {
                outline.bind(name.text(), scope(node), node, EXPRESSIONS.reference_in(node.first()));
            }
        }
        "return_statement" | "yield" => {
            if let Some((function, value)) = node.inside(&[FUNCTION]).zip(node.first()) {
                outline.add_return(function, value.start(), EXPRESSIONS.reference(value));
            }
        }
        "call" => call(node, outline),
        "assert_statement" => {
            let checks = node
                .first()
                .is_some_and(|it| !EXPRESSIONS.is_constant(it) || ["False", "0"].contains(&it.text()));
            outline.checks.extend(checks.then(|| node.span()));
        }
        "raise_statement" if is_conditional(node, CONDITIONS, FUNCTIONS) => outline.checks.push(node.span()),
        _ => {}
    }
}

/// Gives a function or class its name, in its class or else in its scope.
fn name(node: Node, value: Root, outline: &mut Outline) {
    let name = node.text_of("name");
    match holder(node) {
        Some(class) if class.is(&[CLASS]) => {
            outline.add_member(&owner_name(class), name, node.start(), value)
        }
        _ => outline.declare(name, scope(node), node.start(), value),
    }
}

fn function(node: Node, outline: &mut Outline) {
    let decorated = node.parent().filter(|it| it.is(&["decorated_definition"]));
    let body = node.field("body");
    let first = body.and_then(|body| body.children().find(|it| Some(*it) != docstring(body)));
    // A method of a protocol or an abstract class is not there to be run.
    let is_abstract =
        decorated.is_some_and(|it| it.children().any(|it| it.text().ends_with("abstractmethod")));
    let first = first.filter(|it| it.text() != "..." && !is_abstract);
    // A decorator may call a local function that nothing else names.
    let is_named = decorated.is_none() || node.inside(FUNCTIONS).is_none();
    let value = outline.add_function(node, is_named, first.map(|it| Entry::Statement(it.start())));
    name(node, value, outline);

    let decorators = || decorated.into_iter().flat_map(Node::children).filter_map(Node::first);
    let is_static = decorators().any(|it| it.text() == "staticmethod");
    parameters(node, holder(node).filter(|it| it.is(&[CLASS]) && !is_static), outline);
    if decorators().any(|it| EXPRESSIONS.reference(it).names().contains(&"fixture")) {
        outline.test_code.push(node.span());
    }

    let span = decorated.unwrap_or(node).span();
    if node.inside(FUNCTIONS).is_some() {
        return;
    }
    if node.text_of("name").starts_with("test") {
        let classes = node.ancestors().filter(|it| it.is(&[CLASS]));
        let mut titles: Vec<_> =
            [node].into_iter().chain(classes).map(|it| it.text_of("name").into()).collect();
        titles.reverse();
        let body = node.field("parameters").unwrap_or(node).start()..node.end();
        outline.tests.push(Test::new(titles, span, body));
    } else if holder(node).is_none() {
        outline.shared.push(span);
    }
}

/// A parameter that no caller is known to give is the fixture of its name.
fn parameters(function: Node, class: Option<Node>, outline: &mut Outline) {
    let list = function.field("parameters").into_iter().flat_map(Node::children);
    let mut names = list.filter_map(|it| it.descendants().find(|it| it.is(&["identifier"])));
    if let Some((class, receiver)) = class.and_then(|class| Some((class, names.next()?))) {
        outline.bind(receiver.text(), function.span(), receiver, Root::Receiver(owner_name(class)).into());
    }
    for (place, name) in names.enumerate() {
        let fixture = Reference::from(Root::TopLevel(name.text().into())).dot(CALL);
        outline.bind_parameter(name, function, place, fixture);
    }
}

fn class(node: Node, outline: &mut Outline) {
    let owner = owner_name(node);
    name(node, Root::Owner(owner.clone()), outline);
    outline.add_base(&owner, node.start(), Root::Owner(parent_name(node)).into());
    for base in node.field("superclasses").into_iter().flat_map(Node::children) {
        outline.add_base(&parent_name(node), base.start(), EXPRESSIONS.reference(base));
    }
    if holder(node).is_none() && !node.text_of("name").starts_with("Test") {
        outline.shared.push(node.span());
    }
}

fn assignment(node: Node, outline: &mut Outline) {
    let (Some(left), Some(right)) = (node.field("left"), node.field("right")) else { return };
    let (target, value) = (EXPRESSIONS.reference(left), EXPRESSIONS.reference(right));
    match (left.kind(), &target.names()[..], holder(node)) {
        ("identifier", [name], Some(class)) if class.is(&[CLASS]) => {
            outline.add_member(&owner_name(class), name, node.start(), value);
        }
        ("identifier", ["pytest_plugins"], _) | ("subscript", ["sys" | "os", ..], _) => {
            outline.patches.push(node.span())
        }
        ("identifier", [name], holder) => {
            outline.bind(name, scope(node), node, value);
            outline.shared.extend(holder.is_none().then(|| node.span()));
        }
        (_, ["self" | "cls", name], _) => {
            if let Some(class) = node.inside(&[CLASS]).filter(|_| left.is(&["attribute"])) {
                outline.add_member(&owner_name(class), name, node.start(), value);
            }
        }
        (_, ["self" | "cls", ..], _) => {}
        ("attribute", ..) => outline.patches.push(node.span()),
        _ => {}
    }
}

fn call(node: Node, outline: &mut Outline) {
    outline.add_call(&EXPRESSIONS, node);
    let callee = EXPRESSIONS.reference_in(node.field("function"));
    if matches!(callee.names()[..], ["setattr" | "delattr"] | ["sys", "modules", ..] | [.., "start"]) {
        outline.patches.push(node.span());
    }
}
