//! What an agent's sandbox keeps from it, and so from the tests that a hook runs. No event says, so it is read from the
//! agent's transcript and settings. Where the two can't be matched, the tests get less.

use crate::Error;
use crate::verify::pattern::pattern;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::BTreeSet;

/// In the home folder. No test gets these, whatever the agent may read.
const CREDENTIALS: &[&str] = &[
    ".ssh",
    ".aws",
    ".azure",
    ".config/gcloud",
    ".gnupg",
    ".okta",
    ".terraform.d/credentials.tfrc.json",
    ".terraformrc",
    ".vault-token",
    ".claude/.credentials.json",
    ".codex/auth.json",
];
/// What any program needs, where reads are limited to a list.
const SYSTEM: &[&str] = &[
    "/bin",
    "/sbin",
    "/usr",
    "/etc",
    "/lib",
    "/lib64",
    "/nix/store",
    "/System",
    "/Library",
    "/opt/homebrew",
];

/// The limits of a run, which may always write its own tree. It is saved, so what a release wrote must keep opening.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Confinement {
    /// Whether it has the machine's network, and not only a loopback of its own.
    pub network: bool,
    /// Whether it may write in `/tmp`.
    pub shares_tmp: bool,
    /// Full paths and globs that it can't read.
    pub hidden: BTreeSet<String>,
    /// What it can read inside those.
    pub readable: BTreeSet<String>,
    /// The variables that it doesn't get.
    pub withheld: BTreeSet<String>,
}

/// A file of an agent's.
#[derive(Clone, Debug, Deserialize)]
pub struct SettingsFile {
    /// What the relative paths in it start from.
    pub folder: String,
    /// Its JSON, or the text of a file that lists what the agent must not see.
    pub value: Value,
}

/// What is known of an agent.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Signs {
    /// Its name, or none for `verify --sandbox`.
    pub agent: Option<String>,
    /// The user's home folder.
    pub home: String,
    /// The folder that it started in.
    pub project: String,
    /// Its settings. Later files win.
    pub settings: Vec<SettingsFile>,
    /// The last record about its sandbox in its transcript.
    pub record: Value,
    /// Whether its event has a place for a transcript, as that of a real Codex or Cursor always has.
    pub is_real: bool,
    /// What its settings said at the start, before it could have changed them.
    pub earlier: Option<Confinement>,
}

fn items<'a>(value: &'a Value, pointer: &str) -> impl Iterator<Item = &'a Value> + use<'a> {
    value.pointer(pointer).and_then(Value::as_array).into_iter().flatten()
}

fn text<'a>(value: &'a Value, pointer: &str) -> Option<&'a str> {
    value.pointer(pointer)?.as_str()
}

/// The paths of an entry, which is a path or has one or more as its `path`.
fn paths(entry: &Value) -> Vec<&str> {
    let own = entry.as_str().or(text(entry, "/path"));
    own.into_iter().chain(items(entry, "/path").filter_map(Value::as_str)).collect()
}

impl Signs {
    fn setting(&self, pointer: &str) -> Option<&Value> {
        self.settings.iter().rev().find_map(|it| it.value.pointer(pointer))
    }

    fn is_on(&self, pointer: &str) -> bool {
        self.setting(pointer).is_some_and(|it| *it == true)
    }

    fn in_full(&self, folder: &str, path: &str) -> String {
        let path = path.trim_end_matches("/**");
        let full = match path.strip_prefix('~') {
            Some(rest) => format!("{}{rest}", self.home),
            None if path.starts_with('/') => format!("/{}", path.trim_start_matches('/')),
            None if path == "." => folder.into(),
            None => format!("{folder}/{}", path.trim_start_matches("./")),
        };
        if full.len() > 1 { full.trim_end_matches('/').into() } else { full }
    }

