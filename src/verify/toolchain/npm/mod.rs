//! npm, pnpm, Yarn and Bun.

mod install;
mod package;
mod workspace;

use super::holdings::{Install, Installed};
use super::interface::{CiAction, CiSetup, FileNames, Kit, ManifestChange, Settings, Toolchain};
use super::keys::split_json;
use super::project::{Command, Project};
use super::steps::StartsTests;
use crate::verify::language::layout::Part;
use crate::verify::language::{self};
use crate::verify::path::{ancestors, extension, folder_of, joined};
use crate::verify::pattern::pattern;
use crate::verify::shell::starts_with_verb;
use package::{MANIFEST, Package};
use workspace::{MANAGERS, manager_of, members};

/// Its cache would call the project's package manager before that is installed.
pub fn node_action(version: (&'static str, String)) -> CiAction {
    ("actions/setup-node@v5", vec![version, ("package-manager-cache", "false".into())])
}

pub struct Npm;

const BUN_TEST: &str = "bun run test";

/// Task runners would replay a cached result, and pnpm would install again in each tree, and stop at a package that fails.
const ENVIRONMENT: &str =
    "export TURBO_FORCE=true TURBO_ENV_MODE=loose NX_SKIP_NX_CACHE=true NX_DAEMON=false NX_BAIL=false
export pnpm_config_verify_deps_before_run=false pnpm_config_bail=false
for file in pnpm-*.yaml */pnpm-*.yaml */*/pnpm-*.yaml; do
  [ ! -e \"$file\" ] || export npm_config_verify_deps_before_run=false npm_config_bail=false
done
unset NODE_TEST_CONTEXT
";
/// The hooks are in a folder of this name, so that no tool counts them in the project's coverage.
const HOOKS: &str = r#"export GATEWRIGHT_NODE_OPTIONS="--require \"$G/node_modules/hook.cjs\""
export NODE_OPTIONS="$GATEWRIGHT_NODE_OPTIONS $NODE_OPTIONS"
"#;
/// A script that sets NODE_OPTIONS loses the hook.
const SHIM: &str = r#"case $NODE_OPTIONS in *"$scratch"*) ;; *) export NODE_OPTIONS="--require \"$scratch/node_modules/hook.cjs\" $NODE_OPTIONS" ;; esac"#;

/// The command that starts a runner, if the project depends on it.
pub fn command_of_dependency(project: &Project, name: &str, command: &str) -> Vec<Command> {
    let launcher = match manager_of(project) {
        "npm" => "npx --no-install".into(),
        manager => format!("{manager} exec"),
    };
    depends_on(project, name).then(|| project.command(&format!("{launcher} {command}"))).into_iter().collect()
}

pub fn depends_on(project: &Project, name: &str) -> bool {
    Package::parse(project.text(MANIFEST)).dependencies().any(|it| it == name)
}

pub fn has_a_test_script(project: &Project) -> bool {
    Package::parse(project.text(MANIFEST)).has_test_script()
}

pub fn uses_bun(project: &Project) -> bool {
    ["bun.lock", "bun.lockb", "bunfig.toml"].iter().any(|it| project.has_above(it))
}

pub fn is_package(project: &Project) -> bool {
    project.has(MANIFEST)
}

/// A script of the root if it has one, and else that of each package of the workspace.
fn scripts(project: &Project, script_of: fn(&Package) -> Option<&str>, verb: &str) -> Vec<Command> {
    let command = |folder: &str, package: &Package| {
        Some(Command::new(folder, &format!("{} {verb}{}", manager_of(project), script_of(package)?)))
    };
    match command(project.folder, &Package::parse(project.text(MANIFEST))) {
        Some(own) => vec![own],
        None => members(project).iter().filter_map(|(folder, it)| command(folder, it)).collect(),
    }
}

impl Toolchain for Npm {
    fn id(&self) -> &'static str {
        "npm"
    }

    fn sign(&self) -> Option<&'static str> {
        Some("package.json with a test script")
    }

    fn files(&self) -> FileNames {
        FileNames {
            extensions: &["js", "cjs", "mjs", "jsx", "ts", "cts", "mts", "tsx"],
            marks: &[MANIFEST],
            manifests: &[MANIFEST],
            lockfiles: install::LOCKFILES,
            consulted: &[MANIFEST, install::WORKSPACE_FILE, "tsconfig.json"],
            test_settings: &[
                ".npmrc",
                ".yarnrc",
                ".yarnrc.yml",
                ".{nyc,c8}rc*",
                "setup{,-}[tT]est{,s}.*",
                "test{,[-_.]}[sS]etup.*",
            ],
            build_settings: &[
                "*.config.*",
                "{ts,js}config*",
                "{biome,turbo,nx,lerna,jsr,knip,typedoc}.json{,c}",
            ],
            package: Some(MANIFEST),
        }
    }

    fn ci_setup(&self, project: &Project) -> CiSetup {
        let named = [".nvmrc", ".node-version"].into_iter().find(|it| project.has(it));
        // The check itself runs on the same Node.
        let usable = named
            .filter(|it| !pattern!(r"^\s*v?(1?\d\b|20\.(\d|1[01])\b|lts/[a-h])").matches(project.text(it)));
        let action = usable.map(|it| node_action(("node-version-file", joined(project.folder, it))));
        CiSetup { action, install: Some(install::first_install(project)), ..CiSetup::default() }
    }

    fn kit(&self) -> Kit {
        let files = &[
            ("node_modules/hook.cjs", include_str!("hook.cjs")),
            ("node_modules/tripwire.cjs", include_str!("tripwire.cjs")),
            ("shims/node/hook.sh", SHIM),
        ];
        Kit { files, environment: ENVIRONMENT, hooks: HOOKS }
    }

    fn probe_kit(&self) -> Kit {
        Kit {
            files: &[("node_modules/probes.cjs", include_str!("probes.cjs"))],
            environment: "export NODE_OPTIONS=\"--require \\\"$G/node_modules/probes.cjs\\\" $NODE_OPTIONS\"\n",
            hooks: "",
        }
    }

    fn installed(&self) -> Installed {
        Installed {
            never_part: &["node_modules"],
            dependencies: &["node_modules"],
            made_afresh: &["node_modules"],
            caches: &[
                "node_modules/.cache/nx",
                "node_modules/.cache/turbo",
                "node_modules/.cache/webpack",
                "node_modules/.vite*",
                "node_modules/.tmp",
                ".next/cache",
                ".nx",
                ".turbo",
                ".wireit",
                ".eslintcache",
                "*.tsbuildinfo",
            ],
            volatile: &["node_modules/.cache"],
            relocated: &[
                "node_modules/.bin/*",
                "node_modules/.pnpm-workspace-state*",
                "node_modules/.modules.yaml",
            ],
            secret: &[".npmrc"],
            inherited: &["node_modules", ".nvmrc", ".node-version"],
            ..Installed::default()
        }
    }

    fn declared(&self, path: &str, text: Option<&str>, digest: &str) -> Option<String> {
        install::declared(path, text, digest)
    }

    fn install(&self, tree: &Project, path: &str) -> Option<Install> {
        install::install(tree, path)
    }

    fn generators(&self, project: &Project, changed: &[&str], ignored: &[&str]) -> Vec<Command> {
        let mut commands = Vec::new();
        let is_generated = ignored.iter().any(|it| ["js", "cjs", "mjs", "ts"].contains(it));
        for path in changed.iter().filter(|it| language::of(it).is_none()) {
            let packages = ancestors(folder_of(path))
                .filter_map(|it| Some((it, (project.read)(&joined(it, MANIFEST))?)));
            let mut found = packages.filter_map(|(folder, text)| {
                let (package, project) = (Package::parse(text), project.at(folder)?);
                let script =
                    ["generate", "codegen", "gen"].into_iter().find(|it| package.script(it).is_some());
                // Prisma writes its client into `node_modules`.
                let prisma = command_of_dependency(&project, "prisma", "prisma generate").pop();
                let own = script.map(|it| project.command(&format!("{} run {it}", manager_of(&project))));
                prisma.filter(|_| extension(path) == "prisma").or(own.filter(|_| is_generated))
            });
            commands.extend(found.next().filter(|it| !commands.contains(it)));
        }
        commands
    }

    fn split_manifest(&self, change: &ManifestChange) -> Option<Part> {
        let names: Vec<_> =
            [change.base, change.head].iter().flat_map(|it| Package::parse(it).test_scripts()).collect();
        let scripts: Vec<_> = names.iter().map(|name| ["scripts", name.as_str()]).collect();
        let mut keys = change.test_keys(&[&["devDependencies"]], &[&["c8"], &["nyc"], &["tap"]]);
        keys.extend(scripts.iter().map(|it| it.as_slice()));
        split_json(change.base, change.head, &keys)
    }

    fn test_scripts(&self, project: &Project) -> Vec<Command> {
        let with_bun = |command: Command| match uses_bun(project) {
            true => Command::new(&command.folder, BUN_TEST).provided("command -v bun").or(command),
            false => command,
        };
        scripts(project, |it| it.has_test_script().then_some("test"), "").into_iter().map(with_bun).collect()
    }

    /// Plug'n'Play finds packages by paths from the checkout, so each tree needs its own map, made from Yarn's cache.
    fn prelude(&self, project: &Project) -> Vec<Command> {
        let install = "case $(yarn --version) in 1.*) ;; *) [ -e \"$GATEWRIGHT_TREE/node_modules\" ] || yarn install ;; esac";
        (manager_of(project) == "yarn").then(|| project.command(install)).into_iter().collect()
    }

    fn builds(&self, project: &Project) -> Vec<Command> {
        let named = scripts(project, Package::build_script, "run ");
        // The compiler may be run by hand.
        let is_compiled = named.is_empty() && project.text("tsconfig.json").contains("\"outDir\"");
        if is_compiled { command_of_dependency(project, "typescript", "tsc") } else { named }
    }

    /// A package that the change adds is in only some of the trees.
    fn launch(&self, command: &str) -> Option<String> {
        let is_a_script =
            command == BUN_TEST || command.strip_suffix(" test").is_some_and(|it| MANAGERS.contains(&it));
        is_a_script.then(|| format!("[ -e {MANIFEST} ] || exit 0; {command}"))
    }

    fn keep_hooks(&self, command: String) -> String {
        package::keep_hook(&command)
    }

    fn manifest_in_steps(
        &self,
        manifest: &str,
        is_member: bool,
        starts_tests: StartsTests,
    ) -> Option<String> {
        Some(Package::parse(manifest).in_steps(manifest, is_member, starts_tests))
    }

    fn scripts_of_tests(&self, manifest: &str) -> Vec<String> {
        let package = Package::parse(manifest);
        package.test_scripts().iter().filter_map(|it| package.script(it)).map(String::from).collect()
    }

    fn launched_files(&self, manifest: &str, runners: &[Settings]) -> Vec<String> {
        Package::parse(manifest).launched_files(runners)
    }

    fn is_install(&self, words: &[String]) -> bool {
        let is_bare_yarn = words.first().is_some_and(|it| it == "yarn")
            && words.get(1).is_none_or(|it| it.starts_with("--"));
        is_bare_yarn || starts_with_verb(words, &["npm", "pnpm", "yarn", "bun"], &["ci", "i", "install"])
    }

    fn missing_dependency<'a>(&self, failure: &'a str) -> Option<&'a str> {
        pattern!(
            r#"(?:Cannot find (?:module|package)|Failed to resolve import) ['"](@?\w[\w-]*(?:/[\w-]+)?)"#
        )
        .group(failure)
    }

    fn lacks_a_build(&self, failure: &str) -> bool {
        let missing = pattern!(
            r"(?:Cannot find (?:module|package)|ENOENT|Failed to (?:resolve|load)|Could not find|No test files found).*\b(?:dist|build|lib|out)\b",
            r"|Failed to resolve entry for package|Cannot find module '[^./]",
        );
        missing.matches(failure)
    }

    fn fails_to_compile(&self, failure: &str) -> bool {
        pattern!(r"\berror TS\d+: ").matches(failure)
    }

    fn lacks_a_name(&self, failure: &str) -> bool {
        pattern!(r"is not a (?:function|constructor)|is not defined|Cannot find (?:module|package)")
            .matches(failure)
    }
}
