import { gateListing, verbatimFailures } from "../../gate/checks.js";
import type { GateCheck, GateRun } from "../../generated/types.js";
import { verifyTerms } from "../../verify/check.js";
import { offerToGiveUp } from "../give-up.js";
import type { RunOptions } from "./options.js";

function paragraphs(...parts: (string | false)[]): string {
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}

export function builderPrompt(
  { task, verify }: RunOptions,
  checks: GateCheck[],
  protect: string[],
  failures = "",
): string {
  return paragraphs(
    task || "Change the project in this folder so that every check below passes.",
    checks.length > 0 && gateListing(checks),
    verify !== undefined && verifyTerms(verify.settings, verify.checkout.holdout !== undefined),
    offerToGiveUp(process.cwd()),
    protect.length > 0 && `These paths are protected, and any change to them fails the gate: ${protect.join(", ")}`,
    failures !== "" && `Your last attempt failed:\n\n${failures}`,
  );
}

export function repairTask(task: string, defective: GateRun): string {
  return paragraphs(
    task,
    `The task already has this gate:\n${JSON.stringify(defective.results.map(({ check }) => check))}`,
    verbatimFailures(defective),
    "Reply with the whole gate again. Replace each check that ended with exit 127 by one that tests the same " +
      "requirement with a program that is installed. Keep every other check exactly as it is.",
  );
}
