//! The test tasks of a Gradle project.

use super::interface::{Address, Capabilities, Runner, Selection, lines};
use super::jvm;
use crate::verify::format::reading::Reading;
use crate::verify::format::report::TestId;
use crate::verify::format::sections::Sections;
use crate::verify::shell::starts;
use crate::verify::toolchain::gradle::{Gradle, MARKS};
use crate::verify::toolchain::interface::{Kit, Toolchain};
use crate::verify::toolchain::project::{Command, Project};

pub struct GradleTest;

impl Runner for GradleTest {
    fn id(&self) -> &'static str {
        "gradle-test"
    }

    fn title(&self) -> &'static str {
        "Gradle"
    }

    fn toolchain(&self) -> Option<&'static dyn Toolchain> {
        Some(&Gradle)
    }

    fn capabilities(&self) -> Capabilities {
        jvm::capabilities()
    }

    fn kit(&self) -> Kit {
        Kit {
            files: &[
                ("shims/gradle/test.sh", include_str!("shim.sh")),
                ("shims/gradlew/test.sh", r#". "$scratch/shims/gradle/test.sh""#),
                ("gradle/init.gradle", include_str!("init.gradle")),
            ],
            ..Kit::default()
        }
    }

    fn detect(&self, project: &Project) -> Vec<Command> {
        let launcher = if project.has("gradlew") { "./gradlew" } else { "gradle" };
        let has_tests = project.has_any(MARKS) && project.has_below(|path| path.contains("src/test/"));
        has_tests.then(|| project.command(&format!("{launcher} test"))).into_iter().collect()
    }

    fn is_started_by(&self, words: &[String]) -> bool {
        starts(words, &["gradle", "gradlew"])
    }

    fn select(&self, selection: &Selection) -> Vec<(String, String)> {
        let patterns = jvm::chosen(selection).into_iter().flat_map(|(class, methods)| match methods {
            Some(methods) => Vec::from_iter(methods.iter().map(|method| format!("{class}.{method}*"))),
            None => vec![class.into()],
        });
        vec![("gradle".into(), lines(Vec::from_iter(patterns).iter().map(String::as_str)))]
    }

    fn read(&self, report: &[u8], reading: &mut Reading) -> Result<(), String> {
        jvm::read(&Sections::of(report), "build", reading)
    }

    fn address<'a>(&self, id: &'a TestId, path: &str) -> Option<Address<'a>> {
        jvm::address(id, path)
    }
}
