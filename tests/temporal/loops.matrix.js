import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { screenMissionResult, screenProof } from "gatewright";
import { verifyChange } from "gatewright/node";
import { gateLoopWorkflow, verifyWorkflow } from "gatewright/temporal";
import { isRunning, tempFolder, until } from "../support/index.js";
import { newRepository, startFleet, timeless } from "./fleet.js";

const fleet = await startFleet(undefined, { API_TOKEN: "a secret of the worker's" });
after(fleet.stop);

const checks = [{ name: "multiplies", command: "grep -F '*' times.js" }];
const QUICKLY = { heartbeatTimeoutMs: 3000 };
const git = (cwd, ...args) => execFileSync("git", args, { cwd, encoding: "utf8" }).trim();
const clones = () =>
  ["east", "west"]
    .map((name) => join(fleet.home, name, "workspaces"))
    .filter(existsSync)
    .flatMap((it) => readdirSync(it));
const failsWith = (work, message) =>
  assert.rejects(work, (error) => message.test(error.cause.cause?.message ?? error.cause.message));

const repository = newRepository();
const LOOP = { task: "Slowly mend it.", repository, checks, protect: ["times.test.js"], branch: "mended" };
const handle = await fleet.start(gateLoopWorkflow, LOOP);
const plain = await handle.result();

test("a loop stays with its workspace, retries no red check, pushes its work and tidies up", () => {
  assert.deepEqual([plain.state, plain.missionId, screenMissionResult(plain)], ["SUCCEEDED", handle.workflowId, []]);
  const steps = fleet.stepsOf(handle);
  assert.deepEqual(
    new Set(steps.map(({ worker, attempt }) => `${worker} ${attempt}`)),
    new Set([`${steps[0].worker} 1`]),
  );
  assert.equal(steps.filter(({ type }) => type === "gatewrightCheck").length, 3);
  assert.match(fleet.noted("prompts")[1], /Slowly mend it.*protected.*Your last attempt failed.*multiplies/s);
  assert.deepEqual(
    [git(repository, "rev-parse", "mended"), git(repository, "diff", "--name-only", "main", "mended")],
    [plain.evidenceRefs[0], "times.js"],
  );
  assert.deepEqual(clones(), []);
});

test("a loop gives the same result when its worker dies at each step", async () => {
  const [deaths, simple] = [fleet.deaths, { ...LOOP, task: "Mend it.", protect: undefined, ...QUICKLY }];
  const expected = await fleet.run(gateLoopWorkflow, { ...simple, branch: "calm" });
  const dying = await fleet.dyingAtEachStep(() => fleet.run(gateLoopWorkflow, { ...simple, branch: "dying" }));
  assert.deepEqual([timeless(dying), clones()], [timeless(expected), []]);
  // Of seven steps, one may be lost in the last death instead.
  assert.ok(fleet.deaths - deaths >= 4);
});

test("a cheat, a weak gate, a changed protected path and a failed set-up are results", async () => {
  const run = (input, id) => fleet.run(gateLoopWorkflow, { task: "Mend it.", repository, maxRounds: 1, ...input }, id);
  const results = await Promise.all([
    run({ verify: { repeat: 1 } }, "times-7"),
    run({ checks: [{ name: "no secret", command: 'test -z "$API_TOKEN"' }] }),
    run({ checks, protect: ["."] }),
    run({ checks, setup: "echo no network; exit 1" }),
  ]);
  assert.deepEqual(
    results.map(({ state, failures }) => `${state} ${failures[0].code}`),
    ["PARTIAL skipped", "FAILED weak_gate", "FAILED cap", "CRASHED undefined"],
  );
  assert.match(results[3].failures[0].message, /set-up failed: no network/);
  assert.deepEqual(results.flatMap(screenMissionResult), []);
});

