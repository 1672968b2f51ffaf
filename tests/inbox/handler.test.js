import assert from "node:assert/strict";
import { test } from "node:test";
import { createInboxHandler } from "gatewright/inbox";
import { app } from "../runtimes/project.js";
import { serveWithWorkerd } from "../runtimes/workerd.js";
import { CALL, plainStore, watchedGate } from "../support/approvals.js";

const OWN = { "x-gatewright-inbox": "1" };

async function inboxOf(authenticate, options) {
  const { gate } = watchedGate(options);
  const { ask } = await gate.get((await gate.park({ ...CALL, requester: "cy" })).id);
  const handle = createInboxHandler({ gate, authenticate });
  const post = (changes, headers = OWN) => {
    const body = JSON.stringify({ id: ask.id, argsDigest: ask.argsDigest, action: "approve", ...changes });
    return handle(new Request("https://app.example/inbox", { method: "POST", headers, body }));
  };
  return {
    gate,
    post,
    get: (query = "", headers = OWN) => handle(new Request(`https://app.example/inbox${query}`, { headers })),
  };
}

test("the approver's name comes from authenticate, and the page may not give one", async () => {
  const { post } = await inboxOf(async () => "ann");
  const refused = await post({ approver: "bob" });
  const message =
    'the decision has an unknown key "approver"; the allowed keys are id, action, argsDigest, note, args, remember';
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
