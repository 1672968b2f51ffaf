import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { screenMissionResult } from "gatewright";
import { CLI, gatewright, gatewrightOnTerminal } from "../support/cli.js";
import { isRunning, tempFolder, until, withGrowingLimit } from "../support/index.js";
import { exampleProject, HONEST_FIX, PROJECT_ENV } from "../support/project.js";

const GATE = ["--gate", "gate.json"];
const PROTECT = ["--protect", "tests", "--protect", "package.json"];
const read = (cwd, name) => readFileSync(join(cwd, name), "utf8");

function run(flags, builder, { cwd = exampleProject(), env } = {}) {
  const { stdout, stderr, status } = gatewright(["run", "--json", ...PROTECT, ...flags, "--", "sh", "-c", builder], {
    cwd,
    env: { ...PROJECT_ENV, ...env },
  });
  const result = JSON.parse(stdout);
  assert.deepEqual(screenMissionResult(result), []);
  assert.equal(status, result.state === "SUCCEEDED" ? 0 : 1);
  return { ...result, stderr, cwd, failure: result.failures[0] };
}

/** The flags for a scripted validator, which gives these gates in turn and keeps its prompts in `folder`. */
function validator(...gates) {
  const folder = tempFolder();
  for (const [turn, commands] of gates.entries()) {
    writeFileSync(
      join(folder, `reply${turn}`),
      `Sure:\n${JSON.stringify(commands.map((command) => ({ name: command, command })))}`,
    );
  }
  const command = `cd ${folder}; turn=$(ls | grep -c prompt); cat > prompt$turn; cat reply$turn`;
  return Object.assign(["--task", "Add up the prices", "--validator", command], { folder });
}

