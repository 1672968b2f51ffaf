//! Any other runner that prints TAP.

mod report;

use super::interface::{Address, Capabilities, Runner, Selection, unnumbered};
use crate::verify::format::reading::Reading;
use crate::verify::format::report::TestId;
use crate::verify::language::{self, title::SEPARATOR};
use crate::verify::shell::starts;
use crate::verify::toolchain::interface::{Kit, Settings, Toolchain};
use crate::verify::toolchain::project::{Command, Project};

pub struct Tap;

impl Runner for Tap {
    fn id(&self) -> &'static str {
        "tap"
    }

    fn title(&self) -> &'static str {
        "TAP on the output"
    }

    fn toolchain(&self) -> Option<&'static dyn Toolchain> {
        None
    }

    fn capabilities(&self) -> Capabilities {
        Capabilities {
            has_free_titles: true,
            has_namesakes: true,
            may_run_elsewhere: true,
            runs_everything: true,
            has_placeless_units: true,
            ..Capabilities::default()
        }
    }

    fn settings(&self) -> Settings {
        Settings { files: &[".taprc"], ..Settings::default() }
    }

    fn kit(&self) -> Kit {
        Kit { files: &[("after/tap.sh", include_str!("after.sh"))], ..Kit::default() }
    }

    fn detect(&self, _project: &Project) -> Vec<Command> {
        Vec::new()
    }

    fn is_started_by(&self, words: &[String]) -> bool {
        starts(words.get(..1).unwrap_or_default(), &["tap", "bats"])
    }

    fn select(&self, _selection: &Selection) -> Vec<(String, String)> {
        Vec::new()
    }

    fn read(&self, report: &[u8], reading: &mut Reading) -> Result<(), String> {
        report::read(&String::from_utf8_lossy(report), reading)
    }

    /// If its unit is no file, any file that declares its titles will do.
    fn address<'a>(&self, id: &'a TestId, path: &str) -> Option<Address<'a>> {
        let (name, namesakes) = unnumbered(&id.name);
        let is_certain = path == id.unit;
        let may_be_there = is_certain || id.unit.ends_with(report::UNIT) && language::is_test_file(path);
        may_be_there.then(|| Address {
            titles: name.split(SEPARATOR).collect(),
            namesakes,
            is_certain,
            ..Address::default()
        })
    }
}
