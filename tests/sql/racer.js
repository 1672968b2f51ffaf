// One of several processes that decide, sweep and execute the same parked calls. Their drivers differ, and their
// clocks disagree a little.

import { CALL, PERSON, refund, spending, watchedGate } from "../support/approvals.js";
import { connect } from "../support/databases.js";

const [address, racer] = [process.argv[2], Number(process.argv[3])];
const { store, close } = connect(address, racer);
let time = 0;
const { gate, records, ran, tool } = watchedGate({ store: store("race"), now: () => time });
const asks = await gate.pending();
const answers = [];

process.send("ready");
await new Promise((go) => process.once("message", go));

for (const { id, callId, args } of asks.sort((a, b) => a.args.index - b.args.index)) {
  time = args.index + (racer % 3);
  if (args.index % 8 === racer) await gate.sweep();
  answers.push(
    (await gate.decide(id, { ...PERSON, allow: (args.index + racer) % 5 > 0, approver: `racer ${racer}` })).record,
  );
  await gate.execute({ ...CALL, callId, args }, tool).catch((error) => {
    if (error.name !== "ApprovalDeniedError") throw error;
  });
}
const payer = watchedGate({ store: store("race"), policy: spending(500, "deny") });
const refunds = Array.from({ length: 30 }, (_, index) => ({
  ...refund((racer >> 1) * 30 + index, 10),
  runId: "refunds",
}));
const payments = await Promise.allSettled(refunds.map((it) => payer.gate.execute(it, payer.tool)));
const failures = payments
  .filter(({ reason }) => reason && reason.name !== "ApprovalDeniedError")
  .map(({ reason }) => reason.message);
await close();
process.send({ records, ran, answers, paid: payer.ran.length, failures }, () => process.disconnect());
