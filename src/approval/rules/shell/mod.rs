//! What a shell line would run, and which files it names.

mod launchers;
mod word;

use super::paths::Place;
use super::wildcards::UNKNOWN;
use rable::{Node, NodeKind};
pub use word::Word;

const MAX_LINE_BYTES: usize = 1 << 20;
/// Finding the end of a substitution parses its start again, so all of that work has one limit.
const MAX_PARSED_BYTES: usize = 16 << 20;
const MAX_DEPTH: usize = 64;
const MOST_FOLDERS: usize = 16;
const MOST_WORDS: usize = 20_000;
const SYSTEM_FOLDERS: [&str; 6] =
    ["/bin", "/sbin", "/usr/bin", "/usr/sbin", "/usr/local/bin", "/opt/homebrew/bin"];

/// Globs of the variables that choose which code a program runs, in upper case.
const STEERING_VARIABLES: &str = "{*PATH,LD_*,DYLD_*,GIT_*,*PAGER,*EDITOR,VISUAL,BROWSER,*_OPTIONS,*OPT,*OPTS,*FLAGS,*CONFIG*,\
    *HOME,*SHELL,BASH*,ENV,IFS,PS?,PROMPT*,ZDOTDIR,LESS*,PERL*,RUBYLIB,PYTHONSTARTUP,PYTEST_PLUGINS,*_WRAPPER,*_RUNNER,\
    *_COMMAND,*ASKPASS,*_PROXY,*_HOST,CC,CXX,RUSTC,GLOBIGNORE,PWD}";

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

pub struct Reader<'a> {
    pub script: Script,
    place: &'a Place,
    folders: Vec<String>,
    depth: usize,
    parsed_bytes: usize,
    word_count: usize,
}

/// A program without its folder or `.exe`, in lower case. zsh takes `=git` for git's whole path.
pub fn program_name(word: &str) -> String {
    let name = word.rsplit(['/', '\\']).next().unwrap_or(word).trim_start_matches('=').to_lowercase();
    name.strip_suffix(".exe").map_or(name.clone(), String::from)
}

pub fn is_system_program(word: &str) -> bool {
    word.rsplit_once('/').is_some_and(|(folder, _)| SYSTEM_FOLDERS.contains(&folder))
}

/// The text of `(cat <<'EOF' … EOF)`, in which agents write their commit messages.
fn written_output(nodes: &[Node]) -> Option<String> {
    let [Node { kind: NodeKind::Subshell { body, .. }, .. }] = nodes else { return None };
    let NodeKind::Command { assignments, words, redirects } = &body.kind else { return None };
    let ([], [program], [input]) = (assignments.as_slice(), words.as_slice(), redirects.as_slice()) else {
        return None;
    };
    let NodeKind::HereDoc { content, quoted, .. } = &input.kind else { return None };
    let is_plain = *quoted || !content.contains(['$', '`', '\\']);
    (written(program) == "cat" && is_plain).then(|| content.trim_end_matches('\n').into())
}

fn written(node: &Node) -> &str {
    match &node.kind {
        NodeKind::Word { value, .. } | NodeKind::CondTerm { value, .. } => value,
        _ => "",
    }
}

impl<'a> Reader<'a> {
    pub fn new(place: &'a Place, folders: Vec<String>) -> Self {
        Self { script: Script::default(), place, folders, depth: 0, parsed_bytes: 0, word_count: 0 }
    }

    fn give_up(&mut self, why: &'static str) {
        self.script.doubt.get_or_insert(why);
    }

    fn parse(&mut self, text: &str) -> Option<Vec<Node>> {
        self.parsed_bytes = self.parsed_bytes.saturating_add(text.len());
        if self.parsed_bytes > MAX_PARSED_BYTES { None } else { rable::parse(text, true).ok() }
    }

    fn variable(&self, name: &str) -> Option<String> {
        match (name, self.folders.as_slice()) {
            ("HOME", _) => Some(self.place.home()),
            ("PWD", [folder]) => Some(folder.clone()),
            _ => None,
        }
    }

