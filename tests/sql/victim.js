// Parks, decides and executes one call, and is killed at the given step. It prints what it was told on the way.

import { writeSync } from "node:fs";
import { CALL, PERSON, watchedGate } from "../support/approvals.js";
import { connect } from "../support/databases.js";

const [address, fatalStep] = process.argv.slice(2);
const { store, close } = connect(address);
const real = store("kills");
let steps = 0;

function step(result) {
  if (++steps === Number(fatalStep)) process.kill(process.pid, "SIGKILL");
  return result;
}

const get = (id) => real.get(id).then(step);
// The second step comes while the write is on its way to the database.
const put = (row) => step(real.put(row)).then(step);
const { gate } = watchedGate({ store: { ...real, get, put } });
const call = { ...CALL, callId: fatalStep };

const { record } = await gate.decide((await gate.park(call)).id, PERSON);
step(writeSync(1, `${JSON.stringify(record)}\n`));
await gate.execute(call, () => step(writeSync(1, '"ran"\n')));
await close();
