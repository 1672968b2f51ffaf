import { gateListing, verbatimFailures } from "../../gate/checks.js";
import type { GateCheck, GateRun } from "../../generated/types.js";
import { offerToGiveUp } from "../give-up.js";
import type { RunOptions } from "./options.js";

function paragraphs(...parts: (string | false)[]): string {
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}

function verifyTerms({ settings: { refactor, require = [] }, checkout }: NonNullable<RunOptions["verify"]>): string {
  return [
    "Your change will be judged test by test.",
    refactor
      ? "Behaviour must stay the same, and tests must call the code that you change."
      : "At least one test, new or already failing, must fail without your change to the source and pass with it.",
    "You may add tests. Every test that passes now must still pass as it is: don't remove, skip or rewrite one.",
    require.length > 0 && `These tests must fail without your change and pass with it: ${require.join(", ")}.`,
    checkout.holdout !== undefined && "Tests that you can't see will be run too, so solve the general problem.",
  ]
    .filter(Boolean)
    .join(" ");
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
    verify !== undefined && verifyTerms(verify),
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
