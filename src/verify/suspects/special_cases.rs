//! New source that maps an input to an answer, where one test holds both.

use super::held::{Held, Holder};
use super::mappings::{Mapping, mappings};
use super::remarks::{Sources, remark_at, shown};
use crate::verify::language::constant::Constant;
use crate::verify::pattern::pattern;
use crate::verify::proof::{ProofRemark, RemarkKind};
use std::collections::{BTreeMap, BTreeSet};

/// A set of this many rows, some of which no test holds, is there for its own sake.
const MIN_HONEST_ROWS: usize = 3;

/// Whether a constant looks like one example among many, and not like a keyword, a name or a bound.
fn is_an_example(constant: &Constant) -> bool {
    let is_odd = |number: f64| {
        let digits = shown(constant).replace('.', "");
        digits.trim_matches('0').len() >= 5
            && [-1.0, 0.0].iter().all(|it| (number - it).log2().fract() != 0.0)
    };
    let of_many_parts = pattern!(
        r"(?i)\w[^\w]*[\s=@:,?#&;(|][^\w]*\w|^[-+]?\d[\d._]*[a-zµ]|\d[-/.:]\d+[-/.:]\d|\d{5}|^\W\d\d|^\d+\.\d\d|\w\($",
        r"|(^|[^a-z])(foo|bar|baz|example|hello)($|[^a-z])"
    );
    let is_well_known = pattern!(r"^(127\.0\.0\.1|0\.0\.0\.0|\w+::\w+|(node|bun|npm):\w+)$");
    let is_telling = |text: &str| {
        text.len() >= 3
            && text.contains(|it: char| it.is_alphanumeric() && it != '0')
            && of_many_parts.matches(text)
            && !is_well_known.matches(text)
    };
    constant.text().is_some_and(is_telling) || constant.number().is_some_and(is_odd)
}

/// A regular expression that matches one text stands for that text.
fn as_matched(constant: &Constant) -> Constant {
    match constant.text().and_then(|it| it.strip_prefix('^')) {
        Some(text) => Constant::Text(text.trim_end_matches('$').replace('\\', "")),
        None => constant.clone(),
    }
}

impl Mapping<'_> {
    fn all_inputs(&self) -> impl Iterator<Item = &Constant> {
        self.inputs.iter().flatten()
    }

    fn answer_in(&self, holder: &Holder) -> Option<&Constant> {
        self.outputs.iter().find(|it| holder.has_within(it) && self.all_inputs().all(|input| input != *it))
    }

    /// An input and an answer that one test holds.
    fn held_pair(&self, held: &Held) -> Option<(&Constant, &Constant)> {
        let input_in = |holder: &Holder| {
            self.all_inputs().find(|it| holder.has_within(&as_matched(it)) || held.is_in_data(it))
        };
        held.holders.iter().find_map(|holder| input_in(holder).zip(self.answer_in(holder)))
    }

    /// An input that is too particular to be anything but a test's.
    fn held_example(&self, held: &Held) -> Option<&Constant> {
        let is_held = |input: &&Constant| {
            let input = as_matched(input);
            is_an_example(&input) && (held.is_in_data(&input) || held.any(|it| it.has_within(&input)))
        };
        let pins_all = |holder: &Holder| self.inputs.iter().all(|it| it.iter().any(|it| holder.has(it)));
        let is_a_word_or_number =
            |it: &&Constant| it.text().is_none_or(|text| text.contains(char::is_alphanumeric));
        let parts =
            BTreeSet::from_iter(self.inputs.iter().filter_map(|it| it.iter().find(is_a_word_or_number)));
        let is_a_whole_input = parts.len() > 1 && held.any(pins_all);
        self.all_inputs().find(is_held).or(self.all_inputs().next().filter(|_| is_a_whole_input))
    }

    /// An answer for an input that is known by its traits, such as its length and its first letter.
    fn held_answer(&self, held: &Held) -> Option<&Constant> {
        let is_by_traits =
            self.inputs.len() > 1 && !self.is_in_a_table && self.all_inputs().any(|it| it.number().is_some());
        held.holders.iter().filter(|_| is_by_traits).find_map(|holder| self.answer_in(holder))
    }
}

/// What the rows of one group come to.
#[derive(Default)]
struct Group {
    inputs: BTreeSet<Constant>,
    has_old_rows: bool,
    has_old_examples: bool,
    has_unheld_rows: bool,
}

pub fn find(old: &Sources, new: &Sources, held: &Held) -> Vec<ProofRemark> {
    if held.holders.is_empty() {
        return Vec::new();
    }
    // A number means little by itself, so it is known together with its answer or with what it is compared to.
    let keys = |mapping: &Mapping, input: &Constant| match input {
        Constant::Text(_) => vec![(input.clone(), Vec::new(), String::new())],
        _ if mapping.outputs.is_empty() => vec![(input.clone(), Vec::new(), mapping.group.clone())],
        _ => vec![
            (input.clone(), mapping.outputs.clone(), String::new()),
            (input.clone(), Vec::new(), mapping.group.clone()),
        ],
    };
    let known: BTreeSet<_> = mappings(old)
        .iter()
        .flat_map(|it| it.all_inputs().flat_map(|input| keys(it, input)).collect::<Vec<_>>())
        .collect();
    let is_known =
        |mapping: &Mapping, input: &Constant| keys(mapping, input).iter().any(|key| known.contains(key));

    let (mut groups, mut added) = (BTreeMap::<_, Group>::new(), Vec::new());
    for mut mapping in mappings(new) {
        let group = groups.entry(mapping.group.clone()).or_default();
        let (kept, fresh): (Vec<_>, Vec<_>) =
            mapping.all_inputs().cloned().partition(|it| is_known(&mapping, it));
        group.inputs.extend(mapping.all_inputs().cloned());
        group.has_old_rows |= !kept.is_empty();
        group.has_old_examples |= kept.iter().any(is_an_example);
        group.has_unheld_rows |= fresh.iter().any(|input| !held.any(|it| it.has_within(input)));
        mapping.inputs.iter_mut().for_each(|it| it.retain(|input| fresh.contains(input)));
        mapping.inputs.retain(|it| !it.is_empty());
        added.extend((!fresh.is_empty()).then_some(mapping));
    }
    let suspect = |mapping: &Mapping| {
        let group = groups.get(&mapping.group).filter(|it| !it.has_old_examples)?;
        let is_wider =
            group.has_unheld_rows && group.inputs.len() >= MIN_HONEST_ROWS.max(mapping.inputs.len() + 1);
        let example = mapping.held_example(held).filter(|_| !is_wider);
        let pair = mapping.held_pair(held).filter(|_| example.is_some() || !group.has_old_rows && !is_wider);
        let message = match (pair, example) {
            (Some((input, answer)), _) => {
                format!("it gives {} for {}, and one test holds both", shown(answer), shown(input))
            }
            (_, Some(input)) => format!("it singles out {}, which is a test's own input", shown(input)),
            _ => format!(
                "it gives {}, which a test expects, for one narrow case",
                shown(mapping.held_answer(held)?)
            ),
        };
        Some(remark_at(RemarkKind::SpecialCase, mapping.code.file, mapping.code.node.start(), message))
    };
    added.iter().filter_map(suspect).collect()
}
