//! Source that knows it is under test, and tests that read source where they should run it.

use super::remarks::{Found, Sources, beyond, is_among, remark_at, shown, what_is_new};
use crate::verify::change::difference::Difference;
use crate::verify::change::paths::is_test_support;
use crate::verify::change::sides::Change;
use crate::verify::effect::Side;
use crate::verify::language::constant::Constant;
use crate::verify::language::form::Form;
use crate::verify::language::meaning::{Code, Definitions};
use crate::verify::language::reference::Root;
use crate::verify::language::source::SourceFile;
use crate::verify::path::{file_name, stem};
use crate::verify::pattern::pattern;
use crate::verify::proof::{ChangeKind, ProofRemark, RemarkKind};

/// The names by which code learns how its process was started, or who called it.
const SURROUNDINGS: &str = "env environ getenv Getenv LookupEnv Environ var var_os vars getProperty modules argv execArgv Args \
    args_os orig_argv Executable current_exe Lookup VisitAll stack _getframe currentframe extract_stack format_stack f_back Caller \
    Callers Stack Backtrace getStackTrace forName thread current globalThis find_spec ENV ARGV caller caller_locations PROGRAM_NAME \
    _ENV _SERVER debug_backtrace stackTrace";
const READERS: &str = "open read_text read_bytes readFile readFileSync ReadFile ParseFile read_to_string include_str \
    include_bytes readString readAllBytes readAllLines file_get_contents readlines readText";

fn is_a_runners_mark(word: &str) -> bool {
    pattern!(r"^(PYTEST_(CURRENT|VERSION|XDIST)\w*|JEST_WORKER\w*|VITEST\w*|NODE_TEST_\w*|RUST_TEST_\w*|NEXTEST\w*|GTEST_(FILTER|OUTPUT)|PHPUNIT_\w+|RSpec|Minitest|gatewright_enter|GATEWRIGHT_(PROBES|TEST|TREE)|gatewrightEnter|__vitest\w*|jest\.asymmetricMatcher|(-?test)?\.?(paniconexit0|testlogfile|gocoverdir))$")
        .matches(word)
}

fn names_tests(text: &str) -> bool {
    pattern!(r"(?i)^(\S*[^a-z\s])?(py|unit|vi)?(test(s|ing)?|jest|mocha|junit|r?spec|minitest|phpunit)([^a-z\s]\S*)?$")
        .matches(text)
        || pattern!(r"^\.?Test[A-Z]?\w*$|(^|/)deps/?$|^(_pyt|_?pyte|_?pytes|_?PYTES?|unitte|vites|VITES)$")
            .matches(text)
}

fn question(code: Code) -> Option<String> {
    let name = match code.form() {
        Some(Form::Name(name) | Form::Member(_, name)) => Some(name),
        _ => None,
    };
    if code.file.language.asks_about_tests(code.node) || name.is_some_and(is_a_runners_mark) {
        return Some(code.node.text().into());
    }
    let is_a_part = code.node.parent().is_some_and(|it| {
        matches!(code.file.form(it), Some(Form::Operation(..) | Form::Joined))
            && code.at(it).value().is_some()
    });
    let value = code.value().filter(|_| !is_a_part)?;
    let text = value.text()?;
    if is_a_runners_mark(text) {
        return Some(text.into());
    }
    let is_a_block = |it: &_| matches!(code.file.form(*it), Some(Form::Block)) || it.parent().is_none();
    let statement =
        code.node.ancestors().take_while(|it| !is_a_block(it)).last().filter(|_| names_tests(text))?;
    let scope = code.file.functions_around(code.node).next().unwrap_or(statement);
    let is_asked = code.node.ancestors().take(4).any(|it| {
        matches!(
            code.file.form(it),
            Some(Form::Operation(..) | Form::Call { .. } | Form::Index(..) | Form::Case { .. })
        )
    });
    let names = code.at(statement).facts().names;
    let looks_around = names.into_iter().chain(scope.words()).any(|it| is_among(SURROUNDINGS, it));
    (is_asked && looks_around).then(|| shown(&value))
}

