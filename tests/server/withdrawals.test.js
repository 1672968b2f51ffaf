// Calls that end before they run: by their rule's expiry, or with the access of someone whom they rest on.

import assert from "node:assert/strict";
import { test } from "node:test";
import { createMemoryStore, createRulesPolicy } from "gatewright";
import { createGateServer, createPeople } from "gatewright/server";
import { addTeam, clientOf } from "./support.js";

const policy = createRulesPolicy({
  rules: [
    { tool: "one", verdict: "ask", approvers: "group:release" },
    { tool: "two", verdict: "ask", approvers: "group:release", approvals: 2 },
    { tool: "brief", verdict: "ask", expires: "300ms" },
  ],
});

async function start() {
  const [store, url] = [createMemoryStore(), "http://127.0.0.1/"];
  const people = createPeople(store);
  return { people, tokens: await addTeam(people), ...clientOf(url, createGateServer({ store, url, policy }).fetch) };
}

test("an approver's votes and unused approvals end with their token, group or place, and nobody else's do", async () => {
  for (const change of [(it) => it.remove("ann"), (it) => it.revoke("ann"), (it) => it.set("ann", { groups: [] })]) {
    const { people, tokens, ask, open } = await start();
    const calls = [];
    for (const [tool, approver] of [
      ["one", "ann"],
      ["two", "ann"],
      ["one", "bob"],
    ]) {
      calls.push(await open(tokens.samsAgent, tool));
      await ask(tokens[approver], "decide", { id: calls.at(-1).id, allow: true });
    }
    await change(people);
    await ask(tokens.bob, "decide", { id: calls[1].id, allow: true });
    const answers = await Promise.all(calls.map((call) => ask(tokens.samsAgent, "collect", call)));
    assert.deepEqual(
      answers.map(([, { status }]) => status),
      ["denied", "denied", "allowed"],
    );
  }
});

test("an agent's asks end with its token", async () => {
  const { people, tokens, ask, open } = await start();
  const [, other] = [await open(tokens.samsAgent, "one"), await open(tokens.cysAgent, "one")];
  await people.revoke("sam", { agents: true });
  assert.deepEqual(
    (await ask(tokens.ann, "pending", {}))[1].map(({ id }) => id),
    [other.id],
  );
});

test("a waiting call hears that its ask has expired", async () => {
  const { tokens, ask, open } = await start();
  const [, answer] = await ask(tokens.samsAgent, "collect", {
    ...(await open(tokens.samsAgent, "brief")),
    waitMs: 20_000,
  });
  assert.match(answer.message, /expired with no answer/);
});
