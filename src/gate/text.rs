//! The two texts that a builder sees. Programs rely on both formats.

use super::check::GateCheck;
use super::run::GateCheckResult;

/// One block for each failure, with its output unchanged.
pub fn verbatim_failures(results: &[GateCheckResult]) -> String {
    results.iter().filter(|result| !result.pass).map(failure_block).collect::<Vec<_>>().join("\n\n")
}

fn failure_block(result: &GateCheckResult) -> String {
    let GateCheck { name, command, .. } = &result.check;
    let exit = result.exit_code.map_or_else(|| "none".to_owned(), |code| code.to_string());
    let ending = match &result.signal {
        _ if result.timed_out => ", timed out".to_owned(),
        Some(signal) => format!(", killed by {signal}"),
        None => String::new(),
    };
    let output = if result.output.is_empty() { "(no output)" } else { &result.output };
    format!("FAIL {name} (exit {exit}{ending}, expected {})\n$ {command}\n{output}", result.check.expected())
}

/// The numbered checks.
pub fn gate_listing(checks: &[GateCheck]) -> String {
    let mut listing = "ACCEPTANCE GATE (immutable for this run):".to_owned();
    for (number, check) in (1usize..).zip(checks) {
        listing +=
            &format!("\n{number}. {}: `{}` (expect exit {})", check.name, check.command, check.expected());
    }
    listing
}
