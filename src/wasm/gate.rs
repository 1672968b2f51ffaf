//! Designs, runs and the loop; and what the MCP proxy decides, since this module has the globs.

#![no_main]
#![expect(missing_docs, reason = "each export is the function that it calls")]

use gatewright::approval::logins::Newcomer;
use gatewright::approval::rules::ToolRules;
use gatewright::approval::target::Launch;
use gatewright::gate::check::{self, GateCheck, ProposedCheck};
use gatewright::gate::excerpt::{self, Ends, Passage, Piece};
use gatewright::gate::machine::{self, Event, LoopLimits, LoopState, Step};
use gatewright::gate::prompt::{self, CompletionRequest};
use gatewright::gate::run::{ExecResult, GateCheckResult, GateRun, GateRunPurpose};
use gatewright::gate::{design, protect, shell, text};
use gatewright::json::wire::{Wire, parse};
use gatewright::wasm::{Answer, give, list, take};
use gatewright::{digest, duration, json, quoting};
use gatewright::{mask::Mask, secrets};
use tsify::Ts;
use wasm_bindgen::prelude::*;

list!(ProposedChecks, ProposedCheck, Deserialize);
list!(Checks, GateCheck, Serialize, Deserialize);
list!(Results, GateCheckResult, Deserialize);
list!(Pairs, (String, String), Deserialize);
list!(Passages, Passage, Serialize, Deserialize);
list!(Pieces, Piece, Serialize);
list!(Names, String, Serialize, Deserialize);

#[wasm_bindgen(js_name = validateGate)]
pub fn validate_gate(proposed: Ts<ProposedChecks>) -> Answer<Checks> {
    give(&Checks(check::require_valid(take(&proposed)?.0)?))
}

#[wasm_bindgen(js_name = gateListing)]
pub fn gate_listing(checks: Ts<Checks>) -> Result<String, JsValue> {
    Ok(text::gate_listing(&take(&checks)?.0))
}

#[wasm_bindgen(js_name = verbatimFailures)]
pub fn verbatim_failures(results: Ts<Results>) -> Result<String, JsValue> {
    Ok(text::verbatim_failures(&take(&results)?.0))
}

#[wasm_bindgen(js_name = parseDesign)]
pub fn parse_design(reply: &str) -> Answer<Checks> {
    give(&Checks(design::parse_design(reply)?))
}

#[wasm_bindgen(js_name = parseGateFile)]
pub fn parse_gate_file(text: &str) -> Answer<Checks> {
    give(&Checks(gatewright::gate::parse_gate_file(text)?))
}

#[wasm_bindgen(js_name = designRequest)]
pub fn design_request(task: &str, rejection: Option<String>) -> Answer<CompletionRequest> {
    give(&prompt::design_request(task, rejection.as_deref()))
}

#[wasm_bindgen]
pub fn passages(units: &[u16]) -> Answer<Passages> {
    give(&Passages(excerpt::passages(units)))
}

#[wasm_bindgen]
pub fn excerpt(
    start: &[u16],
    end: &[u16],
    total: f64,
    passages: Ts<Passages>,
    limit: usize,
) -> Answer<Pieces> {
    give(&Pieces(excerpt::excerpt(&Ends { start, end, total: total as u64 }, &take(&passages)?.0, limit)))
}

#[wasm_bindgen(js_name = judgeCheck)]
pub fn judge_check(check: Ts<GateCheck>, report: Ts<ExecResult>) -> Answer<GateCheckResult> {
    give(&GateCheckResult::judge(take(&check)?, take(&report)?))
}

#[wasm_bindgen(js_name = concludeRun)]
pub fn conclude_run(purpose: Ts<GateRunPurpose>, results: Ts<Results>) -> Answer<GateRun> {
    give(&GateRun::new(take(&purpose)?, take(&results)?.0))
}

#[wasm_bindgen(js_name = startLoop)]
pub fn start_loop(checks: Ts<Checks>, limits: Ts<LoopLimits>) -> Answer<Step> {
    give(&machine::start(take(&checks)?.0, take(&limits)?))
}

#[wasm_bindgen(js_name = stepLoop)]
pub fn step_loop(state: Ts<LoopState>, event: Ts<Event>) -> Answer<Step> {
    give(&machine::step(take(&state)?, take(&event)?))
}

#[wasm_bindgen(js_name = maskedVariables)]
pub fn masked_variables(variables: Ts<Pairs>) -> Answer<Names> {
    give(&Names(take(&variables)?.0.into_iter().filter(secrets::is_masked).map(|(name, _)| name).collect()))
}

