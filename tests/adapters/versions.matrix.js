// The shared scenarios on the other versions in versions/, and the refusal of those that are too old.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { ROOT, tempFolder } from "../support/index.js";
import { QUIET_ENV } from "../support/tools.js";

const SUPPORTED = {
  oldest: ["ai", "openai-agents", "langgraph", "mastra", "claude"],
  between: ["ai", "langgraph", "langchain"],
  recent: ["ai"],
};

/** Runs a module in a copy of the package and these tests, whose dependencies are one folder's. */
function projectOn(versions) {
  const cwd = tempFolder();
  const filter = (path) => !path.endsWith("versions");
  for (const path of ["package.json", "pkg", "tests/adapters", "tests/support"]) {
    cpSync(join(ROOT, path), join(cwd, path), { recursive: true, filter });
  }
  symlinkSync(join(import.meta.dirname, "versions", versions, "node_modules"), join(cwd, "node_modules"));
  const options = {
    cwd: join(cwd, "tests/adapters"),
    env: { ...QUIET_ENV, NODE_TEST_CONTEXT: undefined },
    timeout: 600_000,
  };
  return async (script) => {
    const args = ["--test-reporter=spec", "--input-type=module", "--eval", script];
    const { stdout } = await promisify(execFile)(process.execPath, args, options).catch((error) =>
      assert.fail(error.stdout.replace(/.*failing tests:/s, "") + error.stderr),
    );
    return stdout;
  };
}

const failureOf = (framework, options) => `import { createHost } from "./host.js";
  const [driver, host] = [await import("./drivers/${framework}.js"), createHost(${options})];
  const error = await (async () => driver.start(host))().then(() => ({}), (it) => it);
  console.log(error.code, host.heard.length, error.message);`;
const REFUSAL = /^unsupported_framework 0 .*: upgrade to /;

for (const [versions, frameworks] of Object.entries(SUPPORTED)) {
  const run = projectOn(versions);
  for (const framework of frameworks) {
    test(`${framework}, in versions/${versions}`, async () => {
      const script = `(await import("./scenarios.js")).testScenarios("${framework}", await import("./drivers/${framework}.js"))`;
      assert.match(await run(framework === "claude" ? 'import "./claude-sdk.test.js"' : script), /pass [1-9]/);
    });
  }
}

test("AI SDK 5 refuses to pause", async () => {
  assert.match(await projectOn("oldest")(failureOf("ai", "{ pause: true }")), REFUSAL);
});

test("each adapter refuses the version before its oldest, before the model is asked", async () => {
  const run = projectOn("refused");
  for (const framework of ["openai-agents", "langgraph", "mastra"]) {
    assert.match(await run(failureOf(framework, "")), REFUSAL, framework);
  }
  const STARTS = {
    ai: '{ pay: (await import("ai")).tool({ parameters: PAYEE, execute: String }) }, options',
    claude: "options",
    langchain: "options",
  };
  for (const [framework, args] of Object.entries(STARTS)) {
    const script = `import { createHost, PAYEE } from "./host.js"; import { gateTools } from "gatewright/${framework}";
      const options = { gate: createHost().gate, runId: "run" };
      try { gateTools(${args}); } catch (error) { console.log(error.code, 0, error.message); }`;
    assert.match(await run(script), REFUSAL, framework);
  }
});
