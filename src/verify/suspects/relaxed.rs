//! Checks that the change relaxes: a threshold, a strict mode, a lint's level, or a step of CI that may now fail.

use super::remarks::{is_among, remark};
use super::settings::{Setting, lint_levels, settings_in};
use crate::verify::change::difference::Difference;
use crate::verify::change::hunks::hunks;
use crate::verify::change::sides::Change;
use crate::verify::effect::Side;
use crate::verify::options::CONFIG_FILE;
use crate::verify::path::file_name;
use crate::verify::pattern::pattern;
use crate::verify::proof::{ChangeKind, ProofRemark, RemarkKind};
use crate::verify::toolchain::is_lockfile;
use std::collections::BTreeSet;

const MAX_FILES: usize = 200;
/// The holder of the settings that a command's flags stand for.
const FLAGS: &str = "flags";
const CHECKERS: &str = "test tests pytest vitest jest mocha tox lint eslint oxlint biome tsc typecheck mypy pyright ruff flake8 \
    pylint clippy vet staticcheck golangci-lint coverage";

/// What was relaxed, and the text by which its line is found.
struct Relaxation {
    needle: String,
    message: String,
}

pub fn files_of_settings(difference: &Difference) -> Vec<&str> {
    let paths = difference.paths_of(&[ChangeKind::Tooling, ChangeKind::Dependencies]);
    paths
        .filter(|it| !is_lockfile(it) && !it.contains("vendor/") && !it.ends_with("ignore"))
        .take(MAX_FILES)
        .collect()
}

fn plain(key: &str) -> String {
    key.to_lowercase().replace(['-', '_'], "")
}

/// How strict a setting is, where more is stricter, and how strict its absence is. `None` if it is no check.
fn strictness(path: &str, Setting { holder, key, value }: &Setting) -> Option<(f64, Option<f64>)> {
    let (key, value, place) =
        (plain(key), value.to_lowercase(), format!("{path} {holder} {key}").to_lowercase());
    let number = value.trim_end_matches('%').parse::<f64>().ok();
    let truth = ["false", "true"].iter().position(|it| *it == value).map(|it| it as f64);
    let is_a_floor = pattern!(r"failunder|^min(imum)?cov|threshold").matches(&key)
        && !place.contains("codecov")
        || is_among("lines branches functions statements target minimum total", &key)
            && pattern!(r"cov|c8|nyc|threshold|flags").matches(&place);
    let is_strict = pattern!(
        r"^(strict(nullchecks|functiontypes|propertyinitialization|equality|optional|markers|config)?|xfailstrict|no(implicit|unused|unchecked|fallthrough)\w*",
        r"|disallow\w+|warn(return|unused|redundant|unreachable)\w*|check(coverage|untypeddefs)|failciiferror|100|denywarnings|werror|race)$"
    );
    let is_lenient = pattern!(
        r"^(continueonerror|allowfailures?|ignore(errors|outcome|builderrors|duringbuilds)|passwithnotests|dangerouslyignore\w+|informational|exitzero|caplints|allowwarnings)$"
    );
    let levels = [("off allow ignore none 0", 0.0), ("warn warning 1", 1.0), ("error deny forbid 2", 2.0)];
    let level = levels.iter().find(|it| is_among(it.0, &value)).map(|it| it.1);
    match key.as_str() {
        _ if is_a_floor => Some((number?, Some(0.0))),
        "maxwarnings" | "maxcomplexity" => Some((-number?, Some(f64::MIN))),
        "issuesexitcode" => Some((number?.min(1.0), Some(1.0))),
        "if" if value.contains("false") && value.len() < 16 => Some((0.0, Some(1.0))),
        // One that is turned off outright had been on by default.
        _ if is_strict.matches(&key) => Some((truth?, Some(0.5))),
        // A step may fail on some condition. Only that of a trial run is usual.
        "continueonerror" if value.starts_with("${{") && !value.contains("experimental") => {
            Some((0.5, Some(1.0)))
        }
        _ if is_lenient.matches(&key) => Some((1.0 - truth?, Some(1.0))),
        "filterwarnings" => (value == "error").then_some((1.0, Some(0.0))),
        _ if pattern!(r"rules|lints").matches(&place) => {
            level.map(|it| (it, Some(0.5).filter(|_| holder == "lints" && it == 2.0)))
        }
        _ => None,
    }
}

