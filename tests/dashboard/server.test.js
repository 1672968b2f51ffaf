import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { createServer } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { CLI, gatewright } from "../support/cli.js";
import { tempFolder } from "../support/index.js";
import { install } from "../support/install.js";
import { writeFiles } from "../support/tools.js";
import { ALLOWED, choose, eventually, fileOf, goTo, jsonLines, shows, showsTotals, withPage } from "./support.js";

const LINE = jsonLines([ALLOWED]);

async function serve(t, args, { cli = CLI, cwd } = {}) {
  const child = spawn(process.env.NODE_20, [cli, "dashboard", ...args], { cwd, stdio: ["ignore", "pipe", "inherit"] });
  t.after(() => child.kill());
  for await (const line of createInterface(child.stdout)) return { child, url: line.match(/http:\S+/)[0] };
  assert.fail("it exited without giving an address");
}

/** Unlike fetch, this sends the path and the Host header just as they are given. */
async function ask(url, path, options = {}) {
  const [response] = await once(
    request(url, { path: new URL(url).pathname + path.slice(1), agent: false, ...options }).end(),
    "response",
  );
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

test("the installed package serves the page with its file open, and a reload reads it again", async (t) => {
  const cwd = install();
  const name = "a log #1 & 100%?.jsonl";
  writeFileSync(join(cwd, name), LINE);
  const { url, child } = await serve(t, [name], { cwd, cli: join(cwd, "node_modules/.bin/gatewright") });
  await withPage(url, async (page) => {
    await showsTotals(page, [1, 0, 0, 0]);
    await shows(page.locator(".heading .mono").first(), name);
    appendFileSync(join(cwd, name), LINE);
    await page.reload();
    await showsTotals(page, [2, 0, 0, 0]);
    await goTo(page, "Playground");
    await shows(page.getByRole("textbox"), /human_refused/);
    await shows(page.getByRole("region", { name: "Result" }), /Clean/);
    child.kill("SIGINT");
    assert.deepEqual(await once(child, "exit"), [0, null]);
  });
});

test("--at and --vocabulary are the page's options", async (t) => {
  const settlement = { kind: "policy_allowed", who: { party: "policy" }, when: 1 };
  const cwd = writeFiles(tempFolder(), {
    "log.jsonl": jsonLines([{ own: { ...ALLOWED, settlement, origin: "plugin" } }]),
    "words.json": '{"askOrigins":["plugin"]}',
  });
  const { url } = await serve(t, ["log.jsonl", "--at", "own", "--vocabulary", "words.json"], { cwd });
  await withPage(url, async (page) => {
    await showsTotals(page, [1, 0, 0, 0]);
    await shows(page.locator(".options"), /Records at own · vocabulary from words\.json/);
    await goTo(page, "Records");
    await page.getByRole("searchbox").fill("plugin");
    await page.reload();
    await shows(page.locator(".options"), /Records at own · vocabulary from words\.json/);
    await eventually(() => page.getByRole("searchbox").inputValue(), "plugin");
  });
});

for (const args of [["log.jsonl"], ["log.jsonl", "--at", "own"], ["--at", "own"]]) {
  test(`under ${args.join(" ")}, a reload asks for a second log, and keeps its options and search`, async (t) => {
    const { url } = await serve(t, args, { cwd: writeFiles(tempFolder(), { "log.jsonl": LINE }) });
    const second = fileOf("second.jsonl", jsonLines([{ disposition: { kind: "denied" } }]));
    await withPage(url, async (page) => {
      if (args[0] === "log.jsonl") await page.getByRole("link", { name: "Open", exact: true }).click();
      await choose(page, fileOf("words.json", '{"askOrigins":["plugin"]}'), "Choose a vocabulary");
      await shows(page.locator(".options"), /words\.json/);
      if (args[0] === "log.jsonl") await page.getByRole("link", { name: "Open", exact: true }).click();
      await choose(page, second);
      await showsTotals(page, [0, 1, 0, 0]);
      await goTo(page, "Records");
      await page.getByRole("searchbox").fill("denied");
      await page.reload();
      await shows(page.getByRole("alert"), /This address is for second\.jsonl/);
      await choose(page, second);
      await eventually(() => page.getByRole("searchbox").inputValue(), "denied");
      await shows(page.locator(".heading"), /second\.jsonl.*words\.json/);
    });
  });
}

test("without a file it serves the page alone, which says so if the server has gone", async (t) => {
  const { url, child } = await serve(t, []);
  await withPage(
    url,
    async (page) => {
      await page.getByText("Drop a log here").waitFor();
      child.kill();
      await once(child, "exit");
      await page.getByRole("button", { name: "Clean sample" }).click();
      await shows(page.getByRole("alert"), /Is the server running/);
    },
    { expectedError: /ERR_CONNECTION_REFUSED|fetching the script/ },
  );
});

test("it serves nothing but the page and that file, and only to its own host name", async (t) => {
  const cwd = writeFiles(tempFolder(), { "log.html": LINE, "neighbour.txt": "private" });
  const { url } = await serve(t, ["log.html"], { cwd });
  const { status, headers, body } = await ask(url, "/log/log.html");
  assert.deepEqual([status, body, headers["content-type"]], [200, LINE, "application/octet-stream"]);
  assert.equal(headers["cross-origin-resource-policy"], "same-origin");
  assert.equal(headers["access-control-allow-origin"], undefined);
  for (const path of [
    "/neighbour.txt",
    "/log/neighbour.txt",
    "/log/",
    "/log/log.html/../neighbour.txt",
    `/${cwd}/neighbour.txt`,
    "/assets",
    "/../cli.js",
    "/%2e%2e/cli.js",
    "/assets/..%2f..%2fcli.js",
    "/%",
    "/%00",
  ]) {
    assert.equal((await ask(url, path)).status, 404, path);
  }
  const { port } = new URL(url);
  for (const [host, expected] of [
    ["localhost", 200],
    ["example.test", 403],
    ["localhost.example.test", 403],
    ["127.0.0.1.example.test", 403],
  ]) {
    assert.equal((await ask(url, "/log/log.html", { headers: { host: `${host}:${port}` } })).status, expected, host);
  }
  assert.equal((await ask(url, "/log/log.html", { method: "PUT" })).status, 405);
  assert.equal((await ask(url, "/log/log.html", { method: "HEAD" })).headers["content-length"], String(LINE.length));
  rmSync(join(cwd, "log.html"));
  assert.equal((await ask(url, "/log/log.html")).status, 404);
  assert.equal((await ask(url, "/icon.svg")).status, 200);
});

test("another user of the machine, who lacks the printed address, gets neither the log nor its name", async (t) => {
  const { url } = await serve(t, ["log.jsonl"], { cwd: writeFiles(tempFolder(), { "log.jsonl": LINE }) });
  for (const root of [new URL("/", url), url.replace(/.\/$/, "_x/")]) {
    for (const path of ["/", "/log/log.jsonl"]) {
      const { status, headers } = await ask(root, path);
      assert.deepEqual([status, headers.location], [403, undefined]);
    }
  }
});

test("it listens on 127.0.0.1, at the port that was asked for", async (t) => {
  const holder = createServer();
  await once(holder.listen(0, "127.0.0.1"), "listening");
  const port = String(holder.address().port);
  const refused = gatewright(["dashboard", "--port", port]);
  await once(holder.close(), "close");
  assert.equal(refused.status, 2);
  assert.match(refused.stderr, new RegExp(`port ${port} is in use`));
  assert.equal((await serve(t, ["--port", port])).url, `http://127.0.0.1:${port}/`);
});

test("a wrong argument exits 2 and names the cause", () => {
  for (const [args, cause] of [
    [["missing.jsonl"], /missing\.jsonl: .*no such file/],
    [["docs"], /docs: it is not a regular file/],
    [["-"], /not a regular file/],
    [["a", "b"], /one FILE at most/],
    [["--port", "http"], /--port must be a whole number from 0 to 65535, not "http"/],
    [["--port", "65536"], /--port must be/],
  ]) {
    const { status, stderr } = gatewright(["dashboard", ...args]);
    assert.equal(status, 2, stderr);
    assert.match(stderr, cause);
  }
});
