//! Globs of tools' names.

use super::wildcards::{choices_of, text_matches};
use crate::json::wire::object;

const MOST_NAMED_TOOLS: usize = 30;

object! {
    /// A tool's name, and the same with no case, space or hidden character, as a lenient server may read it.
    ToolName { written: String, folded: String }
}

/// An allow must name a tool exactly. No other spelling gets past a deny or an ask.
pub fn covers(is_allow: bool, glob: &str, tool: &ToolName) -> bool {
    text_matches(glob, &tool.written) || (!is_allow && text_matches(&glob.to_lowercase(), &tool.folded))
}

/// The part of a glob that fits none of these tools. One misspelt choice of a deny must not hide behind another.
pub fn idle_part(is_allow: bool, glob: &str, tools: &[ToolName]) -> Option<String> {
    let choices = if is_allow || glob.starts_with('!') { vec![glob.into()] } else { choices_of(glob) };
    choices.into_iter().find(|it| it != "*" && !tools.iter().any(|tool| covers(is_allow, it, tool)))
}

pub fn listed(tools: &[ToolName]) -> String {
    let mut names: Vec<_> = tools.iter().take(MOST_NAMED_TOOLS).map(|it| it.written.as_str()).collect();
    names.extend((tools.len() > MOST_NAMED_TOOLS).then_some("and more"));
    if names.is_empty() { "none".into() } else { names.join(", ") }
}
