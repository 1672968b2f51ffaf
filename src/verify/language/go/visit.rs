//! Go's imports, functions, types, tests, variables and calls.

use crate::verify::language::outline::{EVERYWHERE, Entry, GLOB, Outline, Test, is_conditional, scope_of};
use crate::verify::language::reference::{Expressions, Link, Reference, Root};
use crate::verify::language::title::WILDCARD;
use crate::verify::syntax::Node;

const DECLARATIONS: &[&str] = &["function_declaration", "method_declaration"];
pub const FUNCTIONS: &[&str] = &["function_declaration", "method_declaration", "func_literal"];
const CONDITIONS: &[&str] =
    &["if_statement", "expression_switch_statement", "type_switch_statement", "select_statement"];
const STRINGS: &[&str] = &["interpreted_string_literal", "raw_string_literal"];

pub const EXPRESSIONS: Expressions = Expressions {
    link,
    names: &["identifier"],
    literals: &[
        "interpreted_string_literal",
        "raw_string_literal",
        "int_literal",
        "float_literal",
        "rune_literal",
        "true",
        "false",
        "nil",
    ],
};

/// A type stands for its values.
fn link(node: Node) -> Option<Link> {
    Some(match node.kind() {
        "identifier" | "type_identifier" | "package_identifier" => Link::name(node.text()),
        "selector_expression" => Link::Member(node.field("operand")?, node.text_of("field").into()),
        "qualified_type" => Link::Member(node.field("package")?, node.text_of("name").into()),
        "call_expression" => Link::Call(node.field("function")?, node.field("arguments")),
        "func_literal" => Link::Start(Root::Function(node.start()).into()),
        "parenthesized_expression"
        | "pointer_type"
        | "unary_expression"
        | "composite_literal"
        | "generic_type"
        | "index_expression"
        | "type_instantiation_expression" => Link::Same(node.first()?),
        _ => return None,
    })
}

fn unquoted(string: Node<'_>) -> &str {
    string.text().get(1..string.text().len().saturating_sub(1)).unwrap_or_default()
}

pub fn visit(node: Node, outline: &mut Outline) {
    match node.kind() {
        "import_spec" => import(node, outline),
        _ if node.is(FUNCTIONS) => function(node, outline),
        "type_spec" => structure(node, outline),
        "var_spec" | "short_var_declaration" => variables(node, outline),
        "var_declaration" | "const_declaration" | "type_declaration" if node.inside(FUNCTIONS).is_none() => {
            outline.shared.push(node.span());
            // A variable's value is worked out before any test of its package runs.
            outline
                .patches
                .extend(node.descendants().any(|it| it.is(&["call_expression"])).then(|| node.span()));
        }
        "assignment_statement" => {
            let targets = node.field("left").into_iter().flat_map(Node::children);
            let is_local =
                |name: &&str| outline.bindings_at(name, node.start()).any(|it| it.scope != EVERYWHERE);
            let is_patch = targets
                .map(|it| EXPRESSIONS.reference(it))
                .any(|it| it.names().first().is_some_and(|it| *it != "_" && !is_local(it)));
            outline.patches.extend(is_patch.then(|| node.span()));
        }
        "call_expression" if node.text_of("function") == "panic" => {
            outline.checks.extend(is_conditional(node, CONDITIONS, FUNCTIONS).then(|| node.span()));
        }
        "call_expression" => {
            outline.add_call(&EXPRESSIONS, node);
            subtest(node, outline);
        }
        _ => {}
    }
}

fn import(node: Node, outline: &mut Outline) {
    let Some(path) = node.field("path").map(unquoted) else { return };
    let is_version = |part: &&str| part.strip_prefix('v').is_some_and(|it| it.parse::<u32>().is_ok());
    let last = path.rsplit('/').find(|part| !is_version(part)).unwrap_or(path);
    let name = match node.text_of("name") {
        "" => last.split('.').next().unwrap_or(last),
        "." => GLOB,
        alias => alias,
    };
    outline.bind(name, EVERYWHERE, node, Root::Module(path.into()).into());
}

/// Each name in a list of parameters, with its type.
fn parameters(list: Option<Node>) -> impl Iterator<Item = (Node, Reference)> {
    let declarations = list.into_iter().flat_map(Node::children);
    declarations
        .flat_map(|it| it.fields("name").map(move |name| (name, EXPRESSIONS.reference_in(it.field("type")))))
}