    /// A pattern as git's ignore files have them, where a bare name holds at any depth.
    fn at_any_depth(&self, pattern: &str) -> String {
        let name = pattern.trim_end_matches("/**").trim_end_matches('/');
        let depth = if name.contains('/') { "" } else { "**/" };
        format!("{}/{depth}{}", self.project, name.trim_start_matches("./").trim_start_matches('/'))
    }

    fn strictest(&self) -> Confinement {
        let lists =
            self.settings.iter().filter_map(|it| it.value.as_str()).flat_map(str::lines).map(str::trim);
        let ignored = lists.filter(|it| !it.is_empty() && !it.starts_with(['#', '!']));
        let credentials = CREDENTIALS.iter().map(|it| format!("{}/{it}", self.home));
        let hidden = credentials.chain(ignored.map(|it| self.at_any_depth(it))).collect();
        Confinement { hidden, ..Confinement::default() }
    }

    fn hidden_by_claudes(&self, SettingsFile { folder, value }: &SettingsFile) -> Vec<String> {
        let lists = ["filesystem/denyRead", "filesystem/deny", "filesystem/ask", "credentials/files"];
        let entries = lists.iter().flat_map(|it| items(value, &format!("/sandbox/{it}")));
        let closed = entries.filter(|it| text(it, "/access") != Some("write")).flat_map(paths);
        let rules = items(value, "/permissions/deny").filter_map(Value::as_str);
        // In a rule, one slash starts at the file's own folder, and two at the root.
        let ruled = rules.filter_map(|it| pattern!(r"^Read\((.+)\)$").group(it)).map(|path| match path {
            _ if path.starts_with("//") || path.starts_with('~') => self.in_full(folder, path),
            _ if path.starts_with('/') => self.in_full(folder, &format!(".{path}")),
            _ => self.at_any_depth(path),
        });
        closed.map(|it| self.in_full(folder, it)).chain(ruled).collect()
    }

    /// The transcript has what flags and an SDK's options added to the settings.
    fn of_claude(&self) -> Result<Option<Confinement>, Error> {
        let told = text(&self.record, "/attachment/content").unwrap_or_default();
        let rules = pattern!(r"(?m)^Filesystem: (.*)$").group(told);
        let is_in_settings = self.is_on("/sandbox/enabled");
        if !is_in_settings && rules.is_none() && !told.contains("How the sandbox is configured") {
            return Ok(None);
        }
        let rules: Value = serde_json::from_str(rules.unwrap_or("null")).unwrap_or_default();
        let listed = |pointer| items(&rules, pointer).filter_map(Value::as_str);
        let is_cut = |it: &&str| it.starts_with("... and ");
        if !is_in_settings && (rules.is_null() || listed("/read/denyOnly").any(|it| is_cut(&it))) {
            let message = "what Claude Code's sandbox hides can't be learnt, so no test was run. \
                           Put its sandbox settings in a settings file, in place of --settings";
            return Err(Error::new("no_sandbox", message));
        }
        let full =
            |pointer| listed(pointer).filter(|it| !is_cut(it)).map(|it| self.in_full(&self.project, it));
        let variables = self.settings.iter().flat_map(|it| items(&it.value, "/sandbox/credentials/envVars"));
        let mut confinement = self.strictest();
        confinement.hidden.extend(full("/read/denyOnly"));
        confinement.hidden.extend(self.settings.iter().flat_map(|it| self.hidden_by_claudes(it)));
        confinement.readable.extend(full("/read/allowWithinDeny"));
        confinement.withheld.extend(variables.filter_map(|it| text(it, "/name")).map(String::from));
        Ok(Some(confinement))
    }

    fn path_of_codexs(&self, entry: &Value) -> Vec<String> {
        let special = |name: &str| text(entry, &format!("/path/value/{name}"));
        let path = match special("kind") {
            Some("minimal") => return SYSTEM.iter().map(|it| (*it).into()).collect(),
            Some("root") => Some("/"),
            Some("slash_tmp") => Some("/tmp"),
            Some("project_roots" | "current_working_directory") => special("subpath").or(Some(".")),
            _ => text(entry, "/path/path").or(text(entry, "/path/pattern")),
        };
        Vec::from_iter(path.map(|it| self.in_full(&self.project, it)))
    }

