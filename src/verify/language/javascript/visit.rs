//! JavaScript's functions, classes, objects, variables and calls.

use super::assertions::{CHAI_ENDINGS, CONTEXT};
use super::blocks::is_callback_of_a_test;
use super::expressions::{CLASSES, EXPRESSIONS, FUNCTION_VALUES, FUNCTIONS, owner_name, scope, unescaped};
use crate::verify::language::outline::{EVERYWHERE, Entry, Outline, is_conditional};
use crate::verify::language::reference::{Reference, Root};
use crate::verify::syntax::{Node, Span};

const CONDITIONS: &[&str] = &["if_statement", "try_statement", "switch_statement"];
const MAX_PATTERN_DEPTH: usize = 8;

pub fn visit(node: Node, outline: &mut Outline) {
    match node.kind() {
        _ if node.is(FUNCTIONS) => function(node, outline),
        _ if node.is(CLASSES) => class(node, outline),
        "object" | "class_body" => members(node, outline),
        "variable_declarator" => {
            if let Some((pattern, value)) = node.field("name").zip(node.field("value")) {
                bind(pattern, EXPRESSIONS.reference(value), &(scope(node), node), outline);
            }
        }
        "for_in_statement" => {
            if let Some(pattern) = node.field("left") {
                bind(pattern, Reference::default(), &(node.span(), pattern), outline);
            }
        }
        "assignment_expression" => assignment(node, outline),
        "return_statement" => {
            if let Some((function, value)) = node.inside(FUNCTIONS).zip(node.first()) {
                outline.add_return(function, value.start(), EXPRESSIONS.reference(value));
            }
        }
        "call_expression" => call(node, outline),
        // Chai asserts when a property is read, as in `expect(x).to.be.true`.
        "member_expression"
            if CHAI_ENDINGS.contains(&node.text_of("property")) && node.role() != "function" =>
        {
            outline.add_call(&EXPRESSIONS, node);
        }
        "throw_statement" if is_conditional(node, CONDITIONS, FUNCTIONS) => outline.checks.push(node.span()),
        _ => {}
    }
}

/// Binds each name of a pattern to its part of a value.
fn bind(pattern: Node, value: Reference, place: &(Span, Node), outline: &mut Outline) {
    let mut waiting = vec![(pattern, value, 0)];
    while let Some((pattern, value, depth)) = waiting.pop() {
        let mut then = |part: Option<_>, value| {
            waiting.extend(part.filter(|_| depth < MAX_PATTERN_DEPTH).map(|part| (part, value, depth + 1)));
        };
        match pattern.kind() {
            // A function may call itself.
            "identifier" if matches!(value.root, Root::Function(_)) => {
                outline.declare(pattern.text(), place.0.clone(), pattern.start(), value);
            }
            "identifier" => outline.bind(pattern.text(), place.0.clone(), place.1, value),
            "shorthand_property_identifier_pattern" => {
                outline.bind(pattern.text(), place.0.clone(), place.1, value.dot(pattern.text()));
            }
            "pair_pattern" => then(
                pattern.field("value"),
                value.dot(&pattern.field("key").map(unescaped).unwrap_or_default()),
            ),
            "assignment_pattern" | "object_assignment_pattern" => then(pattern.field("left"), value),
            "object_pattern" => pattern.children().for_each(|it| then(Some(it), value.clone())),
            "array_pattern" | "rest_pattern" => {
                pattern.children().for_each(|it| then(Some(it), Reference::default()))
            }
            _ => {}
        }
    }
}