fn function(node: Node, outline: &mut Outline) {
    let (name, is_declared) = (node.text_of("name"), node.is(DECLARATIONS));
    let entry = node.field("body").map(|body| Entry::Statement(body.start() + 1));
    let value = outline.add_function(node, is_declared, entry);
    for (place, (name, kind)) in parameters(node.field("parameters")).enumerate() {
        outline.test_code.extend((kind.names().first() == Some(&"testing")).then(|| node.span()));
        outline.bind_parameter(name, node, place, kind);
    }
    if let Some(result) = node.field("result") {
        let first = result.first().filter(|_| result.is(&["parameter_list"])).and_then(|it| it.field("type"));
        outline.add_return(node, node.start(), EXPRESSIONS.reference(first.unwrap_or(result)));
    }
    if !is_declared {
        return;
    }
    match node.field("receiver") {
        Some(list) => {
            let kind = EXPRESSIONS.reference_in(list.first().and_then(|it| it.field("type")));
            outline.add_member(&kind.names().concat(), name, node.start(), value);
            parameters(Some(list))
                .for_each(|(name, kind)| outline.bind(name.text(), node.span(), list, kind));
        }
        None => outline.declare(name, EVERYWHERE, node.start(), value),
    }
    outline.patches.extend(["init", "TestMain"].contains(&name).then(|| node.span()));
    let Some(titles) = titles_of(node) else { return outline.shared.push(node.span()) };
    outline.tests.push(Test::new(
        titles,
        node.span(),
        node.field("parameters").unwrap_or(node).start()..node.end(),
    ));
    // An example checks what it is shown to print.
    let shows_output = |it: &Node| it.is_comment() && it.text().to_lowercase().contains("output:");
    outline.checks.extend(
        node.descendants().filter(|_| name.starts_with("Example")).find(shows_output).map(Node::span),
    );
}

/// A suite's methods are subtests of whichever test runs the suite.
fn titles_of(declaration: Node) -> Option<Vec<String>> {
    let name = declaration.text_of("name");
    let rest = ["Test", "Example", "Fuzz"].iter().find_map(|prefix| name.strip_prefix(prefix))?;
    let suite = declaration.field("receiver").map(|_| WILDCARD);
    let titles = suite.into_iter().chain([name]).map(String::from);
    (name != "TestMain" && !rest.starts_with(char::is_lowercase)).then(|| titles.collect())
}

/// The name that `t.Run` gives, as `go test` reports it.
fn subtest_name(call: Node) -> Option<String> {
    let list = call
        .field("arguments")
        .filter(|_| call.field("function").is_some_and(|it| it.text_of("field") == "Run"))?;
    let name = list.first().filter(|_| list.children().count() == 2)?;
    Some(if name.is(STRINGS) { unquoted(name).replace(' ', "_") } else { WILDCARD.into() })
}

fn subtest(node: Node, outline: &mut Outline) {
    // The rows of a table have their test's body.
    let Some(name) = subtest_name(node).filter(|it| it != WILDCARD) else { return };
    let Some(mut titles) = node.inside(DECLARATIONS).and_then(titles_of) else { return };
    let outer: Vec<_> =
        node.ancestors().filter(|it| it.is(&["call_expression"])).filter_map(subtest_name).collect();
    titles.extend(outer.iter().rev().chain([&name]).flat_map(|it| it.split('/')).map(String::from));
    let title = node.field("arguments").and_then(Node::first).unwrap_or(node);
    outline.tests.push(Test::new(titles, node.span(), title.end()..node.end()));
}

fn structure(node: Node, outline: &mut Outline) {
    let owner = node.text_of("name");
    outline.declare(owner, scope_of(node, &["block"]), node.start(), Root::Owner(owner.into()));
    let list = node.field("type").filter(|it| it.is(&["struct_type"])).and_then(Node::first);
    for field in list.into_iter().flat_map(Node::children) {
        let kind = EXPRESSIONS.reference_in(field.field("type"));
        field
            .fields("name")
            .for_each(|name| outline.add_member(owner, name.text(), field.start(), kind.clone()));
        if field.field("name").is_none() {
            outline.add_base(owner, field.start(), kind);
        }
    }
}

fn variables(node: Node, outline: &mut Outline) {
    let names = node.field("left").into_iter().flat_map(Node::children).chain(node.fields("name"));
    let mut values = node.field("right").or(node.field("value")).into_iter().flat_map(Node::children);
    let scope = scope_of(node, &["block", "if_statement", "for_statement"]);
    for name in names.filter(|it| it.is(&["identifier"])) {
        let value = EXPRESSIONS.reference_in(values.next().or(node.field("type")));
        let start = if scope == EVERYWHERE { 0 } else { node.start() };
        outline.bind(name.text(), start..scope.end, node, value);
    }
}
