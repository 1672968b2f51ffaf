//! A runner may report a file that declares no test, since it ran to its end. That is a test only if it asserts something.

use crate::Error;
use crate::verify::change::sides::{Change, SideOf};
use crate::verify::effect::{Side, TreeName};
use crate::verify::format::report::Report;
use crate::verify::host::Host;
use crate::verify::language::assertions::Assertions;
use crate::verify::language::resolver::Opened;

fn is_a_test(change: &Change, side: Side, path: &str) -> bool {
    let library = SideOf(change, side);
    let mut assertions = Assertions::new(&library);
    let asserts = match change.files.open(side, path) {
        Opened::Parsed(script) => script.outline.tests.is_empty() && assertions.at_top_level(script),
        Opened::Pending => !assertions.resolver.pending.insert(path.into()),
        // It may be a test that the change loses. A file that no side has is held out, or is build output.
        Opened::Unparsable => true,
    };
    change.files.want(side, assertions.resolver.pending.into_iter().filter(|_| !asserts));
    asserts
}

pub async fn drop_idle_scripts(
    host: &Host,
    change: &mut Change,
    tree: TreeName,
    report: &mut Report,
) -> Result<(), Error> {
    let side = if matches!(tree, TreeName::A | TreeName::D) { Side::Base } else { Side::Head };
    loop {
        let scripts = report.units.iter().filter(|(_, unit)| unit.is_script).map(|(path, _)| path);
        let idle: Vec<_> = scripts.filter(|path| !is_a_test(change, side, path)).cloned().collect();
        if !change.files.has_wants() {
            idle.iter().for_each(|path| drop(report.units.remove(path)));
            return Ok(());
        }
        change.files.read_what_is_wanted(host).await?;
    }
}