    pub fn line(&mut self, line: &str) {
        if line.len() > MAX_LINE_BYTES {
            return self.give_up("it is over 1 MiB");
        }
        if line.contains(|it| it < '\u{8}') {
            self.give_up("part of it is worked out as it runs");
        }
        // What is known of it may still be denied.
        match self.parse(&line.replace(UNKNOWN, "${_}").replace('\u{2}', "*").replace('\u{3}', "?")) {
            Some(nodes) => nodes.iter().for_each(|node| self.node(node)),
            None => self.give_up("it doesn't parse as bash"),
        }
    }

    /// A program and its arguments, which no shell reads.
    pub fn argv(&mut self, words: Vec<Word>) {
        self.command(words, Vec::new(), None, true);
    }

    /// Does some reading one level down, unless that is too deep.
    fn descend(&mut self, read: impl FnOnce(&mut Self)) {
        if self.depth >= MAX_DEPTH || self.word_count > MOST_WORDS {
            return self.give_up("it is too long or too deeply nested");
        }
        self.depth += 1;
        read(self);
        self.depth -= 1;
    }

    fn node(&mut self, node: &Node) {
        // The parser nests each item of a long list in the next.
        let mut waiting = vec![node];
        while let Some(node) = waiting.pop() {
            match &node.kind {
                NodeKind::List { items } => waiting.extend(items.iter().rev().map(|it| &it.command)),
                NodeKind::Pipeline { commands, .. } => waiting.extend(commands.iter().rev()),
                _ => self.descend(|reader| reader.compound(node)),
            }
        }
    }

    fn compound(&mut self, node: &Node) {
        let (mut inner, mut mentions): (Vec<&Node>, _) = (Vec::new(), Vec::new());
        let mut is_loop = false;
        let redirects: &[Node] = match &node.kind {
            NodeKind::Command { assignments, words, redirects } => {
                return self.simple(assignments, words, redirects);
            }
            NodeKind::Word { .. } | NodeKind::CondTerm { .. } => {
                mentions.extend(self.words(written(node)).into_iter().map(|it| it.text));
                &[]
            }
            NodeKind::If { condition, then_body, else_body, redirects } => {
                inner.extend([condition, then_body].into_iter().chain(else_body).map(|it| &**it));
                redirects
            }
            NodeKind::While { condition, body, redirects }
            | NodeKind::Until { condition, body, redirects } => {
                inner.extend([&**condition, body]);
                is_loop = true;
                redirects
            }
            NodeKind::For { var, words, body, redirects }
            | NodeKind::Select { var, words, body, redirects } => {
                self.set(var);
                inner.extend(words.iter().flatten().chain([&**body]));
                is_loop = true;
                redirects
            }
            NodeKind::ForArith { init, cond, incr, body, redirects } => {
                self.substitutions_in(&format!("{init} {cond} {incr}"));
                inner.push(body);
                is_loop = true;
                redirects
            }
            NodeKind::Case { word, patterns, redirects } => {
                inner.push(word);
                inner.extend(patterns.iter().flat_map(|it| it.patterns.iter().chain(&it.body)));
                redirects
            }
            NodeKind::Subshell { body, redirects }
            | NodeKind::BraceGroup { body, redirects }
            | NodeKind::ConditionalExpr { body, redirects } => {
                inner.push(body);
                redirects
            }
            NodeKind::ArithmeticCommand { raw_content, redirects, .. } => {
                self.substitutions_in(raw_content);
                redirects
            }
            NodeKind::Function { body: one, .. }
            | NodeKind::Coproc { command: one, .. }
            | NodeKind::Negation { pipeline: one }
            | NodeKind::Time { pipeline: one, .. }
            | NodeKind::UnaryTest { operand: one, .. }
            | NodeKind::CondNot { operand: one }
            | NodeKind::CondParen { inner: one } => {
                inner.push(one);
                &[]
            }
            NodeKind::BinaryTest { left, right, .. }
            | NodeKind::CondAnd { left, right }
            | NodeKind::CondOr { left, right } => {
                inner.extend([&**left, right]);
                &[]
            }
            NodeKind::Empty | NodeKind::Comment { .. } => &[],
            _ => return self.give_up("it has a form that the rules don't know"),
        };
        self.redirects(redirects, &mut mentions);
        self.push(Vec::new(), mentions, false);
        let (first, folder_count) = (self.script.commands.len(), self.folders.len());
        inner.into_iter().for_each(|node| self.node(node));
        // The next turn of a loop starts where this one's `cd` left off.
        if is_loop && self.folders.len() > folder_count {
            self.script.commands.iter_mut().skip(first).for_each(|it| it.folders = self.folders.clone());
        }
    }

