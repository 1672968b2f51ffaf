import assert from "node:assert/strict";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../support/index.js";
import { install } from "../support/install.js";
import { outputOf } from "../support/tools.js";

const cwd = install();
// The other adapters use only their framework's types.
symlinkSync(join(ROOT, "node_modules/@langchain"), join(cwd, "node_modules/@langchain"));

// An adapter knows a denial by its class, so it must load the same copy of the core as its user.
const SCRIPT = `(async () => {
  const gate = (await load("gatewright")).createApprovalGate({ approver: () => false });
  for (const name of ["ai", "openai-agents", "langgraph"]) console.log(typeof (await load("gatewright/" + name)).gateTools);
  const { canUseTool } = (await load("gatewright/claude")).gateTools({ gate, runId: "run" });
  console.log((await canUseTool("Bash", {}, { toolUseID: "c1" })).message);
})()`;

for (const [name, flags, load] of [
  ["import", [], "(name) => import(name)"],
  ["require", ["--no-experimental-require-module"], "require"],
]) {
  test(`the installed adapters load with ${name}, and share the core`, () => {
    assert.equal(
      outputOf([process.execPath, ...flags, "-e", `const load = ${load}; ${SCRIPT}`], { cwd }),
      `${"function\n".repeat(3)}The call did not run: an automatic approval policy refused it.\n`,
    );
  });
}
