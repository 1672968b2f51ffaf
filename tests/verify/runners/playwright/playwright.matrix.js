import assert from "node:assert/strict";
import { test } from "node:test";
import { findBrowser } from "../../../support/browser.js";
import { assertVerdict, failed, Repository, succeeded } from "../../repository.js";
import { each, manifest } from "../writing.js";

const page = (double, next = "x + 1") => ({
  "src/sums.js": `window.double = (x) => ${double};\nwindow.next = (x) => ${next};\n`,
});
const specs = (tests) => ({
  "e2e/sums.spec.js": `const { expect, test } = require("@playwright/test");\n\ntest.describe("the page", () => {${each(
    tests,
    (name, [call, expected]) => `
  test("${name}", async ({ page }) => {
    await page.addScriptTag({ path: "src/sums.js" });
    expect(await page.evaluate("${call}")).toBe(${expected});
  });`,
  )}\n});\n`,
});

test("Playwright Test: a fix is proven in a browser, where reach can't be learnt, and a regression is named", () => {
  const launchOptions = { executablePath: findBrowser(), args: ["--no-sandbox", "--disable-background-networking"] };
  const old = { adds: ["next(1)", 2], doubles: ["double(2)", 4] };
  const repository = new Repository({
    "package.json": manifest(undefined, { devDependencies: { "@playwright/test": "*" } }),
    "playwright.config.js": `module.exports = ${JSON.stringify({ testDir: "e2e", maxFailures: 1, use: { launchOptions } })};\n`,
    ...page("x + 2"),
    ...specs(old),
  }).withRunners();
  const result = repository
    .write({ ...page("x * 2"), ...specs({ ...old, triples: ["double(3)", 6] }) })
    .verify(["--repeat=1"]);
  assertVerdict(result, succeeded("triples"));
  assert.equal(result.proof.tests[0].id, "e2e/sums.spec.js::the page > triples");
  assert.match(result.verification.summary, /reach can't be learnt/);
  assert.equal(result.runs.filter((run) => run.includes("all tests")).length, 1, result.runs.join("\n"));
  assertVerdict(
    repository.write(page("x * 2", "x + 7")).verify(["--repeat=1"]),
    failed({ regressed: ["adds"] }, ["triples"]),
  );
});
