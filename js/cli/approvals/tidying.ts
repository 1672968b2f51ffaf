// `sweep`, `close` and `prune`.

import type { ApprovalGate } from "../../approval/gate/types.js";
import { argumentError, describe, wrongArgument } from "../../errors.js";
import { counted, printableJson } from "../terminal.js";
import { timeOf } from "./display.js";
import type { Flags } from "./flags.js";
import { storiesIn } from "./listing.js";
import { readMoment } from "./moment.js";
import { dateOlderRuns, sweepAll } from "./upkeep.js";

function report({ json }: Flags, facts: object, sentence: string): void {
  console.log(json ? printableJson(facts) : sentence);
}

export async function sweep(gate: ApprovalGate, flags: Flags): Promise<void> {
  const expired = await sweepAll(gate);
  report(flags, { expired }, `Settled ${counted(expired, "overdue ask")}.`);
}

export async function closeRun(gate: ApprovalGate, runId: string, flags: Flags): Promise<void> {
  const { items } = await gate.history({ runId, limit: 1 });
  if (items.length === 0) throw argumentError(`no call has the run ${describe(runId)}`);
  await gate.closeRun(runId);
  report(flags, { closed: runId }, "The run is closed.");
}

function readBefore(given: string | undefined): number {
  if (given === undefined) throw argumentError("prune needs --before");
  // Elsewhere a bare number is seconds, which nobody means here.
  if (/^[\d.]+$/.test(given)) throw wrongArgument("--before", "a date, or a time with a unit such as 90d", given);
  return readMoment(given, "--before");
}

export async function prune(gate: ApprovalGate, flags: Flags): Promise<void> {
  const before = readBefore(flags.before);
  await dateOlderRuns(gate, storiesIn(gate, {}));
  const expired = await sweepAll(gate);
  const pruned = await gate.prune({ before });
  const sentence = `Deleted ${counted(pruned, "call")}, of the runs that closed before ${timeOf(before)}.`;
  report(flags, { expired, pruned }, sentence);
}
