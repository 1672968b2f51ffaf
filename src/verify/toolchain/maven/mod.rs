//! Maven.

use super::holdings::Installed;
use super::interface::{CiSetup, FileNames, ManifestChange, Toolchain};
use super::project::Project;
use super::steps::through_shims;
use crate::verify::language::layout::{Layout, Part};
use crate::verify::path::file_name;
use crate::verify::pattern::pattern;

pub struct Maven;

const MANIFEST: &str = "pom.xml";

/// A POM's dependencies for tests, and its settings of Surefire.
fn test_pieces(text: &str, with_dependencies: bool) -> Layout {
    let mut layout = Layout::default();
    let elements = pattern!(
        r"(?s)<!--.*?-->|<dependencyManagement>.*?</dependencyManagement>|<plugin>.*?</plugin>|<dependency>.*?</dependency>",
        r"|</dependencies>|</plugins>",
    );
    for element in elements.all(text).filter_map(|it| it.get(0)) {
        let (own, span) = (element.as_str(), element.range());
        let artifact = pattern!(r"<artifactId>([^<]*)").group(own).unwrap_or_default();
        if own.starts_with("<dependency>") && own.contains("<scope>test</scope>") && with_dependencies {
            layout.add_to("</dependencies>", artifact, span);
        } else if own.starts_with("<plugin>") && artifact == "maven-surefire-plugin" {
            layout.add_to("</plugins>", artifact, span);
        } else if own.starts_with("</") {
            layout.scope_ends.entry(own.into()).or_insert(span.start);
        }
    }
    layout
}

impl Toolchain for Maven {
    fn id(&self) -> &'static str {
        "maven"
    }

    fn sign(&self) -> Option<&'static str> {
        Some(MANIFEST)
    }

    fn files(&self) -> FileNames {
        FileNames {
            marks: &[MANIFEST],
            manifests: &[MANIFEST],
            test_settings: &[".mvn/{maven,jvm}.config"],
            build_settings: &["mvnw{,.cmd}"],
            ..FileNames::default()
        }
    }

    fn ci_setup(&self, _project: &Project) -> CiSetup {
        CiSetup::of_java(&["default-jdk-headless", "maven"])
    }

    fn installed(&self) -> Installed {
        Installed { outputs: &["target"], ..Installed::default() }
    }

    fn split_manifest(&self, change: &ManifestChange) -> Option<Part> {
        Some(change.split_by(|text| test_pieces(text, change.with_dependencies)))
    }

    fn launch(&self, command: &str) -> Option<String> {
        (command == "./mvnw test").then(|| self.keep_hooks(command.into()))
    }

    fn keep_hooks(&self, command: String) -> String {
        through_shims(&command, |words| words.first().is_some_and(|it| file_name(it) == "mvnw"))
    }

    fn fails_to_compile(&self, failure: &str) -> bool {
        pattern!(r"\.(java|kt):\s?\[\d+,\s?\d+\]|COMPILATION ERROR").matches(failure)
    }
}
