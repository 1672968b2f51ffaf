//! Languages. Each reads a file's syntax tree into an [`Outline`](outline::Outline): its tests, functions, literals,
//! calls and names. Whether a test asserts is then worked out in the same way for all.

pub mod assertions;
pub mod constant;
pub mod contents;
pub mod form;
mod functions;
mod futile;
pub mod interface;
pub mod layout;
pub mod meaning;
pub mod outline;
pub mod reference;
pub mod resolver;
pub mod shape;
pub mod source;
pub mod title;

mod cpp;
mod go;
mod java;
pub mod javascript;
mod kotlin;
mod php;
pub mod python;
mod ruby;
mod rust;

use crate::verify::path::extension;
use crate::verify::syntax::Grammar;
use interface::{Language, Registered};

/// The registry.
pub const ALL: &[Registered] = &[
    cpp::CPP, //
    go::GO,
    java::JAVA,
    javascript::JAVASCRIPT,
    kotlin::KOTLIN,
    php::PHP,
    python::PYTHON,
    ruby::RUBY,
    rust::RUST,
];

/// The language of a file, and the grammar that reads it.
pub fn of(path: &str) -> Option<(&'static dyn Language, &'static Grammar)> {
    let extension = extension(path);
    let mut all = ALL.iter().flat_map(|it| it.grammars.iter().map(|grammar| (it.language, grammar)));
    all.find(|(_, grammar)| grammar.extensions.contains(&extension))
}

/// Whether a file's path says that it holds tests.
pub fn is_test_file(path: &str) -> bool {
    of(path).is_some_and(|(language, _)| language.is_test_file(path))
}

/// The grammar at this place among those of all languages. A wasm module that asks at compile time holds no other.
pub const fn grammar_at(mut place: usize) -> Option<Grammar> {
    let mut languages = ALL;
    while let [first, rest @ ..] = languages {
        if let Some((_, [grammar, ..])) = first.grammars.split_at_checked(place) {
            return Some(*grammar);
        }
        (place, languages) = (place - first.grammars.len(), rest);
    }
    None
}
