// A user's project with the tarball installed, and what the scenario must give there.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as gatewright from "gatewright";
import { cases } from "../support/index.js";
import { install } from "../support/install.js";
import { writeFiles } from "../support/tools.js";
import { runScenario } from "./scenario.js";

export const CASES = { outcomes: cases("gate-outcomes") };

/** The results in this process. scenario.test.js holds them to the right answers. */
export const EXPECTED = JSON.parse(JSON.stringify(await runScenario(gatewright, CASES)));

/** A module of this folder, as source to paste into a script of either module format. */
export function inlined(file) {
  return readFileSync(new URL(file, import.meta.url), "utf8").replaceAll(/^export /gm, "");
}

/** Source that declares `runScenario`, `runWithoutWasm` and `cases`. */
export const SCENARIO = `${inlined("scenario.js")} const cases = ${JSON.stringify(CASES)};`;

let root;

/** The folder whose node_modules holds the package. */
export function project() {
  root ??= install();
  return root;
}

/** A new folder of these files, inside the project. */
export function app(files) {
  return writeFiles(mkdtempSync(join(project(), "app-")), files);
}

/** Holds the result of `runWithoutWasm` to failing closed, with the runtime's reason and the remedy. */
export function assertExplained({ constant, sentences, issues, thrown, rejected }, reason, remedy) {
  assert.equal(constant, "human_allowed");
  assert.equal(thrown.code, "wasm_unavailable");
  assert.match(thrown.message, reason);
  assert.match(thrown.message, remedy);
  assert.equal(thrown.message.match(/script-src in|export condition|ulimit|use a runtime/g).length, 1);
  assert.deepEqual(rejected, thrown);
  const message = `the record could not be screened: ${thrown.message}`;
  assert.deepEqual(issues, [{ code: "internal", path: [], message }]);
  assert.deepEqual(sentences, [`internal: ${message}`]);
}
