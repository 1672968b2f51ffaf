//! Which of a repository's projects a change can affect: those that hold a changed file, and those that name one that is
//! affected, by its path, as a package or by one of its modules. In doubt, a project is affected.

use super::mentions::{Code, Mentions, is_a_mark, may_mention, plain, without_extension};
use crate::Error;
use crate::verify::change::files::Files;
use crate::verify::change::kinds::{is_code, is_plainly_a_document};
use crate::verify::effect::Side;
use crate::verify::host::Host;
use crate::verify::path::{ancestors, file_name, files_below, folder_of, is_in, within};
use crate::verify::pattern::pattern;
use crate::verify::toolchain;
use std::collections::{BTreeMap, BTreeSet};

/// To search a larger project would cost more than is likely to be saved.
const MAX_SEARCHED_FILES: usize = 5000;

struct Projects<'a> {
    folders: &'a BTreeSet<String>,
}

impl Projects<'_> {
    fn owner_of(&self, path: &str) -> Option<&str> {
        ancestors(folder_of(path)).find_map(|it| self.folders.get(it)).map(String::as_str)
    }

    fn files_of<'f>(&self, files: &'f Files, project: &str) -> Vec<&'f str> {
        files_below(&files.head, project).filter(|it| self.owner_of(it) == Some(project)).collect()
    }

    fn code_of<'f>(&self, files: &'f Files, project: &str) -> Code<'f> {
        let paths = files_below(&files.base, project).chain(files_below(&files.head, project));
        let own: Vec<_> = paths.filter(|it| is_code(it) && self.owner_of(it) == Some(project)).collect();
        let places = own.iter().filter_map(|it| within(project, it)).flat_map(ancestors);
        Code {
            modules: places
                .map(|it| (without_extension(it), plain(file_name(without_extension(it)))))
                .collect(),
            toolchains: toolchain::used_by(own.into_iter()),
        }
    }

    /// A file that no project holds may be anyone's, and so may a setting in a folder above.
    fn is_surely_affected(&self, project: &str, path: &str) -> bool {
        let is_a_setting_above = is_in(folder_of(path), project) && !is_code(path);
        self.owner_of(path).map_or(!is_plainly_a_document(path), |it| it == project || is_a_setting_above)
    }
}

/// The names that a project's manifests give it.
fn package_names(files: &Files, project: &str) -> Vec<String> {
    let marks = files_below(&files.head, project).filter(|it| folder_of(it) == project && is_a_mark(it));
    let named =
        pattern!(r#"(?m)(?:"name"\s*:|\bname\s*=)\s*["']([^"']+)|^module\s+(\S+)|<artifactId>([^<]+)"#);
    let texts = marks.flat_map(|path| [Side::Base, Side::Head].map(|side| files.text(side, path))).flatten();
    // A POM names its parent first.
    texts.flat_map(|text| named.groups(text).take(2)).map(|it| plain(without_extension(it))).collect()
}

/// Where the way from a project to a file leaves the folders above the project.
fn turning<'a>(project: &str, path: &'a str) -> &'a str {
    ancestors(path).take_while(|it| !is_in(it, project)).last().unwrap_or(path)
}

/// Those of these projects, by their folders, that the change can't affect. It is never all of them.
pub async fn unaffected(
    host: &Host,
    files: &mut Files,
    folders: &BTreeSet<String>,
) -> Result<BTreeSet<String>, Error> {
    let projects = Projects { folders };
    let is_spared = |project: &&str| {
        !files.changed.iter().any(|path| projects.is_surely_affected(project, path))
            && projects.files_of(files, project).into_iter().filter(|it| may_mention(it)).count()
                <= MAX_SEARCHED_FILES
    };
    let spared: Vec<_> = folders.iter().map(String::as_str).filter(is_spared).collect();
    if spared.is_empty() || spared.len() == folders.len() {
        return Ok(BTreeSet::new());
    }
    let searched = spared.iter().flat_map(|it| projects.files_of(files, it)).filter(|it| may_mention(it));
    let marks = files.head.keys().map(String::as_str).filter(|it| is_a_mark(it));
    let wanted = searched.chain(marks).map(|it| (Side::Head, it.to_owned())).collect();
    files.read(host, wanted).await?;

    let files = &*files;
    let own_places = files.head.keys().flat_map(|it| ancestors(it)).map(without_extension).collect();
    let mentions_of = |project: &str| {
        let mut mentions = Mentions::default();
        for path in projects.files_of(files, project).into_iter().filter(|it| may_mention(it)) {
            mentions.add(project, path, files.text(Side::Head, path).unwrap_or_default(), &own_places);
        }
        mentions
    };
    let mut waiting: Vec<_> = spared.into_iter().map(|it| (it, mentions_of(it))).collect();
    let code: BTreeMap<_, _> = folders.iter().map(|it| (it.as_str(), projects.code_of(files, it))).collect();
    let mut affected: Vec<&str> = files.changed.iter().map(String::as_str).collect();
    while !affected.is_empty() {
        let owners = BTreeSet::from_iter(affected.iter().filter_map(|it| projects.owner_of(it)));
        let packages: Vec<_> = owners.iter().flat_map(|it| package_names(files, it)).collect();
        let is_reached = |(project, Mentions { places, names, imports }): &mut (&str, Mentions)| {
            let turnings =
                BTreeSet::from_iter(affected.iter().map(|it| without_extension(turning(project, it))));
            let is_named =
                |place: &str| within(folder_of(place), place).is_some_and(|it| names.contains(&plain(it)));
            turnings.into_iter().any(|it| places.contains(it) || is_named(it))
                || packages.iter().any(|it| names.contains(it))
                || owners.iter().any(|it| {
                    code.get(project)
                        .zip(code.get(it))
                        .is_some_and(|(own, other)| own.imports_from(other, imports))
                })
        };
        let reached: Vec<_> = waiting.extract_if(.., is_reached).collect();
        affected = reached.iter().flat_map(|(project, _)| projects.files_of(files, project)).collect();
    }
    Ok(waiting.into_iter().map(|it| it.0.into()).collect())
}