    fn set(&mut self, name: &str) {
        let name = name.split(['[', '+', '=']).next().unwrap_or(name);
        // npm reads its variables in either case, and curl its proxies. Other names in lower case are a script's own.
        let is_shared = name.to_lowercase().starts_with("npm_") || name.ends_with("_proxy");
        let name = if is_shared { name.to_uppercase() } else { name.into() };
        self.script.is_steered |= name.contains(UNKNOWN) || fast_glob::glob_match(STEERING_VARIABLES, name);
    }

    fn simple(&mut self, assignments: &[Node], words: &[Node], redirects: &[Node]) {
        let mut mentions = Vec::new();
        for assignment in assignments.iter().map(written) {
            self.set(assignment);
            let values = self.words(assignment).into_iter();
            mentions.extend(
                values
                    .filter_map(|it| Some(it.text.split_once('=')?.1.to_owned()))
                    .filter(|it| it.chars().ne([UNKNOWN])),
            );
        }
        let words = words.iter().flat_map(|word| self.words(written(word))).collect();
        let input = self.redirects(redirects, &mut mentions);
        self.command(words, mentions, input, true);
    }

    /// Notes the files that are read and written, and gives any text that is written out as the input.
    fn redirects(&mut self, redirects: &[Node], mentions: &mut Vec<String>) -> Option<String> {
        let mut input = None;
        for redirect in redirects {
            match &redirect.kind {
                NodeKind::HereDoc { content, quoted, fd, .. } => {
                    let is_expanded = !quoted && content.contains(['$', '`', '\\']);
                    if is_expanded {
                        self.substitutions_in(content);
                    }
                    self.script.documents.push(content.clone());
                    let text = if is_expanded { format!("{content}\n{UNKNOWN}") } else { content.clone() };
                    input = Some(text).filter(|_| *fd <= 0).or(input);
                }
                NodeKind::Redirect { op, target, .. } => {
                    for Word { text, .. } in self.words(written(target)) {
                        let is_descriptor =
                            op.contains('&') && text.chars().all(|it| it.is_ascii_digit() || it == '-');
                        if op == "<<<" {
                            input = Some(text);
                        } else if !is_descriptor {
                            input = input.filter(|_| !op.contains('<'));
                            self.redirect_to(&text, op.contains('>'));
                            mentions.push(text);
                        }
                    }
                }
                _ => self.give_up("it has a form that the rules don't know"),
            }
        }
        input
    }

    fn redirect_to(&mut self, file: &str, is_written: bool) {
        let is_stream = ["/dev/null", "/dev/stdout", "/dev/stderr", "/dev/fd/63"].contains(&file);
        let is_socket = file.starts_with("/dev/tcp/") || file.starts_with("/dev/udp/");
        if !is_stream && (is_written || is_socket) {
            self.script.written.extend(self.folders.iter().map(|folder| self.place.whole(folder, file)));
        }
    }

    fn push(&mut self, words: Vec<Word>, mentions: Vec<String>, needs_allow: bool) {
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
    fn enter(&mut self, folder: &str) {
        for next in Vec::from_iter(self.folders.iter().map(|it| self.place.whole(it, folder))) {
            if self.folders.len() == MOST_FOLDERS {
                self.folders.push(format!("/{UNKNOWN}"));
            } else if self.folders.len() < MOST_FOLDERS && !self.folders.contains(&next) {
                self.folders.push(next);
            }
        }
    }
}