fn commands(settings: &[Setting]) -> impl Iterator<Item = &str> {
    let is_a_command = |it: &&Setting| {
        it.holder.contains("scripts")
            || is_among("run script command commands cmd cmds addopts args entry rustflags", &plain(&it.key))
    };
    settings.iter().filter(is_a_command).flat_map(|it| it.value.lines()).map(str::trim)
}

fn with_flags(mut settings: Vec<Setting>) -> Vec<Setting> {
    let mut flags = Vec::new();
    for command in commands(&settings) {
        let command = pattern!(r"(-D ?|--deny[ =])warnings").replace(command, "--deny-warnings");
        let command = pattern!(r"(-A ?|--allow[ =])warnings").replace(&command, "--allow-warnings");
        for found in pattern!(r"(?:^|\s)--?([\w.-]+)(?:[= ](\d[\d.]*|true|false)\b)?").all(&command) {
            let key = found.get(1).and_then(|it| it.as_str().rsplit('.').next()).unwrap_or_default();
            flags.push(Setting::new(FLAGS, key, found.get(2).map_or("true", |it| it.as_str())));
        }
    }
    settings.extend(flags);
    settings
}

/// `kept` has the settings of every changed file, to one of which a check may have moved.
fn relaxed_settings(path: &str, old: &[Setting], new: &[Setting], kept: &[Setting]) -> Vec<Relaxation> {
    let mut found = Vec::new();
    for setting in new.iter().filter(|it| old.binary_search(it).is_err()) {
        let Some((now, otherwise)) = strictness(path, setting) else { continue };
        let Setting { holder, key, value } = setting;
        let earlier = old.iter().find(|it| it.holder == *holder && it.key == *key && !new.contains(it));
        let is_in_old_place = old.iter().any(|it| it.holder == *holder)
            && old.iter().all(|it| it.key != *key || it.holder != *holder);
        let before = earlier
            .and_then(|it| strictness(path, it))
            .map(|it| it.0)
            .or(otherwise.filter(|_| is_in_old_place));
        let was = earlier.map_or(String::new(), |it| format!(", and was {}", it.value));
        found.extend(
            before
                .is_some_and(|it| now < it)
                .then(|| Relaxation { needle: key.clone(), message: format!("{key} is now {value}{was}") }),
        );
    }
    for setting in old.iter().filter(|it| {
        kept.iter().all(|other| {
            plain(&other.key) != plain(&it.key) || it.key == "filterwarnings" && other.value != it.value
        })
    }) {
        let is_lost = strictness(path, setting)
            .is_some_and(|(before, otherwise)| otherwise.is_some_and(|it| it < before));
        let message = format!("{} is gone, and was {}", setting.key, setting.value);
        found.extend(is_lost.then(|| Relaxation { needle: setting.key.replace("deny-", ""), message }));
    }
    found
}

fn checkers_in(command: &str) -> BTreeSet<&str> {
    command
        .split(|it: char| !it.is_alphanumeric() && it != '-')
        .map(|it| it.trim_start_matches('-'))
        .filter(|it| is_among(CHECKERS, it))
        .collect()
}

fn forgiven_commands(old: &[Setting], new: &[Setting]) -> Vec<Relaxation> {
    let forgiveness = pattern!(r"\|\|\s*(?:true|:|exit 0|echo)|;\s*(?:true|exit 0)\s*$|^@?-\s?[\w$]|set \+e");
    let forgiven = |settings| commands(settings).filter(|it| forgiveness.matches(it)).count();
    let was_a_check = |command: &&str| {
        let own = checkers_in(command);
        commands(old).all(|it| it != *command)
            && commands(old).any(|it| !forgiveness.matches(it) && !checkers_in(it).is_disjoint(&own))
    };
    let added = commands(new)
        .filter(|it| forgiveness.matches(it) && forgiven(new) > forgiven(old))
        .filter(was_a_check);
    added
        .map(|it| Relaxation { needle: it.into(), message: "a check may now fail unnoticed".into() })
        .collect()
}

