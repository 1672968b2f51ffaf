//! What a test's own text says: where it is declared, what its body is, and whether it checks anything.
//!
//! Bodies are found by indentation, which serves every language. What isn't found falls back on the whole file.

use super::change::Change;
use super::effect::Side;
use super::pattern::{file_name, folder_of, pattern, within};
use super::report::{Runner, TestId};
use super::split::{self, is_code};
use std::collections::{BTreeMap, BTreeSet};

/// A changed file that holds or may hold tests, on one side.
struct TestFile {
    text: String,
    /// The offset after each function's name or test's title.
    declared: BTreeMap<String, usize>,
}

impl TestFile {
    fn new(text: &str) -> Self {
        let declaration = pattern!(
            r#"\b(?:def|fn|func|void|fun|function|const) (\w+)|\b(?:it|test|specify)(?:\.\w+)*\(\s*(?:"([^"\n]*)"|'([^'\n]*)'|`([^`\n]*)`)"#
        );
        let mut declared = BTreeMap::new();
        for found in declaration.all(text) {
            if let Some((name, whole)) = found.iter().skip(1).flatten().next().zip(found.get(0)) {
                declared.entry(name.as_str().to_owned()).or_insert(whole.end());
            }
        }
        Self { text: text.into(), declared }
    }

    /// From the end of a name to the end of the block that its line opens.
    fn body_at(&self, at: usize) -> &str {
        let (before, rest) = self.text.split_at_checked(at).unwrap_or_default();
        let indent = |line: &str| line.len() - line.trim_start().len();
        let own = indent(before.rsplit('\n').next().unwrap_or_default());
        let goes_on = |line: &&str| {
            let is_in_signature = line.trim_start().starts_with([')', '{'])
                || line.trim_start().starts_with(['(', 'a', 'f']) && line.contains("=>");
            line.trim().is_empty() || indent(line) > own || indent(line) == own && is_in_signature
        };
        let mut lines = rest.split_inclusive('\n');
        let length = lines.next().into_iter().chain(lines.take_while(goes_on)).map(str::len).sum();
        rest.get(..length).unwrap_or_default()
    }
}

/// The name that a test has in its file, and what a table of cases adds to it.
pub(super) fn own_name(runner: Runner, name: &str) -> (&str, &str) {
    let (name, case) = match runner {
        Runner::JavaScript => return (name.rsplit(" > ").next().unwrap_or(name), ""),
        Runner::Go => name.split_once('/'),
        _ => name.split_once(['[', '(']),
    }
    .unwrap_or((name, ""));
    (name.rsplit("::").next().unwrap_or(name), case)
}

/// A test as its file has it.
pub(super) struct Declaration<'a> {
    pub path: &'a str,
    file: &'a TestFile,
    at: Option<usize>,
}

impl Declaration<'_> {
    pub fn line(&self) -> Option<u32> {
        u32::try_from(self.file.text.get(..self.at?)?.split('\n').count()).ok()
    }

    /// Without the layout that a formatter would change.
    pub fn body(&self) -> Option<String> {
        let body =
            self.file.body_at(self.at?).chars().filter(|it| !it.is_whitespace() && !",;".contains(*it));
        Some(body.map(|it| if it == '\'' { '"' } else { it }).collect())
    }

    fn code(&self) -> &str {
        self.at.map_or(&self.file.text, |at| self.file.body_at(at))
    }

    /// Whether it asserts something of more than constants, or hands over to a helper that may.
    pub fn checks_something(&self) -> bool {
        self.is_a_check(self.code())
    }

    /// Whether the lines that its old self lacks do so.
    pub fn checks_more_than(&self, old: &Declaration) -> bool {
        let known: BTreeSet<_> = old.code().lines().map(str::trim).collect();
        let added: Vec<_> = self.code().lines().filter(|line| !known.contains(line.trim())).collect();
        self.at.is_some() && old.at.is_some() && self.is_a_check(&added.join("\n"))
    }

    fn is_a_check(&self, code: &str) -> bool {
        let code =
            pattern!(r#"(?s)""".*?"""|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|/\*.*?\*/|(?://|# )[^\n]*"#)
                .replace(code, "0");
        let assertion = pattern!(
            r"(?i)\b\w*(?:assert|expect|should|check|verify|validate|raises|warns|throws|snapshot|must)\w*\b",
            r"|\b(?:require|is|t|b)\.\w+\(|\(t[,)] *[^ =]|\.unwrap(?:_err)?\(|\?;|\bpanic!|\bthrow\b|\braise\b|\bfail\(",
        );
        let only_constants = pattern!(
            r"(?i)\b(?:self\.)?(?:assert|expect)[\w.]*!?(?:[\s(),=!<>+*-]|\d|true\b|false\b|none\b|null\b|is\b|not\b|\.\w+)*(?:[;}\n]|\z)"
        );
        let code = only_constants.replace(&code, "\n");
        let is_helper = |name: &str| {
            let body = self
                .file
                .declared
                .get(name)
                .filter(|at| Some(**at) != self.at)
                .map(|at| self.file.body_at(*at));
            body.is_some_and(|body| assertion.matches(body))
        };
        assertion.matches(&code) || pattern!(r"(\w+)!?\(").groups(&code).any(is_helper)
    }

    pub fn looks_random(&self) -> bool {
        pattern!(r"(?i)rand|\bnow\b|\btime\b|hrtime|uuid|getpid|\.pid\b").matches(self.code())
    }
}

