import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ROOT } from "../support/index.js";

test("right code compiles against the built types, and wrong code doesn't", () => {
  const { stdout, status } = spawnSync(`${ROOT}node_modules/.bin/tsc`, ["-p", import.meta.dirname], {
    encoding: "utf8",
  });
  assert.deepEqual([stdout, status], ["", 0]);
});

test("generated types carry their doc comments", () => {
  assert.match(
    readFileSync(`${ROOT}pkg/types/generated/types.d.ts`, "utf8"),
    /The passing exit code.*\s+\*\/\s+expectExit\?: number/,
  );
});
