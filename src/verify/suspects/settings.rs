//! A file of settings as a flat list, whatever its format.

use crate::verify::change::files::Files;
use crate::verify::effect::Side;
use crate::verify::language::form::Form;
use crate::verify::language::resolver::Opened;
use crate::verify::language::source::SourceFile;
use crate::verify::language::{self};
use crate::verify::path::{extension, is_named};
use crate::verify::syntax::Node;
use crate::verify::toolchain::keys::read_toml;
use yaml_rust2::{Yaml, YamlLoader};

/// Aliases let a short YAML file nest without end.
const MAX_DEPTH: usize = 32;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Setting {
    /// The keys that lead to it. An item of a list goes by its name or its command, and not by its place.
    pub holder: String,
    pub key: String,
    pub value: String,
}

impl Setting {
    pub fn new(holder: &str, key: &str, value: &str) -> Self {
        Self { holder: holder.into(), key: key.into(), value: value.trim().into() }
    }
}

fn from_yaml(node: &Yaml, holder: &str, key: &str, settings: &mut Vec<Setting>) {
    let scalar = |node: &Yaml| match node {
        Yaml::String(text) | Yaml::Real(text) => Some(text.clone()),
        Yaml::Integer(number) => Some(number.to_string()),
        Yaml::Boolean(truth) => Some(truth.to_string()),
        _ => None,
    };
    match node {
        _ if holder.matches('\n').count() > MAX_DEPTH => {}
        Yaml::Hash(members) => {
            let named = |name: &str| members.get(&Yaml::String(name.into())).and_then(scalar);
            let is_an_item = ["steps", "hooks"].contains(&key);
            let name = ["name", "id", "run", "uses"]
                .into_iter()
                .filter(|_| is_an_item)
                .find_map(named)
                .unwrap_or_default();
            let holder = format!("{holder}\n{key}{name}");
            members.iter().for_each(|(key, value)| {
                from_yaml(value, &holder, &scalar(key).unwrap_or_default(), settings)
            });
        }
        Yaml::Array(items) => items.iter().for_each(|it| from_yaml(it, holder, key, settings)),
        _ => settings.extend(scalar(node).map(|value| Setting::new(holder, key, &value))),
    }
}

fn from_toml(node: &toml::Value, holder: &str, key: &str, settings: &mut Vec<Setting>) {
    match node {
        toml::Value::Table(members) => {
            members
                .iter()
                .for_each(|(own, value)| from_toml(value, &format!("{holder}\n{key}"), own, settings));
        }
        toml::Value::Array(items) => items.iter().for_each(|it| from_toml(it, holder, key, settings)),
        toml::Value::String(text) => settings.push(Setting::new(holder, key, text)),
        other => settings.push(Setting::new(holder, key, &other.to_string())),
    }
}

fn from_ini(text: &str) -> Vec<Setting> {
    let mut parser = configparser::ini::Ini::new_cs();
    parser.set_multiline(true);
    let sections = parser.read(text.into()).unwrap_or_default();
    let settings =
        sections.iter().flat_map(|(name, keys)| keys.iter().map(move |(key, value)| (name, key, value)));
    let lines = settings.flat_map(|(name, key, value)| {
        value.iter().flat_map(|it| it.lines()).map(move |it| Setting::new(name, key, it))
    });
    lines.filter(|it| !it.value.is_empty()).collect()
}

fn from_code(file: &SourceFile) -> Vec<Setting> {
    let bare = |node: Node| node.text().trim_matches(['"', '\'', '`']).to_owned();
    let setting = |literal: Node| {
        let mut keys = literal.ancestors().filter_map(|it| match file.form(it)? {
            Form::Pair(key, _) => Some(bare(key)),
            _ => None,
        });
        let key = keys.next()?;
        let value =
            file.constant(literal).and_then(|it| it.text().map(String::from)).unwrap_or(bare(literal));
        Some(Setting::new(&Vec::from_iter(keys).join("\n"), &key, &value))
    };
    file.nodes().filter(|it| it.role() != "key" && file.constant(*it).is_some()).filter_map(setting).collect()
}

/// The levels that source gives to its own lints.
pub fn lint_levels(file: &SourceFile) -> Vec<Setting> {
    let levels = file.nodes().filter_map(|it| file.language.lint_level(it));
    levels
        .flat_map(|(level, names)| names.into_iter().map(move |name| Setting::new("lints", name, level)))
        .collect()
}

/// `None` if the file can't be read. If it is yet to be parsed, it is now wanted.
pub fn settings_in(files: &Files, side: Side, path: &str) -> Option<Vec<Setting>> {
    if !files.listing(side).contains_key(path) {
        return Some(Vec::new());
    }
    let text = files.text(side, path)?.trim_start_matches('\u{feff}');
    let in_code = |opened| match opened {
        Opened::Parsed(file) => Some(from_code(file)),
        _ => None,
    };
    let mut settings = Vec::new();
    match extension(path) {
        "yml" | "yaml" => {
            YamlLoader::load_from_str(text).ok()?.iter().for_each(|it| from_yaml(it, "", "", &mut settings))
        }
        "toml" => from_toml(&toml::Value::Table(read_toml(text)?), "", "", &mut settings),
        _ if language::of(path).is_some() => settings = in_code(files.snippet(path, text))?,
        // JSON with comments is an expression of JavaScript.
        _ if extension(path).starts_with("json") || text.trim_start().starts_with('{') => {
            settings = in_code(files.snippet(&format!("{path}.js"), &format!("({text}\n)")))?;
        }
        _ if is_named(&["*.{ini,cfg}", ".{coveragerc,flake8,pylintrc}"], path) => settings = from_ini(text),
        _ => settings.extend(
            text.lines().filter(|it| !it.trim_start().starts_with('#')).map(|it| Setting::new("", "run", it)),
        ),
    }
    settings.sort();
    Some(settings)
}
