// Proofs, loops and approvals in words, and charts that don't mislead.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import { test } from "node:test";
import { createMissionResult } from "gatewright";
import { missionInput, ROOT } from "../support/index.js";
import {
  ALLOWED,
  assertAccessible,
  checkResult,
  detailOf,
  eventually,
  gateRun,
  shows,
  showsAll,
  showsLine,
  showsTotals,
  withLog,
} from "./support.js";

const fixture = (path) => readFileSync(`${ROOT}tests/fixtures/${path}`, "utf8");
const PROOFS = fixture("formats-1/log.jsonl").trimEnd().split("\n").map(JSON.parse);

test("a proof shows its state, reasons, split and trees, with the worst test first and its failure a click away", (t) => {
  const [proven, , rewritten] = PROOFS.slice(2).map((it) => structuredClone(it));
  const good = { ...proven.proof.tests[0], id: "good" };
  rewritten.proof.tests.unshift(good);
  rewritten.proof.counts.proven++;
  return withLog(
    t,
    [rewritten, { ...rewritten, proof: { ...rewritten.proof, state: "SUCCEEDED" } }],
    "Missions",
    async (page) => {
      const proof = page.getByRole("region", { name: "Proof" });
      await shows(proof.getByRole("heading"), "Proof Incomplete");
      await shows(
        proof.getByRole("list", { name: "Reasons" }),
        /1 expectation was rewritten.*Restore the old behaviour/,
      );
      await showsAll(proof.locator("tbody .badge"), ["Rewritten", "Proves it"]);
      await showsAll(proof.locator("tbody").first().locator(".observed"), ["pass ×4", "fail ×3", "pass ×3", "fail ×3"]);
      await shows(proof.getByRole("list", { name: "The change" }), /src\/total\.js source/);
      const failure = proof.getByRole("table").getByText("3 !== 2").first();
      assert.equal(await failure.isVisible(), false);
      await proof.getByText("Failure", { exact: true }).first().click();
      await failure.waitFor();
      await assertAccessible(page, "a proof");
      await page.getByRole("tree").press("End");
      await shows(proof.getByRole("heading"), "Proof Claims SUCCEEDED");
    },
  );
});

test("loops go by their ids, newest first, and one with no run or a protected path says so", (t) => {
  const loop = (id, minute) => ({ v: 1, id, builder: `${id}-agent`, startedAtMs: minute * 60_000 });
  const run = (id, minute, ...args) => ({ ...gateRun(...args), loop: loop(id, minute) });
  const failed = (missionId, minute, code, message) =>
    createMissionResult(
      missionInput({
        missionId,
        state: "FAILED",
        verification: { status: "failed" },
        failures: [{ category: "VERIFICATION", code, message }],
        startedAtMs: minute * 60_000,
        finishedAtMs: 9e6,
      }),
    );
  const guarded = checkResult(
    "protected paths",
    1,
    "changed: a.js",
    "# compare the protected paths with how they were",
  );
  const values = [
    gateRun("baseline", checkResult("old", 1)),
    failed("3e40e0c8-8bd8-4536-be68-f8b83d3b6e99", 1, "invalid_gate", "the gate has no check"),
    run("late", 5, "baseline", checkResult("x", 1)),
    run("early", 3, "baseline", checkResult("y", 1)),
    { ...failed("none", 9, "callback_failed", "the designer timed out"), loop: loop("none", 9) },
    run("late", 6, "evaluation", checkResult("x", 0), guarded),
    run("early", 4, "evaluation", checkResult("y", 0)),
  ];
  return withLog(t, values, "Gate runs", async (page) => {
    const expected = [
      /^Loop 5Failednone-agent · 1970-01-01 00:09:00 UTC.*ended before any.*the designer timed out/,
      /^Loop 4Failedlate-agent · 1970-01-01 00:05:00 UTC.*Round 1 failed, since protected paths were changed.*line 3.*line 6/,
      /^Loop 3Passedearly-agent.*line 4.*line 7/,
      /^Loop 2Failed.*ended before any.*the gate has no check/,
      /^Loop 1Failed.*Its result is not in the log/,
    ];
    for (const [at, pattern] of expected.entries()) await shows(page.locator(".loop").nth(at), pattern);
    assert.equal(await page.locator(".loop").count(), expected.length);
  });
});

test("an approval tells its whole story, from a dump of the table or an export", (t) => {
  const database = new DatabaseSync(":memory:");
  database.exec(fixture("rows-2/approvals.sql"));
  const rows = database.prepare("SELECT * FROM gatewright_approvals WHERE body LIKE '%\"trail\"%'").all();
  const [failed, revoked] = ["failed", "revoked"].map((status) =>
    rows.find(({ body }) => JSON.parse(body).status === status),
  );
  const { record, trail, status } = JSON.parse(revoked.body);
  return withLog(t, [failed, { ...record, ...trail, status, rule: "large" }], "Records", async (page) => {
    await showsAll(page.getByRole("listbox").locator(".badge"), ["Failed", "Revoked"]);
    await shows(detailOf(page).locator(".sentence"), /\(ann\) approved it\. It ran, and failed\./);
    await shows(detailOf(page).locator(".facts"), /Requestercy.*Settled1970.*Started.*Finished.*Errorbroke/);
    await showsAll(detailOf(page).locator(".passage pre"), ['{\n  "path": "a.txt"\n}', '{\n  "ticket": 7\n}']);
    await page.getByRole("listbox").press("End");
    await shows(detailOf(page).locator(".facts"), /Rulelarge.*Revoked bybob.*“no”/s);
  });
});

test("a chart doesn't say that nothing happened when a word is unknown", (t) =>
  withLog(
    t,
    [{ disposition: { kind: "denied", deniedBy: "moon" } }, { ...ALLOWED, settlement: {} }],
    "Overview",
    async (page) => {
      await shows(page.getByRole("region", { name: "Denials by layer" }), /unknown \(1 defective\)/);
      await shows(
        page.getByRole("region", { name: "Settlements by kind" }),
        /None among the records that could be read/,
      );
    },
  ));

test("records inside skipped values are said to be there, and one click reads them", (t) =>
  withLog(t, [ALLOWED, { a: [{ disposition: { kind: "denied" } }] }], "Overview", async (page) => {
    await shows(page.getByRole("alert"), /1 record inside skipped values, 1 defective, as on line 2/);
    await page.getByRole("button", { name: "Look at a" }).click();
    await showsTotals(page, [1, 1, 0, 0]);
  }));

test("a row has its time, and a search finds the words that it shows", (t) => {
  const settlement = { kind: "approval_window_expired", who: { party: "host" }, when: 1767603720000 };
  const expired = { disposition: { kind: "denied", deniedBy: "ask_resolution" }, settlement, origin: "policy" };
  return withLog(t, [{ at: "2025-03-04T05:06:07Z", gate: ALLOWED }, expired], "Records", async (page) => {
    await showsAll(page.locator(".row .time"), ["2025-03-04 05:06:07 UTC", "2026-01-05 09:02:00 UTC"]);
    for (const [words, line] of [
      ["nobody answered", 2],
      ["without asking", 1],
      ["09:02", 2],
    ]) {
      await page.getByRole("searchbox").fill(words);
      await showsLine(page, line);
      await eventually(() => page.getByRole("listbox").getByRole("option").count(), 1);
    }
  });
});
