// Version 1 of the server's people, tokens, sessions and tickets, and of its clients' requests. Never regenerate the fixture.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import { test } from "node:test";
import { createGateServer, createPeople } from "gatewright/server";
import { createSqliteStore } from "gatewright/sql";
import policy from "../server/policy.js";
import { clientOf, OWN_PAGE } from "../server/support.js";
import { ROOT } from "../support/index.js";

const text = (name) => readFileSync(`${ROOT}tests/fixtures/server-1/${name}`, "utf8");
const { now, ann, agent, cookies, read, push, waiting } = JSON.parse(text("clients.json"));

function opened(t, sql) {
  t.mock.timers.enable({ apis: ["Date"], now });
  const [database, url] = [new DatabaseSync(":memory:"), "http://127.0.0.1/"];
  database.exec(sql);
  const store = createSqliteStore(database);
  return {
    people: createPeople(store),
    ...clientOf(url, createGateServer({ store, url, policy, onError() {} }).fetch),
  };
}

test("tokens and sessions still name their people, and each ticket still has its call", async (t) => {
  const { ask } = opened(t, text("team.sql"));
  const who = async (token, cookie = "") => {
    const [, { approver, groups }] = await ask(token, "?inbox=asks", undefined, { ...OWN_PAGE, cookie });
    return `${approver} ${groups}`;
  };
  assert.deepEqual(
    [await who(ann), await who(undefined, cookies[0]), await who(undefined, cookies[1])],
    ["ann release", "ann release", "dee@example.com staff"],
  );
  const statusOf = async (route, body) => (await ask(agent, route, body))[1].status;
  assert.equal(await statusOf("request", read), "allowed");
  assert.equal(await statusOf("collect", { ...push, ticket: crypto.randomUUID() }), "taken");
  assert.equal(await statusOf("collect", push), "allowed");
  await ask(ann, "decide", { id: waiting.id, allow: true });
  assert.equal(await statusOf("collect", waiting), "allowed");
});

test("people of a newer version let nobody in, and are not written over", async (t) => {
  const { ask, people } = opened(t, text("team.sql").replace('"v":1,"kind":"people"', '"v":2,"kind":"people"'));
  assert.equal((await ask(ann, "pending", {}))[0], 500);
  await assert.rejects(people.add("bob"), /format version 2/);
});
