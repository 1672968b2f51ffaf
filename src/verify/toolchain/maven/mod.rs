//! Maven.

use super::interface::{FileNames, Toolchain};
use super::project::Project;

pub struct Maven;

impl Toolchain for Maven {
    fn id(&self) -> &'static str {
        "maven"
    }

    fn files(&self) -> FileNames {
        FileNames { build_settings: &["pom.xml"], ..FileNames::default() }
    }

    fn example(&self, project: &Project) -> Option<&'static str> {
        project.has("pom.xml").then_some("--report '**/surefire-reports/TEST-*.xml' -- mvn test")
    }
}
