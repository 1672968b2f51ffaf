// Counts, not times: each call of a store's method is one round trip.

import { createApprovalGate, createMemoryStore } from "gatewright";
import { CALL, overheard, PERSON, plainStore, YES } from "../../tests/support/approvals.js";

const execute = (gate) => gate.execute(CALL, () => {});

const LIVES = {
  "an allowed call, with its outcome": ["allow", execute],
  "a denied call": ["deny", (gate) => execute(gate).catch(() => {})],
  "a live ask, approved and run": ["ask", execute],
  "a parked ask, approved and run": [
    "ask",
    async (gate) => {
      await gate.decide((await gate.park(CALL)).id, PERSON);
      await execute(gate);
    },
  ],
};

async function tripsOf(store, verdict, live) {
  let trips = 0;
  const counted = overheard(store, (_, act) => ++trips && act());
  await live(createApprovalGate({ store: counted, policy: () => verdict, approver: () => YES }));
  return trips;
}

for (const [name, life] of Object.entries(LIVES)) {
  const [ours, plain] = [await tripsOf(createMemoryStore(), ...life), await tripsOf(plainStore(), ...life)];
  console.log(`| ${name} | ${ours} trips | a store of three methods | ${plain} trips | |`);
}
