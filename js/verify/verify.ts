import { settings } from "../arguments.js";
import type { FailOn } from "../generated/types.js";
import { createMissionResult } from "../mission/result.js";
import { randomUuid } from "../random.js";
import { Driver } from "./driver.js";
import { Machine, type Run, type RunResult } from "./machine.js";
import { readHost, type Settings, settingsReads } from "./options.js";
import type { VerifyHost, VerifyOptions, VerifyResult } from "./types.js";

/** Past this, a time limit is as good as none. */
const LONGEST_TIMEOUT_MS = 1e12;

export const EXECUTOR_ID = "gatewright verify";

/** @internal */
export interface Verified {
  result: VerifyResult;
  failOn: FailOn;
}

function deeplyFrozen<T>(value: T): T {
  if (typeof value === "object" && value !== null) Object.values(value).forEach(deeplyFrozen);
  return Object.freeze(value);
}

/** With `elsewhere`, that answers for the runs, and the host only reads files. @internal */
export async function verifyThrough(
  host: VerifyHost,
  given: Settings,
  elsewhere?: (runs: Run[]) => RunResult[],
): Promise<Verified> {
  const { refactor, timeoutMs, missionId = randomUuid(), signal: _, onEvent: __, ...options } = given;
  const startedAtMs = Date.now();
  const [driver, machine] = [new Driver(host, given), await Machine.create()];
  let effect = await machine.start({
    base: await driver.list("base"),
    head: await driver.list("head"),
    ...{ baseId: host.ids?.base, headId: host.ids?.head, holdout: host.holdout, folder: host.folder, refactor },
    cache: host.cache !== undefined,
    variables: host.variables,
    checkout: host.checkout,
    freshTrees: elsewhere !== undefined,
    options: { ...options, timeout: timeoutMs && `${Math.ceil(Math.min(timeoutMs, LONGEST_TIMEOUT_MS))}ms` },
  });
  while (effect.type !== "done") {
    effect = await machine.step(
      elsewhere && effect.type === "run" ? { ran: elsewhere(effect.runs) } : await driver.perform(effect),
    );
  }
  const result = createMissionResult({
    ...effect.verdict,
    ...{ missionId, depth: 0, startedAtMs, finishedAtMs: Math.max(startedAtMs, Date.now()) },
    executorDiagnostics: { executorId: EXECUTOR_ID },
    proof: deeplyFrozen(effect.proof),
  });
  return { result: result as VerifyResult, failOn: effect.failOn };
}

/**
 * Judges a change by what each test does with it and without it, through a host that prepares trees and runs commands.
 * It rejects only if it can't start, is aborted, or a callback fails.
 */
export async function verifyChange(options: VerifyOptions): Promise<VerifyResult> {
  const { host, ...given } = settings(options, "options", { host: readHost, ...settingsReads() });
  return (await verifyThrough(host, given)).result;
}
