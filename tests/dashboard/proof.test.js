// A proof as an annotated diff: the page that `verify --html` writes, and the dashboard's view of the same log.

import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { tempFolder } from "../support/index.js";
import { Repository } from "../verify/repository.js";
import { assertAccessible, browser, isFirefox, shows, showsAll, withLog } from "./support.js";

const filler = (count) => Array.from({ length: count }, (_, at) => `// line ${at}\n`).join("");
const cart = ({ total, tax, more = "" }) =>
  `export function total(prices) {\n  return ${total};\n}\n${filler(30)}export function tax(sum) {\n  return ${tax};\n}\n${more}`;
const testFile = (...cases) => `import assert from "node:assert";
import { it } from "node:test";
import { tax, total } from "../src/cart.js";
${cases.map(([name, call, value]) => `it("${name}", () => {\n  assert.equal(${call}, ${value});\n});\n`).join("")}`;

const SUM = "prices.reduce((sum, it) => sum + it, 0)";
const TAXES = ["taxes", "tax(100)", 20];
const ADDS = { "test/total.test.js": testFile(["adds", "total([20, 17])", 37]) };

function shop(files, options) {
  const base = { "src/cart.js": cart({ total: "0", tax: "sum / 5" }), "test/tax.test.js": testFile(TAXES) };
  return new Repository({ "package.json": '{ "type": "module" }', ...base, ...files }, options);
}

/** Runs `verify` with its page inside the checkout, where it must not count as a change. */
function verify(repository, ...flags) {
  const [file, log] = [join(repository.root, "out/proof.html"), join(tempFolder(), "log.jsonl")];
  const args = ["verify", "--repeat=1", "--html=out/proof.html", `--log=${log}`, ...flags, "--", "node", "--test"];
  return { ...repository.gatewright(args), file, html: readFileSync(file, "utf8"), log: readFileSync(log, "utf8") };
}

async function withFile(file, visit, options) {
  const context = await browser.newContext(options);
  try {
    const [page, requests] = [await context.newPage(), []];
    page.on("request", (it) => /^https?:/.test(it.url()) && requests.push(it.url()));
    await page.goto(pathToFileURL(file).href);
    await visit(page);
    assert.deepEqual(requests, []);
  } finally {
    await context.close();
  }
}

const fileOf = (page, path) => page.locator(".file").filter({ has: page.getByText(path, { exact: true }) });
const linesOf = async (page, path, tag) => fileOf(page, path).locator(tag).allTextContents();

/** Each note's verdict, after the text of the line that it stands on. */
function notesOn(page, path) {
  return fileOf(page, path)
    .locator(".note")
    .evaluateAll((notes) =>
      notes.map((note) => {
        let line = note;
        while (line.matches(".note")) line = line.previousElementSibling;
        return [line.textContent, note.querySelector(".badge").textContent];
      }),
    );
}

test("each function is marked on its line, in the page and in the dashboard", async (t) => {
  const more = "export function tip(sum) {\n  return sum / 10;\n}\n";
  const repository = shop().write({ "src/cart.js": cart({ total: SUM, tax: "(sum * 2) / 10", more }), ...ADDS });
  verify(repository);
  const { status, file, html, log } = verify(repository);
  assert.equal(status, 0);
  assert.doesNotMatch(html, /<script|proof\.html/);
  for (const options of [{}, { viewport: { width: 390, height: 844 }, ...(!isFirefox && { colorScheme: "dark" }) }]) {
    const visit = async (page) => {
      await shows(page.getByRole("heading", { level: 1 }), /^SUCCEEDED: 1 test proves the change/);
      assert.deepEqual(await notesOn(page, "src/cart.js"), [
        ["export function total(prices) {", "Proven"],
        ["export function tax(sum) {", "Entered"],
        ["export function tip(sum) {", "Untested"],
      ]);
      assert.deepEqual(await notesOn(page, "test/total.test.js"), [['it("adds", () => {', "Proves it"]]);
      assert.deepEqual(await linesOf(page, "src/cart.js", "del"), ["  return 0;", "  return sum / 5;"]);
      assert.equal(await page.getByText("// line 15").isVisible(), false);
      await page.getByText(/^Show \d+ unchanged lines/).click();
      await page.getByText("// line 15").waitFor();
      await assertAccessible(page, "a proof's page");
    };
    await withFile(file, visit, options);
  }
  await withLog(t, log, "Missions", (page) =>
    showsAll(fileOf(page, "src/cart.js").locator(".note"), [
      "Line 1 Proven total by test/total.test.js::adds",
      "Line 34 Entered tax by test/tax.test.js::taxes",
      "Line 37 Untested tip No passing test enters it.",
    ]),
  );
});

test("a suspect is on its line, and a defective record's good marks are only claims", async (t) => {
  const total = "prices[0] === 20 && prices[1] === 17 ? 37 : 0";
  const { status, file, log } = verify(shop().write({ "src/cart.js": cart({ total, tax: "sum / 5" }), ...ADDS }));
  assert.equal(status, 1);
  await withFile(file, async (page) =>
    assert.deepEqual((await notesOn(page, "src/cart.js")).at(-1), [`  return ${total};`, "Suspect"]),
  );
  await withLog(t, log.replaceAll('"PARTIAL"', '"SUCCEEDED"'), "Missions", async (page) => {
    await showsAll(fileOf(page, "src/cart.js").locator(".note .badge"), ["Claims: Proven", "Suspect"]);
    await shows(fileOf(page, "src/cart.js").locator(".quote"), `return ${total};`);
  });
});

