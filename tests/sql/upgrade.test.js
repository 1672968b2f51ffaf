// Tables that others made, or still use: release 89c49f0, and those who run their own migrations.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import { after, test } from "node:test";
import { approvalSchema, createPostgresStore, createSqliteStore } from "gatewright/sql";
import pg from "pg";
import { wholeHistory } from "../approval/listings.js";
import { CALL, call, watchedGate } from "../support/approvals.js";
import { startPostgres } from "../support/databases.js";
import { ROOT } from "../support/index.js";
import { importReleased } from "../support/released.js";

const released = await importReleased("index", "sql");

const { address, stop } = await startPostgres();
const pools = [];
function poolOf(user) {
  // `end` resolves before the sockets have closed, so they may still hear the server stop.
  pools.push(new pg.Pool({ connectionString: address.replace("test@", `${user}@`) }).on("error", () => {}));
  return pools.at(-1);
}
const pool = poolOf("test");
after(() => Promise.all(pools.map((it) => it.end())).then(stop));

for (const [name, createStore, database] of [
  ["createSqliteStore", createSqliteStore, new DatabaseSync(":memory:")],
  ["createPostgresStore", createPostgresStore, pool],
]) {
  test(`${name}: a table that release 89c49f0 is using is upgraded under it, and no call runs twice`, async () => {
    const old = released.createApprovalGate({ store: released[name](database), policy: () => "allow" });
    const calls = Array.from({ length: 600 }, (_, index) => ({ ...call(`${index}`), args: { index } }));
    for (const it of calls) await old.pass(it);
    const ran = { old: [], new: [] };
    const runAll = async (gate, list) => {
      for (const it of calls) await gate.execute(it, ({ index }) => list.push(index)).catch(() => {});
    };
    for (const it of calls.slice(0, 50)) await old.execute(it, ({ index }) => ran.old.push(index));
    const gates = [0, 1, 2].map(() => watchedGate({ store: createStore(database) }).gate);
    await Promise.all([runAll(old, ran.old), ...gates.map((gate) => runAll(gate, ran.new))]);
    assert.deepEqual([...ran.old, ...ran.new].sort(), calls.map(({ args }) => args.index).sort());
    await assert.rejects(old.execute(call("later"), assert.fail), { code: "store_failed" });
    // The older release doesn't say how a call ended.
    const claimed = await wholeHistory(gates[0], { status: "claimed", tool: CALL.tool });
    assert.deepEqual(claimed.map(({ callId }) => Number(callId)).sort(), ran.old.sort());

    await gates[0].closeRun("run");
    assert.equal(await gates[0].prune({ before: Date.now() + 1 }), 600);
  });
}

test("SQLite: an upgrade that is cut short at any statement is finished by the next process", async () => {
  const history = JSON.parse(readFileSync(`${ROOT}tests/fixtures/rows-2/history.json`, "utf8"));
  for (let [allowed, isWhole] = [0, false]; !isWhole; allowed++) {
    const database = new DatabaseSync(":memory:");
    database.exec(readFileSync(`${ROOT}tests/fixtures/rows-2/approvals.sql`, "utf8"));
    database.exec(approvalSchema("sqlite"));
    let left = allowed;
    const dying = (sql) => ({
      all: (...values) => (left-- > 0 ? database.prepare(sql).all(...values) : assert.fail()),
    });
    isWhole = await createSqliteStore({ prepare: dying })
      .get("")
      .then(
        () => true,
        () => false,
      );
    const { gate } = watchedGate({ store: createSqliteStore(database), now: () => 1000 });
    assert.partialDeepStrictEqual(await wholeHistory(gate, { limit: 2 }), history);
    assert.doesNotMatch(JSON.stringify(database.prepare("SELECT sql FROM sqlite_master").all()), /substr/);
  }
});

