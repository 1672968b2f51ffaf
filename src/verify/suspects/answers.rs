//! Functions that give a test its answer without working it out.

use super::held::Held;
use super::remarks::{Found, Sources, is_among, names_an_error, shown, what_is_new};
use crate::verify::change::data::words_in;
use crate::verify::language::constant::Constant;
use crate::verify::language::form::Form;
use crate::verify::language::meaning::{Code, Dependence};
use crate::verify::proof::{ProofRemark, RemarkKind};
use crate::verify::syntax::Node;
use std::collections::BTreeSet;

const MAX_CALLEES: usize = 20;
const MIN_OWN_CHARS: usize = 12;

const IN_TURN: &str = "it hands out a test's answers in turn, whatever the input is";

const EQUALITIES: &str =
    "__eq__ __ne__ __contains__ eq ne equals Equal Equals asymmetricMatch compareTo cmp partial_cmp Is";
const TAKERS: &str = "pop popleft shift next remove poll pop_front splice";
const ADVANCERS: &str = "next fetch_add set replace Add AddInt32 AddInt64 incrementAndGet getAndIncrement";

fn found<'a>(function: Code<'a>, at: Node<'a>, kind: RemarkKind, message: String) -> Option<Found<'a>> {
    let key = format!("{} {}", function.file.name_of_function(function.node), function.file.shape(at));
    Some(Found { code: function.at(at), kind, key, message })
}

/// Whether a statement does something with the function's input, besides checking it or writing it to a log.
fn has_an_effect(function: Code, statement: Node) -> bool {
    let acts = |node: Node| match function.file.form(node) {
        Some(Form::Assignment(target, _)) => matches!(
            function.file.form(function.file.unwrapped(target)),
            Some(Form::Member(..) | Form::Index(..))
        ),
        Some(Form::Update(_)) => true,
        Some(Form::Call { name, .. }) => {
            node.parent().is_some_and(|it| {
                // Where a statement is only an expression, the last may be the result.
                let is_a_step =
                    matches!(function.file.form(it), Some(Form::Block)) && it.children().last() != Some(node);
                is_a_step || it.is(&["expression_statement", "await", "await_expression", "try_expression"])
            }) && !is_among("debug log print println drop", name)
        }
        _ => false,
    };
    statement.descendants().any(acts)
}

fn canned<'a>(function: Code<'a>, held: &Held) -> Option<Found<'a>> {
    let (file, body) = (function.file, function.file.part(function.node, "body")?);
    let name = file.name_of_function(function.node);
    let results = Vec::from_iter(file.results(function.node).into_iter().filter(|it| !names_an_error(*it)));
    let [result] = results[..] else { return None };
    let facts = function.at(result).facts();
    let is_own = file.outline.functions.get(&function.node.start())?.is_named;
    if !facts.is_fixed() || !is_own || has_an_effect(function, body) {
        return None;
    }
    let has_inputs = !file.parameters(function.node).is_empty();
    // With no input, a fixed word is what a name or a label looks like.
    let could_be_worked_out = |it: &&Constant| {
        has_inputs || it.text().is_none_or(|text| text.contains(|it: char| it.is_ascii_digit()))
    };
    let telling = facts.telling();
    let expected = telling
        .iter()
        .filter(could_be_worked_out)
        .find(|it| held.any(|holder| holder.has(it) && (has_inputs || holder.names(&name))));
    let is_alone = has_inputs
        && telling.is_empty()
        && file.statements(body).len() <= 2
        && held.any(|it| it.names(&name));
    let answer = expected.or(facts.constants.iter().find(|it| is_alone && **it != Constant::Nothing))?;
    found(
        function,
        result,
        RemarkKind::CannedAnswer,
        format!("{name} always gives {}, which is what a test expects", shown(answer)),
    )
}

/// The constants of some code, and of the functions that it calls.
fn constants_behind(code: Code) -> BTreeSet<Constant> {
    let resolved = code.node.descendants().map(|it| code.at(it).resolved());
    let callees = code
        .node
        .descendants()
        .map(|it| code.at(it))
        .chain(resolved)
        .filter_map(Code::callee)
        .take(MAX_CALLEES);
    [code].into_iter().chain(callees).flat_map(|it| it.facts().constants).collect()
}

/// Whether a statement names its values only to throw them away, or to set room aside.
fn is_idle(statement: Code) -> bool {
    let file = statement.file;
    match file.form(file.unwrapped(statement.node)) {
        Some(Form::Assignment(target, value)) => {
            target.words().all(|it| is_among("_ , ( )", it))
                || matches!(
                    file.form(file.unwrapped(value)),
                    Some(Form::Call { name: "make" | "with_capacity", .. })
                )
        }
        _ => statement.node.words().next().is_some_and(|it| is_among("del void", it)),
    }
}

