// Gate runs, gathered into loops and laid out as checks by rounds.

import type { GateLoop, GridCell } from "../model";
import { counted } from "../text";
import type { Catalog } from "./catalog";
import { issuesOf } from "./issues";
import { type Log, readEntry } from "./log";
import { items, member, phrase } from "./members";
import { readRow, rowOf } from "./rows";

const MAX_RUNS = 50;
const MAX_CHECKS = 200;
const MAX_OUTPUT_CHARS = 200_000;

export interface Loops {
  runs: Uint32Array;
  /** Where each loop starts in `runs`. */
  starts: number[];
}

/** Runs carry no loop id. A loop starts at a baseline, and is over once a clean run passes. */
export function findLoops(catalog: Catalog): Loops {
  const runs = catalog.select({ type: "gateRun" });
  const starts: number[] = [];
  let isOver = true;
  runs.forEach((id, at) => {
    const { purpose, pass, codes } = catalog.profile(id);
    if (isOver || purpose === "baseline" || at - (starts.at(-1) ?? 0) === MAX_RUNS) starts.push(at);
    isOver = pass === true && codes.length === 0;
  });
  return { runs, starts };
}

function cellOf(result: unknown, isDefective: boolean): GridCell {
  const hasTimedOut = member(result, "timedOut") === true;
  const signal = phrase(result, "signal");
  const stop = hasTimedOut ? ", timed out" : signal && `, killed by ${signal}`;
  const ending = `exit ${phrase(result, "exitCode") || "none"}${stop}, expected ${phrase(result, "check.expectExit") || 0}`;
  const written = member(result, "output");
  let output = typeof written === "string" ? written : "";
  if (output.length > MAX_OUTPUT_CHARS) {
    output = `${output.slice(0, MAX_OUTPUT_CHARS)}\n[${counted(output.length - MAX_OUTPUT_CHARS, "more character")} in the log]`;
  }
  if (isDefective) return { verdict: { tone: "defective", label: "Defective" }, ending, output };
  if (member(result, "pass") === true) return { verdict: { tone: "good", label: "Pass" }, ending, output };
  return { verdict: { tone: "bad", label: hasTimedOut ? "Timed out" : "Fail" }, ending, output };
}

export async function readLoop(log: Log, { runs, starts }: Loops, number: number): Promise<GateLoop> {
  const ids = runs.subarray(starts[number], starts[number + 1]);
  const rounds: GateLoop["rounds"] = [];
  const checks = new Map<string, GateLoop["checks"][number]>();
  let evaluations = 0;
  for (const id of ids) {
    const entry = await readEntry(log, id);
    const faulty = new Set((await issuesOf(entry, log.settings)).map(({ path }) => path[1]));
    const repeats = new Map<string, number>();
    items(entry.record, "results").forEach((result, at) => {
      const { name, command, expectExit = 0 } = Object(member(result, "check"));
      const identity = JSON.stringify([name, command, expectExit]);
      // A gate may hold the same check twice, and neither result may hide the other.
      repeats.set(identity, (repeats.get(identity) ?? 0) + 1);
      const key = `${identity}${repeats.get(identity)}`;
      const check = checks.get(key) ?? {
        name: phrase(result, "check.name") || "(no name)",
        command: typeof command === "string" ? command.slice(0, MAX_OUTPUT_CHARS) : "",
        cells: [],
      };
      check.cells[rounds.length] = cellOf(result, faulty.has(at));
      checks.set(key, check);
    });
    const { purpose } = entry.profile;
    const title = purpose === "baseline" ? "Baseline" : purpose === "repair" ? "Repair" : `Round ${++evaluations}`;
    rounds.push({ title, row: rowOf(log, id, entry) });
  }
  const next = (ids.at(-1) ?? 0) + 1;
  const hasMission = log.catalog.has(next) && log.catalog.profile(next).type === "missionResult";
  return {
    rounds,
    checks: [...checks.values()].slice(0, MAX_CHECKS),
    checksLeftOut: Math.max(0, checks.size - MAX_CHECKS),
    mission: hasMission ? await readRow(log, next) : undefined,
  };
}
