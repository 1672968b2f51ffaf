//! The shell scripts of a run. They carry the reporters with them, so a host needs nothing of ours installed.

use super::pattern::{file_name, joined, quoted};
use super::report::{MAX_REPORT_BYTES, Report, Runner, TestId};
use super::suite::Command;
use serde_json::json;
use std::collections::BTreeSet;

const HELPERS: [(&str, &str); 7] = [
    ("hook.cjs", include_str!("../toolchain/npm/hook.cjs")),
    ("mocha.cjs", include_str!("../runner/mocha/reporter.cjs")),
    ("node-test.cjs", include_str!("../runner/node_test/reporter.cjs")),
    ("python/gatewright_pytest.py", include_str!("../runner/pytest/plugin.py")),
    ("python/sitecustomize.py", include_str!("../toolchain/python/sitecustomize.py")),
    ("shim", include_str!("shim.sh")),
    ("bin/gatewright-step", include_str!("step.sh")),
];

/// A script is one argument of a shell, and Linux allows 128 KiB.
pub(super) const MAX_SELECTION_BYTES: usize = 64 << 10;

const START: &str = r#"G=$GATEWRIGHT_SCRATCH
rm -rf "$G/reports" "$G/bin" "$G"/go-* "$G"/cargo-* "$G/skip-checks" "$G/report" "$G/started"
mkdir -p "$G/reports/loose" "$G/bin" "$G/python" || exit
unset GATEWRIGHT_INSIDE GATEWRIGHT_REPORTS GATEWRIGHT_PASSED NODE_TEST_CONTEXT
GATEWRIGHT_TREE=$(pwd -P)
"#;

