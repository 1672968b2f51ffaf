// The address is the truth: a reload, Back or a link shows the same thing, or says why not.

import assert from "node:assert/strict";
import { appendFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { createMissionResult } from "gatewright";
import { missionInput, tempFolder } from "../support/index.js";
import {
  ALLOWED,
  CLIPBOARD,
  checkResult,
  choose,
  detailOf,
  eventually,
  fileOf,
  gateRun,
  goTo,
  jsonLines,
  shows,
  showsLine,
  showsTotals,
  WITH_SAMPLE,
  withDashboard,
  withHosted,
  withLog,
} from "./support.js";

const BAD = { disposition: { kind: "denied" } };
const toOpen = (page) => page.getByRole("link", { name: "Open", exact: true }).click();
const resultOf = (page) => page.getByRole("region", { name: "Result" });
const reloadAt = async (page, pattern) => {
  await eventually(() => page.url(), pattern);
  await page.reload();
};

test("the options in force are always shown, outlast a reload, and hide no record of the next log", (t) =>
  withHosted(t, jsonLines([ALLOWED, { own: BAD }]), "#/open", async (page) => {
    await page.getByRole("link", { name: "Overview" }).waitFor();
    await choose(page, fileOf("empty", ""));
    await page.getByRole("alert").waitFor();
    await page.getByLabel("Records are at").fill("own");
    await page.keyboard.press("Enter");
    await eventually(() => page.url(), /at=own/);
    await goTo(page, "Overview");
    await showsTotals(page, [1, 1, 0, 0]);
    await page.reload();
    await showsTotals(page, [1, 1, 0, 0]);
    await toOpen(page);
    await eventually(() => page.getByLabel("Records are at").inputValue(), "own");
    await choose(page, fileOf("next.jsonl", jsonLines([ALLOWED, { gate: BAD }])));
    await shows(page.locator(".options"), /Records at own/);
    await shows(page.getByRole("alert"), /1 record inside skipped values, 1 defective/);
    await page.getByRole("button", { name: "Reset" }).click();
    await showsTotals(page, [1, 1, 0, 0]);
    await shows(page.locator(".options"), /Records at gate · the usual vocabulary/);
  }));

test("Back and a reload show the log that the address names, or ask for it", (t) =>
  withHosted(t, jsonLines([BAD]), "#/overview", async (page) => {
    const second = fileOf("second.jsonl", jsonLines([ALLOWED, ALLOWED]));
    await showsTotals(page, [0, 1, 0, 0]);
    await page.evaluate(() => history.pushState(null, "", location.href));
    await toOpen(page);
    await choose(page, second);
    await showsTotals(page, [2, 0, 0, 0]);
    await page.evaluate(() => history.go(-2));
    await showsTotals(page, [0, 1, 0, 0]);
    await page.evaluate(() => history.go(2));
    await showsTotals(page, [2, 0, 0, 0]);
    await goTo(page, "Records");
    await page.getByRole("listbox").press("End");
    await reloadAt(page, /line=2/);
    await shows(page.getByRole("alert"), /This address is for second\.jsonl/);
    await choose(page, second);
    await showsLine(page, 2);
  }));

test("a link to a malformed line stays with it as the log grows, and one to nothing says so", (t) =>
  withHosted(t, `${jsonLines([ALLOWED])}first\nsecond\n`, "#/records", async (page, path) => {
    await page.getByRole("listbox").press("End");
    await showsLine(page, 3);
    appendFileSync(path, jsonLines([ALLOWED, ALLOWED]));
    await reloadAt(page, /line=3/);
    await shows(detailOf(page).locator("mark"), "second");
    await page.goto(page.url().replace("line=3", "line=99"));
    await page.getByText("Nothing in this list is on line 99").waitFor();
  }));

test("the playground keeps its record through a reload, whole", (t) => {
  const lines = [
    JSON.stringify(BAD),
    `{"pad":"${"x".repeat(5000)}END`,
    JSON.stringify({ ...BAD, pad: "x".repeat(2e5) }),
  ];
  return withHosted(t, lines.join("\n"), "#/records", async (page) => {
    await page.getByRole("link", { name: "Edit in the playground" }).click();
    await reloadAt(page, /text=/);
    await shows(resultOf(page), /Defective.*deniedBy is missing/);
    const at = (fragment) => page.goto(page.url().replace(/#.*/, `#/playground?${fragment}`));
    await at("line=2");
    await eventually(() => page.url(), /x{5000}END$/);
    await shows(resultOf(page), /Malformed/);
    await at("line=3");
    await page.reload();
    await shows(resultOf(page), /Defective/);
    await page.getByRole("textbox").press("Space");
    await reloadAt(page, /long=/);
    await shows(page.getByRole("alert"), /too long to keep in the address/);
    assert.equal(await resultOf(page).count(), 0);
  });
});

test("a paste in the playground goes into its editor, even an empty one", (t) =>
  withDashboard(
    t,
    `${WITH_SAMPLE}#/playground`,
    async (page) => {
      await page.getByRole("link", { name: "Overview" }).waitFor();
      await page.getByRole("textbox").press("ControlOrMeta+A");
      await page.keyboard.press("Delete");
      await page.evaluate((text) => navigator.clipboard.writeText(text), JSON.stringify(BAD));
      await page.keyboard.press("ControlOrMeta+V");
      await shows(resultOf(page), /deniedBy is missing/);
      await goTo(page, "Overview");
      await shows(page.locator(".heading"), /defects\.jsonl/);
    },
    CLIPBOARD,
  ));

test("on a phone, a chosen result is in the address and clear of the sticky column, and a new view starts at its top", (t) => {
  const rounds = Array.from({ length: 12 }, (_, at) =>
    gateRun(at ? "evaluation" : "baseline", checkResult("unit", 1, `output ${at}`)),
  );
  const log = jsonLines([...rounds, ...Array(5).fill(rounds[0])]);
  return withHosted(
    t,
    log,
    "#/runs",
    async (page) => {
      const loop = page.getByRole("region", { name: "Loop 1" });
      await loop.getByRole("button", { name: "unit, Round 11" }).focus();
      for (let presses = 0; presses < 8; presses++) await page.keyboard.press("Shift+Tab");
      const isClear = () =>
        document.activeElement.getBoundingClientRect().left >=
        document.activeElement.closest("tr").cells[0].getBoundingClientRect().right - 1;
      await eventually(() => page.evaluate(isClear), true);
      await page.keyboard.press("Enter");
      await reloadAt(page, /run=4/);
      await shows(loop.locator("samp"), "output 3");
      await eventually(() => page.evaluate(() => scrollY > 0), true);
      await page.evaluate(() => document.querySelector("nav a").click());
      await eventually(() => page.evaluate(() => scrollY), 0);
    },
    { viewport: { width: 360, height: 640 } },
  );
});

test("an unproven mission leads to the one below it that caused that, through a fold", (t) => {
  const mission = (missionId, parentMissionId, isProven) =>
    createMissionResult(
      missionInput({
        missionId,
        parentMissionId,
        ...(!isProven && { state: "PARTIAL", verification: { status: "unverified" } }),
      }),
    );
  const values = [
    mission("fine", "root", true),
    mission("cause", "middle"),
    mission("middle", "root"),
    mission("root"),
  ];
  return withLog(t, values, "Missions", async (page) => {
    await page.getByRole("tree").press("ArrowLeft");
    await page.getByRole("link", { name: /first below it/ }).click();
    await shows(page.getByRole("treeitem", { selected: true }), /cause/);
  });
});

test("a link to a loop that the log no longer has says so", (t) => {
  const logOf = (output) => jsonLines([gateRun("baseline", checkResult("unit", 1, output))]);
  return withHosted(t, logOf("first"), "#/runs", async (page, path) => {
    await page.getByRole("button", { name: "unit, Baseline" }).click();
    writeFileSync(path, logOf("second"));
    await reloadAt(page, /record=/);
    await page.getByText("The log has changed since this link was made").waitFor();
  });
});

test("Back tells two files apart that have one name, size and time", (t) =>
  withDashboard(t, "", async (page) => {
    const fileWith = (kind) => {
      const path = join(tempFolder(), "log.jsonl");
      writeFileSync(path, jsonLines([{ disposition: { kind } }]));
      utimesSync(path, 1, 1);
      return path;
    };
    await choose(page, fileWith("unknown"));
    await showsTotals(page, [0, 1, 0, 0]);
    await toOpen(page);
    await choose(page, fileWith("allowed"));
    await showsTotals(page, [1, 0, 0, 0]);
    await page.evaluate(() => history.go(-2));
    await showsTotals(page, [0, 1, 0, 0]);
  }));

test("the theme outlasts a reload", (t) =>
  withDashboard(t, "", async (page) => {
    await page.getByRole("button", { name: "Dark theme" }).click();
    await page.reload();
    await page.getByRole("button", { name: "Dark theme", pressed: true }).waitFor();
    await eventually(() => page.locator("html").getAttribute("data-theme"), "dark");
  }));

test("runs that share a line can each be chosen", (t) => {
  const runs = ["baseline", "evaluation", "baseline", "evaluation"].map((purpose, at) =>
    gateRun(purpose, checkResult("unit", 1, `output ${at}`)),
  );
  return withLog(t, JSON.stringify(runs), "Gate runs", async (page) => {
    const [first, second] = ["Loop 1", "Loop 2"].map((name) => page.getByRole("region", { name }));
    await second.getByRole("button", { name: "unit, Baseline" }).click();
    await shows(second.locator("samp"), "output 2");
    await shows(first.locator("samp"), "output 1");
  });
});
