import assert from "node:assert/strict";
import { test } from "node:test";
import { createMissionResult } from "gatewright";
import { serveFolder } from "../support/browser.js";
import { missionInput, ROOT } from "../support/index.js";
import {
  ALLOWED,
  checkResult,
  choose,
  detailOf,
  fileOf,
  gateRun,
  goTo,
  jsonLines,
  shows,
  showsLine,
  withDashboard,
  withLog,
} from "./support.js";

const MARKUP = "<img class=planted src=planted.png></pre><script class=planted>document.body.remove()</script>";

test("markup in a log, its name and its vocabulary is shown as text in every view", (t) =>
  withDashboard(t, "", async (page) => {
    const settlement = { kind: "human_allowed", who: { party: "person", approver: MARKUP }, when: 1, note: MARKUP };
    const values = [
      { tool: MARKUP, runId: MARKUP, callId: MARKUP, [MARKUP]: 1, gate: { ...ALLOWED, settlement, origin: MARKUP } },
      { disposition: { kind: MARKUP } },
      gateRun("baseline", checkResult(MARKUP, 1, MARKUP)),
      createMissionResult(missionInput({ missionId: MARKUP, parentMissionId: MARKUP })),
    ];
    const isText = async (locator) => {
      await locator.filter({ hasText: MARKUP }).first().waitFor();
      assert.equal(await page.locator(".planted").count(), 0);
    };
    await choose(page, fileOf("words.json", JSON.stringify({ askOrigins: [MARKUP] })), "Choose a vocabulary");
    await page.getByText("words.json").first().waitFor();
    await choose(page, fileOf("<img class=planted>", jsonLines(values) + MARKUP));
    await page.getByText("<img class=planted>").waitFor();
    await goTo(page, "Records");
    await isText(page.getByLabel("Origin"));
    await isText(page.getByRole("listbox"));
    for (let line = 1; line <= values.length + 1; line++) {
      await showsLine(page, line);
      await isText(detailOf(page).locator("pre"));
      await page.getByRole("listbox").press("ArrowDown");
    }
    await goTo(page, "Gate runs");
    await isText(page.getByRole("rowheader"));
    await isText(page.locator("samp"));
    await goTo(page, "Missions");
    await isText(page.getByRole("treeitem"));
    await page.getByRole("link", { name: "Edit in the playground" }).click();
    await isText(page.getByRole("textbox"));
    await isText(page.getByRole("region", { name: "Result" }));
  }));

test("a character that reorders text is spelt out, and a huge record is cut", (t) =>
  withLog(
    t,
    [
      { tool: "safe\u202eexe", gate: ALLOWED },
      { padding: "x".repeat(2e6), gate: ALLOWED },
    ],
    "Records",
    async (page) => {
      await shows(detailOf(page).locator(".sentence"), "The call to safe\\u202eexe was allowed without asking.");
      assert.doesNotMatch(await page.locator("main").textContent(), /\u202e/);
      await page.getByRole("listbox").press("End");
      await page.getByText("This is only its start").waitFor();
      assert.ok((await detailOf(page).textContent()).length < 10_000);
    },
  ));

test("the page's policy stops a request to another origin that would answer it", async (t) => {
  const other = `${await serveFolder(t, ROOT, { "access-control-allow-origin": "*" })}package.json`;
  assert.equal((await fetch(other)).status, 200);
  await withDashboard(
    t,
    "",
    async (page) => {
      assert.equal(
        await page.evaluate(
          (url) =>
            fetch(url).then(
              () => "sent",
              () => "stopped",
            ),
          other,
        ),
        "stopped",
      );
    },
    { expectedError: /Content Security Policy/ },
  );
});
