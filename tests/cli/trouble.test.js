// What `run` says happened, and how its log and output stand up to trouble.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { auditLog, parseGateDesign, screenMissionResult } from "gatewright";
import { CLI, gatewright } from "../support/cli.js";
import { tempFolder, until } from "../support/index.js";
import { writeFiles } from "../support/tools.js";

const DONE = { name: "done", command: "test -f done || { echo not yet; false; }", strict: true };
const project = (checks = [DONE]) => writeFiles(tempFolder(), { "gate.json": JSON.stringify(checks) });

function run(builder, flags = [], { cwd = project(), env } = {}) {
  const args = ["run", "--json", "--gate", "gate.json", ...flags, "--", "sh", "-c", builder];
  const { stdout, stderr, status } = gatewright(args, { cwd, env: { ...process.env, ...env } });
  const result = JSON.parse(stdout);
  assert.deepEqual(screenMissionResult(result), []);
  return { ...result, stderr, status, cwd };
}

test("a gate file with an unknown key stops the run before any check", () => {
  const cwd = project([{ name: "done", command: "touch ran; false", timeout: 5 }]);
  const { stderr, status } = gatewright(["run", "--gate", "gate.json", "--", "true"], { cwd });
  assert.match(stderr, /check 1 has an unknown key "timeout"; the allowed keys are name, command, expectExit, strict/);
  assert.deepEqual([status, existsSync(join(cwd, "ran"))], [2, false]);
});

test("the result tells the story, and each logged record names its loop", () => {
  const { loop, missionId, outputText, cwd } = run("echo trying; test -f first && touch done; touch first", [
    "--log",
    "log",
  ]);
  assert.deepEqual(loop, {
    ...{ v: 1, id: missionId, builder: "sh", baseline: [{ name: "done", output: "not yet\n" }] },
    rounds: [[], ["done"]].map((turnedGreen) => ({ exitCode: 0, output: "trying\n", turnedGreen })),
  });
  assert.equal(outputText, "trying\n");
  const logged = readFileSync(join(cwd, "log"), "utf8").trim().split("\n").map(JSON.parse);
  assert.deepEqual(
    logged.map(({ loop }) => [loop.id, loop.builder, loop.round]),
    [0, 1, 2, undefined].map((round) => [missionId, "sh", round]),
  );
  assert.ok(
    logged[0].loop.startedAtMs <= logged[0].loop.finishedAtMs &&
      logged[0].loop.finishedAtMs <= logged[1].loop.startedAtMs,
  );
});

test("a builder that isn't signed in gets its rounds, and is the first failure", () => {
  const { state, failures, loop } = run("echo not signed in >&2; exit 1");
  assert.deepEqual(
    [state, loop.rounds.length, failures.map((it) => it.category)],
    ["FAILED", 3, ["EXECUTION", "VERIFICATION"]],
  );
  assert.equal(failures[0].message, "the builder ended with exit code 1: not signed in");
});

test("a builder may give up, as its prompt offers", () => {
  const { state, failures, loop, cwd } = run(`eval "$(grep -o 'node [^ ]* give-up')" the spec contradicts itself`);
  assert.deepEqual([state, loop.rounds.length], ["FAILED", 1]);
  assert.deepEqual(failures, [{ category: "BLOCKED", code: "gave_up", message: "the spec contradicts itself" }]);
  assert.equal(run("touch done", [], { cwd }).state, "SUCCEEDED");
  assert.equal(gatewright(["give-up"], { cwd }).status, 2);
});

test("a red check names the variables that were withheld, and one that could hide a failure is warned of", () => {
  const checks = (...commands) => ({
    cwd: project(commands.map((command) => ({ name: command, command }))),
    env: { AUTH_MODE: "test" },
  });
  const lenient = ["false | tee log", "false\ntrue", "cd x; true"];
  const sound = [
    'test "$AUTH_MODE" && true || false',
    "set -e; true; true",
    "ls | grep -q 'a|b;c'",
    "if true; then true; fi",
  ];
  const { stderr } = run("true", ["--max-rounds=1"], checks(...lenient, ...sound));
  assert.match(stderr, /checks run in \S*bash.*withheld as secrets: .*AUTH_MODE.*--pass-env/s);
  assert.deepEqual(
    Array.from(stderr.matchAll(/the check (".*") could hide a failure/g), ([, name]) =>
      JSON.parse(name.replace("\\u000a", "\\n")),
    ),
    lenient,
  );
});

