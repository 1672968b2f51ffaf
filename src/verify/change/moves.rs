//! Which added files are deleted ones that moved, so that a reviewer sees only what was edited on the way.

use serde::Deserialize;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

/// As in git, a file has moved if this much of it is the same.
const LEAST_PERCENT_SHARED: usize = 50;
/// A line that more deleted files have, such as a licence's, doesn't say which of them moved.
const MOST_HOLDERS: usize = 8;

/// The texts of the files that only one side of a change has.
#[derive(Debug, Deserialize)]
pub struct Unmatched {
    /// Those of the old side.
    pub deleted: Vec<String>,
    /// Those of the new side.
    pub added: Vec<String>,
}

fn worded_lines(text: &str) -> BTreeSet<&str> {
    text.lines().map(str::trim).filter(|line| line.contains(char::is_alphanumeric)).collect()
}

impl Unmatched {
    /// The place in `deleted` and the place in `added` of each file that moved. The most alike are paired first.
    pub fn moves(&self) -> Vec<(usize, usize)> {
        let olds = Vec::from_iter(self.deleted.iter().map(|text| worded_lines(text)));
        let mut holders = BTreeMap::<&str, Vec<usize>>::new();
        for (old, lines) in olds.iter().enumerate() {
            lines.iter().for_each(|line| holders.entry(line).or_default().push(old));
        }
        holders.retain(|_, olds| olds.len() <= MOST_HOLDERS);

        let mut pairs = BTreeSet::new();
        for (new, lines) in self.added.iter().map(|text| worded_lines(text)).enumerate() {
            let mut shared = BTreeMap::<usize, usize>::new();
            for old in lines.iter().filter_map(|line| holders.get(line)).flatten() {
                *shared.entry(*old).or_default() += 1;
            }
            let Some((&old, _)) = shared.iter().max_by_key(|(_, count)| **count) else { continue };
            let Some(old_lines) = olds.get(old) else { continue };
            let percent = 100 * lines.intersection(old_lines).count() / lines.len().max(old_lines.len());
            if percent >= LEAST_PERCENT_SHARED {
                pairs.insert((Reverse(percent), old, new));
            }
        }
        let mut taken = BTreeSet::new();
        pairs.into_iter().map(|(_, old, new)| (old, new)).filter(|(old, _)| taken.insert(*old)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::Unmatched;

    fn moves(deleted: &[&str], added: &[&str]) -> Vec<(usize, usize)> {
        let texts = |words: &[&str]| words.iter().map(|it| it.replace(' ', "\n")).collect();
        Unmatched { deleted: texts(deleted), added: texts(added) }.moves()
    }

    #[test]
    fn a_file_moves_to_its_likest_copy() {
        assert_eq!(moves(&["w x y z", "a b c d"], &["a b e f", "a b c e", "q"]), [(1, 1)]);
    }

    #[test]
    fn brackets_and_a_few_lines_make_no_move() {
        assert_eq!(moves(&["{ } ) a", "k l m n", ""], &["{ } ) b", "k o p q", ""]), []);
    }
}
