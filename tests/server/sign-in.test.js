// The page in a real browser, with a token and with a real OpenID provider.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import Provider from "oidc-provider";
import { assertAccessible, browser, shows, withPage } from "../dashboard/support.js";
import { connectTo, filesystem, textOf } from "../mcp/support.js";
import { CLI } from "../support/cli.js";
import { startPostgres } from "../support/databases.js";
import { PATIENCE_MS, tempFolder } from "../support/index.js";
import { callOf, clientOf, newTeam, remoteDesk, startServer } from "./support.js";

const PHONE = { viewport: { width: 375, height: 667 }, isMobile: true, hasTouch: true };
const paneOf = (page) => page.getByRole("region", { name: "Selected call" });
const tap = (page, name) => page.getByRole("button", { name, exact: true }).tap();

test("on a phone, a link to an ask leads through a token's sign-in to its approval", async (t) => {
  const { db, tokens, people } = await newTeam(t);
  const { url } = await startServer(t, db);
  const { open, nextAsk } = clientOf(url);
  const desk = await remoteDesk(url, tokens.samsAgent);
  const answer = desk.request(callOf("push"), { scope: "laptop", waitMs: PATIENCE_MS });
  const { id } = await nextAsk(tokens.ann);
  await open(tokens.samsAgent, "write");
  const visit = async (page) => {
    const signIn = async (token) => {
      await page.getByLabel("Your token").fill(token);
      await tap(page, "Sign in");
    };
    await signIn(tokens.samsAgent);
    await page.getByText("an agent's token can only ask").waitFor();
    await assertAccessible(page);
    await signIn(tokens.cy);
    await shows(paneOf(page), /sam \(by token\).*Who may decide.*group:release/s);
    await page.getByText("Only group:release may decide").waitFor();
    assert.equal(await paneOf(page).locator("button[aria-disabled=false]").count(), 0);
    await tap(page, "Sign out");
    await signIn(tokens.ann);
    await tap(page, "Approve");
    assert.partialDeepStrictEqual(await answer, { status: "allowed", id });
    await shows(paneOf(page), /Decided by.*ann \(by token\)/s);
    await assertAccessible(page);
    assert.equal(await page.evaluate("document.documentElement.scrollWidth"), PHONE.viewport.width);
    await people.revoke("ann");
    await page.getByLabel("Your token").waitFor();
    assert.equal(await paneOf(page).count(), 0);
  };
  await withPage(`${url}#ask=${id}`, visit, { ...PHONE, posts: true, expectedError: /status of 40[13]/ });
});

const verified = (email, more) => ({ email, email_verified: true, ...more });

/** A server and its provider, where `signIn` logs in as one of these accounts in a browser of its own. */
async function withProvider(t, accounts, flags = [], db) {
  const team = await newTeam(t, db);
  const http = createServer();
  await once(http.listen(0, "127.0.0.1"), "listening");
  t.after(() => http.close().closeAllConnections());
  const issuer = `http://127.0.0.1:${http.address().port}`;
  const oidc = ["--oidc-issuer", issuer, "--oidc-client", "gate", ...flags];
  const { url } = await startServer(t, team.db, oidc, { GATEWRIGHT_OIDC_SECRET: "placeholder" });
  const provider = new Provider(issuer, {
    clients: [{ client_id: "gate", client_secret: "placeholder", redirect_uris: [`${url}callback`] }],
    claims: { email: ["email", "email_verified", "preferred_username"], groups: ["groups"] },
    pkce: { required: () => true },
    features: { devInteractions: { enabled: false } },
    findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub, ...accounts[sub] }) }),
  });
  const [serve, state] = [provider.callback(), {}];
  http.on("request", async (from, to) => {
    if (!from.url.startsWith("/interaction/")) return serve(from, to);
    const grant = new provider.Grant({ accountId: state.accountId, clientId: "gate" });
    grant.addOIDCScope("openid email groups");
    const [login, consent] = [{ accountId: state.accountId }, { grantId: await grant.save() }];
    await provider.interactionFinished(from, to, { login, consent });
  });
  async function signIn(accountId, hash = "") {
    state.accountId = accountId;
    const context = await browser.newContext(PHONE);
    t.after(() => context.close());
    context.setDefaultTimeout(PATIENCE_MS);
    const page = await context.newPage();
    await page.goto(url + hash);
    await page.getByRole("link", { name: "Sign in with 127.0.0.1" }).tap();
    const said = await page.getByText(/You decide as|You are not signed in/).textContent();
    return { page, said };
  }
  return { ...team, ...clientOf(url), url, signIn, state };
}

