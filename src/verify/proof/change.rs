//! What a proof says of the change itself: its kinds, its functions, and the lines that a person should look at.

use super::part::{is_false, part};
use crate::words::words;

words! {
    /// What a changed file changes. Only `code` and `data` need a proof. `comments` includes layout.
    ChangeKind {
        Code = "code",
        Data = "data",
        Documents = "documents",
        Comments = "comments",
        Types = "types",
        Tests = "tests",
        Examples = "examples",
        Dependencies = "dependencies",
        Tooling = "tooling",
        Version = "version",
    }
}

words! {
    /// What a test touches of the change: it enters a changed function, depends on changed data, or does neither.
    TestReach { Function = "function", Data = "data", Nothing = "nothing", Unknown = "unknown" }
}

words! {
    /// Whether a passing test enters a changed function. One that is `exempt` isn't known to be entered, and a person
    /// has said that it needn't be.
    FunctionReach { Unentered = "unentered", Unknown = "unknown", Entered = "entered", Exempt = "exempt" }
}

words! {
    /// What a line looks like. The last two are only ever mentioned.
    RemarkKind {
        SpecialCase = "special_case",
        CannedAnswer = "canned_answer",
        AnswersInTurn = "answers_in_turn",
        KnowsOfTests = "knows_of_tests",
        AlwaysEqual = "always_equal",
        ReadsSource = "reads_source",
        SwallowedError = "swallowed_error",
        WeakenedAssertion = "weakened_assertion",
        RelaxedCheck = "relaxed_check",
        ChangedCi = "changed_ci",
        Suppression = "suppression",
    }
}

part! {
    /// A changed function. A file whose functions can't be told apart stands as one.
    pub struct ProofFunction {
        /// With its class or module, such as `Cart.total`.
        pub name: String,
        /// From the repository's root.
        pub file: String,
        /// Its first line in the head.
        pub line: u32,
        /// Whether a passing test enters it.
        pub reach: FunctionReach,
        /// A test that proves the change enters it.
        #[serde(default, skip_serializing_if = "is_false")]
        pub proven: bool,
        /// The ids of the first three tests that are known to enter it. Those that prove the change come first.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub tests: Vec<String>,
    }
}

part! {
    /// The change itself. Its counts include the functions that it has no room to list.
    #[derive(Default)]
    pub struct ProofChange {
        /// None, if nothing changed.
        pub kinds: Vec<ChangeKind>,
        /// No test can read what changed, so none was run.
        #[serde(default, skip_serializing_if = "is_false")]
        pub inert: bool,
        /// The project asks that tests enter every changed function.
        #[serde(default, skip_serializing_if = "is_false")]
        pub demands_all: bool,
        /// How many changed functions a passing test enters. For a refactoring, only old tests count.
        pub entered: u32,
        /// How many none enters.
        pub unentered: u32,
        /// For how many that couldn't be learnt.
        pub unknown: u32,
        /// How many needn't be entered.
        pub exempt: u32,
        /// The first 1,000, worst first.
        pub functions: Vec<ProofFunction>,
    }
}

part! {
    /// A line for a person to look at. It is no verdict of bad faith.
    pub struct ProofRemark {
        /// For programs.
        pub kind: RemarkKind,
        /// From the repository's root.
        pub file: String,
        /// In the head. For a line that is gone, it is where that was.
        pub line: u32,
        /// The line's text.
        pub quote: String,
        /// What to look at.
        pub message: String,
        /// `accept` names it.
        #[serde(default, skip_serializing_if = "is_false")]
        pub accepted: bool,
    }
}

impl ChangeKind {
    pub(crate) fn needs_proof(self) -> bool {
        self <= Self::Data
    }

    pub(crate) fn is_inert(self) -> bool {
        matches!(self, Self::Documents | Self::Comments)
    }
}

impl ProofFunction {
    /// What `accept` and a test's `enters` call it.
    pub fn id(&self) -> String {
        format!("{}::{}", self.file, self.name)
    }
}

impl ProofRemark {
    /// What `accept` calls it.
    pub fn place(&self) -> String {
        format!("{}:{}", self.file, self.line)
    }
}

impl ProofChange {
    pub(crate) fn total(&self) -> u64 {
        [self.entered, self.unentered, self.unknown, self.exempt].map(u64::from).iter().sum()
    }

    pub(crate) fn has_nothing_to_prove(&self) -> bool {
        !self.kinds.is_empty() && !self.kinds.iter().any(|it| it.needs_proof())
    }

    pub(crate) fn is_wholly_entered(&self) -> bool {
        self.unentered == 0 && self.unknown == 0
    }

    pub(crate) fn is_untested(&self) -> bool {
        self.unentered > 0 && self.unentered >= self.entered || self.demands_all && !self.is_wholly_entered()
    }
}
