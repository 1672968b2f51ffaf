//! The parts of a value that could be anything else of their kind without changing its verdict.

use super::dictionary::{Dictionary, Member};
use super::walker::kind_of;
use crate::json::{Failed, Scan, Scanner};
use crate::record::RecordType;
use crate::screen::table::{self, Kind};
use std::ops::Range;

/// What may stand in a hole.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Hole {
    /// Any value at this level: no rule reads it.
    Any(usize),
    /// A string that isn't empty.
    Filled,
    /// A number in this range. No rule of a gate outcome reads one further.
    Number(table::Range),
}

impl Hole {
    /// Steps over a value, and says whether it fits.
    #[inline(always)]
    pub fn is_filled_by(self, json: &mut Scanner) -> bool {
        match (self, json.peek()) {
            (Self::Any(depth), _) => json.skip(depth).is_ok(),
            (Self::Filled, first) => first == b'"' && json.string().is_ok_and(|text| !text.is_empty()),
            (Self::Number(range), _) => json.number().is_ok_and(|number| range.holds(number)),
        }
    }
}

/// The holes of an object that holds no record but gate outcomes, in order.
pub(super) fn holes_of(
    value: &[u8],
    dictionary: &Dictionary,
    steps: &[String],
) -> Scan<Vec<(Range<usize>, Hole)>> {
    let mut finder = Finder { json: Scanner::new(value), dictionary, holes: Vec::new() };
    finder.object(Some(Member::ANY_ROOT), steps, 1)?;
    Ok(finder.holes)
}

struct Finder<'a> {
    json: Scanner<'a>,
    dictionary: &'a Dictionary,
    holes: Vec<(Range<usize>, Hole)>,
}

impl Finder<'_> {
    /// `scope` is the field that the object stands for, and `steps` lead from it to a record.
    fn object(&mut self, scope: Option<Member>, steps: &[String], depth: usize) -> Scan {
        if self.json.peek() != b'{' {
            return self.json.skip(depth);
        }
        let mut more = self.json.open(b'}', depth)?;
        while more {
            let key = self.json.key()?.decoded();
            let member = scope.and_then(|scope| self.dictionary.member(scope, &key));
            let field = member.filter(|member| member.record() == RecordType::GateOutcome as usize);
            let rest = steps.split_first().filter(|(step, _)| *key == *step.as_bytes()).map(|(_, rest)| rest);
            match (field.map(kind_of), rest) {
                (None, None) => self.hole(Hole::Any(depth + 1)),
                (None, Some(rest)) => {
                    self.object(rest.is_empty().then_some(Member::ANY_ROOT), rest, depth + 1)
                }
                (Some(Kind::Object), None) => self.object(field, &[], depth + 1),
                (Some(Kind::Text | Kind::Filled), None) => self.hole(Hole::Filled),
                (Some(Kind::Number(range)), None) => self.hole(Hole::Number(*range)),
                _ => self.json.skip(depth + 1),
            }?;
            more = self.json.more(b'}')?;
        }
        Ok(())
    }

    fn hole(&mut self, hole: Hole) -> Scan {
        self.json.peek();
        let start = self.json.at;
        hole.is_filled_by(&mut self.json).then_some(()).ok_or(Failed)?;
        self.holes.push((start..self.json.at, hole));
        Ok(())
    }
}
