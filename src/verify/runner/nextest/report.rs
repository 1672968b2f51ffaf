//! What nextest prints: a line for each test, with its output below if it failed. Cargo's metadata gives each binary's file.

use crate::verify::format::reading::Reading;
use crate::verify::format::report::{CUT_OFF, Case};
use crate::verify::format::sections::Sections;
use crate::verify::pattern::pattern;
use crate::verify::proof::TestOutcome::{Fail, Pass, Skip};
use crate::verify::runner::rust::Target;
use serde::Deserialize;
use std::collections::BTreeMap;

const MAX_TEXT_BYTES: usize = 16 << 10;

#[derive(Default, Deserialize)]
struct Metadata {
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    targets: Vec<Target>,
}

/// Each target, by nextest's id for its binary.
fn binaries(metadata: &Metadata) -> BTreeMap<String, &Target> {
    let targets = metadata.packages.iter().flat_map(|it| it.targets.iter().map(|target| (&it.name, target)));
    let id = |package: &str, target: &Target| match target.named_kind() {
        None => package.into(),
        Some("test") => format!("{package}::{}", target.name),
        Some(kind) => format!("{package}::{kind}/{}", target.name),
    };
    targets
        .filter(|it| it.1.kind != ["custom-build"])
        .map(|(package, target)| (id(package, target), target))
        .collect()
}

pub fn read(report: &[u8], reading: &mut Reading) -> Result<(), String> {
    let sections = Sections::of(report);
    let metadata: Metadata = serde_json::from_str(&sections.text("metadata")).unwrap_or_default();
    let (binaries, output) = (binaries(&metadata), sections.text("output"));
    let status = pattern!(r"^ *(TRY \d+ )?([A-Z][A-Z +-]*\d*) \[[^\]]*\] (?:\([^)]*\) +)?(\S+) +(\S.*)$");
    let mut cases = BTreeMap::<(&str, &str), Case>::new();
    let (mut last, mut unfinished) = (None, 0_usize);
    for line in output.lines() {
        let Some(found) = status.all(line).next() else {
            unfinished += usize::from(pattern!(r"^ *Starting \d+ tests? across").matches(line));
            if line.trim_start().starts_with("Summary [") {
                (last, unfinished) = (None, unfinished.saturating_sub(1));
            }
            // libtest's own lines come first.
            let text = last
                .and_then(|it| cases.get_mut(&it))
                .map(|it| &mut it.text)
                .filter(|it| it.len() < MAX_TEXT_BYTES);
            match text {
                Some(text) if pattern!(r"(?i)^\W*stderr\b").matches(line) => text.clear(),
                Some(text) if !line.contains("RUST_BACKTRACE") && !line.starts_with('─') => {
                    text.extend([line.trim_start(), "\n"])
                }
                _ => {}
            }
            continue;
        };
        let [word, binary, name] = [2, 3, 4].map(|group| found.get(group).map_or("", |it| it.as_str()));
        let outcome = match word {
            "SLOW" | "TERMINATING" | "TRMNTG" | "START" | "DELAY" | "RETRY" | "SETUP" | "SETUP PASS" => {
                continue;
            }
            "PASS" | "LEAK" => Pass,
            "SKIP" => Skip,
            _ => Fail,
        };
        cases.insert((binary, name), Case { retried: found.get(1).is_some(), ..Case::new(outcome, "") });
        last = Some((binary, name));
    }
    for ((binary, name), case) in cases {
        let target = binaries.get(binary);
        let unit = target.map_or(binary.into(), |it| reading.path(&it.src_path));
        reading.unit(&unit).target = target.map_or("--tests".into(), |it| it.flag());
        reading.add(&unit, name, case);
    }
    reading.report.is_blocked = output.contains("error: could not compile");
    sections.require_an_end().and(if unfinished == 0 { Ok(()) } else { Err(CUT_OFF.into()) })
}
