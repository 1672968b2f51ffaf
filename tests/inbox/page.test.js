import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, browser, eventually, shows } from "../dashboard/support.js";
import { CALL, call, fail, PERSON } from "../support/approvals.js";
import { serveFolder } from "../support/browser.js";
import { PATIENCE_MS, tempFolder } from "../support/index.js";
import { writeFiles } from "../support/tools.js";
import { fieldOf, OFFLINE, paneOf, press, rowsOf, serveInbox, statusOf, visit } from "./support.js";

test("two people see each other's approvals, and whoever comes second sees who was first", async (t) => {
  const { gate, urlOf } = await serveInbox(t, { policy: () => ({ verdict: "ask", approvals: 2, rule: "large" }) });
  const { id } = await gate.park({ ...CALL, requester: "cy", context: { ticket: "T-7" } }, { expiresInMs: 7_300_000 });
  await visit(urlOf("ann"), async (page) => {
    await shows(paneOf(page), /Requestercy.*Rulelarge.*Time left2 hours.*0 of 2.*a\.txt.*T-7/);
    assert.equal(await page.getByRole("button", { name: "Allow for the run" }).count(), 0);
    await press(page, "Approve");
    await shows(paneOf(page), /1 of 2 approvals: ann.*waiting for 1 more approval/);
  });
  await visit(urlOf("bob"), async (page) => {
    await page.getByLabel("Note").fill("looks fine");
    await page.route(/inbox=act/, async (route) => {
      await gate.decide(id, { ...PERSON, approver: "dee", allow: false, note: "no" });
      await route.continue();
    });
    await press(page, "Approve");
    await shows(paneOf(page), /came too late.*dee refused it/);
    assert.equal(await page.getByLabel("Note").inputValue(), "looks fine");
  });
});

test("allowing for the run, revoking that, and finding calls in the history", async (t) => {
  const { gate, urlOf } = await serveInbox(t);
  await gate.park(CALL);
  await visit(urlOf("ann"), async (page) => {
    await press(page, "Allow for the run");
    await page.getByRole("button", { name: "Revoke" }).waitFor();
    await gate.execute({ ...call("later"), args: { path: "needle.txt" } }, fail).catch(() => {});
    await press(page, "Revoke");
    await shows(statusOf(page), /ann revoked that/);
    assert.equal((await gate.park(call("last"))).status, "parked");
    await page.getByRole("link", { name: "History" }).click();
    await eventually(() => rowsOf(page).count(), 3);
    await page.getByLabel("Search the history").fill("NEEDLE");
    await shows(paneOf(page), /Failed.*Errorbroke.*earlier approval/);
    await page.getByLabel("Status").selectOption("revoked");
    await page.getByText("No call fits").waitFor();
  });
});

test("a lost connection is visible, and neither it nor a reload loses a note", async (t) => {
  const { gate, urlOf, state, records } = await serveInbox(t);
  await gate.park(CALL);
  const go = async (page) => {
    await page.getByLabel("Note").fill("not that file");
    state.isDown = true;
    await page.getByText("The connection is lost").waitFor();
    await press(page, "Refuse");
    await page.getByText("Your note is kept").waitFor();
    state.isDown = false;
    await page.getByText("The connection is lost").waitFor({ state: "detached" });
    await page.getByText("Your note is kept").waitFor({ state: "detached" });
    await page.reload();
    await press(page, "Refuse");
    await shows(statusOf(page), "ann refused it.");
    assert.equal(records[0].gate.settlement.note, "not that file");
  };
  await visit(urlOf("ann"), go, OFFLINE);
});

const HOSTILE = '<img src=x onerror="document.title=1">\u202egpj.exe\u200b\u{e0041}\u2800';

