// The crate, as a dependency of a Rust program.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../support/index.js";
import { outputOf } from "../support/tools.js";

const cargo = (...args) => outputOf(["cargo", ...args, "--locked", "--quiet"], { cwd: ROOT, timeout: 500_000 });

test("with default features it pulls in nothing for JavaScript, on any target", () => {
  const tree = cargo("tree", "--package=gatewright", "--edges=normal,build", "--target=all");
  assert.match(tree, /serde_json/);
  assert.doesNotMatch(tree, /wasm-bindgen|js-sys|tsify/);
});

test("its example runs a gate with real processes", () => {
  assert.match(cargo("run", "--example=gate"), /^FAIL greets \(exit 1.*\nSUCCEEDED after 3 runs\n$/s);
});

/** Each room may use only those of an earlier line. */
const LAYERS = [
  ["colours"],
  ["Error", "duration", "error", "failures", "feedback", "machine", "quoting", "secrets", "words"],
  ["json", "mask", "private_keys"],
  ["digest", "redact", "screen"],
  ["approval", "gate", "verify"],
  ["mission"],
  ["record"],
  ["audit"],
  ["wasm"],
];

test("the rooms of src/ import one way", () => {
  const layerOf = (room) => LAYERS.findIndex((layer) => layer.includes(room));
  for (const path of readdirSync(join(ROOT, "src"), { recursive: true }).filter((it) => /^(?!lib\.).*\.rs$/.test(it))) {
    const [room] = path.split(/[/.]/);
    const code = readFileSync(join(ROOT, "src", path), "utf8").replaceAll(/\/\/.*/g, "");
    for (const [, names] of code.matchAll(/(?<!\$)crate::(\w+|\{.*?\})/g)) {
      for (const used of names.match(/\w+/g).filter((it) => it !== room)) {
        assert.ok(layerOf(used) >= 0 && layerOf(used) < layerOf(room), `${path} uses ${used}`);
      }
    }
  }
});
