//! What Maven and Gradle have in common. A unit is a class, after the folder of its module.

use super::interface::{Address, Capabilities, Selection};
use super::junit::address_in_class;
use crate::verify::format::junit::{Entry, each_asked_for};
use crate::verify::format::reading::Reading;
use crate::verify::format::report::TestId;
use crate::verify::format::sections::Sections;
use crate::verify::path::{file_name, folder_of, is_in, joined};
use crate::verify::pattern::pattern;
use crate::verify::toolchain::fails_to_compile;
use std::collections::{BTreeMap, BTreeSet};

pub fn capabilities() -> Capabilities {
    Capabilities { has_namesakes: true, ..Capabilities::default() }
}

/// Each chosen class, with the starts of its chosen methods' names. With none, all of it is to run.
pub fn chosen<'a>(selection: &Selection<'a>) -> BTreeMap<&'a str, Option<BTreeSet<&'a str>>> {
    let mut classes = BTreeMap::new();
    for id in &selection.tests {
        // A name to show may be any text, and selects nothing.
        let method = pattern!(r"^(\w+)(?:$|[(\[{])").group(&id.name).filter(|_| selection.by_name);
        let methods = classes.entry(file_name(&id.unit)).or_insert(Some(BTreeSet::new()));
        *methods = methods.take().zip(method).map(|(known, method)| &known | &BTreeSet::from([method]));
    }
    classes
}

/// `output` is the name of the folder that a module is built into.
pub fn read(sections: &Sections, output: &str, reading: &mut Reading) -> Result<(), String> {
    reading.report.is_blocked =
        fails_to_compile(&sections.text("output")) && sections.text("output").contains("BUILD FAIL");
    for (path, xml) in sections.all("xml") {
        let path = format!("/{}", reading.path(path));
        let module = path.rsplit_once(&format!("/{output}/")).map_or("", |it| it.0);
        each_asked_for(xml, |Entry { mut suites, class, name, case, .. }| {
            let class = Some(class).filter(|it| !it.is_empty()).or(suites.pop()).unwrap_or_default();
            let name = name.strip_suffix("()").unwrap_or(&name);
            reading.add(&joined(module, &class.replace('/', ".")), name, case);
        })?;
    }
    sections.require_an_end()
}

pub fn address<'a>(id: &'a TestId, path: &str) -> Option<Address<'a>> {
    is_in(folder_of(&id.unit), path).then(|| address_in_class(file_name(&id.unit), &id.name, path))?
}
