//! A log has few shapes of line. A value that has the bytes of an earlier one, but for its holes, has its verdict too,
//! and comparing bytes is several times faster than reading keys.

use super::holes::Hole;
use crate::json::Scanner;
use std::ops::Range;
use wide::u8x16;

const MAX_NODES: usize = 4096;
/// Of one shape, without its holes.
const MAX_SHAPE_BYTES: usize = 2048;
/// After this many more misses than hits, only one value in `RETRY_EVERY` is tried.
const PATIENCE: u32 = 1024;
const RETRY_EVERY: u32 = 32;
/// A full tree is forgotten after this many values that it had no room for, since a log changes as it goes.
const TURNED_AWAY_LIMIT: u32 = 500_000;

enum Then<Verdict> {
    /// The next node, by its first byte.
    Fork(Vec<(u8, usize)>),
    Hole(Hole, usize),
    /// The value ends. The flag says that its fixed bytes have a newline.
    End(Verdict, bool),
}

struct Node<Verdict> {
    /// The fixed bytes, and zeros up to a whole block.
    blocks: Vec<[u8; 16]>,
    length: usize,
    then: Then<Verdict>,
}

impl<Verdict> Node<Verdict> {
    fn new(bytes: &[u8], then: Then<Verdict>) -> Self {
        let blocks =
            bytes.chunks(16).map(|chunk| std::array::from_fn(|at| chunk.get(at).copied().unwrap_or(0)));
        Self { blocks: blocks.collect(), length: bytes.len(), then }
    }

    fn bytes(&self) -> &[u8] {
        self.blocks.as_flattened().get(..self.length).unwrap_or_default()
    }

    /// False too within a block of the end. JSON has no zero byte, so zeros stand for anything.
    #[inline(always)]
    fn starts(&self, mut bytes: &[u8]) -> bool {
        for block in &self.blocks {
            let Some((found, rest)) = bytes.split_first_chunk::<16>() else { return false };
            let block = u8x16::from(*block);
            if (block.simd_eq(u8x16::from(*found)) | block.simd_eq(u8x16::splat(0))).to_bitmask() != 0xFFFF {
                return false;
            }
            bytes = rest;
        }
        true
    }
}

/// The shapes so far, as a tree in which they share their starts.
pub(super) struct Shapes<Verdict> {
    nodes: Vec<Node<Verdict>>,
    misses: u32,
    turned_away: u32,
}

impl<Verdict: Copy> Shapes<Verdict> {
    pub fn new() -> Self {
        Self { nodes: vec![Node::new(&[], Then::Fork(Vec::new()))], misses: 0, turned_away: 0 }
    }

    fn is_worth_trying(&self) -> bool {
        self.misses < PATIENCE || self.misses.is_multiple_of(RETRY_EVERY)
    }

    /// The verdict of the value that starts these bytes, its length, and whether it has several lines.
    #[inline(always)]
    pub fn find(&mut self, bytes: &[u8]) -> Option<(Verdict, (usize, bool))> {
        self.misses = self.misses.wrapping_add(1);
        let found = if self.is_worth_trying() { self.follow(bytes)? } else { return None };
        self.misses = self.misses.min(PATIENCE).saturating_sub(2);
        Some(found)
    }

    #[inline(always)]
    fn follow(&self, bytes: &[u8]) -> Option<(Verdict, (usize, bool))> {
        let mut json = Scanner::new(bytes);
        let mut node = self.nodes.first()?;
        loop {
            node.starts(bytes.get(json.at..)?).then_some(())?;
            json.at += node.length;
            let next = match &node.then {
                Then::Fork(ways) => {
                    let byte = bytes.get(json.at)?;
                    ways.iter().find(|(first, _)| first == byte)?.1
                }
                Then::Hole(hole, next) => hole.is_filled_by(&mut json).then_some(*next)?,
                Then::End(verdict, has_lines) => {
                    return Some((*verdict, (json.at, json.has_lines || *has_lines)));
                }
            };
            node = self.nodes.get(next)?;
        }
    }

    /// Learns the shape of the value that `find` has just missed, if there is room.
    pub fn learn(
        &mut self,
        value: &[u8],
        verdict: Verdict,
        holes: impl FnOnce() -> Option<Vec<(Range<usize>, Hole)>>,
    ) {
        if self.nodes.len() >= MAX_NODES {
            self.turned_away += 1;
            if self.turned_away == TURNED_AWAY_LIMIT {
                *self = Self::new();
            }
            return;
        }
        let Some(holes) = self.is_worth_trying().then(holes).flatten() else { return };
        let starts = [0].into_iter().chain(holes.iter().map(|(place, _)| place.end));
        let ends = holes.iter().map(|(place, hole)| (place.start, Some(*hole))).chain([(value.len(), None)]);
        let mut runs: Vec<_> = starts
            .zip(ends)
            .map(|(start, (end, hole))| (value.get(start..end).unwrap_or_default(), hole))
            .collect();
        if runs.iter().map(|(bytes, _)| bytes.len()).sum::<usize>() <= MAX_SHAPE_BYTES {
            let has_lines = runs.iter().any(|(bytes, _)| bytes.contains(&b'\n'));
            self.insert(&mut runs, verdict, has_lines);
        }
    }

    /// Adds runs of fixed bytes, each with the hole after it. `None` if the tree has another idea of a hole there.
    fn insert(
        &mut self,
        mut runs: &mut [(&[u8], Option<Hole>)],
        verdict: Verdict,
        has_lines: bool,
    ) -> Option<()> {
        let mut at = 0;
        loop {
            let vacant = self.nodes.len();
            let node = self.nodes.get_mut(at)?;
            let (bytes, hole) = runs.first_mut()?;
            let shared = node.bytes().iter().zip(*bytes).take_while(|(ours, theirs)| ours == theirs).count();
            if shared < node.length {
                bytes.get(shared)?;
                let whole = node.bytes().to_vec();
                let (head, tail) = whole.split_at_checked(shared)?;
                let old =
                    std::mem::replace(node, Node::new(head, Then::Fork(vec![(*tail.first()?, vacant)])));
                self.nodes.push(Node::new(tail, old.then));
                continue;
            }
            *bytes = bytes.get(shared..)?;
            at = match (&mut node.then, bytes.first()) {
                (Then::Hole(ours, next), None) if Some(*ours) == *hole => {
                    runs = runs.get_mut(1..)?;
                    *next
                }
                (Then::Fork(ways), Some(byte)) => match ways.iter().find(|(first, _)| first == byte) {
                    Some((_, next)) => *next,
                    None => {
                        ways.push((*byte, vacant));
                        break;
                    }
                },
                _ => return None,
            };
        }
        for (bytes, hole) in runs {
            let then =
                hole.map_or(Then::End(verdict, has_lines), |hole| Then::Hole(hole, self.nodes.len() + 1));
            self.nodes.push(Node::new(bytes, then));
        }
        Some(())
    }
}
