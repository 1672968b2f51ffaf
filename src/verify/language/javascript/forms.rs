//! JavaScript's code in the shared forms.

use super::JavaScript;
use super::expressions::{CLASSES, FUNCTION_VALUES, FUNCTIONS};
use super::types;
use crate::verify::language::form::{Form, Forms, Handling, Item, Weight, is_silent};
use crate::verify::syntax::Node;

const DECLARATIONS: &[&str] = &["lexical_declaration", "variable_declaration"];
/// Comments with these words tell a compiler or a runner what to do.
const PRAGMAS: [&str; 5] = ["@jsx", "-environment", "@flow", "webpack", "@vite-"];
/// What only a runner defines.
const GLOBALS_OF_RUNNERS: [&str; 8] =
    ["jest", "vi", "vitest", "describe", "it", "test", "expect", "beforeEach"];

fn is_names_alone(value: Node) -> bool {
    let is_loaded = |it: Node| it.text_of("function") == "require";
    value.is(&["identifier", "shorthand_property_identifier"])
        || is_loaded(value)
        || value.field("object").is_some_and(is_loaded)
}

fn has_only_globals_of_runners(operand: Node) -> bool {
    let is_global = |it: Node| it.has_word(&["globalThis", "global", "window"]);
    match operand.field("object") {
        Some(object) => is_global(object) && GLOBALS_OF_RUNNERS.contains(&operand.text_of("property")),
        None => ["jest", "vi", "describe", "expect", "beforeEach"].contains(&operand.text()),
    }
}

/// Whether it is the `.catch(…)` of a promise, with a handler that tells nobody.
fn is_silent_catch(call: Node) -> Option<bool> {
    let handler = call.field("arguments")?.first().filter(|it| it.is(FUNCTION_VALUES))?;
    let error = handler
        .field("parameter")
        .or_else(|| handler.field("parameters")?.first())
        .and_then(|it| it.words().next());
    Some(
        call.field("function")?.text_of("property") == "catch"
            && is_silent(&JavaScript, handler.field("body")?, error),
    )
}

impl Forms for JavaScript {
    fn form<'a>(&self, node: Node<'a>) -> Option<Form<'a>> {
        Some(match node.kind() {
            "identifier" | "shorthand_property_identifier" => Form::Name(node.text()),
            "this" => Form::Receiver,
            "member_expression" => Form::Member(node.field("object")?, node.text_of("property")),
            "subscript_expression" => Form::Index(node.field("object")?, node.field("index")?),
            "call_expression" | "new_expression" => {
                let callee = node.field("function").or(node.field("constructor"))?;
                let form = Some(callee).filter(|it| it.kind() != node.kind()).and_then(|it| self.form(it));
                Form::call(callee, form, node.field("arguments"))
            }
            "binary_expression" => Form::operation(node)?,
            "unary_expression" => Form::unary(node)?,
            "parenthesized_expression"
            | "expression_statement"
            | "await_expression"
            | "non_null_expression"
            | "as_expression"
            | "satisfies_expression"
            | "else_clause" => Form::Wrapper(node.first()?),
            _ if node.is(DECLARATIONS) && node.children().count() == 1 => Form::Wrapper(node.first()?),
            "array" | "object" => Form::List,
            "pair" => Form::pair(node)?,
            "variable_declarator" | "public_field_definition" => Form::declaration(node)?,
            "field_definition" => Form::Assignment(node.field("property")?, node.field("value")?),
            "assignment_expression" | "augmented_assignment_expression" => Form::assignment(node)?,
            "update_expression" => Form::Update(node.first()?),
            "if_statement" | "ternary_expression" => Form::branch(node)?,
            "switch_case" => {
                Form::Case { labels: vec![node.field("value")?], body: node.fields("body").collect() }
            }
            "statement_block" => Form::Block,
            "return_statement" | "yield_expression" => Form::Return(node.first()),
            "throw_statement" => Form::Throw,
            _ => return None,
        })
    }

    fn weight(&self, node: Node) -> Option<Weight> {
        let is_around_one = |list: Node| list.is(&["formal_parameters"]) && list.children().count() == 1;
        match node.kind() {
            "comment" => PRAGMAS.iter().any(|it| node.text().contains(it)).then_some(Weight::Read),
            ";" if !node.is_in(&["for_statement"])
                && node.parent().is_some_and(|it| it.role().is_empty() || !it.is(&["empty_statement"])) =>
            {
                Some(Weight::Layout)
            }
            "(" | ")"
                if node.is_in(&["parenthesized_expression"]) || node.parent().is_some_and(is_around_one) =>
            {
                Some(Weight::Layout)
            }
            _ => types::is_erased(node).then_some(Weight::Type),
        }
    }

    fn item<'a>(&self, node: Node<'a>) -> Item<'a> {
        let declared = node.field("declaration").unwrap_or(node);
        let assigned = node.first().filter(|it| it.is(&["assignment_expression", "variable_declarator"]));
        let value = assigned.and_then(|it| it.field("right").or(it.field("value")));
        let is_all_exports = assigned.is_some_and(|it| it.text_of("left") == "module.exports");
        match node.kind() {
            _ if declared.is(CLASSES) => declared.field("body").map_or(Item::Data, Item::Group),
            "import_statement" | "shorthand_property_identifier" => Item::Wiring,
            "export_statement" if declared == node && node.field("value").is_none_or(is_names_alone) => {
                Item::Wiring
            }
            "field_definition" | "public_field_definition" if !node.has_word(&["static"]) => Item::Field,
            _ => match value {
                Some(object) if is_all_exports && object.is(&["object"]) => Item::Group(object),
                Some(value) if is_names_alone(value) && node.has_word(&["exports", "require"]) => {
                    Item::Wiring
                }
                _ => Item::Data,
            },
        }
    }

    fn label(&self, node: Node) -> Option<String> {
        let is_a_variable = node.is(&["variable_declarator"]);
        let name = node.field("name").filter(|_| node.is(FUNCTIONS) || node.is(CLASSES) || is_a_variable);
        name.filter(|it| it.is_leaf()).map(|it| it.text().into())
    }

    fn is_holder(&self, node: Node) -> bool {
        node.is(&["export_statement"])
    }

    fn error_handling<'a>(&self, node: Node<'a>) -> Option<Handling<'a>> {
        let guarded = || node.parent()?.field("body");
        match node.kind() {
            "catch_clause"
                if is_silent(
                    self,
                    node.field("body")?,
                    node.field("parameter").and_then(|it| it.words().find(|it| *it != "{")),
                ) =>
            {
                guarded()
            }
            "finally_clause" if node.field("body")?.children().any(|it| it.is(&["return_statement"])) => {
                guarded()
            }
            "call_expression" if is_silent_catch(node)? => node.field("function"),
            _ => None,
        }
        .map(Handling::Swallows)
    }

    fn asks_about_tests(&self, node: Node) -> bool {
        let is_asked_about =
            node.role() == "argument" && node.parent().is_some_and(|it| it.text_of("operator") == "typeof");
        (is_asked_about || node.is(&["member_expression"])) && has_only_globals_of_runners(node)
    }

    fn is_test_library(&self, module: &str) -> bool {
        ["vitest", "@jest/globals", "node:test", "bun:test", "mocha", "chai", "sinon"].contains(&module)
    }
}