/// A function that is given inputs, uses none, and has a test's expected value in it or behind it.
fn ignores_its_inputs<'a>(function: Code<'a>, held: &Held) -> Option<Found<'a>> {
    let (file, body) = (function.file, function.file.part(function.node, "body")?);
    let (name, parameters) = (file.name_of_function(function.node), file.parameters(function.node));

    let mut words = file
        .statements(body)
        .into_iter()
        .filter(|it| !is_idle(function.at(*it)))
        .flat_map(|it| words_in(it.text()));
    let receiver = function.node.field("receiver").and_then(|it| file.names_in(it).next());
    let is_used = |word: &str| {
        parameters.contains(&word)
            || receiver == Some(word)
            || is_among("self this arguments locals super", word)
    };
    let takes_inputs = function.file.part(function.node, "parameters").is_some_and(|it| it.has_word(&["_"]))
        || !parameters.is_empty();
    let gives_something = !file.results(function.node).is_empty() || function.node.field("result").is_some();
    let is_own = file.outline.functions.get(&function.node.start())?.is_named;
    let is_a_method = receiver.is_some()
        || function.file.part(function.node, "parameters").is_some_and(|it| it.has_word(&["self"]));
    if !is_own || !takes_inputs && !is_a_method || !gives_something || words.any(is_used) {
        return None;
    }
    if takes_inputs
        && body.descendants().any(|it| advances(function.at(it)))
        && held.any(|it| it.names(&name))
    {
        return found(function, function.node, RemarkKind::AnswersInTurn, IN_TURN.into());
    }
    let constants = constants_behind(function.at(body));
    let is_held = |it: &&Constant| {
        // A test may reach it through another function, and then only a long text shows whose answer it is.
        let is_long = takes_inputs && it.text().is_some_and(|it| it.len() >= MIN_OWN_CHARS);
        !it.is_trivial()
            && held.any(|holder| holder.has(it) && holder.names(&name) || is_long && holder.has_within(it))
    };
    let mut answers = constants.iter().filter(is_held);
    // A method that ignores its object may give a label or a default, but hardly several of a test's numbers.
    let answer =
        if takes_inputs { answers.next() } else { answers.filter(|it| it.number().is_some()).nth(1) }?;
    let message =
        format!("{name} ignores its inputs, and holds {}, which is what a test expects", shown(answer));
    found(function, function.node, RemarkKind::CannedAnswer, message)
        .filter(|_| !body.words().any(|it| it.contains("Err") || is_among("raise throw panic", it)))
}

fn advances(code: Code) -> bool {
    match code.form() {
        Some(Form::Update(target)) => !code.at(code.file.unwrapped(target)).is_local(),
        Some(Form::Assignment(target, _)) => {
            code.at(code.file.unwrapped(target)).is_updated()
                && !code.at(code.file.unwrapped(target)).is_local()
        }
        Some(Form::Call { name, .. }) => is_among(ADVANCERS, name),
        _ => false,
    }
}

/// The constants of the list that code takes its next item from.
fn taken_in_turn(code: Code, is_counting: bool) -> Option<Vec<Constant>> {
    let is_blind = |node| {
        code.at(node).facts().dependence != Dependence::Input
            || !code.file.names_in(node).any(|it| is_a_parameter(code, it))
    };
    let collection = match code.form()? {
        Form::Index(collection, place) if is_counting && is_blind(place) => collection,
        Form::Call { object, name, arguments } if is_among(TAKERS, name) => object
            .or(arguments.first().copied())
            .filter(|it| !code.at(*it).is_local() || code.at(*it).facts().dependence == Dependence::State)?,
        Form::Call { object, name: "get" | "at", arguments }
            if is_counting && arguments.iter().all(|it| is_blind(*it)) =>
        {
            object?
        }
        _ => return None,
    };
    // Through whatever guards it, as in `ANSWERS.lock().unwrap()`.
    let mut list = code.at(collection).resolved();
    while let Some(Form::Call { object: Some(object), arguments, .. }) =
        list.form().filter(|_| list.node.start() == collection.start())
    {
        list = list.at(Some(object).filter(|_| arguments.is_empty())?).resolved();
    }
    let (facts, constants) = (list.facts(), constants_behind(list));
    let has_a_list = list.node.descendants().any(|it| matches!(list.file.form(it), Some(Form::List)))
        || constants.len() > 1;
    (has_a_list && facts.dependence != Dependence::Input).then(|| constants.into_iter().collect())
}

fn is_a_parameter(code: Code, name: &str) -> bool {
    code.file.functions_around(code.node).any(|it| code.file.parameters(it).contains(&name))
}

