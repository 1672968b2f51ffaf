//! Programs that start another command, as `env`, `sudo` and `bash -c` do.

use super::super::wildcards::{UNKNOWN, is_literal};
use super::reader::Reader;
use super::script::{Word, is_system_program, program_name};

const SHELLS: [&str; 9] = ["sh", "bash", "zsh", "dash", "ksh", "ash", "fish", "csh", "tcsh"];
const OTHER_SHELLS: [&str; 3] = ["pwsh", "powershell", "cmd"];
const GIT_PROGRAM_SETTINGS: &str =
    "*.{*command,cmd,pager,editor,helper,fsmonitor,hookspath,external,textconv,program}";
const GIT_PROGRAM_OPTIONS: [&str; 4] = ["--exec", "--exec-path", "--upload-pack", "--receive-pack"];
const DECLARERS: [&str; 7] = ["export", "declare", "typeset", "local", "readonly", "read", "unset"];

/// How to find the command among a launcher's words.
struct Launcher {
    /// Its names, each with any word that must follow, as in `uv run`.
    names: &'static [&'static str],
    /// Its short options that take a value. With `None`, any may.
    valued: Option<&'static str>,
    /// How many other words come before the command.
    operands: usize,
    /// Whether it adds nothing that an allow should know of. Otherwise an allow must name the launcher itself.
    is_plain: bool,
}

const fn plain(names: &'static [&'static str], valued: &'static str, operands: usize) -> Launcher {
    Launcher { names, valued: Some(valued), operands, is_plain: true }
}

const fn other(names: &'static [&'static str], operands: usize) -> Launcher {
    Launcher { names, valued: None, operands, is_plain: false }
}

#[rustfmt::skip]
const LAUNCHERS: [Launcher; 9] = [
    plain(&["command", "builtin", "nohup", "setsid", "noglob", "nocorrect", "busybox"], "", 0),
    plain(&["env"], "uCSaP", 0),
    plain(&["exec", "nice", "stdbuf"], "anioe", 0),
    plain(&["timeout", "gtimeout"], "sk", 1),
    plain(&["xargs"], "IdELnPsaJ", 0),
    other(&[
        "sudo", "doas", "pkexec", "su", "runuser", "time", "watch", "strace", "ltrace", "ionice", "unshare", "nsenter",
        "caffeinate", "chronic", "unbuffer", "script", "parallel", "systemd-run", "xvfb-run", "proxychains", "torsocks",
        "dotenv", "cross-env", "npx", "bunx", "uvx", "wsl", "uv run", "poetry run", "pipenv run", "pdm run", "conda run",
        "pixi run", "op run", "doppler run", "bundle exec", "npm exec", "pnpm exec", "pnpm dlx", "yarn exec", "asdf exec",
    ], 0),
    other(&["ssh", "flock", "chroot", "taskset", "chrt", "sg", "direnv exec", "mise exec", "aws-vault exec"], 1),
    other(&["docker exec", "docker run", "podman exec", "podman run", "kubectl exec", "docker-compose exec", "docker-compose run", "oc exec"], 1),
    other(&["git submodule", "git bisect"], 1),
];

impl Launcher {
    /// The launcher that a command starts with, and the words after its name.
    fn of<'a>(name: &str, args: &'a [Word]) -> Option<(&'static Self, &'a [Word])> {
        let start_of = |named: &str| match named.split_once(' ') {
            None => (named == name).then_some(0),
            Some((program, _)) if program != name => None,
            // Options may come before the verb, as in `docker compose -f a.yml exec`.
            Some((_, verb)) => args.iter().position(|it| it.text == verb).map(|at| at + 1),
        };
        let starts = LAUNCHERS
            .iter()
            .flat_map(|it| it.names.iter().filter_map(move |named| Some((it, start_of(named)?))));
        starts
            .min_by_key(|(_, start)| *start)
            .and_then(|(launcher, start)| Some((launcher, args.get(start..)?)))
    }

    /// Each place at which its command may start. There are several if an option may or may not take a value.
    fn starts_in(&self, args: &[Word]) -> Vec<usize> {
        let (mut starts, mut operands) = (Vec::new(), self.operands);
        let (mut is_value, mut may_be_value) = (false, false);
        for (at, word) in args.iter().enumerate() {
            let text = word.text.as_str();
            let is_option = text.starts_with('-');
            let is_assignment =
                text.split_once('=').is_some_and(|(name, _)| is_literal(name) && !name.contains([' ', '/']));
            if text == "--" && !self.is_plain {
                operands = 0;
            }
            if word.splits && (self.is_plain || operands == 0) {
                starts.push(at);
            } else if is_value || is_option || is_assignment {
                // Passed over.
            } else if operands > 0 {
                operands -= 1;
                may_be_value |= at > 0
                    && args.get(at - 1).is_some_and(|it| it.text.starts_with('-'))
                    && self.is_loose(args, at - 1);
            } else {
                starts.push(at);
                if !may_be_value && !at.checked_sub(1).is_some_and(|before| self.is_loose(args, before)) {
                    break;
                }
            }
            let takes_value = |valued: &str| {
                text.char_indices()
                    .skip(1)
                    .find(|(_, it)| valued.contains(*it))
                    .is_some_and(|(at, _)| at + 1 == text.len())
            };
            is_value =
                !is_value && is_option && !text.starts_with("--") && self.valued.is_some_and(takes_value);
        }
        starts
    }

    /// Whether the word here is an option that may take the next as its value.
    fn is_loose(&self, args: &[Word], at: usize) -> bool {
        let text = args.get(at).map_or("", |it| it.text.as_str());
        text.starts_with('-')
            && text != "--"
            && !text.contains('=')
            && (self.valued.is_none() || text.starts_with("--"))
    }
}

