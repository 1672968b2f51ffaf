// Tables that others made, or still use: release 89c49f0, and those who run their own migrations.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import { after, test } from "node:test";
import { approvalSchema, createPostgresStore, createSqliteStore } from "gatewright/sql";
import pg from "pg";
import { wholeHistory } from "../approval/listings.js";
import { CALL, call, PERSON, watchedGate } from "../support/approvals.js";
import { startPostgres } from "../support/databases.js";
import { ROOT, seeded } from "../support/index.js";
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
  test(`${name}: beside a gate of release 89c49f0, no call runs twice or unapproved`, async () => {
    const { pick } = seeded(1);
    const policy = ({ args }) => args.verdict;
    const old = released.createApprovalGate({ store: released[name](database), policy });
    await old.pending();
    const { gate } = watchedGate({ store: createStore(database), policy });
    const [ran, ranInOld] = [[], []];
    for (let index = 0; index < 200; index++) {
      const it = {
        ...CALL,
        callId: `${index}`,
        args: { index, verdict: pick(["allow", "ask"]), allow: pick([true, false]) },
      };
      const { id } = await pick([old, gate]).park(it);
      const decision = { ...PERSON, allow: it.args.allow };
      if (id)
        await pick([old, gate])
          .decide(id, decision)
          .catch(() => gate.decide(id, decision));
      const attempts = [
        () => old.execute(it, () => ran.push(index) && ranInOld.push(index)),
        () => gate.execute(it, () => ran.push(index)),
      ];
      await (index % 2
        ? Promise.allSettled(attempts.map((attempt) => attempt()))
        : attempts[0]()
            .catch(attempts[1])
            .catch(() => {}));
      assert.equal(
        ran.filter((it) => it === index).length,
        Number(it.args.verdict === "allow" || it.args.allow),
        `call ${index}`,
      );
    }
    assert.ok(ranInOld.length > 10 && ranInOld.length < ran.length - 10);
    // The older release doesn't say how a call ended.
    assert.deepEqual(
      (await wholeHistory(gate, { status: "claimed" })).map(({ callId }) => Number(callId)).sort(),
      ranInOld.sort(),
    );

    await gate.closeRun("run");
    assert.equal(await gate.prune({ before: Date.now() + 1 }), 200);
    await assert.rejects(old.execute(call("0"), assert.fail), { code: "aborted" });
  });
}

test("a role that may not create anything uses the table of the published schema, or one of release 89c49f0", async () => {
  assert.equal(readFileSync(`${ROOT}pkg/schemas/approvals.postgres.sql`, "utf8"), approvalSchema("postgres"));
  await pool.query(approvalSchema("postgres", { table: "published" }));
  await released.createPostgresStore(pool, { table: "older" }).get("");
  await pool.query("CREATE ROLE app LOGIN; GRANT SELECT, INSERT, UPDATE ON published, older TO app");
  for (const table of ["published", "older"]) {
    const { gate, tool } = watchedGate({ store: createPostgresStore(poolOf("app"), { table }), policy: () => "allow" });
    await gate.execute(CALL, tool);
    assert.equal((await gate.history({ status: "succeeded" })).items.length, 1);
  }
});

const LISTINGS = [
  (store, place) => store.listOpen({ limit: 9, after: place }),
  (store, place) => store.listOpen({ limit: 9, after: place, run: "r" }),
  (store, place) => store.listOpen({ limit: 9, after: place, expiresBefore: 5 }),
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
