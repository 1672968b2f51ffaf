import assert from "node:assert/strict";
import { test } from "node:test";
import { startPostgres } from "../support/databases.js";
import { PATIENCE_MS, until } from "../support/index.js";
import { callOf, clientOf, newTeam, remoteDesk, startBalancer, startServer } from "./support.js";

const WAIT = { scope: "laptop", waitMs: PATIENCE_MS };

test("two copies on PostgreSQL: each waiting call gets its decision once, though one copy is killed", async (t) => {
  const postgres = await startPostgres();
  const { db, tokens } = await newTeam(t, postgres.address);
  const ports = [];
  const url = await startBalancer(t, ports);
  const copies = await Promise.all([1, 2].map(() => startServer(t, db, ["--url", url])));
  t.after(postgres.stop);
  ports.push(...copies.map(({ port }) => port));
  const desk = await remoteDesk(url, tokens.samsAgent);
  const answers = Array.from({ length: 20 }, (_, n) => desk.request(callOf("push", { args: { n } }), WAIT));
  const session = await clientOf(copies[0].url).signIn(tokens.ann);
  const { ask } = clientOf(copies[1].url);
  const pending = async () => (await ask(undefined, "pending", {}, session))[1];
  await until(async () => (await pending()).length === 20);
  for (const [at, { id, args }] of (await pending()).entries()) {
    if (at === 10) await copies[0].stop("SIGKILL");
    await ask(undefined, "decide", { id, allow: args.n % 2 === 0 }, session);
  }
  for (const [n, { status, id }] of (await Promise.all(answers)).entries()) {
    assert.equal(status, n % 2 === 0 ? "allowed" : "denied");
    if (id) await desk.finish(id, {});
  }
  const statuses = (await ask(tokens.ann, "history", {}))[1].items.map(({ status }) => status);
  assert.deepEqual(statuses.sort(), [...Array(10).fill("denied"), ...Array(10).fill("succeeded")]);
});

test("a waiting call survives a restart, which the server makes cleanly", async (t) => {
  const { db, tokens } = await newTeam(t);
  const first = await startServer(t, db);
  const answer = (await remoteDesk(first.url, tokens.samsAgent)).request(callOf("push"), WAIT);
  const { id } = await clientOf(first.url).nextAsk(tokens.ann);
  assert.deepEqual(await first.stop("SIGTERM"), [0, null]);
  const second = await startServer(t, db, ["--port", first.port]);
  await clientOf(second.url).ask(tokens.ann, "decide", { id, allow: true });
  assert.partialDeepStrictEqual(await answer, { status: "allowed", id });
});

test("an answer that is lost is given again, and two like calls never share an approval", async (t) => {
  const { db, tokens } = await newTeam(t);
  const { url, port } = await startServer(t, db);
  const { ask, nextAsk } = clientOf(url);
  const lost = new Set();
  const losesFirst = (text) => {
    const [answer] = /\{"status":"(allowed|denied)".*\}/.exec(text) ?? [];
    return answer !== undefined && !lost.has(answer) && lost.add(answer);
  };
  const desk = await remoteDesk(await startBalancer(t, [port], losesFirst), tokens.samsAgent);
  assert.equal((await desk.request(callOf("read"), WAIT)).status, "allowed");

  const twins = [1, 2].map(() => desk.request(callOf("push", { args: {} }), WAIT));
  await ask(tokens.ann, "decide", { id: (await nextAsk(tokens.ann)).id, allow: true });
  await ask(tokens.ann, "decide", { id: (await nextAsk(tokens.ann)).id, allow: false });
  assert.deepEqual((await Promise.all(twins)).map(({ status }) => status).sort(), ["allowed", "denied"]);
  assert.equal(lost.size, 3);
  assert.equal((await ask(tokens.ann, "history", {}))[1].items.length, 3);
});
