//! What a proxy's calls reach. An approval is good for one target alone.
//!
//! Whatever starts a server counts toward its identity, unless it is known to change at each start. So a variable that
//! nobody foresaw costs a second ask, and never lets an approval reach another server.

use crate::json::wire::{Wire, object};
use crate::secrets::{looks_random, names_secret, words_of};
use crate::{digest, redact};

/// What a terminal, a desktop, a launcher or an agent sets anew for each session.
const PASSING_VARIABLES: &[&str] = &[
    "{_,PATH,Path,PWD,OLDPWD,SHLVL,SHELL,HOSTNAME,LANG,LC_*,TMPDIR,TEMP,TMP,COLUMNS,LINES}",
    "{SSH_AGENT_PID,SYSTEMD_EXEC_PID,MANAGERPID,GIO_LAUNCHED_*,CLAUDE_PID}",
    "{TERM,TERM_*,TERMINFO*,COLORTERM,COLORFGBG,TMUX*,STY,WINDOW,WINDOWID,ZELLIJ*,GPG_TTY}",
    "{ITERM_*,KITTY_*,WEZTERM_*,GHOSTTY_*,ALACRITTY_*,KONSOLE_*,GNOME_*,WARP_*,WT_*,WSL_INTEROP}",
    "{DISPLAY,WAYLAND_DISPLAY,XAUTHORITY,DBUS_*,DESKTOP_STARTUP_ID,SESSION_MANAGER,INVOCATION_ID,JOURNAL_STREAM}",
    "XDG_{SESSION_*,RUNTIME_DIR,STATE_HOME,VTNR,SEAT,ACTIVATION_TOKEN}",
    "{SECURITYSESSIONID,LaunchInstanceID,XPC_*,__CF*,SUDO_*,SSH_AUTH_SOCK,SSH_TTY,SSH_CONNECTION}",
    "{STARSHIP_*,ATUIN_*,DIRENV_*,__MISE_*,FNM_MULTISHELL_PATH,*P9K_*,NODE_TEST_*,TRACEPARENT,TRACESTATE}",
    "{npm_command,npm_*execpath,npm_lifecycle_*,npm_package_*,npm_config_user_agent,INIT_CWD}",
    "{VSCODE_*,CURSOR_*,CLAUDECODE,CLAUDE_CODE_*,CLAUDE_ENV_FILE,CODEX_*,GEMINI_CLI*,COPILOT_*,GATEWRIGHT_*}",
];

/// They hold a person's credentials, and so may be replaced as a token may.
const HOME_VARIABLES: [&str; 2] = ["HOME", "USERPROFILE"];

/// Last words of a name whose value says where a server acts.
const PLACE_WORDS: &[&str] = &[
    "ACCOUNT",
    "BUCKET",
    "CLUSTER",
    "CONTEXT",
    "DATABASE",
    "DB",
    "DSN",
    "ENDPOINT",
    "ENV",
    "ENVIRONMENT",
    "HOST",
    "KUBECONFIG",
    "MODE",
    "NAMESPACE",
    "ORG",
    "PGDATABASE",
    "PGHOST",
    "PROFILE",
    "PROJECT",
    "REGION",
    "SERVER",
    "STAGE",
    "TARGET",
    "TENANT",
    "URI",
    "URL",
    "WORKSPACE",
];

/// Words of a switch that says how it acts.
const SWITCH_WORDS: &[&str] = &["DRY", "READ", "READONLY"];

/// Words of a value that say where, whatever its name.
const STAGE_WORDS: &[&str] =
    &["DEV", "DEVELOPMENT", "LIVE", "PROD", "PRODUCTION", "QA", "SANDBOX", "STAGE", "STAGING", "TEST"];

const MOST_SHOWN: usize = 20;
const LONGEST_SHOWN: usize = 200;

object! {
    /// A variable, a header or a URL's parameter.
    Setting { name: String, value: String }

    /// How a server is started or reached.
    Launch {
        /// Its command, or its URL up to the path.
        words: Vec<String>,
        settings: Vec<Setting>,
        /// Whose it is, and where. Each counts as it is.
        owner: Vec<String>,
        /// Globs of the variables that the user says don't count.
        ignored: Vec<String>,
    }

    Target {
        /// A digest of all but the credentials. It is the same after a restart, and after a token is rotated.
        identity: String,
        credentials: Vec<String>,
        /// What tells an approver which server this is. Nothing here can be a secret.
        details: Vec<String>,
    }
}

fn names_place(name: &str) -> bool {
    let words = words_of(name);
    let last = words.iter().rfind(|word| !["ID", "NAME"].contains(&word.as_str()));
    last.is_some_and(|word| PLACE_WORDS.contains(&word.as_str()))
}

fn names_switch(name: &str) -> bool {
    words_of(name).iter().any(|word| SWITCH_WORDS.contains(&word.as_str()))
}

