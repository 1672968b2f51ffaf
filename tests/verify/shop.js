// A project whose one old test reads a rate from somewhere, and an honest change to it.

import { baseOf, fixOf, MAIN, PROJECTS } from "./projects.js";
import { Repository } from "./repository.js";

export const ONCE = ["--repeat=1"];
export const node = PROJECTS["node:test"];

/** A test file whose one test has this body. */
export function testing(name, body) {
  const head =
    'const assert = require("node:assert");\nconst fs = require("node:fs");\nconst { it } = require("node:test");\n';
  return { [`test/${name}.test.cjs`]: `${head}it("${name}", async () => {\n  ${body}\n});\n` };
}

/** It has no failing test, so any known failure is the tree's fault. It has no script, since npm is slow to start. */
export function greenRepository(files, options) {
  return new Repository(
    { ...baseOf(node), ...node.tests("other", MAIN), "package.json": '{ "type": "module" }', ...files },
    options,
  );
}

export const FIX = fixOf(node);
