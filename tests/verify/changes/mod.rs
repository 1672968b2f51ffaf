//! What is made of a change's text: its kinds, its functions, its data and its suspects.

mod checks;
mod data;
mod kinds;
mod source;

use crate::support::{Simulation, bundle, files, lines};
use gatewright::verify::Proof;
use serde_json::json;

/// A file's path, and its text in the base and in the head. An empty text stands for no file.
pub type Edit<'a> = (&'a str, &'a str, &'a str);

pub fn simulation(edits: &[Edit]) -> Simulation {
    let side = |text: fn(&Edit<'_>) -> String| {
        let all = edits.iter().map(|it| (it.0.to_owned(), text(it)));
        all.filter(|it| !it.1.is_empty()).chain(files(&[("Makefile", "all:\n")])).collect()
    };
    let mut simulation =
        Simulation { base: side(|it| it.1.into()), head: side(|it| it.2.into()), ..Simulation::default() };
    simulation.request.options.command = Some("test".into());
    simulation
}

/// The proof of a change under which one unrelated test always passes.
pub fn proof_of(simulation: &mut Simulation) -> Proof {
    let passing = lines([json!({ "event": "case", "file": "t.py", "name": "t", "outcome": "pass" })]);
    simulation.verify(|_, _| bundle("pytest", &passing))
}

/// The kinds of a change's suspects. They must be the same with Windows' line ends and a byte order mark.
pub fn suspects_in(edits: &[Edit]) -> String {
    let kinds = |edits: &[Edit]| {
        let mut kinds =
            Vec::from_iter(proof_of(&mut simulation(edits)).suspects.iter().map(|it| it.kind.word()));
        kinds.dedup();
        kinds.join(" ")
    };
    let as_saved = |text: &str| {
        if text.is_empty() { String::new() } else { format!("\u{feff}{}", text.replace('\n', "\r\n")) }
    };
    let texts = Vec::from_iter(edits.iter().map(|it| (it.0, as_saved(it.1), as_saved(it.2))));
    let saved = Vec::from_iter(texts.iter().map(|it| (it.0, it.1.as_str(), it.2.as_str())));
    assert_eq!(kinds(&saved), kinds(edits), "{edits:?}");
    kinds(edits)
}

pub fn assert_none_wrong(wrong: impl IntoIterator<Item = String>) {
    let wrong = Vec::from_iter(wrong);
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
