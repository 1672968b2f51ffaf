import assert from "node:assert/strict";
import { runGatedFusion } from "gatewright";
import { race, row } from "../measure.js";

const checks = Array.from({ length: 5 }, (_, at) => ({ name: `check ${at}`, command: `check ${at}` }));
const exec = () => ({ exitCode: 1, output: "a line of a failure\n".repeat(200) });

for (const maxRounds of [100, 1000]) {
  const options = { cwd: ".", checks, maxRounds, exec, initialWork: "", applyWork() {}, repairWork: String };
  const loop = (onCheckpoint) => () => assert.rejects(runGatedFusion({ ...options, onCheckpoint }), { reason: "cap" });
  row(`5 checks for ${maxRounds} rounds, with checkpoints`, "without", await race([loop(() => {}), loop()], 5));
}
