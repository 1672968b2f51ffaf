//! What one project says of the others, and what it has that they could import.

use crate::verify::change::kinds::is_code;
use crate::verify::path::{ancestors, extension, file_name, folder_of, is_named, joined};
use crate::verify::pattern::pattern;
use crate::verify::toolchain::{self, is_lockfile};
use std::collections::{BTreeMap, BTreeSet};

/// What a project's files say of anything outside it.
#[derive(Default)]
pub struct Mentions {
    /// Each place that a relative path may lead to, with the folders above it and without its extension.
    pub places: BTreeSet<String>,
    /// What a quoted text or an import starts with, and each word of a manifest.
    pub names: BTreeSet<String>,
    /// Each word of what it imports.
    pub imports: BTreeSet<String>,
}

pub fn without_extension(path: &str) -> &str {
    path.rsplit_once('.')
        .filter(|(start, end)| !end.contains('/') && !file_name(start).is_empty())
        .map_or(path, |it| it.0)
}

/// Package names differ in these ways from one file to another.
pub fn plain(name: &str) -> String {
    name.to_lowercase().replace('_', "-")
}

pub fn is_a_mark(path: &str) -> bool {
    toolchain::ALL.iter().any(|it| is_named(it.files().marks, path))
}

pub fn may_mention(path: &str) -> bool {
    let is_a_setting =
        pattern!(r"^(|json|jsonc|toml|ya?ml|ini|cfg|xml|gradle|kts|cmake|mk|properties|env|proto|html)$");
    is_code(path) || is_a_mark(path) || is_a_setting.matches(extension(path)) && !is_lockfile(path)
}

impl Mentions {
    pub fn add(&mut self, project: &str, path: &str, text: &str, own_places: &BTreeSet<&str>) {
        for relative in pattern!(r"((?:\.\.?/)+[\w@][\w./@-]*)").groups(text) {
            let from_file = joined(folder_of(path), relative);
            // A path that leads to nothing from its file may be meant from where the tests run.
            let from_project =
                (!own_places.contains(without_extension(&from_file))).then(|| joined(project, relative));
            for place in from_project.into_iter().chain([from_file]) {
                self.places.extend(ancestors(&place).map(|it| without_extension(it).to_owned()));
            }
        }
        let starts = pattern!(r#"["'`](@?\w[\w./-]*)|\b(?:import|from|use) +(\w+)"#).groups(text);
        let words = pattern!(r"(@?\w[\w./-]*)").groups(text).filter(|_| is_a_mark(path) || !is_code(path));
        for name in starts.chain(words) {
            self.names.extend(ancestors(name).map(|it| plain(without_extension(it))));
        }
        let imports = pattern!(
            r#"\b(?:import\w*|from|use|include\w*|require\w*|__import__)[ ("'<]+"#,
            r"(\w[\w.,/\\ -]*(?:\([^)]*)?)"
        );
        self.imports.extend(imports.groups(text).flat_map(|it| pattern!(r"([\w-]+)").groups(it)).map(plain));
    }
}

/// What a project has that another could import.
pub struct Code<'f> {
    /// The name of each folder and file of its code, by its path from the project's folder.
    pub modules: BTreeMap<&'f str, String>,
    pub toolchains: BTreeSet<&'static str>,
}

impl Code<'_> {
    /// Whether one of its imports is a module that another project has and it hasn't. In Python, for one, a module needn't be
    /// named after its package, and no manifest need declare it.
    pub fn imports_from(&self, other: &Code, imports: &BTreeSet<String>) -> bool {
        !self.toolchains.is_disjoint(&other.toolchains)
            && other
                .modules
                .iter()
                .any(|(path, name)| imports.contains(name) && !self.modules.contains_key(path))
    }
}
