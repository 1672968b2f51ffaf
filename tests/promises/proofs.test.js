// Results of `verify`, in a file for each version of the proof. 55d14c3 wrote version 1. Never regenerate these fixtures.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { auditLog, screenProof } from "gatewright";
import { ROOT } from "../support/index.js";

for (const [file, version, records] of [
  ["proofs-1.jsonl", 1, 18],
  ["proofs-2.jsonl", 2, 18],
  ["proofs-2-rule-4.jsonl", 2, 8],
  ["proofs-2-rule-5.jsonl", 2, 5],
  ["proofs-2-sandbox.jsonl", 2, 1],
]) {
  const log = readFileSync(join(ROOT, "tests/fixtures", file), "utf8");
  const lines = log.trim().split("\n");
  const proofs = lines.map((line) => JSON.parse(line).proof);

  test(`the proofs in ${file} audit clean`, async () => {
    assert.deepEqual(new Set(proofs.map(({ v }) => v)), new Set([version]));
    assert.partialDeepStrictEqual(await auditLog(log), { records, clean: records, malformed: 0 });
  });

  test(`the proofs in ${file} are still judged, and not just let through`, () => {
    for (const proof of proofs) {
      const state = proof.state === "SUCCEEDED" ? "FAILED" : "SUCCEEDED";
      assert.match(screenProof({ ...proof, state })[0], /^P2: /);
    }
  });
}