fn has_stage(value: &str) -> bool {
    value.split(['-', '_', '.', '/']).any(|part| STAGE_WORDS.contains(&part.to_uppercase().as_str()))
}

/// A URL without its password, its query or any part of its path that might be a key.
fn shown_url(scheme: &str, rest: &str) -> String {
    let (login, address) = rest.rsplit_once('@').unwrap_or(("", rest));
    // A user with no password is a token.
    let user = login.split_once(':').map(|(user, _)| user).filter(|user| !is_opaque(user));
    let mut parts = address.split(['?', '#', ';']).take(1).flat_map(|it| it.split('/'));
    let host = parts.next().unwrap_or_default();
    let path: String = parts
        .filter(|it| !it.is_empty())
        .flat_map(|it| ["/", if is_opaque(it) { "…" } else { it }])
        .collect();
    format!("{scheme}://{}{host}{path}", user.map(|user| format!("{user}@")).unwrap_or_default())
}

/// What an approver is shown of a value whose secrets have been taken out: nothing, unless it is telling and plain.
fn shown(name: &str, value: &str) -> Option<String> {
    if let Some((scheme, rest)) = value.split_once("://") {
        let is_telling = name.is_empty() || names_place(name) || has_stage(rest);
        return is_telling
            .then(|| shown_url(scheme, rest))
            .filter(|url| is_plain(&url.replace([':', '@'], "")));
    }
    // A connection string, or a flag with its value.
    if value.contains('=') {
        let pairs = value.split([';', ' ']).filter_map(|part| part.split_once('='));
        let telling = pairs.filter(|(_, value)| !value.contains('='));
        let parts: Vec<_> =
            telling.filter_map(|(key, it)| Some(format!("{key}={}", shown(key, it)?))).collect();
        return Some(parts.join(";")).filter(|all| !all.is_empty());
    }
    let is_on_or_off = ["true", "false"].contains(&value);
    let is_switch = names_switch(name) && (is_on_or_off || ["0", "1"].contains(&value));
    let is_telling_word =
        name.is_empty() && (value.starts_with('/') || (value.starts_with("--") && names_switch(value)));
    let is_telling = (names_place(name) && !is_on_or_off) || is_switch || is_telling_word || has_stage(value);
    let without_port =
        value.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok()).map_or(value, |it| it.0);
    let may_be_secret = names_secret(name) || value.split('/').any(looks_random) || !is_plain(without_port);
    (is_telling && !may_be_secret).then(|| value.into())
}

fn is_plain(text: &str) -> bool {
    (1..=LONGEST_SHOWN).contains(&text.len())
        && text.chars().all(|it| it.is_alphanumeric() || "._-/[]~…".contains(it))
}

/// Stripe and others mark a key's mode, which no rotation changes.
fn mode_of(key: &str) -> Option<&'static str> {
    ["live", "test"]
        .into_iter()
        .find(|mode| key.get(2..).is_some_and(|rest| rest.starts_with(&format!("_{mode}_"))))
}

/// Some services put the key in a URL's path.
fn is_opaque(part: &str) -> bool {
    part.len() >= 16 || part.contains(crate::mask::MARK)
}

impl Launch {
    fn is_passing(&self, name: &str) -> bool {
        let own = self.ignored.iter().map(String::as_str);
        PASSING_VARIABLES.iter().copied().chain(own).any(|glob| fast_glob::glob_match(glob, name))
    }

    pub fn target(mut self) -> Target {
        let (mut parts, mut credentials, mut details) = (self.owner.clone(), Vec::new(), Vec::new());
        // Counts a value, and gives what to show of it.
        let mut count = |name: &str, (rest, secrets): (String, Vec<String>)| {
            let mode = secrets.iter().find_map(|secret| mode_of(secret));
            let detail = shown(name, &rest).or(mode.map(|mode| format!("({mode} key)")));
            parts.extend([name.into(), rest, mode.unwrap_or_default().into()]);
            credentials.extend(secrets);
            detail
        };
        let mut flag = "";
        for word in &self.words {
            // After a flag, a word may be its value or may stand alone.
            let name = if names_secret(flag) || names_place(flag) { flag } else { "" };
            details.extend(count(name, redact::split_named(name, word)));
            flag = if word.starts_with("--") && !word.contains('=') { word } else { "" };
        }
        self.settings.sort_by(|left, right| left.name.cmp(&right.name));
        for Setting { name, value } in self.settings.iter().filter(|it| !self.is_passing(&it.name)) {
            let split = match name.as_str() {
                name if HOME_VARIABLES.contains(&name) => (String::new(), vec![value.clone()]),
                // The address tells two people on one account apart. The port is new each time.
                "SSH_CLIENT" => (value.split(' ').take(1).collect(), Vec::new()),
                _ => redact::split_named(name, value),
            };
            details.extend(count(name, split).map(|value| format!("{name}={value}")));
        }
        details.truncate(MOST_SHOWN);
        Target { identity: digest::of_bytes(parts.to_json().as_bytes()), credentials, details }
    }
}
