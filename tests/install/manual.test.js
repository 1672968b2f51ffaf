import assert from "node:assert/strict";
import { existsSync, mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../support/index.js";
import { codeBlocks, install } from "../support/install.js";
import { nodeOfVersion, outputOf, writeFiles } from "../support/tools.js";

const PAGES = [
  "README.md",
  "CHANGELOG.md",
  ...readdirSync(`${ROOT}docs`)
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const project = install();

// The examples on the page about runtimes need more than the package, and have tests of their own.
for (const page of PAGES.filter((page) => page !== "docs/runtimes.md")) {
  const examples = codeBlocks(page, "js").filter((code) => code.includes("// → "));
  for (const [index, code] of examples.entries()) {
    test(`example ${index + 1} of ${page} runs from the tarball, and prints what its comments say`, () => {
      const cwd = writeFiles(mkdtempSync(join(project, "example-")), { "example.js": code });
      const printed = outputOf([nodeOfVersion(code.includes("node:sqlite") ? 24 : 20), "example.js"], { cwd });
      assert.deepEqual(
        printed.trimEnd().split("\n"),
        Array.from(code.matchAll(/\/\/ → (.*)/g), ([, line]) => line),
      );
    });
  }
}

test("the README has an example, and every link in the manual leads somewhere", () => {
  assert.match(codeBlocks("README.md", "js")[0], /\/\/ → /);
  const anchorsOf = (file) =>
    Array.from(readFileSync(file, "utf8").matchAll(/^#+ (.*)/gm), ([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  for (const page of PAGES) {
    for (const [link, path, anchor] of readFileSync(ROOT + page, "utf8").matchAll(
      /\]\((?!https:)([^)#]*)(?:#([^)]+))?\)/g,
    )) {
      const target = path ? join(ROOT, dirname(page), path) : ROOT + page;
      assert.ok(existsSync(target) && (!anchor || anchorsOf(target).includes(anchor)), `${page}: ${link}`);
    }
  }
});

test("the demo runs on Node 20", () => {
  const story =
    /scripted.*baseline: red.*round 1: red.*FAIL .*round 2: green.*human_allowed.*tool ran.*not run again.*user refused.*I4: .*PARTIAL/s;
  assert.match(outputOf([nodeOfVersion(20), "examples/demo.js"], { cwd: ROOT }), story);
});