test("a model's text stays text, with nothing hidden", async (t) => {
  const { gate, urlOf } = await serveInbox(t);
  await gate.park({
    ...CALL,
    tool: HOSTILE,
    requester: HOSTILE,
    args: { [HOSTILE]: [HOSTILE], long: `${" ".repeat(6000)}the catch` },
  });
  await visit(urlOf("ann"), async (page) => {
    await page.getByRole("button", { name: /Show 1,009 more characters/ }).click();
    await shows(paneOf(page), /<img src=x.*\\u202egpj\.exe\\u200b\\u\{e0041\}\\u2800.*the catch/);
    const texts = [await page.locator("#app").textContent()];
    for (const button of ["Edit", "Edit as JSON"]) {
      await press(page, button);
      texts.push(await page.locator("#app").textContent());
      texts.push(...(await page.locator("textarea").evaluateAll((boxes) => boxes.map(({ value }) => value))));
    }
    assert.doesNotMatch(texts.join(), /[\u202e\u200b\u{e0041}\u2800]/u);
    assert.deepEqual([await page.locator("main img").count(), await page.locator("ins, del").count()], [0, 0]);
  });
});

test("another site can't post a decision, frame the page or read it", async (t) => {
  const { gate, urlOf } = await serveInbox(t);
  const { ask } = await gate.get((await gate.park(CALL)).id);
  const page = await browser.newPage();
  t.after(() => page.close());
  page.setDefaultTimeout(PATIENCE_MS);
  await page.goto(
    await serveFolder(t, writeFiles(tempFolder(), { "index.html": `<iframe src="${urlOf("ann")}"></iframe>` })),
  );
  const body = JSON.stringify({ id: ask.id, argsDigest: ask.argsDigest, action: "approve" });
  const attempt = ([url, init]) =>
    fetch(url, init).then(
      (it) => it.text(),
      () => "",
    );
  for (const init of [
    {},
    { method: "POST", body, mode: "no-cors" },
    { method: "POST", body, headers: { "x-gatewright-inbox": "1" } },
  ]) {
    assert.equal(await page.evaluate(attempt, [urlOf("ann"), init]), "");
  }
  assert.deepEqual([await page.frames()[1].locator("#app").count(), (await gate.pending()).length], [0, 1]);
});

test("with 10,000 open asks, a new one still appears, and the keyboard reaches and answers the newest", async (t) => {
  const { gate, urlOf, records } = await serveInbox(t);
  for (let index = 0; index < 10_000; index++) await gate.park({ ...call(`${index}`), args: { index } });
  await visit(urlOf("ann"), async (page) => {
    await shows(paneOf(page), /index0/);
    await gate.park({ ...call("new"), args: { index: "last" } });
    await page.getByText("10,001 open asks").waitFor();
    await shows(paneOf(page), /index0/);
    assert.ok((await page.getByRole("option").count()) < 50);
    await page.getByRole("listbox").press("End");
    await shows(paneOf(page), /indexlast/);
    for (const key of ["Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
    await eventually(() => records.map(({ callId }) => callId), ["new"]);
  });
});

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 1280],
  ["dark", 360],
]) {
  test(`every view fits and has no axe finding, ${colorScheme} at ${width}px`, async (t) => {
    const { gate, urlOf } = await serveInbox(t);
    const go = async (page) => {
      await page.getByText("Nothing is waiting").waitFor();
      await assertAccessible(page, "empty");
      await gate.park({
        ...CALL,
        args: {
          path: HOSTILE.repeat(9),
          deep: { list: [1, { a: null }] },
          old_string: "a b\nc\n",
          new_string: "a d\nc\n",
        },
        context: { ticket: 7 },
      });
      await shows(paneOf(page), /Replacement/);
      await assertAccessible(page, "an ask");
      await press(page, "Edit");
      await fieldOf(page, "new_string").fill("a e\nc\n");
      await fieldOf(page, "deep.list[0]").fill("2");
      await assertAccessible(page, "an edit");
      await press(page, "Approve the edit");
      await page.getByRole("link", { name: "History" }).click();
      await page.getByRole("button", { name: "Revoke" }).waitFor();
      await assertAccessible(page, "the history");
    };
    await visit(urlOf("ann"), go, { colorScheme, viewport: { width, height: 740 } });
  });
}
