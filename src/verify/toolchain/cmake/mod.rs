//! CMake.

use super::holdings::Installed;
use super::interface::{CiSetup, FileNames, ManifestChange, Toolchain};
use super::project::Project;
use crate::verify::language::layout::{Layout, Part};
use crate::verify::pattern::pattern;

pub struct Cmake;

pub const MANIFEST: &str = "CMakeLists.txt";

/// The commands that are about tests, by their own name or by their target's.
fn test_pieces(text: &str) -> Layout {
    let mut layout = Layout::default();
    let is_about_tests = pattern!(r"(^|[^a-zA-Z]|g|unit)(test|TEST)|Test");
    let is_structure =
        pattern!(r"(?i)^(end)?(if|else|elseif|function|macro|foreach|while|option|project|message)$");
    let mut end = text.len();
    for found in
        pattern!(r"(?m)^[ \t]*((\w+)[ \t]*\(\s*(?:NAME\s+)?([^\s()]*)(?:[^()]|\([^()]*\))*\))").all(text)
    {
        let (Some(whole), Some(name), Some(first)) = (found.get(1), found.get(2), found.get(3)) else {
            continue;
        };
        if !is_structure.matches(name.as_str())
            && [name, first].iter().any(|it| is_about_tests.matches(it.as_str()))
        {
            layout.add_to("tests", &format!("{} {}", name.as_str(), first.as_str()), whole.range());
            end = whole.end();
        }
    }
    layout.scope_ends.insert("tests".into(), end);
    layout
}

impl Toolchain for Cmake {
    fn id(&self) -> &'static str {
        "cmake"
    }

    fn sign(&self) -> Option<&'static str> {
        Some("CMakeLists.txt with tests")
    }

    fn files(&self) -> FileNames {
        FileNames {
            marks: &[MANIFEST],
            manifests: &[MANIFEST],
            consulted: &[MANIFEST],
            test_settings: &["CTest{Config,Custom}.cmake*"],
            build_settings: &["cmake/**", "*.cmake", "CMake*Presets.json"],
            ..FileNames::default()
        }
    }

    fn ci_setup(&self, _project: &Project) -> CiSetup {
        CiSetup { packages: &["cmake"], ..CiSetup::default() }
    }

    fn installed(&self) -> Installed {
        Installed {
            never_part_if_marked: &[("build", "CMakeCache.txt")],
            outputs: &["build", "cmake-build-*"],
            ..Installed::default()
        }
    }

    fn split_manifest(&self, change: &ManifestChange) -> Option<Part> {
        Some(change.split_by(test_pieces))
    }

    fn fails_to_compile(&self, failure: &str) -> bool {
        pattern!(r"\.(c|cc|cpp|cxx|h|hh|hpp|hxx):\d+:\d+: (fatal )?error: |undefined reference to|Undefined symbols|CMake Error").matches(failure)
    }
}
