import assert from "node:assert/strict";
import { test } from "node:test";
import { createInboxHandler } from "gatewright/inbox";
import { app } from "../runtimes/project.js";
import { serveWithWorkerd } from "../runtimes/workerd.js";
import { CALL, PERSON, plainStore, watchedGate } from "../support/approvals.js";

const OWN = { "x-gatewright-inbox": "1" };

async function inboxOf(authenticate, options, call) {
  const { gate } = watchedGate(options);
  const { ask } = await gate.get((await gate.park({ ...CALL, requester: "cy", ...call })).id);
  const handle = createInboxHandler({ gate, authenticate });
  const post = (changes, headers = OWN) => {
    const body = JSON.stringify({ id: ask.id, argsDigest: ask.argsDigest, action: "approve", ...changes });
    return handle(new Request("https://app.example/inbox", { method: "POST", headers, body }));
  };
  return {
    gate,
    ask,
    post,
    get: (query = "", headers = OWN) => handle(new Request(`https://app.example/inbox${query}`, { headers })),
  };
}

test("the approver's name comes from authenticate, and the page may not give one", async () => {
  const { post } = await inboxOf(async () => "ann");
  const refused = await post({ approver: "bob" });
  const message =
    'the decision has an unknown key "approver"; the allowed keys are id, action, argsDigest, note, args, remember, editsSeen';
  assert.deepEqual([refused.status, await refused.json()], [400, { code: "invalid_argument", message }]);
  const { story } = await (await post()).json();
  assert.deepEqual(story.record.gate.settlement.who, { party: "person", approver: "ann" });
});

test("anything but a name turns a request away", async () => {
  for (const answer of [
    undefined,
    null,
    false,
    true,
    "",
    " ",
    { name: "ann" },
    Response.redirect("https://app.example/in"),
  ]) {
    const { gate, post, get } = await inboxOf(() => answer);
    const statuses = (await Promise.all([post(), get(), get("?inbox=asks")])).map(({ status }) => status);
    assert.deepEqual([statuses, (await gate.pending()).length], [Array(3).fill(answer?.status ?? 401), 1]);
  }
});

test("a decision counts only for the arguments that were shown, from the page itself, and not from the requester", async () => {
  const { gate, post, get } = await inboxOf(() => "ann");
  const foreign = [
    {},
    { ...OWN, origin: "https://other.example" },
    { ...OWN, origin: "null" },
    { ...OWN, "sec-fetch-site": "same-site" },
  ];
  for (const headers of foreign)
    assert.deepEqual([(await post({}, headers)).status, (await get("?inbox=asks", headers)).status], [403, 403]);
  for (const [changes, status] of [
    [{ argsDigest: "0" }, 409],
    [{ argsDigest: undefined }, 400],
    [{ id: "0" }, 404],
    [{ action: "yes" }, 400],
    [{ args: null }, 400],
  ]) {
    assert.equal((await post(changes)).status, status, JSON.stringify(changes));
  }
  assert.equal((await gate.pending()).length, 1);
  assert.equal((await (await inboxOf(() => "Cy")).post()).status, 403);
});

test("an edit that doesn't fit the tool's schema is refused, and the ask stays open", async () => {
  const path = { $ref: "#/$defs/name" };
  const schema = {
    type: "object",
    properties: { path },
    required: ["path"],
    $defs: { name: { type: "string", pattern: "txt$" } },
  };
  const hook = { client: "claude", host: "laptop", place: {} };
  for (const [context, args, why] of [
    [{ inputSchema: schema }, { path: 7 }, /path: Its type must be "\w+", not "number"/],
    [{ inputSchema: schema }, { path: "a.sh" }, /path: String does not match pattern/],
    [{ inputSchema: schema }, {}, /path: The tool needs this argument/],
    [{ inputSchema: schema }, ["a.txt"], /the arguments: Its type must be "\w+", not "array"/],
    [{ inputSchema: { $ref: "#/nowhere" } }, { path: "b.txt" }, /the tool's schema can't be read/],
    [{ ...hook, inputSchema: false }, { path: "b.txt" }, /can't run an edit/],
    [hook, { path: ["b.txt"] }, /path: Its type must be "\w+", not "array"/],
    [{ inputSchema: { properties: { n: { type: "integer" } } } }, { n: 1.5 }, /n: Its type must be "integer"/],
    [hook, { pth: "b.txt" }, /path: The tool needs this argument/],
  ]) {
    const { post } = await inboxOf(() => "ann", {}, { context });
    const refusal = await post({ args });
    assert.equal(refusal.status, 400);
    assert.match((await refusal.json()).message, why);
    assert.equal((await (await post({ args: CALL.args })).json()).story.status, "approved");
  }
});

test("an approval doesn't count if someone has approved an edit that its maker hadn't seen", async () => {
  const { gate, ask, post } = await inboxOf(() => "bob", { policy: () => ({ verdict: "ask", approvals: 2 }) });
  await gate.decide(ask.id, { ...PERSON, approver: "ann", args: { path: "b.txt" } });
  assert.equal((await post({ editsSeen: [] })).status, 409);
  const { approvedBy } = (await gate.get(ask.id)).ask;
  assert.equal(approvedBy.length, 1);
  assert.equal((await post({ editsSeen: [approvedBy[0].when] })).status, 200);
});

test("over a store of three methods it takes decisions, and says that it has no history", async () => {
  const { post, get } = await inboxOf(() => "ann", { store: plainStore() });
  assert.equal((await (await get("?inbox=asks")).json()).calls.length, 1);
  assert.equal((await get("?inbox=calls")).status, 501);
  assert.equal((await post()).status, 200);
});

test("it is a whole Worker", async (t) => {
  const worker = `import { createApprovalGate } from "gatewright";
    import { createInboxHandler } from "gatewright/inbox";
    const gate = createApprovalGate();
    const inbox = createInboxHandler({ gate, authenticate: () => "ann" });
    export default { fetch: async (request) => (await gate.park(${JSON.stringify(CALL)})) && inbox(request) };`;
  const config = '{ "name": "inbox", "main": "worker.js", "compatibility_date": "2026-01-01" }';
  const url = await serveWithWorkerd(t, app({ "wrangler.jsonc": config, "worker.js": worker }));
  assert.match(await (await fetch(url)).text(), /^<!doctype html>/);
  const [{ id }] = (await (await fetch(`${url}?inbox=asks`, { headers: OWN })).json()).calls;
  const { story } = await (await fetch(`${url}?inbox=call&id=${id}`, { headers: OWN })).json();
  const body = JSON.stringify({ id, argsDigest: story.ask.argsDigest, action: "approve" });
  assert.equal((await (await fetch(url, { method: "POST", headers: OWN, body })).json()).story.status, "approved");
});