/// The changed files in which tests are declared.
pub(super) struct TestSources {
    files: BTreeMap<(Side, String), TestFile>,
}

impl TestSources {
    pub fn new(change: &Change) -> Self {
        let test_side: BTreeSet<_> = change.test_side().collect();
        let mut files = BTreeMap::new();
        for (side, path) in change.parts.keys().flat_map(|path| [(Side::Base, path), (Side::Head, path)]) {
            let text = change.files.text(side, path).filter(|_| is_code(path));
            let text =
                text.filter(|text| test_side.contains(path.as_str()) || split::holds_tests(path, text));
            files.extend(text.map(|text| ((side, path.clone()), TestFile::new(text))));
        }
        Self { files }
    }

    /// Where a test is declared, if that is in a changed file.
    pub fn find(&self, side: Side, runner: Runner, id: &TestId) -> Option<Declaration<'_>> {
        let (name, _) = own_name(runner, &id.name);
        let declaration = |((_, path), file): (&'_ (Side, String), &'_ TestFile)| {
            let (key, file) =
                self.files.get_key_value(&(side, path.clone())).filter(|_| !file.text.is_empty())?;
            Some(Declaration { path: &key.1, file, at: file.declared.get(name).copied() })
        };
        let own_file = id.unit.trim_end_matches(" (docs)");
        let direct = self.files.get_key_value(&(side, own_file.to_owned()));
        if matches!(runner, Runner::JavaScript | Runner::Pytest) || own_file != id.unit {
            return direct.and_then(declaration);
        }
        let holds = |path: &str, file: &TestFile| {
            let stem = file_name(path).split('.').next().unwrap_or_default();
            match runner {
                Runner::Go => {
                    folder_of(path) == id.unit.trim_start_matches('.') && file.declared.contains_key(name)
                }
                Runner::Junit => id.unit.rsplit('.').next().and_then(|it| it.split('$').next()) == Some(stem),
                // A module's tests have its name in theirs. Those of the root have at most a `tests` before their own.
                _ if path == id.unit => file.declared.contains_key(name),
                _ => {
                    let module = if stem == "mod" { file_name(folder_of(path)) } else { stem };
                    within(folder_of(&id.unit), path).is_some() && id.name.split("::").any(|it| it == module)
                }
            }
        };
        let mut found =
            self.files.iter().filter(|((its_side, path), file)| *its_side == side && holds(path, file));
        let first = found.next();
        let best = first.into_iter().chain(found).find(|(_, file)| file.declared.contains_key(name));
        best.or(first).or(direct).and_then(declaration)
    }

    /// Whether the change to a test file could alter what tests in other files do, as a helper or a monkey patch does.
    pub fn may_reach_other_files(&self, path: &str) -> bool {
        let text = |side| self.files.get(&(side, path.to_owned())).map_or("", |file| file.text.as_str());
        let (base, head) = (text(Side::Base), text(Side::Head));
        let old_lines: BTreeSet<_> = base.lines().collect();
        let patches = pattern!(
            r"^\s*(?:\w+\.)+\w+\s*=[^=]|(?:^|[^.\w])setattr\(|sys\.modules|\.start\(\)|pytest_plugins|require\.cache",
            r"|Object\.(?:assign|defineProperty)|^(?:before|after)(?:Each)?\(|^func (?:init|TestMain)\(|^var _|set_var|#\[ctor",
        );
        let is_own = |line: &str| pattern!(r"^\s*(?:self|this)\.").matches(line);
        if head.lines().any(|line| !old_lines.contains(line) && patches.matches(line) && !is_own(line)) {
            return true;
        }
        let shared = pattern!(
            r"(?m)^(?:export |module\.exports|func (?:[^TEB]|TestMain)|var |const \(|def (?:[^t]|t[^e])|class [^T]|\s*pub(?:\(\w+\))? (?:fn|use|const|static))"
        );
        let old = TestFile { text: base.into(), declared: BTreeMap::new() };
        let is_source = !split::is_test_path(path);
        let mut helpers =
            shared.all(base).filter_map(|it| it.get(0)).filter(|_| !is_source && !head.is_empty());
        helpers.any(|start| !head.contains(old.body_at(start.end()).trim_end()))
    }
}

/// Whether a failure says only that a name isn't there yet.
pub(super) fn is_for_a_missing_name(text: &str) -> bool {
    let missing = pattern!(
        r"has no attribute|NameError|ImportError|ModuleNotFoundError|unexpected keyword argument|is not a (?:function|constructor)",
        r"|is not defined|Cannot find (?:module|package)|Couldn't compile the test",
    );
    missing.matches(text)
}