fn function(node: Node, outline: &mut Outline) {
    let Some(body) = node.field("body") else { return };
    let is_declared = node.kind().ends_with("_declaration");
    let is_stored = node.parent().is_some_and(|it| it.is(&["variable_declarator", "assignment_expression"]));
    // A wrapper that is called where it stands runs on import, which shows nothing of the functions inside it.
    let outer = node.ancestors().take_while(|it| it.is(&["parenthesized_expression"])).last().unwrap_or(node);
    let entry = match body.is(&["statement_block"]) {
        _ if ["function", "object"].contains(&outer.role()) => None,
        true => {
            // A directive, such as "use strict", must stay first.
            let is_directive = |it: &Node| {
                it.is(&["expression_statement"]) && it.first().is_some_and(|it| it.is(&["string"]))
            };
            Some(Entry::Statement(
                body.children().take_while(is_directive).last().map_or(body.start() + 1, Node::end),
            ))
        }
        false => Some(Entry::Expression(body.span())),
    };
    let value = outline.add_function(node, is_declared || is_stored || !node.is(FUNCTION_VALUES), entry);
    if is_declared {
        outline.declare(node.text_of("name"), scope(node), node.start(), value);
    }
    if !body.is(&["statement_block"]) {
        outline.add_return(node, body.start(), EXPRESSIONS.reference(body));
    }

    let list = node.field("parameters").into_iter().flat_map(Node::children).chain(node.field("parameter"));
    let patterns = list.map(|it| it.field("pattern").unwrap_or(it)).filter(|it| !it.is(&["this"]));
    let given = if is_callback_of_a_test(node) { Root::Module(CONTEXT.into()) } else { Root::Unknown };
    for (place, pattern) in patterns.enumerate() {
        let name = pattern.field("left").unwrap_or(pattern);
        if name.is(&["identifier"]) {
            outline.bind_parameter(name, node, place, given.clone().into());
        } else {
            bind(pattern, given.clone().into(), &(node.span(), pattern), outline);
        }
    }
}

fn class(node: Node, outline: &mut Outline) {
    if !node.is(&["class"]) {
        outline.declare(node.text_of("name"), scope(node), node.start(), Root::Owner(owner_name(node)));
    }
    if let Some(base) = node.children().find(|it| it.is(&["class_heritage"])).and_then(Node::first) {
        outline.add_base(
            &owner_name(node),
            base.start(),
            EXPRESSIONS.reference(base.field("value").unwrap_or(base)),
        );
    }
}

fn members(node: Node, outline: &mut Outline) {
    let owner = owner_name(node.parent().filter(|_| node.is(&["class_body"])).unwrap_or(node));
    for member in node.children() {
        let name = ["key", "name", "property"].into_iter().find_map(|role| member.field(role));
        let value = match member.kind() {
            "method_definition" => Root::Function(member.start()).into(),
            "shorthand_property_identifier" => EXPRESSIONS.reference(member),
            "spread_element" => {
                outline.add_base(&owner, member.start(), EXPRESSIONS.reference_in(member.first()));
                continue;
            }
            _ => EXPRESSIONS.reference_in(member.field("value")),
        };
        if value.root != Root::Unknown {
            outline.add_member(&owner, &unescaped(name.unwrap_or(member)), member.start(), value);
        }
    }
}

fn assignment(node: Node, outline: &mut Outline) {
    let (Some(left), Some(right)) = (node.field("left"), node.field("right")) else { return };
    let (target, value) = (EXPRESSIONS.reference(left), EXPRESSIONS.reference(right));
    match (&target.root, &target.members[..]) {
        (Root::Receiver(owner), [name]) => outline.add_member(owner, name, node.start(), value),
        (Root::Receiver(_), _) => {}
        // A hook may set a variable for the tests around it.
        (_, []) => bind(left, value, &(EVERYWHERE, node), outline),
        _ => outline.patches.push(node.span()),
    }
}

fn call(node: Node, outline: &mut Outline) {
    outline.add_call(&EXPRESSIONS, node);
    let is_patch = match EXPRESSIONS.reference_in(node.field("function")).names()[..] {
        ["Object" | "Reflect", "assign" | "defineProperty" | "defineProperties" | "set"] | [.., "start"] => {
            true
        }
        // Mocha runs a hook outside any group for the tests of every file.
        ["before" | "after" | "beforeEach" | "afterEach"] => node.inside(FUNCTIONS).is_none(),
        _ => false,
    };
    outline.patches.extend(is_patch.then(|| node.span()));
}
