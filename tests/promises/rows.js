// The calls in tests/fixtures/rows-2: one of each status, a budget, a remembered decision and a closed run.

import { call, fail, PERSON } from "../support/approvals.js";

const VERDICTS = {
  two: { verdict: "ask", approvals: 2, rule: "large", reason: "it is large" },
  spent: { verdict: "allow", spend: { budget: "refunds", amount: 3, limit: 5, otherwise: "deny" } },
  denied: "deny",
};

export const OPTIONS = { policy: ({ tool }) => VERDICTS[tool] ?? "ask", keepArgs: true, now: () => 1000 };
export const callOf = (tool, callId = tool) => ({ ...call(callId), tool, requester: "cy", context: { ticket: 7 } });

/** Only says how the fixture was made. Never run it again. */
export async function fill(gate) {
  const decide = async (tool, terms) =>
    gate.decide((await gate.park(callOf(tool), { turn: "1" })).id, { ...PERSON, approver: "ann", ...terms });
  await decide("two");
  await decide("approved", { args: { path: "b.txt" } });
  await decide("remembered", { remember: "run" });
  await decide("failed");
  await gate.execute(callOf("failed"), fail).catch(() => {});
  await decide("revoked");
  await gate.revoke((await gate.get(callOf("revoked"))).id, { approver: "bob", note: "no" });
  await gate.execute(callOf("spent"), () => {});
  await gate.pass(callOf("denied"));
  await new Promise((started) => gate.execute(callOf("remembered", "claimed"), () => new Promise(started)));
  await gate.closeRun("closed");
}
