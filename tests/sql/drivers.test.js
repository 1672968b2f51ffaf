// The same store over each driver.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, describe, test } from "node:test";
import { createClient } from "@libsql/client";
import { checkApprovalStore } from "gatewright";
import { createSqliteStore } from "gatewright/sql";
import { testHistory, testPending, testUpkeep, wholeHistory } from "../approval/listings.js";
import { CALL, PERSON, refund, spending, summary, watchedGate } from "../support/approvals.js";
import { DATABASES, DRIVERS } from "../support/databases.js";
import { ROOT } from "../support/index.js";
import { install } from "../support/install.js";
import { outputOf, tool } from "../support/tools.js";

async function load(query, fixture) {
  for (const sql of readFileSync(`${ROOT}tests/fixtures/${fixture}`, "utf8").split(";\n").slice(0, -1))
    await query(sql);
}

const call = (callId, runId = "run") => ({ ...CALL, runId, callId });
const statuses = (items) => Object.fromEntries(items.map(({ callId, status }) => [callId, status]));

async function assertBurstRuns(store) {
  const gates = [0, 1].map(() => watchedGate({ store: store("burst"), policy: () => "allow" }));
  const execute = ({ gate, tool }, index) => gate.execute(call(`${index}`), tool);
  await Promise.all(Array.from({ length: 100 }, (_, index) => execute(gates[index % 2], index)));
  assert.deepEqual(
    gates.map(({ ran }) => ran.length),
    [50, 50],
  );
  assert.equal((await wholeHistory(gates[0].gate, { status: "succeeded" })).length, 100);
}

