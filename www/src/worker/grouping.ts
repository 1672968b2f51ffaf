// Gate runs and their results, gathered into loops.

import { type Log, parseEntry, scan } from "./log";
import { instant, member, phrase } from "./members";

export interface Loop {
  runs: number[];
  mission?: number;
  first: number;
  startedAt?: number;
  builder: string;
}

/** The codes of a loop that ends before its baseline. */
const NEVER_AFTER_A_RUN = /^(invalid_|design_)/;
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

/**
 * The loops, oldest first. Runs without a loop's id, as the first release wrote them, go by their order: a loop starts
 * at a baseline, and is over once a clean run passes or a result follows.
 */
export async function findLoops(log: Log): Promise<Loop[]> {
  const { catalog } = log;
  const ids = Uint32Array.from([
    ...catalog.select({ type: "gateRun" }),
    ...catalog.select({ type: "missionResult" }),
  ]).sort();
  const [loops, byId] = [[] as Loop[], new Map<unknown, Loop>()];
  let [unnamed, hasPassed] = [undefined as Loop | undefined, false];
  const start = (id: number): Loop => loops[loops.push({ runs: [], first: id, builder: "" }) - 1] as Loop;

  const loopOfRun = (id: number): Loop => {
    const { purpose, pass, codes } = catalog.profile(id);
    if (unnamed === undefined || hasPassed || purpose === "baseline") unnamed = start(id);
    hasPassed = pass === true && codes.length === 0;
    return unnamed;
  };
  const loopOfResult = (id: number, result: unknown): Loop | undefined => {
    const code = phrase(result, "failures.0.code");
    if (member(result, "proof") !== undefined) return undefined;
    const own = unnamed?.runs.at(-1) === id - 1 && !NEVER_AFTER_A_RUN.test(code) ? unnamed : undefined;
    if (own) unnamed = undefined;
    // `gatewright run` named its results so.
    return own ?? (code !== "" && UUID.test(phrase(result, "missionId")) && code !== "gave_up" ? start(id) : undefined);
  };

  await scan(log, ids, (text, id) => {
    const { profile, record } = parseEntry(catalog.profile(id), text);
    const [name, isRun] = [member(record, "loop.id"), profile.type === "gateRun"];
    if (typeof name === "string" && !byId.has(name)) byId.set(name, start(id));
    const loop = byId.get(name) ?? (isRun ? loopOfRun(id) : loopOfResult(id, record));
    if (loop === undefined) return;
    if (isRun) loop.runs.push(id);
    else loop.mission = id;
    loop.startedAt = instant(record, "startedAtMs") ?? loop.startedAt ?? instant(record, "loop.startedAtMs");
    loop.builder = phrase(record, "loop.builder") || phrase(record, "executorDiagnostics.executorId") || loop.builder;
  });
  // One with no time stays beside the one before it.
  let latest = 0;
  const timed = loops.map((loop) => {
    latest = loop.startedAt ?? latest;
    return { loop, time: latest };
  });
  return timed.sort((a, b) => a.time - b.time).map(({ loop }) => loop);
}
