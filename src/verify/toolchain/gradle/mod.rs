//! Gradle.

use super::holdings::Installed;
use super::interface::{CiSetup, FileNames, ManifestChange, Toolchain};
use super::project::Project;
use super::steps::through_shims;
use crate::verify::language::layout::{Layout, Part};
use crate::verify::path::file_name;
use crate::verify::pattern::pattern;

pub struct Gradle;

pub const MARKS: &[&str] = &["{build,settings}.gradle{,.kts}"];

/// A build script's dependencies for tests, and the blocks that set up its test tasks.
fn test_pieces(text: &str, with_dependencies: bool) -> Layout {
    let mut layout = Layout::default();
    let opening = pattern!(r"(?m)^dependencies\s*\{").all(text).last().and_then(|it| it.get(0));
    layout.scope_ends.extend(opening.map(|it| ("dependencies".into(), it.end())));
    let pieces = pattern!(
        r"(?m)^[ \t]*(test(?:Implementation|RuntimeOnly|CompileOnly|AnnotationProcessor)\b[^{\n]*[^{(,\s])[ \t\r]*$",
        r#"|^(?:test|tasks\.(?:test|named\b.*["']test["'].*|withType\b.*\bTest\b.*))\s*\{(?:.*\}[ \t\r]*$|(?s:.*?)\n\})"#,
    );
    for found in pieces.all(text) {
        match (found.get(1), found.get(0)) {
            (Some(line), _) if with_dependencies => {
                layout.add_to("dependencies", line.as_str(), line.range())
            }
            (None, Some(block)) => layout.add_to("", "test", block.range()),
            _ => {}
        }
    }
    layout
}

impl Toolchain for Gradle {
    fn id(&self) -> &'static str {
        "gradle"
    }

    fn sign(&self) -> Option<&'static str> {
        Some("build.gradle")
    }

    fn files(&self) -> FileNames {
        FileNames {
            marks: MARKS,
            manifests: &["build.gradle", "build.gradle.kts"],
            build_settings: &["*.{gradle,kts}", "gradle.properties", "gradlew{,.bat}", "gradle/**"],
            ..FileNames::default()
        }
    }

    fn ci_setup(&self, _project: &Project) -> CiSetup {
        CiSetup::of_java(&["default-jdk-headless"])
    }

    fn installed(&self) -> Installed {
        Installed {
            never_part: &[".gradle", ".kotlin"],
            outputs: &["build", ".gradle", ".kotlin"],
            ..Installed::default()
        }
    }

    fn split_manifest(&self, change: &ManifestChange) -> Option<Part> {
        Some(change.split_by(|text| test_pieces(text, change.with_dependencies)))
    }

    fn launch(&self, command: &str) -> Option<String> {
        (command == "./gradlew test").then(|| self.keep_hooks(command.into()))
    }

    fn keep_hooks(&self, command: String) -> String {
        through_shims(&command, |words| words.first().is_some_and(|it| file_name(it) == "gradlew"))
    }

    fn fails_to_compile(&self, failure: &str) -> bool {
        pattern!(r"(?m)\.java:\d+: error: |^e: \S+\.kt|Compilation (failed|error)[;.] [sS]ee")
            .matches(failure)
    }
}
