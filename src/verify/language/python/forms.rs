//! Python's code in the shared forms.

use super::Python;
use super::doctests::PROMPT;
use super::visit::{CLASS, FUNCTION, docstring};
use crate::verify::language::form::{Form, Forms, Handling, Item, Weight, is_silent};
use crate::verify::syntax::Node;

const TYPING_MODULES: [&str; 4] = ["typing", "typing_extensions", "collections.abc", "_typeshed"];
/// A file that names one of these may show its docstrings to users.
const DOCSTRING_READERS: [&str; 8] =
    ["__doc__", "getdoc", "click", "typer", "docopt", "pydantic", "fastapi", ".tool("];
/// A handler of this many kinds of error is as good as one of all.
const MANY_KINDS: usize = 3;

fn comparison(node: Node) -> Option<Form> {
    Some(Form::operator(node.first()?, node.field("operators")?.kind(), node.children().nth(1)?))
}

fn is_only_for_types(node: Node) -> bool {
    let is_of_a_signature = |it: Node| it.is(&["typed_parameter", "typed_default_parameter"]);
    // A class may make fields of its annotations.
    let is_of_a_variable =
        |it: Node| it.is(&["assignment"]) && !it.inside(&[FUNCTION, CLASS]).is_some_and(|it| it.is(&[CLASS]));
    match node.kind() {
        "->" | "type_parameter" | "type_alias_statement" => true,
        "type" if node.role() == "return_type" => true,
        "type" | ":" => node.parent().is_some_and(|it| is_of_a_signature(it) || is_of_a_variable(it)),
        "future_import_statement" => node.has_word(&["annotations"]),
        "import_from_statement" => TYPING_MODULES.contains(&node.text_of("module_name")),
        "import_statement" => {
            node.first().is_some_and(|it| TYPING_MODULES.contains(&it.field("name").unwrap_or(it).text()))
        }
        "if_statement" => {
            node.text_of("condition").ends_with("TYPE_CHECKING") && node.field("alternative").is_none()
        }
        "decorated_definition" => node.first().is_some_and(|it| it.has_word(&["overload"])),
        "assignment" => {
            let maker = node.field("right").map_or("", |it| it.text_of("function"));
            maker.ends_with("TypeVar")
                || maker.ends_with("ParamSpec")
                || node.field("right").is_none() && is_of_a_variable(node)
        }
        _ => false,
    }
}

fn is_docstring(node: Node) -> bool {
    let body = node.parent().filter(|it| it.is(&["module"]) || it.is_in(&[FUNCTION, CLASS]));
    body.and_then(docstring) == Some(node) && !node.descendants().any(|it| it.is(&["interpolation"]))
}

fn catches_all(kinds: &[Node]) -> bool {
    let names = || kinds.iter().flat_map(|it| it.words()).filter(|it| it.starts_with(char::is_uppercase));
    kinds.is_empty()
        || names().any(|it| ["Exception", "BaseException", "AssertionError"].contains(&it))
        || names().count() >= MANY_KINDS
}

fn swallows_all(handler: Node) -> bool {
    let (body, head): (Vec<_>, Vec<_>) = handler.children().partition(|it| it.is(&["block"]));
    let named = head.first().filter(|it| it.is(&["as_pattern"]));
    let error = named.and_then(|it| it.field("alias")).map(Node::text);
    catches_all(&head) && body.iter().all(|it| is_silent(&Python, *it, error))
}

