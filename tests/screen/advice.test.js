import assert from "node:assert/strict";
import { test } from "node:test";
import { gateOutcomeSchema, gateRunSchema, missionResultSchema } from "gatewright";
import { seeded } from "../support/index.js";
import { mutatedRecord } from "../support/mutate.js";

test("each piece of advice to leave a member out mends its issue, and makes no other", () => {
  const [random, tried] = [seeded(5), new Set()];
  for (let round = 0; round < 40_000; round++) {
    const record = JSON.parse(JSON.stringify(mutatedRecord(random)));
    const schema = record.disposition ? gateOutcomeSchema : record.missionId ? missionResultSchema : gateRunSchema;
    const issuesOf = (value) => schema["~standard"].validate(value).issues ?? [];
    const before = issuesOf(record);
    for (const { path, message } of before.filter((it) => /omit the member|must be absent/.test(it.message))) {
      const mended = structuredClone(record);
      delete path.slice(0, -1).reduce((holder, key) => holder[key], mended)[path.at(-1)];
      const isOld = (left) =>
        `${left.path}` !== `${path}` && before.some((it) => `${it.code} ${it.path}` === `${left.code} ${left.path}`);
      assert.deepEqual(
        issuesOf(mended).filter((it) => !isOld(it)),
        [],
        `${message} in ${JSON.stringify(record)}`,
      );
      tried.add(message);
    }
  }
  assert.ok(tried.size > 25, `${tried.size}`);
});
