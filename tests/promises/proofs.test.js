// Results of `verify`, in a file for each version of the proof. 55d14c3 wrote version 1. Never regenerate these fixtures.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { auditLog, screenProof } from "gatewright";
import { ROOT } from "../support/index.js";

for (const version of [1, 2]) {
  const log = readFileSync(join(ROOT, `tests/fixtures/proofs-${version}.jsonl`), "utf8");
  const lines = log.trim().split("\n");
  const proofs = lines.map((line) => JSON.parse(line).proof);

  test(`proofs of version ${version} audit clean`, async () => {
    assert.deepEqual(new Set(proofs.map(({ v }) => v)), new Set([version]));
    assert.partialDeepStrictEqual(await auditLog(log), { records: 18, clean: 18, malformed: 0 });
  });

  test(`proofs of version ${version} are still judged, and not just let through`, () => {
    for (const proof of proofs) {
      const state = proof.state === "SUCCEEDED" ? "FAILED" : "SUCCEEDED";
      assert.match(screenProof({ ...proof, state })[0], /^P2: /);
    }
  });
}
