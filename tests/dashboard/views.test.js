import assert from "node:assert/strict";
import { test } from "node:test";
import { auditLog, createMissionResult } from "gatewright";
import { missionInput } from "../support/index.js";
import {
  ALLOWED,
  checkResult,
  detailOf,
  eventually,
  gateRun,
  goTo,
  SAMPLE,
  sampleLine,
  shows,
  showsAll,
  showsLine,
  WITH_SAMPLE,
  withDashboard,
  withLog,
} from "./support.js";

const report = await auditLog(SAMPLE);
const mission = (missionId, parentMissionId, changes) =>
  createMissionResult(missionInput({ missionId, parentMissionId, ...changes }));
const UNVERIFIED = { verification: { status: "unverified" } };

test("the charts agree with the report, and a bar filters the list", (t) =>
  withDashboard(t, WITH_SAMPLE, async (page) => {
    const bars = (name) => page.getByRole("region", { name }).getByRole("link");
    const readBars = (links) =>
      Object.fromEntries(
        links.map((link) => [
          link.querySelector(".mono").textContent,
          Number(link.querySelector(".bar-count").textContent),
        ]),
      );
    for (const [name, tally] of [
      ["Defects by code", { ...report.byCode, json: report.malformed }],
      ["Settlements by kind", report.bySettlementKind],
      ["Settlements by party", report.byParty],
      ["Denials by layer", { ...report.byDeniedBy, unknown: 2 }],
    ]) {
      await eventually(() => bars(name).evaluateAll(readBars), tally);
    }
    await shows(
      page.getByRole("region", { name: "Missions by state" }),
      new RegExp(`Aggregate FAILED ${report.missions.total} missions.*SUCCEEDED \\(5 defective\\)`),
    );
    await bars("Settlements by party").filter({ hasText: "person" }).click();
    await shows(page.getByRole("status"), `${report.byParty.person} results`);
    await eventually(() => page.getByLabel("Party").inputValue(), "person");
    await page.evaluate(() => history.back());
    await bars("Defects by code").filter({ hasText: "I4" }).click();
    await shows(page.getByRole("status"), "1 result");
    await shows(
      detailOf(page).locator(".sentence"),
      "The call to deploy was allowed, although a person (on-call) refused it, noting “no”.",
    );
    await showsAll(detailOf(page).locator("mark"), ['"kind": "human_refused",']);
    await shows(page.getByRole("list", { name: "Broken rules" }), /I4.*the call must not be allowed/);
  }));

test("an approval that edited the arguments says so", (t) => {
  const settlement = { kind: "human_allowed", who: { party: "person" }, when: 1 };
  const gate = { disposition: { kind: "allowed" }, settlement, origin: "policy" };
  return withLog(t, [{ approvedArgs: {}, approvedDigest: "d", gate }], "Records", (page) =>
    shows(detailOf(page), /a person approved it, with edited arguments\./),
  );
});

test("every finding of the sample is listed in order, with its messages and a mark", (t) =>
  withDashboard(t, `${WITH_SAMPLE}#/records?status=defective`, async (page) => {
    for (const { line, issues } of report.findings) {
      if (issues[0].code === "json") await page.getByLabel("Status").selectOption("malformed");
      await showsLine(page, line);
      await showsAll(
        detailOf(page).locator(".issues .mono"),
        issues.map(({ message }) => message),
      );
      await detailOf(page).locator("mark").first().waitFor({ state: "attached" });
      await page.getByRole("listbox").press("ArrowDown");
    }
    await shows(detailOf(page).locator("mark"), SAMPLE.trimEnd().split("\n").at(-1));
  }));