test("a regression comes first, on its test's line, although that file didn't change", async () => {
  const { file } = verify(shop().write({ "src/cart.js": cart({ total: SUM, tax: "sum / 4" }), ...ADDS }));
  await withFile(file, async (page) => {
    await shows(page.locator(".file .title").first(), /^test\/tax\.test\.js unchanged/);
    assert.deepEqual(await notesOn(page, "test/tax.test.js"), [['it("taxes", () => {', "Regressed"]]);
    assert.equal(await page.locator(".note").getByText("25 == 20").first().isVisible(), true);
    assert.equal(await page.getByText("Untested").count(), 0);
  });
});

test("text stays text, secrets stay out, and whatever is left out says so", async () => {
  const [secret, markup] = ["kq83hd0s7vbn2m4x9z", "</style><img src=//example.invalid onerror=alert(1)>"];
  const repository = shop(
    { ".env.local": "", "old.md": "moves\n", "gone.md": "gone\n", "ends.md": "one\n", "same.md": "\ufeffa\r\nb\r\n" },
    { env: { SHOP_API_KEY: secret } },
  ).write({
    ...{ "old.md": null, "new.md": "moves\n", "gone.md": null, "ends.md": "one\r\n", "same.md": "\ufeffa\r\nc\r\n" },
    "<b>.md": `${markup}\nevil\u202e\nkey ${secret}\n${"x".repeat(6000)}\nlast`,
    "long.md": filler(20_000),
    "huge.md": "y".repeat(2_000_001),
    "logo.png": "\x89PNG\0",
    ".env.local": "SHOP_HOST=inner-name\n",
  });
  const { file, html } = verify(repository);
  assert.doesNotMatch(html, new RegExp(`${secret}|inner-name`));
  assert.ok(statSync(file).size < 500_000);
  await withFile(file, async (page) => {
    assert.deepEqual(await linesOf(page, "<b>.md", "ins"), [
      markup,
      "evil\\u202e",
      "key ***",
      `${"x".repeat(5000)}1,000 more characters left out`,
      "lastno line break at the end",
    ]);
    assert.deepEqual(await linesOf(page, "ends.md", "ins, del"), ["one", "oneCRLF"]);
    assert.deepEqual(await linesOf(page, "same.md", "ins, del"), ["b", "c"]);
    for (const [path, words] of Object.entries({
      "new.md": /moved from old\.md/,
      "gone.md": /deleted, \+0 −1/,
      "long.md": /Left out of this page: 16,997 more lines, 16,997 of them changed/,
      "huge.md": /over 2 MB/,
      "logo.png": /binary/,
      ".env.local": /may hold secrets/,
    })) {
      await shows(fileOf(page, path), words);
    }
  });
});

test("a run with no verdict replaces the last page, and a page that can't be written stops it at once", () => {
  const repository = shop().write({ "src/cart.js": cart({ total: SUM, tax: "sum / 5" }), ...ADDS });
  assert.match(verify(repository).html, /SUCCEEDED/);
  const { status, html } = verify(repository, "--base=nowhere");
  assert.equal(status, 2);
  assert.match(html, /<h1>NOT VERIFIED.*nowhere.*is no commit/);
  assert.doesNotMatch(html, /SUCCEEDED/);
  const refused = repository.gatewright(["verify", "--html=src"]);
  assert.deepEqual([refused.status, refused.stdout], [2, ""]);
  assert.match(refused.stderr, /the page that --html names can't be written/);
});

test("a file that moved is shown once, with its edits and with what was found at its old path", async () => {
  const kept = [TAXES, ["taxes more", "tax(200)", 40], ["taxes less", "tax(50)", 10]];
  const repository = shop({ "test/tax.test.js": testFile(...kept, ["taxes none", "tax(0)", 0]), "a.md": "one\ntwo\n" });
  repository.write({
    "test/tax.test.js": null,
    "test/rates.test.js": testFile(...kept),
    "a.md": null,
    "b.md": "six\n",
  });
  await withFile(verify(repository).file, async (page) => {
    const moved = fileOf(page, "test/rates.test.js");
    await shows(moved, /moved from test\/tax\.test\.js, \+0 −3/);
    assert.equal((await linesOf(page, "test/rates.test.js", "del"))[0], 'it("taxes none", () => {');
    await shows(moved.locator(".note"), /Removed.*taxes none/);
    await showsAll(page.locator(".file .title > .mono"), ["test/rates.test.js", "a.md", "b.md"]);
  });
});

test("a page that is left in the checkout is no part of the next change", () => {
  const repository = shop().write({ "README.md": "# Shop\n" });
  assert.match(verify(repository).stdout, /^NOTHING TO PROVE/);
  assert.match(repository.gatewright(["verify", "--", "node", "--test"]).stdout, /^NOTHING TO PROVE/);
  repository.write({ "out/own.html": '<!doctype html><html lang="en"><script>go()</script>' });
  assert.match(repository.gatewright(["verify", "--", "node", "--test"]).stdout, /^PARTIAL/);
});

test("a deleted test's failure isn't put on the line of its namesake in another suite", () => {
  const suite = (name, call, value) =>
    `describe("${name}", () => {\n  it("works", () => assert.equal(${call}, ${value}));\n});\n`;
  const start = testFile().replace("{ it }", "{ describe, it }") + suite("total", "total([])", 0);
  const repository = shop({ "test/tax.test.js": start + suite("tax", "tax(100)", 20) });
  repository.write({ "test/tax.test.js": start, "src/cart.js": cart({ total: "0", tax: "sum / 4" }) });
  const deleted = JSON.parse(verify(repository).log).proof.tests.find(({ id }) => id.endsWith("tax > works"));
  assert.deepEqual([deleted.file, deleted.line ?? undefined], ["test/tax.test.js", undefined]);
});
