import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { checkApprovalStore, createMemoryStore } from "gatewright";
import { CALL, call, never, overheard, PERSON, plainStore, summary, watchedGate, YES } from "../support/approvals.js";
import { until } from "../support/index.js";
import { testHistory, testPending, testUpkeep } from "./listings.js";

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
    [altered({ put: (real, row) => real.put({ ...row, unlessClosed: false }) }), /^getMany/],
    [altered({ listOpen: (real, filter) => real.listOpen({ ...filter, after: undefined }) }), /^listOpen, if it pages/],
    [altered({ history: (real, query) => real.history(query).reverse() }), /^history/],
    [altered({ getRevision: () => 1 }), /^getRevision/],
  ]) {
    assert.match((await checkApprovalStore(store))[0], rule);
  }
});

const STORES = { "the memory store": () => createMemoryStore(), "a store of three methods": plainStore };
const NO = { allow: false, settledBy: "human", note: "no" };

for (const [name, makeStore] of Object.entries(STORES)) {
  describe(name, () => {
    testPending(makeStore);

    test("one fault at any step, before or after it acts, loses no answer, approval or outcome", async () => {
      for (const [answer, acts] of [YES, NO].flatMap((it) => [
        [it, false],
        [it, true],
      ])) {
        for (let failing = 1, steps = Infinity; failing <= steps; failing++) {
          let [asked, count] = [0, 0];
          const store = overheard(makeStore(), async (_, act) => {
            if (++count !== failing) return act();
            if (acts) await act();
            throw new Error("connection lost");
          });
          // A clock that stands still, so that no lease lapses by itself.
          const options = { store, now: () => 1, approver: () => ++asked && answer };
          const [first, second] = [watchedGate(options), watchedGate(options)];
          const outcome = await first.gate.execute(CALL, first.tool).catch(({ code }) => code);
          [steps, count] = [outcome === "store_failed" ? Infinity : count, Infinity];
          assert.equal(first.ran.length, Number(outcome === "done"));
          if (outcome === "store_failed") await second.gate.execute(CALL, second.tool).catch(() => {});
          const told = [asked, first.ran.length + second.ran.length, (await second.gate.get(CALL)).status];
          assert.deepEqual(told, answer.allow ? [1, 1, "succeeded"] : [1, 0, "denied"], `step ${failing}`);
        }
      }
    });

    test("a store that hangs at any step gives way to the signal, and a retry doesn't join it", async () => {
      for (let hanging = 1, outcome; outcome !== "done"; hanging++) {
        const controller = new AbortController();
        let [count, release] = [0];
        const store = overheard(makeStore(), (_, act) => {
          if (++count !== hanging) return act();
          controller.abort();
          return new Promise((resume) => {
            release = resume;
          }).then(act);
        });
        const { gate, tool, ran } = watchedGate({ store, policy: () => "allow" });
        outcome = await gate.execute(CALL, tool, { signal: controller.signal }).catch(({ code }) => code);
        assert.deepEqual([outcome, ran.length], ran.length ? ["done", 1] : ["aborted", 0]);
        assert.equal(summary(await gate.pass(CALL)), "allowed");
        release();
        await until(async () => (await gate.get(CALL)).status !== "claimed");
        await gate.execute(CALL, tool).catch(({ code }) => assert.equal(code, "already_executed"));
        assert.equal(ran.length, 1);
      }
    });

    test("a run that closes while the policy or onRecord is busy runs nothing", async () => {
      for (const callback of ["policy", "onRecord"]) {
        const close = () => gate.closeRun("run").then(() => "allow");
        const { gate, tool, ran } = watchedGate({ store: makeStore(), policy: () => "allow", [callback]: close });
        await assert.rejects(gate.execute(CALL, tool), { code: "aborted" });
        assert.deepEqual(ran, []);
      }
    });
  });
}

testHistory(() => createMemoryStore());
testUpkeep(() => ({ ...createMemoryStore(), forgetRun: undefined }));

test("a store of three methods is told what it lacks", async () => {
  const { gate } = watchedGate({ store: plainStore() });
  await assert.rejects(gate.history(), { code: "store_unsupported", message: /needs a store with a history method/ });
  await assert.rejects(gate.prune({ before: 1 }), { code: "store_unsupported" });
  assert.deepEqual(await checkApprovalStore(plainStore()), []);
});

