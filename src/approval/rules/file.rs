//! A file of rules, and what can be wrong with one.

use super::args::Condition;
use super::command::Pattern;
use super::tools::{ToolName, idle_part, listed};
use super::wildcards::fault_in_glob;
use crate::Error;
use crate::duration::milliseconds;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const MAX_FILE_BYTES: usize = 1 << 20;
const MAX_APPROVALS: u32 = 100;

/// What becomes of a call, from the mildest to the strictest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Allow,
    Ask,
    Deny,
}

/// One text, or a list of which any may match.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(untagged, expecting = "expected a text or a list of texts")]
pub enum Texts {
    One(String),
    Several(Vec<String>),
}

impl Texts {
    pub fn all(&self) -> &[String] {
        match self {
            Self::One(text) => std::slice::from_ref(text),
            Self::Several(texts) => texts,
        }
    }
}

/// A rule matches a call that fits all of its `tool`, `path`, `command` and `args`.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a rule")]
pub struct Rule {
    /// What a record calls this rule. By default it is the rule's number and what it matches.
    pub name: Option<String>,
    /// A glob of tools' names.
    #[serde(default, deserialize_with = "never_null")]
    pub tool: Option<Texts>,
    /// A glob of paths, from the folder of this file.
    #[serde(default, deserialize_with = "never_null")]
    pub path: Option<Texts>,
    /// The words of a shell command. A closing ` *` matches any more words, or none.
    #[serde(default, deserialize_with = "never_null")]
    pub command: Option<Texts>,
    /// By an argument's name, what it must be. A dot in a name goes into an object.
    #[serde(default)]
    pub args: BTreeMap<String, Condition>,
    /// Deny beats ask, and ask beats allow.
    pub verdict: Verdict,
    /// For the approver, the record and the model.
    pub reason: Option<String>,
    /// With an ask: who may answer. Each is an exact name, or `group:NAME`.
    #[serde(default, deserialize_with = "never_null")]
    pub approvers: Option<Texts>,
    /// With an ask: how many different people must approve.
    pub approvals: Option<u32>,
    /// With an ask: the longest that it stays open, and that its approval then holds, such as `1h`.
    pub expires: Option<String>,
}

/// Which tool calls are allowed, asked and denied.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "an object with a list of rules")]
pub struct Rules {
    /// For editors.
    #[serde(rename = "$schema")]
    pub schema: Option<String>,
    /// Their order doesn't matter.
    pub rules: Vec<Rule>,
    /// For what no rule matches. With none, a gate asks, and a hook leaves the call to the agent's own permissions.
    pub default: Option<Verdict>,
}

/// A `null` where a template had no value would otherwise widen its rule.
fn never_null<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Option<Texts>, D::Error> {
    Texts::deserialize(deserializer).map(Some)
}

pub fn texts(given: &Option<Texts>) -> &[String] {
    given.as_ref().map_or(&[], Texts::all)
}

fn fault_in_tool(glob: &str) -> Option<String> {
    let advice = "is no tool's name. Put what is in the brackets in command or path";
    fault_in_glob(glob).or_else(|| glob.contains('(').then(|| advice.into()))
}

fn fault_in_path(glob: &str) -> Option<String> {
    let steps_back = glob.split('/').skip_while(|it| [".", ".."].contains(it)).any(|it| it == "..");
    let advice = match glob {
        _ if glob.starts_with('!') => "can't start with !. Write a stricter rule for the exception",
        _ if glob.starts_with('$') => "can't hold a variable. Start it with ~/ for the home folder",
        _ if glob.contains('\\') => "must have / between its parts",
        _ if steps_back => "may have .. only at its start",
        _ => return fault_in_glob(glob),
    };
    Some(advice.into())
}

fn fault_in_approver(entry: &str) -> Option<String> {
    let name = entry.strip_prefix("group:").unwrap_or(entry);
    (name.is_empty() || name.trim() != name).then(|| "must be a name, or group:NAME".into())
}

impl Rule {
    pub fn is_allow(&self) -> bool {
        self.verdict == Verdict::Allow
    }

