// `gatewright inbox`, with the real proxy and real stores.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { after, test } from "node:test";
import { shows, showsAll } from "../dashboard/support.js";
import { connectTo, filesystem, newStore, proxy, startText, TOY, textOf } from "../mcp/support.js";
import { CALL } from "../support/approvals.js";
import { CLI } from "../support/cli.js";
import { startPostgres } from "../support/databases.js";
import { PATIENCE_MS, tempFolder } from "../support/index.js";
import { buttonOf, fieldOf, OFFLINE, paneOf, press, rowsOf, startInbox, statusOf, visit } from "./support.js";

const postgres = await startPostgres();
after(postgres.stop);

const codeOf = async (url, headers) => (await once(get(url, { headers }), "response"))[0].resume().statusCode;

for (const [name, db] of Object.entries({ SQLite: newStore().db, PostgreSQL: postgres.address })) {
  test(`${name}: from an MCP call, through the inbox and an edit that fits the tool, to the call's result`, async (t) => {
    const folder = tempFolder();
    const client = await connectTo(t, proxy({ db }, "--", ...filesystem(folder)));
    const { url } = await startInbox(t, { db });
    const path = join(folder, "a.txt");
    await visit(url, async (page) => {
      await page.getByText("Nothing is waiting").waitFor();
      const result = client.call("write_file", { path, content: "draft" }, { timeout: PATIENCE_MS });
      await page.getByLabel("Filter the asks").fill("index.js DRAFT");
      await page.getByText("1 of 1 open ask").waitFor();
      for (const button of ["Edit", "Edit as JSON"]) await press(page, button);
      await fieldOf(page, "JSON").fill(JSON.stringify({ path, content: 7 }));
      await shows(statusOf(page), /doesn't fit the tool's schema. content: Its type must be "\w+", not "number"/);
      await fieldOf(page, "JSON").fill(JSON.stringify({ path, content: "final" }));
      await showsAll(paneOf(page).locator("del, ins"), ["draft", "final"]);
      await press(page, "Approve the edit");
      assert.match(textOf(await result), /Successfully wrote.*An approver edited/s);
      assert.equal(readFileSync(path, "utf8"), "final");
      await shows(statusOf(page), "ann approved an edit of it. It ran.");
      await page.getByRole("link", { name: "History" }).click();
      await shows(rowsOf(page), /Succeeded.*edited and approved by ann/);
    });
  });
}

test("a 64-bit number is shown, edited and run with all its digits", async (t) => {
  const store = newStore();
  const { call } = await startText(t, proxy(store, "--wait", "0", "--", ...TOY));
  const args = '{"id":1234567890123456789,"amount":1}';
  await call(args);
  await visit((await startInbox(t, store)).url, async (page) => {
    await shows(paneOf(page), /id1234567890123456789amount1/);
    await press(page, "Edit");
    await fieldOf(page, "amount").fill("0.10000000000000000001");
    await press(page, "Approve the edit");
    await shows(statusOf(page), /approved an edit/);
  });
  assert.match(await call(args), /"echo":\{"id":1234567890123456789,"amount":0.10000000000000000001\}/);
});

test("a hook's call can be edited only into what its agent can run", async (t) => {
  const [{ db }, cwd] = [newStore(), tempFolder()];
  writeFileSync(join(cwd, "rules.json"), '{ "default": "ask", "rules": [] }');
  for (const [toolName, toolArgs] of [
    ["bash", '{"command":"git push"}'],
    ["apply_patch", "*** Begin Patch\n*** Add File: a\n+x\n*** End Patch\n"],
  ]) {
    const input = JSON.stringify({ sessionId: "1", cwd, toolName, toolArgs });
    const hook = [CLI, "hook", "copilot", "--rules", "rules.json", "--db", db, "--wait", "0"];
    const { stdout } = spawnSync(process.execPath, hook, { cwd, input, encoding: "utf8", env: { HOME: tempFolder() } });
    assert.match(stdout, /awaits approval/);
  }
  await visit((await startInbox(t, { db })).url, async (page) => {
    await shows(rowsOf(page).first(), /bashgit push.*copilot/);
    for (const button of ["Edit", "Edit as JSON"]) await press(page, button);
    await fieldOf(page, "JSON").fill('{"cmd":"git status"}');
    await shows(statusOf(page), /command: The tool needs this argument/);
    await rowsOf(page).last().click();
    await shows(paneOf(page).locator("ins"), "x");
    assert.equal(await buttonOf(page, "Edit").getAttribute("aria-disabled"), "true");
  });
});

