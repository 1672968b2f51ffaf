//! Cargo.

use super::holdings::{BuildFolder, Installed};
use super::interface::{CiSetup, FileNames, ManifestChange, Toolchain};
use super::keys::{Keys, read_toml, split_toml};
use super::project::Project;
use crate::verify::language::layout::Part;
use crate::verify::pattern::pattern;

pub struct Cargo;

const MANIFEST: &str = "Cargo.toml";
const DEVELOPMENT_KEYS: &[Keys] = &[&["dev-dependencies"], &["target", "*", "dev-dependencies"]];
const TEST_KEYS: &[Keys] = &[
    &["test"],
    &["profile", "test"],
    &["package", "autotests"],
    &["lib", "test"],
    &["lib", "doctest"],
    &["lib", "harness"],
];

/// The flags that cover all of a project, if the folder is one.
pub fn flags_for_all(project: &Project) -> Option<&'static str> {
    let is_workspace = read_toml(project.text(MANIFEST)).is_some_and(|it| it.contains_key("workspace"));
    project.has(MANIFEST).then_some(if is_workspace { " --workspace" } else { "" })
}

impl Toolchain for Cargo {
    fn id(&self) -> &'static str {
        "cargo"
    }

    fn sign(&self) -> Option<&'static str> {
        Some("Cargo.toml")
    }

    fn files(&self) -> FileNames {
        FileNames {
            extensions: &["rs"],
            marks: &[MANIFEST],
            manifests: &[MANIFEST],
            lockfiles: &["Cargo.lock"],
            consulted: &[MANIFEST],
            test_settings: &[".cargo/config{,.toml}", "nextest.toml"],
            build_settings: &["{rustfmt,clippy,deny,Cross,release,rust-toolchain}.toml", "rust-toolchain"],
            package: Some(MANIFEST),
        }
    }

    fn ci_setup(&self, _project: &Project) -> CiSetup {
        CiSetup { image: Some("rust:1-trixie".into()), packages: &["cargo"], ..CiSetup::default() }
    }

    fn installed(&self) -> Installed {
        Installed {
            never_part_if_marked: &[("target", "CACHEDIR.TAG")],
            inherited: &["rust-toolchain", "rust-toolchain.toml"],
            build_folder: Some(BuildFolder {
                variable: "CARGO_TARGET_DIR",
                folder: "target",
                parts: &["debug/deps", "debug/build", "debug/.fingerprint"],
                programs: "deps",
            }),
            ..Installed::default()
        }
    }

    fn split_manifest(&self, change: &ManifestChange) -> Option<Part> {
        split_toml(change.base, change.head, &change.test_keys(DEVELOPMENT_KEYS, TEST_KEYS))
    }

    fn fails_to_compile(&self, failure: &str) -> bool {
        pattern!(r"(?m)^error\[E\d{4}\]: ").matches(failure)
    }

    fn lacks_a_name(&self, failure: &str) -> bool {
        failure.contains("Couldn't compile the test")
    }
}
