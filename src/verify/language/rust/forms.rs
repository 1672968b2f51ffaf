//! Rust's code in the shared forms.

use super::Rust;
use crate::verify::language::form::{Form, Forms, Handling, Item, Weight};
use crate::verify::syntax::Node;

/// A file that names one of these may show its doc comments to users.
const DOC_READERS: [&str; 7] =
    ["clap", "structopt", "argh", "schemars", "displaydoc", "utoipa", "missing_docs"];
const DISCARDS: [&str; 5] = ["unwrap_or", "unwrap_or_default", "unwrap_or_else", "ok", "map_or"];

fn call(node: Node) -> Option<Form> {
    let callee = node.field("function")?;
    let callee = if callee.is(&["generic_function"]) { callee.field("function")? } else { callee };
    let form = Some(callee).filter(|it| it.kind() != node.kind()).and_then(|it| Rust.form(it));
    Some(Form::call(callee, form, node.field("arguments")))
}

fn macro_call(node: Node) -> Option<Form> {
    let (name, tokens) = (node.field("macro")?.words().last()?, node.children().last()?);
    Some(match name {
        "panic" | "unreachable" | "todo" | "unimplemented" | "bail" => Form::Throw,
        "vec" => Form::Wrapper(tokens),
        _ => Form::Call { object: None, name, arguments: tokens.children().collect() },
    })
}

fn arm(node: Node) -> Option<Form> {
    let (pattern, value) = (node.field("pattern")?, node.field("value")?);
    Some(match pattern.field("condition") {
        Some(condition) => Form::Branch { condition, then: value, otherwise: None },
        None if pattern.descendants().any(|it| it.is(&["range_pattern"])) => return None,
        None => Form::Case { labels: vec![pattern], body: vec![value] },
    })
}

fn tells(code: Node) -> bool {
    code.words().map(str::to_lowercase).any(|word| {
        ["err", "panic", "unreachable", "bail", "exit", "print", "warn", "assert", "?"]
            .iter()
            .any(|it| word.contains(it))
    })
}

fn handling_of_call(node: Node) -> Option<Handling> {
    let Form::Call { object, name, arguments } = call(node)? else { return None };
    let is_silent = !arguments.iter().any(|it| tells(*it));
    let gives_success = arguments.iter().any(|it| it.has_word(&["Ok"]));
    match name {
        "or" | "or_else" if gives_success && is_silent => object.map(Handling::Swallows),
        _ if DISCARDS.contains(&name) && is_silent => {
            let object = object?;
            let is_a_panic = object.field("function").is_some_and(|it| it.text().ends_with("catch_unwind"));
            // A default in an `Ok` is a failure that could have been told.
            let is_made_a_success = node.ancestors().take(4).any(|it| it.text_of("function") == "Ok");
            let may_fail =
                object.field("function").is_some_and(|it| it.words().any(|it| it.starts_with("parse")));
            let is_all_there_is =
                node.parent().is_some_and(|it| it.is_in(&["function_item"]) && it.children().count() == 1);
            let swallows = is_a_panic || may_fail && name != "ok" && (is_made_a_success || is_all_there_is);
            Some(if swallows { Handling::Swallows(object) } else { Handling::Discards(object) })
        }
        "unwrap" | "expect" => object.map(Handling::PassesOn),
        "map" | "and_then" | "map_err" | "ok_or" | "ok_or_else" => {
            let mut chain = node.ancestors().take_while(|it| it.is(&["call_expression", "field_expression"]));
            let is_dropped_later = chain.any(|it| DISCARDS.contains(&it.text_of("field")));
            object.filter(|_| !is_dropped_later).map(Handling::PassesOn)
        }
        // What a block comes to is passed on whole.
        _ => node.is_in(&["block", "return_expression"]).then_some(Handling::PassesOn(node)),
    }
}

