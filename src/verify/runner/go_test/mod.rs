//! `go test`.

mod report;

use super::interface::{Address, Capabilities, Runner, Selection, lines};
use crate::verify::format::reading::Reading;
use crate::verify::format::report::TestId;
use crate::verify::path::folder_of;
use crate::verify::shell::starts_with_verb;
use crate::verify::toolchain::go::{Go, modules};
use crate::verify::toolchain::interface::{Kit, Toolchain};
use crate::verify::toolchain::project::{Command, Project};

pub struct GoTest;

impl Runner for GoTest {
    fn id(&self) -> &'static str {
        "go-test"
    }

    fn title(&self) -> &'static str {
        "go test"
    }

    fn toolchain(&self) -> Option<&'static dyn Toolchain> {
        Some(&Go)
    }

    fn capabilities(&self) -> Capabilities {
        Capabilities::default()
    }

    fn kit(&self) -> Kit {
        Kit { files: &[("shims/go/test.sh", include_str!("shim.sh"))], ..Kit::default() }
    }

    fn detect(&self, project: &Project) -> Vec<Command> {
        modules(project).iter().map(|folder| Command::new(folder, "go test ./...")).collect()
    }

    fn is_started_by(&self, words: &[String]) -> bool {
        starts_with_verb(words, &["go"], &["test"])
    }

    fn select(&self, selection: &Selection) -> Vec<(String, String)> {
        let names = selection.names(|name| name.split('/').next());
        let pattern =
            names.map(|names| ("go-names".into(), format!("^({})$", Vec::from_iter(names).join("|"))));
        [("go-packages".into(), lines(selection.chosen_units()))].into_iter().chain(pattern).collect()
    }

    fn read(&self, report: &[u8], reading: &mut Reading) -> Result<(), String> {
        report::read(&String::from_utf8_lossy(report), reading)
    }

    /// A unit is a package's folder.
    fn address<'a>(&self, id: &'a TestId, path: &str) -> Option<Address<'a>> {
        let is_in_package =
            path.ends_with("_test.go") && folder_of(path) == if id.unit == "." { "" } else { &id.unit };
        is_in_package.then(|| Address { titles: id.name.split('/').collect(), ..Address::default() })
    }
}
