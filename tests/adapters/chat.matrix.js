// The Next.js example, as someone would copy, build and use it.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { DatabaseSync } from "node:sqlite";
import { test } from "node:test";
import { createApprovalGate } from "gatewright";
import { createSqliteStore } from "gatewright/sql";
import { launchBrowser, openPage } from "../support/browser.js";
import { ROOT, tempFolder } from "../support/index.js";
import { npm, pack } from "../support/install.js";
import { outputOf, QUIET_ENV } from "../support/tools.js";

async function serveExample(t, cwd) {
  cpSync(join(ROOT, "examples/chat"), cwd, { recursive: true });
  npm(["install", "--no-audit", "--no-fund", pack()], { cwd });
  const [next, env] = [
    join(cwd, "node_modules/.bin/next"),
    { ...QUIET_ENV, HOME: tempFolder(), NEXT_TELEMETRY_DISABLED: "1", MODEL: undefined },
  ];
  outputOf([next, "build"], { cwd, env, timeout: 600_000 });
  const server = spawn(next, ["start", "--hostname", "127.0.0.1", "--port", "0"], {
    cwd,
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  t.after(() => server.kill("SIGKILL"));
  for await (const line of createInterface({ input: server.stdout })) {
    const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(line) ?? [];
    if (url) return url;
  }
  assert.fail("the example ended before it listened");
}

test("the chat keeps an ask through a reload, runs it once, and goes on when a person types instead", async (t) => {
  const [cwd, browser] = [tempFolder(), await launchBrowser()];
  t.after(() => browser.close());
  const { page } = await openPage(t, browser, await serveExample(t, cwd));
  // The server's HTML has the buttons before React listens to them. React marks an element once it does.
  const hydrated = () =>
    page.waitForFunction(() =>
      Object.keys(document.querySelector("form") ?? {}).some((key) => key.startsWith("__reactProps")),
    );
  const idle = () => page.locator('main[aria-busy="false"]').waitFor();
  const say = async (text, answer) => {
    await page.getByLabel("Message").fill(text);
    await page.getByRole("button", { name: "Send" }).click();
    await page.getByText(answer).waitFor();
    await idle();
  };
  const press = async (name, answer) => {
    await page.getByRole("button", { name }).click();
    await page.getByText(answer).waitFor();
    await idle();
  };

  await hydrated();
  await say("Refund $20", "Refunded $20.");
  await say("Refund $300", "Refund $300?");
  await page.reload();
  await hydrated();
  await press("Approve", "Refunded $300.");
  await say("Refund $400", "Refund $400?");
  await say("Make that $500", "Refund $500?");
  await page.getByText("The refund of $400 was dropped").waitFor();
  await press("Refuse", "the user refused it");

  const gate = createApprovalGate({ store: createSqliteStore(new DatabaseSync(join(cwd, "chat.db"))) });
  assert.deepEqual(
    (await gate.history()).items
      .reverse()
      .map(({ status, record }) => [record.args.dollars, status, record.gate.settlement?.who.approver]),
    [
      [20, "succeeded", undefined],
      [300, "succeeded", "you"],
      [400, "denied", "superseded"],
      [500, "denied", "you"],
    ],
  );
});
