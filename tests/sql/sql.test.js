import assert from "node:assert/strict";
import { fork, spawnSync } from "node:child_process";
import { once } from "node:events";
import { DatabaseSync } from "node:sqlite";
import { after, describe, test } from "node:test";
import { createPostgresStore, createSqliteStore } from "gatewright/sql";
import pg from "pg";
import postgres from "postgres";
import { CALL, PERSON, summary, watchedGate, YES } from "../support/approvals.js";
import { connect, DATABASES, startPostgres } from "../support/databases.js";

for (const [name, start] of Object.entries(DATABASES)) {
  describe(name, async () => {
    const { address, stop } = await start();
    const { store, close } = connect(address);
    after(async () => {
      await close();
      await stop();
    });

    test("8 processes that race over 1,000 parked calls settle each once, run none twice, and keep a budget", async () => {
      const { gate } = watchedGate({ store: store("race") });
      for (let index = 0; index < 1000; index++) {
        await gate.park(
          { ...CALL, callId: `${index}`, args: { index } },
          { expiresAt: Math.max(0, index + (index % 4) - 1) },
        );
      }
      const racers = Array.from({ length: 8 }, (_, racer) =>
        fork(`${import.meta.dirname}/racer.js`, [address, `${racer}`], { execArgv: [] }),
      );
      const hearAll = () => Promise.all(racers.map(async (racer) => (await once(racer, "message"))[0]));
      await hearAll();
      for (const racer of racers) racer.send("go");
      const reports = await hearAll();

      const minted = reports.flatMap(({ records }) => records).sort((a, b) => a.callId - b.callId);
      assert.equal(minted.length, 1000);
      for (const { answers } of reports) assert.deepEqual(answers, minted);
      const allowed = minted.filter((record) => summary(record) === "allowed human_allowed");
      const ran = reports.flatMap((report) => report.ran.map(({ index }) => index)).sort((a, b) => a - b);
      assert.deepEqual(
        ran,
        allowed.map(({ callId }) => Number(callId)),
      );
      assert.equal(new Set(minted.map(summary)).size, 3);
      assert.ok(reports.filter(({ records }) => records.length > 0).length > 1);
      assert.deepEqual(
        [reports.reduce((sum, { paid }) => sum + paid, 0), reports.flatMap(({ failures }) => failures)],
        [50, []],
      );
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
