// What each release's fixtures were made with, and are read back with.

import { CALL, PERSON } from "../support/approvals.js";

/** A loop with a repair and three rounds, in a workspace that holds `work`. */
export function LOOP(work = "") {
  const rounds = { "": 1, first: 1, second: 0 };
  let applied = work;
  return {
    cwd: ".",
    checks: [{ name: "naïve \ud800", command: "missing" }],
    exec: (command) => ({ exitCode: command === "missing" ? 127 : rounds[applied], output: command }),
    initialWork: "first",
    applyWork(text) {
      applied = text;
    },
    repairWork: () => "second",
    repairGate: () => [{ name: "mended", command: "found", expectExit: 0 }],
    approveGate: () => true,
  };
}

const call = (callId) => ({ ...CALL, callId, runId: callId === "closed" ? "closed" : "run" });
const IDS = ["parked", "overdue", "approved", "edited", "refused", "claimed", "closed"];

export const CALLS = {
  /** Leaves a call in each state. */
  async start(gate) {
    const ids = {};
    for (const id of IDS) ids[id] = (await gate.park(call(id), id === "overdue" ? { expiresAt: 1500 } : {})).id;
    await gate.decide(ids.approved, { ...PERSON, approver: "on-call" });
    await gate.decide(ids.edited, { ...PERSON, args: { path: "é.txt" } });
    await gate.decide(ids.refused, { ...PERSON, allow: false, note: "not today" });
    await gate.decide(ids.claimed, PERSON);
    await gate.execute(call("claimed"), String);
    await gate.closeRun("closed");
  },

  /** Takes each to its end, and gives all that the gate said. */
  async finish(gate) {
    const swept = await gate.sweep();
    const pending = await gate.pending();
    const decided = await gate.decide(pending[0].id, PERSON);
    const endings = {};
    for (const id of IDS) {
      endings[id] = await gate.execute(call(id), (args) => args).catch(({ code, record }) => ({ code, ...record }));
    }
    return { swept, pending, decided, endings };
  },
};