fn joined(words: &[Word]) -> String {
    Vec::from_iter(words.iter().map(|it| it.text.as_str())).join(" ")
}

/// The words, with what `xargs` or `find` will put in place of a mark such as `{}`.
fn filled(words: &[Word], mark: &str) -> Vec<Word> {
    let fill =
        |word: &Word| Word { text: word.text.replace(mark, &format!("./{UNKNOWN}")), splits: word.splits };
    words.iter().map(fill).collect()
}

impl Reader<'_> {
    /// Notes a simple command, and each command that it starts.
    pub(super) fn command(
        &mut self,
        words: Vec<Word>,
        mentions: Vec<String>,
        input: Option<String>,
        needs_allow: bool,
    ) {
        let at = self.script.commands.len();
        self.push(words.clone(), mentions, needs_allow);
        let Some((program, args)) = words.split_first() else { return };
        let name = program_name(&program.text);
        if program.splits || !is_literal(&name) {
            return self.give_up("its program is worked out as it runs");
        }
        let mut is_plain = false;
        self.descend(|reader| is_plain = reader.started_by(&name, args, input));
        // `./env` is no launcher, whatever it is called.
        let stands_aside = is_plain && (program.text == name || is_system_program(&program.text));
        let has_inner = self.script.commands.iter().skip(at + 1).any(|it| it.needs_allow);
        for (index, command) in self.script.commands.iter_mut().enumerate().skip(at) {
            let is_covered =
                if index == at { stands_aside && has_inner } else { !is_plain && name != "find" };
            command.needs_allow &= needs_allow && !is_covered;
        }
    }

    /// Reads what a program starts, and says whether allowing that is enough.
    fn started_by(&mut self, name: &str, args: &[Word], input: Option<String>) -> bool {
        if name == "git" {
            self.git(args);
        }
        let first = args.iter().find(|it| it.text == "-" || !it.text.starts_with('-'));
        match name {
            _ if SHELLS.contains(&name) => return self.shell(args, input),
            _ if OTHER_SHELLS.contains(&name) => self.give_up("it starts a shell that isn't bash"),
            _ if DECLARERS.contains(&name) => args.iter().for_each(|it| self.set(&it.text)),
            "eval" => {
                self.line(joined(args).trim_start_matches("-- "));
                return true;
            }
            "trap" => self.line(first.map_or("", |it| &it.text)),
            "alias" => args
                .iter()
                .filter_map(|it| it.text.split_once('='))
                .for_each(|(_, it)| self.line(&format!("{it} $@"))),
            "hash" | "enable" if args.iter().any(|it| ["-p", "-f"].contains(&it.text.as_str())) => {
                self.give_up("it changes what a name runs");
            }
            "source" | "." if first.is_none_or(|it| it.text.starts_with("/dev/")) => {
                self.give_up("it runs its input")
            }
            "cd" | "pushd" => {
                let folder = first.map_or("~", |it| &it.text);
                self.enter(&if folder == "-" { UNKNOWN.into() } else { folder.to_owned() });
            }
            "command" if args.first().is_some_and(|it| ["-v", "-V"].contains(&it.text.as_str())) => {}
            "find" => self.find(args),
            _ => match (name.strip_prefix("git-"), Launcher::of(name, args)) {
                (Some(verb), _) => {
                    self.argv([Word::plain("git"), Word::plain(verb)].iter().chain(args).cloned().collect())
                }
                (None, Some((launcher, args))) => {
                    self.launched(name, launcher, args, input);
                    return launcher.is_plain;
                }
                (None, None) => {}
            },
        }
        false
    }

    fn shell(&mut self, args: &[Word], input: Option<String>) -> bool {
        let (mut has_line, mut reads_input, mut is_value) = (false, false, false);
        for Word { text, .. } in args {
            let is_option = text.starts_with(['-', '+']);
            if text.starts_with(UNKNOWN) && !text.contains('/') {
                self.give_up("part of it is worked out as it runs");
            }
            if std::mem::take(&mut is_value) {
                continue;
            }
            if ["--version", "--help"].contains(&text.as_str()) {
                return false;
            }
            if !is_option && has_line {
                self.line(text);
                return true;
            }
            if !is_option && !reads_input && !text.starts_with("/dev/") && !text.starts_with("/proc/") {
                return false;
            }
            let letters = if is_option && !text.starts_with("--") { text.as_str() } else { "" };
            has_line |= letters.contains('c') || text == "--command";
            reads_input |= letters.contains('s') || !is_option;
            is_value = letters.ends_with(['o', 'O']) || ["--rcfile", "--init-file"].contains(&text.as_str());
            self.script.is_steered |= is_value && letters.is_empty();
        }
        match input.filter(|_| !has_line) {
            Some(line) => self.line(&line),
            None => self.give_up("it starts a shell that runs its input"),
        }
        true
    }

    /// git runs its aliases, some of its settings, and the line that a rebase is given.
    fn git(&mut self, args: &[Word]) {
        let has_verb = |verb: &str| args.iter().any(|it| it.text == verb);
        let (is_rebase, is_config) = (has_verb("rebase"), has_verb("config"));
        let mut before = "";
        for Word { text, .. } in args {
            let (key, value) = text.split_once('=').unwrap_or((text, ""));
            let (key, is_setting) =
                (key.to_lowercase(), before == "-c" || (is_config && !text.contains(' ')));
            if key.starts_with("--config-env") || (is_setting && key.starts_with("alias.")) {
                self.give_up("it changes what a name runs");
            } else if (is_setting && fast_glob::glob_match(GIT_PROGRAM_SETTINGS, &key))
                || GIT_PROGRAM_OPTIONS.contains(&key.as_str())
            {
                self.script.is_steered |= !["cat", "true"].contains(&value);
                self.line(value);
            } else if is_rebase && ["-x", "--exec"].contains(&before) {
                self.script.is_steered = true;
                self.line(text);
            }
            before = text;
        }
    }

    fn find(&mut self, args: &[Word]) {
        for part in args.split(|it| [";", "+"].contains(&it.text.as_str())) {
            let is_action = |it: &Word| ["-exec", "-execdir", "-ok", "-okdir"].contains(&it.text.as_str());
            if let Some(words) = part.splitn(2, is_action).nth(1) {
                self.argv(filled(words, "{}"));
            }
        }
    }

    fn launched(&mut self, name: &str, launcher: &Launcher, args: &[Word], input: Option<String>) {
        let starts = launcher.starts_in(args);
        let own = args.get(..starts.last().copied().unwrap_or(args.len())).unwrap_or_default();
        let value_of = |short: &str, long: &str| {
            let mut pairs = own.iter().zip(args.iter().skip(1).map(Some).chain([None]));
            pairs.find_map(|(word, next)| {
                let rest = word.text.strip_prefix(long).or(word.text.strip_prefix(short))?;
                Some(if rest.is_empty() { next?.text.clone() } else { rest.trim_start_matches('=').into() })
            })
        };
        own.iter()
            .filter(|it| !it.text.starts_with('-') && it.text.contains('='))
            .for_each(|it| self.set(&it.text));
        if name == "env" {
            if let Some(folder) = value_of("-C", "--chdir") {
                self.enter(&folder);
            }
            if own
                .iter()
                .any(|it| it.text.starts_with("--s") || (it.text.starts_with('-') && it.text.contains('S')))
            {
                self.give_up("env splits it in a way of its own");
                self.line(&value_of("-S", "--split-string").unwrap_or_default());
            }
        }
        if ["su", "runuser", "script", "flock", "sg"].contains(&name) {
            let takes_line =
                |it: &Word| it.text == "--command" || (it.text.starts_with('-') && it.text.ends_with('c'));
            if let Some(line) = args.iter().skip_while(|it| !takes_line(it)).nth(1) {
                return self.line(&line.text);
            }
        }
        if starts.is_empty()
            && ["sudo", "su", "doas", "script"].contains(&name)
            && args.iter().all(|it| it.text != "-v")
        {
            self.shell(&[], input.clone());
        }
        if let Some(line) = input.as_ref().filter(|_| name == "ssh" && starts.is_empty()) {
            self.line(line);
        }
        for start in starts {
            let mut words = args.get(start..).unwrap_or_default().to_vec();
            if ["xargs", "parallel"].contains(&name) {
                words = filled(
                    &words,
                    &value_of("-I", "--replace=").filter(|it| !it.is_empty()).unwrap_or("{}".into()),
                );
                words
                    .iter_mut()
                    .for_each(|it| it.text = it.text.replace(&format!("./{UNKNOWN}"), &UNKNOWN.to_string()));
                words.push(Word::unknown());
            }
            // These hand their words to a shell, and others take a line as an option's value.
            if ["ssh", "watch"].contains(&name) {
                self.line(&joined(&words));
            } else if let Some(line) =
                words.first().filter(|it| !launcher.is_plain && it.text.contains([' ', ';', '\n']))
            {
                self.line(&line.text);
            } else {
                self.command(words, Vec::new(), input.clone(), true);
            }
        }
    }
}