test("it refuses a store that doesn't exist, and says how to make one", () => {
  const [missing, empty] = [join(tempFolder(), "aprovals.db"), join(tempFolder(), "empty.db")];
  writeFileSync(empty, "");
  for (const flags of [[missing], [empty], [postgres.address, "--table", "mistyped"]]) {
    const options = { encoding: "utf8", env: { HOME: tempFolder() }, timeout: PATIENCE_MS };
    const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, "inbox", "--db", ...flags], options);
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, /add --create/);
  }
  assert.deepEqual([existsSync(missing), readFileSync(empty, "utf8")], [false, ""]);
});

test("after a restart the open page reconnects, with its note", async (t) => {
  const store = { ...newStore(), home: tempFolder() };
  const first = await startInbox(t, store, "--create");
  const { id } = await store.gate().park(CALL);
  const go = async (page) => {
    await fieldOf(page, "Note").fill("not that file");
    let inbox = first;
    for (const flags of [["--port", new URL(first.url).port], []]) {
      await inbox.stop("SIGKILL");
      await page.getByText("The connection is lost").waitFor();
      inbox = await startInbox(t, store, ...flags);
      await page.getByRole("alert").waitFor({ state: "detached" });
    }
    await page.reload();
    await press(page, "Refuse");
    await shows(statusOf(page), "ann refused it.");
  };
  await visit(first.url, go, OFFLINE);
  assert.equal((await store.gate().get(id)).record.gate.settlement.note, "not that file");
});

test("only its own addresses open it, and none is saved where an agent could read it", async (t) => {
  const store = { ...newStore(), home: tempFolder() };
  const { url, stop } = await startInbox(t, store, "--create");
  const { port, pathname } = new URL(url);
  const wrong = [new URL("/", url), url.replace(/.\/$/, "_x/"), `${url}below`];
  assert.deepEqual(await Promise.all(wrong.map((it) => codeOf(it))), [401, 401, 401]);
  assert.equal(await codeOf(url, { host: "other.example" }), 403);
  await stop();
  const [file] = readdirSync(store.home, { recursive: true }).filter((it) => it.endsWith(".json"));
  assert.ok(!readFileSync(join(store.home, file), "utf8").includes(pathname.slice(1, -1)));
  for (const [flags, code] of [
    [["--as", "bob"], 401],
    [["--group", "release"], 401],
    [[], 200],
    [["--fresh"], 401],
    [[], 401],
  ]) {
    const next = await startInbox(t, store, "--port", port, ...flags);
    assert.deepEqual([await codeOf(url), await codeOf(next.url)], [code, 200], flags.join(" "));
    await next.stop();
  }
});

test("an address that format version 1 saved still opens it", async (t) => {
  const store = { ...newStore(), home: tempFolder() };
  const { url, stop } = await startInbox(t, store, "--create");
  await stop();
  const [file] = readdirSync(store.home, { recursive: true }).filter((it) => it.endsWith(".json"));
  const hash = createHash("sha256").update("/earlier/").digest("hex");
  writeFileSync(join(store.home, file), `{"v":1,"addresses":[{"port":${new URL(url).port},"hash":"${hash}"}]}`);
  await startInbox(t, store);
  assert.equal(await codeOf(new URL("/earlier/", url)), 200);
});
