import assert from "node:assert/strict";
import { readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { auditLog } from "gatewright";
import { serveFolder } from "../support/browser.js";
import { docker } from "../support/collectors.js";
import { ROOT, tempFolder } from "../support/index.js";
import {
  ALLOWED,
  CLIPBOARD,
  choose,
  detailOf,
  eventually,
  fileOf,
  goTo,
  jsonLines,
  SAMPLE,
  shows,
  showsAll,
  showsLine,
  showsTotals,
  WITH_SAMPLE,
  withDashboard,
  withLog,
  withPage,
} from "./support.js";

const report = await auditLog(SAMPLE);
const TOTALS = [report.clean, report.defective, report.malformed, report.skipped];

test("a sample opens in one click and outlasts a reload, until a file takes its place", (t) =>
  withDashboard(t, "", async (page) => {
    await shows(page.getByRole("contentinfo"), /Nothing leaves the browser/);
    await page.getByRole("button", { name: "Sample with defects" }).click();
    await showsTotals(page, TOTALS);
    await page.reload();
    await showsTotals(page, TOTALS);
    await page.getByRole("link", { name: "Open", exact: true }).click();
    await page.getByRole("button", { name: "Clean sample" }).click();
    await page.getByText(/^No defect in \d+ records/).waitFor();
    await page.getByRole("link", { name: "Open", exact: true }).click();
    await choose(page, fileOf("log.jsonl.gz", gzipSync(SAMPLE)));
    await showsTotals(page, TOTALS);
    assert.equal(new URL(page.url()).search, "");
  }));

test("a log opens by drop, by the text box and by paste", (t) =>
  withDashboard(
    t,
    "",
    async (page) => {
      await page.getByText("Drop a log here").waitFor();
      const dataTransfer = await page.evaluateHandle((text) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], "defects.jsonl"));
        return transfer;
      }, SAMPLE);
      await eventually(async () => {
        await page.dispatchEvent("main", "dragover", { dataTransfer });
        return page.getByText("Drop to audit").isVisible();
      }, true);
      await page.dispatchEvent("main", "drop", { dataTransfer });
      await showsTotals(page, TOTALS);

      await page.getByRole("link", { name: "Open", exact: true }).click();
      await page.getByLabel("Paste a log").fill(jsonLines([ALLOWED, ALLOWED]));
      await page.getByRole("button", { name: "Audit this text" }).click();
      await showsTotals(page, [2, 0, 0, 0]);

      await page.evaluate((text) => navigator.clipboard.writeText(text), jsonLines([ALLOWED, {}]));
      await page.keyboard.press("ControlOrMeta+V");
      await showsTotals(page, [1, 0, 0, 1]);
    },
    CLIPBOARD,
  ));

test("records are read back from a pretty-printed array with a byte-order mark, CRLF and wide characters", (t) => {
  const values = [
    { tool: "café ☕", gate: ALLOWED },
    { tool: "second", gate: { ...ALLOWED, origin: "nowhere" } },
  ];
  return withLog(t, `\ufeff${JSON.stringify(values, null, "\t").replaceAll("\n", "\r\n")}`, "Records", async (page) => {
    await showsAll(page.getByRole("listbox").locator("strong"), ["café ☕", "second"]);
    await page.getByRole("listbox").press("End");
    await showsLine(page, 12);
    await shows(detailOf(page).locator("mark").last(), '"origin": "nowhere"');
  });
});

test("a vocabulary and a member path apply to the log that was tried", (t) =>
  withDashboard(t, "", async (page) => {
    const settlement = { kind: "policy_allowed", who: { party: "policy" }, when: 1 };
    await choose(
      page,
      fileOf("own.jsonl", jsonLines([{ payload: { outcome: { ...ALLOWED, settlement, origin: "plugin" } } }])),
    );
    await shows(page.getByRole("alert"), /no record at “gate”, but 1 record elsewhere.*“payload.outcome”/);
    await page.getByLabel("Records are at").fill("payload.outcome");
    await page.keyboard.press("Enter");
    await showsTotals(page, [0, 1, 0, 0]);
    await goTo(page, "Records");
    await showsAll(detailOf(page).locator("mark"), ['"origin": "plugin"']);

    await page.getByRole("link", { name: "Open", exact: true }).click();
    await choose(page, fileOf("words.json", '{"askOrigin":[]}'), "Choose a vocabulary");
    await shows(page.getByRole("alert"), /words\.json as a vocabulary: .*unknown key "askOrigin"/);
    await choose(page, fileOf("words.json", '{"askOrigins":["plugin"]}'), "Choose a vocabulary");
    await showsTotals(page, [1, 0, 0, 0]);
    await goTo(page, "Records");
    await page.getByRole("link", { name: "Edit in the playground" }).click();
    await shows(page.getByRole("region", { name: "Result" }), /Clean.*a policy approved it/);
  }));