test("wrong input ends a workflow, and says why", async () => {
  await failsWith(fleet.run(gateLoopWorkflow, { task: "x" }), /either a repository or a workspace/);
  await failsWith(fleet.run(gateLoopWorkflow, { task: "x", repository, checks: [{}] }), /check/);
  await failsWith(fleet.run(gateLoopWorkflow, { task: "x", repository, commit: "nowhere" }), /"nowhere" is no commit/);
  await failsWith(fleet.run(gateLoopWorkflow, { task: "x", repository: join(repository, "gone") }), /does not appear/);
  await failsWith(
    fleet.run(gateLoopWorkflow, { task: "x", repository, timeoutMs: Infinity }),
    /Infinity can't be sent/,
  );
  await failsWith(fleet.run(gateLoopWorkflow, { task: "x", repository, folder: "gone" }), /no folder gone/);
  await failsWith(fleet.run(verifyWorkflow, { repository, base: "main" }), /input.head/);
  await failsWith(fleet.run(gateLoopWorkflow, { task: "x", repository, protected: ["tests"] }), /key "protected"/);
  await failsWith(
    fleet.run(gateLoopWorkflow, { task: "x", repository, verify: { requires: ["a"] } }),
    /input.verify has an unknown key "requires"/,
  );
  await failsWith(fleet.run(verifyWorkflow, { repository, base: "main", head: "main", holdout: "a" }), /key "holdout"/);
  await failsWith(fleet.run("approvalWorkflow", { tool: "pay", args: {}, onlyFrom: ["dba"] }), /key "onlyFrom"/);
  await failsWith(
    fleet.run("missionSetWorkflow", { missions: [{ missionId: "a", inputs: {} }] }),
    /input.missions\[0\] has an unknown key "inputs"/,
  );
  assert.deepEqual(clones(), []);
});

/** Starts a loop whose first check hangs, once, and gives that check's process. */
async function hangingLoop(more) {
  const mark = join(tempFolder(), "pid");
  const command = `test -e ${mark} || { sleep 600 & echo $! > ${mark}; wait; }; ${checks[0].command}`;
  const started = await fleet.start(gateLoopWorkflow, {
    task: "Mend it.",
    repository,
    checks: [{ name: "slow", command }],
    ...QUICKLY,
    ...more,
  });
  await until(() => existsSync(mark) && readFileSync(mark, "utf8") !== "");
  return { started, pid: readFileSync(mark, "utf8"), worker: fleet.stepsOf(started).at(-1).worker };
}

test("a cancelled loop has stopped its processes and removed its clone by the time that it ends", async () => {
  const { started, pid } = await hangingLoop();
  await started.cancel();
  await assert.rejects(started.result());
  assert.deepEqual([(await started.describe()).status.name, isRunning(pid), clones()], ["CANCELLED", false, []]);
});

test("a check that runs out of time is stopped and red, which proves nothing", async () => {
  const { started, pid } = await hangingLoop({ timeoutMs: 3000 });
  assert.deepEqual([(await started.result()).state, isRunning(pid)], ["PARTIAL", false]);
});

test("a loop whose worker never comes back starts again on the other, and leaves no process", async () => {
  const { started, pid, worker } = await hangingLoop({ workerTimeoutMs: 4000 });
  await fleet.remove(worker);
  assert.deepEqual([(await started.result()).state, isRunning(pid)], ["SUCCEEDED", false]);
  assert.notEqual(fleet.stepsOf(started).at(-1).worker, worker);
  await fleet.add(worker);
});

test("verify gives the proof that it gives on one machine, with its trees on both workers, dying or not", async () => {
  const change = { base: "main", head: "mended", setup: "echo ready > set-up", command: "test -e set-up && npm test" };
  const summary = ({ state, proof: { tests, counts, base, head } }) => ({
    state,
    counts,
    base,
    head,
    tests: tests.map(({ id, b, c, proven }) => [id, b, c, proven]),
  });
  const started = await fleet.start(verifyWorkflow, { repository, ...change, repeat: 2 });
  const result = await started.result();
  assert.deepEqual([result.state, screenMissionResult(result), screenProof(result.proof)], ["SUCCEEDED", [], []]);
  assert.deepEqual(
    summary(result),
    summary(await verifyChange({ cwd: repository, ...change, repeat: 2, jobs: 4, cache: false })),
  );
  assert.equal(new Set(fleet.stepsOf(started).map(({ worker }) => worker)).size, 2);

  const once = { repository, base: "main", head: "mended", repeat: 1, jobs: 1, ...QUICKLY };
  const [expected, deaths] = [await fleet.run(verifyWorkflow, once), fleet.deaths];
  assert.deepEqual(summary(await fleet.dyingAtEachStep(() => fleet.run(verifyWorkflow, once))), summary(expected));
  assert.ok(fleet.deaths - deaths >= 5);
});

