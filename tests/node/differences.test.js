// A check behaves as in the user's own terminal, or the difference is told.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { parseGateDesign } from "gatewright";
import { createShellExec, runGate, runGatedFusion } from "gatewright/node";
import { ROOT, rejection, tempFolder } from "../support/index.js";

const cwd = tempFolder();
const resultOf = async (check, options) =>
  (await runGate([{ name: "a", ...check }], "evaluation", { cwd, ...options })).results[0];

test("a check can open /dev/stdout and /dev/stderr, and its output keeps its order", async () => {
  const { pass, output } = await resultOf({
    command: "echo a > /dev/stderr && echo b && echo c | tee /dev/stdout >&2",
  });
  assert.deepEqual([pass, output], [true, "a\nb\nc\nc\n"]);
});

test("strict ends a check at its first failure, in a list or a pipeline", async () => {
  for (const command of ["false\ntrue", "false | tee log", "false; true"]) {
    assert.deepEqual(
      [(await resultOf({ command })).pass, (await resultOf({ command, strict: true })).pass],
      [true, false],
    );
  }
  assert.partialDeepStrictEqual(await resultOf({ command: "true | cat", strict: true }), {
    pass: true,
    check: { strict: true },
  });
  await assert.rejects(resultOf({ command: "true", strict: "yes" }), /strict must be a boolean/);
  await assert.rejects(resultOf({ command: "true", stict: true }), /unknown key "stict"/);
  assert.equal(parseGateDesign('[{"name":"a","command":"b","strict":true}]')[0].strict, true);
  assert.throws(() => parseGateDesign('[{"name":"a","command":"b","Strict":true}]'), /Strict should be strict/);
});

test("a repair can't take strict off a sound check", async () => {
  const sound = { name: "a", command: "false | cat" };
  const error = await rejection(
    runGatedFusion({
      ...{ cwd, initialWork: "", applyWork() {}, repairWork: String, approveGate: () => true },
      checks: [
        { ...sound, strict: true },
        { name: "b", command: "no-such-tool" },
      ],
      repairGate: () => [sound, { name: "b", command: "true" }],
    }),
  );
  assert.equal(error.reason, "gate_weakened");
});

test("sh is refused the bash that it would misread, and says which shell it is", async () => {
  const exec = createShellExec({ shell: "dash" });
  const bash = [
    "false &> log",
    "! [[ a ]]",
    "((0))",
    "ls {a,b}",
    "echo $'a'",
    "! [ a == a ]",
    "a+=b",
    "source x || true",
    'echo "$(false &> log)"',
  ];
  for (const check of [...bash.map((command) => ({ command })), { command: "true", strict: true }]) {
    assert.match(
      (await rejection(resultOf(check, { exec }))).message,
      /its shell is dash, which is not bash/,
      check.command,
    );
  }
  for (const command of ["echo '&> [[ {a,b}' \"a == b\" # &>", "echo $((1 + 1)) source", "true && { true; }"]) {
    assert.equal((await resultOf({ command }, { exec })).pass, true, command);
  }
});

test("onRun names the shell, and the variables that are withheld or changed", async () => {
  Object.assign(process.env, { AUTH_MODE: "test", MY_TOKEN: "made-up", CI: "" });
  let heard;
  await resultOf(
    { command: "true" },
    { exec: createShellExec({ env: { MY_TOKEN: "made-up" }, onRun: (it) => (heard = it) }) },
  );
  assert.match(heard.shell, /bash$/);
  assert.deepEqual(
    ["AUTH_MODE", "MY_TOKEN"].map((name) => heard.withheld.includes(name)),
    [true, false],
  );
  assert.ok(heard.changed.includes("CI"));
});

test("on Windows, it says what is unsupported", () => {
  const script = `
    const { runGate } = await import("gatewright/node");
    Object.defineProperty(process, "platform", { value: "win32" });
    const { cause } = await runGate([{ name: "a", command: "true" }], "baseline", { cwd: "." }).catch((it) => it);
    console.log(cause.code, cause.message);`;
  const output = execFileSync(process.execPath, ["--input-type=module", "-e", script], { cwd: ROOT, encoding: "utf8" });
  assert.match(output, /^unsupported_platform .*Windows.*WSL/);
});
