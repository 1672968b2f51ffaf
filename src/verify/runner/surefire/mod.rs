//! Surefire, which runs the tests of a Maven project.

use super::interface::{Address, Capabilities, Runner, Selection};
use super::jvm;
use crate::verify::format::reading::Reading;
use crate::verify::format::report::{CUT_OFF, TestId};
use crate::verify::format::sections::Sections;
use crate::verify::shell::starts;
use crate::verify::toolchain::interface::{Kit, Toolchain};
use crate::verify::toolchain::maven::Maven;
use crate::verify::toolchain::project::{Command, Project};
use std::collections::BTreeSet;

pub struct Surefire;

impl Runner for Surefire {
    fn id(&self) -> &'static str {
        "surefire"
    }

    fn title(&self) -> &'static str {
        "Maven"
    }

    fn toolchain(&self) -> Option<&'static dyn Toolchain> {
        Some(&Maven)
    }

    fn capabilities(&self) -> Capabilities {
        jvm::capabilities()
    }

    fn kit(&self) -> Kit {
        Kit {
            files: &[
                ("shims/mvn/test.sh", include_str!("shim.sh")),
                ("shims/mvnw/test.sh", r#". "$scratch/shims/mvn/test.sh""#),
            ],
            ..Kit::default()
        }
    }

    fn detect(&self, project: &Project) -> Vec<Command> {
        let launcher = if project.has("mvnw") { "./mvnw" } else { "mvn" };
        project.has("pom.xml").then(|| project.command(&format!("{launcher} test"))).into_iter().collect()
    }

    fn is_started_by(&self, words: &[String]) -> bool {
        starts(words, &["mvn", "mvnw"])
    }

    fn select(&self, selection: &Selection) -> Vec<(String, String)> {
        let pattern =
            |(class, methods): (&str, Option<BTreeSet<&str>>)| match (class.split_once('$'), methods) {
                (Some((outer, _)), _) => format!("{outer}*"),
                (None, Some(methods)) => format!("{class}#{}*", Vec::from_iter(methods).join("*+")),
                (None, None) => class.into(),
            };
        // Failsafe runs all the integration tests, and Surefire must not run them too.
        let classes = jvm::chosen(selection).into_iter().filter(|it| !it.0.ends_with("IT"));
        vec![("surefire".into(), Vec::from_iter(classes.map(pattern)).join(","))]
    }

    fn read(&self, report: &[u8], reading: &mut Reading) -> Result<(), String> {
        let sections = Sections::of(report);
        jvm::read(&sections, "target", reading)?;
        if sections.text("output").contains("The forked VM terminated") {
            Err(CUT_OFF.into())
        } else {
            Ok(())
        }
    }

    fn address<'a>(&self, id: &'a TestId, path: &str) -> Option<Address<'a>> {
        jvm::address(id, path)
    }
}
