// A remote server: its sessions, its errors, the way to it, and its credentials.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { globSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { connect } from "node:net";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { DemoInMemoryAuthProvider } from "@modelcontextprotocol/sdk/examples/server/demoInMemoryOAuthProvider.js";
import { mcpAuthRouter } from "@modelcontextprotocol/sdk/server/auth/router.js";
import { createMcpExpressApp } from "@modelcontextprotocol/sdk/server/express.js";
import { PERSON } from "../support/approvals.js";
import { CLI } from "../support/cli.js";
import { ROOT, tempFolder, until } from "../support/index.js";
import { listen, serveToy } from "./remote.js";
import { newStore, proxy, startText } from "./support.js";
import { answersTo } from "./toy.js";

const start = (t, flags, env, store = newStore()) => startText(t, proxy(store, "--allow", "*", ...flags), env);
const onCall = (answer) => ({ intercept: (heard) => heard.method === "tools/call" && answer(heard) });

test("when the server forgets a session, calls share one new one, and each runs once", async (t) => {
  const { flags, forget, heard } = await serveToy(t);
  const { call } = await start(t, flags);
  assert.match(await call(), /"ran /);
  forget();
  heard.length = 0;
  for (const reply of await Promise.all([call(), call(), call()])) assert.match(reply, /"ran /);
  const methods = heard.map(({ method }) => method).filter((it) => it && it !== "tools/call");
  assert.deepEqual(methods, ["initialize", "notifications/initialized"]);
});

test("an error names the HTTP status, and the call is not sent again", async (t) => {
  for (const status of [404, 429, 503]) {
    const { flags, heard } = await serveToy(
      t,
      onCall(({ response }) => response.writeHead(status).end("Try later")),
    );
    assert.match(await (await start(t, flags)).call(), new RegExp(`answered HTTP ${status} .*: Try later`));
    assert.equal(heard.filter(({ method }) => method === "tools/call").length, status === 404 ? 2 : 1);
  }
});

test("a call whose answer is lost while the server lives is unconfirmed, and the model is told so", async (t) => {
  for (const lose of [
    (response) => response.destroy(),
    (response) => response.writeHead(504).end(),
    (response) => response.writeHead(200, { "content-type": "text/event-stream" }).end(),
  ]) {
    const [{ flags }, store] = [
      await serveToy(
        t,
        onCall(({ response }) => lose(response)),
      ),
      newStore(),
    ];
    assert.match(await (await start(t, flags, {}, store)).call(), /may have taken effect/);
    assert.deepEqual(await store.statuses(), ["unconfirmed"]);
  }
});

test("so is one that is under way when the client goes", async (t) => {
  const [{ flags, heard }, store] = [
    await serveToy(
      t,
      onCall(() => true),
    ),
    newStore(),
  ];
  const { call, stop } = await start(t, flags, {}, store);
  call();
  await until(() => heard.some(({ method }) => method === "tools/call"));
  await stop();
  assert.deepEqual(await store.statuses(), ["unconfirmed"]);
});

test("a stream that the server ends early is taken up again from its last event", async (t) => {
  let answer;
  const intercept = ({ method, line, request, response }) => {
    const isResumed = request.headers["last-event-id"] === "1";
    if (method === "tools/call") [answer] = answersTo(line);
    else if (!isResumed) return false;
    response.writeHead(200, { "content-type": "text/event-stream" });
    return response.end(isResumed ? `id: 2\ndata: ${answer}\n\n` : "retry: 10\nid: 1\ndata:\n\n");
  };
  assert.match(await (await start(t, (await serveToy(t, { intercept })).flags)).call(), /"ran /);
});

test("a tool may be silent for longer than the 300 s of Node's own client", async (t) => {
  // In the proxy, time runs so fast that this wait is many minutes.
  const hurry = "const own = setTimeout; globalThis.setTimeout = (f, ms, ...more) => own(f, ms / 1000, ...more)";
  const env = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(hurry)}` };
  for (const startsAtOnce of [false, true]) {
    const slowly = async ({ line, response }) => {
      response.writeHead(200, { "content-type": "text/event-stream" });
      if (startsAtOnce) response.flushHeaders();
      await sleep(3000);
      return response.end(`data: ${[...answersTo(line)]}\n\n`);
    };
    assert.match(await (await start(t, (await serveToy(t, onCall(slowly))).flags, env)).call(), /"ran /);
  }
});

test("it goes through the environment's proxy, unless NO_PROXY names the host", async (t) => {
  const [{ host, flags }, tunnels] = [await serveToy(t), []];
  const gateway = createServer().on("connect", ({ url, headers }, socket) => {
    tunnels.push(`${url} ${headers["proxy-authorization"]}`);
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    const onward = connect(Number(host.split(":")[1]), "127.0.0.1").on("error", () => {});
    socket
      .on("error", () => {})
      .pipe(onward)
      .pipe(socket);
  });
  const HTTP_PROXY = `http://ann:pw@${await listen(t, gateway)}`;
  assert.match(await (await start(t, flags, { HTTP_PROXY, NO_PROXY: "127.0.0.1" })).call(), /"ran /);
  assert.deepEqual(tunnels, []);
  const { call, errors } = await start(t, flags, { HTTP_PROXY });
  assert.match(await call(), /"ran /);
  assert.equal(tunnels[0], `${host} Basic ${btoa("ann:pw")}`);
  assert.doesNotMatch(errors(), /Warning/);
  const refusing = createServer().on("connect", (_, socket) => socket.end("HTTP/1.1 407 No\r\n\r\n"));
  assert.match((await start(t, flags, { HTTP_PROXY: await listen(t, refusing) })).hello, /\(407\)/);
});

test("a redirect is followed within the origin, and no further", async (t) => {
  const other = await serveToy(t);
  const intercept = ({ request: { url }, response }) =>
    url !== "/mcp" &&
    response.writeHead(307, { location: url === "/near" ? "/mcp" : `http://${other.host}/mcp` }).end();
  const { host } = await serveToy(t, { intercept });
  assert.match(await (await start(t, ["--url", `http://${host}/near`])).call(), /"ran /);
  assert.match((await start(t, ["--url", `http://${host}/far`])).hello, /HTTP 307/);
  assert.deepEqual(other.heard, []);
});

test("credentials reach the server, and not the model, the store or standard error, even if it quotes them", async (t) => {
  const quoting = ({ line, request: { url, headers }, response }) => {
    const message = JSON.stringify([url, headers, atob(headers.authorization.slice(6))]);
    const { id, params } = JSON.parse(line);
    if (params.arguments.status) return response.writeHead(params.arguments.status).end(message);
    return response.writeHead(200).end(JSON.stringify({ jsonrpc: "2.0", id, error: { code: 1, message } }));
  };
  const [{ host, heard }, store] = [await serveToy(t, onCall(quoting)), newStore()];
  const url = `http://ann:made-up%2F1@${host}/s/made-up-key-in-a-path/mcp?key=made-up-2`;
  const { call, errors } = await start(t, ["--url", url, "--header", "X-Own: made-up-3"], {}, store);
  const told = [await call(), await call('{"status":500}')];
  assert.equal(heard[0].headers.authorization, `Basic ${btoa("ann:made-up/1")}`);
  assert.match(told[1], /HTTP 500/);
  assert.doesNotMatch([...told, errors(), store.bytes()].join(), new RegExp(`made-up|${btoa("ann:made-up/1")}`));
});

test("an ask outlives a rotated header, and is no use with another tenant's", async (t) => {
  const [{ flags }, store] = [await serveToy(t), newStore()];
  const as = (token, tenant) =>
    startText(
      t,
      proxy(
        store,
        "--wait",
        "0",
        ...flags,
        "--header",
        `Authorization: Bearer ${token}`,
        "--header",
        `X-Tenant: ${tenant}`,
      ),
    );
  const first = await as("old", "one");
  await first.call();
  await first.stop();
  await store.gate().decide((await store.nextAsk()).id, PERSON);
  assert.match(await (await as("old", "two")).call(), /awaits approval/);
  assert.match(await (await as("new", "one")).call(), /"ran /);
});

/** The toy behind the SDK's own authorization server, whose refresh tokens each work once. */
async function serveWithSignIn(t) {
  const [provider, refreshTokens, app] = [new DemoInMemoryAuthProvider(), new Set(), createMcpExpressApp()];
  const exchange = provider.exchangeAuthorizationCode.bind(provider);
  const issued = ({ access_token }) => {
    const refresh_token = crypto.randomUUID();
    refreshTokens.add(refresh_token);
    provider.tokens.set(access_token, {});
    return { access_token, refresh_token, token_type: "bearer" };
  };
  provider.exchangeAuthorizationCode = async (...args) => issued(await exchange(...args));
  provider.exchangeRefreshToken = async (_, token) =>
    refreshTokens.delete(token) ? issued({ access_token: crypto.randomUUID() }) : assert.fail();
  const issuer = `http://${await listen(t, createServer(app))}`;
  const challenge = `Bearer resource_metadata="${issuer}/.well-known/oauth-protected-resource/mcp"`;
  const intercept = ({ request, response }) =>
    !provider.tokens.has(request.headers.authorization?.slice(7)) &&
    response.writeHead(401, { "www-authenticate": challenge }).end();
  const { flags } = await serveToy(t, { intercept });
  app.use(mcpAuthRouter({ provider, issuerUrl: new URL(issuer), resourceServerUrl: new URL(flags[1]) }));
  return { flags, tokens: provider.tokens, refreshTokens };
}

test("after mcp login a proxy signs in by itself, and refreshes its token, until mcp logout", async (t) => {
  const [{ flags, tokens, refreshTokens }, store] = [await serveWithSignIn(t), newStore()];
  const env = { XDG_STATE_HOME: tempFolder() };
  const command = (action) => spawn(process.env.NODE_20, [CLI, "mcp", action, ...flags], { env });
  assert.match((await start(t, flags, env)).hello, /HTTP 401.*gatewright mcp login --url http/);

  const login = command("login");
  t.after(() => login.kill());
  const exited = once(login, "exit");
  for await (const line of createInterface(login.stdout)) {
    if (!line.startsWith("http")) continue;
    const stray = await fetch(`${new URL(line).searchParams.get("redirect_uri")}?code=other&state=other`);
    assert.deepEqual([stray.status, (await fetch(line)).status], [400, 200]);
  }
  assert.deepEqual(await exited, [0, null]);
  const [file] = globSync(`${env.XDG_STATE_HOME}/gatewright/sign-ins/*/state.json`);
  assert.equal(statSync(file).mode & 0o777, 0o600);

  const proxies = [await start(t, flags, env, store), await start(t, flags, env, store)];
  for (const _ of ["first", "refreshed", "refreshed again"]) {
    for (const { call } of proxies) assert.match(await call(), /"ran /);
    for (const token of [...tokens.keys(), ...refreshTokens]) assert.ok(!store.bytes().includes(token));
    tokens.clear();
  }
  refreshTokens.clear();
  assert.match(await proxies[0].call(), /HTTP 401.*mcp login/);

  // A sign-in of format version 1 still opens. It is another sign-in, and so has no use of this approval.
  tokens.set(JSON.parse(readFileSync(file, "utf8")).tokens.access_token, {});
  const asking = await startText(t, proxy(store, "--wait", "0", ...flags), env);
  await asking.call();
  await store.gate().decide((await store.nextAsk()).id, PERSON);
  const saved = readFileSync(`${ROOT}tests/fixtures/sign-in-1.json`, "utf8");
  writeFileSync(file, saved);
  tokens.set(JSON.parse(saved).tokens.access_token, {});
  assert.match(await proxies[0].call(), /"ran /);
  assert.match(await asking.call(), /awaits approval/);
  await once(command("logout"), "exit");
  assert.match(await proxies[0].call(), /HTTP 401/);
});
