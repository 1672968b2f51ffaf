import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { AxeBuilder } from "@axe-core/playwright";
import { launchBrowser, launchFirefox, serveFolder } from "../support/browser.js";
import { PATIENCE_MS, ROOT, tempFolder } from "../support/index.js";

export const SAMPLE_PATH = join(ROOT, "examples/logs/defects.jsonl");
export const SAMPLE = readFileSync(SAMPLE_PATH, "utf8");
export const WITH_SAMPLE = "?log=samples/defects.jsonl";
export const ALLOWED = { disposition: { kind: "allowed" } };

/** firefox.matrix.js sets this, and runs the other files again. */
export const isFirefox = process.env.DASHBOARD_BROWSER === "firefox";
export const browser = await (isFirefox ? launchFirefox() : launchBrowser());
after(() => browser.close());
export const CLIPBOARD = isFirefox ? {} : { permissions: ["clipboard-write"] };

export function jsonLines(values) {
  return values.map((value) => `${JSON.stringify(value)}\n`).join("");
}

/** The line of the sample that has this text. */
export function sampleLine(text) {
  return SAMPLE.split("\n").findIndex((line) => line.includes(text)) + 1;
}

/**
 * Runs `visit` on a page at `url`. Whatever it does, the page must log no error, and ask for nothing but files
 * from its own folder, unless it `posts`.
 */
export async function withPage(url, visit, { expectedError, posts, ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  const folder = new URL(".", url).href;
  const faults = [];
  context.on("request", (request) => {
    if (!request.url().startsWith(folder) || (request.method() !== "GET" && !posts))
      faults.push(`requested ${request.url()}`);
  });
  const logError = (text) => {
    if (!expectedError?.test(text)) faults.push(text);
  };
  // Firefox reports a file that it refuses to read as it does an uncaught error.
  const logUncaught = isFirefox && url.startsWith("file:") ? logError : (text) => faults.push(text);
  context.on("weberror", (error) => logUncaught(error.error().message));
  context.on("console", (message) => message.type() === "error" && logError(message.text()));
  try {
    // Firefox can't be told that the system is dark, so there the theme has been chosen. A blank page has no storage.
    if (isFirefox && options.colorScheme === "dark")
      await context.addInitScript(() => location.host && localStorage.setItem("gatewright-theme", "dark"));
    const page = await context.newPage();
    await page.goto(url);
    await visit(page);
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
  }
}

/** The same, with the built page under a sub-path of a plain static host. */
export async function withDashboard(t, suffix, visit, options) {
  await withPage(`${await serveFolder(t, ROOT)}pkg/dashboard/${suffix}`, visit, options);
}

/** The page on a host that has this log too. */
export async function withHosted(t, text, fragment, visit, options) {
  const folder = tempFolder();
  cpSync(join(ROOT, "pkg/dashboard"), folder, { recursive: true });
  writeFileSync(join(folder, "log.jsonl"), text);
  await withPage(
    `${await serveFolder(t, folder)}?log=log.jsonl${fragment}`,
    (page) => visit(page, join(folder, "log.jsonl")),
    options,
  );
}

/** Waits until `read` gives the expected value, or text that matches it. */
export async function eventually(read, expected) {
  const isPattern = expected instanceof RegExp;
  const deadline = Date.now() + PATIENCE_MS;
  let actual = await read();
  while (!(isPattern ? expected.test(actual) : isDeepStrictEqual(actual, expected)) && Date.now() < deadline) {
    await sleep(25);
    actual = await read();
  }
  (isPattern ? assert.match : assert.deepEqual)(actual, expected);
}

export function shows(locator, expected) {
  return eventually(() => locator.textContent(), expected);
}

export function showsAll(locator, expected) {
  return eventually(() => locator.allTextContents(), expected);
}

/** Clean, defective, malformed and skipped. */
export function showsTotals(page, totals) {
  const numbers = page.getByRole("list", { name: "Totals" }).locator("strong");
  return showsAll(
    numbers,
    totals.map((total) => total.toLocaleString("en")),
  );
}

export function detailOf(page) {
  return page.getByRole("region", { name: "Selected record" });
}

export function showsLine(page, line) {
  return shows(detailOf(page).getByRole("heading", { level: 2 }), `Line ${line.toLocaleString("en")}`);
}

export function goTo(page, view) {
  return page.getByRole("navigation").getByRole("link", { name: view }).click();
}

export function fileOf(name, contents) {
  return { name, mimeType: "application/octet-stream", buffer: Buffer.from(contents) };
}

/** Picks a file, given as a path or by `fileOf`, through the button that a user would press. */
export async function choose(page, file, button = "Choose a file") {
  // Firefox opens no second chooser for a driver.
  if (isFirefox)
    return page
      .getByRole("button", { name: button })
      .locator("xpath=following-sibling::input|preceding-sibling::input")
      .first()
      .setInputFiles(file);
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByRole("button", { name: button }).click(),
  ]);
  await chooser.setFiles(file);
}

/** Opens these values as a log, and goes to a view of it. */
export function withLog(t, values, view, visit) {
  return withDashboard(t, "", async (page) => {
    await choose(page, fileOf("log.jsonl", typeof values === "string" ? values : jsonLines(values)));
    await goTo(page, view);
    await visit(page);
  });
}

export function checkResult(name, exitCode, output = "", command = name) {
  return { check: { name, command }, exitCode, output, timedOut: false, pass: exitCode === 0 };
}

export function gateRun(purpose, ...results) {
  return { purpose, results, pass: results.every(({ pass }) => pass) };
}

export async function assertAccessible(page, view) {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .analyze();
  const findings = violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(" ")}`);
  assert.deepEqual(findings, [], view);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  assert.ok(overflow <= 0, `${view} is ${overflow}px too wide`);
}
