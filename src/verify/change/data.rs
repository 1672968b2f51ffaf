//! What a change does outside functions, and whether a test that enters none may depend on that.

use super::functions::ChangedFunction;
use crate::verify::language::contents::{Contents, OwnItem};
use crate::verify::language::form::{Form, Item};
use crate::verify::language::source::SourceFile;
use crate::verify::syntax::Span;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum NewName {
    /// Data that no other data is made of, or a name that is only passed along. If a function uses it, a test must
    /// enter that function.
    Idle,
    PartOfData,
    Function,
}

#[derive(Default)]
pub struct ChangedData {
    new_names: BTreeMap<String, NewName>,
    /// Every word that only the new source has, such as a parameter's name.
    new_words: BTreeSet<String>,
    /// Data that was there before, or that source uses, has changed.
    pub alters_data: bool,
    /// Anything outside functions has, if only an import.
    pub alters_anything: bool,
    pub is_only_a_version: bool,
}

/// The words of some code, those in its strings included.
pub fn words_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| !it.is_alphanumeric() && it != '_').filter(|it| !it.is_empty())
}

type Placed<'a> = (&'a SourceFile, OwnItem<'a>);

fn items_of<'a>(all: &[Contents<'a>]) -> Vec<Placed<'a>> {
    all.iter().flat_map(|contents| contents.items().into_iter().map(|it| (contents.file, it))).collect()
}

/// Those of `items` that `others` lacks.
fn beyond<'a, 'f>(items: &'a [Placed<'f>], others: &[Placed]) -> Vec<&'a Placed<'f>> {
    let known = BTreeSet::from_iter(others.iter().map(|(file, item)| (&file.path, &item.shape)));
    items.iter().filter(|(file, item)| !known.contains(&(&file.path, &item.shape))).collect()
}

fn source_words<'a>(all: &[Contents<'a>]) -> BTreeSet<&'a str> {
    let tokens = |file: &'a SourceFile| {
        let spans = file.outline.tokens.iter().filter(|it| !file.is_embedded_test(it.start));
        spans.filter_map(|it| file.text.get(it.clone()))
    };
    all.iter().flat_map(|it| tokens(it.file)).flat_map(words_in).collect()
}

fn is_a_version((file, item): &Placed) -> bool {
    let is_plain = |node| !matches!(file.form(node), Some(Form::Call { .. }));
    item.name.is_some_and(|it| it.trim_matches('_').eq_ignore_ascii_case("version"))
        && item.node.descendants().all(is_plain)
}

fn is_wiring((_, item): &Placed) -> bool {
    matches!(item.form, Item::Wiring)
}

