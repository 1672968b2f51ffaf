// Asks that the adapters of release 89c49f0 parked. They held a call as the model wrote it, before its schema.

import assert from "node:assert/strict";
import { DatabaseSync } from "node:sqlite";
import { test } from "node:test";
import { createSqliteStore } from "gatewright/sql";
import { z } from "zod";
import { importReleased } from "../support/released.js";
import { createHost, YES } from "./host.js";

const schema = z.object({ to: z.string().default("alice"), cents: z.number().transform((dollars) => dollars * 100) });

for (const framework of ["ai", "openai-agents", "langgraph"]) {
  test(`${framework}: a run that it paused resumes, and runs once`, async () => {
    const driver = await import(`./drivers/${framework}.js`);
    const [released, database] = [await importReleased("index", "sql", framework), new DatabaseSync(":memory:")];
    const host = createHost({ pause: true, schema, calls: { c1: { cents: 5 } }, store: createSqliteStore(database) });
    const gate = released.createApprovalGate({ store: released.createSqliteStore(database) });
    const { saved, isPaused } = await driver.start({ ...host, gate, gateTools: released.gateTools });
    assert.ok(isPaused);
    await driver.resume(host, saved, { c1: YES });
    await driver.resume(host, saved, { c1: YES });
    assert.deepEqual(host.inputs, [{ to: "alice", cents: 500 }]);
  });
}