impl Forms for Python {
    fn form<'a>(&self, node: Node<'a>) -> Option<Form<'a>> {
        Some(match node.kind() {
            "identifier" if ["self", "cls"].contains(&node.text()) => Form::Receiver,
            "identifier" => Form::Name(node.text()),
            "attribute" => Form::Member(node.field("object")?, node.text_of("attribute")),
            "subscript" => Form::Index(node.field("value")?, node.field("subscript")?),
            "call" => {
                let callee = node.field("function")?;
                let form = Some(callee).filter(|it| !it.is(&["call"])).and_then(|it| self.form(it));
                Form::call(callee, form, node.field("arguments"))
            }
            "binary_operator" | "boolean_operator" => Form::operation(node)?,
            "comparison_operator" => comparison(node)?,
            "not_operator" => Form::Not(node.first()?),
            "parenthesized_expression" | "expression_statement" | "unary_operator" | "await" => {
                Form::Wrapper(node.first()?)
            }
            "else_clause" => Form::Wrapper(node.field("body")?),
            "list" | "tuple" | "set" | "dictionary" | "expression_list" => Form::List,
            "concatenated_string" => Form::Joined,
            "pair" | "keyword_argument" => Form::pair(node)?,
            "assignment" | "augmented_assignment" => Form::assignment(node)?,
            "named_expression" => Form::declaration(node)?,
            "if_statement" | "elif_clause" => Form::branch(node)?,
            "conditional_expression" => {
                let mut parts = node.children();
                Form::Branch { then: parts.next()?, condition: parts.next()?, otherwise: parts.next() }
            }
            "case_clause" => Form::Case {
                labels: node.children().filter(|it| it.is(&["case_pattern"])).collect(),
                body: vec![node.field("consequence")?],
            },
            "block" => Form::Block,
            "return_statement" | "yield" => Form::Return(node.first()),
            "raise_statement" => Form::Throw,
            _ => return None,
        })
    }

    fn weight(&self, node: Node) -> Option<Weight> {
        let is_the_only_comma = |list: Node| {
            list.is(&["tuple", "tuple_pattern"]) && list.children().count() == 1 || list.is(&["subscript"])
        };
        match node.kind() {
            "comment" if node.text().starts_with("#!") || node.text().contains("-*- coding") => {
                Some(Weight::Code)
            }
            "expression_statement" if is_docstring(node) => {
                Some(if node.text().contains(PROMPT) { Weight::Read } else { Weight::Doc })
            }
            "(" | ")" if node.is_in(&["parenthesized_expression", "import_from_statement"]) => {
                Some(Weight::Layout)
            }
            ";" => Some(Weight::Layout),
            "," if node.parent().is_some_and(is_the_only_comma) => Some(Weight::Code),
            _ => is_only_for_types(node).then_some(Weight::Type),
        }
    }

    fn shows_its_docs(&self, text: &str) -> bool {
        DOCSTRING_READERS.iter().any(|it| text.contains(it))
    }

    fn item<'a>(&self, node: Node<'a>) -> Item<'a> {
        let class = node.field("definition").unwrap_or(node);
        let assignment = node.first().filter(|it| it.is(&["assignment"]) && node.inside(&[CLASS]).is_some());
        let is_a_field = |it: Node| {
            it.field("right").is_some_and(|it| it.is(&["call"]))
                || it.field("type").is_some_and(|it| !it.has_word(&["ClassVar", "Final"]))
        };
        match class.field("body").filter(|_| class.is(&[CLASS])) {
            Some(body) => Item::Group(body),
            None if node.kind().starts_with("import_") || node.words().next() == Some("__all__") => {
                Item::Wiring
            }
            None if assignment.is_some_and(is_a_field) => Item::Field,
            None => Item::Data,
        }
    }

    fn label(&self, node: Node) -> Option<String> {
        node.is(&[FUNCTION, CLASS]).then(|| node.text_of("name").into())
    }

    fn is_holder(&self, node: Node) -> bool {
        node.is(&["decorated_definition"])
    }

    fn error_handling<'a>(&self, node: Node<'a>) -> Option<Handling<'a>> {
        let swallows = match node.kind() {
            "except_clause" => swallows_all(node),
            "finally_clause" => node.first()?.children().any(|it| it.is(&["return_statement"])),
            "with_clause" => {
                let call = node.descendants().find(|it| it.text_of("function").ends_with("suppress"))?;
                catches_all(&[call.field("arguments")?])
            }
            _ => false,
        };
        swallows.then_some(Handling::Swallows(node.parent()?.field("body")?))
    }

    fn is_test_library(&self, module: &str) -> bool {
        ["pytest", "_pytest", "unittest", "mock"].contains(&module.split('.').next().unwrap_or(module))
    }
}
