//! The little that is read of YAML files.

use yaml_rust2::{Yaml, YamlLoader};

/// The string or strings that a key of the top level holds. A file that can't be parsed has none.
pub fn strings_at(text: &str, key: &str) -> Vec<String> {
    let documents = YamlLoader::load_from_str(text.trim_start_matches('\u{feff}')).unwrap_or_default();
    let value = documents.first().and_then(|it| it.as_hash()?.get(&Yaml::String(key.into())));
    let items = value.map(|it| it.as_vec().map_or(std::slice::from_ref(it), Vec::as_slice));
    items.into_iter().flatten().filter_map(Yaml::as_str).map(String::from).collect()
}
