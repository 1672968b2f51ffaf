//! What a tree holds besides its side's files, and what in a checkout is no part of a change. The host only looks at
//! the disk, and copies or links.

use crate::verify::path::{file_name, folder_of, is_named, joined};
use crate::verify::pattern::pattern;
use crate::verify::toolchain::loans::{BuildFolder, Installed, Lending};
use crate::verify::toolchain::{self};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

fn installed() -> impl Iterator<Item = Installed> {
    toolchain::ALL.iter().map(|it| it.installed())
}

/// One of git's patterns for what is installed or cached, and so no part of a change even if the project doesn't ignore it.
#[derive(Debug, PartialEq, Serialize)]
pub struct Exclusion {
    pub pattern: String,
    /// It holds only if this path exists.
    pub mark: Option<String>,
}

pub fn exclusions() -> Vec<Exclusion> {
    let always = installed().flat_map(|it| it.never_part).chain(&[".DS_Store", ".gatewright-give-up*"]);
    let marked = installed().flat_map(|it| it.never_part_if_marked);
    let always = always.map(|it| Exclusion { pattern: (*it).into(), mark: None });
    let marked = marked
        .map(|(folder, mark)| Exclusion { pattern: format!("/{folder}"), mark: Some(joined(folder, mark)) });
    always.chain(marked).collect()
}

/// What the host has found in a checkout. All paths are from its root.
#[derive(Deserialize)]
pub struct Checkout {
    /// The head's files.
    pub paths: Vec<String>,
    /// What git ignores. A folder ends with `/`.
    pub ignored: Vec<String>,
    /// Where the user is.
    pub folder: String,
}

/// Something of the checkout's that each tree gets, if it lacks it.
#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Loan {
    pub path: String,
    pub lending: Lending,
    /// It is lent only if this path exists.
    pub mark: String,
    /// A cached run holds only while these paths are as they were.
    pub records: Vec<String>,
    /// A tree that installs its own goes without it.
    pub is_dependency: bool,
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Holdings {
    pub loans: Vec<Loan>,
    /// The names of the folders that stay when a job goes from one tree to the next.
    pub kept: BTreeSet<&'static str>,
    pub build_folders: Vec<BuildFolder>,
    /// The files to give to [`neighbours`].
    pub manifests: Vec<String>,
}

pub fn holdings(checkout: &Checkout) -> Holdings {
    let copied: Vec<_> = installed().flat_map(|it| it.copied_if_ignored).copied().chain([".env*"]).collect();
    // Of folders, only a package's metadata is small enough to copy.
    let is_copied = |path: &&String| {
        is_named(&copied, path.strip_suffix(".egg-info/").map_or(path, |_| path.trim_end_matches('/')))
    };
    let copy = |path: &String| Loan {
        path: path.clone(),
        lending: Lending::Copy,
        mark: path.clone(),
        records: vec![path.clone()],
        is_dependency: false,
    };
    let mut loans: Vec<_> = checkout.ignored.iter().filter(is_copied).map(copy).collect();

    let project_files: Vec<_> = installed().flat_map(|it| it.project_files).collect();
    let projects = checkout
        .paths
        .iter()
        .filter(|path| project_files.contains(&&file_name(path)))
        .map(|it| folder_of(it));
    let projects: BTreeSet<_> = projects.chain(["", checkout.folder.trim_end_matches('/')]).collect();
    for dependencies in installed().flat_map(|it| it.dependencies) {
        loans.extend(projects.iter().map(|project| joined(project, dependencies.folder)).map(|path| Loan {
            lending: dependencies.lending,
            mark: joined(&path, dependencies.mark),
            records: dependencies.records.iter().map(|record| joined(&path, record)).collect(),
            is_dependency: true,
            path,
        }));
    }

    let names = || toolchain::ALL.iter().map(|it| it.files());
    let is_manifest = |path: &&String| {
        !path.contains('/') && names().any(|it| is_named(it.manifests, path) || is_named(it.consulted, path))
    };
    let is_never_part = |folder: &&str| installed().any(|it| it.never_part.contains(folder));
    Holdings {
        loans,
        kept: installed().flat_map(|it| it.dependencies).map(|it| it.folder).filter(is_never_part).collect(),
        build_folders: installed().filter_map(|it| it.build_folder).collect(),
        manifests: checkout.paths.iter().filter(is_manifest).cloned().collect(),
    }
}

/// The folders beside the checkout that its manifests name, as in `path = "../shared"`.
pub fn neighbours(manifests: &[String]) -> BTreeSet<&str> {
    manifests.iter().flat_map(|text| pattern!(r"\.\./(\w[\w.-]*)").groups(text)).collect()
}

#[derive(Debug, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Found {
    File,
    Folder,
    Link {
        /// Where it leads, from the checkout's root, or nowhere.
        target: Option<String>,
    },
}

/// What a mirror has in place of something in the folder that it mirrors.
#[derive(Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Reflection {
    Nothing,
    Copy,
    Mirror,
    LinkToCheckout,
    /// A link with the same text.
    SameLink,
    LinkToTree {
        /// From the tree's root.
        target: String,
    },
}

/// `path` is from the mirrored folder.
pub fn reflection(path: &str, found: Found) -> Reflection {
    let name = file_name(path);
    let is_installed = |part: &str| {
        installed()
            .flat_map(|it| it.dependencies)
            .any(|it| it.lending == Lending::Mirror && it.folder == part)
    };
    match found {
        _ if is_named(&[".cache", ".vite*", ".tmp"], name) => Reflection::Nothing,
        Found::File => Reflection::Copy,
        Found::Folder if is_named(&["@*", ".bin", ".pnpm"], name) => Reflection::Mirror,
        Found::Folder => Reflection::LinkToCheckout,
        Found::Link { target: None } => Reflection::SameLink,
        Found::Link { .. } if file_name(folder_of(path)) == ".bin" => Reflection::SameLink,
        Found::Link { target: Some(target) } => {
            let is_outside = target.split('/').next() == Some("..");
            let is_a_dependency = folder_of(&target).split('/').any(is_installed);
            if is_outside || is_a_dependency {
                Reflection::LinkToCheckout
            } else {
                Reflection::LinkToTree { target }
            }
        }
    }
}
