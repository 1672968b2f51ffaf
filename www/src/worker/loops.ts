// A loop, laid out as checks by rounds.

import type { GateLoop, GridCell } from "../model";
import { counted, formatCount, formatTime } from "../text";
import type { Loop } from "./grouping";
import { issuesOf } from "./issues";
import { type Log, readEntry } from "./log";
import { items, member, phrase, wholeText, written } from "./members";
import { markedRowOf, readRow } from "./rows";
import { changesProtectedPaths } from "./sentences";

const MAX_RUNS = 50;
const MAX_CHECKS = 200;

function cellOf(result: unknown, isDefective: boolean): GridCell {
  const hasTimedOut = member(result, "timedOut") === true;
  const signal = phrase(result, "signal");
  const stop = hasTimedOut ? ", timed out" : signal && `, killed by ${signal}`;
  const ending = `exit ${phrase(result, "exitCode") || "none"}${stop}, expected ${phrase(result, "check.expectExit") || 0}`;
  const output = written(result, "output");
  if (isDefective) return { verdict: { tone: "defective", label: "Defective" }, ending, output };
  if (member(result, "pass") === true) return { verdict: { tone: "good", label: "Pass" }, ending, output };
  return { verdict: { tone: "bad", label: hasTimedOut ? "Timed out" : "Fail" }, ending, output };
}

export async function readLoop(log: Log, loop: Loop, number: number): Promise<GateLoop> {
  const [ids, remarks] = [loop.runs.slice(-MAX_RUNS), new Set<string>()];
  const earlier = loop.runs.slice(0, -MAX_RUNS);
  const rounds: GateLoop["rounds"] = [];
  const checks = new Map<string, GateLoop["checks"][number]>();
  let evaluations = earlier.filter((id) => log.catalog.profile(id).purpose === "evaluation").length;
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
        name: wholeText(result, "check.name") || "(no name)",
        command: written(result, "check.command"),
        cells: [],
      };
      check.cells[rounds.length] = cellOf(result, faulty.has(at));
      checks.set(key, check);
    });
    const { purpose } = entry.profile;
    const title = purpose === "baseline" ? "Baseline" : purpose === "repair" ? "Repair" : `Round ${++evaluations}`;
    if (changesProtectedPaths(entry.record)) remarks.add(`${title} failed, since protected paths were changed.`);
    rounds.push({ title, row: markedRowOf(log, id, entry) });
  }
  const mission = loop.mission === undefined ? undefined : await readRow(log, loop.mission);
  if (rounds.length === 0) remarks.add("No check's run is in the log: it ended before any.");
  if (mission === undefined) remarks.add("Its result is not in the log.");
  if (earlier.length > 0) {
    const line = formatCount(log.catalog.line(loop.first));
    remarks.add(`Not shown: ${counted(earlier.length, "earlier run")}. Find them under Records, from line ${line}.`);
  }
  if (checks.size > MAX_CHECKS) {
    remarks.add(`Not shown: ${counted(checks.size - MAX_CHECKS, "more check")}. A run's line has all of its own.`);
  }
  return {
    number,
    first: await readRow(log, loop.first),
    time: formatTime(loop.startedAt),
    builder: loop.builder,
    verdict: (mission ?? rounds.at(-1)?.row)?.verdict ?? { tone: "neutral", label: "Unknown" },
    remarks: [...remarks],
    rounds,
    checks: [...checks.values()].slice(0, MAX_CHECKS),
    mission,
  };
}