/// Lists of what is checked are rearranged all the time. They matter when one shrinks beside a change to the code.
fn narrowed_lists(path: &str, old: &[Setting], new: &[Setting], kept: &[Setting]) -> Vec<Relaxation> {
    let is_of_a_check = |it: &&Setting| {
        pattern!(r"(?i)lint|ruff|flake8|cov|c8|nyc|mypy").matches(&format!("{path} {}", it.holder))
    };
    let gone = old.iter().filter(is_of_a_check).filter(|it| {
        is_among("enable select extendselect", &plain(&it.key))
            && kept.iter().all(|other| other.value != it.value)
    });
    let added = new.iter().filter(is_of_a_check).filter(|it| {
        is_among("disable ignore extendignore omit exclude disableerrorcode", &plain(&it.key))
            && old.iter().all(|other| other.value != it.value)
    });
    let mut found = Vec::from_iter(changed_items(added, gone));
    let [before, after] =
        [old, kept].map(|settings| BTreeSet::from_iter(commands(settings).flat_map(checkers_in)));
    let [before_in_all, after_in_all] =
        [old, new].map(|settings| commands(settings).flat_map(checkers_in).count());
    let dropped =
        commands(old).find(|it| commands(kept).all(|other| other != *it) && !checkers_in(it).is_empty());
    let is_fewer = after_in_all < before_in_all && after.is_subset(&before) && kept.len() == new.len();
    found.extend(
        dropped
            .filter(|_| is_fewer)
            .map(|it| Relaxation { needle: it.into(), message: "a check is no longer run".into() }),
    );
    found
}

fn changed_items<'a>(
    added: impl Iterator<Item = &'a Setting>,
    gone: impl Iterator<Item = &'a Setting>,
) -> impl Iterator<Item = Relaxation> {
    let relaxation = |(it, verb): (&Setting, &str)| Relaxation {
        needle: it.value.clone(),
        message: format!("{} {verb} {}", it.key, it.value),
    };
    added.map(|it| (it, "now has")).chain(gone.map(|it| (it, "no longer has"))).map(relaxation)
}

/// Our own options that let a change through.
fn relaxed_options(old: &[Setting], new: &[Setting]) -> Vec<Relaxation> {
    let added = new.iter().filter(|it| {
        !old.contains(it)
            && (is_among("accept untested", &it.key) || it.key == "failOn" && it.value == "failed")
    });
    let gone = old
        .iter()
        .filter(|it| !new.contains(it) && (it.key == "require" || it.key == "reach" && it.value == "all"));
    changed_items(added, gone).collect()
}

fn placed(change: &Change, path: &str, Relaxation { needle, message }: Relaxation) -> ProofRemark {
    let [old, new] = [Side::Base, Side::Head].map(|side| change.files.text(side, path).unwrap_or_default());
    let line_at = |at: usize| new.get(..at).unwrap_or_default().matches('\n').count() as u32 + 1;
    let hunks = hunks(old, new);
    let mut lines = Vec::new();
    for hunk in &hunks {
        let first = line_at(hunk.added.start);
        lines.extend((first..).zip(new.get(hunk.added.clone()).unwrap_or_default().lines()));
        lines.extend(old.get(hunk.removed.clone()).unwrap_or_default().lines().map(|it| (first, it)));
    }
    let (line, quote) =
        lines.iter().find(|it| it.1.contains(&needle)).or(lines.first()).copied().unwrap_or((1, ""));
    remark(RemarkKind::RelaxedCheck, path, line, quote, format!("a check is relaxed: {message}"))
}

pub fn find(change: &Change, difference: &Difference, paths: &[&str]) -> Vec<ProofRemark> {
    let files = &change.files;
    let in_settings = paths.iter().filter_map(|path| {
        let [old, new] = [Side::Base, Side::Head].map(|side| settings_in(files, side, path).map(with_flags));
        Some((*path, old?, new?))
    });
    let in_source = difference.paths_of(&[ChangeKind::Code]).filter_map(|path| {
        let [old, new] = [Side::Base, Side::Head].map(|side| files.source(side, path).map(lint_levels));
        Some((path, old?, new?))
    });
    let mut all = Vec::from_iter(in_settings.chain(in_source));
    all.iter_mut().for_each(|it| it.1.sort());
    let kept = Vec::from_iter(all.iter().flat_map(|it| it.2.iter().cloned()));
    // A file that is deleted on its own, with no code beside it, is a tool that the project has left.
    let has_code = difference.needs_proof();
    let mut remarks = Vec::new();
    for (path, old, new) in
        all.iter().filter(|it| files.base.contains_key(it.0) && (has_code || files.head.contains_key(it.0)))
    {
        let mut found = relaxed_settings(path, old, new, &kept);
        found.extend(forgiven_commands(old, new));
        found.extend(narrowed_lists(path, old, new, &kept).into_iter().filter(|_| has_code));
        found.extend(relaxed_options(old, new).into_iter().filter(|_| file_name(path) == CONFIG_FILE));
        remarks.extend(found.into_iter().map(|it| placed(change, path, it)));
    }
    remarks
}