test("a refusal outlasts a long outage: nobody is asked again, and it is written once the store is back", async () => {
  let [isDown, asked] = [false, 0];
  const store = overheard(createMemoryStore(), (_, act) => (isDown ? Promise.reject(new Error("down")) : act()));
  const approver = () => {
    isDown = true;
    return ++asked && NO;
  };
  const { gate, errors, asks } = watchedGate({ store, approver });
  for (const name of ["retried", "left"]) {
    await assert.rejects(gate.pass(call(name)), { code: "store_failed" });
    isDown = false;
    if (name === "retried") assert.equal((await gate.decide(asks[0].id, PERSON)).status, "already_settled");
    await until(async () => (await gate.get(call(name))).status === "denied");
  }
  assert.deepEqual([asked, errors.length], [2, 2]);
});

test("a store that answers nonsense, or holds a damaged or newer row, never lets the tool run", async () => {
  const editing = (from, to) => rewriting((row) => ({ ...row, body: row.body.replace(from, to) }));
  for (const [store, message] of [
    [altered({ put: (real, row) => void real.put(row) }), /put returned undefined/],
    [altered({ put: () => false }), /refused 50 writes/],
    [rewriting((row) => ({ ...row, id: "other" })), /another row/],
    [rewriting((row) => ({ ...row, revision: "1" })), /revision is "1"/],
    [editing('"v":2', '"v":3'), /format version 3/],
    [editing('"v":1', '"v":2'), /format version 2/],
    [editing('"denied","deniedBy":"ask_resolution"', '"allowed"'), /damaged: record.gate .* I4/],
    [editing('"status":"denied"', '"status":"approved"'), /contradict/],
    [editing('"callId":"call"', '"callId":"other"'), /another call/],
    [editing('"askedAt":', '"askedAt":-'), /record.askedAt must be a number/],
    [editing('"gate":', '"approvedArgs":1,"gate":'), /contradict/],
    [editing("{", ""), /JSON/],
  ]) {
    const { gate, tool, ran } = watchedGate({ store });
    await assert.rejects(
      gate.pass(CALL).then(() => gate.execute(CALL, tool)),
      { code: "store_failed", message },
    );
    assert.deepEqual(ran, []);
  }
});

test("a copy of a store that encrypts its rows still works", async () => {
  const flip = (row) => row && { ...row, body: [...row.body].reverse().join("") };
  const store = altered({
    get: (real, id) => flip(real.get(id)),
    put: (real, row) => real.put(flip(row)),
    listOpen: (real, filter) => real.listOpen(filter).map(flip),
  });
  const { gate, tool } = watchedGate({ store });
  await gate.park(CALL);
  await gate.decide((await gate.pending())[0].id, PERSON);
  assert.equal(await gate.execute(CALL, tool), "done");
});

test("a call takes few trips to the store, and a live ask watches only its revision", async () => {
  const trips = [];
  const store = overheard(createMemoryStore(), (name, act) => trips.push(name) && act());
  const approver = ({ callId }) => (callId === "slow" ? never() : YES);
  const { gate, tool, asks } = watchedGate({
    store,
    approver,
    policy: async ({ callId }) => (/allow|deny/.test(callId) ? callId : "ask"),
  });
  const count = async (work) => {
    trips.length = 0;
    await work().catch(({ code }) => assert.equal(code, "denied"));
    return trips.length;
  };
  const counts = [];
  for (const name of ["allow", "deny", "live"]) counts.push(await count(() => gate.execute(call(name), tool)));
  counts.push(
    await count(async () => gate.decide((await gate.park(CALL)).id, PERSON).then(() => gate.execute(CALL, tool))),
  );
  assert.deepEqual(counts, [4, 2, 6, 8]);

  trips.length = 0;
  const slow = gate.pass(call("slow"));
  await until(() => trips.length >= 6);
  assert.deepEqual(new Set(trips.slice(3)), new Set(["getRevision"]));
  await gate.revoke(asks.at(-1).id);
  await slow;
});

test("closed runs don't fill the memory store, and stay closed", async () => {
  const { gate, tool } = watchedGate({ store: createMemoryStore({ maxCalls: 2 }), policy: () => "allow" });
  for (let run = 0; run < 100; run++) {
    await gate.execute({ ...CALL, runId: `${run}` }, tool);
    await gate.closeRun(`${run}`);
  }
  await assert.rejects(gate.execute({ ...CALL, runId: "0" }, tool), { code: "aborted" });
});
