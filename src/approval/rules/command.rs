//! Whether a simple command is the one that a rule names.

use super::fit::Fit;
use super::shell::{Word, is_system_program, program_name};
use super::wildcards::{UNKNOWN, choices_of, fault_in_glob, is_literal, marked, overlap, text_matches};

/// Options that mean the same to nearly every program that has them.
const SYNONYMS: [&[&str]; 2] = [&["-r", "-R", "--recursive"], &["-f", "--force"]];
/// git's own options that take a value. For other programs, any option may.
const GIT_VALUED: [&str; 5] = ["-C", "-c", "--git-dir", "--work-tree", "--namespace"];

/// A rule's `command`. Each word is a glob, and a lone `*` is any number of words.
pub struct Pattern {
    program: String,
    words: Vec<String>,
}

fn is_option(word: &str) -> bool {
    word.len() > 1 && word.starts_with('-')
}

/// Whether a word is, or may turn out to be, what a glob names.
fn fit_of(glob: &str, word: &Word) -> Fit {
    let (glob, text) = (glob.to_lowercase(), word.text.to_lowercase());
    let may_be = || word.splits || choices_of(&glob).iter().any(|it| overlap(&marked(it), &text));
    if text_matches(&glob, &text) || text_matches(&glob, text.trim_end_matches(['/', '\r'])) {
        return Fit::Yes;
    }
    Fit::Maybe.when(!is_literal(&text) && may_be())
}

fn may_be_option(word: &Word) -> bool {
    word.splits || word.text.starts_with(UNKNOWN) || (is_option(&word.text) && word.text.contains(UNKNOWN))
}

/// Whether one short or long option is in a word, alone, among other letters, or cut short.
fn holds_option(word: &str, option: &str) -> bool {
    let name = word.split_once('=').map_or(word, |(name, _)| name);
    match (option.strip_prefix("--"), word.starts_with("--")) {
        (Some(_), true) => {
            text_matches(option, word)
                || text_matches(option, name)
                || (name.len() > 2 && option.starts_with(name))
        }
        (None, false) => {
            is_option(word) && name.get(1..).zip(option.get(1..)).is_some_and(|(all, it)| all.contains(it))
        }
        _ => false,
    }
}

/// Whether a pattern's option is anywhere among the words. The letters of `-rf` may be apart.
fn fit_of_option(option: &str, words: &[Word]) -> Fit {
    let has = |option: &str| {
        let spellings = SYNONYMS.into_iter().find(|it| it.contains(&option));
        words.iter().any(|word| spellings.unwrap_or(&[option]).iter().any(|it| holds_option(&word.text, it)))
    };
    let letters = option.get(1..).unwrap_or_default();
    let is_cluster = letters.len() <= 4 && letters.chars().all(|it| it.is_ascii_alphanumeric());
    let is_there = match is_cluster {
        true => letters.chars().all(|letter| has(&format!("-{letter}"))),
        false => has(option) || words.iter().any(|word| text_matches(option, &word.text)),
    };
    // A quoted value is far more often a file's name than an option.
    let doubts = words.iter().filter(|it| may_be_option(it));
    let doubts = doubts.map(|it| if it.splits || is_option(&it.text) { Fit::Maybe } else { Fit::Unknown });
    if is_there { Fit::Yes } else { Fit::best(doubts) }
}

impl Pattern {
    pub fn read(text: &str) -> Result<Self, String> {
        let words = shlex::split(text).ok_or("has a quote that isn't closed")?;
        let is_operator = |word: &str| word.starts_with(['|', '&', '>', '<']) || word.ends_with(';');
        if text.split_whitespace().any(is_operator) {
            return Err(
                "must be one command, with no pipe, list or redirection. Write a rule for each part".into()
            );
        }
        if let Some(fault) = words.iter().find_map(|word| fault_in_glob(word)) {
            return Err(fault);
        }
        let (program, words) = words.split_first().ok_or("is empty")?;
        let program = if program == "**" { "*" } else { program };
        if program.contains('=') {
            return Err("must start with a program, since assignments are passed over".into());
        }
        let words: Vec<_> = words.iter().map(|it| if it == "**" { "*".into() } else { it.clone() }).collect();
        let words = if program == "*" && words.is_empty() { vec!["*".into()] } else { words };
        Ok(Self { program: program.into(), words })
    }

