//! Any other runner, by the JUnit XML or TRX that the user says it writes.

use super::interface::{Address, Capabilities, Runner, Selection, unnumbered};
use crate::verify::format::reading::Reading;
use crate::verify::format::report::TestId;
use crate::verify::format::{junit, trx};
use crate::verify::path::stem;
use crate::verify::toolchain::interface::{Kit, Toolchain};
use crate::verify::toolchain::project::{Command, Project};

pub struct Junit;

impl Runner for Junit {
    fn id(&self) -> &'static str {
        "junit"
    }

    fn title(&self) -> &'static str {
        "JUnit XML"
    }

    fn toolchain(&self) -> Option<&'static dyn Toolchain> {
        None
    }

    fn capabilities(&self) -> Capabilities {
        Capabilities {
            has_namesakes: true,
            may_run_elsewhere: true,
            has_placeless_units: true,
            ..Capabilities::default()
        }
    }

    fn kit(&self) -> Kit {
        Kit::default()
    }

    fn detect(&self, _project: &Project) -> Vec<Command> {
        Vec::new()
    }

    fn is_started_by(&self, _words: &[String]) -> bool {
        false
    }

    fn select(&self, _selection: &Selection) -> Vec<(String, String)> {
        Vec::new()
    }

    fn read(&self, report: &[u8], reading: &mut Reading) -> Result<(), String> {
        if trx::is_trx(report) { trx::read(report, reading) } else { junit::read(report, reading) }
    }

    fn address<'a>(&self, id: &'a TestId, path: &str) -> Option<Address<'a>> {
        address_in_class(&id.unit, &id.name, path)
    }
}

/// A unit is a file, or a class with what holds it: `shop.CartTest$Totals`, or `tests.test_cart.TestTotals`.
pub fn address_in_class<'a>(unit: &'a str, name: &'a str, path: &str) -> Option<Address<'a>> {
    let is_file = path == unit || path.strip_suffix(unit).is_some_and(|it| it.ends_with('/'));
    let mut titles: Vec<_> =
        unit.split(['.', '$', '+']).skip_while(|it| is_file || *it != stem(path)).collect();
    if titles.is_empty() && !is_file {
        return None;
    }
    // A file that is named after its class declares it. Any other is a module, which is no part of a title.
    if titles.first().is_some_and(|it| !it.starts_with(char::is_uppercase)) {
        titles.remove(0);
    }
    let (name, _) = unnumbered(name);
    let (name, case) = name.split_once(['[', '(', '{']).unwrap_or((name, ""));
    titles.push(name);
    Some(Address { titles, case, is_certain: true, ..Address::default() })
}
