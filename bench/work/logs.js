import assert from "node:assert/strict";
import { auditLog } from "gatewright";
import { frames, jsonLines, outcomes, shuffledFrames } from "../data.js";
import { race, row } from "../measure.js";
import { defectiveLinesByAjv } from "../peers.js";

const COUNT = 100_000;

for (const [name, make] of Object.entries({
  "bare records": outcomes,
  frames,
  "frames with shuffled keys": shuffledFrames,
})) {
  const bytes = jsonLines(make(COUNT));
  const ours = async () => (await auditLog(bytes, { maxFindings: Infinity })).findings.map(({ line }) => line);
  assert.deepEqual(await ours(), defectiveLinesByAjv(bytes));
  const work = `JSON Lines, ${name} of ${Math.round(bytes.length / COUNT)} B`;
  row(work, "`JSON.parse` + Ajv", await race([ours, () => defectiveLinesByAjv(bytes)]), COUNT);
}
