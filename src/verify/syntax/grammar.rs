//! What a language says of each of its grammars.

/// One of tree-sitter's grammars.
#[derive(Clone, Copy)]
pub struct Grammar {
    /// It names the grammar's wasm module.
    pub name: &'static str,
    /// Those of the files that it reads.
    pub extensions: &'static [&'static str],
    /// Its parse tables.
    #[cfg(feature = "grammars")]
    pub tables: tree_sitter_language::LanguageFn,
}

impl Grammar {
    /// The bytes of a text's tree, which are none if the parser gave up. `None` if this build has no parsers.
    #[cfg(feature = "grammars")]
    pub fn parse(self, text: &str) -> Option<Vec<u8>> {
        Some(super::parser::parse(self.tables, text))
    }

    /// The bytes of a text's tree, which are none if the parser gave up. `None` if this build has no parsers.
    #[cfg(not(feature = "grammars"))]
    pub fn parse(self, _text: &str) -> Option<Vec<u8>> {
        None
    }
}
