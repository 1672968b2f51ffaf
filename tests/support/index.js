import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export function cases(name) {
  return JSON.parse(readFileSync(join(ROOT, "tests/cases", `${name}.json`), "utf8")).cases;
}

/** An empty folder outside the checkout, removed when the process ends. */
export function tempFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "gatewright-")));
  if (folders.length === 0) process.on("exit", removeFolders);
  folders.push(folder);
  return folder;
}

const folders = [];

function removeFolders() {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
}

/** A seeded source of choices. */
export function seeded(seed) {
  let state = seed + 1;
  const below = (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
  return { below, pick: (items) => items[below(items.length)] };
}

/** The distinct codes of a screen's sentences, sorted. */
export function codesOf(sentences) {
  return [...new Set(sentences.map((sentence) => sentence.split(":")[0]))].sort();
}

export function rejection(promise) {
  return promise.then(
    (value) => assert.fail(`expected a rejection, but got ${JSON.stringify(value)}`),
    (error) => error,
  );
}

/** Only a failing test waits this long. It is less than the `sleep 200` of a process that a test expects to be killed. */
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 120_000);

export async function until(condition) {
  const deadline = performance.now() + PATIENCE_MS;
  while (!(await condition())) {
    assert.ok(performance.now() < deadline, `still waiting for ${condition}`);
    await sleep(10);
  }
}

/**
 * For a test in which some work must beat the time limit that other work runs into. Gives the result of `attempt(ms)`,
 * with a limit that starts short and doubles while the machine is too slow for it.
 */
export async function withGrowingLimit(attempt, wasLongEnough) {
  for (let limitMs = 2000; ; limitMs *= 2) {
    const result = await attempt(limitMs);
    if (wasLongEnough(result) || limitMs * 2 > PATIENCE_MS) return result;
  }
}

/** A command that writes more than a pipe holds. It ends once the host is reading, and so has told its watchdog of the check. */
export const UNTIL_HOST_READS = "head -c 2000000 /dev/zero";

/** Whether a process runs. One that is dead but not yet reaped doesn't. */
export function isRunning(pid) {
  const { stdout } = spawnSync("ps", ["-o", "stat=", "-p", String(Number(pid))], { encoding: "utf8" });
  return /^\s*[^Z\s]/.test(stdout);
}

export function revokedProxy() {
  const { proxy, revoke } = Proxy.revocable({}, {});
  revoke();
  return proxy;
}

export function withThrowingGetter(object, key) {
  const get = () => {
    throw new Error("no reading");
  };
  return Object.defineProperty({ ...object }, key, { get, enumerable: true });
}

export function missionInput(changes = {}) {
  return {
    missionId: "m1",
    depth: 0,
    state: "SUCCEEDED",
    executionOutcome: "COMPLETED",
    verification: { status: "verified" },
    executorDiagnostics: { executorId: "local" },
    startedAtMs: 1,
    finishedAtMs: 2,
    ...changes,
  };
}
