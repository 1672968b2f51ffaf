// Finding a call among many, and seeing what became of it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, shows, showsAll } from "../dashboard/support.js";
import { call, PERSON } from "../support/approvals.js";
import { fieldOf, paneOf, press, rowsOf, serveInbox, statusOf, visit } from "./support.js";

const on = (stage) => ({ server: "db", details: ["LOG=1", `DATABASE_URL=postgres://app@${stage}.internal/app`] });

test("among 600 asks, a filter takes any words of the server, tool, run or arguments", async (t) => {
  const { gate, urlOf } = await serveInbox(t);
  for (let n = 0; n < 600; n++) {
    const args = { sql: `${"select 1;\n".repeat(50)}drop "Tábla${n}x"`, deep: [{ [`key${n}x`]: 70_000 + n }] };
    const context = on(n % 100 === 0 ? "production" : "staging");
    await gate.park({ runId: `run${n}x`, callId: "call", tool: n % 200 === 0 ? "wipe" : "query", args, context });
  }
  await visit(urlOf("ann"), async (page) => {
    await shows(rowsOf(page).nth(0), /db · app@production/);
    await shows(rowsOf(page).nth(1), /db · app@staging/);
    for (const [words, count] of [
      ["PRODUCTION", 6],
      ["  wipe  production ", 3],
      ['"TÁBLA599X"', 1],
      ["staging wipe", 0],
      ["run7x", 1],
      ["production query", 3],
      ["key42x 70042", 1],
    ]) {
      await page.getByLabel("Filter the asks").fill(words);
      await page.getByText(`${count} of 600 open asks`).waitFor();
      await eventually(() => rowsOf(page).count(), count);
    }
    await shows(paneOf(page), /key42x/);
  });
});

test("a reload comes back to the same filter, ask, note and edit", async (t) => {
  const { gate, urlOf } = await serveInbox(t);
  for (const path of ["other", "mine 1", "mine 2"]) await gate.park({ ...call(path), args: { path } });
  await visit(urlOf("ann"), async (page) => {
    await page.getByLabel("Filter the asks").fill("mine");
    await page.getByText("2 of 3 open asks").waitFor();
    await rowsOf(page).nth(1).click();
    await shows(paneOf(page), /mine 2/);
    await page.getByRole("button", { name: "Edit" }).click();
    await fieldOf(page, "path").fill("typed");
    await fieldOf(page, "Note").fill("why");
    await page.reload();
    await page.getByText("2 of 3 open asks").waitFor();
    assert.deepEqual(
      [await fieldOf(page, "path").inputValue(), await fieldOf(page, "Note").inputValue()],
      ["typed", "why"],
    );
  });
});

test("the history has dates and names, and keeps up by itself", async (t) => {
  const { gate, urlOf } = await serveInbox(t, { now: () => Date.UTC(2026, 5, 15, 12) });
  const { id } = await gate.park(call("1"));
  await visit(`${urlOf("ann")}#history`, async (page) => {
    await shows(rowsOf(page), /Waiting.*2026/);
    await gate.decide(id, { ...PERSON, approver: "bob" });
    await gate.revoke(id, { approver: "cy" });
    const later = await gate.park(call("2"));
    await gate.decide(later.id, { ...PERSON, approver: "dee", allow: false, note: "not today" });
    await showsAll(rowsOf(page).locator(".badge"), ["Denied", "Revoked"]);
    await shows(page.getByRole("listbox"), /2026.*refused by dee.*2026.*approved by bob, revoked by cy/);
    await page.getByLabel("Search the history").fill("Today DEE");
    await showsAll(rowsOf(page).locator(".badge"), ["Denied"]);
  });
});

test("a message goes when its cause does", async (t) => {
  const { gate, urlOf, state } = await serveInbox(t);
  await gate.park(call("1"));
  const go = async (page) => {
    await shows(paneOf(page), /a\.txt/);
    state.isFailing = true;
    await eventually(() => page.getByRole("alert").count(), 3);
    state.isFailing = false;
    await eventually(() => page.getByRole("alert").count(), 0);
  };
  await visit(`${urlOf("ann")}#history`, go, { expectedError: /status of 500/ });
});

test("once the store is back, a decision that failed says only that it can be tried again", async (t) => {
  const { gate, urlOf, state } = await serveInbox(t);
  await gate.park(call("1"));
  const go = async (page) => {
    const alert = paneOf(page).getByRole("alert");
    await shows(paneOf(page), /a\.txt/);
    state.isFailing = true;
    await shows(alert, /Can't read this call/);
    await press(page, "Approve");
    await shows(alert, /That didn't count: the store is locked/);
    state.isFailing = false;
    await shows(alert, /Your decision wasn't stored\. You can try again now\.$/);
    await press(page, "Approve");
    await shows(statusOf(page), /ann approved it/);
    assert.equal(await alert.count(), 0);
  };
  await visit(urlOf("ann"), go, { expectedError: /status of 500/ });
});
