import assert from "node:assert/strict";
import { screenGateOutcome } from "gatewright";
import { cases } from "../../tests/support/index.js";
import { outcomes, variedOutcomes } from "../data.js";
import { race, row } from "../measure.js";
import { isCleanByAjv, isCleanByZod } from "../peers.js";

const isClean = (record) => screenGateOutcome(record).length === 0;
const rivals = [isClean, isCleanByZod, isCleanByAjv];

for (const [work, make] of Object.entries({
  "one clean object": outcomes,
  "the same, every kind alike": variedOutcomes,
})) {
  // Parsed, as records that have crossed a wire are.
  const clean = JSON.parse(JSON.stringify(make(100_000))).filter(isCleanByAjv);
  const [ours, zod, ajv] = await race(rivals.map((accepts) => () => assert.ok(clean.every(accepts))));
  row(work, "Zod 4", [ours, zod], clean.length);
  row(work, "Ajv", [ours, ajv], clean.length);
}

for (const { record, codes } of cases("gate-outcomes")) {
  for (const accepts of rivals) assert.equal(accepts(record), codes.length === 0);
}