#[wasm_bindgen]
pub fn masked(variables: Ts<Pairs>, text: &str) -> Result<String, JsValue> {
    Ok(Mask::new(&take(&variables)?.0).text(text).into())
}

#[wasm_bindgen(js_name = withheldVariables)]
pub fn withheld_variables(variables: Ts<Pairs>) -> Answer<Names> {
    give(&Names(secrets::withheld(&take(&variables)?.0)))
}

#[wasm_bindgen(js_name = protectedChanges)]
pub fn protected_changes(
    before: Ts<Pairs>,
    after: Ts<Pairs>,
    named: Ts<Names>,
    ignore: Ts<Names>,
) -> Answer<Names> {
    give(&Names(protect::changes(&take(&before)?.0, &take(&after)?.0, &take(&named)?.0, &take(&ignore)?.0)))
}

/// For each name in a folder, whether it is ignored. Lists cross as one text with a NUL after each item, which is far quicker.
#[wasm_bindgen(js_name = ignoredIn)]
pub fn ignored_in(folder: &str, names: &str, named: &str, ignore: &str) -> Vec<u8> {
    let [named, ignore] =
        [named, ignore].map(|it| it.split_terminator('\0').map(String::from).collect::<Vec<_>>());
    names
        .split_terminator('\0')
        .map(|name| protect::is_ignored(&format!("{folder}{name}"), &named, &ignore).into())
        .collect()
}

#[wasm_bindgen(js_name = matchesIn)]
pub fn matches_in(folder: &str, names: &str, glob: &str) -> Vec<u8> {
    names
        .split_terminator('\0')
        .map(|name| protect::matches(glob, &format!("{folder}{name}")).into())
        .collect()
}

#[wasm_bindgen(js_name = scriptOf)]
pub fn script_of(check: Ts<GateCheck>) -> Result<String, JsValue> {
    Ok(take(&check)?.script())
}

#[wasm_bindgen(js_name = misreadBySh)]
pub fn misread_by_sh(command: &str) -> Option<String> {
    shell::misread_by_sh(command).map(String::from)
}

#[wasm_bindgen(js_name = mayHideFailure)]
pub fn may_hide_failure(check: Ts<GateCheck>) -> Result<Option<String>, JsValue> {
    Ok(shell::may_hide_failure(&take(&check)?).map(String::from))
}

#[wasm_bindgen]
pub fn quoted(word: &str) -> String {
    quoting::quoted(word)
}

#[wasm_bindgen]
pub fn milliseconds(time: &str) -> Option<f64> {
    duration::milliseconds(time)
}

#[wasm_bindgen(js_name = canonicalJson)]
pub fn canonical_json(text: &str) -> Option<String> {
    json::canonical(text.as_bytes())
}

#[wasm_bindgen(js_name = extendDigest)]
pub fn extend_digest(state: &[u8], text: &str) -> Vec<u8> {
    digest::extended(state, text.as_bytes())
}

#[wasm_bindgen(js_name = finishDigest)]
pub fn finish_digest(state: &[u8], text: &str) -> String {
    digest::finished(state, text.as_bytes())
}

/// With the server's tools, a rule must also match one of them.
#[wasm_bindgen(js_name = faultInToolRules)]
pub fn fault_in_tool_rules(rules: &str, tools: Option<String>) -> Result<Option<String>, JsValue> {
    let rules: ToolRules = parse(rules)?;
    Ok(match tools {
        Some(tools) => rules.fault_among(&parse::<Vec<_>>(&tools)?),
        None => rules.fault(),
    })
}

#[wasm_bindgen(js_name = ruleOnTool)]
pub fn rule_on_tool(
    rules: &str,
    tool: &str,
    is_read_only: bool,
    policy: Option<String>,
) -> Result<String, JsValue> {
    Ok(parse::<ToolRules>(rules)?.rule_on(&parse(tool)?, is_read_only, policy.as_deref()).to_json())
}

#[wasm_bindgen(js_name = targetOf)]
pub fn target_of(launch: &str) -> Result<String, JsValue> {
    Ok(parse::<Launch>(launch)?.target().to_json())
}

#[wasm_bindgen(js_name = admitLogin)]
pub fn admit_login(newcomer: &str) -> Result<String, JsValue> {
    Ok(parse::<Newcomer>(newcomer)?.admit().to_json())
}
