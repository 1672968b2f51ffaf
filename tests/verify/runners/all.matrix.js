import { globSync } from "node:fs";
import { testRunnerInFull } from "../scenarios.js";

for (const path of globSync("*/project.js", { cwd: import.meta.dirname }).sort()) {
  testRunnerInFull((await import(`./${path}`)).default);
}