impl Forms for Rust {
    fn form<'a>(&self, node: Node<'a>) -> Option<Form<'a>> {
        Some(match node.kind() {
            "self" => Form::Receiver,
            "identifier" => Form::Name(node.text()),
            "scoped_identifier" => Form::Name(node.text_of("name")),
            "field_expression" => Form::Member(node.field("value")?, node.text_of("field")),
            "index_expression" => Form::Index(node.first()?, node.children().last()?),
            "call_expression" => call(node)?,
            "macro_invocation" => macro_call(node)?,
            "binary_expression" => Form::operation(node)?,
            "let_condition" => Form::Operation(node.field("value")?, "==", node.field("pattern")?),
            "unary_expression" => Form::unary(node)?,
            "parenthesized_expression"
            | "expression_statement"
            | "try_expression"
            | "else_clause"
            | "unsafe_block" => Form::Wrapper(node.first()?),
            "reference_expression" | "type_cast_expression" => Form::Wrapper(node.field("value")?),
            "struct_expression" => Form::Wrapper(node.field("body")?),
            "array_expression" | "tuple_expression" | "field_initializer_list" => Form::List,
            "token_tree" if !node.text().starts_with('{') => Form::List,
            "field_initializer" => Form::pair(node)?,
            "let_declaration" => Form::Assignment(node.field("pattern")?, node.field("value")?),
            "const_item" | "static_item" => Form::declaration(node)?,
            "assignment_expression" | "compound_assignment_expr" => Form::assignment(node)?,
            "if_expression" => Form::branch(node)?,
            "match_arm" => arm(node)?,
            "block" => Form::Block,
            "return_expression" => Form::Return(node.first()),
            _ => return None,
        })
    }

    fn weight(&self, node: Node) -> Option<Weight> {
        let is_the_only_comma =
            |list: Node| list.kind().starts_with("tuple_") && list.children().count() == 1;
        match node.kind() {
            "line_comment" | "block_comment" => {
                let doc = node.field("doc")?.text();
                // An indented block is a doc test too.
                Some(if doc.starts_with("     ") { Weight::Read } else { Weight::Doc })
            }
            "(" | ")" if node.is_in(&["parenthesized_expression"]) => Some(Weight::Layout),
            "," if node.is_in(&["match_arm"]) => Some(Weight::Layout),
            "," if node.parent().is_some_and(is_the_only_comma) => Some(Weight::Code),
            _ => None,
        }
    }

    fn shows_its_docs(&self, text: &str) -> bool {
        DOC_READERS.iter().any(|it| text.contains(it))
    }

    fn item<'a>(&self, node: Node<'a>) -> Item<'a> {
        match (node.kind(), node.field("body")) {
            ("mod_item" | "impl_item" | "trait_item", Some(body)) => Item::Group(body),
            ("use_declaration" | "extern_crate_declaration" | "mod_item", _) => Item::Wiring,
            _ => Item::Data,
        }
    }

    fn label(&self, node: Node) -> Option<String> {
        match node.kind() {
            "impl_item" => node.field("type")?.words().find(|it| it.starts_with(char::is_alphabetic)),
            "function_item" | "mod_item" | "trait_item" => Some(node.text_of("name")),
            _ => None,
        }
        .map(String::from)
    }

    fn error_handling<'a>(&self, node: Node<'a>) -> Option<Handling<'a>> {
        match node.kind() {
            "try_expression" => node.first().map(Handling::PassesOn),
            "call_expression" => handling_of_call(node),
            "let_declaration" if node.text_of("pattern") == "_" => {
                node.field("value").map(Handling::Discards)
            }
            "match_arm" => {
                let (pattern, value) = (node.field("pattern")?, node.field("value")?);
                let subject = node.parent()?.parent()?.field("value")?;
                let catches_all = matches!(Vec::from_iter(pattern.words())[..], ["Err", "(", _, ")"]);
                let handling = if value.has_word(&["Ok"]) {
                    Handling::Swallows(subject)
                } else {
                    Handling::Discards(subject)
                };
                (catches_all && !tells(value)).then_some(handling)
            }
            _ => None,
        }
    }

    /// An item that is only for tests is no question. One that is only for all else, or a statement that is for either, is.
    fn asks_about_tests(&self, node: Node) -> bool {
        let is_about_tests =
            || node.words().find(|it| !["#", "["].contains(it)) == Some("cfg") && node.has_word(&["test"]);
        match node.kind() {
            "macro_invocation" => is_about_tests(),
            "attribute_item" if is_about_tests() => {
                let item =
                    node.parent().into_iter().flat_map(Node::children).find(|it| it.start() >= node.end());
                let is_a_twin = node.has_word(&["not"])
                    && item.is_some_and(|it| {
                        it.is(&["function_item", "const_item", "static_item", "impl_item"])
                    });
                is_a_twin || node.is_in(&["block", "match_arm"])
            }
            _ => false,
        }
    }

    fn is_test_library(&self, _module: &str) -> bool {
        false
    }

    fn lint_level<'a>(&self, node: Node<'a>) -> Option<(&'a str, Vec<&'a str>)> {
        let attribute = Some(node).filter(|it| it.is(&["inner_attribute_item"]))?.first()?;
        let level =
            Some(attribute.first()?.text()).filter(|it| ["forbid", "deny", "warn", "allow"].contains(it))?;
        let names = attribute.field("arguments")?.children().map(Node::text);
        Some((level, names.filter(|it| *it != "clippy").collect()))
    }
}
