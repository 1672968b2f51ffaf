// An export of a store: what became of each call, who answered, and the whole of what they saw.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { command } from "../server/support.js";
import { connect } from "../support/databases.js";
import { tempFolder } from "../support/index.js";
import { fillStore } from "../support/stories.js";
import {
  ALLOWED,
  assertAccessible,
  checkResult,
  detailOf,
  eventually,
  gateRun,
  goTo,
  jsonLines,
  shows,
  showsAll,
  showsLine,
  showsTotals,
  withHosted,
  withLog,
} from "./support.js";

async function newStore(t) {
  const db = join(tempFolder(), "approvals.db");
  const database = connect(db);
  t.after(() => database.close());
  const filled = await fillStore(database.store());
  return {
    ...filled,
    database,
    exported: (...flags) => command(["approvals", "export", "--db", db, ...flags]).stdout,
  };
}

function showsBars(page, name, expected) {
  const countsOf = (links) =>
    Object.fromEntries(
      links.map((it) => [it.querySelector(".mono").textContent, Number(it.querySelector(".bar-count").textContent)]),
    );
  return eventually(() => page.getByRole("region", { name }).getByRole("link").evaluateAll(countsOf), expected);
}

const showsCall = (page, callId) =>
  shows(detailOf(page).locator(".facts"), new RegExp(`Call${callId}Id[0-9a-f]{10}Requester`));
const OUTCOMES = { succeeded: 2, failed: 1, claimed: 1, unconfirmed: 1, approved: 1, revoked: 1, denied: 1 };

test("the overview counts calls by what became of them, and each approver", async (t) =>
  withLog(t, (await newStore(t)).exported(), "Overview", async (page) => {
    await showsTotals(page, [8, 0, 0, 0]);
    await shows(page.locator(".sentence"), /No defect in 8 records\. 3 asks were not decided\./);
    await showsBars(page, "Calls by outcome", { ...OUTCOMES, pending: 2, expired: 1 });
    await showsBars(page, "Approvals by person", { ann: 6, bob: 1 });
    await showsBars(page, "Refusals and revocations by person", { bob: 1, cy: 1 });
    await page.getByRole("region", { name: "Approvals by person" }).getByRole("link", { name: /bob/ }).click();
    await shows(page.getByRole("status"), "1 result");
    await shows(
      detailOf(page).locator(".sentence"),
      /on staging was allowed: 2 people \(ann, bob\) approved it, with edited/,
    );
    await shows(
      detailOf(page).locator(".facts"),
      /Approved byann, .*“first look”Approved bybob, .*“second look\nin two lines”/s,
    );
  }));

test("a dump of the table is counted alike, and a log of open asks alone can be read", async (t) => {
  const { database, exported } = await newStore(t);
  await withLog(t, await database.query("SELECT * FROM gatewright_approvals"), "Overview", (page) =>
    showsBars(page, "Calls by outcome", { ...OUTCOMES, pending: 3 }),
  );
  await withLog(
    t,
    `${exported("--status", "pending", "--limit", "1")}oops\n${exported("--tool", "write", "--limit", "1")}`,
    "Records",
    async (page) => {
      await showsAll(page.getByRole("listbox").locator(".badge"), ["Open", "Malformed", "Open"]);
      await page.getByRole("listbox").press("End");
      await shows(
        detailOf(page).locator(".sentence"),
        /was waiting for an answer\. Approvals so far: ann, with an edit/,
      );
      await showsAll(page.getByRole("region", { name: "The edit that ann approved" }).locator("b"), ["file", "edit"]);
    },
  );
});

test("an edit is told from its original, however far in it is", (t) => {
  const long = (word) => ({ query: `${"select ".repeat(1000)}${word}` });
  const values = [{ args: long("staging"), approvedArgs: long("production"), gate: ALLOWED }];
  return withLog(t, values, "Records", async (page) => {
    const edit = page.getByRole("region", { name: "The edit that was approved" });
    await showsAll(edit.locator("del b"), ["staging"]);
    await showsAll(edit.locator("ins b"), ["production"]);
    for (const name of [/unchanged characters/, /more characters/])
      await edit.locator("ins").getByRole("button", { name }).click();
    await shows(edit.locator("ins"), /(select ){1000}production/);
    await assertAccessible(page, "an edit");
  });
});

