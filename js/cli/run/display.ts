// Progress goes to standard error, so that standard output holds only the result.

import { createInterface } from "node:readline/promises";
import { verbatimFailures } from "../../gate/checks.js";
import type { GateEvent } from "../../gate/exec.js";
import type { GateCheck, GateCheckResult, GateRunPurpose, MissionResult } from "../../generated/types.js";
import type { ShellDifferences } from "../../node/shell.js";
import type { Settings } from "../../verify/options.js";
import { outlineOf } from "../../verify/outline.js";
import type { VerifyResult } from "../../verify/types.js";
import { complain, counted, paint, paintState, printable, printableLines, showStatus } from "../terminal.js";
import { accepting } from "../verify/accepting.js";
import { textOf } from "../verify/display.js";

const MAX_SHOWN_FILES = 5;

function indented(text: string): string {
  return printableLines(text).trimEnd().replace(/^/gm, "    ");
}

function showResult(result: GateCheckResult, purpose: GateRunPurpose): void {
  const verdict = result.pass ? paint(process.stderr, "green", "PASS") : paint(process.stderr, "red", "FAIL");
  // A baseline is meant to fail, so its output is only noise.
  if (result.pass || purpose === "baseline") console.error(`  ${verdict} ${printable(result.check.name)}`);
  else
    console.error(
      `  ${verdict}${indented(verbatimFailures({ purpose, results: [result], pass: false })).slice("    FAIL".length)}`,
    );
}

/** A listener that shows each check as it runs. */
export function showProgress(): (event: GateEvent) => void {
  let shown = 0;
  return (event) => {
    showStatus("");
    if (event.type === "check_started") {
      const title = {
        baseline: "Baseline",
        evaluation: `Round ${event.round}`,
        repair: `Round ${event.round}, repaired gate`,
      };
      if (event.index === 0) console.error(title[event.purpose]);
      showStatus(`  .... ${event.check.name}`);
    } else if (event.type === "check_finished") {
      showResult(event.result, event.purpose);
      shown = event.index + 1;
    } else {
      // A failure of the protected paths follows the checks. It matters even in a baseline.
      for (const result of event.run.results.slice(shown)) showResult(result, "evaluation");
    }
  };
}

/** Shows checks that a model wrote, and asks whether they may run. */
export async function askConsent(checks: GateCheck[], isGiven: boolean, signal: AbortSignal): Promise<boolean> {
  console.error("A model wrote these checks. They will run in a shell, with your privileges:");
  for (const [index, { name, command, expectExit = 0 }] of checks.entries()) {
    console.error(`${index + 1}. ${printable(name)} (expect exit ${expectExit})\n${indented(command)}`);
  }
  if (isGiven) return true;
  if (!process.stdin.isTTY) {
    complain("there is no terminal to ask for consent; pass --yes to give it");
    return false;
  }
  // Without raw mode, Ctrl-C stays a signal.
  const terminal = createInterface({ input: process.stdin, output: process.stderr, terminal: false });
  const ended = new Promise<string>((resolve) => terminal.once("close", () => resolve("")));
  try {
    return /^y(es)?$/i.test((await Promise.race([terminal.question("Run them? [y/N] ", { signal }), ended])).trim());
  } finally {
    terminal.close();
  }
}

export function showRound(changed: string[] | undefined): void {
  if (changed === undefined) return;
  const names = [...changed.slice(0, MAX_SHOWN_FILES), ...(changed.length > MAX_SHOWN_FILES ? ["and more"] : [])].join(
    ", ",
  );
  console.error(printable(`  changed ${counted(changed.length, "file")}${names && `: ${names}`}`));
}

/** After a red run: how its checks' surroundings differ from the user's terminal, in case that is the cause. */
export function showDifferences({ shell, withheld, changed }: ShellDifferences): void {
  const variables = changed.length > 0 ? `, and with ${changed.join(", ")} set for an unattended run` : "";
  console.error(printable(`  (checks run in ${shell}, with no terminal or input${variables})`));
  if (withheld.length > 0)
    console.error(printable(`  (withheld as secrets: ${withheld.join(", ")}; --pass-env NAME gives a check one)`));
}

/** In a run, nothing to prove is not enough, so the headline has the state. */
export async function showMission(result: MissionResult, settings: Settings = {}): Promise<void> {
  const { state, verification, failures, proof } = result;
  const isProofsOwn = proof !== undefined && failures.length === proof.reasons.length;
  if (isProofsOwn) {
    const outline = { ...(await outlineOf(proof)), label: state };
    console.log(
      textOf(result as VerifyResult, outline, accepting(proof, settings, proof.refactor ? ["--refactor"] : [])),
    );
  } else console.log(`${paintState(state)}: ${printableLines(failures[0]?.message ?? verification.summary ?? "")}`);
}

export async function showStillRed(verified: VerifyResult | undefined): Promise<void> {
  const words = verified && (await outlineOf(verified.proof)).stillRed?.forPerson;
  if (words) console.error(`gatewright: ${printableLines(words)}`);
}
