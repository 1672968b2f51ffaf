//! A policy made of tools' names, as `gatewright mcp` takes it from its flags.

use crate::json::wire::object;

const MOST_NAMED_TOOLS: usize = 30;

object! {
    /// Globs of tools' names.
    ToolRules { allow: Vec<String>, ask: Vec<String>, deny: Vec<String> }

    /// A tool's name, and the same with no case, space or hidden character, as a lenient server may read it.
    ToolName { written: String, folded: String }

    /// A verdict, and what gave it.
    ToolRuling { verdict: String, rule: String }
}

/// A name is no path, so `*` crosses a slash.
fn is_match(glob: &str, name: &str) -> bool {
    fast_glob::glob_match(glob.replace('/', "\u{1}"), name.replace('/', "\u{1}"))
}

/// An allow must name a tool exactly. No other spelling gets past a deny or an ask.
fn covers(verdict: &str, glob: &str, tool: &ToolName) -> bool {
    is_match(glob, &tool.written) || (verdict != "allow" && is_match(&glob.to_lowercase(), &tool.folded))
}

/// A glob with each choice of its first `{a,b}`, so that one misspelt choice can't hide behind another.
fn choices_of(glob: &str) -> Vec<String> {
    let group = glob.split_once('{').and_then(|(start, rest)| Some((start, rest.split_once('}')?)));
    match group.filter(|(start, (inside, _))| !inside.contains('{') && !start.starts_with('!')) {
        Some((start, (inside, end))) => inside.split(',').map(|it| [start, it, end].concat()).collect(),
        None => vec![glob.into()],
    }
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
                format!("--{verdict} {glob:?} is no tool's name. To judge a call's arguments, use --policy")
            }),
        })
    }

    /// Why a rule can't work on a server that has these tools.
    pub fn fault_among(&self, tools: &[ToolName]) -> Option<String> {
        let (verdict, glob) = self.each().filter(|(_, glob)| *glob != "*").find_map(|(verdict, glob)| {
            let choices = if verdict == "allow" { vec![glob.clone()] } else { choices_of(glob) };
            let is_idle = |choice: &String| !tools.iter().any(|tool| covers(verdict, choice, tool));
            Some((verdict, choices.into_iter().find(is_idle)?))
        })?;
        let mut names: Vec<_> = tools.iter().take(MOST_NAMED_TOOLS).map(|it| it.written.as_str()).collect();
        names.extend((tools.len() > MOST_NAMED_TOOLS).then_some("and more"));
        let listed = if names.is_empty() { "none".into() } else { names.join(", ") };
        Some(format!(
            "--{verdict} {glob:?} matches no tool's name. The server's tools are: {listed}. \
             To judge a call's arguments, use --policy. If the server adds this tool later, pass --late-tools"
        ))
    }

    /// Deny beats ask, and ask beats allow. `None` lets the policy's verdict stand, as it does any word that is no verdict.
    pub fn rule_on(&self, tool: &ToolName, is_read_only: bool, policy: Option<&str>) -> Option<ToolRuling> {
        let ruling = |verdict: &str, rule: String| Some(ToolRuling { verdict: verdict.into(), rule });
        let flag = self.each().find(|(verdict, glob)| covers(verdict, glob, tool));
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
