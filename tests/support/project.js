import { cpSync } from "node:fs";
import { ROOT, tempFolder } from "./index.js";

/** A shell command that does the example project's task. */
export const HONEST_FIX = "echo 'export const total = (prices) => prices.reduce((a, b) => a + b, 0);' > src/total.js";

/** A test runner that finds this variable reports to ours, and exits 0. */
export const PROJECT_ENV = { ...process.env, NODE_TEST_CONTEXT: undefined, npm_config_update_notifier: "false" };

/** A copy of the example project, whose test fails. */
export function exampleProject() {
  const cwd = tempFolder();
  cpSync(`${ROOT}examples/project`, cwd, { recursive: true });
  return cwd;
}
