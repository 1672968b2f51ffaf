import {
  type Awaitable,
  abortSignal,
  callback,
  duration,
  listOf,
  members,
  optional,
  settings,
  text,
  wholeNumberFrom,
  withDefault,
} from "../arguments.js";
import { codedError, describe, messageOf } from "../errors.js";
import type { MissionResult } from "../generated/types.js";
import { screenMissionResult } from "../screen/screens.js";
import { after, onAbort } from "../waiting.js";
import { aggregateMissionResults, type MissionSetResult } from "./aggregate.js";
import { LINEAGE, resultOf } from "./from-gate.js";
import { shouldContinueMissionChain } from "./result.js";
import { missionWasm } from "./wasm.js";

/** A piece of work that reports its own result. */
export interface Mission {
  missionId: string;
  /** In a chain, `previous` is the result of the mission before. */
  run: (context: { missionId: string; signal: AbortSignal; previous?: MissionResult }) => Awaitable<MissionResult>;
}

/** How a chain or a set runs. */
export interface MissionRunOptions {
  /** Starts no more missions, and gives those that are running a second to report before they count as cancelled. */
  signal?: AbortSignal | undefined;
  /** How long each mission may take. Then its `signal` aborts, and it is `TIMED_OUT`. There is no limit by default. */
  timeoutMs?: number | undefined;
  /** For the results made on behalf of missions that crash or never start. */
  parentMissionId?: string | undefined;
  /** For the same results. */
  depth?: number | undefined;
}

const MAX_MISSIONS = 1_000_000;
const TIMED_OUT = "mission_timed_out";
const GRACE_MS = 1000;

function readMissions(missions: unknown): Mission[] {
  const mission = (value: unknown, name: string): Mission => {
    const { missionId, run } = members(value, name, { missionId: text, run: callback<Mission["run"]> });
    return { missionId, run: (context) => run.call(value, context) };
  };
  return listOf(mission, MAX_MISSIONS)(missions, "missions");
}

function runReads() {
  return { signal: optional(abortSignal), timeoutMs: withDefault(duration, Infinity), ...LINEAGE };
}

function isAbort(thrown: unknown, signal: AbortSignal): boolean {
  try {
    const { name, code, reason } = Object(thrown) as Record<string, unknown>;
    return (
      signal.aborted &&
      (thrown === signal.reason || name === "AbortError" || code === "aborted" || reason === "aborted")
    );
  } catch {
    return false;
  }
}

/** Why a result can't stand as this mission's. `siblings` are the ids of the whole chain or set. */
function whyUnusable(result: unknown, missionId: string, siblings: ReadonlySet<string>): string | undefined {
  const issues = screenMissionResult(result);
  if (issues.length > 0) return `its result fails the screen: ${issues.join("; ")}`;
  try {
    const owner = (result as MissionResult).missionId;
    return owner === missionId || !siblings.has(owner)
      ? undefined
      : `it returned the result of another mission, ${describe(owner)}`;
  } catch (thrown) {
    return messageOf(thrown);
  }
}

/** @internal */
export class Supervisor {
  readonly #signal: AbortSignal;
  readonly #timeoutMs: number;
  readonly #lineage: object;
  readonly #ids: ReadonlySet<string>;

  constructor(missions: readonly { missionId: string }[], options: unknown) {
    this.#ids = new Set(missions.map(({ missionId }) => missionId));
    const { signal, timeoutMs, ...lineage } = settings(options, "options", runReads());
    this.#timeoutMs = timeoutMs;
    this.#signal = signal ?? new AbortController().signal;
    this.#lineage = lineage;
  }

  #standIn(missionId: string, code: string | undefined, message: string, startedAtMs = Date.now()): MissionResult {
    const times = { startedAtMs, finishedAtMs: Math.max(startedAtMs, Date.now()) };
    return resultOf(missionWasm.call("failureVerdict", code, message), { missionId, ...this.#lineage, ...times });
  }

  unstarted({ missionId }: Mission, why: string): MissionResult {
    return this.#standIn(missionId, "aborted", `it never started: ${why}`);
  }

  screened({ missionId }: Mission, result: unknown, startedAtMs?: number): MissionResult {
    const reason = whyUnusable(result, missionId, this.#ids);
    return reason === undefined ? (result as MissionResult) : this.#standIn(missionId, undefined, reason, startedAtMs);
  }

  async run(mission: Mission, previous?: MissionResult): Promise<MissionResult> {
    const [{ missionId, run }, signal, startedAtMs] = [mission, this.#signal, Date.now()];
    if (signal.aborted) return this.unstarted(mission, "the signal was aborted");
    const cleanUps: (() => void)[] = [];
    const own = this.#timeoutMs === Infinity ? undefined : new AbortController();
    let overdue: Error | undefined;
    try {
      const result = await new Promise((resolve, reject) => {
        cleanUps.push(onAbort(signal, () => cleanUps.push(after(GRACE_MS, () => reject(signal.reason)))));
        const giveUp = (): void => {
          overdue = codedError(TIMED_OUT, `it had not ended after ${this.#timeoutMs} ms`);
          reject(overdue);
          own?.abort(overdue);
        };
        if (own)
          cleanUps.push(
            after(this.#timeoutMs, giveUp),
            onAbort(signal, () => own.abort(signal.reason)),
          );
        Promise.resolve(run({ missionId, signal: own?.signal ?? signal, ...(previous && { previous }) })).then(
          resolve,
          reject,
        );
      });
      return this.screened(mission, result, startedAtMs);
    } catch (thrown) {
      const code = overdue ? TIMED_OUT : isAbort(thrown, signal) ? "aborted" : undefined;
      return this.#standIn(missionId, code, messageOf(thrown), startedAtMs);
    } finally {
      for (const cleanUp of cleanUps) cleanUp();
    }
  }

  /** Screens again, since a mission still holds its result and could have changed it. */
  aggregate(missions: Mission[], results: MissionResult[]): MissionSetResult {
    return aggregateMissionResults(missions.map((mission, index) => this.screened(mission, results[index])));
  }
}

/** Runs missions in order, until one fails. A throw or a defective result is `CRASHED`, and the rest are `CANCELLED`. */
export async function runMissionChain(
  missions: readonly Mission[],
  options: MissionRunOptions = {},
): Promise<MissionSetResult> {
  const chain = readMissions(missions);
  const supervisor = new Supervisor(chain, options);
  const results: MissionResult[] = [];
  for (const mission of chain) {
    const previous = results.at(-1);
    const mayStart = previous === undefined || shouldContinueMissionChain(previous);
    results.push(
      mayStart ? await supervisor.run(mission, previous) : supervisor.unstarted(mission, "the chain had stopped"),
    );
  }
  return supervisor.aggregate(chain, results);
}

/** Runs missions side by side, `concurrency` (4 by default) at a time. One that fails doesn't stop the others. */
export async function runMissionSet(
  missions: readonly Mission[],
  options: MissionRunOptions & { concurrency?: number | undefined } = {},
): Promise<MissionSetResult> {
  const set = readMissions(missions);
  const { concurrency, ...shared } = settings(options, "options", {
    ...runReads(),
    concurrency: withDefault(wholeNumberFrom(1), 4),
  });
  const supervisor = new Supervisor(set, shared);
  const results: MissionResult[] = [];
  const queue = set.entries();
  const work = async (): Promise<void> => {
    for (const [index, mission] of queue) results[index] = await supervisor.run(mission);
  };
  await Promise.all(Array.from({ length: Math.min(concurrency, set.length) }, work));
  return supervisor.aggregate(set, results);
}
