import assert from "node:assert/strict";
import { test } from "node:test";
import { digestArgs, runGatedFusion } from "gatewright";
import { rejection } from "../support/index.js";

const OPTIONS = {
  cwd: ".",
  checks: [{ name: "a", command: "a" }],
  protect: ["tests", "package.json"],
  fingerprint: () => ({ tests: "1" }),
  exec: () => ({ exitCode: 127, output: "red \ud800" }),
  initialWork: "work \udc00",
  applyWork() {},
  repairWork: String,
  repairGate: () => [{ name: "b", command: "b", expectExit: Number.NaN }],
  approveGate: () => true,
};
const checkpoints = [];
const halt = await rejection(
  runGatedFusion({ ...OPTIONS, onCheckpoint: (checkpoint) => checkpoints.push(checkpoint) }),
);
const resuming = (resume, changes) => runGatedFusion({ ...OPTIONS, resume, ...changes });

test("every checkpoint is plain JSON, and resumes to the same end even if a store reorders its keys", async () => {
  const reorder = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  assert.deepEqual([halt.reason, checkpoints.length], ["gate_weakened", 8]);
  for (const checkpoint of checkpoints) {
    assert.deepEqual(JSON.parse(JSON.stringify(checkpoint)), checkpoint);
    await assert.rejects(resuming(JSON.parse(JSON.stringify(checkpoint, reorder))), {
      reason: halt.reason,
      runs: halt.runs,
    });
  }
});

test("a resumed loop repeats no finished step, and keeps its work and its first fingerprint", async () => {
  const seen = [];
  const changes = {
    initialWork: "other",
    maxRounds: 3,
    applyWork: (work) => seen.push(work),
    exec: () => seen.push("check") && { exitCode: 0, output: "" },
  };
  assert.equal((await resuming(checkpoints[2], changes)).finalWork, OPTIONS.initialWork);
  assert.deepEqual(seen, [OPTIONS.initialWork, "check"]);
  await assert.rejects(resuming(checkpoints[2], { ...changes, fingerprint: () => ({ tests: "2" }) }), {
    reason: "cap",
  });
});

test("wherever a loop is interrupted, each run is announced", async () => {
  for (const stopAt of checkpoints.keys()) {
    const [saved, purposes] = [[], new Set()];
    const onEvent = ({ type, purpose }) => type === "run_finished" && purposes.add(purpose);
    const onCheckpoint = (checkpoint) => assert.ok(saved.push(checkpoint) <= stopAt);
    await rejection(runGatedFusion({ ...OPTIONS, onEvent, onCheckpoint }));
    await rejection(resuming(saved.at(-1), { onEvent }));
    assert.deepEqual([...purposes], ["baseline", "evaluation"]);
  }
});

test("a damaged checkpoint is refused", async () => {
  const json = JSON.stringify(checkpoints[4]);
  const edited = (from, to) => JSON.parse(json.replace(from, to));
  for (const [checkpoint, message] of [
    [edited('"exitCode":127', '"exitCode":1'), /damaged/],
    [edited(',"applied"', ""), /damaged/],
    [edited("\\udc00", "\\udc01"), /damaged/],
    [edited('"v":1', '"v":2'), /format version 2/],
    [json, /parse it first/],
    [null, /is null/],
    ...[{}, [], 1n].map((value) => [value, /damaged/]),
  ]) {
    await assert.rejects(resuming(checkpoint), { code: "invalid_checkpoint", message });
  }
});

test("so is one that was made with other options", async () => {
  for (const changes of [
    { checks: [{ name: "a", command: "true" }] },
    { maxRounds: 4 },
    { protect: ["tests"] },
    { protectIgnore: ["tests"] },
    { applyWork: undefined },
    { repairGate: undefined },
  ]) {
    await assert.rejects(resuming(checkpoints[0], changes), {
      code: "invalid_checkpoint",
      message: new RegExp(`options.${Object.keys(changes)}$`),
    });
  }
  const alike = { protect: ["package.json", "tests"], checks: [{ name: "a", command: "a", expectExit: 0 }] };
  await assert.rejects(resuming(checkpoints[0], alike), { reason: "gate_weakened" });
});

test("each checkpoint has the digest that the whole of it would get, and later steps don't change it", async () => {
  const [checkpoints, exec] = [[], () => ({ exitCode: 1, output: "é" })];
  let round = 0;
  const changes = {
    exec,
    initialWork: "",
    repairWork: () => `work ${++round}`,
    onCheckpoint: (it) => checkpoints.push(it),
  };
  await assert.rejects(runGatedFusion({ ...OPTIONS, ...changes }), { reason: "cap" });
  assert.equal(checkpoints.length, 17);
  for (const [at, { digest, ...body }] of checkpoints.entries()) {
    assert.deepEqual([body.progress.events.length, digest], [at + 1, digestArgs(body)]);
  }
});