test("search, filters and the selection are kept in the URL", (t) =>
  withDashboard(t, `${WITH_SAMPLE}#/records`, async (page) => {
    await page.getByRole("searchbox").fill("DEPLOY on-call");
    await shows(page.getByRole("status"), "2 results");
    await page.getByRole("option", { name: /noting “no”/ }).click();
    await showsLine(page, sampleLine('"note":"no"'));
    await eventually(() => page.url(), /search=DEPLOY\+on-call&.*line=\d+/);
    await page.reload();
    await showsLine(page, sampleLine('"note":"no"'));
    await page.getByLabel("Disposition").selectOption("denied");
    await showsLine(page, sampleLine("Friday"));
    await page.getByLabel("Code").selectOption("M1");
    await page.getByText("No record matches").waitFor();
    await eventually(() => page.url(), /disposition=denied&code=M1$/);
    await page.getByRole("button", { name: "Clear filters" }).click();
    await shows(page.getByRole("status"), `${report.records + report.malformed} results`);
  }));

test("an approval record's tool and ids are shown and searched, and its JSON is not rewritten", (t) => {
  const gate = JSON.stringify(ALLOWED);
  const lines = [
    `{"v":1,"runId":"run-1","callId":"c1","tool":"bash","gate":${gate}}`,
    "cut off",
    `{"v":1,"runId":"run-2","callId":"c2","tool":"caf\\u00e9","size":12345678901234567890,"gate":${gate}}`,
    '{"disposition":{"kind":"allowed","kind":"maybe"}}',
  ];
  return withLog(t, lines.join("\n"), "Records", async (page) => {
    await showsAll(page.getByRole("listbox").locator("strong"), ["bash", "Not JSON", "café", "Gate outcome"]);
    await page.getByRole("listbox").press("End");
    await showsAll(detailOf(page).locator("mark"), ['"kind": "maybe"']);
    await page.getByRole("searchbox").fill("CAFÉ run-2");
    await shows(page.getByRole("status"), "1 result");
    await showsAll(detailOf(page).getByRole("definition"), ["café", "run-2", "c2"]);
    await shows(detailOf(page).locator("pre"), /"size": 12345678901234567890,/);
  });
});

test("gate runs are a grid for each loop, with its output", (t) => {
  const output = "  two spaces\n\n\ta tab \u001b[31mred\u001b[0m\n";
  const values = [
    gateRun("baseline", checkResult("unit", 1), checkResult("lint", 127)),
    gateRun("evaluation", checkResult("unit", 1, output), checkResult("lint", 127)),
    gateRun(
      "repair",
      checkResult("unit", 0),
      checkResult("lint", 0, "", "npx lint"),
      checkResult("protected paths", 1, "tests/a.js changed"),
    ),
    mission("first", undefined, { state: "FAILED", ...UNVERIFIED }),
    gateRun("baseline", checkResult("unit", 1), checkResult("unit", 0)),
    gateRun("evaluation", { ...checkResult("unit", 1), pass: true }, checkResult("unit", 0)),
    ...Array.from({ length: 9 }, () => gateRun("baseline", checkResult("weak", 0))),
  ];
  return withLog(t, values, "Gate runs", async (page) => {
    const loop = (number) => page.getByRole("region", { name: `Loop ${number}`, exact: true });
    const grid = (number) =>
      loop(number)
        .getByRole("row")
        .evaluateAll((rows) =>
          rows.map((row) => [...row.cells].map((cell) => cell.textContent.replace(/\s+/g, " ")).join(" | ")),
        );
    await shows(loop(11).locator("header"), /Weak gate/);
    assert.deepEqual((await grid(2)).slice(1), ["unit unit | Fail | Defective", "unit unit | Pass | Pass"]);
    await page.getByRole("button", { name: "Next loops" }).click();
    await eventually(
      () => grid(1),
      [
        "Check | Baseline line 1 | Round 1 line 2 | Repair line 3",
        "unit unit | Fail | Fail | Pass",
        "lint lint | Fail | Fail | not run",
        "lint npx lint | not run | not run | Pass",
        "protected paths protected paths | not run | not run | Fail",
      ],
    );
    await shows(loop(1).locator("header"), /Failed/);
    await shows(loop(1).locator("samp"), "tests/a.js changed");
    await loop(1).getByRole("button", { name: "unit, Round 1" }).click();
    await shows(loop(1).locator("samp"), "  two spaces\n\n\ta tab red\n");
    await shows(loop(1).locator("samp .bad"), "red");
    await page.getByRole("button", { name: "First loops" }).click();
    await loop(11).getByRole("link").click();
    await showsLine(page, values.length);
  });
});

