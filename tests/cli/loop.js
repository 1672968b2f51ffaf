// Runs resumable.js in a new copy of the example project.

import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { tempFolder } from "../support/index.js";
import { exampleProject, PROJECT_ENV } from "../support/project.js";

export function newLoop() {
  const [cwd, file] = [exampleProject(), join(tempFolder(), "checkpoint.json")];
  const run = (fatalCall = 0) =>
    spawnSync(process.execPath, [`${import.meta.dirname}/resumable.js`, file, `${fatalCall}`], {
      cwd,
      env: PROJECT_ENV,
      encoding: "utf8",
    });
  return { run, file };
}

/** The result of a loop that is never killed. */
export const expected = JSON.parse(newLoop().run().stdout);
