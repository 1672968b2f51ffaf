//! What is read from a shell line.

use super::super::wildcards::UNKNOWN;

const SYSTEM_FOLDERS: [&str; 6] =
    ["/bin", "/sbin", "/usr/bin", "/usr/sbin", "/usr/local/bin", "/opt/homebrew/bin"];

/// A word as its program will get it.
#[derive(Clone, Debug, Default)]
pub struct Word {
    /// Without its quotes, and with a mark for each part that is worked out as it runs.
    pub text: String,
    /// Whether it may become any number of words.
    pub splits: bool,
}

impl Word {
    pub fn plain(text: &str) -> Self {
        Self { text: text.into(), splits: false }
    }

    pub fn unknown() -> Self {
        Self { text: UNKNOWN.into(), splits: true }
    }

    pub(super) fn push_unknown(&mut self, splits: bool) {
        self.text.push(UNKNOWN);
        self.splits |= splits;
    }
}

/// A program and its arguments.
#[derive(Debug)]
pub struct Command {
    pub words: Vec<Word>,
    /// Each folder that it may run in.
    pub folders: Vec<String>,
    /// False if allowing the command around it is enough, or the one inside it.
    pub needs_allow: bool,
    /// The files of its redirections, and the values of its assignments.
    pub mentions: Vec<String>,
}

/// All that was read from a call's lines.
#[derive(Debug, Default)]
pub struct Script {
    pub commands: Vec<Command>,
    /// The whole paths that redirections write to.
    pub written: Vec<String>,
    /// The here-documents, which may hold a patch.
    pub documents: Vec<String>,
    /// Why some of what runs isn't known.
    pub doubt: Option<&'static str>,
    /// Whether it sets a variable that could make an allowed command run other code.
    pub is_steered: bool,
}

/// A program without its folder, `.exe` or `@version`, in lower case. zsh takes `=git` for git's whole path.
pub fn program_name(word: &str) -> String {
    let name = word.rsplit(['/', '\\']).next().unwrap_or(word).trim_start_matches('=').to_lowercase();
    let name = name.split_once('@').map_or(name.as_str(), |(name, _)| name);
    name.strip_suffix(".exe").unwrap_or(name).into()
}

pub fn is_system_program(word: &str) -> bool {
    word.rsplit_once('/').is_some_and(|(folder, _)| SYSTEM_FOLDERS.contains(&folder))
}
