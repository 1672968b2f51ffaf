//! A policy made of tools' names, as `gatewright mcp` takes it from its flags.

use super::tools::{ToolName, covers, idle_part, listed};
use crate::json::wire::object;

object! {
    /// Globs of tools' names.
    ToolRules { allow: Vec<String>, ask: Vec<String>, deny: Vec<String> }

    /// A verdict, and what gave it.
    ToolRuling { verdict: String, rule: String }
}

impl ToolRules {
    /// Each verdict and glob, the strictest first.
    fn each(&self) -> impl Iterator<Item = (&'static str, &String)> {
        let kinds = [("deny", &self.deny), ("ask", &self.ask), ("allow", &self.allow)];
        kinds.into_iter().flat_map(|(verdict, globs)| globs.iter().map(move |glob| (verdict, glob)))
    }

    /// Why a rule can't work on any server.
    pub fn fault(&self) -> Option<String> {
        self.each().find_map(|(verdict, glob)| match fast_glob::validate(glob) {
            Err(error) => Some(format!("--{verdict} {glob:?} is no glob: {error}")),
            Ok(()) => (glob.is_empty() || glob.contains('(')).then(|| {
                format!("--{verdict} {glob:?} is no tool's name. To judge a call's arguments, use --rules")
            }),
        })
    }

    /// Why a rule can't work on a server that has these tools.
    pub fn fault_among(&self, tools: &[ToolName]) -> Option<String> {
        let (verdict, glob) = self
            .each()
            .find_map(|(verdict, glob)| Some((verdict, idle_part(verdict == "allow", glob, tools)?)))?;
        let listed = listed(tools);
        Some(format!(
            "--{verdict} {glob:?} matches no tool's name. The server's tools are: {listed}. \
             To judge a call's arguments, use --rules. If the server adds this tool later, pass --late-tools"
        ))
    }

    /// Deny beats ask, and ask beats allow. `None` lets the policy's verdict stand, as it does any word that is no verdict.
    pub fn rule_on(&self, tool: &ToolName, is_read_only: bool, policy: Option<&str>) -> Option<ToolRuling> {
        let ruling = |verdict: &str, rule: String| Some(ToolRuling { verdict: verdict.into(), rule });
        let flag = self.each().find(|(verdict, glob)| covers(*verdict == "allow", glob, tool));
        match (policy.filter(|verdict| *verdict != "abstain"), flag) {
            (Some("allow" | "ask"), Some((verdict @ "deny", glob)))
            | (Some("allow"), Some((verdict @ "ask", glob)))
            | (None, Some((verdict, glob))) => ruling(verdict, format!("--{verdict} {glob}")),
            (Some(_), _) => None,
            (None, None) if is_read_only => ruling("allow", "--trust-hints".into()),
            (None, None) => ruling("ask", "no rule matched".into()),
        }
    }
}