    /// Codex is confined unless its transcript says otherwise.
    fn of_codex(&self) -> Option<Confinement> {
        let Some(turn) = self.record.get("payload") else { return self.is_real.then(|| self.strictest()) };
        let kind = text(turn, "/permission_profile/type").or(text(turn, "/sandbox_policy/type"));
        // An external sandbox holds the hook too.
        if matches!(kind, Some("disabled" | "external" | "danger-full-access" | "external-sandbox")) {
            return None;
        }
        let entries = Vec::from_iter(items(turn, "/permission_profile/file_system/entries"));
        let having = |accesses: &[&str]| {
            let chosen =
                entries.iter().filter(|it| accesses.contains(&text(it, "/access").unwrap_or("deny")));
            BTreeSet::from_iter(chosen.flat_map(|it| self.path_of_codexs(it)))
        };
        let mut confinement = self.strictest();
        let is_open = text(turn, "/permission_profile/network") == Some("enabled")
            || turn.pointer("/sandbox_policy/network_access").is_some_and(|it| *it == true);
        // A turn's `network` lists the only hosts that it may reach.
        confinement.network = is_open && turn.get("network").is_none_or(Value::is_null);
        confinement.shares_tmp = having(&["write"]).contains("/tmp");
        confinement.hidden.extend(having(&["deny", "none"]));
        let readable = having(&["read", "write"]);
        if !entries.is_empty() && !readable.contains("/") {
            confinement.hidden.insert("/".into());
        }
        confinement.readable.extend(readable.into_iter().filter(|it| it != "/"));
        Some(confinement)
    }

    /// Its other sandbox is a container, which holds the hook too.
    fn of_gemini(&self) -> Option<Confinement> {
        let mut confinement = self.strictest();
        confinement.network = self.is_on("/tools/sandboxNetworkAccess");
        confinement.hidden.extend([".env", ".env.*"].map(|it| self.at_any_depth(it)));
        self.is_on("/security/toolSandboxing").then_some(confinement)
    }

    /// Cursor is confined by default, and a switch in its editor can't be seen from here.
    fn of_cursor(&self) -> Option<Confinement> {
        let word = |pointer| self.setting(pointer).and_then(Value::as_str);
        let is_confined = match (word("/type"), word("/sandbox/mode")) {
            (Some(kind), _) => kind != "insecure_none",
            (None, Some(mode)) => mode != "disabled",
            (None, None) => self.is_real || self.setting("/networkPolicy").is_some(),
        };
        let mut confinement = self.strictest();
        if word("/readBoundary") == Some("workspace") {
            let added =
                self.settings.iter().flat_map(|it| items(&it.value, "/additionalReadPaths")).flat_map(paths);
            let readable = SYSTEM.iter().copied().chain(["."]).chain(added);
            confinement.readable.extend(readable.map(|it| self.in_full(&self.project, it)));
            confinement.hidden.insert("/".into());
        }
        is_confined.then_some(confinement)
    }

    /// The limits that the tests must have, if the agent has any that the hook lacks.
    pub fn confinement(&self) -> Result<Option<Confinement>, Error> {
        let now = match self.agent.as_deref() {
            Some("claude") => self.of_claude()?,
            Some("codex") => self.of_codex(),
            Some("gemini") => self.of_gemini(),
            Some("cursor") => self.of_cursor(),
            // It runs its hooks inside its own sandbox.
            Some("copilot") => None,
            _ => Some(self.strictest()),
        };
        Ok(match (now, self.earlier.clone()) {
            (Some(now), Some(earlier)) => Some(Confinement {
                network: now.network && earlier.network,
                hidden: &now.hidden | &earlier.hidden,
                withheld: &now.withheld | &earlier.withheld,
                ..now
            }),
            (now, earlier) => now.or(earlier),
        })
    }
}
