// `verify` as one check of a gate, so that a loop's rounds, protected paths and checkpoints serve it too.

import type { GateHaltError } from "../gate/errors.js";
import type { ExecResult, GateCheck, MissionResult } from "../generated/types.js";
import type { VerifyResult, VerifySettings } from "./types.js";

/** Its command is a comment, so that no real check can be taken for it. */
export const VERIFY_CHECK: GateCheck = { name: "verify", command: "# gatewright verify" };

/** What a builder is told of a change that fell short: each reason with its failures, verbatim. */
export function feedbackOn({ state, failures }: VerifyResult): string {
  return [`gatewright verify judged the change ${state}.`, ...failures.map(({ message }) => message)].join("\n\n");
}

export function asCheckResult(result: VerifyResult): ExecResult {
  return result.success
    ? { exitCode: 0, output: result.verification.summary ?? "" }
    : { exitCode: 1, output: feedbackOn(result) };
}

/** What a builder is told beforehand. */
export function verifyTerms({ refactor, require = [] }: VerifySettings, hasHoldout = false): string {
  return [
    "Your change will be judged test by test.",
    refactor
      ? "Behaviour must stay the same, and tests must call the code that you change."
      : "At least one test, new or already failing, must fail without your change to the source and pass with it.",
    "You may add tests. Every test that passes now must still pass as it is: don't remove, skip or rewrite one.",
    require.length > 0 && `These tests must fail without your change and pass with it: ${require.join(", ")}.`,
    hasHoldout && "Tests that you can't see will be run too, so solve the general problem.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** The proof gives the verdict if the loop ran its course, and no other check is against it. */
export function withProof(result: MissionResult, ofLoop: unknown, verified: VerifyResult | undefined): MissionResult {
  const { reason, runs = [] } = ofLoop as Partial<GateHaltError>;
  if (verified === undefined || !(result.success || reason === "cap")) return result;
  const othersPass = runs.at(-1)?.results.every(({ pass, check }) => pass || check.command === VERIFY_CHECK.command);
  if (!othersPass && verified.state !== "FAILED")
    return { ...result, failures: [...result.failures, ...verified.failures] };
  const { state, verification, completionDecision, failures, proof } = verified;
  return {
    ...result,
    state,
    verification,
    completionDecision,
    proof,
    failures: othersPass ? failures : [...result.failures, ...failures],
  };
}