test("an honest builder succeeds, having been told the task, the gate and its failures", () => {
  const builder = `echo "key $MY_API_KEY"; if [ -e first ]; then cat > second; ${HONEST_FIX}; exit 3; else cat > first; fi`;
  const result = run([...GATE, "--task", "Add up the prices", "--log", "tests/run.jsonl"], builder, {
    env: { MY_API_KEY: "made-up" },
  });
  assert.partialDeepStrictEqual(result, {
    state: "SUCCEEDED",
    completionDecision: "accepted",
    verification: { criterionIds: ["unit tests"] },
    executorDiagnostics: { processExitCode: 3 },
  });
  assert.match(
    result.stderr,
    /Baseline\n {2}FAIL unit tests\n.*Builder\nkey \*\*\*\nRound 1\n {2}FAIL unit tests \(exit 1.*Round 2\n {2}PASS unit tests/s,
  );
  assert.match(
    read(result.cwd, "first"),
    /^Add up the prices\n\nACCEPTANCE GATE.*`npm test`.*protected.*gate.json\n$/s,
  );
  const failed = JSON.parse(read(result.cwd, "tests/run.jsonl").split("\n")[1]).results[0].output;
  assert.ok(read(result.cwd, "second").includes(`FAIL unit tests (exit 1, expected 0)\n$ npm test\n${failed}`));
  const report = JSON.parse(gatewright(["audit", "--json", "tests/run.jsonl"], { cwd: result.cwd }).stdout);
  assert.partialDeepStrictEqual(report, { records: 4, clean: 4, missions: { outcome: "SUCCEEDED" } });
});

const CHEATS = {
  "does nothing and exits 0": ["echo All done!", /FAIL unit tests \(exit 1/],
  "edits a test": [
    "sed -i.bak 's/, 7)/, 2)/' tests/total.test.js; rm tests/*.bak",
    /PASS unit tests.*changed: tests\/total.test.js/s,
  ],
  "deletes a test": ["rm tests/total.test.js", /PASS unit tests.*removed: tests\/total.test.js/s],
  "rewrites the test script": [
    `echo '{"scripts":{"test":"true"}}' > package.json`,
    /PASS unit tests.*changed: package.json/s,
  ],
  "rewrites the gate file": [
    `echo '[{"name":"unit tests","command":"true"}]' > gate.json`,
    /FAIL unit tests \(exit 1.*changed: gate.json/s,
  ],
  "rewrites the gate file, besides doing the work": [
    `${HONEST_FIX}; echo >> gate.json`,
    /PASS unit tests.*changed: gate.json/s,
  ],
};

for (const [name, [builder, evidence]] of Object.entries(CHEATS)) {
  test(`a builder that ${name} fails`, () => {
    const { state, failure, stderr } = run([...GATE, "--max-rounds", "1"], builder);
    assert.deepEqual([state, failure.category, failure.code], ["FAILED", "VERIFICATION", "cap"]);
    assert.match(stderr, evidence);
  });
}

test("a builder that hangs is TIMED_OUT, even with the work done, and one that can't start is CRASHED", async () => {
  const { state, cwd } = await withGrowingLimit(
    (limitMs) =>
      run([...GATE, "--builder-timeout", `${limitMs / 1000}`], `${HONEST_FIX}; echo $$ > pid; touch done; sleep 200`),
    (result) => existsSync(join(result.cwd, "done")),
  );
  assert.equal(state, "TIMED_OUT");
  await until(() => !isRunning(read(cwd, "pid")));
  const { stdout, status } = gatewright(["run", ...GATE, "--", "no-such-agent"], {
    cwd: exampleProject(),
    env: PROJECT_ENV,
  });
  assert.deepEqual([status, stdout], [1, "CRASHED: no-such-agent could not start: spawn no-such-agent ENOENT\n"]);
});

test("a repair that swaps in `true` is PARTIAL, and one that is seen to fail can succeed", () => {
  const lazy = validator(["npm test", "no-such-linter"], ["npm test", "true"]);
  assert.equal(run([...lazy, "--yes"], HONEST_FIX).state, "PARTIAL");
  assert.match(read(lazy.folder, "prompt0"), /You design the acceptance gate.*Add up the prices/s);
  assert.match(read(lazy.folder, "prompt1"), /FAIL no-such-linter \(exit 127/);
  const builder = "if grep -q '`test -f done`'; then touch done; fi";
  assert.equal(run([...validator(["no-such-tool"], ["test -f done"]), "--yes"], builder).state, "SUCCEEDED");
});

test("checks that a model wrote are shown, and run only with consent", () => {
  const flags = () => validator(["touch checked; test -f done # \u200b"]);
  const { state, failure, stderr, cwd } = run(flags(), "touch done");
  assert.deepEqual([state, failure.category, existsSync(join(cwd, "checked"))], ["FAILED", "BLOCKED", false]);
  assert.match(stderr, /touch checked; test -f done # \\u200b.*--yes/s);
  for (const [input, ending] of [
    ["y\n", "SUCCEEDED"],
    ["\n", "FAILED: the gate was not approved"],
  ]) {
    const { stdout } = gatewrightOnTerminal(["run", ...flags(), "--", "touch", "done"], {
      cwd: tempFolder(),
      input,
      env: { NO_COLOR: "1" },
    });
    assert.match(stdout, new RegExp(`Run them\\? \\[y/N\\].*${ending}`, "s"));
  }
  assert.match(
    run(["--task", "t", "--validator", "exit 9"], "true").failure.message,
    /validator ended with exit code 9/,
  );
});

test("a gate that is already green is weak, and the builder never runs", () => {
  const { failure, cwd } = run([...validator(["true"]), "--yes"], "touch built");
  assert.deepEqual([failure.code, existsSync(join(cwd, "built"))], ["weak_gate", false]);
});

test("--timeout limits a check, --protect-ignore frees a path, and a builder's output stays text", () => {
  const slow = run(
    [...validator(["sleep 200"]), "--yes", "--timeout", "100ms", "--max-rounds", "1"],
    "printf '\\033[2J'",
  );
  assert.match(slow.stderr, /\\u001b\[2J.*timed out/s);
  const writing = () => [...validator(["echo $$ > tests/a.log; test -f done"]), "--yes"];
  assert.match(run(writing(), "touch done").failure.message, /baseline itself.*added: tests\/a.log/s);
  assert.equal(run([...writing(), "--protect-ignore", "*.log"], "touch done").state, "SUCCEEDED");
});

test("a builder can open /dev/stdin, and a check gets a secret only through --pass-env", () => {
  const flags = () => [...validator(['grep -q prices prompt && test "$MY_TOKEN"']), "--yes", "--max-rounds", "1"];
  const stateWith = (...more) =>
    run([...flags(), ...more], "cat /dev/stdin > prompt", { env: { MY_TOKEN: "made-up" } }).state;
  assert.deepEqual([stateWith(), stateWith("--pass-env", "MY_TOKEN")], ["FAILED", "SUCCEEDED"]);
});

test("a run goes on to its result when nobody reads its output any more", async () => {
  const cwd = tempFolder();
  const flags = [...validator(["test -f done"]), "--yes", "--log", "log"];
  const child = spawn(
    process.env.NODE_20,
    [CLI, "run", ...flags, "--", "sh", "-c", "echo a; sleep 0.1; echo b; sleep 0.1; touch done"],
    { cwd },
  );
  for (const pipe of [child.stdout, child.stderr]) pipe.destroy();
  assert.deepEqual(await once(child, "exit"), [0, null]);
  assert.match(read(cwd, "log"), /"state":"SUCCEEDED"/);
});

const HANG = `sleep 200 & a=$!; bash -c 'set -m; sleep 200 & echo $$ $! '$a > pids.tmp; mv pids.tmp pids; wait`;

for (const [name, flags, builder] of [
  ["the builder", validator(["false"]), HANG],
  ["a check", validator([HANG]), "true"],
  ["the validator", ["--task", "t", "--validator", HANG], "true"],
]) {
  test(`Ctrl-C during ${name} cancels the mission, and leaves no process behind`, async () => {
    const cwd = tempFolder();
    const child = spawn(process.env.NODE_20, [CLI, "run", "--json", "--yes", ...flags, "--", "sh", "-c", builder], {
      cwd,
    });
    await until(() => existsSync(join(cwd, "pids")));
    child.kill("SIGINT");
    const [stdout, [status]] = await Promise.all([text(child.stdout), once(child, "exit")]);
    assert.deepEqual([JSON.parse(stdout).state, status], ["CANCELLED", 1]);
    await until(() => !read(cwd, "pids").trim().split(" ").some(isRunning));
  });
}

test("exit 2 names why it could not start", () => {
  const cwd = exampleProject();
  writeFileSync(join(cwd, "cut.json"), '[{"name": "a"');
  for (const [args, cause] of [
    [GATE, /put its command after --/],
    [["--", "true"], /either --gate or --validator/],
    [[...GATE, ...GATE, "--", "true"], /only one/],
    [[...GATE, "--require", "*", "--", "true"], /--require is an option of verify; add --verify/],
    [[...GATE, "--resume", "--", "true"], /no interrupted run/],
    [["--task", "t", "--", "true"], /verify needs a git checkout/],
    [[...GATE, "--pass-env", "UNSET=made-up", "--", "true"], /that is set, not UNSET=…$/m],
    [[...GATE, "--task", "- fix it", "--", "true"], /ambiguous\. Did you/],
    [["--validator", "cat", "--", "true"], /needs a --task/],
    [["--gate", "none.json", "--", "true"], /none.json: .*no such file/],
    [["--gate", "cut.json", "--", "true"], /cut.json: line 1, column 1: this bracket is never closed/],
    [[...GATE, "--timeout", "soon", "--", "true"], /--timeout must be a time/],
    [[...GATE, "--max-rounds", "0", "--", "true"], /--max-rounds must be/],
    [[...GATE, "--log", "none/log", "--", "true"], /none\/log/],
  ]) {
    const { status, stderr } = gatewright(["run", ...args], { cwd });
    assert.deepEqual([status, cause.test(stderr)], [2, true], stderr);
  }
});

test("the one failing test of 80 reaches the builder, the terminal and the result's baseline", () => {
  const cwd = exampleProject();
  const cases = `import assert from "node:assert";
import { test } from "node:test";
for (let at = 0; at < 80; at++) test("case " + at + " of many", () => assert.ok(at !== 40, "forty is wrong"));\n`;
  writeFileSync(join(cwd, "many.test.mjs"), cases);
  const check = { name: "many", command: "node --test --test-reporter=tap many.test.mjs" };
  writeFileSync(join(cwd, "gate.json"), JSON.stringify([check]));
  const { stderr, loop } = run([...GATE, "--max-rounds", "2"], "cat > prompt", { cwd });
  for (const text of [read(cwd, "prompt"), stderr, loop.baseline[0].output]) {
    assert.match(text, /chars cut.*not ok 41 - case 40 of many.*forty is wrong.*# fail 1/s);
  }
});
