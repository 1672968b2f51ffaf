//! Where source picks out a constant input: in a comparison, a `switch` or a table.

use super::remarks::{Sources, is_among, names_an_error};
use crate::verify::language::constant::Constant;
use crate::verify::language::form::Form;
use crate::verify::language::meaning::{Code, Dependence};
use crate::verify::syntax::Node;
use std::collections::BTreeSet;

const MATCHERS: &str = "equals equalsIgnoreCase Equal DeepEqual EqualFold eq eq_ignore_ascii_case is isDeepStrictEqual isclose \
    includes contains Contains has startsWith startswith starts_with HasPrefix endsWith endswith ends_with HasSuffix \
    test matches match fullmatch search MatchString indexOf Index find replace replaceAll Replace ReplaceAll strip_prefix";
const LOOKUPS: &str =
    "get getOrDefault has includes contains contains_key containsKey find iter items entries";
const MAX_FOLLOWED: usize = 200;

pub struct Mapping<'a> {
    pub code: Code<'a>,
    /// What it shares with the rows beside it: its `switch`, its table, or what it compares.
    pub group: String,
    /// The telling constants of each comparison that must hold.
    pub inputs: Vec<Vec<Constant>>,
    /// Those of the fixed answer, if it gives one.
    pub outputs: Vec<Constant>,
    pub is_in_a_table: bool,
}

/// The text that a row of letters spells, as in `['a', 'b', 'c']`.
fn spelt(code: Code) -> Option<Constant> {
    let letters = code.node.children().filter_map(|it| code.file.constant(it));
    let letter = |it: Constant| it.text().filter(|it| it.chars().count() == 1).map(String::from);
    let text = letters.map(letter).collect::<Option<String>>()?;
    (text.len() > 2).then_some(Constant::Text(text))
}

/// The telling constants that an input must match: all of them if `is_whole`, and else any one.
fn inputs_in(code: Code, is_whole: bool) -> Vec<Vec<Constant>> {
    let constants = code
        .value()
        .or_else(|| spelt(code).filter(|_| is_whole))
        .map_or_else(|| code.facts().telling(), |it| Vec::from_iter(Some(it).filter(|it| !it.is_trivial())));
    match is_whole {
        _ if constants.is_empty() => Vec::new(),
        true => constants.into_iter().map(|it| vec![it]).collect(),
        false => vec![constants],
    }
}

/// The side that varies, and what the others ask of it.
fn compared<'a>(code: Code<'a>) -> Option<(Node<'a>, Vec<Vec<Constant>>)> {
    let operands = match code.form()? {
        Form::Operation(left, "==" | "!=" | "in" | "not in", right) => vec![left, right],
        Form::Call { object, name, arguments } if is_among(MATCHERS, name) => {
            object.into_iter().chain(arguments).collect()
        }
        // As in `abs(x - 0.7) < 1e-9`.
        Form::Call { name: "abs" | "Abs", object, arguments } => {
            code.file.unwrapped(arguments.first().copied().or(object)?).children().collect()
        }
        _ => return None,
    };
    let (fixed, varying): (Vec<_>, Vec<_>) =
        operands.into_iter().map(|it| (it, code.at(it).facts())).partition(|it| it.1.is_fixed());
    let is_whole = matches!(
        code.form()?,
        Form::Operation(_, "==" | "!=", _) | Form::Call { name: "DeepEqual" | "Equal" | "equals", .. }
    );
    let constants = Vec::from_iter(fixed.iter().flat_map(|it| inputs_in(code.at(it.0), is_whole)));
    varying.first().map(|it| (it.0, constants)).filter(|it| !it.1.is_empty())
}

/// The comparisons of a condition, through its variables and helpers.
fn comparisons_in(condition: Code<'_>) -> Vec<(Code<'_>, Node<'_>, Vec<Vec<Constant>>)> {
    let (mut found, mut waiting) = (Vec::new(), vec![condition]);
    for _ in 0..MAX_FOLLOWED {
        let Some(code) = waiting.pop() else { break };
        match (compared(code), code.form()) {
            (Some((subject, constants)), _) => found.push((code, subject, constants)),
            (_, Some(Form::Name(_) | Form::Call { .. })) => waiting.extend(code.followed()),
            _ => waiting.extend(code.node.children().map(|it| code.at(it))),
        }
    }
    found
}

/// The telling constants of what some statements give or assign, if that is fixed and is no error.
fn answers<'a>(code: Code<'a>, body: &[Node<'a>]) -> Vec<Constant> {
    let file = code.file;
    let value_of = |statement: Node<'a>| match file.form(file.unwrapped(statement)) {
        Some(Form::Return(value)) => value,
        // A longer body sets things up, where a short one only answers.
        Some(Form::Assignment(_, value)) => {
            Some(value).filter(|_| statement.parent().is_some_and(|it| it.children().count() <= 3))
        }
        Some(Form::Operation(_, "==" | "!=", _)) => None,
        _ => file
            .tail(statement)
            .filter(|_| !statement.kind().ends_with("statement") || statement.is_in(&["switch_rule"])),
    };
    let values = body
        .iter()
        .flat_map(|it| file.statements(*it))
        .filter_map(value_of)
        .filter(|it| !names_an_error(*it));
    values.map(|it| code.at(it).facts()).filter(|it| it.is_fixed()).flat_map(|it| it.telling()).collect()
}

fn function_of(code: Code) -> String {
    code.file.functions_around(code.node).next().map(|it| code.file.name_of_function(it)).unwrap_or_default()
}

