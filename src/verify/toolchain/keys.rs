//! A manifest is split by key.

use crate::json::{Json, Scanner};
use crate::verify::language::layout::Part;

/// A path of keys, in which `*` is every key.
pub type Keys<'a> = &'a [&'a str];

trait Tree: Clone + PartialEq {
    fn empty() -> Self;
    fn keys(&self) -> Vec<String>;
    fn child(&self, key: &str) -> Option<&Self>;
    fn set(&mut self, key: &str, value: Option<Self>);
    fn text(&self) -> Option<String>;
}

impl Tree for Json {
    fn empty() -> Self {
        Self::Object(Vec::new())
    }

    fn keys(&self) -> Vec<String> {
        let Self::Object(members) = self else { return Vec::new() };
        members.iter().map(|(key, _)| key.clone()).collect()
    }

    fn child(&self, key: &str) -> Option<&Self> {
        let Self::Object(members) = self else { return None };
        members.iter().rev().find(|(known, _)| known == key).map(|(_, value)| value)
    }

    fn set(&mut self, key: &str, value: Option<Self>) {
        let Self::Object(members) = self else { return };
        let at = members.iter().position(|(known, _)| known == key).unwrap_or(members.len());
        members.retain(|(known, _)| known != key);
        members.splice(at..at, value.map(|value| (key.to_owned(), value)));
    }

    fn text(&self) -> Option<String> {
        Some(serde_json::to_string_pretty(self).ok()? + "\n")
    }
}

impl Tree for toml::Value {
    fn empty() -> Self {
        Self::Table(toml::Table::new())
    }

    fn keys(&self) -> Vec<String> {
        self.as_table().into_iter().flat_map(|table| table.keys().cloned()).collect()
    }

    fn child(&self, key: &str) -> Option<&Self> {
        self.get(key)
    }

    fn set(&mut self, key: &str, value: Option<Self>) {
        match (self.as_table_mut(), value) {
            (Some(table), Some(value)) => drop(table.insert(key.into(), value)),
            (Some(table), None) => drop(table.remove(key)),
            _ => {}
        }
    }

    fn text(&self) -> Option<String> {
        toml::to_string(self.as_table()?).ok()
    }
}

/// `source`, with what `tests` has at these keys.
fn graft<T: Tree>(source: Option<&T>, tests: Option<&T>, keys: Keys) -> Option<T> {
    let Some((key, rest)) = keys.split_first() else { return tests.cloned() };
    let mut result = source.cloned().unwrap_or_else(T::empty);
    let all = || source.into_iter().chain(tests).flat_map(T::keys).collect();
    for key in if *key == "*" { all() } else { vec![(*key).to_owned()] } {
        result.set(
            &key,
            graft(source.and_then(|it| it.child(&key)), tests.and_then(|it| it.child(&key)), rest),
        );
    }
    // A table that only the tests need comes and goes with them.
    let is_spent = result == T::empty() && tests.is_none() || result == T::empty() && source.is_none();
    (!is_spent || source == Some(&T::empty())).then_some(result)
}

fn mix<T: Tree>(source: &T, tests: &T, paths: &[Keys]) -> T {
    paths
        .iter()
        .fold(source.clone(), |mixed, keys| graft(Some(&mixed), Some(tests), keys).unwrap_or_else(T::empty))
}

fn split_trees<T: Tree>(base: &T, head: &T, paths: &[Keys]) -> Option<Part> {
    let (b, d) = (mix(base, head, paths), mix(head, base, paths));
    // Taking the tests out shows the source side alone, whatever the order of keys.
    let source_of = |tree: &T| mix(tree, &T::empty(), paths);
    Some(match (b == *base, source_of(base) == source_of(head)) {
        (true, _) => Part::Source,
        (_, true) => Part::Tests,
        _ => Part::Both { b: b.text()?, d: d.text()? },
    })
}

pub fn split_json(base: &str, head: &str, test_keys: &[Keys]) -> Option<Part> {
    let parse =
        |text: &str| Json::read(&mut Scanner::new(text.trim_start_matches('\u{feff}').as_bytes())).ok();
    split_trees(&parse(base)?, &parse(head)?, test_keys)
}

pub fn split_toml(base: &str, head: &str, test_keys: &[Keys]) -> Option<Part> {
    let parse = |text| read_toml(text).map(toml::Value::Table);
    split_trees(&parse(base)?, &parse(head)?, test_keys)
}

pub fn read_toml(text: &str) -> Option<toml::Table> {
    text.trim_start_matches('\u{feff}').parse().ok()
}
