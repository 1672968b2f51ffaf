// Node, Bun and Deno: both entries, by import and by require.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { isRunning, UNTIL_HOST_READS, until } from "../support/index.js";
import { nodeOfVersion, outputOf, QUIET_ENV, tool } from "../support/tools.js";
import { app, EXPECTED, inlined, SCENARIO } from "./project.js";

/** The command of each runtime. Deno gets no permission but those that the docs name for the shell. */
const RUNTIMES = {
  "Node 20": () => [nodeOfVersion(20)],
  "Node 24": () => [nodeOfVersion(24)],
  Bun: () => [tool("bun"), "--no-install"],
  Deno: (permissions) => [tool("deno"), "run", "--no-prompt", "--cached-only", ...permissions],
};
const SHELL_PERMISSIONS = ["--allow-run", "--allow-env", "--allow-read"];

export const FORMATS = {
  import: { file: "main.mjs", load: (entry) => `import * as gatewright from "${entry}";`, permissions: [] },
  require: {
    file: "main.cjs",
    load: (entry) => `const gatewright = require("${entry}");`,
    permissions: ["--allow-read"],
  },
};

const SHELL_RESULTS = {
  loop: [2, 1, 0],
  streams: { exitCode: 3, output: "1\n2\nnaïve\n", timedOut: false, pass: false },
  secrets: { exitCode: 0, output: "1,,given\n", timedOut: false, pass: true },
  background: { exitCode: 0, output: "up\n", timedOut: false, pass: true },
  killed: { exitCode: null, output: "", timedOut: false, pass: false, signal: "SIGKILL" },
  timedOut: { exitCode: null, output: "", timedOut: true, pass: false },
  missingFolder: "cwd_missing",
};

export function resultOf(command, { file, load }, entry, call) {
  const script = `${load(entry)} ${SCENARIO} ${inlined("shell-scenario.js")}
    ${call}.then((result) => console.log(JSON.stringify(result)));`;
  const env = { ...QUIET_ENV, CI: "", DEMO_TOKEN: "made-up" };
  return JSON.parse(outputOf([...command, file], { cwd: app({ [file]: script }), env }));
}

export function assertRootWorks(command, format) {
  // Only the ES module names are compared: Node adds a marker of its own to a required one.
  const call = "runScenario((({ __esModule, ...names }) => names)(gatewright), cases)";
  assert.deepEqual(resultOf(command, format, "gatewright", call), EXPECTED);
}

export function assertShellWorks(command, format) {
  const call = "Promise.all([runScenario(gatewright, cases), runShellScenario(gatewright, process.cwd())])";
  const [portable, shell] = resultOf(command, format, "gatewright/node", call);
  assert.deepEqual(
    { ...portable, exports: portable.exports.filter((name) => EXPECTED.exports.includes(name)) },
    EXPECTED,
  );
  assert.deepEqual(shell, SHELL_RESULTS);
}

/** Starts a host that runs one check, and then has nothing left to do. */
function startHost(t, [program, ...args], command) {
  const cwd = app({
    "host.js": `import { runGate } from "gatewright/node";
      const checks = [{ name: "check", command: ${JSON.stringify(command)} }];
      await runGate(checks, "evaluation", { cwd: ".", timeoutMs: Infinity });`,
  });
  const host = spawn(program, [...args, "host.js"], { cwd, env: QUIET_ENV, stdio: ["ignore", "ignore", "inherit"] });
  t.after(() => host.kill("SIGKILL"));
  return { host, exit: once(host, "exit"), pidFile: join(cwd, "pids") };
}

/** The processes that a check wrote down. They sleep for longer than any test waits, so a failure must end them. */
async function pidsIn(t, file) {
  await until(() => existsSync(file) && readFileSync(file, "utf8").endsWith("\n"));
  const pids = readFileSync(file, "utf8").trim().split(" ").map(Number);
  t.after(() => {
    for (const pid of pids.filter(isRunning)) process.kill(pid, "SIGKILL");
  });
  return pids;
}

export function testRuntime(runtime) {
  const command = RUNTIMES[runtime];
  for (const [how, format] of Object.entries(FORMATS)) {
    test(`${runtime}, by ${how}`, () => assertRootWorks(command(format.permissions), format));
    test(`${runtime}, by ${how}, with a real shell`, () => assertShellWorks(command(SHELL_PERMISSIONS), format));
  }

  test(`${runtime}: a host that ran a check exits by itself`, async (t) => {
    const { host, exit, pidFile } = startHost(t, command(SHELL_PERMISSIONS), "sleep 600 & echo $! >pids");
    await until(() => host.exitCode !== null);
    assert.deepEqual(await exit, [0, null]);
    const [background] = await pidsIn(t, pidFile);
    await until(() => !isRunning(background));
  });

  for (const signal of ["SIGTERM", "SIGKILL"]) {
    test(`${runtime}: ${signal} to the host ends the check's group`, async (t) => {
      const check = `sleep 600 & ${UNTIL_HOST_READS}; echo $$ $! >pids; wait`;
      const { host, exit, pidFile } = startHost(t, command(SHELL_PERMISSIONS), check);
      const pids = await pidsIn(t, pidFile);
      assert.deepEqual(pids.map(isRunning), [true, true]);
      host.kill(signal);
      assert.deepEqual(await exit, [null, signal]);
      await until(() => !pids.some(isRunning));
    });
  }
}
