import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { CALL, PERSON, summary } from "../support/approvals.js";
import { ROOT } from "../support/index.js";
import { app } from "./project.js";
import { serveWithWorkerd } from "./workerd.js";

const read = (name) => [name, readFileSync(`${ROOT}examples/durable-object/${name}`, "utf8")];
const EXAMPLE = Object.fromEntries(["wrangler.jsonc", "worker.js", "store.js"].map(read));

test("the Durable Object example parks, decides and runs a call once, across requests", async (t) => {
  const url = await serveWithWorkerd(t, app(EXAMPLE));
  const post = async (path, body = {}) =>
    (await fetch(url + path, { method: "POST", body: JSON.stringify(body) })).json();
  const { id } = await post("park", CALL);
  assert.equal((await post("execute", CALL)).code, "pending");
  assert.partialDeepStrictEqual(await post("pending"), [{ id, ...CALL }]);
  assert.equal(summary((await post("decide", { id, ...PERSON })).record), "allowed human_allowed");
  const answers = await Promise.all(Array.from({ length: 8 }, () => post("execute", CALL)));
  assert.deepEqual(
    answers.filter(({ code }) => code !== "already_executed"),
    [{ ranWith: CALL.args }],
  );
});

const D1 = `{ "name": "d1", "main": "worker.js", "compatibility_date": "2026-01-01",
  "d1_databases": [{ "binding": "DB", "database_name": "approvals", "database_id": "approvals" }] }`;

for (const [name, config, store, flags] of [
  ["its store", EXAMPLE["wrangler.jsonc"], 'storeOf(env.APPROVALS.getByName("a"))'],
  ["a store in D1", D1, "createSqliteStore(env.DB)", ["--experimental"]],
]) {
  test(`${name} conforms, keeps a budget, and refuses a row of more than 2 MB`, async (t) => {
    const worker = `import { checkApprovalStore, createApprovalGate } from "gatewright";
      import { createSqliteStore } from "gatewright/sql";
      import { storeOf } from "./store.js";
      export { Approvals } from "./store.js";
      export default {
        async fetch(_, env) {
          const spend = { budget: "day", amount: 1, limit: 60, otherwise: "deny" };
          const gate = createApprovalGate({ store: ${store}, policy: ({ args }) => (args ? "ask" : { verdict: "allow", spend }) });
          const call = (callId, args = "") => ({ runId: "run", callId: String(callId), tool: "pay", args });
          for (let index = 0; index < 62; index++) await gate.pass(call(index));
          const paid = (await gate.history({ tool: "pay", status: "approved" })).items.length;
          const sizes = await Promise.all([990_000, 1_000_000].map((size) =>
            gate.park(call(size, "é".repeat(size))).then(({ status }) => status, ({ message }) => message)));
          const later = createApprovalGate({ store: ${store}, validForMs: 1, now: () => Date.now() + 9000 });
          const { cursor } = await later.history({ status: "expired", limit: 40 });
          const expired = (await later.history({ status: "expired", cursor })).items.length;
          await gate.closeRun("run");
          const pruned = await gate.prune({ before: Date.now() + 1000 });
          return Response.json({ paid, expired, sizes, pruned, broken: await checkApprovalStore(${store}) });
        },
      };`;
    const url = await serveWithWorkerd(t, app({ ...EXAMPLE, "wrangler.jsonc": config, "worker.js": worker }), flags);
    const { sizes, ...rest } = await (await fetch(url)).json();
    assert.deepEqual(rest, { paid: 60, expired: 20, pruned: 63, broken: [] });
    assert.match(sizes.join(), /^parked,.*the row is too large: \d+ bytes, where this database holds 2 MB a row/);
  });
}

for (const [name, config, run, flags] of [
  ["a Durable Object", EXAMPLE["wrangler.jsonc"], 'env.APPROVALS.getByName("a").upgrade()'],
  ["D1", D1, "upgrade(env.DB, (sql) => env.DB.prepare(sql).run())", ["--experimental"]],
]) {
  test(`a six-column table in ${name} is upgraded`, async (t) => {
    const fixture = (name) => readFileSync(`${ROOT}tests/fixtures/rows-2/${name}`, "utf8");
    const worker = `import { DurableObject } from "cloudflare:workers";
      import { createApprovalGate } from "gatewright";
      import { createSqliteStore } from "gatewright/sql";
      async function upgrade(database, run) {
        for (const sql of ${JSON.stringify(fixture("approvals.sql").split(";\n").slice(0, -1))}) await run(sql);
        return (await createApprovalGate({ store: createSqliteStore(database), now: () => 1000 }).history()).items;
      }
      export class Approvals extends DurableObject {
        upgrade() { return upgrade(this.ctx.storage.sql, (sql) => this.ctx.storage.sql.exec(sql)); }
      }
      export default { fetch: async (_, env) => Response.json(await ${run}) };`;
    const url = await serveWithWorkerd(t, app({ ...EXAMPLE, "wrangler.jsonc": config, "worker.js": worker }), flags);
    assert.deepEqual(await (await fetch(url)).json(), JSON.parse(fixture("history.json")));
  });
}

test("a bare stub, which seems to have every method, still serves as a store of three", async (t) => {
  const worker = `import { DurableObject } from "cloudflare:workers";
    import { createApprovalGate } from "gatewright";
    import { createSqliteStore } from "gatewright/sql";
    export class Approvals extends DurableObject {
      #store = createSqliteStore({ prepare: (sql) => ({ all: (...values) => this.ctx.storage.sql.exec(sql, ...values).toArray() }) });
      get(id) { return this.#store.get(id); }
      put(row) { return this.#store.put(row); }
      listOpen(filter) { return this.#store.listOpen(filter); }
    }
    export default {
      async fetch(_, env) {
        const gate = createApprovalGate({ store: env.APPROVALS.getByName("a"), approver: () => true });
        const attempt = (callId, args) => gate.execute({ runId: "run", callId, tool: "t", args }, () => "ran").catch(String);
        return Response.json([await attempt("small", 1), await attempt("large", "x".repeat(9e6))]);
      },
    };`;
  const url = await serveWithWorkerd(t, app({ ...EXAMPLE, "worker.js": worker }));
  assert.match((await (await fetch(url)).json()).join(), /^ran,.*the row is too large/);
});
