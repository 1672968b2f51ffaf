//! Regular expressions that are compiled on first use. They read paths, names and what runners print, never source code.

use regex_lite::{Captures, Regex};
use std::borrow::Cow;
use std::sync::OnceLock;

pub struct Pattern(&'static str, OnceLock<Option<Regex>>);

impl Pattern {
    pub const fn new(source: &'static str) -> Self {
        Self(source, OnceLock::new())
    }

    fn regex(&self) -> Option<&Regex> {
        let regex = self.1.get_or_init(|| Regex::new(self.0).ok()).as_ref();
        debug_assert!(regex.is_some(), "{} is no regular expression", self.0);
        regex
    }

    pub fn matches(&self, text: &str) -> bool {
        self.regex().is_some_and(|regex| regex.is_match(text))
    }

    pub fn all<'a>(&self, text: &'a str) -> impl Iterator<Item = Captures<'a>> {
        self.regex().into_iter().flat_map(move |regex| regex.captures_iter(text))
    }

    /// The first group that took part in each match.
    pub fn groups<'a>(&self, text: &'a str) -> impl Iterator<Item = &'a str> {
        self.all(text).filter_map(|found| found.iter().skip(1).flatten().next().map(|it| it.as_str()))
    }

    pub fn group<'a>(&self, text: &'a str) -> Option<&'a str> {
        self.groups(text).next()
    }

    pub fn replace<'a>(&self, text: &'a str, with: &str) -> Cow<'a, str> {
        self.regex().map_or(Cow::Borrowed(text), |regex| regex.replace_all(text, with))
    }
}

/// A static [`Pattern`], written where it is used.
macro_rules! pattern {
    ($($part:literal),+ $(,)?) => {{
        static PATTERN: $crate::verify::pattern::Pattern =
            $crate::verify::pattern::Pattern::new(concat!($($part),+));
        &PATTERN
    }};
}

pub(crate) use pattern;