test("a file that is no log gets a message that names the cause, and the open log stays", (t) =>
  withDashboard(
    t,
    `${WITH_SAMPLE}#/overview`,
    async (page) => {
      await showsTotals(page, TOTALS);
      await page.getByRole("link", { name: "Open", exact: true }).click();
      for (const [name, contents, cause] of [
        ["empty", "", "it is empty"],
        ["blank", " \n\n", "it is empty"],
        ["table", "tool,verdict\nbash,allowed\n", "it is not JSON. Line 1"],
        ["manifest", '{"name":"x"}', "it has 1 JSON value, but no gate outcome"],
        ["program", readFileSync(join(ROOT, "pkg/wasm/audit.wasm")), "it is binary data"],
        ["wide", Buffer.from(`\ufeff${SAMPLE}`, "utf16le"), "the log is UTF-16LE"],
        ["cut", gzipSync(SAMPLE).subarray(0, 200), "its gzip data is cut short"],
      ]) {
        await choose(page, fileOf(name, contents));
        await shows(page.getByRole("alert"), new RegExp(`^Can't audit ${name}: ${cause}`));
      }
      await goTo(page, "Overview");
      await showsTotals(page, TOTALS);
    },
    { expectedError: /compressed/i },
  ));

test("a link to a log that is missing, or on another host, says so", async (t) => {
  await withDashboard(t, "?log=gone.jsonl", (page) => shows(page.getByRole("alert"), /gone\.jsonl.*answered 404/), {
    expectedError: /404/,
  });
  const other = await serveFolder(t, ROOT);
  await withDashboard(t, `?log=${other}examples/logs/clean.jsonl`, (page) =>
    shows(page.getByRole("alert"), /on another host/),
  );
});

test("a file that changes after it was opened is reported, not misread", (t) =>
  withDashboard(t, "", async (page) => {
    const path = join(tempFolder(), "growing.jsonl");
    writeFileSync(path, SAMPLE);
    utimesSync(path, 1, 1);
    await choose(page, path);
    await showsTotals(page, TOTALS);
    writeFileSync(path, `\n${SAMPLE}`);
    await goTo(page, "Records");
    await shows(page.getByRole("alert").first(), /changed or moved since it was opened/);
  }));

test("a malformed line is listed behind any number of findings", (t) =>
  withLog(t, `${'{"settlement":{}}\n'.repeat(10_003)}oops\n`, "Records", async (page) => {
    await page.getByLabel("Status").selectOption("malformed");
    await showsLine(page, 10_004);
    await shows(detailOf(page).locator("mark"), "oops");
  }));

test("a collected log, and gzip members with zeros between, read as the clean one does", (t) =>
  withDashboard(t, "", async (page) => {
    const wrapped = Buffer.from(docker(SAMPLE.trimEnd().split("\n"), 100));
    const members = [
      gzipSync(wrapped.subarray(0, 999)),
      Buffer.alloc(300_000),
      gzipSync(wrapped.subarray(999)),
      Buffer.alloc(9),
    ];
    await choose(page, fileOf("container.log.gz", Buffer.concat(members)));
    await showsTotals(page, TOTALS);
    await page.getByRole("link", { name: /^I4/ }).click();
    await showsAll(detailOf(page).locator("mark"), ['"kind": "human_refused",']);
  }));

test("the export is the package's report", (t) =>
  withDashboard(t, WITH_SAMPLE, async (page) => {
    await showsTotals(page, TOTALS);
    // Firefox tells its driver of no download, so this reads what the page hands the browser.
    const saved = await page.evaluateHandle(() => {
      const [seen, create] = [{}, URL.createObjectURL];
      URL.createObjectURL = (blob) => create(Object.assign(seen, { blob }).blob);
      HTMLAnchorElement.prototype.click = function () {
        seen.name = this.download;
      };
      return seen;
    });
    await page.getByRole("button", { name: "Export" }).click();
    const [name, json] = await saved.evaluate(async ({ name, blob }) => [name, await blob.text()]);
    assert.deepEqual([name, JSON.parse(json)], ["defects.report.json", { file: "defects.jsonl", ...report }]);
  }));

test("opened from disk, the page says how to serve it", () =>
  withPage(
    pathToFileURL(join(ROOT, "pkg/dashboard/index.html")).href,
    (page) => page.getByText("npx gatewright dashboard").waitFor(),
    { expectedError: /CORS|ERR_FAILED|Content.Security.Policy|Cross-Origin|module source/i },
  ));
