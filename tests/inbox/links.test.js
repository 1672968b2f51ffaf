// A link shows the call that it names, and never another.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, shows } from "../dashboard/support.js";
import { call, PERSON } from "../support/approvals.js";
import { buttonOf, OFFLINE, paneOf, serveInbox, visit } from "./support.js";

async function withTwoAsks(t) {
  const inbox = await serveInbox(t);
  await inbox.gate.park({ ...call("1"), args: { path: "oldest" } });
  const { id } = await inbox.gate.park({ ...call("2"), args: { path: "linked" } });
  return { ...inbox, id, url: inbox.urlOf("ann") };
}

test("a link that names no call says so, and selects nothing", async (t) => {
  const { gate, url, id } = await withTwoAsks(t);
  await gate.park({ ...call("3"), args: { mentions: id.slice(1) } });
  await visit(url, async (page) => {
    for (const link of [`ask=${id.slice(1)}`, `ask=${id}0`, `ask=${id}.`, "ask=", "ask", `aks=${id}`]) {
      await page.getByRole("link", { name: "Waiting" }).click();
      await shows(paneOf(page), /oldest/);
      await page.goto(`${url}#${link}`);
      await shows(page.getByRole("alert"), /names no open or recent call/);
      assert.equal(await paneOf(page).count(), 0);
    }
    await assertAccessible(page, "a link to nothing");
  });
});

test("a whole id that the store lacks has no buttons", async (t) => {
  const { url } = await withTwoAsks(t);
  const go = async (page) => {
    await shows(paneOf(page), /Can't read this call/);
    assert.equal(await buttonOf(page, "Approve").count(), 0);
  };
  await visit(`${url}#ask=${"0".repeat(64)}`, go, OFFLINE);
});

test("the start of an id opens its call, open or closed, unless it fits two", async (t) => {
  const { gate, url, id } = await withTwoAsks(t);
  const start = id.slice(0, 10);
  await visit(`${url}#ask=${start}`, async (page) => {
    await shows(paneOf(page), /linked.*waiting for a decision/);
    await gate.decide(id, { ...PERSON, approver: "bob", allow: false });
    await page.goto(`${url}#ask=${id.slice(0, -1).toUpperCase()}`);
    await shows(paneOf(page), /linked.*bob refused it/);
    const calls = ["0", "1"].map((digit) => ({ id: start.padEnd(64, digit) }));
    await page.route(/inbox=calls/, (route) => route.fulfill({ json: { calls, approver: "ann", now: Date.now() } }));
    await page.goto(`${url}#ask=${start}`);
    await shows(page.getByRole("alert"), /fits more than one call/);
    assert.equal(await paneOf(page).count(), 0);
  });
});

test("the start of an id outlasts a sign-in that drops it", async (t) => {
  const { url, id } = await withTwoAsks(t);
  const go = async (page) => {
    await page.route(/inbox=/, (route) => route.fulfill({ status: 401, json: { signIn: { provider: "sso" } } }));
    await page.route(/oidc/, (route) => route.fulfill({ contentType: "text/html", body: "the provider" }));
    await page.getByRole("link", { name: "Sign in with sso" }).click();
    await page.getByText("the provider").waitFor();
    await page.unrouteAll();
    await page.goto(url);
    await shows(paneOf(page), /linked/);
  };
  await visit(`${url}#ask=${id.slice(0, 10)}`, go, OFFLINE);
});
