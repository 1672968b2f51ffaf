// Parks, decides and executes one call, and is killed at the given step. It prints what it was told on the way.

import { writeSync } from "node:fs";
import { CALL, overheard, PERSON, watchedGate } from "../support/approvals.js";
import { connect } from "../support/databases.js";

const [address, fatalStep] = process.argv.slice(2);
const { store, close } = connect(address);
const real = store("kills");
let steps = 0;

function step(result) {
  if (++steps === Number(fatalStep)) process.kill(process.pid, "SIGKILL");
  return result;
}

// The second step comes while a write is on its way to the database.
const { gate } = watchedGate({
  store: overheard(real, (name, act) => (name === "put" ? step(act()) : act()).then(step)),
});
const call = { ...CALL, callId: fatalStep };

const { record } = await gate.decide((await gate.park(call)).id, PERSON);
step(writeSync(1, `${JSON.stringify(record)}\n`));
await gate.execute(call, () => step(writeSync(1, '"ran"\n')));
await close();
