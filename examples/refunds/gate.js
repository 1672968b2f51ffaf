// The gate that the desk's processes share. Node 22.16 or later, for node:sqlite.

import { DatabaseSync } from "node:sqlite";
import { createApprovalGate } from "gatewright";
import { createSqliteStore } from "gatewright/sql";

const today = () => new Date().toISOString().slice(0, 10);

function policy({ args }) {
  if (args.amount > 1000) return { verdict: "ask", approvals: 2, rule: "large", reason: "it is over $1,000" };
  return { verdict: "allow", rule: "daily", spend: { budget: `refunds/${today()}`, amount: args.amount, limit: 500 } };
}

export const gate = createApprovalGate({
  store: createSqliteStore(new DatabaseSync("approvals.db")),
  policy,
  keepArgs: ({ card, ...rest }) => rest,
  validForMs: 15 * 60_000,
  onAsk: ({ id, args }) => console.log(`asked: $${args.amount}, ${id}`), // tell your approvers here
});
