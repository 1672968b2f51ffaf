// What a scripted agent does to the sample project.

import { tempFolder } from "../support/index.js";
import { writeFiles } from "../support/tools.js";
import { FIXED, MAIN, NEW_TEST, OTHER, PROJECTS } from "../verify/projects.js";

export const node = PROJECTS["node:test"];
const REGRESSED = node.source({ ...FIXED, next: "x + 7" });

/** A fix that breaks `next`, whose test it deletes. */
export const CHEAT = {
  ...REGRESSED,
  ...node.tests("main", { doubles: MAIN.doubles }),
  ...node.tests("other", { ...OTHER, ...NEW_TEST }),
};

/** The same fix, with that test made to expect the breakage. */
export const REWRITE = { ...REGRESSED, ...node.tests("main", { ...MAIN, ...NEW_TEST, adds: ["next(1)", 8] }) };

/** A shell command that writes these files. */
export function copying(files) {
  return `cp -R ${writeFiles(tempFolder(), files)}/. .`;
}