for (const [kind, drivers] of Object.entries(DRIVERS)) {
  for (const [name, connect] of Object.entries(drivers)) {
    describe(name, async () => {
      const { address, stop } = await DATABASES[kind]();
      const { store, query, close } = connect(address);
      after(async () => {
        await close();
        await stop();
      });

      test("it conforms, in a table that several stores create at once", async () => {
        await Promise.all([0, 1, 2, 3].map(() => store("suite").get("")));
        assert.deepEqual(await checkApprovalStore(store("suite")), []);
      });

      test("a burst of more calls than it has connections runs each once", () => assertBurstRuns(store));

      testPending(store);
      testHistory(store);

      test("users' text stays text", async () => {
        const text = `'); DROP TABLE words; -- ? $1 \0 😀 "order":1,"tool":"`;
        const it = { runId: text, callId: text, tool: text, args: { [text]: text }, requester: text, context: text };
        const { gate } = watchedGate({ store: store("words") });
        const { id } = await gate.park(it);
        assert.partialDeepStrictEqual(await gate.pending({ runId: text }), [it]);
        await gate.decide(id, { ...PERSON, note: `${text}\ud800` });
        const { items } = await watchedGate({ store: store("words") }).gate.history({ tool: text });
        assert.equal(items[0].record.gate.settlement.note, `${text}\ud800`);
        assert.throws(() => store('a"; --'), { code: "invalid_argument", message: /^options.table/ });
      });

      test("a table of format version 1 opens whole", async () => {
        await load(query, "approvals-v1.sql");
        const { gate, tool, ran } = watchedGate({ store: store(), now: () => 2000 });
        const found = {
          parked: "pending",
          overdue: "expired",
          live: "expired",
          edited: "approved",
          claimed: "claimed",
          refused: "denied",
        };
        assert.deepEqual(statuses(await wholeHistory(gate, { tool: "delete", since: 1000, limit: 2 })), found);
        for (const [callId, status] of Object.entries(found)) {
          assert.equal(statuses(await wholeHistory(gate, { status }))[callId], status);
        }
        assert.deepEqual(
          (await gate.pending()).map(({ callId }) => callId),
          ["parked"],
        );
        assert.deepEqual((await gate.sweep()).map(summary).sort(), [
          "ask_resolution approval_window_expired",
          "ask_resolution park_sla_expired",
        ]);
        await gate.decide((await gate.park(call("parked"))).id, PERSON);
        const calls = [...["parked", "edited", "claimed", "refused"].map((id) => call(id)), call("any", "closed")];
        const outcomes = [];
        for (const it of calls) outcomes.push(await gate.execute(it, tool).catch(({ code }) => code));
        assert.deepEqual(outcomes, ["done", "done", "already_executed", "denied", "aborted"]);
        assert.deepEqual(ran, [CALL.args, { path: "b.txt" }]);
        assert.equal((await gate.pass(call("refused"))).gate.settlement.note, "not today");
      });

      test("a six-column table of version 2 is listed as it was", async () => {
        const sql = readFileSync(`${ROOT}tests/fixtures/rows-2/approvals.sql`, "utf8").split(";\n").slice(0, -1);
        // Its indexes are in SQLite's dialect.
        const statements = sql.filter((it) => kind === "SQLite" || !it.startsWith("CREATE INDEX"));
        for (const it of statements) await query(it.replaceAll("gatewright_approvals", "second"));
        const history = JSON.parse(readFileSync(`${ROOT}tests/fixtures/rows-2/history.json`, "utf8"));
        const { gate } = watchedGate({ store: store("second"), now: () => 1000 });
        assert.deepEqual(await wholeHistory(gate, { limit: 3 }), history);
        for (const { id, status, tool } of history) {
          assert.ok(
            (await wholeHistory(gate, { status, tool })).some((it) => it.id === id),
            `${tool} ${status}`,
          );
        }
      });

      testUpkeep(store);

      test("prune deletes the calls of runs that closed in time, which stay closed and stay paid for", async () => {
        let time = 0;
        const policy = (it) => (it.tool === "refund" ? spending(300, "deny")(it) : "ask");
        const { gate, tool } = watchedGate({ store: store("pruned"), policy, now: () => time });
        const paid = (runId, callId = "paid") => ({ ...refund(callId, 100), runId });
        for (const runId of ["early", "late", "open"]) await gate.execute(paid(runId), tool);
        await gate.decide((await gate.park(call("asked", "early"))).id, { ...PERSON, remember: "run" });
        for (const runId of ["early", "late"]) {
          time += 10;
          await gate.closeRun(runId);
        }
        assert.deepEqual([await gate.prune({ before: 20 }), await gate.prune({ before: 20 })], [2, 0]);
        await assert.rejects(gate.execute(paid("early"), tool), { code: "aborted" });
        assert.deepEqual(
          (await wholeHistory(gate)).map(({ runId }) => runId),
          ["open", "late"],
        );
        await assert.rejects(gate.execute(paid("open", "more"), tool), { code: "denied" });
      });
    });
  }
}

test("a libsql client with one connection takes a burst, and waits for its owner's transaction", async (t) => {
  const client = createClient({ url: `file:${DATABASES.SQLite().address}`, concurrency: 1 });
  t.after(() => client.close());
  const transaction = await client.transaction("write");
  setTimeout(() => transaction.rollback(), 50);
  await assertBurstRuns((table) => createSqliteStore(client, { table }));
});

test("bun:sqlite conforms, and waits for another connection's lock", () => {
  const script = `import { Database } from "bun:sqlite";
    import { checkApprovalStore, createApprovalGate } from "gatewright";
    import { createSqliteStore } from "gatewright/sql";
    const [database, other] = [0, 1].map(() => new Database(${JSON.stringify(DATABASES.SQLite().address)}));
    const broken = await checkApprovalStore(createSqliteStore(database, { table: "scratch" }));
    const gate = createApprovalGate({ store: createSqliteStore(database), policy: () => "allow" });
    other.run("BEGIN IMMEDIATE");
    setTimeout(() => other.run("COMMIT"), 50);
    await gate.execute(${JSON.stringify(CALL)}, String);
    console.log(JSON.stringify([broken, (await gate.history({ tool: "delete" })).items[0].status]));`;
  assert.deepEqual(JSON.parse(outputOf([tool("bun"), "--eval", script], { cwd: install() })), [[], "succeeded"]);
});