test("a role that may not change a table is told what to run, and then uses it", async () => {
  assert.equal(readFileSync(`${ROOT}pkg/schemas/approvals.postgres.sql`, "utf8"), approvalSchema("postgres"));
  await pool.query(approvalSchema("postgres", { table: "published" }));
  await released
    .createApprovalGate({ store: released.createPostgresStore(pool, { table: "older" }) })
    .park(call("old"));
  await pool.query("CREATE ROLE app LOGIN; GRANT SELECT, INSERT, UPDATE ON published, older TO app");
  const gateOver = (table) =>
    watchedGate({ store: createPostgresStore(poolOf("app"), { table }), policy: () => "allow" });
  const older = gateOver("older");
  await assert.rejects(older.gate.execute(CALL, assert.fail), { code: "store_failed", message: /approvalSchema/ });
  for (const _ of ["once", "again"]) await pool.query(approvalSchema("postgres", { table: "older" }));
  for (const { gate, tool } of [gateOver("published"), older]) {
    await gate.execute(CALL, tool);
    assert.equal((await gate.history({ status: "succeeded" })).items.length, 1);
  }
  assert.equal((await older.gate.history({ status: "pending", tool: CALL.tool })).items[0].callId, "old");
});

const LISTINGS = [
  (store, place) => store.listOpen({ limit: 9, after: place }),
  (store, place) => store.listOpen({ limit: 9, after: place, run: "r" }),
  (store, place) => store.listOpen({ limit: 9, after: place, expiresBefore: 5 }),
  (store, place) => store.listDue({ limit: 9, after: place, expiresBefore: 5 }),
  ...[{}, { since: 1 }, { run: "r" }, { tool: "t" }, { statuses: ["failed", "pending"] }].map(
    (query) => (store, before) => store.history({ ...query, limit: 9, before }),
  ),
];

/** The plan of each listing's statement, from its start and from a place. */
async function plansOf(makeStore, explain) {
  const [sent, plans] = [[], []];
  const store = makeStore((sql, values) => sent.push([sql, values]));
  for (const list of LISTINGS) {
    for (const place of [undefined, { order: 2, id: "a" }]) {
      await list(store, place);
      plans.push(await explain(...sent.at(-1)));
    }
  }
  return plans;
}

test("SQLite reads every page off an index of the published schema, in its order", async () => {
  const database = new DatabaseSync(":memory:");
  database.exec(readFileSync(`${ROOT}pkg/schemas/approvals.sqlite.sql`, "utf8"));
  const prepare = (hear) => (sql) => ({
    all: (...values) => hear(sql, values) && database.prepare(sql).all(...values),
  });
  const explain = (sql, values) => database.prepare(`EXPLAIN QUERY PLAN ${sql}`).all(...values);
  for (const plan of await plansOf((hear) => createSqliteStore({ prepare: prepare(hear) }), explain)) {
    const reads = plan.filter(({ detail }) => detail.includes("gatewright_approvals"));
    const beside = plan.filter(({ parent }) => reads.some((read) => read.parent === parent));
    assert.ok(reads.length > 0);
    for (const { detail } of beside)
      assert.match(detail, /USING INDEX gatewright_approvals_(open|by)/, JSON.stringify(plan));
  }
});

test("and so does PostgreSQL", async (t) => {
  const client = await pool.connect();
  t.after(() => client.release(true));
  // On a small table it would rightly do without.
  await client.query("SET enable_seqscan = off; SET enable_bitmapscan = off; SET enable_sort = off");
  const makeStore = (hear) =>
    createPostgresStore({ query: (...sent) => hear(...sent) && client.query(...sent) }, { table: "plans" });
  const explain = async (sql, values) => JSON.stringify((await client.query(`EXPLAIN ${sql}`, values)).rows);
  for (const plan of await plansOf(makeStore, explain)) {
    assert.match(plan, /Index Scan (Backward )?using plans_(open|by)/);
    assert.doesNotMatch(plan, /Seq Scan|plans_pkey/);
  }
});
