// What the command line prints of a change, and how it exits.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { CLI } from "../support/cli.js";
import { FIXED, MAIN, NEW_TEST, PROJECTS, SOURCE } from "./projects.js";
import { Repository } from "./repository.js";
import { FIX, greenRepository, node, ONCE } from "./shop.js";

test("a change to documents runs no test and exits 0, even where no test command is known", () => {
  const repository = new Repository({ "README.md": "old" }).write({ "README.md": "new" });
  const { status, stdout, stderr } = repository.gatewright(["verify"]);
  assert.deepEqual([status, stdout, stderr], [0, "NOTHING TO PROVE: only documents changed\n", ""]);
  assert.equal(repository.gatewright(["verify", "--fail-on", "partial"]).status, 1);
  assert.match(repository.gatewright(["verify", "--markdown"]).stdout, /^## NOTHING TO PROVE.*with no test run/s);
});

test("new passing tests have nothing to prove, and an empty change exits 1", () => {
  const repository = greenRepository();
  assert.equal(repository.gatewright(["verify", "--base=HEAD", ...ONCE]).status, 1);
  const { status, stdout } = repository.write(node.tests("more", MAIN)).gatewright(["verify", ...ONCE]);
  assert.deepEqual([status, stdout], [0, "NOTHING TO PROVE: only tests changed\n"]);
});

test("each reason is printed once, and the commands that end its lists clear it", () => {
  const repository = greenRepository().write({
    ...node.tests("main", { ...MAIN, ...NEW_TEST }),
    ...node.source({ ...SOURCE, double: "x === 3 ? 6 : x + 2", cube: "x * x * x" }),
  });
  const paste = (line) => {
    const script = line.replace("npx gatewright", `node ${CLI}`);
    return spawnSync("sh", ["-c", script], { cwd: repository.root, env: repository.env, encoding: "utf8" }).stdout;
  };
  const commandIn = (text) => /npx gatewright.*/.exec(text)[0];
  const first = paste("npx gatewright verify --repeat 1 -- node --test");
  assert.match(
    first,
    /^PARTIAL: 1 line looks made.*\n {2}- src\/sums\.js:2: it gives 6 for 3.*\n {4}\| export const double/,
  );
  assert.equal(first.match(/looks made/g).length, 1);
  assert.match(
    first,
    /src\/sums\.js:4 cube: untested.*src\/sums\.js:2 double: proven by test\/main\.test\.js::triples/s,
  );
  assert.match(paste(commandIn(paste(commandIn(first)))), /^SUCCEEDED/);
});

test("a function that a test reaches through a program with an environment of its own is entered", () => {
  const spawning = `import assert from "node:assert";
import { execFileSync } from "node:child_process";
import { it } from "node:test";
it("prints", () => {
  const code = 'import("./src/sums.js").then((it) => console.log(it.double(5)))';
  assert.equal(execFileSync(process.execPath, ["-e", code], { env: {}, encoding: "utf8" }), "10\\n");
});
`;
  const { proof } = greenRepository()
    .write({ ...node.source(FIXED), "test/program.test.js": spawning })
    .verify(ONCE);
  assert.deepEqual([proof.state, proof.tests[0].enters], ["SUCCEEDED", ["src/sums.js::double"]]);
});

test("where no probe is heard, the headline says so", () => {
  const deaf = {
    "test/main.test.js": `delete process[["gate", "wrightEnter"].join("")];\n${FIX["test/main.test.js"]}`,
  };
  const { verification } = greenRepository()
    .write({ ...FIX, ...deaf })
    .verify(ONCE);
  assert.match(verification.summary, /^1 test proves the change .*reach can't be learnt/);
});

test("a step's one failure is quoted, although many lines follow it", () => {
  const script = `import { double } from "./src/sums.js";
for (let at = 0; at < 80; at++) console.log(at === 9 && double(3) === 6 ? "not ok - case 9\\n  it gave 6" : "ok " + at);
process.exitCode = Number(double(3) === 6);\n`;
  const repository = greenRepository({ "cases.js": script }).write(FIX);
  const { stdout } = repository.gatewright(["verify", ...ONCE, "--", "node --test && node cases.js"]);
  assert.match(stdout, /^FAILED.*\| not ok - case 9\n.*it gave 6\n.*…\n.*\| ok 79\n/s);
});

test("a Go test's failure is placed in its unchanged file, and tests after a panic aren't said to be removed", () => {
  const go = PROJECTS["go test"];
  const repository = new Repository({ ...go.files, ...go.source(SOURCE), ...go.tests("main", MAIN) });
  const [wrong] = repository.write(go.source({ ...SOURCE, next: "x + 5" })).verify(ONCE).proof.tests;
  assert.match(
    readFileSync(join(repository.root, wrong.file), "utf8").split("\n")[wrong.line - 1],
    /^func Test.*adds/i,
  );
  const { stdout } = repository.write(go.source({ ...SOURCE, next: "x / (x - 1)" })).gatewright(["verify", ...ONCE]);
  assert.match(stdout, /^FAILED: 1 test that passed before the change now fails.*divide by zero/s);
  assert.doesNotMatch(stdout, /removed|--accept/);
});