/// New data may be made of other new data. Items come last first, so one pass finds that.
fn with_their_parts<'a>(mut names: BTreeSet<&'a str>, added: &[&'a Placed]) -> BTreeSet<&'a str> {
    for (_, item) in added {
        if item.name.is_some_and(|it| names.contains(it)) && !matches!(item.form, Item::Wiring) {
            names.extend(words_in(&item.shape));
        }
    }
    names
}

impl ChangedData {
    pub fn of(old: &[Contents], new: &[Contents], changed: &[ChangedFunction]) -> Self {
        let (old_items, new_items) = (items_of(old), items_of(new));
        let (gone, added) = (beyond(&old_items, &new_items), beyond(&new_items, &old_items));
        let functions_of = |all: &[Contents]| {
            Vec::from_iter(all.iter().flat_map(|it| &it.functions).map(|it| it.name.clone()))
        };
        let (old_functions, functions) = (functions_of(old), functions_of(new));
        let declared =
            old_items.iter().filter_map(|it| it.1.name).chain(old_functions.iter().map(String::as_str));
        let (declared, old_words) = (BTreeSet::from_iter(declared), source_words(old));

        // A statement with no name of its own is there for what it calls.
        let is_of_use = |(file, item): &&Placed| match item.name {
            _ if matches!(item.form, Item::Wiring) => false,
            Some(name) => declared.contains(name) || matches!(item.form, Item::Field),
            None => item.node.descendants().any(|it| matches!(file.form(it), Some(Form::Call { .. }))),
        };
        let in_functions = new.iter().flat_map(|it| &it.functions).flat_map(|it| it.whole.words());
        let in_data = added.iter().copied().filter(is_of_use).flat_map(|it| words_in(&it.1.shape));
        let in_data = with_their_parts(in_data.collect(), &added);
        let used = with_their_parts(in_functions.flat_map(words_in).collect(), &added);
        let used = BTreeSet::from_iter(used.union(&in_data).copied());

        let mut data = Self::default();
        let passed_on =
            added.iter().filter(|it| is_wiring(it)).flat_map(|it| it.1.node.words().flat_map(words_in));
        let names = added.iter().filter_map(|it| it.1.name).filter(|it| !declared.contains(it));
        for name in names.chain(passed_on.filter(|it| !old_words.contains(it))) {
            data.new_names.insert(
                name.into(),
                if in_data.contains(name) { NewName::PartOfData } else { NewName::Idle },
            );
        }
        let new_functions = functions.iter().filter(|it| !declared.contains(it.as_str()));
        data.new_names.extend(new_functions.map(|name| (name.clone(), NewName::Function)));
        data.new_words = source_words(new).difference(&old_words).map(|it| (*it).into()).collect();
        let is_used = |placed: &&Placed| {
            is_of_use(placed) || !is_wiring(placed) && placed.1.name.is_some_and(|it| used.contains(it))
        };
        data.alters_data = gone.iter().any(|it| !is_wiring(it)) || added.iter().any(is_used);
        let has_lost_a_function = !BTreeSet::from_iter(&old_functions).is_subset(&functions.iter().collect());
        data.alters_anything = !gone.is_empty()
            || !added.is_empty()
            || has_lost_a_function
            || changed.is_empty() && !new.is_empty();
        data.is_only_a_version = !added.is_empty()
            && gone.len() == added.len()
            && old_functions.len() == functions.len()
            && gone.iter().chain(&added).all(|it| is_a_version(it));
        data
    }

    /// Whether a text, such as a failure's, has a word that only the new source has.
    pub fn has_a_new_word(&self, text: &str) -> bool {
        words_in(text).any(|it| self.new_words.contains(it))
    }

    /// Each new name in a test's code, and whether the test calls it there.
    fn new_names_in(&self, file: &SourceFile, spans: &[Span]) -> Vec<(NewName, bool)> {
        let tokens: Vec<_> = spans.iter().flat_map(|span| file.tokens(span)).chain([""]).collect();
        let pairs = tokens.iter().zip(tokens.iter().skip(1));
        let mentions = pairs
            .flat_map(|(token, next)| words_in(token).map(move |word| (word, ["(", "{"].contains(next))));
        mentions.filter_map(|(word, is_called)| Some((*self.new_names.get(word)?, is_called))).collect()
    }

    pub fn is_named_in(&self, file: &SourceFile, spans: &[Span]) -> bool {
        !self.new_names_in(file, spans).is_empty()
    }

    /// For a test that needs the change and enters no changed function. `code` is its own, if that can be read, and
    /// `has_run` says that it got as far as an assertion without the change.
    pub fn explains(&self, code: Option<(&SourceFile, &[Span])>, has_run: bool) -> bool {
        let names = code.map(|(file, spans)| self.new_names_in(file, spans)).unwrap_or_default();
        if names.is_empty() {
            return self.alters_data || self.alters_anything && has_run;
        }
        // A new function that it names and doesn't enter is mocked, or only looked at.
        names.iter().all(|(name, _)| *name != NewName::Function)
            && names.iter().any(|(name, is_called)| *name == NewName::PartOfData || *is_called)
    }
}
