import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { DatabaseSync } from "node:sqlite";
import { after, describe, test } from "node:test";
import { createPostgresStore, createSqliteStore } from "gatewright/sql";
import pg from "pg";
import postgres from "postgres";
import { CALL, PERSON, watchedGate, YES } from "../support/approvals.js";
import { connect, DATABASES, startPostgres } from "../support/databases.js";

for (const [name, start] of Object.entries(DATABASES)) {
  describe(name, async () => {
    const { address, stop } = await start();
    const { store, close } = connect(address);
    after(async () => {
      await close();
      await stop();
    });

    test("a process that is killed at any step loses no acknowledged decision, and no call runs twice", async () => {
      const seen = new Set();
      for (let step = 1, signal = "SIGKILL"; signal === "SIGKILL"; step++) {
        const victim = spawnSync(process.execPath, [`${import.meta.dirname}/victim.js`, address, `${step}`], {
          encoding: "utf8",
        });
        ({ signal } = victim);
        assert.ok(signal === "SIGKILL" || victim.status === 0, victim.stderr);
        const [acknowledged, hasRun] = victim.stdout
          .split("\n")
          .filter(Boolean)
          .map((line) => JSON.parse(line));

        const { gate, tool, ran } = watchedGate({ store: store("kills") });
        const call = { ...CALL, callId: `${step}` };
        const found = await gate.park(call);
        if (acknowledged) assert.deepEqual(found, { status: "settled", record: acknowledged });
        if (found.status === "parked") await gate.decide(found.id, PERSON);
        await gate.execute(call, tool).catch(({ code }) => assert.equal(code, "already_executed"));
        seen.add(`${Boolean(acknowledged)} ${hasRun ? 1 : 0}+${ran.length}`);
      }
      // "true 0+0" is the limit of at most once: killed between the claim and the tool.
      assert.deepEqual([...seen].sort(), ["false 0+1", "true 0+0", "true 0+1", "true 1+0"]);
    });
  });
}

test("a database that goes away never lets the tool run", async () => {
  const { address, stop } = await startPostgres();
  const { store, close } = connect(address);
  const { gate, tool, ran } = watchedGate({ store: store(), approver: () => YES });
  await gate.pass(CALL);
  await stop();
  await assert.rejects(gate.execute(CALL, tool), { code: "store_failed" });
  assert.deepEqual(ran, []);
  await close();
});

test("SQLite refuses a connection that is in a transaction", async () => {
  const database = new DatabaseSync(":memory:");
  database.exec("BEGIN");
  await assert.rejects(watchedGate({ store: createSqliteStore(database) }).gate.pass(CALL), /in a transaction/);
});

test("so does a single PostgreSQL client, and no tool runs", async (t) => {
  const { address, stop } = await DATABASES.PostgreSQL();
  const client = new pg.Client(address);
  t.after(() => client.end().then(stop));
  await client.connect();
  const { gate, ran, tool } = watchedGate({ store: createPostgresStore(client), policy: () => "allow" });
  await gate.pass(CALL);
  await client.query("BEGIN");
  await assert.rejects(gate.execute(CALL, tool), { code: "store_failed", message: /in a transaction/ });
  await client.query("ROLLBACK");
  await gate.execute(CALL, tool);
  assert.equal(ran.length, 1);

  const sql = postgres(address);
  const inside = sql.begin((transaction) => watchedGate({ store: createPostgresStore(transaction) }).gate.pass(CALL));
  await assert.rejects(inside, /in a transaction/).finally(sql.end);
});
