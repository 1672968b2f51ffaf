import assert from "node:assert/strict";
import { test } from "node:test";
import { app } from "../runtimes/project.js";
import { serveWithWorkerd } from "../runtimes/workerd.js";
import { PATIENCE_MS, until } from "../support/index.js";
import { callOf, clientOf, remoteDesk } from "./support.js";

const WORKER = `import { env } from "cloudflare:workers";
import { createGateServer, createPeople } from "gatewright/server";
import { createSqliteStore } from "gatewright/sql";

const store = createSqliteStore(env.DB);
const server = createGateServer({ store, url: "http://127.0.0.1/" });
export default {
  async fetch(request) {
    const { pathname, searchParams } = new URL(request.url);
    if (pathname === "/keep-up") return Response.json(await server.keepUp().then(() => "done"));
    if (pathname !== "/add") return server.fetch(request);
    return Response.json(await createPeople(store).add(searchParams.get("name"), { token: searchParams.get("token") }));
  },
};`;

const CONFIG = {
  name: "gate",
  main: "worker.js",
  compatibility_date: "2026-01-01",
  d1_databases: [{ binding: "DB", database_name: "gate", database_id: "gate" }],
};

test("the same server runs in a Worker on D1, where several calls wait at once", async (t) => {
  const url = await serveWithWorkerd(t, app({ "wrangler.jsonc": JSON.stringify(CONFIG), "worker.js": WORKER }), [
    "--experimental",
  ]);
  const { ask, signIn } = clientOf(url);
  const tokenOf = async (query) => (await ask(undefined, `add?${query}`))[1].token;
  const session = await signIn(await tokenOf("name=ann&token=person"));
  const desk = await remoteDesk(url, await tokenOf("name=sam&token=agent"));
  const answers = [1, 2, 3].map((n) =>
    desk.request(callOf("push", { args: { n } }), { scope: "a", waitMs: PATIENCE_MS }),
  );
  const pending = async () => (await ask(undefined, "pending", {}, session))[1];
  await until(async () => (await pending()).length === 3);
  for (const { id, args } of await pending()) {
    await ask(undefined, "decide", { id, allow: true }, session);
    assert.partialDeepStrictEqual(await answers[args.n - 1], { status: "allowed", id });
    await desk.finish(id, {});
  }
  assert.equal((await ask(undefined, "history", { status: "succeeded" }, session))[1].items.length, 3);
  assert.match((await ask(undefined, ""))[1], /^<!doctype html>/);
  assert.equal((await ask(undefined, "keep-up"))[1], "done");
});
