import assert from "node:assert/strict";
import { generateText, tool } from "ai";
import { MockLanguageModelV4 } from "ai/test";
import { createApprovalGate } from "gatewright";
import { z } from "zod";
import { CALL } from "../../tests/support/approvals.js";
import { connect, DATABASES } from "../../tests/support/databases.js";
import { race, row } from "../measure.js";

const STEPS = 500;
const repeat = (action) => async () => {
  for (let step = 0; step < STEPS; step++) await action();
};

const gate = createApprovalGate({ policy: () => "allow" });
let calls = 0;
const pass = async () => assert.ok((await gate.pass({ ...CALL, callId: `call_${calls++}` })).argsDigest);

const tools = { delete: tool({ inputSchema: z.object({ path: z.string() }), execute: () => "done" }) };
const model = new MockLanguageModelV4({
  doGenerate: {
    content: [{ type: "tool-call", toolCallId: "call", toolName: "delete", input: JSON.stringify(CALL.args) }],
    finishReason: { unified: "tool-calls" },
    usage: { inputTokens: { total: 1 }, outputTokens: { total: 1 } },
    warnings: [],
  },
});
const step = async () => assert.equal((await generateText({ model, tools, prompt: "Tidy up." })).toolResults.length, 1);

const times = await race([repeat(pass), repeat(step)]);
row(
  `a pass with no ask: ${((100 * times[0]) / times[1]).toFixed(1)}% of its peer`,
  "a scripted `generateText` tool step",
  times,
  STEPS,
);

/** A gate over 10 parked calls that aren't due, and copies of a settled one. */
async function sweepOver({ store, query }, settled) {
  const table = `settled_${settled}`;
  const gate = createApprovalGate({ store: store(table) });
  await gate.pass(CALL);
  await query(`WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < ${settled})
    INSERT INTO ${table} SELECT id || i, run, revision, is_pending, expires_at, body, status, tool, call_order FROM ${table}, n`);
  for (let index = 0; index < 10; index++) await gate.park({ ...CALL, callId: `${index}` }, { expiresAt: 9e12 });
  await query(`ANALYZE ${table}`);
  return repeat(gate.sweep);
}

for (const [name, start] of Object.entries(DATABASES)) {
  const { address, stop } = await start();
  const database = connect(address);
  const sweeps = [await sweepOver(database, 100_000), await sweepOver(database, 1000)];
  row(`\`sweep\` in ${name}, 100,000 settled rows`, "the same with 1,000", await race(sweeps), STEPS);
  await database.close();
  await stop();
}