    /// What a record calls it. `index` counts from 0.
    pub fn title(&self, index: usize) -> String {
        let parts = [&self.tool, &self.command, &self.path].map(|it| texts(it).join(" | "));
        let parts = parts.into_iter().chain(self.args.keys().cloned()).filter(|it| !it.is_empty());
        self.name
            .clone()
            .unwrap_or_else(|| format!("rule {}: {}", index + 1, Vec::from_iter(parts).join(", ")))
    }

    fn fault(&self) -> Option<String> {
        type Check = fn(&str) -> Option<String>;
        let lists: [(_, _, Check); 4] = [
            ("tool", &self.tool, fault_in_tool),
            ("path", &self.path, fault_in_path),
            ("command", &self.command, |it| Pattern::read(it).err()),
            ("approvers", &self.approvers, fault_in_approver),
        ];
        for (key, given, check) in lists {
            if given.is_some()
                && (texts(given).is_empty() || texts(given).iter().any(|it| it.trim().is_empty()))
            {
                return Some(format!("{key} is empty"));
            }
            if let Some((text, fault)) = texts(given).iter().find_map(|it| Some((it, check(it)?))) {
                return Some(format!("{key} {text:?} {fault}"));
            }
        }
        if let Some((name, fault)) = self.args.iter().find_map(|(name, it)| Some((name, it.fault()?))) {
            return Some(format!("args.{name} {fault}"));
        }
        let has_terms = self.approvers.is_some() || self.approvals.is_some() || self.expires.is_some();
        let approvals = self.approvals.unwrap_or(1);
        let named = texts(&self.approvers);
        let has_too_few = !named.is_empty()
            && named.len() < approvals as usize
            && !named.iter().any(|it| it.starts_with("group:"));
        let fault =
            if self.tool.is_none() && self.path.is_none() && self.command.is_none() && self.args.is_empty() {
                "it needs a tool, path, command or args. For every other call, use default"
            } else if has_terms && self.verdict != Verdict::Ask {
                "only an ask can have approvers, approvals or expires"
            } else if !(1..=MAX_APPROVALS).contains(&approvals) {
                "approvals must be from 1 to 100"
            } else if has_too_few {
                "it needs more approvals than it has approvers"
            } else if self.expires.as_ref().is_some_and(|it| milliseconds(it).is_none()) {
                "expires must be a time above 0, such as 5m, 1h or 7d"
            } else {
                return None;
            };
        Some(fault.into())
    }
}

impl Rules {
    /// Reads a file's text. Whatever might make a rule do less than it seems to is an error.
    pub fn read(json: &str) -> Result<Self, Error> {
        let refusal = |message: String| Error::new("invalid_argument", message);
        if json.len() > MAX_FILE_BYTES {
            return Err(refusal("the rules are over 1 MiB".into()));
        }
        let rules: Self = serde_json::from_str(json.trim_start_matches('\u{feff}'))
            .map_err(|error| refusal(format!("the rules can't be read: {error}")))?;
        let fault = rules.rules.iter().zip(1..).find_map(|(rule, number)| Some((number, rule.fault()?)));
        fault.map_or(Ok(rules), |(number, fault)| Err(refusal(format!("rule {number}: {fault}"))))
    }

    /// Why a rule can't work on a server that has these tools.
    pub fn fault_among(&self, tools: &[ToolName]) -> Option<String> {
        let (number, glob) = self.rules.iter().zip(1..).find_map(|(rule, number)| {
            Some((number, texts(&rule.tool).iter().find_map(|glob| idle_part(rule.is_allow(), glob, tools))?))
        })?;
        Some(format!(
            "rule {number}: tool {glob:?} matches no tool's name. The server's tools are: {}. \
             If the server adds this tool later, or the rule is for another server, pass --late-tools",
            listed(tools)
        ))
    }

    pub fn titles(&self) -> Vec<String> {
        self.rules.iter().enumerate().map(|(index, rule)| rule.title(index)).collect()
    }
}