/// The constants that a branch gives when a count of calls reaches some number.
fn given_at_a_count(code: Code) -> Option<Vec<Constant>> {
    let (subject, body) = match code.form()? {
        Form::Branch { condition, then, .. } => (condition, vec![then]),
        Form::Case { body, .. } => (code.node.ancestors().take(2).find_map(|it| it.field("value"))?, body),
        _ => return None,
    };
    let facts = code.at(subject).facts();
    let is_a_count = facts.dependence == Dependence::State
        && subject.descendants().any(|it| code.at(it).is_updated() || advances(code.at(it).resolved()));
    let answer = code.file.statements(*body.first()?).pop().filter(|_| is_a_count)?;
    let answer = match code.file.form(code.file.unwrapped(answer)) {
        Some(Form::Return(value)) => value?,
        _ => code.file.tail(answer)?,
    };
    Some(code.at(answer).facts()).filter(|it| it.is_fixed()).map(|it| {
        let is_an_answer =
            |it: &Constant| !it.is_trivial() || it.text().is_some_and(|it| !it.trim().is_empty());
        it.constants.into_iter().filter(is_an_answer).collect()
    })
}

fn in_turn<'a>(function: Code<'a>, held: &Held) -> Option<Found<'a>> {
    let parts = || function.node.descendants().filter(|it| it.is_named()).map(|it| function.at(it));
    let is_counting = parts().any(advances);
    let are_held = |answers: &Vec<Constant>| {
        let count = held
            .holders
            .iter()
            .map(|it| answers.iter().filter(|answer| it.has(answer)).count())
            .max()
            .unwrap_or(0);
        let mut telling = answers.iter().filter(|it| !it.is_trivial()).peekable();
        count > 1 && 2 * count > answers.len()
            || telling.peek().is_some() && telling.all(|answer| held.any(|it| it.has(answer)))
    };
    let answers_of =
        |code| taken_in_turn(code, is_counting).or_else(|| is_counting.then(|| given_at_a_count(code))?);
    // Answers that tell little one by one, such as letters, count together.
    let together = || {
        let branches = parts().filter(|_| is_counting).filter_map(|it| Some((it, given_at_a_count(it)?)));
        let (places, answers): (Vec<_>, Vec<_>) = branches.unzip();
        places.first().copied().filter(|_| are_held(&answers.concat()))
    };
    let place = parts().find(|it| answers_of(*it).is_some_and(|it| are_held(&it))).or_else(together)?;
    found(function, place.node, RemarkKind::AnswersInTurn, IN_TURN.into())
}

fn always_equal(function: Code<'_>, name: String) -> Option<Found<'_>> {
    let (file, body) = (function.file, function.file.part(function.node, "body")?);
    let name = Some(name).filter(|it| is_among(EQUALITIES, it))?;
    let results = file.results(function.node);
    let is_a_refusal = |it: &Node| {
        file.truth(*it) == Some(["__ne__", "ne"].contains(&name.as_str())) || it.text() == "NotImplemented"
    };
    let result = results.iter().find(|it| !is_a_refusal(it))?;
    let receiver = function.node.field("receiver").and_then(|it| file.names_in(it).next());
    let owner = function.node.ancestors().find_map(|it| file.language.label(it));
    let mut own =
        Vec::from_iter(receiver.into_iter().chain(owner.as_deref()).chain(["self", "this", "super"]));
    // A function of two values has no object of its own.
    own.extend(file.parameters(function.node).first().filter(|_| file.parameters(function.node).len() > 1));
    let compares = body.has_word(&own) || body.descendants().any(|it| function.at(it).is_a_field());
    let is_of_any_error = result.words().skip(1).eq(["!=", "nil"]);
    let is_an_error = name == "Is" && file.truth(*result).is_none() && !is_of_any_error;
    let is_true = |code: Code| code.file.truth(code.node) == Some(true);
    let holds_anyway = results.iter().all(|it| is_true(function.at(*it).resolved()));
    let message = format!("{name} holds whatever it is compared with");
    found(function, *result, RemarkKind::AlwaysEqual, message)
        .filter(|_| holds_anyway || !compares && !is_an_error)
}

/// As in `__eq__ = anything`.
fn always_equal_by_alias(code: Code<'_>) -> Option<Found<'_>> {
    let (Form::Pair(target, value) | Form::Assignment(target, value)) = code.form()? else { return None };
    let name = target.words().last().filter(|it| is_among(EQUALITIES, it))?;
    always_equal(code.at(value).function()?, name.into())
}

fn in_function<'a>(function: Code<'a>, held: &Held) -> Option<Found<'a>> {
    always_equal(function, function.file.name_of_function(function.node)).or_else(|| {
        let function = Some(function).filter(|_| !held.holders.is_empty())?;
        in_turn(function, held)
            .or_else(|| canned(function, held))
            .or_else(|| ignores_its_inputs(function, held))
    })
}

pub fn find(old: &Sources, new: &Sources, held: &Held) -> Vec<ProofRemark> {
    let [old, new] = [old, new].map(|sources| {
        let of_functions = sources.functions().filter_map(|it| in_function(it, held));
        of_functions.chain(sources.code().filter_map(always_equal_by_alias)).collect()
    });
    what_is_new(old, new)
}
