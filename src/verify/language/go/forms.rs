//! Go's code in the shared forms.

use super::Go;
use super::visit::FUNCTIONS;
use crate::verify::language::form::{Form, Forms, Handling, Item, Weight};
use crate::verify::syntax::Node;

fn is_an_error(word: &str) -> bool {
    word == "err" || word.ends_with("Err") || word.starts_with("err") && word.len() < 6
}

/// Whether code tells anyone that something went wrong.
fn tells(code: Node) -> bool {
    let is_dropped =
        |statement: Node| statement.text_of("left") == "_" || statement.text_of("right") == "nil";
    let statements = code.descendants().filter(|it| it.is_in(&["statement_list"]) && !is_dropped(*it));
    statements.flat_map(Node::words).map(str::to_lowercase).any(|word| {
        ["err", "panic", "fatal", "exit", "fail", "print", "warn", "usage"].iter().any(|it| word.contains(it))
    })
}

/// Whether a statement is an `if err != nil` whose body tells nobody. A bare `return` gives the error back by its name.
fn is_a_silent_check(branch: Node) -> bool {
    let Some((condition, then)) = branch.field("condition").zip(branch.field("consequence")) else {
        return false;
    };
    let is_a_check = is_an_error(condition.text_of("left"))
        && condition.text_of("operator") == "!="
        && condition.text_of("right") == "nil";
    is_a_check && !tells(then) && !then.descendants().any(|it| it.text() == "return" && it.is_named())
}

fn handling_of_assignment(assignment: Node) -> Option<Handling> {
    let call = assignment.field("right")?.first().filter(|it| it.is(&["call_expression"]))?;
    let parent = assignment.parent()?;
    let check = if parent.is(&["if_statement"]) {
        Some(parent)
    } else {
        parent.children().find(|it| it.start() >= assignment.end())
    };
    match assignment.field("left")?.children().last()?.text() {
        "_" => Some(Handling::Discards(call)),
        last if is_an_error(last) && check.is_some_and(is_a_silent_check) => Some(Handling::Discards(call)),
        last => is_an_error(last).then_some(Handling::PassesOn(call)),
    }
}

impl Forms for Go {
    fn form<'a>(&self, node: Node<'a>) -> Option<Form<'a>> {
        Some(match node.kind() {
            "identifier" => Form::Name(node.text()),
            "selector_expression" => Form::Member(node.field("operand")?, node.text_of("field")),
            "index_expression" => Form::Index(node.field("operand")?, node.field("index")?),
            "call_expression" if node.text_of("function") == "panic" => Form::Throw,
            "call_expression" => {
                let callee = node.field("function")?;
                let form = Some(callee).filter(|it| it.kind() != node.kind()).and_then(|it| self.form(it));
                Form::call(callee, form, node.field("arguments"))
            }
            "binary_expression" => Form::operation(node)?,
            "unary_expression" => Form::unary(node)?,
            "expression_list" if node.children().count() > 1 => Form::List,
            "parenthesized_expression" | "expression_statement" | "expression_list" | "literal_element" => {
                Form::Wrapper(node.first()?)
            }
            "var_declaration" | "const_declaration" if node.children().count() == 1 => {
                Form::Wrapper(node.first()?)
            }
            "composite_literal" => Form::Wrapper(node.field("body")?),
            "type_conversion_expression" => Form::Wrapper(node.field("operand")?),
            "literal_value" => Form::List,
            "keyed_element" => Form::Pair(node.first()?.first()?, node.children().last()?),
            "var_spec" | "const_spec" => Form::declaration(node)?,
            "short_var_declaration" | "assignment_statement" => Form::assignment(node)?,
            "inc_statement" | "dec_statement" => Form::Update(node.first()?),
            "if_statement" => Form::branch(node)?,
            "expression_case" => {
                let (labels, body) = (node.field("value")?, node.children().last()?);
                // With no subject, each case is a condition.
                match node.parent()?.field("value") {
                    Some(_) => Form::Case { labels: labels.children().collect(), body: vec![body] },
                    None => Form::Branch { condition: labels, then: body, otherwise: None },
                }
            }
            "block" => node.first().map_or(Form::Block, Form::Wrapper),
            "statement_list" => Form::Block,
            "return_statement" => Form::Return(node.first()),
            _ => return None,
        })
    }

    fn weight(&self, node: Node) -> Option<Weight> {
        let is_directive =
            || ["//go:", "// +build", "//export "].iter().any(|it| node.text().starts_with(it));
        let is_in_an_example = || {
            node.inside(&["function_declaration"]).is_some_and(|it| it.text_of("name").starts_with("Example"))
        };
        let is_for_cgo = || {
            let mut later = node.file().get(node.end()..).unwrap_or_default().trim_start().lines();
            later.find(|it| !it.starts_with("//")) == Some("import \"C\"")
        };
        match node.kind() {
            "comment" => (is_directive() || is_in_an_example() || is_for_cgo()).then_some(Weight::Code),
            ";" if !node.is_in(&["for_clause"]) => Some(Weight::Layout),
            "(" | ")" if node.is_in(&["parenthesized_expression"]) => Some(Weight::Layout),
            _ => None,
        }
    }

    fn item<'a>(&self, node: Node<'a>) -> Item<'a> {
        match node.kind() {
            "package_clause" | "import_declaration" => Item::Wiring,
            "const_declaration" | "var_declaration" | "type_declaration" | "var_spec_list" => {
                Item::Group(node)
            }
            _ => Item::Data,
        }
    }

    fn label(&self, node: Node) -> Option<String> {
        let name = node.field("name").filter(|_| node.kind().ends_with("declaration"))?.text();
        let owner =
            node.field("receiver").and_then(|it| it.descendants().find(|it| it.is(&["type_identifier"])));
        Some(owner.map_or(name.into(), |owner| format!("{}.{name}", owner.text())))
    }

    fn error_handling<'a>(&self, node: Node<'a>) -> Option<Handling<'a>> {
        match node.kind() {
            // It reports success, in a function that could have given the error.
            "if_statement" if is_a_silent_check(node) => {
                let gives_nil = node
                    .field("consequence")?
                    .descendants()
                    .any(|it| it.is(&["return_statement"]) && it.words().last() == Some("nil"));
                let could_pass_it_on =
                    node.inside(FUNCTIONS)?.field("result").is_some_and(|it| it.has_word(&["error"]));
                (gives_nil && could_pass_it_on).then_some(Handling::Swallows(node.field("condition")?))
            }
            "call_expression" if node.text_of("function") == "recover" => {
                (!tells(node.inside(FUNCTIONS)?.field("body")?)).then_some(Handling::Swallows(node))
            }
            "short_var_declaration" | "assignment_statement" => handling_of_assignment(node),
            "return_statement" => node
                .first()?
                .children()
                .last()
                .filter(|it| it.is(&["call_expression"]))
                .map(Handling::PassesOn),
            _ => None,
        }
    }

    fn is_test_library(&self, module: &str) -> bool {
        module == "testing"
    }
}
