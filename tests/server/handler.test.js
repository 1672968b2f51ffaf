import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import { test } from "node:test";
import { createApprovalGate, createMemoryStore } from "gatewright";
import { createGateServer, createPeople } from "gatewright/server";
import { createSqliteStore } from "gatewright/sql";
import { ROOT, until } from "../support/index.js";
import policy from "./policy.js";
import { addTeam, clientOf, OWN_PAGE, requestFor } from "./support.js";

const URL = "https://gate.example/team/";
const DAY_MS = 24 * 3_600_000;
const sqlite = () => createSqliteStore(new DatabaseSync(":memory:"));

async function team({ store = sqlite(), ...options } = {}) {
  const [server, people] = [createGateServer({ store, url: URL, policy, ...options }), createPeople(store)];
  return { server, people, store, ...(await addTeam(people)), ...clientOf(URL, server.fetch) };
}

/** A store that says which asks the server is watching. */
function watchedStore() {
  const [store, reads] = [sqlite(), []];
  return { reads, store: { ...store, stillOpen: (ids) => reads.push(ids) && store.stillOpen(ids) } };
}

test("every route, as each kind of caller", async () => {
  const it = await team({ limits: { requestsPerSecond: 10_000 } });
  const { token: revoked } = await it.people.add("dee", { groups: ["release"] });
  await it.people.revoke("dee");
  const callers = [undefined, "gw_person_0", revoked, it.samsAgent, it.cysAgent, it.cy, it.ann];
  const action = ({ id, digest }) => ({ id, argsDigest: digest, action: "approve" });
  // nobody, a made-up token, a revoked one, the agent, another's agent, the wrong group, an approver
  const routes = [
    ["", () => undefined, "200 200 200 200 200 200 200"],
    ["health", () => undefined, "200 200 200 200 200 200 200"],
    ["oidc", () => undefined, "404 404 404 404 404 404 404"],
    ["callback", () => undefined, "404 404 404 404 404 404 404"],
    ["sign-in", (_, token = "") => ({ token }), "401 401 401 403 403 200 200"],
    ["sign-out", () => ({}), "401 401 401 403 403 200 200"],
    ["?inbox=asks", () => undefined, "401 401 401 403 403 200 200"],
    ["?inbox=act", action, "401 401 401 403 403 403 200"],
    ["decide", ({ id }) => ({ id, allow: true }), "401 401 401 403 403 403 200"],
    ["decide", ({ id }) => ({ id, allow: false }), "401 401 401 403 403 403 200"],
    ["revoke", ({ id }) => ({ id }), "401 401 401 403 403 403 200"],
    ["pending", () => ({}), "401 401 401 200 200 200 200"],
    ["history", () => ({}), "401 401 401 200 200 200 200"],
    ["get", ({ id }) => ({ id }), "401 401 401 200 404 200 200"],
    ["request", () => requestFor("read"), "401 401 401 200 200 403 403"],
    ["collect", ({ digest, ...body }) => body, "401 401 401 200 404 403 403"],
    ["finish", ({ id }) => ({ id }), "401 401 401 200 404 403 403"],
    ["people", () => ({}), "404 404 404 404 404 404 404"],
  ];
  for (const [route, bodyOf, expected] of routes) {
    const opened = await it.open(it.samsAgent, "push");
    const story = async () => (await it.ask(it.ann, "get", { id: opened.id }))[1];
    const facts = { ...opened, digest: (await story()).ask.argsDigest };
    const statuses = [];
    for (const token of callers) {
      assert.equal((await story()).status, "pending", route);
      statuses.push((await it.ask(token, route, bodyOf(facts, token), OWN_PAGE))[0]);
    }
    assert.equal(statuses.join(" "), expected, route);
  }
  const served = readFileSync(`${ROOT}js/server/access.ts`, "utf8").match(/(?<=^ {2}"(GET|POST) )[\w-]+/gm);
  const tried = routes.map(([route]) => (route.startsWith("?") ? "inbox" : route || "page"));
  assert.deepEqual(new Set([...served, "people"]), new Set(tried));
});

test("the requester and the approver are whose tokens came, and no body can say otherwise", async () => {
  const it = await team();
  assert.equal((await it.ask(it.samsAgent, "request", requestFor("push", { requester: "cy" })))[0], 400);
  const opened = await it.open(it.samsAgent, "push");
  for (const more of [{ approver: "bob" }, { groups: ["release"] }]) {
    assert.equal((await it.ask(it.cy, "decide", { id: opened.id, allow: true, ...more }))[0], 400);
  }
  const [, { record }] = await it.ask(it.ann, "decide", { id: opened.id, allow: true });
  assert.partialDeepStrictEqual(record, {
    requester: "sam",
    requesterProvenBy: "token",
    approverProvenBy: "token",
    gate: { settlement: { who: { approver: "ann" } } },
  });
});

test("an agent can't see, join, take or finish another person's call, even with the same ids", async () => {
  const it = await team();
  const sams = await it.open(it.samsAgent, "push");
  await it.ask(it.ann, "decide", { id: sams.id, allow: true });
  const cys = await it.open(it.cysAgent, "push", sams.call);
  assert.equal((await it.ask(it.cysAgent, "collect", cys))[1].status, "pending");
  const waiting = await it.open(it.samsAgent, "push");
  const idsIn = async (token, route, body) => {
    const [, answer] = await it.ask(token, route, body);
    return (answer.items ?? answer).map(({ id }) => id);
  };
  assert.deepEqual(await idsIn(it.cysAgent, "pending", {}), [cys.id]);
  assert.deepEqual(await idsIn(it.samsAgent, "pending", { limit: 1 }), [waiting.id]);
  assert.deepEqual(await idsIn(it.cysAgent, "history", { limit: 1 }), [cys.id]);
  assert.deepEqual(await idsIn(it.cysAgent, "history", { runId: "sam/run" }), []);
  assert.equal((await it.ask(it.samsAgent, "collect", sams))[1].status, "allowed");
  await it.ask(it.cysAgent, "finish", { id: sams.id, error: "no" });
  assert.equal((await it.ask(it.ann, "get", { id: sams.id }))[1].status, "claimed");
});

test("one person is one approver, and by default not of their own agent's call", async () => {
  const it = await team();
  const { id } = await it.open(it.samsAgent, "refund");
  const { token: second } = await it.people.add("ＡＮＮ");
  const approve = async (token, headers) => (await it.ask(token, "decide", { id, allow: true }, headers))[1];
  const answers = [await approve(it.ann), await approve(second), await approve(undefined, await it.signIn(it.ann))];
  assert.deepEqual(answers, Array(3).fill({ status: "pending" }));
  assert.equal((await approve(it.bob)).status, "settled");

  for (const [requesterMayApprove, tool, code] of [
    [undefined, "write", "self_approval"],
    [true, "write", undefined],
    [true, "refund", "self_approval"],
  ]) {
    const own = await team({ requesterMayApprove });
    const { id } = await own.open(own.samsAgent, tool);
    assert.equal((await own.ask(own.sam, "decide", { id, allow: true }))[1].code, code);
  }
});

test("an answer is given again to its own ticket until the tool ends, and never to another", async () => {
  const it = await team();
  const statusOf = async (route, body) => (await it.ask(it.samsAgent, route, body))[1].status;
  const other = (body) => ({ ...body, ticket: crypto.randomUUID() });
  const [read, push] = [requestFor("read"), await it.open(it.samsAgent, "push")];
  await it.ask(it.ann, "decide", { id: push.id, allow: true });
  assert.equal(await statusOf("collect", { ...other(push), call: { ...push.call, args: {} } }), "denied");
  for (const [route, body, toOthers] of [
    ["request", read, "denied"],
    ["collect", push, "taken"],
  ]) {
    const [, first] = await it.ask(it.samsAgent, route, body);
    assert.equal(first.status, "allowed");
    assert.equal(await statusOf(route, other(body)), toOthers);
    assert.deepEqual((await it.ask(it.samsAgent, route, body))[1], first);
    assert.notEqual(await statusOf("collect", { ...other(body), id: first.id, waitMs: 0 }), "allowed");
    await it.ask(it.samsAgent, "finish", { id: first.id });
    assert.equal(await statusOf(route, body), "denied");
  }
});

test("a call that the policy leaves is asked, unless the client takes it back", async () => {
  const it = await team();
  const answerTo = async (tool, onAbstain) =>
    (await it.ask(it.samsAgent, "request", { ...requestFor(tool), onAbstain }))[1];
  assert.equal((await answerTo("write")).status, "pending");
  assert.equal((await answerTo("write", "leave")).status, "abstained");
  assert.equal((await answerTo("push", "leave")).status, "pending");
  assert.match((await answerTo("wipe", "leave")).message, /it wipes/);
});

test("a revoked token ends its sessions and its open waits, and its call can no longer be approved", async () => {
  const { store, reads } = watchedStore();
  const it = await team({ store });
  const [session, opened] = [await it.signIn(it.bob), await it.open(it.samsAgent, "push")];
  assert.equal((await it.ask(undefined, "?inbox=asks", undefined, session))[1].approver, "bob");
  const waiting = it.ask(it.samsAgent, "collect", { ...opened, waitMs: 25_000 });
  await until(() => reads.length > 0);
  await it.people.revoke("sam", { agents: true });
  await it.ask(it.ann, "decide", { id: opened.id, allow: true });
  assert.equal((await waiting)[0], 401);
  assert.equal((await it.ask(it.sam, "get", { id: opened.id }))[1].status, "denied");
  const [{ id }] = (await it.people.list()).find(({ name }) => name === "bob").tokens;
  await it.people.revoke("bob", { id });
  assert.equal((await it.ask(undefined, "?inbox=asks", undefined, session))[0], 401);
});

test("a session is a cookie that only the page can use, for twelve hours or until it signs out", async (t) => {
  const it = await team();
  const [, , headers] = await it.ask(undefined, "sign-in", { token: it.ann }, OWN_PAGE);
  assert.match(headers.get("set-cookie"), /^__Host-.*; HttpOnly; SameSite=Strict; Secure$/);
  assert.equal((await it.ask(undefined, "sign-in", { token: it.ann }))[0], 403);
  const [session, other] = [await it.signIn(it.ann), await it.signIn(it.ann)];
  const statusWith = async (headers, token) => (await it.ask(token, "pending", {}, headers))[0];
  assert.equal(await statusWith({ cookie: session.cookie }), 403);
  assert.equal(await statusWith({ ...session, "sec-fetch-site": "same-site" }), 403);
  assert.equal(await statusWith({}, session.cookie.split("=")[1]), 401);
  await it.ask(undefined, "sign-out", {}, session);
  assert.deepEqual([await statusWith(session), await statusWith(other)], [401, 200]);
  t.mock.timers.enable({ apis: ["Date"], now: Date.now() + DAY_MS / 2 });
  assert.equal(await statusWith(other), 401);
});

test("a change of groups holds for a session that is under way", async () => {
  const it = await team();
  const [session, { id }] = [await it.signIn(it.ann), await it.open(it.samsAgent, "push")];
  await it.people.set("ann", { groups: [] });
  assert.equal((await it.ask(undefined, "decide", { id, allow: true }, session))[1].code, "not_an_approver");
});

test("bodies and rates have limits, and strangers can't use up anyone else's", async (t) => {
  const it = await team({ limits: { bodyBytes: 1000, requestsPerSecond: 2 } });
  t.mock.timers.enable({ apis: ["Date"], now: Date.now() });
  assert.equal((await it.ask(it.cysAgent, "request", requestFor("read", { args: "x".repeat(1000) })))[0], 413);
  assert.equal((await it.ask(it.cysAgent, "request", "{"))[0], 400);
  const burst = async (token) => {
    const statuses = [];
    while (statuses.length < 5) statuses.push((await it.ask(token, "pending", {}))[0]);
    return statuses.join(" ");
  };
  assert.equal(await burst("made-up"), "401 401 401 401 429");
  assert.equal(await burst(it.samsAgent), "200 200 200 200 429");
  assert.equal(await burst(it.sam), "200 200 200 200 429");
  t.mock.timers.tick(1000);
  assert.equal(await burst(it.sam), "200 200 429 429 429");
});

test("open waits have limits, share one read of the store, and end when the server stops", async () => {
  const { store, reads } = watchedStore();
  const it = await team({ store, limits: { waitsPerPerson: 2, waits: 3 } });
  const wait = async (token) => (await it.ask(token, "collect", { ...(await it.open(token, "push")), waitMs: 1e9 }))[0];
  const waits = [wait(it.samsAgent), wait(it.samsAgent)];
  await until(() => reads.at(-1)?.length === 2);
  assert.equal(await wait(it.samsAgent), 429);
  waits.push(wait(it.cysAgent));
  await until(() => reads.at(-1).length === 3);
  assert.equal(await wait(it.cysAgent), 429);
  it.server.stop();
  assert.deepEqual([...(await Promise.all(waits)), (await it.ask(undefined, "health"))[0]], [503, 503, 503, 503]);
});

test("a wait that has ended leaves room for the next", async () => {
  const it = await team({ limits: { waitsPerPerson: 1, waits: 1 } });
  const body = { ...(await it.open(it.samsAgent, "push")), waitMs: 1 };
  for (const _ of [1, 2]) assert.equal((await it.ask(it.samsAgent, "collect", body))[1].status, "pending");
});

test("a wait over a store of your own hears of a decision too", async () => {
  const { get, put, listOpen } = createMemoryStore();
  const memory = createMemoryStore();
  for (const store of [memory, { get, put, listOpen, listDue: () => [] }]) {
    const it = await team({ store });
    const opened = await it.open(it.samsAgent, "push");
    const waiting = it.ask(it.samsAgent, "collect", { ...opened, waitMs: 25_000 });
    await it.ask(it.samsAgent, "collect", { ...opened, waitMs: 1 });
    await it.ask(it.ann, "decide", { id: opened.id, allow: false, note: "not today" });
    assert.match((await waiting)[1].message, /not today/);
  }
});

test("a store that fails allows nothing, fails the health route, and is described only in the log", async () => {
  const [store, errors] = [sqlite(), []];
  let isDown = false;
  const getRevision = (id) => (isDown ? Promise.reject(new Error("db.internal is down")) : store.getRevision(id));
  const it = await team({ store: { ...store, getRevision }, onError: ({ message }) => errors.push(message) });
  assert.equal((await it.ask(it.samsAgent, "request", requestFor("read")))[0], 200);
  isDown = true;
  const [status, body] = await it.ask(it.samsAgent, "request", requestFor("read"));
  assert.deepEqual([status, body], [500, { code: "store_failed", message: "the server failed, and its log says why" }]);
  assert.match(errors[0], /db.internal/);
  assert.equal((await it.ask(undefined, "health"))[0], 503);
});

test("it takes no token in the clear", async () => {
  assert.throws(() => createGateServer({ store: sqlite(), url: "http://gate.example/" }), /in the clear/);
  const it = await team();
  assert.equal((await it.ask(it.ann, "http://gate.example/team/pending", {}))[0], 403);
  assert.equal((await it.ask(it.ann, "pending", {}, { "x-forwarded-proto": "http" }))[0], 403);
  assert.equal((await it.ask(it.ann, "http://gate.example/pending", {}, { "x-forwarded-proto": "https" }))[0], 200);
});

test("upkeep settles overdue asks, ends abandoned calls, and later deletes them and keeps the people", async (t) => {
  const it = await team();
  await it.open(it.samsAgent, "push");
  await it.open(it.samsAgent, "read");
  const gate = createApprovalGate({ store: it.store });
  t.mock.timers.enable({ apis: ["Date"], now: Date.now() });
  const after = async (days) => {
    t.mock.timers.tick(days * DAY_MS);
    await it.server.keepUp();
    return (await gate.history()).items.map(({ status }) => status).sort();
  };
  assert.deepEqual(await after(2), ["denied", "unconfirmed"]);
  assert.deepEqual(await after(80), ["denied", "unconfirmed"]);
  assert.deepEqual(await after(30), []);
  assert.equal((await it.ask(it.ann, "pending", {}))[0], 200);
});
