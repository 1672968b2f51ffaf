// `verify` as one check of a gate, so that a loop's rounds, protected paths and checkpoints serve it too.

import { VERIFY_COMMAND } from "../generated/tables.js";
import type { ExecResult, GateCheck } from "../generated/types.js";
import type { VerifyResult } from "../verify/types.js";
import { verdictIn } from "./ending.js";
import { missionWasm } from "./wasm.js";

export const VERIFY_CHECK: GateCheck = { name: "verify", command: VERIFY_COMMAND };

/** What the check gives in the baseline, when there is no change to judge. */
export const NOTHING_PROVEN: ExecResult = { exitCode: 1, output: "no test is proven yet" };

export function asCheckResult(result: VerifyResult): ExecResult {
  if (result.success) return { exitCode: 0, output: result.verification.summary ?? "" };
  return { exitCode: 1, output: missionWasm.call("feedback", verdictIn(result)) };
}
