import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { runGate } from "gatewright/node";
import { race, row } from "../measure.js";

const checks = Array.from({ length: 8 }, (_, index) => ({ name: `check ${index}`, command: `echo ${index}` }));

async function ours() {
  assert.ok((await runGate(checks, "evaluation", { cwd: "." })).pass);
}

async function bare() {
  for (const { command } of checks) {
    const child = spawn("bash", ["-c", command], { stdio: ["ignore", "pipe", "pipe"] });
    child.stdout.resume();
    child.stderr.resume();
    assert.deepEqual(await once(child, "close"), [0, null]);
  }
}

row("a gate of 8 trivial checks", "bare `spawn` of bash", await race([ours, bare], 51));
