// One of several processes that decide, sweep and execute the same parked calls. Their clocks disagree a little.

import { CALL, PERSON, watchedGate } from "../support/approvals.js";
import { connect } from "../support/databases.js";

const [address, racer] = [process.argv[2], Number(process.argv[3])];
const { store, close } = connect(address);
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
await close();
process.send({ records, ran, answers }, () => process.disconnect());
