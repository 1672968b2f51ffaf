//! What the reading of a line keeps as it goes, and its limits. The other files here add its steps.

use super::super::paths::Place;
use super::super::wildcards::UNKNOWN;
use super::script::{Command, Script, Word};
use rable::Node;

/// Finding the end of a substitution parses its start again, so all of that work has one limit.
const MAX_PARSED_BYTES: usize = 16 << 20;
const MAX_DEPTH: usize = 64;
const MOST_FOLDERS: usize = 16;
const MOST_WORDS: usize = 20_000;

/// Globs of the variables that choose which code a program runs, in upper case.
const STEERING_VARIABLES: &str = "{*PATH,LD_*,DYLD_*,GIT_*,*PAGER,*EDITOR,VISUAL,BROWSER,*_OPTIONS,*OPT,*OPTS,*FLAGS,*CONFIG*,\
    *HOME,*SHELL,BASH*,ENV,IFS,PS?,PROMPT*,ZDOTDIR,LESS*,PERL*,RUBYLIB,PYTHONSTARTUP,PYTEST_PLUGINS,*_WRAPPER,*_RUNNER,\
    *_COMMAND,*ASKPASS,*_PROXY,*_HOST,CC,CXX,RUSTC,GLOBIGNORE,PWD}";

pub struct Reader<'a> {
    pub script: Script,
    pub(super) place: &'a Place,
    pub(super) folders: Vec<String>,
    depth: usize,
    parsed_bytes: usize,
    word_count: usize,
}

impl<'a> Reader<'a> {
    pub fn new(place: &'a Place, folders: Vec<String>) -> Self {
        Self { script: Script::default(), place, folders, depth: 0, parsed_bytes: 0, word_count: 0 }
    }

    pub(super) fn give_up(&mut self, why: &'static str) {
        self.script.doubt.get_or_insert(why);
    }

    pub(super) fn parse(&mut self, text: &str) -> Option<Vec<Node>> {
        self.parsed_bytes = self.parsed_bytes.saturating_add(text.len());
        if self.parsed_bytes > MAX_PARSED_BYTES { None } else { rable::parse(text, true).ok() }
    }

    pub(super) fn variable(&self, name: &str) -> Option<String> {
        match (name, self.folders.as_slice()) {
            ("HOME", _) => Some(self.place.home()),
            ("PWD", [folder]) => Some(folder.clone()),
            _ => None,
        }
    }

    /// Does some reading one level down, unless that is too deep.
    pub(super) fn descend(&mut self, read: impl FnOnce(&mut Self)) {
        if self.depth >= MAX_DEPTH || self.word_count > MOST_WORDS {
            return self.give_up("it is too long or too deeply nested");
        }
        self.depth += 1;
        read(self);
        self.depth -= 1;
    }

    pub(super) fn set(&mut self, name: &str) {
        let name = name.split(['[', '+', '=']).next().unwrap_or(name);
        // npm reads its variables in either case, and curl its proxies. Other names in lower case are a script's own.
        let is_shared = name.to_lowercase().starts_with("npm_") || name.ends_with("_proxy");
        let name = if is_shared { name.to_uppercase() } else { name.into() };
        self.script.is_steered |= name.contains(UNKNOWN) || fast_glob::glob_match(STEERING_VARIABLES, name);
    }

    pub(super) fn push(&mut self, words: Vec<Word>, mentions: Vec<String>, needs_allow: bool) {
        self.word_count += words.len() + mentions.len();
        if !words.is_empty() || !mentions.is_empty() {
            let needs_allow = needs_allow && !words.is_empty();
            self.script.commands.push(Command {
                words,
                folders: self.folders.clone(),
                needs_allow,
                mentions,
            });
        }
    }

    /// A `cd` may fail or be in a subshell, so the folders before it stay possible.
    pub(super) fn enter(&mut self, folder: &str) {
        for next in Vec::from_iter(self.folders.iter().map(|it| self.place.whole(it, folder))) {
            if self.folders.len() == MOST_FOLDERS {
                self.folders.push(format!("/{UNKNOWN}"));
            } else if self.folders.len() < MOST_FOLDERS && !self.folders.contains(&next) {
                self.folders.push(next);
            }
        }
    }
}
