//! Each side's own `node_modules`. An install starts from a copy of the user's, so it fetches only what differs.

use super::package::{MANIFEST, Package};
use super::workspace::manager_of;
use crate::verify::path::{ancestors, file_name, folder_of, joined};
use crate::verify::toolchain::holdings::Install;
use crate::verify::toolchain::project::Project;

pub const LOCKFILES: &[&str] =
    &["package-lock.json", "npm-shrinkwrap.json", "pnpm-lock.yaml", "yarn.lock", "bun.lock", "bun.lockb"];
pub const WORKSPACE_FILE: &str = "pnpm-workspace.yaml";

/// A mixed tree's lockfile may not match its manifests, so none is frozen. A hard link would let writes through.
const PNPM: &str = "pnpm install --no-frozen-lockfile --prefer-offline --config.confirmModulesPurge=false \
                    --package-import-method=clone-or-copy";
const YARN: &str = "case $(yarn --version) in 1.*) yarn install --prefer-offline --non-interactive ;; \
                    *) YARN_ENABLE_IMMUTABLE_INSTALLS=false YARN_NM_MODE=classic yarn install ;; esac";
const BUN: &str = "bun install --no-save --backend=copyfile";
const NPM: &str = "npm install --no-save --prefer-offline --no-audit --no-fund";

fn is_a_patch(path: &str) -> bool {
    file_name(folder_of(path)) == "patches" && path.ends_with(".patch")
}

pub fn declared(path: &str, text: Option<&str>, digest: &str) -> Option<String> {
    match file_name(path) {
        MANIFEST => Package::parse(text?).declared(),
        name => {
            (LOCKFILES.contains(&name) || name == WORKSPACE_FILE || is_a_patch(path)).then(|| digest.into())
        }
    }
}

pub fn install(tree: &Project, path: &str) -> Option<Install> {
    let has = |folder: &str, name: &str| tree.listing.contains_key(&joined(folder, name));
    let is_locked = |folder: &&str| LOCKFILES.iter().any(|name| has(folder, name));
    let locked = ancestors(folder_of(path)).find(is_locked);
    let folder = locked.or_else(|| ancestors(folder_of(path)).filter(|it| has(it, MANIFEST)).last())?;
    let command = match manager_of(&tree.at(folder)?) {
        _ if has(folder, "bun.lock") || has(folder, "bun.lockb") => BUN,
        "pnpm" => PNPM,
        "yarn" => YARN,
        _ => NPM,
    };
    // With no lockfile, a version that suits the head's range may suit this one too, and stay.
    let [own, in_head] =
        [tree.read, tree.read_head].map(|read| Package::parse(read(path).unwrap_or_default()));
    let is_pinned = locked.is_some() || !own.has_other_ranges_than(&in_head);
    // An install takes no patch back out.
    let afresh = if tree.changed.iter().any(|it| is_a_patch(it)) { "rm -rf node_modules; " } else { "" };
    Some(Install { folder: folder.into(), command: Some(format!("{afresh}{command}")), is_pinned })
}

/// What installs the dependencies on a machine that has only Node.
pub fn first_install(project: &Project) -> String {
    match manager_of(project) {
        _ if project.has_any(&["bun.lock*"]) => "npm install --global bun && bun install".into(),
        manager @ ("pnpm" | "yarn") => {
            format!("npm install --global --force corepack@0.34 && corepack enable && {manager} install")
        }
        _ if project.has_any(LOCKFILES) => "npm ci".into(),
        _ => "npm install --no-package-lock".into(),
    }
}
