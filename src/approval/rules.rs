//! A policy made of tools' names, as `gatewright mcp` takes it from its flags.

use crate::json::wire::object;

object! {
    /// Globs of tools' names.
    ToolRules { allow: Vec<String>, ask: Vec<String>, deny: Vec<String> }

    /// A verdict, and what gave it.
    ToolRuling { verdict: String, rule: String }
}

/// A name is no path, so `*` crosses a slash.
fn flattened(text: &str) -> String {
    text.replace('/', "\u{1}")
}

impl ToolRules {
    /// The first that is no glob, and why.
    pub fn fault(&self) -> Option<String> {
        let mut globs = self.allow.iter().chain(&self.ask).chain(&self.deny);
        globs.find_map(|glob| {
            fast_glob::validate(glob).err().map(|error| format!("{glob:?} is no glob: {error}"))
        })
    }

    /// Deny beats ask, and ask beats allow. `None` lets the policy's verdict stand, as it does any word that is no verdict.
    pub fn rule_on(&self, tool: &str, is_read_only: bool, policy: Option<&str>) -> Option<ToolRuling> {
        let ruling = |verdict: &str, rule: String| Some(ToolRuling { verdict: verdict.into(), rule });
        if !matches!(policy, None | Some("allow" | "ask")) {
            return None;
        }
        let tool = flattened(tool);
        for (verdict, globs) in [("deny", &self.deny), ("ask", &self.ask), ("allow", &self.allow)] {
            if policy == Some(verdict) {
                return None;
            }
            if let Some(glob) = globs.iter().find(|glob| fast_glob::glob_match(flattened(glob), &tool)) {
                return ruling(verdict, format!("--{verdict} {glob}"));
            }
        }
        if is_read_only {
            ruling("allow", "--trust-hints".into())
        } else {
            ruling("ask", "no rule matched".into())
        }
    }
}