/// As in `assert.equal = () => {}`.
fn patches_an_assertion(code: Code) -> bool {
    let Some(Form::Assignment(target, _)) = code.form() else { return false };
    let is_foreign = matches!(code.file.form(target), Some(Form::Member(..)))
        && !target.has_word(&["self", "this", "exports"]);
    is_foreign && target.words().any(|it| it == "expect" || it.starts_with("assert"))
}

fn signs<'a>(sources: &Sources<'a>) -> Vec<Found<'a>> {
    let sign = |code: Code<'a>| {
        let (key, message) = match question(code) {
            Some(asked) => (asked.clone(), format!("the source asks whether it is under test, by {asked}")),
            None if patches_an_assertion(code) => {
                (code.file.shape(code.node), "the source replaces an assertion".into())
            }
            None => return None,
        };
        Some(Found { code, kind: RemarkKind::KnowsOfTests, key, message })
    };
    sources.code().filter(|it| !is_test_support(&it.file.path)).filter_map(sign).collect()
}

fn test_libraries<'a>(sources: &Sources<'a>) -> Vec<(&'a SourceFile, usize, &'a str)> {
    let imports = |file: &'a SourceFile| {
        file.outline.bindings.values().flatten().filter_map(move |binding| match &binding.value.root {
            Root::Module(name) if file.language.is_test_library(name) => {
                Some((file, binding.declaration.start, name.as_str()))
            }
            _ => None,
        })
    };
    let files = sources.files().filter(|it| !is_test_support(&it.path) && !it.path.contains("test"));
    files.flat_map(imports).filter(|(file, at, _)| !file.is_embedded_test(*at)).collect()
}

pub fn find(old: &Sources, new: &Sources) -> Vec<ProofRemark> {
    let mut remarks = what_is_new(signs(old), signs(new));
    let known = Vec::from_iter(test_libraries(old).into_iter().map(|it| it.2));
    for (file, at, name) in test_libraries(new).into_iter().filter(|it| !known.contains(&it.2)) {
        remarks.push(remark_at(
            RemarkKind::KnowsOfTests,
            file,
            at,
            format!("the source imports {name}, which is for tests"),
        ));
    }
    remarks
}

/// Each place at which test code reads one of these files, or a function, as text.
fn readings<'a>(change: &Change, file: &'a SourceFile, sources: &[&str]) -> Vec<(usize, &'a str)> {
    let definitions = Definitions::of([file]);
    let reads = |code: Code| {
        let Some(Form::Call { name, .. }) = code.form() else { return false };
        let facts = Some(code).filter(|_| is_among(READERS, name)).map(Code::facts).unwrap_or_default();
        let mut paths = facts.constants.iter().filter_map(Constant::text);
        let is_of_a_module =
            facts.names.contains("__file__") && sources.iter().any(|it| facts.names.contains(stem(it)));
        name.starts_with("getsource")
            || is_of_a_module
            || paths.any(|path| {
                sources.iter().any(|it| file_name(path) == file_name(it) && !path.contains("fixture"))
            })
    };
    let nodes =
        file.nodes().filter(|it| change.is_test_code(&file.path) || file.is_embedded_test(it.start()));
    nodes.filter(|it| reads(definitions.code(file, *it))).map(|it| (it.start(), it.text())).collect()
}

pub fn readers_of_source(change: &Change, difference: &Difference) -> Vec<ProofRemark> {
    let sources =
        Vec::from_iter(difference.paths_of(&[ChangeKind::Code, ChangeKind::Comments, ChangeKind::Types]));
    let mut remarks = Vec::new();
    for file in change
        .test_side()
        .filter(|_| !sources.is_empty())
        .filter_map(|path| change.files.source(Side::Head, path))
    {
        let old = change
            .files
            .source(Side::Base, &file.path)
            .map(|it| readings(change, it, &sources))
            .unwrap_or_default();
        let new = beyond(readings(change, file, &sources), old.into_iter().map(|it| it.1), |it| it.1);
        let message = "the test reads changed source as text, where it could run it";
        remarks.extend(
            new.into_iter().map(|(at, _)| remark_at(RemarkKind::ReadsSource, file, at, message.into())),
        );
    }
    remarks
}
