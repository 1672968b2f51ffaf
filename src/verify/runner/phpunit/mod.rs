//! PHPUnit.

use super::interface::{Address, Capabilities, Runner, Selection, any_of};
use crate::verify::format::junit::{Entry, each_asked_for};
use crate::verify::format::reading::Reading;
use crate::verify::format::report::{Case, TestId};
use crate::verify::path::{is_named, stem};
use crate::verify::proof::TestOutcome;
use crate::verify::shell::starts;
use crate::verify::toolchain::composer::{Composer, MARKS};
use crate::verify::toolchain::interface::{Kit, Settings, Toolchain};
use crate::verify::toolchain::project::{Command, Project};

const SETTINGS: &[&str] = &["phpunit{,.dist}.xml{,.dist}"];

pub struct Phpunit;

impl Runner for Phpunit {
    fn id(&self) -> &'static str {
        "phpunit"
    }

    fn title(&self) -> &'static str {
        "PHPUnit"
    }

    fn toolchain(&self) -> Option<&'static dyn Toolchain> {
        Some(&Composer)
    }

    fn capabilities(&self) -> Capabilities {
        Capabilities { reports_files: true, ..Capabilities::default() }
    }

    fn settings(&self) -> Settings {
        Settings { files: SETTINGS, ..Settings::default() }
    }

    fn collects(&self, path: &str) -> bool {
        is_named(&["?*Test.php"], path)
    }

    fn kit(&self) -> Kit {
        Kit { files: &[("php/phpunit.php", include_str!("hook.php"))], ..Kit::default() }
    }

    fn detect(&self, project: &Project) -> Vec<Command> {
        let folder = ["tests", "test", "Tests"]
            .into_iter()
            .find(|it| project.has_below(|path| path.starts_with(&format!("{it}/")) && self.collects(path)));
        let arguments = match folder {
            _ if project.has_any(SETTINGS) => String::new(),
            Some(folder) if project.is_last_resort || project.has_any(MARKS) => format!(" {folder}"),
            _ => return Vec::new(),
        };
        let own =
            project.command(&format!("vendor/bin/phpunit{arguments}")).provided("[ -x vendor/bin/phpunit ]");
        vec![own.or(project.command(&format!("phpunit{arguments}")))]
    }

    fn is_started_by(&self, words: &[String]) -> bool {
        starts(words, &["phpunit"])
    }

    fn select(&self, selection: &Selection) -> Vec<(String, String)> {
        let units = selection.chosen_units();
        let classes = units.iter().map(|it| {
            selection
                .units
                .get(it)
                .map(|it| it.target.as_str())
                .filter(|it| !it.is_empty())
                .unwrap_or(stem(it))
        });
        let names = selection.names(|name| name.split('[').next()).map_or(r"\w+".into(), any_of);
        let filter = format!(r"/\b(?:{})::(?:{names})(?: |#|$)/", any_of(classes));
        vec![("phpunit".into(), if units.is_empty() { String::new() } else { filter })]
    }

    fn read(&self, report: &[u8], reading: &mut Reading) -> Result<(), String> {
        each_asked_for(report, |Entry { mut suites, class, file, name, kind, case }| {
            // A test that asserts nothing has passed, for all that a verdict cares.
            let case = if kind.contains("Risky") { Case::new(TestOutcome::Pass, "") } else { case };
            let unit = if file.is_empty() { suites.pop().unwrap_or_default() } else { reading.path(&file) };
            reading.unit(&unit).target = class.rsplit('.').next().unwrap_or_default().into();
            let name = name
                .split_once(" with data set ")
                .map_or(name.clone(), |(method, set)| format!("{method}[{}]", set.trim_matches(['#', '"'])));
            reading.add(&unit, &name, case);
        })
    }

    fn address<'a>(&self, id: &'a TestId, path: &str) -> Option<Address<'a>> {
        let (name, case) = id.name.split_once('[').unwrap_or((&id.name, ""));
        (path == id.unit).then(|| Address {
            titles: vec![name],
            case,
            is_certain: true,
            ..Address::default()
        })
    }
}