test("by default the provider signs in only the people who were added, by a verified address", async (t) => {
  const accounts = {
    ann: verified("Ann@example.com"),
    stranger: verified("eve@example.com", { preferred_username: "ann", groups: ["release"] }),
    unverified: { email: "bob@example.com", email_verified: false },
    successor: verified("ann@example.com"),
  };
  const it = await withProvider(t, accounts);
  for (const name of ["ann", "bob"]) await it.people.set(name, { email: `${name}@example.com` });
  const { id } = await it.open(it.tokens.samsAgent, "refund");
  const { page } = await it.signIn("ann", `#ask=${id}`);
  await tap(page, "Approve");
  await shows(paneOf(page), /1 of 2 approvals: ann \(by sign-in\)/);
  assert.deepEqual((await it.ask(it.tokens.ann, "decide", { id, allow: true }))[1], { status: "pending" });
  assert.match((await it.signIn("stranger")).said, /eve@example.com is not one of this server's people/);
  assert.match((await it.signIn("unverified")).said, /no verified email/);
  assert.match((await it.signIn("successor")).said, /belongs to another account/);
});

test("on PostgreSQL, a signed-in person's edit of an MCP call must fit the tool, in the page and at the server", async (t) => {
  const postgres = await startPostgres();
  const it = await withProvider(
    t,
    { ann: verified("ann@example.com"), sam: verified("sam@example.com") },
    [],
    postgres.address,
  );
  t.after(postgres.stop);
  for (const name of ["ann", "sam"]) await it.people.set(name, { email: `${name}@example.com` });
  const folder = tempFolder();
  const path = join(folder, "a.txt");
  const proxy = ["env", `GATEWRIGHT_TOKEN=${it.tokens.samsAgent}`, process.execPath, CLI, "mcp", "--gate", it.url];
  const client = await connectTo(t, [...proxy, "--", ...filesystem(folder)]);
  const result = client.call("write_file", { path, content: "one\r\ntwo\r\n" }, { timeout: PATIENCE_MS });
  const { id, argsDigest } = await it.nextAsk(it.tokens.ann);

  const misfit = { id, argsDigest, action: "approve", args: { path } };
  const [status, { message }] = await it.ask(it.tokens.ann, "?inbox=act", misfit);
  assert.equal(status, 400);
  assert.match(message, /content: The tool needs this argument/);

  await shows(paneOf((await it.signIn("sam")).page), /your own, so someone else must approve it/);
  const { page } = await it.signIn("ann");
  await tap(page, "Edit");
  await page.getByRole("textbox", { name: "content" }).fill("one\nthree\n");
  await tap(page, "Approve the edit");
  assert.match(textOf(await result), /Successfully wrote/);
  assert.equal(readFileSync(path, "utf8"), "one\r\nthree\r\n");
  await shows(paneOf(page), /Decided byann \(by sign-in\)/);
});

test("a group at the provider lets its members in, with their groups, and each stays one person", async (t) => {
  const accounts = { dee: verified("dee@example.com", { groups: ["staff", "release"] }) };
  const it = await withProvider(t, accounts, ["--oidc-group", "staff"]);
  assert.match((await it.ask(it.tokens.ann, "pending", {}))[1].message, /ann has no email address here/);
  await it.people.set("sam", { email: "sam@example.com" });
  const { id } = await it.open(it.tokens.samsAgent, "push");
  const { page } = await it.signIn("dee", `#ask=${id}`);
  await tap(page, "Approve");
  await shows(paneOf(page), /Decided by.*dee@example.com \(by sign-in\)/s);
  accounts.dee = verified("sam@example.com", { groups: ["staff"] });
  assert.match((await it.signIn("dee")).said, /You decide as dee@example.com, in staff\./);
  accounts.dee = verified("dee@example.com", { groups: [] });
  assert.match((await it.signIn("dee")).said, /not one of this server's people/);
});

test("the provider's answer counts only with the state, nonce and verifier of the browser that began", async (t) => {
  const it = await withProvider(t, { ann: verified("ann@example.com") });
  await it.people.set("ann", { email: "ann@example.com" });
  it.state.accountId = "ann";
  const context = await browser.newContext();
  t.after(() => context.close());
  /** The status of a sign-in whose cookie is changed while it is at the provider. */
  async function statusWith(change) {
    const [, , headers] = await it.ask(undefined, "oidc");
    const [name, value] = headers.get("set-cookie").split(";")[0].split("=");
    let address = headers.get("location");
    while (!address.includes("/callback?")) {
      address = new URL((await context.request.get(address, { maxRedirects: 0 })).headers().location, address).href;
    }
    return (
      await it.ask(undefined, address, undefined, { cookie: `${name}=${change(value.split(".")).join(".")}` })
    )[0];
  }
  for (const at of [0, 1, 2]) assert.equal(await statusWith((parts) => parts.with(at, "x".repeat(43))), 403);
  assert.equal(await statusWith(() => []), 403);
  assert.equal(await statusWith((parts) => parts), 303);
});