test("a builder that is a program gets the prompt as its last argument", async (t) => {
  const own = await startFleet(["north"], {
    BUILDER: JSON.stringify(["sh", "-c", 'sed -i.old "s/+/*/" times.js; echo "$0"; exit 3']),
  });
  t.after(own.stop);
  const workspace = { taskQueue: "north", cwd: newRepository() };
  const { state, outputText } = await own.run(gateLoopWorkflow, { task: "$(Mend) it.", workspace, checks });
  assert.deepEqual([state, outputText.split("\n")[0], existsSync(workspace.cwd)], ["SUCCEEDED", "$(Mend) it.", true]);
});

test("a builder may give up, as its prompt offers, and the loop ends there", async (t) => {
  const script = `eval "$(printf %s "$0" | sed -n 's/.*acceptable ending: //p' | sed 's/why/the spec is wrong/')"`;
  const own = await startFleet(["north"], { BUILDER: JSON.stringify(["sh", "-c", script]) });
  t.after(own.stop);
  const workspace = { taskQueue: "north", cwd: newRepository() };
  const started = await own.start(gateLoopWorkflow, { task: "Mend it.", workspace, checks });
  const result = await started.result();
  assert.deepEqual(
    [result.state, result.failures, screenMissionResult(result)],
    ["FAILED", [{ category: "BLOCKED", code: "gave_up", message: "the spec is wrong" }], []],
  );
  assert.deepEqual(
    own.stepsOf(started).map(({ type }) => type),
    ["gatewrightCheck", "gatewrightBuild"],
  );
  assert.equal(git(workspace.cwd, "status", "--short"), "");
});

test("a builder that is a function gives up by writing its note, and its work is not pushed", async () => {
  const input = { task: "Give up.", repository, checks, branch: "given-up" };
  const { state, failures } = await fleet.run(gateLoopWorkflow, input);
  assert.deepEqual([state, failures[0].message], ["FAILED", "it can't be done"]);
  assert.equal(git(repository, "branch", "--list", "given-up"), "");
});

test("a branch that has other work is left as it is, and so is the clone", async () => {
  const before = git(repository, "rev-parse", "mended");
  await failsWith(fleet.run(gateLoopWorkflow, { ...LOOP, task: "Mend it again." }), /rejected.*The work is kept in/s);
  assert.equal(git(repository, "rev-parse", "mended"), before);
});

test("a submodule stays one in what is pushed, and work inside another repository is never lost", async () => {
  const [outer, trusting] = [newRepository(), ["-c", "protocol.file.allow=always"]];
  git(outer, ...trusting, "submodule", "--quiet", "add", newRepository(), "inner");
  git(
    outer,
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.invalid",
    "commit",
    "--quiet",
    "--message=Add inner",
  );
  const run = (branch, more) =>
    fleet.run(gateLoopWorkflow, {
      task: "Mend it.",
      repository: outer,
      checks,
      branch,
      setup: `git ${trusting.join(" ")} submodule update --init; ${more}`,
    });
  assert.equal((await run("whole", "true")).state, "SUCCEEDED");
  assert.equal(git(outer, "diff", "--name-only", "main", "whole"), "times.js");
  for (const work of ["echo > inner/times.js", "git init -q lib && touch lib/x"])
    await failsWith(run("lossy", work), /another repository.*kept in/s);
});

test("with no branch, finished work is kept as a patch that git applies", async () => {
  const { state, evidenceRefs } = await fleet.run(gateLoopWorkflow, { task: "Mend it.", repository, checks });
  assert.equal(state, "SUCCEEDED");
  assert.match(evidenceRefs[1], /^worker:/);
  const copy = newRepository();
  git(copy, "apply", evidenceRefs[0]);
  assert.match(git(copy, "diff"), /^\+.*\*/m);
});
