import assert from "node:assert/strict";
import { test } from "node:test";
import { checkApprovalStore, createMemoryStore } from "gatewright";
import { CALL, watchedGate, YES } from "../support/approvals.js";

/** A memory store with some methods replaced. Each replacement gets the real store first. */
function altered(changes) {
  const real = createMemoryStore();
  const replaced = Object.entries(changes).map(([name, method]) => [name, (argument) => method(real, argument)]);
  return { ...real, ...Object.fromEntries(replaced) };
}

const rewriting = (change) => altered({ get: (real, id) => real.get(id) && change(real.get(id)) });

test("the memory store conforms", async () => assert.deepEqual(await checkApprovalStore(createMemoryStore()), []));

test("the conformance suite finds the usual mistakes", async () => {
  const checkThenWrite = async (real, row) => {
    const fits = ((await real.get(row.id))?.revision ?? 0) === row.revision - 1;
    real.put(row);
    return fits;
  };
  for (const [store, rule] of [
    [altered({ put: checkThenWrite }), /^of puts that race/],
    [altered({ put: (real, row) => real.put(row) || true }), /^put writes only over/],
    [rewriting((row) => ({ ...row, body: JSON.stringify(JSON.parse(row.body)) })), /^a row comes back/],
    [rewriting((row) => ({ ...row, expiresAt: row.expiresAt && Math.floor(row.expiresAt) })), /^a row comes back/],
    [altered({ listOpen: (real, { run }) => real.listOpen({ run }) }), /^listOpen/],
    [altered({ forgetRun: (real, run) => [run, ""].map(real.forgetRun) }), /^forgetRun/],
  ]) {
    assert.match((await checkApprovalStore(store))[0], rule);
  }
});

test("a store that fails at any step, before or after it acts, never lets the tool run", async () => {
  for (const acts of [false, true]) {
    for (let failing = 1, steps = Infinity; failing <= steps; failing++) {
      steps = 0;
      const step = (name) => async (real, argument) => {
        if (++steps !== failing) return real[name](argument);
        if (acts) real[name](argument);
        throw new Error("connection lost");
      };
      const { gate, tool, ran } = watchedGate({
        approver: () => YES,
        store: altered({ get: step("get"), put: step("put") }),
      });
      const outcome = await gate.execute(CALL, tool).catch(({ code }) => code);
      assert.deepEqual([outcome, ran.length], steps < failing ? ["done", 1] : ["store_failed", 0]);
      if (outcome !== "done") steps = Infinity;
    }
  }
});

test("nor does a store that answers nonsense, or holds a damaged or newer row", async () => {
  const editing = (from, to) => rewriting((row) => ({ ...row, body: row.body.replace(from, to) }));
  for (const [store, message] of [
    [altered({ put: (real, row) => void real.put(row) }), /put returned undefined/],
    [altered({ put: () => false }), /refused 50 writes/],
    [altered({ put: () => true }), /refused 50 writes/],
    [rewriting((row) => ({ ...row, id: "other" })), /another row/],
    [editing('"v":1', '"v":2'), /format version 2/],
    [editing('"denied","deniedBy":"ask_resolution"', '"allowed"'), /damaged: I4/],
    [editing("{", ""), /JSON/],
  ]) {
    const { gate, tool, ran } = watchedGate({ store });
    await assert.rejects(gate.execute(CALL, tool), { code: "store_failed", message });
    assert.deepEqual(ran, []);
  }
});
