// What the docs and the examples name is there to be used.

import assert from "node:assert/strict";
import { existsSync, globSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { gatewright } from "../support/cli.js";
import { ROOT } from "../support/index.js";

const textOf = (...patterns) =>
  globSync(patterns, { cwd: ROOT, exclude: ["**/node_modules", "docs/architecture.md"] })
    .map((path) => readFileSync(ROOT + path, "utf8"))
    .join("\n");
const found = (text, pattern) => [...new Set(Array.from(text.matchAll(pattern), ([, name]) => name))];

const MANUAL = textOf("README.md", "docs/*.md");
const CODE = MANUAL + textOf("examples/**/*.js");
const ENTRIES = Object.keys(JSON.parse(textOf("package.json")).exports)
  .filter((path) => !path.endsWith(".json"))
  .map((path) => path.replace(".", "gatewright"));

test("each name that a page or an example imports is exported, by import and by require", async () => {
  const imports = [...CODE.matchAll(/import \{([^}]*)\} from "(gatewright[^"]*)"/g)];
  assert.ok(imports.length > 20);
  for (const [, list, entry] of imports) {
    for (const exports of [await import(entry), createRequire(import.meta.url)(entry)]) {
      for (const name of found(list, /(?:^|,)\s*(?!type )(\w+)/g)) assert.ok(name in exports, `${entry} lacks ${name}`);
    }
  }
});

/** In the manual's prose: a function that is called, and the forms that only the package's own names take. */
const NAMES = [
  /`([a-z]+[A-Z]\w*)\(/g,
  /`((?:create|is|run|screen)[A-Z]\w*|\w+(?:Error|Schema|Workflow)|[A-Z]+_[A-Z_]+)`/g,
];

/** Words of those forms that belong to the language, the environment or another library. */
const FOREIGN = [
  "TypeError",
  "RangeError",
  "NO_COLOR",
  "DATABASE_URL",
  "GATEWRIGHT_GITHUB_TOKEN",
  "HTTPS_PROXY",
  "HTTP_PROXY",
  "NO_PROXY",
  "LD_PRELOAD",
  "GIT_SSH_COMMAND",
  "toolSearch",
  "outputSchema",
];

test("each function, class and constant that the manual names is exported, or is a member of a type", async () => {
  const members = found(textOf("pkg/types/**/*.d.ts"), /(?:^ +(?:readonly )?|")(\w+)[?:("]/gm);
  const exports = Object.assign({}, ...(await Promise.all(ENTRIES.map((entry) => import(entry)))));
  const names = NAMES.flatMap((pattern) => found(MANUAL, pattern));
  assert.ok(names.includes("SETTLEMENT_KINDS") && names.includes("parseGateDesign"));
  assert.deepEqual(
    names.filter((name) => !(name in exports) && !members.includes(name) && !FOREIGN.includes(name)),
    [],
  );
});

test("each flag in the manual's tables is in the command line's help", () => {
  const help = found(gatewright(["--help"]).stdout, /(--[a-z-]+)/g);
  const cells = found(MANUAL, /^\| (`--[^|]*)/gm).join();
  const flags = found(cells, /`(--[a-z-]+)/g);
  assert.ok(flags.includes("--protect"));
  assert.deepEqual(
    flags.filter((flag) => !help.includes(flag)),
    [],
  );
});

test("each file of the package that the manual names is there", () => {
  const paths = [
    ...found(MANUAL, /\b(pkg\/[\w/.-]*\w)/g),
    ...found(MANUAL, /gatewright\/(schemas\/[\w.-]*\w)/g).map((it) => `pkg/${it}`),
  ];
  assert.ok(paths.includes("pkg/index.js"));
  assert.deepEqual(
    paths.filter((path) => !existsSync(ROOT + path)),
    [],
  );
});