/// Task runners would replay a cached result, and pnpm and uv would install over the lent dependencies.
const ENVIRONMENT: &str = r#"chmod +x "$G/shim" "$G/bin/gatewright-step"
export GATEWRIGHT_TREE PATH="$G/bin:$PATH" TURBO_FORCE=true TURBO_ENV_MODE=loose NX_SKIP_NX_CACHE=true NX_DAEMON=false
export npm_config_verify_deps_before_run=false pnpm_config_verify_deps_before_run=false
for venv in .venv */.venv */*/.venv; do [ ! -L "$venv" ] || export UV_NO_SYNC=1; done
"#;

const HOOKS: &str = r#"for name in node go cargo python python3 pytest; do
  if command -v $name >/dev/null; then ln -s ../shim "$G/bin/$name"; fi
done
export GATEWRIGHT_NODE_OPTIONS="--require \"$G/hook.cjs\""
export NODE_OPTIONS="$GATEWRIGHT_NODE_OPTIONS $NODE_OPTIONS" PYTHONPATH="$G/python${PYTHONPATH:+:$PYTHONPATH}"
"#;

/// File times are coarse, so this waits until they have moved on.
const MARK_THE_START: &str = r#": >"$G/started"
until touch "$G/probe" && [ -n "$(find "$G/probe" -newer "$G/started")" ]; do :; done
"#;

/// An installed copy of the project must not be imported in place of `src`.
const PYTEST: &str = r#"[ ! -d src ] || [ -e src/__init__.py ] || export PYTHONPATH="$PYTHONPATH:$PWD/src"
[ -L .venv ] || own=$PWD/.venv
for venv in "$own" "$VIRTUAL_ENV" "$PWD/.venv" "$PWD/venv" "$GATEWRIGHT_TREE/.venv"; do
  if [ -n "$venv" ] && [ -x "$venv/bin/pytest" ]; then PATH="$PATH:$venv/bin" exec "$venv/bin/python" -m pytest; fi
done
has() { command -v "$1" >/dev/null; }
if [ -e uv.lock ] || [ -e "$GATEWRIGHT_TREE/uv.lock" ] && has uv; then exec uv run --frozen python -m pytest; fi
if has pytest && ! python3 -c "import importlib.util as it; assert it.find_spec('pytest')" 2>/dev/null; then exec pytest; fi
exec python3 -m pytest"#;

/// The tests that a run is to cover. A runner may run more.
pub(super) struct Selection<'a> {
    pub tests: &'a BTreeSet<TestId>,
    pub by_name: bool,
    /// The whole runs, which know each unit's runner.
    pub known: &'a [&'a Report],
}

/// The words that select a test in its runner, along with any others that they happen to match.
fn selectors(runner: Runner, name: &str) -> Vec<&str> {
    let unnumbered =
        name.rsplit_once(" #").filter(|(_, it)| it.parse::<u32>().is_ok()).map_or(name, |it| it.0);
    match runner {
        Runner::JavaScript => unnumbered.rsplit(" > ").take(1).collect(),
        Runner::Pytest => name.split('[').take(1).collect(),
        Runner::Go => name.split('/').take(1).collect(),
        Runner::Cargo if name.starts_with('#') => vec!["line"],
        Runner::Cargo => name.split([' ', '<']).take(1).collect(),
        Runner::Junit => Vec::new(),
    }
}

fn write(name: &str, text: &str) -> String {
    format!("printf %s {} >\"$G/{name}\"\n", quoted(text))
}

impl Selection<'_> {
    /// The script that writes what the reporters read.
    pub fn script(&self) -> String {
        let unit = |name: &str| self.known.iter().find_map(|report| report.units.get(name));
        let of = |runners: &'static [Runner]| {
            self.tests.iter().filter(move |id| unit(&id.unit).is_some_and(|it| runners.contains(&it.runner)))
        };
        let names = |runners| -> BTreeSet<_> {
            of(runners)
                .flat_map(|id| selectors(unit(&id.unit).map_or(Runner::Junit, |it| it.runner), &id.name))
                .collect()
        };
        let lines = |items: BTreeSet<&str>| items.iter().map(|it| format!("{it}\n")).collect::<String>();
        let by_name = self.by_name
            && self.tests.iter().all(|id| !id.name.is_empty() && !id.name.starts_with("(the whole"));

        let files: BTreeSet<_> =
            of(&[Runner::JavaScript, Runner::Pytest]).map(|id| id.unit.as_str()).collect();
        let all = self
            .known
            .iter()
            .flat_map(|report| &report.units)
            .filter(|(_, it)| it.runner == Runner::JavaScript);
        let mut others: BTreeSet<_> =
            all.map(|(name, _)| name.as_str()).filter(|it| !files.contains(it)).collect();
        // Only Mocha needs these, and without them it runs too much, which is no harm.
        if others.iter().map(|it| it.len() + 3).sum::<usize>() > MAX_SELECTION_BYTES / 2 {
            others.clear();
        }
        let names_in_files = by_name.then(|| names(&[Runner::JavaScript, Runner::Pytest]));
        let mut script = write(
            "selection.json",
            &json!({ "units": files, "others": others, "names": names_in_files }).to_string(),
        );
        script += &write("go-packages", &lines(of(&[Runner::Go]).map(|id| id.unit.as_str()).collect()));
        script += &write(
            "cargo-targets",
            &lines(of(&[Runner::Cargo]).filter_map(|id| Some(unit(&id.unit)?.target.as_str())).collect()),
        );
        if by_name {
            script += &write("go-names", &format!("^({})$", Vec::from_iter(names(&[Runner::Go])).join("|")));
            script += &write("cargo-names", &lines(names(&[Runner::Cargo])));
        }
        script
    }
}

/// What one run is to do.
pub(super) struct Script<'a> {
    pub setup: &'a [Command],
    pub tests: &'a [Command],
    /// From [`Selection::script`].
    pub selection: Option<&'a str>,
    pub skips_checks: bool,
    /// The user's own reports stand in for our reporters.
    pub has_own_reports: bool,
}

impl Script<'_> {
    pub fn text(&self) -> String {
        let mut script = START.to_owned();
        script.extend(HELPERS.map(|(name, text)| write(name, text)));
        script += self.selection.unwrap_or(&write("selection.json", "{}"));
        script += if self.skips_checks { ": >\"$G/skip-checks\"\n" } else { "" };
        script += ENVIRONMENT;
        // A package that the change adds is in only some of the trees.
        let step = |kind: &str, Command { folder, text }: &Command| {
            let (folder, real) =
                (quoted(&format!("./{folder}")), if text == "pytest" { PYTEST } else { text });
            let guard = if ["npm test", "pnpm test", "yarn test"].contains(&text.as_str()) {
                "[ -e package.json ] || exit 0; "
            } else {
                ""
            };
            format!(
                "(cd {folder} 2>/dev/null || exit 0; {guard}gatewright-step {kind} {} {}) || exit\n",
                quoted(real),
                quoted(text)
            )
        };
        script.extend(self.setup.iter().map(|command| step("setup", command)));
        script += if self.has_own_reports { MARK_THE_START } else { HOOKS };
        script.extend(self.tests.iter().map(|command| step("run", command)));
        script
    }
}

/// Gathers a run's reports. `junit` is a glob from the root, which is matched in full when they are read.
pub(super) fn collect(junit: Option<&str>) -> String {
    let own_reports = junit.map_or(String::new(), |glob| {
        let name = if glob.contains('{') { "*" } else { file_name(glob) };
        let fixed = glob.split('/').take_while(|part| !part.contains(['*', '?', '[', '{']));
        let folder = quoted(&format!("./{}", joined("", &fixed.collect::<Vec<_>>().join("/"))));
        format!(
            "find {folder} -name node_modules -prune -o -name .git -prune -o -type f -name {} -newer \"$G/started\" -print \
             2>/dev/null | while IFS= read -r file; do add \"junit/$file\" <\"$file\"; done",
            quoted(name)
        )
    });
    format!(
        r#"G=$GATEWRIGHT_SCRATCH
add() {{ printf '\000%s\000' "$1"; tr -d '\000'; }}
{{
pwd -P | add root
for file in "$G"/reports/*/*; do
  case $file in
    */output) tail -c 16000 "$file" | add "${{file#"$G"/}}" ;;
    *) [ ! -f "$file" ] || add "${{file#"$G"/}}" <"$file" ;;
  esac
done
{own_reports}
add end </dev/null
}} | head -c {} >"$G/report"
rm -rf "$G/reports""#,
        MAX_REPORT_BYTES + 1
    )
}
