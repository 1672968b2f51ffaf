//! Whether two failures are the same one, paths, times and addresses aside.

use crate::verify::pattern::pattern;
use std::collections::BTreeMap;

/// How often each word comes.
type Words = BTreeMap<String, usize>;

/// The lines that say what went wrong. Frames and listings of code change with any edit nearby.
fn telling_lines(text: &str) -> Vec<&str> {
    let marked: Vec<_> = text.lines().filter(|line| line.starts_with("E  ")).collect();
    if !marked.is_empty() {
        return marked;
    }
    let is_a_place = pattern!(r#"^\s*(at |❯ |File "|>? *\d* \|)"#);
    text.lines().filter(|line| !is_a_place.matches(line)).collect()
}

fn words_of(text: &str) -> Words {
    let passing = pattern!(
        r"(?:^|\B)/[\w.@+-]+(?:/[\w.@+-]+)+(?::\d+)*|\.[a-z]{1,4}(?::\d+)+|\bline \d+",
        r"|\b\d{4}-\d\d-\d\d[T ][\d:.,]+Z?|\b\d\d:\d\d:\d\d[\d.,]*|\b\d[\d.]* ?(?:[nµum]?s|seconds)\b",
        r"|\b0x[0-9a-fA-F]{6,}|@[0-9a-f]{6,}|(?:localhost|\d\.\d+\.\d+\.\d+|\]):\d+",
        r"|' \(\d+\) panicked|\b(?:goroutine|pid) \d+",
    );
    let mut words = Words::new();
    for line in telling_lines(text) {
        let line = passing.replace(line, " ");
        let is_a_gap = |it: char| it.is_whitespace() || "()[]{},:;'\"`^~".contains(it);
        for word in line.split(is_a_gap).filter(|it| !it.is_empty()) {
            *words.entry(word.into()).or_default() += 1;
        }
    }
    words
}

/// The words that all of these texts have. What differs from one run of a tree to the next says nothing of the change.
fn steady_words(texts: &[Words]) -> Option<Words> {
    let (first, others) = texts.split_first()?;
    let is_steady = |(word, count): &(&String, &usize)| others.iter().all(|it| it.get(*word) == Some(count));
    Some(first.iter().filter(is_steady).map(|(word, count)| (word.clone(), *count)).collect())
}

/// Each side has the texts of one test's failures in one tree.
pub fn fail_alike(before: &[&str], after: &[&str]) -> bool {
    let [before, after] = [before, after].map(|texts| Vec::from_iter(texts.iter().map(|it| words_of(it))));
    before.iter().any(|it| after.contains(it))
        || steady_words(&before).is_some_and(|it| Some(it) == steady_words(&after))
}
