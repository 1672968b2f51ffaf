// `gatewright run` with verify as its gate.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { CLI } from "../support/cli.js";
import { tempFolder, until } from "../support/index.js";
import { writeFiles } from "../support/tools.js";
import { baseOf, fixOf } from "../verify/projects.js";
import { Repository } from "../verify/repository.js";
import { CHEAT, copying, node, REWRITE } from "./work.js";

const FLAGS = ["--task", "Make double() double", "--repeat=1", "--json"];

/** A builder that runs these scripts in turn, and keeps its prompts. */
function builder(...scripts) {
  const folder = writeFiles(tempFolder(), Object.fromEntries(scripts.map((script, turn) => [`turn${turn}`, script])));
  const words = [
    "--",
    "sh",
    "-c",
    `turn=$(ls ${folder} | grep -c prompt); cat > ${folder}/prompt$turn; . ${folder}/turn$turn`,
  ];
  return Object.assign(words, { prompt: (turn) => readFileSync(join(folder, `prompt${turn}`), "utf8") });
}

function run(repository, ...args) {
  const { stdout, stderr, status } = repository.gatewright(["run", ...FLAGS, "--log", "log.jsonl", ...args]);
  assert.notEqual(status, 2, stderr);
  assert.equal(repository.gatewright(["audit", "log.jsonl"]).status, 0);
  return { ...JSON.parse(stdout), status };
}

test("a builder that cheats and commits is sent back, and succeeds with a fix and a test of its own", () => {
  const repository = new Repository(baseOf(node)).write({ "notes.js": "// uncommitted before the run\n" });
  const agent = builder(
    `${copying(CHEAT)}; git add src test; git commit -qm done`,
    copying({ ...baseOf(node), ...fixOf(node) }),
  );
  const { state, status, proof, loop } = run(repository, ...agent);
  assert.deepEqual([state, status, proof.split.source], ["SUCCEEDED", 0, ["src/sums.js"]]);
  assert.match(agent.prompt(0), /^Make double\(\) double\n\n.*You may add tests.*give-up/s);
  assert.match(agent.prompt(1), /no longer runs.*main\.test\.js::adds.*8 !== 2/s);
  assert.partialDeepStrictEqual(loop, {
    baseline: [{ name: "test/other.test.js::halves" }],
    rounds: [
      { changed: ["src/sums.js", "test/main.test.js", "test/other.test.js"] },
      { turnedGreen: ["test/main.test.js::triples"] },
    ],
  });
});

test("a builder that proves something else is told once that the red test is still red, and the person at the end", () => {
  const agent = builder(copying(fixOf(node)), "true");
  const { stdout, stderr } = new Repository(baseOf(node)).gatewright(["run", ...FLAGS, ...agent]);
  assert.deepEqual([JSON.parse(stdout).state, JSON.parse(stdout).loop.rounds.length], ["SUCCEEDED", 2]);
  assert.match(agent.prompt(1), /has not turned green:\s+test\/other\.test\.js::halves/);
  assert.match(stderr, /gatewright: This test failed .* has not turned green:\n {2}test\/other\.test\.js::halves\n$/);
});

test("a task needs a proof, even if its change has nothing to prove", () => {
  const { status, failures } = run(
    new Repository(baseOf(node)),
    "--max-rounds=1",
    ...builder("echo '// done' >> src/sums.js"),
  );
  assert.deepEqual([status, failures[0].code], [1, "nothing_to_prove"]);
});

test("a second round can't launder the first one's rewritten test", () => {
  const agent = builder(`${copying(REWRITE)}; git commit -qam done`, "true");
  const { state, status, failures } = run(new Repository(baseOf(node)), "--max-rounds=2", ...agent);
  assert.deepEqual([state, status, failures[0].code], ["PARTIAL", 1, "rewritten"]);
});

test("--verify adds to a gate file, and both must be green", () => {
  const gate = (repository) =>
    repository.write({ "gate.json": '[{ "name": "noted", "command": "test -f NOTES.md" }]' });
  const stateOf = (script) =>
    run(gate(new Repository(baseOf(node))), "--gate", "gate.json", "--verify", "--max-rounds=1", ...builder(script))
      .state;
  const fix = copying(fixOf(node));
  assert.deepEqual([fix, "touch NOTES.md", `${fix}; touch NOTES.md`].map(stateOf), ["FAILED", "PARTIAL", "SUCCEEDED"]);
});

test("--require and --holdout apply, and the builder hears nothing of the held-out tests", () => {
  const holdout = writeFiles(tempFolder(), node.tests("secret", { quarters: ["half(8)", 4] }));
  const agent = builder(copying(fixOf(node)), "true");
  const { state, failures } = run(
    new Repository(baseOf(node)),
    "--require",
    "*halves",
    "--holdout",
    holdout,
    "--max-rounds=2",
    ...agent,
  );
  assert.deepEqual([state, failures.map((it) => it.code)], ["FAILED", ["holdout_failed", "required_unproven"]]);
  assert.doesNotMatch(agent.prompt(0) + agent.prompt(1), /secret|quarters/);
});

test("a builder that fails and changes nothing is FAILED in its own words, and a project with no tests costs no turn", () => {
  const { state, failures } = run(
    new Repository(baseOf(node)),
    "--max-rounds=1",
    ...builder("echo not signed in; exit 1"),
  );
  assert.deepEqual([state, failures[0].category], ["FAILED", "EXECUTION"]);
  assert.match(failures[0].message, /changed nothing: not signed in/);

  const untested = new Repository({ "README.md": "" });
  const { status, stderr } = untested.gatewright(["run", ...FLAGS, "--", "touch", "built"]);
  assert.deepEqual([status, existsSync(join(untested.root, "built"))], [2, false]);
  assert.match(stderr, /can't tell how to run the tests.*--test-command/s);
});

test("--resume keeps the base of the interrupted run", async () => {
  const repository = new Repository(baseOf(node));
  const killed = join(tempFolder(), "killed");
  const agent = builder(`${copying(CHEAT)}; git commit -qam done; touch ${killed}; sleep 200`, "true");
  const args = ["--max-rounds=1", ...agent];
  const child = spawn(process.execPath, [CLI, "run", ...FLAGS, "--log", "log.jsonl", ...args], {
    cwd: repository.root,
    env: repository.env,
    stdio: "ignore",
  });
  await until(() => existsSync(killed));
  child.kill("SIGKILL");
  await once(child, "exit");
  const { state, failures, loop } = run(repository, "--resume", ...args);
  assert.deepEqual([state, failures[0].code, loop.rounds[0].changed.length], ["FAILED", "hidden", 3]);
});
