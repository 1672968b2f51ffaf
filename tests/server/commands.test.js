import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { connectTo, EVERYTHING, filesystem, textOf } from "../mcp/support.js";
import { CLI } from "../support/cli.js";
import { PATIENCE_MS, rejection, tempFolder } from "../support/index.js";
import { writeFiles } from "../support/tools.js";
import { callOf, clientOf, command, newTeam, POLICY, remoteDesk, requestFor, startServer } from "./support.js";

const proxy = (url, token, ...args) => [
  "env",
  `GATEWRIGHT_TOKEN=${token}`,
  process.execPath,
  CLI,
  "mcp",
  "--gate",
  url,
  ...args,
];

test("people are added, listed, changed, revoked and removed, and no token is stored", async (t) => {
  const db = join(tempFolder(), "team.db");
  const people = (...args) => command(["people", ...args, "--db", db]);
  const add = (...args) =>
    people("add", ...args)
      .stdout.trim()
      .split("\n")
      .at(-1);
  const [ann, agent] = [add("ann", "--group", "release"), add("Ann", "--agent")];
  assert.match(`${ann} ${agent}`, /^gw_person_\w{64} gw_agent_\w{64}$/);
  const stored = [db, `${db}-wal`]
    .filter(existsSync)
    .map((file) => readFileSync(file, "latin1"))
    .join();
  assert.ok(stored.includes("release") && !stored.includes(ann.slice(-64)) && !stored.includes(agent.slice(-64)));
  assert.match(people("list").stdout, /^ann {2}group:release\n.*person's token\n.*agent's token\n$/);
  people("set", "ann", "--group", "dba", "--email", "Ann@example.com");
  assert.partialDeepStrictEqual(JSON.parse(people("list", "--json").stdout), {
    groups: ["dba"],
    email: "ann@example.com",
  });
  for (const [args, why] of [
    [["add", "group:dba"], /no slash or colon/],
    [["add", "ann/run"], /no slash or colon/],
    [["add", "bob", "--email", "ann@example.com"], /already the address of ann/],
    [["add", "bob", "--agent", "--group", "dba"], /can't go with/],
    [["revoke", "bob"], /nobody is called/],
    [["revoke", "ann", "--token", "0"], /no such token/],
    [["remove", "ann", "--agent"], /takes no --agent/],
  ]) {
    assert.match(people(...args).stderr, why);
  }

  const { ask } = clientOf((await startServer(t, db)).url);
  const statuses = () => Promise.all([ann, agent].map(async (token) => (await ask(token, "pending", {}))[0]));
  assert.deepEqual(await statuses(), [200, 200]);
  people("revoke", "ann", "--agent");
  assert.deepEqual(await statuses(), [200, 401]);
  people("remove", "ann");
  assert.deepEqual(await statuses(), [401, 401]);
});

test("a proxy's call waits at the server, where only the right person's token approves it", async (t) => {
  const [{ db, tokens }, folder] = [await newTeam(t), tempFolder()];
  const { url } = await startServer(t, db);
  const approvals = (token, ...args) => command(["approvals", ...args, "--gate", url], token);
  let forms = 0;
  const elicit = () => ++forms && { action: "accept", content: { approve: true } };
  const client = await connectTo(t, proxy(url, tokens.samsAgent, "--", ...filesystem(folder)), { elicit });
  const path = join(folder, "a.txt");
  const written = client.call("write_file", { path, content: "draft" }, { timeout: PATIENCE_MS });
  const id = (await clientOf(url).nextAsk(tokens.ann)).id.slice(0, 10);

  assert.match(approvals(tokens.samsAgent, "list").stdout, /write_file.*for sam/);
  assert.equal(approvals(tokens.cysAgent, "list").stdout, "No ask is open.\n");
  assert.match(approvals(tokens.samsAgent, "approve", id).stderr, /an agent's token can only ask/);
  assert.match(approvals(tokens.sam, "approve", id).stderr, /can't approve their own call/);
  assert.equal(existsSync(path), false);
  assert.equal(approvals(tokens.ann, "approve", id).status, 0);
  assert.match(textOf(await written), /Successfully wrote/);
  assert.match(
    approvals(tokens.ann, "show", id).stdout,
    /status: succeeded.*requester: sam \(by token\).*decided by: ann \(by token\)/s,
  );
  assert.equal(approvals(tokens.bob, "deny", id).status, 1);

  assert.equal(textOf(await client.call("read_text_file", { path })), "draft");
  assert.equal((await client.call("read_text_file", { path: `${path}.none` })).isError, true);
  assert.match(textOf(await client.call("wipe", {})), /it wipes/);
  const lines = approvals(tokens.ann, "export").stdout.trim().split("\n");
  assert.deepEqual(
    lines.map((line) => JSON.parse(line).status),
    ["denied", "failed", "succeeded", "succeeded"],
  );
  assert.equal(forms, 0);
});

test("an ask outlives its proxy, an edit is what runs, and the proxy's server never gets the token", async (t) => {
  const { db, tokens } = await newTeam(t);
  const { url } = await startServer(t, db);
  const { ask, nextAsk } = clientOf(url);
  const start = () =>
    connectTo(t, ["env", "HOME=/nonexistent", ...proxy(url, tokens.samsAgent, "--wait", "0", "--", ...EVERYTHING)]);
  const first = await start();
  assert.match(textOf(await first.call("echo", { message: "a" })), /awaits approval/);
  await first.client.close();
  const approve = async (args) => {
    const { id, argsDigest } = await nextAsk(tokens.ann);
    await ask(tokens.ann, "?inbox=act", { id, argsDigest, action: "approve", args });
  };
  await approve({ message: "b" });
  const second = await start();
  assert.match(textOf(await second.call("echo", { message: "a" })), /Echo: b.*An approver edited/s);
  await second.call("get-env", {});
  await approve();
  const env = textOf(await second.call("get-env", {}));
  assert.ok(env.includes("/nonexistent") && !env.includes(tokens.samsAgent));
  assert.match(textOf(await second.call("echo", { message: "a" })), /awaits approval/);
});

test("the server's rules judge a proxy's paths from the top of its project, through its own machine's links", async (t) => {
  const { db, tokens } = await newTeam(t);
  const rules = [
    { tool: "read_*", path: "docs/**", verdict: "allow" },
    { path: "**/.env", verdict: "deny", reason: "it holds secrets" },
  ];
  const file = join(writeFiles(tempFolder(), { "rules.json": JSON.stringify({ rules }) }), "rules.json");
  const { url } = await startServer(t, db, ["--rules", file]);
  const project = writeFiles(tempFolder(), { ".git/HEAD": "", ".env": "A=1", "docs/a.md": "hello", "b.md": "" });
  symlinkSync("../.env", join(project, "docs/link.md"));
  const started = proxy(url, tokens.samsAgent, "--wait", "0", "--", ...filesystem(project));
  const client = await connectTo(t, ["sh", "-c", 'cd "$0" && exec "$@"', join(project, "docs"), ...started]);
  const read = async (path) => textOf(await client.call("read_text_file", { path: join(project, path) }));
  assert.equal(await read("docs/a.md"), "hello");
  assert.match(await read("docs/link.md"), /it holds secrets/);
  assert.match(await read("b.md"), /awaits approval/);
});

test("a client refuses what is the server's to set, and plain HTTP beyond loopback", async (t) => {
  const { db, tokens } = await newTeam(t);
  const { url } = await startServer(t, db);
  for (const flag of ["--rules", "--allow", "--policy", "--as", "--db", "--expire"]) {
    assert.match(
      command(["mcp", "--gate", url, flag, "x", "--", "true"], tokens.samsAgent).stderr,
      /can't go with --gate/,
    );
  }
  assert.match(command(["approvals", "approve", "1", "--as", "ann", "--gate", url], tokens.cy).stderr, /can't go with/);
  assert.match(command(["approvals", "list", "--gate", url]).stderr, /GATEWRIGHT_TOKEN/);
  // Opening a desk sends nothing.
  assert.match((await rejection(remoteDesk("http://gate.example", tokens.samsAgent))).message, /in the clear/);
  const desk = await remoteDesk(url, tokens.ann);
  const refusal = await rejection(desk.request(callOf("read"), { scope: "laptop", waitMs: 0 }));
  assert.match(refusal.message, /a person's token can approve, so an agent must never hold one/);
});

test("a client takes nothing but the server's own answer for an allow, and follows no redirect", async (t) => {
  const answers = [
    [200, "<html>"],
    [200, '{"status":"allowed"}'],
    [307, ""],
  ];
  const paths = [];
  const server = createServer(({ url }, to) => {
    const [status, body] = answers[paths.push(url) - 1];
    to.writeHead(status, { location: "/elsewhere" }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  const desk = await remoteDesk(`http://127.0.0.1:${server.address().port}/team`, "token");
  for (const _ of answers) {
    assert.equal((await rejection(desk.request(callOf("read"), { scope: "a", waitMs: 0 }))).code, "gate_unreachable");
  }
  assert.deepEqual(paths, Array(3).fill("/team/request"));
});

test("serve refuses a setup that isn't safe, before it opens anything", () => {
  const db = join(tempFolder(), "team.db");
  for (const [flags, why] of [
    [["--host", "gate.invalid"], /in the clear/],
    [["--behind-tls"], /needs an https/],
    [["--url", "http://gate.invalid"], /in the clear/],
    [["--oidc-group", "staff"], /needs both/],
    [["--oidc-issuer", "http://id.invalid", "--oidc-client", "gate"], /--oidc-issuer must be https/],
    [["--keep", "90"], /a time with a unit/],
  ]) {
    const { status, stderr } = command(["serve", "--db", db, "--policy", POLICY, ...flags]);
    assert.equal(status, 2);
    assert.match(stderr, why);
  }
  assert.match(command(["serve", "--db", db]).stderr, /give --rules/);
  assert.equal(existsSync(db), false);
});

test("behind TLS it serves its public address, refuses a large body, and sweeps as it starts", async (t) => {
  const { db, tokens } = await newTeam(t);
  const first = await startServer(t, db, ["--behind-tls", "--url", "https://gate.example"]);
  const { ask, open } = clientOf(first.url);
  assert.match((await clientOf(first.url).signIn(tokens.ann)).cookie, /^__Host-/);
  assert.equal((await ask(tokens.samsAgent, "request", requestFor("read", { args: "x".repeat(2e7) })))[0], 413);
  const desk = await remoteDesk(first.url, tokens.samsAgent);
  const large = callOf("read", { args: "x".repeat(2e7) });
  assert.equal((await rejection(desk.request(large, { scope: "a", waitMs: 0 }))).code, "too_large");
  const { id } = await open(tokens.samsAgent, "brief");
  assert.deepEqual(await first.stop("SIGTERM"), [0, null]);
  await (await startServer(t, db)).stop("SIGTERM");
  assert.match(command(["approvals", "show", id, "--db", db]).stdout, /status: denied/);
  assert.equal(first.errors(), "");
});
