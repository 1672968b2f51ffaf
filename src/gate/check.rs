//! A check, and what makes a list of them a valid gate.

use crate::error::Error;
use serde::{Deserialize, Serialize};

/// The most checks that a gate may have.
pub const MAX_CHECKS: usize = 64;

/// One shell command, and the exit code that means it passed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct GateCheck {
    /// What it checks, for people.
    pub name: String,
    /// The shell command.
    pub command: String,
    /// The passing exit code, from 0 to 255. The default is 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expect_exit: Option<u8>,
    /// Whether any command that fails, in a list or a pipeline, ends it: `set -eo pipefail`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub strict: Option<bool>,
}

impl GateCheck {
    /// A check that passes with exit 0.
    pub fn new(name: impl Into<String>, command: impl Into<String>) -> Self {
        Self { name: name.into(), command: command.into(), expect_exit: None, strict: None }
    }

    /// The passing exit code.
    pub fn expected(&self) -> u8 {
        self.expect_exit.unwrap_or(0)
    }

    /// What the shell is given.
    pub fn script(&self) -> String {
        if self.strict == Some(true) {
            format!("set -eo pipefail; {}", self.command)
        } else {
            self.command.clone()
        }
    }

    /// Whether the two do the same thing, whatever they are called.
    pub fn is_same_check(&self, other: &Self) -> bool {
        self.script() == other.script() && self.expected() == other.expected()
    }

    /// Whether a gate has this check, under any name.
    pub fn is_in(&self, gate: &[Self]) -> bool {
        gate.iter().any(|other| self.is_same_check(other))
    }
}

/// Whether two gates have the same checks, with the same names, in the same order.
pub fn is_same_gate(left: &[GateCheck], right: &[GateCheck]) -> bool {
    left.len() == right.len() && left.iter().zip(right).all(|(a, b)| a.name == b.name && a.is_same_check(b))
}

/// A check that nobody has validated. A text of the wrong type is `None`, and such an exit code is out of range.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ProposedCheck {
    /// Its name.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub name: Option<String>,
    /// Its command.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub command: Option<String>,
    /// Its passing exit code.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub expect_exit: Option<f64>,
    /// Whether it is strict.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub strict: Option<bool>,
}

impl From<&GateCheck> for ProposedCheck {
    fn from(check: &GateCheck) -> Self {
        let GateCheck { name, command, expect_exit, strict } = check.clone();
        Self { name: Some(name), command: Some(command), expect_exit: expect_exit.map(f64::from), strict }
    }
}

/// As [`validate`], for checks that a program gave as an argument.
pub fn require_valid(proposed: Vec<ProposedCheck>) -> Result<Vec<GateCheck>, Error> {
    validate(proposed)
        .map_err(|cause| Error::new("invalid_gate", format!("checks must be a valid gate, but {cause}")))
}

/// The checks of a valid gate, or the first reason why they aren't one.
pub fn validate(proposed: Vec<ProposedCheck>) -> Result<Vec<GateCheck>, String> {
    match proposed.len() {
        0 => Err("the gate has no checks".to_owned()),
        1..=MAX_CHECKS => (1..).zip(proposed).map(|(number, check)| validate_check(number, check)).collect(),
        _ => Err(format!("the gate has more than {MAX_CHECKS} checks")),
    }
}

fn validate_check(number: usize, check: ProposedCheck) -> Result<GateCheck, String> {
    let filled = |text: Option<String>, member: &str| {
        text.filter(|text| !is_blank(text))
            .ok_or_else(|| format!("check {number} has no {member}: it must be a non-blank string"))
    };
    let (name, command) = (filled(check.name, "name")?, filled(check.command, "command")?);
    if let Some((hidden, what)) = command.chars().find_map(|it| Some((u32::from(it), hidden_kind(it)?))) {
        return Err(format!("there is a {what} character in the command of check {number} (U+{hidden:04X})"));
    }
    let expect_exit = check.expect_exit.map(|code| code as u8);
    if expect_exit.map(f64::from) != check.expect_exit {
        return Err(format!("in check {number}, expectExit is not a whole number from 0 to 255"));
    }
    Ok(GateCheck { name, command, expect_exit, strict: check.strict })
}

fn is_blank(text: &str) -> bool {
    text.chars()
        .all(|it| it.is_whitespace() || matches!(it, '\u{200B}'..='\u{200D}' | '\u{2060}' | '\u{FEFF}'))
}

/// Characters that make a command read as something other than what runs.
fn hidden_kind(character: char) -> Option<&'static str> {
    match character {
        '\n' | '\t' => None,
        '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => Some("bidirectional-override"),
        _ => character.is_control().then_some("control"),
    }
}