function showsTree(page, expected) {
  const readRows = (rows) =>
    rows.map(
      (row) =>
        `${"  ".repeat(row.ariaLevel - 1)}${["strong", ".badge", ".caution"]
          .map((part) => row.querySelector(part)?.textContent ?? "")
          .join(" ")
          .replace(/[ ·]+$/, "")}`,
    );
  return eventually(() => page.getByRole("treeitem").evaluateAll(readRows), expected);
}

test("missions are a tree, in which only a clean, verified one is a success", (t) => {
  const values = [
    mission("leaf", "partial"),
    mission("partial", "root", { state: "PARTIAL", ...UNVERIFIED }),
    mission("forged", "root", UNVERIFIED),
    mission("root"),
    mission("orphan", "absent"),
    mission("hen", "egg"),
    mission("egg", "hen"),
    mission("self", "self"),
    mission("retry", "root"),
    mission("root"),
  ];
  const rest = [
    "orphan Succeeded parent not in this log",
    "hen Succeeded its parents form a cycle",
    "  egg Succeeded",
    "self Succeeded its parents form a cycle",
    "root Succeeded",
    "  retry Succeeded",
  ];
  const root = "root Succeeded 2 below did not succeed";
  const whole = [root, "  partial Unproven", "    leaf Succeeded", "  forged Defective", ...rest];
  return withLog(t, values, "Missions", async (page) => {
    await showsTree(page, whole);
    await shows(page.locator(".aggregate"), /Claims PARTIAL.*1 defective record/);
    await page.getByRole("treeitem", { name: /forged/ }).click();
    await shows(detailOf(page).locator(".sentence"), /claims to be SUCCEEDED, but its record is defective/);
    await page.keyboard.press("ArrowLeft");
    await showsLine(page, 4);
    await page.keyboard.press("ArrowLeft");
    await showsTree(page, [root, ...rest]);
    await page.locator(".fold").first().click();
    await showsTree(page, whole);
  });
});

test("a chain of 120,000 parents is walked to its end", (t) => {
  const chain = Array.from({ length: 120_000 }, (_, at) => ({
    missionId: `m${at}`,
    parentMissionId: `m${at - 1}`,
    success: false,
  }));
  return withLog(t, chain, "Missions", async (page) => {
    await page.getByRole("tree").press("End");
    await shows(page.getByRole("treeitem", { selected: true }), /m119999.*level 120,000/);
  });
});

test("a log without runs or missions says so", (t) =>
  withLog(t, [ALLOWED], "Gate runs", async (page) => {
    await page.getByText("This log has no gate run").waitFor();
    await goTo(page, "Missions");
    await page.getByText("This log has no mission result").waitFor();
  }));

test("the playground's issues follow each edit, with no log open", (t) =>
  withDashboard(t, "#/playground", async (page) => {
    const result = page.getByRole("region", { name: "Result" });
    const editor = page.getByRole("textbox", { name: "Record as JSON" });
    for (const type of ["Mission result", "Gate run", "Gate outcome"]) {
      await page.getByRole("button", { name: type }).click();
      await shows(result.locator("header"), `${type}Clean`);
    }
    for (const [text, expected] of [
      ['{"disposition":{"kind":"allowed"', /Malformed.*Not JSON/],
      ['{"kind":"allowed"}', /No record/],
      ['{"gate":{"disposition":{"kind":"allowed"}}}', /Clean.*allowed without asking/],
      ['{"disposition":{"kind":"allowed","cause":"unavailable"}}', /Defective.*I5 Misplaced cause/],
    ]) {
      await editor.press("ControlOrMeta+A");
      await page.keyboard.insertText(text);
      await shows(result, expected);
    }
    await eventually(
      async () => (await editor.locator(".cm-lintRange").allTextContents()).join(""),
      '"cause":"unavailable"',
    );
  }));
