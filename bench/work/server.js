// Two copies of `gatewright serve` on one PostgreSQL. They, the database and the clients all share this machine.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { createApprovalGate } from "gatewright";
import { createPostgresStore } from "gatewright/sql";
import postgres from "postgres";
import policy from "../../tests/server/policy.js";
import { callOf, clientOf, newTeam, remoteDesk, startBalancer, startServer } from "../../tests/server/support.js";
import { startPostgres } from "../../tests/support/databases.js";
import { row } from "../measure.js";

const WAITING = 1000;
const OWNERS = 20;
const DECISIONS_A_SECOND = 40;
const KILL_EVERY_MS = 4000;
const DOWN_MS = 1000;
const BUSY_MS = 8000;
const WAIT = { scope: "laptop", waitMs: 600_000 };

const undo = [];
const t = { after: (action) => undo.unshift(action) };
const times = (count, make) => Promise.all(Array.from({ length: count }, (_, n) => make(n)));

const database = await startPostgres();
t.after(database.stop);
const { db, people, store, tokens } = await newTeam(t, database.address);
const agents = [];
for (let n = 0; n < OWNERS; n++) agents.push((await people.add(`dev${n}`, { token: "agent" })).token);
const copies = await times(2, () => startServer(t, db));

async function desksAt(urlOf) {
  const desks = [];
  for (const [n, token] of agents.entries()) desks.push(await remoteDesk(urlOf(n), token));
  return (n) => desks[n % OWNERS];
}

/** Kills each copy in turn and starts it again, and says how many times. */
async function keepKilling(signal) {
  for (let kills = 0; ; kills++) {
    await sleep(KILL_EVERY_MS - DOWN_MS);
    if (signal.aborted) return kills;
    const { stop, port } = copies[kills % 2];
    await stop("SIGKILL");
    await sleep(DOWN_MS);
    copies[kills % 2] = await startServer(t, db, ["--port", port]);
  }
}

/** The time from sending each decision to its call's hearing of it. */
async function decideUnderKills() {
  const url = await startBalancer(
    t,
    copies.map(({ port }) => port),
  );
  const [deskOf, { ask }, gate] = [await desksAt(() => url), clientOf(url), createApprovalGate({ store })];
  const [decidedAt, isAllowed] = [[], (n) => n % 4 !== 0];
  const heard = times(WAITING, async (n) => {
    await sleep(5 * n);
    const answer = await deskOf(n).request(callOf("push", { args: { n } }), WAIT);
    const ms = performance.now() - decidedAt[n];
    assert.equal(answer.status, isAllowed(n) ? "allowed" : "denied");
    if (answer.id) await deskOf(n).finish(answer.id, {});
    return ms;
  });
  // A failure is reported below, after which the copies are stopped.
  heard.catch(() => {});
  let asks = [];
  while (asks.length < WAITING) asks = await sleep(1000).then(() => gate.pending());
  await sleep(2000);

  const done = new AbortController();
  const killing = keepKilling(done.signal);
  await times(WAITING, async (at) => {
    const { id, args } = asks[at];
    await sleep((1000 * at) / DECISIONS_A_SECOND);
    decidedAt[args.n] = performance.now();
    // As a person would, whose page said that the server didn't answer.
    const decide = () => ask(tokens.ann, "decide", { id, allow: isAllowed(args.n) }).catch(() => []);
    while ((await decide())[0] !== 200) await sleep(10);
  });
  const delays = (await heard.finally(() => done.abort() ?? killing)).sort((a, b) => a - b);

  // A decision that was lost, or an approval that went astray, would have left a second ask or an unfinished call.
  const { items } = await gate.history({ limit: 2 * WAITING });
  assert.equal(items.length, WAITING);
  for (const { status, record } of items) assert.equal(status, isAllowed(record.args.n) ? "succeeded" : "denied");
  return { kills: await killing, median: delays[WAITING / 2], p99: delays[WAITING * 0.99] };
}

/** The milliseconds for each call, when this many clients each make one after another. */
async function msPerCall(clients, call) {
  let [count, start] = [0, performance.now()];
  await times(clients, async (n) => {
    for (const runId = crypto.randomUUID(); performance.now() - start < BUSY_MS; ) {
      await call(callOf("read", { runId }), n);
      count++;
    }
  });
  return (performance.now() - start) / count;
}

try {
  const { kills, median, p99 } = await decideUnderKills();
  row(`a decision reaching one of 1,000 waiting calls, through ${kills} kills: 99th percentile`, "the median", [
    p99,
    median,
  ]);

  const deskOf = await desksAt((n) => copies[n % 2].url);
  const throughServer = async (call, n) => deskOf(n).finish((await deskOf(n).request(call, WAIT)).id, {});
  const sql = postgres(db, { max: 20 });
  t.after(() => sql.end());
  // With prepared statements and as many connections, as the copies have.
  const query = async (text, values) => ({ rows: await sql.unsafe(text, values, { prepare: true }) });
  const bare = createApprovalGate({ store: createPostgresStore({ query }), policy, keepArgs: true });
  const rate = (ms) => `${Math.round(1000 / ms).toLocaleString("en")} a second`;
  for (const clients of [100, 1000]) {
    const both = [
      await msPerCall(clients, throughServer),
      await msPerCall(clients, (call) => bare.execute(call, () => {})),
    ];
    const work = `an allowed call and its outcome, ${clients.toLocaleString("en")} clients: ${rate(both[0])}`;
    row(work, `a gate on the bare store: ${rate(both[1])}`, both);
  }
} finally {
  for (const action of undo) await action();
}
