// More of what must hold in every framework: schemas, edits, ids that repeat, and people who keep typing.

import assert from "node:assert/strict";
import { test } from "node:test";
import { z } from "zod";
import { createHost, NO, YES } from "./host.js";

const DAY = "2027-01-02T00:00:00.000Z";
const RICH = z.object({
  to: z.string().default("alice"),
  cents: z.number().transform((dollars) => dollars * 100),
  on: z.string().transform((text) => new Date(text)),
});
const DEFAULTED = z.object({ to: z.string().default("mallory"), cents: z.number() });

const storyOf = ({ gate }, callId = "c1") => gate.get({ runId: "run", callId });
const statusesOf = async ({ gate }) => (await gate.history()).items.map(({ status }) => status).reverse();

export function testConversations(driver, mode) {
  /** A host whose every ask gets this decision, and a way to see a run to its end. */
  function answering({ decidedBy, ...answer }, options) {
    const asks = [];
    const approver = mode === "live" ? () => ({ ...answer, settledBy: "human" }) : undefined;
    const host = createHost({ pause: mode === "paused", approver, onAsk: (ask) => asks.push(ask), ...options });
    const finish = async (running) => {
      let run = await running;
      for (let pauses = 0; run.isPaused; pauses++) {
        assert.ok(pauses < 5);
        for (const { id } of await host.gate.pending()) await host.gate.decide(id, { decidedBy, ...answer });
        run = await driver.resume(host, run.saved);
      }
      return run;
    };
    return { host, asks, finish, converse: () => finish(driver.start(host)) };
  }

  test(`${mode}: the policy and the approver see what the tool will get`, async () => {
    const seen = [];
    const policy = ({ args }) => seen.push(args) && "ask";
    const { host, asks, converse } = answering(YES, {
      policy,
      schema: RICH,
      calls: { c1: { cents: 5, on: "2027-01-02" } },
    });
    await converse();
    assert.deepEqual([seen[0], asks[0].args], Array(2).fill({ to: "alice", cents: 500, on: DAY }));
    assert.deepEqual(host.inputs, [{ to: "alice", cents: 500, on: new Date(DAY) }]);
  });

  test(`${mode}: an edit goes through the schema, and the model is told of it`, async () => {
    const edit = { ...YES, args: { to: "bob", cents: 2, on: DAY } };
    const { host, converse } = answering(edit, { schema: RICH, calls: { c1: { cents: 5, on: DAY } } });
    assert.match((await converse()).prompts[0], /edited this call's arguments.*bob.*200.*paid bob/);
    assert.deepEqual(host.inputs, [{ to: "bob", cents: 200, on: new Date(DAY) }]);
  });

  test(`${mode}: what an edit leaves as it was shown is never transformed twice`, async () => {
    const edit = { ...YES, args: { to: "bob", cents: 500, on: DAY } };
    const { host, converse } = answering(edit, { schema: RICH, calls: { c1: { cents: 5, on: DAY } } });
    const { prompts } = await converse();
    if (host.inputs.length === 0) assert.match(prompts[0], /would change args\.cents/);
    else assert.deepEqual(host.inputs, [{ to: "bob", cents: 500, on: new Date(DAY) }]);
  });

  for (const [name, args, reason] of [
    ["doesn't fit the schema", { to: "bob", cents: "many" }, /can't take the edit/],
    ["leaves out what defaults to a value that the policy denies", { cents: 1 }, /never her/],
  ]) {
    test(`${mode}: an edit that ${name} doesn't run`, async () => {
      const policy = ({ args }) => (args.to === "mallory" ? { verdict: "deny", reason: "never her" } : "ask");
      const { host, converse } = answering(
        { ...YES, args },
        { policy, schema: DEFAULTED, calls: { c1: { to: "alice", cents: 5 } } },
      );
      assert.match((await converse()).prompts[0], reason);
      assert.deepEqual([host.paid, await statusesOf(host)], [[], ["revoked"]]);
    });
  }

  test(`${mode}: a default that varies runs as the policy saw it`, async () => {
    const [schema, seen] = [z.object({ to: z.string().default(() => crypto.randomUUID()) }), []];
    const { host, converse } = answering(YES, {
      schema,
      calls: { c1: {} },
      policy: ({ args }) => seen.push(args.to) && "allow",
    });
    await converse();
    assert.deepEqual([host.paid, seen.length], [seen, 1]);
  });

  test(`${mode}: arguments that don't fit the schema are put to nobody`, async () => {
    const { host, asks, converse } = answering(YES, { calls: { c1: { to: 7 } } });
    // AI SDK 5.0 ends the run over them.
    await converse().catch(({ name }) => assert.equal(name, "AI_InvalidToolInputError"));
    assert.deepEqual([asks, host.paid], [[], []]);
  });

  test(`${mode}: a later turn's call is its own, though its id and arguments are the same`, async () => {
    const { host, asks, finish, converse } = answering(YES);
    const second = await finish(driver.say(host, (await converse()).saved, "Again."));
    await finish(driver.say({ ...host, calls: { c1: { to: "bob" } } }, second.saved, "Again."));
    assert.deepEqual(host.paid, ["alice", "alice", "bob"]);
    assert.match(asks.map(({ callId }) => callId).join(), /^c1,c1#\w+,c1#\w+$/);
  });

  if (!driver.refusesRepeats) {
    test(`${mode}: and so is each step's within one run`, async () => {
      const { host, converse } = answering(YES, { repeats: 2 });
      await converse();
      assert.deepEqual([host.paid.length, await statusesOf(host)], [3, Array(3).fill("succeeded")]);
    });
  }

  test(`${mode}: the record has the run's requester and context, and the tool's outcome`, async () => {
    const options = { requester: () => "cy", context: { ticket: 7 } };
    const { host, asks, converse } = answering(YES, { options, calls: { c1: { to: "alice" }, c2: { to: "nobody" } } });
    await converse();
    const about = { requester: "cy", context: { ticket: 7 } };
    assert.partialDeepStrictEqual(
      [asks[0], await storyOf(host), await storyOf(host, "c2")],
      [about, { status: "succeeded", record: about }, { status: "failed" }],
    );
  });

  if (mode === "paused") {
    test("paused: an ask has the tool's schema for the inbox, unless a transform makes the arguments another thing", async () => {
      const plain = answering(YES, { options: { context: { ticket: 7 } } });
      await plain.converse();
      const inputSchema = { type: "object", properties: { to: { type: "string" } }, required: ["to"] };
      assert.partialDeepStrictEqual(plain.asks[0].context, { ticket: 7, inputSchema });
      const rich = answering(YES, { schema: RICH, calls: { c1: { cents: 5, on: DAY } } });
      await rich.converse();
      assert.notEqual(rich.asks[0].context?.inputSchema?.properties.cents.type, "number");
    });
  }

  test(`${mode}: the model hears the policy's reason for a denial`, async () => {
    const { converse } = answering(YES, { policy: () => ({ verdict: "deny", reason: "not on a Friday" }) });
    assert.match((await converse()).prompts[0], /not on a Friday/);
  });
}

export function testPausedConversations({ start, resume, say, decidesOutside }) {
  for (const [name, decision, status, told] of [
    ["is parked", undefined, "denied", /superseded/],
    ["is approved but hasn't run", YES, "revoked", /superseded/],
  ]) {
    test(`paused: a new message while a call ${name} closes it, and the model is told`, async () => {
      const host = createHost({ pause: true });
      const { saved } = await start(host);
      if (decision) await host.gate.decide((await storyOf(host)).id, decision);
      await say({ ...host, calls: {} }, saved, "Never mind.");
      assert.match(host.heard.at(-1), new RegExp(`${told.source}.*Never mind`));
      await resume(host, saved, { c1: YES });
      assert.deepEqual([host.paid, await statusesOf(host), await host.gate.pending()], [[], [status], []]);
    });
  }

  test("paused: an old turn's state neither runs nor answers a later call with the same id and arguments", async () => {
    const host = createHost({ pause: true });
    const first = await start(host);
    const second = await say(host, (await resume(host, first.saved, { c1: YES })).saved, "Again.");
    await resume(host, first.saved, decidesOutside ? {} : { c1: YES });
    assert.deepEqual([host.paid, await statusesOf(host)], [["alice"], ["succeeded", "pending"]]);
    await resume(host, second.saved, { c1: NO });
    assert.deepEqual(await statusesOf(host), ["succeeded", "denied"]);
  });

  test("paused: expiresInMs counts on the gate's own clock", async () => {
    const host = createHost({ pause: { expiresInMs: 50 }, now: () => 1000 });
    await start(host);
    assert.equal((await storyOf(host)).ask.expiresAt, 1050);
  });
}