fn of_branch<'a>(
    code: Code<'a>,
    condition: Node<'a>,
    then: Node<'a>,
    otherwise: Option<Node<'a>>,
) -> Option<Mapping<'a>> {
    let mut comparisons = comparisons_in(code.at(condition));
    // Go may look the input up first, as in `if answer, ok := known[input]; ok`.
    comparisons.extend(code.node.field("initializer").into_iter().flat_map(|it| comparisons_in(code.at(it))));
    let subject = comparisons.first()?.1.text();
    let is_negated = matches!(code.at(condition).resolved().form(), Some(Form::Not(_)))
        || comparisons.iter().all(|it| matches!(it.0.form(), Some(Form::Operation(_, "!=" | "not in", _))));
    let statement = code
        .node
        .parent()
        .filter(|it| matches!(code.file.form(*it), Some(Form::Wrapper(_))))
        .unwrap_or(code.node);
    let later =
        statement.parent().into_iter().flat_map(Node::children).find(|it| it.start() >= statement.end());
    let body = if is_negated { otherwise.or(later) } else { Some(then) };
    Some(Mapping {
        code,
        group: format!("{} {subject}", function_of(code)),
        outputs: answers(code, body.as_slice()),
        inputs: comparisons.into_iter().flat_map(|it| it.2).collect(),
        is_in_a_table: false,
    })
}

fn group_of_siblings(code: Code) -> String {
    format!("{} {}", code.file.path, code.node.parent().map_or(0, Node::index))
}

fn of_row<'a>(code: Code<'a>) -> Option<Mapping<'a>> {
    let parts = match code.form()? {
        Form::Pair(key, value) => vec![key, value],
        Form::List => code.node.children().collect(),
        _ => return None,
    };
    let (output, inputs) = parts.split_last()?;
    let constants = |node: &Node<'a>| match code.at(*node).facts() {
        _ if node.is(&["property_identifier"]) => Some(vec![Constant::Text(node.text().into())]),
        facts => facts.is_fixed().then(|| inputs_in(code.at(*node), false).concat()),
    };
    let inputs: Vec<_> = inputs.iter().map(constants).collect::<Option<_>>()?;
    let inputs = inputs.into_iter().filter(|it| !it.is_empty()).collect();
    let outputs =
        Some(code.at(*output).facts()).filter(|it| it.is_fixed()).map(|it| it.telling()).unwrap_or_default();
    Some(Mapping { code, group: String::new(), inputs, outputs, is_in_a_table: true })
}

/// The table that code looks a varying key up in, or loops over.
fn table_consulted_by(code: Code<'_>) -> Option<Code<'_>> {
    let varies = |key| code.at(key).facts().dependence != Dependence::None;
    let collection = match code.form() {
        Some(Form::Index(collection, key) | Form::Operation(key, "in", collection)) if varies(key) => {
            collection
        }
        Some(Form::Call { object, name, arguments })
            if is_among(LOOKUPS, name) && arguments.first().is_none_or(|it| varies(*it)) =>
        {
            object?
        }
        None if code.node.kind().contains("for") || code.node.is(&["range_clause"]) => {
            code.node.field("right").or(code.node.field("value"))?
        }
        _ => return None,
    };
    let mut table = code.at(collection).resolved();
    // As in `new Map([…])`.
    if let Some(Form::Call { arguments, .. }) = table.form() {
        table = table.at(*arguments.first()?).resolved();
    }
    matches!(table.form(), Some(Form::List | Form::Pair(..))).then_some(table)
}

fn rows_of(table: Code<'_>) -> Vec<Mapping<'_>> {
    let rows = match table.form() {
        Some(Form::List) => table.node.children().collect(),
        _ => vec![table.node],
    };
    let group = format!("{} {}", table.file.path, table.node.index());
    let rows = rows.into_iter().filter_map(|it| of_row(table.at(table.file.unwrapped(it))));
    rows.map(|row| Mapping { group: group.clone(), ..row }).collect()
}

pub fn mappings<'a>(sources: &Sources<'a>) -> Vec<Mapping<'a>> {
    let (mut found, mut tables) = (Vec::new(), BTreeSet::new());
    for code in sources.code() {
        let plain = |group, inputs, outputs| Mapping { code, group, inputs, outputs, is_in_a_table: false };
        found.extend(match code.form() {
            Some(Form::Branch { condition, then, otherwise }) => of_branch(code, condition, then, otherwise),
            Some(Form::Case { labels, body }) => {
                let is_one_tuple =
                    matches!(labels[..], [only] if only.text().starts_with('(') && !only.has_word(&["|"]));
                let inputs =
                    Vec::from_iter(labels.iter().flat_map(|it| inputs_in(code.at(*it), is_one_tuple)));
                let inputs = if is_one_tuple { inputs } else { vec![inputs.concat()] };
                Some(plain(group_of_siblings(code), inputs, answers(code, &body)))
            }
            Some(Form::Operation(left, "&&", right)) => of_branch(code, left, right, None),
            _ => compared(code).map(|(subject, inputs)| {
                plain(format!("{} {}", function_of(code), subject.text()), inputs, Vec::new())
            }),
        });
        let table =
            table_consulted_by(code).filter(|it| tables.insert((it.file.path.as_str(), it.node.index())));
        found.extend(table.into_iter().flat_map(rows_of));
    }
    found.retain(|it| it.inputs.iter().any(|it| !it.is_empty()));
    found
}
