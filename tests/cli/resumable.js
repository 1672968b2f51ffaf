// A durable loop over the project in the current folder. It is killed at its nth callback, and resumes when run again.

import { execSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { missionResultFromGate, runGatedFusion } from "gatewright/node";
import { HONEST_FIX } from "../support/project.js";

const [file, fatalCall] = process.argv.slice(2);
let calls = 0;
const mortal = (callback) => (value) => {
  const result = callback(value);
  if (++calls === Number(fatalCall)) process.kill(process.pid, "SIGKILL");
  return result;
};

const TESTS = { name: "tests", command: "node tests/total.test.js >/dev/null" };
const ending = await runGatedFusion({
  cwd: ".",
  checks: [TESTS, { name: "notes", command: "no-such-tool 2>/dev/null" }],
  protect: ["tests"],
  initialWork: "touch tests/extra.js",
  applyWork: mortal((script) => execSync(script)),
  repairWork: mortal((failures) =>
    failures.includes("added:") ? `rm -f tests/extra.js; ${HONEST_FIX}` : "touch notes",
  ),
  repairGate: mortal(() => [TESTS, { name: "notes", command: "test -f notes" }]),
  approveGate: mortal(() => true),
  onEvent: ({ type }) => type === "check_started" && mortal(String)(),
  onCheckpoint: mortal((checkpoint) => writeFileSync(file, JSON.stringify(checkpoint))),
  resume: existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined,
});
console.log(
  JSON.stringify({
    ...ending,
    mission: missionResultFromGate(ending, { missionId: "m", startedAtMs: 1, finishedAtMs: 2 }),
  }),
);
