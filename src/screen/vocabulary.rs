//! The words that differ between deployments, and the codes that stand for them on a tape.

use crate::words::words;
use serde::{Deserialize, Serialize};

/// Who can raise an ask.
pub const ASK_ORIGINS: &[&str] =
    &["policy", "hook", "org", "persisted_rule", "write_protection", "tool", "denial_limit_fallback"];
/// The classes of ask, with those that no mode may release first.
pub const ASK_CLASSES: &[&str] = &[
    "real_approval",
    "hook",
    "org",
    "write_unjudged",
    "write_protected",
    "persisted_rule",
    "rule_unreadable",
    "policy",
    "tool_default",
];
/// The classes of ask that a mode may release.
pub const RELEASABLE_ASK_CLASSES: &[&str] = ASK_CLASSES.split_at(4).1;
/// The reasons that a release can give.
pub const MODE_RELEASE_REASONS: &[&str] = &["rule_unreadable"];
/// Why a classification can move to another model.
pub const AUTO_MODE_FALLBACK_CAUSES: &[&str] = &["error", "timeout", "rate_limited"];

words! {
    /// The vocabulary sets that a field can draw on.
    WordSet {
        Origins = "askOrigins",
        Classes = "askClasses",
        Reasons = "modeReleaseReasons",
        Causes = "fallbackCauses",
    }
}

/// A deployment's own words. Each set that is given replaces its default.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Vocabulary {
    /// Replaces `ASK_ORIGINS`.
    #[cfg_attr(feature = "wasm", tsify(optional, type = "readonly string[]"))]
    pub ask_origins: Option<Vec<String>>,
    /// Replaces `ASK_CLASSES`. Order matters: list the classes that no mode may release first.
    #[cfg_attr(feature = "wasm", tsify(optional, type = "readonly string[]"))]
    pub ask_classes: Option<Vec<String>>,
    /// Replaces `RELEASABLE_ASK_CLASSES`.
    #[cfg_attr(feature = "wasm", tsify(optional, type = "readonly string[]"))]
    pub releasable_ask_classes: Option<Vec<String>>,
    /// Replaces `MODE_RELEASE_REASONS`.
    #[cfg_attr(feature = "wasm", tsify(optional, type = "readonly string[]"))]
    pub mode_release_reasons: Option<Vec<String>>,
    /// Replaces `AUTO_MODE_FALLBACK_CAUSES`.
    #[cfg_attr(feature = "wasm", tsify(optional, type = "readonly string[]"))]
    pub fallback_causes: Option<Vec<String>>,
}

/// For each [`WordSet`] in order, its words with their codes.
///
/// A code carries all that the rules need, so they never see a vocabulary. Class codes rise in the classes'
/// order and are odd for a releasable class. A reason has the code of the class with the same word.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct WordCodes(pub Vec<Vec<(String, usize)>>);

impl WordCodes {
    /// One set's words.
    pub fn of(&self, set: WordSet) -> &[(String, usize)] {
        self.0.get(set as usize).map_or(&[], Vec::as_slice)
    }
}

/// The code of a reason that is not a class.
const NO_CLASS: usize = 1 << 30;

/// Whether a mode may release the class with this code.
#[inline]
pub const fn is_releasable(class: usize) -> bool {
    class % 2 == 1
}

fn or_default(given: Option<Vec<String>>, default: &[&str]) -> Vec<String> {
    given.unwrap_or_else(|| default.iter().map(|word| (*word).to_owned()).collect())
}

fn coded(words: &[String], code: &dyn Fn(&String) -> Option<usize>) -> Vec<(String, usize)> {
    words.iter().map(|word| (word.clone(), code(word).unwrap_or(NO_CLASS))).collect()
}

impl Vocabulary {
    /// Fills in the defaults and numbers every word.
    pub fn codes(self) -> WordCodes {
        let origins = or_default(self.ask_origins, ASK_ORIGINS);
        let classes = or_default(self.ask_classes, ASK_CLASSES);
        let releasable = or_default(self.releasable_ask_classes, RELEASABLE_ASK_CLASSES);
        let class_code = |word: &String| {
            let rank = classes.iter().position(|class| class == word)?;
            Some(rank * 2 + usize::from(releasable.contains(word)))
        };
        WordCodes(vec![
            coded(&origins, &|word| origins.iter().position(|origin| origin == word)),
            coded(&classes, &class_code),
            coded(&or_default(self.mode_release_reasons, MODE_RELEASE_REASONS), &class_code),
            coded(&or_default(self.fallback_causes, AUTO_MODE_FALLBACK_CAUSES), &|_| Some(0)),
        ])
    }
}