    /// How many of a command's words it spells out, which are then no paths.
    pub fn spelt_length(&self) -> usize {
        1 + self.words.iter().take_while(|it| !it.contains('*')).count()
    }

    /// For an allow: these very words, in this order.
    pub fn admits(&self, words: &[Word]) -> bool {
        let Some((program, args)) = words.split_first() else { return false };
        let is_same = |glob: &str, word: &Word| is_literal(&word.text) && text_matches(glob, &word.text);
        // A glob must not reach a program outside the folder that it names.
        let is_program = (fast_glob::glob_match(&self.program, &program.text)
            && !program.text.contains("/.."))
            || ["*", &program.text].contains(&self.program.as_str())
            || (is_system_program(&program.text)
                && text_matches(&self.program, &program_name(&program.text)));
        // By how many words have been taken, whether the pattern so far can take just those.
        let mut reached: Vec<bool> = (0..=args.len()).map(|count| count == 0).collect();
        for glob in &self.words {
            reached = match glob.as_str() {
                "*" => {
                    reached.iter().scan(false, |any, it| Some(*any | it).inspect(|it| *any = *it)).collect()
                }
                _ => [false]
                    .into_iter()
                    .chain(reached.iter().zip(args).map(|(it, word)| *it && is_same(glob, word)))
                    .collect(),
            };
        }
        is_program && is_literal(&program.text) && reached.last() == Some(&true)
    }

    /// For a deny or an ask: this program by any path, with these options anywhere, and these other words in order.
    pub fn catches(&self, words: &[Word]) -> Fit {
        let Some((program, args)) = words.split_first() else { return Fit::No };
        let mut globs = vec![self.program.as_str()];
        globs.extend(self.words.iter().map(String::as_str));
        let plainly = Self::catches_as(&globs, program, args);
        // `git push:*`, as Claude Code's own rules have it, must not be a deny that catches nothing.
        let Some(start) = globs.pop().and_then(|last| last.strip_suffix(":*")) else { return plainly };
        globs.extend([start, "*"]);
        plainly.max(Self::catches_as(&globs, program, args))
    }

    fn catches_as(globs: &[&str], program: &Word, args: &[Word]) -> Fit {
        let Some((own, globs)) = globs.split_first() else { return Fit::No };
        let name = Word::plain(&program_name(&program.text));
        let is_program = fit_of(&program_name(own), &name);
        if is_program == Fit::No {
            return Fit::No;
        }
        // A program that isn't known may be several words.
        if name.text.contains(UNKNOWN) {
            return is_program;
        }
        let options = globs.iter().filter(|it| is_option(it)).map(|option| fit_of_option(option, args));
        is_program.min(Fit::worst(options)).min(fit_of_operands(globs, args, name.text == "git"))
    }
}

/// Whether the words that are no options come in order, with only options and their values between them.
fn fit_of_operands(globs: &[&str], args: &[Word], is_git: bool) -> Fit {
    // By how many globs have been taken, how well the words so far fit those.
    let mut reached = vec![Fit::No; globs.len() + 1];
    let mut carried = Fit::Yes;
    let mut before = "";
    for word in args.iter().map(Some).chain([None]) {
        let is_value = is_git && GIT_VALUED.contains(&before) && word.is_some_and(|it| !it.splits);
        let may_be_value =
            is_option(before) && before != "--" && !before.contains('=') && !before.starts_with("--no-");
        let mut taken = Fit::No;
        for (at, fit) in reached.iter_mut().enumerate() {
            let glob = globs.get(at);
            // An option was looked for elsewhere, and any words may stand around it.
            let is_gap = glob.is_some_and(|it| *it == "*" || is_option(it));
            let here = (*fit).max(carried);
            carried = here.when(is_gap);
            let Some(word) = word else {
                *fit = here;
                continue;
            };
            let passed = match is_gap || is_option(&word.text) || may_be_value {
                true => here,
                false => here.min(Fit::Maybe).when(may_be_option(word)),
            };
            *fit = passed.max(taken);
            taken =
                glob.filter(|_| !is_gap && !is_value).map_or(Fit::No, |glob| here.min(fit_of(glob, word)));
            if word.splits {
                carried = carried.max(here.min(Fit::Maybe));
            }
        }
        carried = Fit::No;
        before = word.map_or("", |it| if may_be_option(it) { "-?" } else { &it.text });
    }
    reached.last().copied().unwrap_or(Fit::No)
}
