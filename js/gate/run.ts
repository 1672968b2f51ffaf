import { oneOf, settings } from "../arguments.js";
import { RUN_PURPOSES } from "../generated/tables.js";
import type { GateCheck, GateCheckResult, GateRun } from "../generated/types.js";
import { readGate } from "./checks.js";
import { type Exec, emit, execute, type RunGateOptions, runnerReads } from "./exec.js";
import { gateWasm } from "./wasm.js";

export async function runGateWith(
  defaultExec: Exec | undefined,
  checks: unknown,
  why: unknown,
  options: unknown,
): Promise<GateRun> {
  const gate = readGate(checks, "checks");
  const purpose = oneOf(RUN_PURPOSES)(why, "purpose");
  const runner = settings(options, "options", runnerReads(defaultExec));
  const results: GateCheckResult[] = [];
  for (const [index, check] of gate.entries()) {
    await emit(runner, { type: "check_started", purpose, index, check });
    const result = gateWasm.call("judgeCheck", check, await execute(runner, gateWasm.call("scriptOf", check)));
    results.push(result);
    await emit(runner, { type: "check_finished", purpose, index, result });
  }
  const run = gateWasm.call("concludeRun", purpose, results);
  await emit(runner, { type: "run_finished", purpose, run });
  return run;
}

/** Runs every check once, in order, through `options.exec`. The run passes if all of them do. */
export function runGate(
  checks: readonly GateCheck[],
  purpose: GateRun["purpose"],
  options: RunGateOptions & { exec: Exec },
): Promise<GateRun> {
  return runGateWith(undefined, checks, purpose, options);
}