test("whatever is cut has a way to its end", (t) => {
  const long = (name, length = 3000) => `${"x ".repeat(length / 2)}end of ${name}`;
  const call = { reason: long("reason"), args: { text: long("args") }, pad: long("JSON", 310_000), gate: ALLOWED };
  const run = gateRun("baseline", checkResult("unit", 1, long("output", 210_000)));
  return withLog(t, `${jsonLines([call, run])}${long("line", 9000)}\n`, "Records", async (page) => {
    const unfolds = async (part, name) => {
      await part
        .getByRole("button", { name: /^Show the (other|whole)/ })
        .last()
        .click();
      await part.getByText(`end of ${name}`).first().waitFor();
    };
    await unfolds(detailOf(page).locator(".facts"), "reason");
    await unfolds(page.getByRole("region", { name: "Arguments" }), "args");
    await unfolds(detailOf(page), "JSON");
    await page.getByRole("listbox").press("End");
    await showsLine(page, 3);
    await unfolds(detailOf(page), "line");
    await goTo(page, "Gate runs");
    await unfolds(page.locator(".output"), "output");
  });
});

test("after a new export a link finds its call, or says that it can't", async (t) => {
  const { gate, ids, exported } = await newStore(t);
  await withHosted(t, exported(), "#/records", async (page, path) => {
    const link = async (callId, line) => {
      await showsCall(page, callId);
      await eventually(() => page.url(), new RegExp(`record=${line}\\.`));
      return page.url();
    };
    const follow = async (url) => {
      await page.goto("about:blank");
      await page.goto(url);
    };
    const toFirst = await link("pending", 1);
    await page.getByRole("listbox").press("End");
    const toLast = await link("succeeded", 11);
    const toPlayground = await page.getByRole("link", { name: "Edit in the playground" }).evaluate((it) => it.href);

    await gate.decide(ids.pending, { decidedBy: "person", allow: true, approver: "dee" });
    await gate.park({ runId: "run", callId: "later", tool: "push", args: {} });
    writeFileSync(path, exported());
    await follow(toLast);
    await link("succeeded", 12);
    await follow(toFirst);
    await link("pending", 2);
    await shows(detailOf(page).locator(".sentence"), /\(dee\) approved it/);
    await follow(`${toFirst}&outcome=pending`);
    await page.getByText("is on line 2, but is not in this list").waitFor();
    await follow(toPlayground);
    await shows(page.getByRole("textbox"), /"callId": "succeeded"/);

    writeFileSync(path, exported("--tool", "write"));
    await follow(toFirst);
    await page.getByText("The log has changed since this link was made").waitFor();
    assert.equal(await detailOf(page).count(), 0);
  });
});

test("on a phone, a row has the whole of its name and ids", (t) => {
  const call = {
    tool: "mcp__github__create_pull_request_review",
    runId: `mcp-${crypto.randomUUID()}`,
    callId: crypto.randomUUID(),
  };
  const mission = { missionId: crypto.randomUUID(), success: false, finishedAtMs: 1 };
  const log = jsonLines([{ ...call, calledAt: 1, gate: ALLOWED }, mission]);
  const visit = async (page) => {
    const isWhole = (it) => {
      const [own, row] = [it, it.closest(".row")].map((box) => box.getBoundingClientRect());
      const fits = it.scrollWidth <= it.clientWidth + 1 && it.scrollHeight <= it.clientHeight + 1;
      return fits && own.top >= row.top && own.bottom <= row.bottom && own.right <= row.right;
    };
    for (const text of [call.tool, call.callId]) {
      await eventually(() => page.getByRole("listbox").getByText(text).first().evaluate(isWhole), true);
    }
    await goTo(page, "Missions");
    await eventually(() => page.getByRole("tree").locator("strong").evaluate(isWhole), true);
  };
  return withHosted(t, log, "#/records", visit, { viewport: { width: 390, height: 844 } });
});
