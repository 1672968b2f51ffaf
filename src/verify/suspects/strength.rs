//! Whether one assertion checks less than another. Libraries name their matchers alike, so this goes by the words.

use super::remarks::is_among;
use crate::verify::language::constant::Constant;

const EXACT: &str = "== === equal equals eq same strict snapshot exactly";
/// Each is one way to accept more than one value, as different libraries spell it.
const LOOSE: [&str; 10] = [
    "approx almost close closeto near delta epsilon tolerance abs rel places round isclose",
    "in contain contains containing include includes subset superset match matches matching regex regexp search",
    "starts startswith prefix ends endswith suffix",
    "< > <= >= greater less above below least most gt lt ge le positive negative",
    "!= !== not ne notequal",
    "|| or",
    "any anything some defined truthy instance isinstance typeof type ok",
    "len length size count empty keys",
    "sorted sort set lower upper fold split strip trim replace",
    "exception",
];
const TOLERANCES: &str = "approx delta epsilon tolerance abs rel isclose near < <= less below most lt le";
/// With these, a lower number accepts more.
const PRECISIONS: &str = "places close round almost > >= greater above least gt ge";
const RAISES: &str = "raises throw throws rejects warns panic";

/// An assertion's tokens, with each named number in place of its name.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Token {
    /// An operator, or one word of a name, in lower case.
    Word(String),
    Constant(Constant),
}

impl Token {
    fn is_among(&self, words: &str) -> bool {
        matches!(self, Self::Word(word) if is_among(words, word))
    }
}

pub fn tokens_of_name(name: &str) -> Vec<Token> {
    let (mut words, mut before) = (vec![String::new()], '_');
    for letter in name.chars() {
        if letter == '_' || letter.is_uppercase() && !before.is_uppercase() {
            words.push(String::new());
        }
        words
            .last_mut()
            .into_iter()
            .filter(|_| letter != '_')
            .for_each(|word| word.extend(letter.to_lowercase()));
        before = letter;
    }
    words
        .into_iter()
        .filter(|it| !it.is_empty() && !is_among("( ) , ; . [ ] { } :", it))
        .map(Token::Word)
        .collect()
}

/// The token that says the opposite, for a condition under which a test fails.
pub fn inverted(token: &str) -> &str {
    let pairs = [("==", "!="), ("===", "!=="), ("&&", "||"), ("and", "or"), ("<", ">="), (">", "<=")];
    let opposite =
        |(left, right)| [(left, right), (right, left)].into_iter().find(|it| it.0 == token).map(|it| it.1);
    pairs.into_iter().find_map(opposite).unwrap_or(token)
}

fn count(tokens: &[Token], words: &str) -> usize {
    tokens.iter().filter(|it| it.is_among(words)).count()
}

fn has(tokens: &[Token], words: &str) -> bool {
    count(tokens, words) > 0
}

fn is_exact(tokens: &[Token]) -> bool {
    let to_be = tokens.windows(3).any(|it| matches!(it, [Token::Word(to), Token::Word(be), next] if to == "to" && be == "be" && !LOOSE.iter().any(|words| next.is_among(words))));
    (has(tokens, EXACT) || to_be) && !has(tokens, "not ne")
}

pub fn telling(tokens: &[Token]) -> impl Iterator<Item = &Token> {
    tokens.iter().filter(|it| matches!(it, Token::Constant(constant) if !constant.is_trivial()))
}

fn number_in(token: &Token) -> Option<f64> {
    match token {
        Token::Constant(constant) => constant.number(),
        Token::Word(_) => None,
    }
}

fn has_a_wider_tolerance(old: &[Token], new: &[Token]) -> bool {
    let differing = Vec::from_iter(old.iter().zip(new).enumerate().filter(|(_, (old, new))| old != new));
    let last_number = new.iter().rposition(|it| number_in(it).is_some());
    let is_a_tolerance = has(new, TOLERANCES);
    match differing[..] {
        [(at, (before, after))] if old.len() == new.len() && Some(at) == last_number => {
            let Some((before, after)) = number_in(before).zip(number_in(after)) else { return false };
            let is_the_expected_value = has(new, "approx close almost")
                && !has(new, "abs rel delta places")
                && old.get(at.wrapping_sub(1)).is_some_and(|it| it.is_among("approx to"));
            !is_the_expected_value
                && if is_a_tolerance { after > before } else { has(new, PRECISIONS) && after < before }
        }
        // One is given where there was only the default.
        [] if new.len() > old.len() && last_number == Some(new.len() - 1) => {
            let given = new.last().and_then(number_in).unwrap_or_default();
            if is_a_tolerance {
                given > 1e-4
            } else {
                has(new, PRECISIONS) && given < 2.0 + 3.0 * f64::from(has(new, "almost"))
            }
        }
        _ => false,
    }
}

/// How the new one checks less, if it does.
pub fn weakening(old: &[Token], new: &[Token]) -> Option<&'static str> {
    let has_lost_a_value = telling(old).any(|it| !new.contains(it));
    let is_a_part = new.iter().all(|it| old.contains(it) || it.is_among("assert true ok is to be"));
    let is_of_nothing =
        old.iter().any(|it| matches!(it, Token::Constant(Constant::Nothing | Constant::Truth(_))))
            && telling(old).all(|it| new.contains(it));
    // In an assertion that is still exact, such a word may only be part of what is tested.
    let loosens = |words: &str| {
        let is_about_a_new_input = new.windows(2).any(|it| {
            matches!(it, [word, next @ Token::Word(_)] if word.is_among(words) && !old.contains(next) && !next.is_among(EXACT))
        });
        let is_a_matcher = !is_exact(new)
            || has_lost_a_value && !is_about_a_new_input
            || count(new, words) > 1
            || is_among(words, "approx")
            || is_among(words, "or");
        has(new, words) && !has(old, words) && is_a_matcher
    };
    // `expect(a).toMatchObject({ b: 1 })` says all that `expect(a.b).toBe(1)` did.
    let is_a_property = has(new, "object") && !has(old, "equal") && !has_lost_a_value;
    let is_looser = LOOSE.into_iter().any(loosens) && !has(new, "snapshot") && !is_a_property;
    let is_shorter = new.len() < old.len();
    let is_of_an_error = has(old, RAISES);
    let weakenings = [
        (has_a_wider_tolerance(old, new), "its tolerance is wider"),
        (
            is_looser && (is_exact(old) && !is_of_nothing || has_lost_a_value && !is_exact(new)),
            "it accepts more values",
        ),
        (
            is_exact(old) && !is_exact(new) && is_a_part && !is_of_nothing && is_shorter,
            "it no longer compares with a value",
        ),
        (
            is_of_an_error
                && (is_a_part && is_shorter && has_lost_a_value
                    || has(new, "exception") && !has(old, "exception")),
            "it accepts more errors",
        ),
        (is_a_part && count(new, "&& and") < count(old, "&& and"), "a part of it is gone"),
    ];
    weakenings.into_iter().find(|it| it.0).map(|it| it.1)
}
