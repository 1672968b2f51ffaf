//! Gradle.

use super::interface::{FileNames, Toolchain};
use super::project::Project;

pub struct Gradle;

impl Toolchain for Gradle {
    fn id(&self) -> &'static str {
        "gradle"
    }

    fn files(&self) -> FileNames {
        FileNames { build_settings: &["*.{gradle,kts}"], ..FileNames::default() }
    }

    fn example(&self, project: &Project) -> Option<&'static str> {
        let is_there = project.has("build.gradle") || project.has("build.gradle.kts");
        is_there.then_some("--report '**/test-results/**/TEST-*.xml' -- ./gradlew test")
    }
}