test("a full disk under --log is named, and changes no verdict", () => {
  const { state, status, stderr } = run("touch done", ["--log", "/dev/full"]);
  assert.deepEqual([state, status], ["SUCCEEDED", 0]);
  assert.match(stderr, /the log \/dev\/full, which could not be written: ENOSPC/);
});

test("what is appended can be read back, wherever a crash cut the log", async () => {
  const { cwd } = run("echo é😀; touch done", ["--log", "log"]);
  const whole = readFileSync(join(cwd, "log"));
  const cut = whole.subarray(0, whole.indexOf("😀") + 2);
  const { cwd: next } = run("touch done", ["--log", "log"], { cwd: writeFiles(project(), { log: cut }) });
  const appended = readFileSync(join(next, "log")).subarray(cut.length);
  const crashes = [
    ...Array.from(whole, (_, length) => whole.subarray(0, length)),
    Buffer.concat([cut, Buffer.alloc(4096)]),
    Buffer.alloc(4096),
  ];
  for (const before of crashes) {
    const earlier = before
      .toString()
      .split("\n")
      .filter((line) => /"finishedAtMs":\d+\}\}$|\]\}\]\}\}$/.test(line)).length;
    const { clean } = await auditLog(Buffer.concat([before, appended]));
    assert.equal(clean, earlier + 3, JSON.stringify(before.toString().slice(-40)));
  }
});

test("a builder waits for a slow reader of standard error", async () => {
  const cwd = project();
  const builder = "touch started; yes | head -c 20000000; touch done";
  const child = spawn(process.env.NODE_20, [CLI, "run", "--gate", "gate.json", "--", "sh", "-c", builder], { cwd });
  await until(() => existsSync(join(cwd, "started")));
  let [read, readWhenDone] = [0, undefined];
  for await (const chunk of child.stderr) {
    if (existsSync(join(cwd, "done"))) readWhenDone ??= read;
    read += chunk.length;
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
  assert.ok((readWhenDone ?? read) > 18_000_000, `the builder finished when ${readWhenDone} bytes had been read`);
});

test("--resume goes on from an interrupted round, with the first fingerprint", async () => {
  const cwd = writeFiles(project(), { "tests/a": "a" });
  const builder = "echo >> turns; test -f killed || { echo b > tests/a; touch killed; sleep 200; }; touch done";
  const flags = ["--protect", "tests", "--max-rounds", "1"];
  const child = spawn(process.env.NODE_20, [CLI, "run", "--gate", "gate.json", ...flags, "--", "sh", "-c", builder], {
    cwd,
  });
  await until(() => existsSync(join(cwd, "killed")));
  child.kill("SIGKILL");
  await once(child, "exit");
  writeFileSync(join(cwd, "gate.json"), '[{ "name": "weak", "command": "true" }]');
  const { state, stderr } = run(builder, ["--resume", ...flags], { cwd });
  assert.equal(state, "FAILED");
  assert.match(stderr, /^Builder\nRound 1\n {2}PASS done.*changed: gate.json.*changed: tests\/a/s);
  assert.equal(
    gatewright(["run", "--resume", "--gate", "gate.json", ...flags, "--", "sh", "-c", builder], { cwd }).status,
    2,
  );
});

test("a design is found in what the agents print in their JSON modes", () => {
  const [checks, decoy] = [[{ name: "a", command: "b" }], { command: "ls" }];
  const reply = `Here:\n${JSON.stringify(checks)}`;
  const lines = (...events) => events.map((it) => `${JSON.stringify(it)}\n`).join("");
  const result = { type: "result", subtype: "success", is_error: false, result: reply };
  const toolUse = { type: "assistant", message: { content: [{ type: "tool_use", input: decoy }] } };
  const item = (item) => ({ type: "item.completed", item });
  const delta = (content) => ({ type: "message", role: "assistant", content, delta: true });
  for (const output of [
    lines(result),
    lines(toolUse, result),
    JSON.stringify([toolUse, result]),
    lines(item({ type: "command_execution", ...decoy }), item({ type: "agent_message", text: reply }), {
      type: "turn.completed",
    }),
    JSON.stringify({ response: reply, stats: {} }, null, 2),
    lines({ type: "message", role: "user", content: "x" }, delta(reply.slice(0, 12)), delta(reply.slice(12)), {
      type: "result",
    }),
  ]) {
    assert.deepEqual(parseGateDesign(output), checks, output);
  }
  assert.throws(
    () => parseGateDesign(lines({ ...result, is_error: true, result: "not signed in" })),
    /the agent reports an error: not signed in/,
  );
});
