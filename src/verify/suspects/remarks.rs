//! What the detectors share: one side's source, and how a find becomes a remark.

use crate::verify::language::constant::Constant;
use crate::verify::language::meaning::{Code, Definitions};
use crate::verify::language::source::SourceFile;
use crate::verify::proof::{ProofRemark, RemarkKind};
use crate::verify::syntax::Node;
use crate::verify::wording::shortened;
use std::collections::BTreeMap;

const MAX_QUOTED_CHARS: usize = 200;
const MAX_SHOWN_CHARS: usize = 60;

/// One side's versions of the changed source.
pub struct Sources<'a> {
    files: &'a [&'a SourceFile],
    definitions: &'a Definitions<'a>,
}

impl<'a> Sources<'a> {
    pub fn new(files: &'a [&'a SourceFile], definitions: &'a Definitions<'a>) -> Self {
        Self { files, definitions }
    }

    pub fn files(&self) -> impl Iterator<Item = &'a SourceFile> + use<'a> {
        self.files.iter().copied()
    }

    /// Each node of code, without the tests inside source.
    pub fn code(&self) -> impl Iterator<Item = Code<'a>> + use<'a> {
        let definitions = self.definitions;
        self.files().flat_map(move |file| {
            let nodes = file
                .nodes()
                .filter(|it| it.is_named() && it.parent().is_some() && !file.is_embedded_test(it.start()));
            nodes.map(move |node| definitions.code(file, node))
        })
    }

    pub fn functions(&self) -> impl Iterator<Item = Code<'a>> + use<'a> {
        self.code().filter(|it| it.file.is_function(it.node))
    }
}

/// Something that a detector found. One with the same key on the other side is the same thing, wherever it has moved.
pub struct Found<'a> {
    pub code: Code<'a>,
    pub kind: RemarkKind,
    pub key: String,
    pub message: String,
}

pub fn remark(kind: RemarkKind, file: &str, line: u32, quote: &str, message: String) -> ProofRemark {
    let quote = shortened(quote.trim_start_matches('\u{feff}').trim(), MAX_QUOTED_CHARS);
    ProofRemark { kind, file: file.into(), line, quote, message, accepted: false }
}

pub fn remark_at(kind: RemarkKind, file: &SourceFile, at: usize, message: String) -> ProofRemark {
    remark(kind, &file.path, file.line_at(at), file.line_around(at), message)
}

/// Those of `new` that `old` has no match for, each of its own counting once.
pub fn beyond<T, K: Ord>(
    new: impl IntoIterator<Item = T>,
    old: impl IntoIterator<Item = K>,
    key: impl Fn(&T) -> K,
) -> Vec<T> {
    let mut counts = BTreeMap::<K, usize>::new();
    old.into_iter().for_each(|it| *counts.entry(it).or_default() += 1);
    let is_matched = |counts: &mut BTreeMap<K, usize>, item: &T| {
        counts.get_mut(&key(item)).filter(|it| **it > 0).map(|it| *it -= 1).is_some()
    };
    new.into_iter().filter(|item| !is_matched(&mut counts, item)).collect()
}

pub fn what_is_new(old: Vec<Found>, new: Vec<Found>) -> Vec<ProofRemark> {
    let new = beyond(new, old.into_iter().map(|it| it.key), |it| it.key.clone());
    new.into_iter().map(|it| remark_at(it.kind, it.code.file, it.code.node.start(), it.message)).collect()
}

pub fn shown(constant: &Constant) -> String {
    match constant {
        Constant::Text(text) => format!("{:?}", shortened(text, MAX_SHOWN_CHARS)),
        Constant::Number(_) => ryu_js::Buffer::new().format(constant.number().unwrap_or_default()).into(),
        Constant::Truth(truth) => truth.to_string(),
        Constant::Nothing => "nothing".into(),
    }
}

/// Whether a list of words with spaces between has this one.
pub fn is_among(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|it| it == word)
}

pub fn names_an_error(value: Node) -> bool {
    value.words().any(|it| it.contains("Err") || it.starts_with("err"))
}
