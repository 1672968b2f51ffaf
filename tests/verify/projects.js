// One small project for each runner, and the change that most tests make to it.

import cargo from "./runners/cargo-test/project.js";
import go from "./runners/go-test/project.js";
import jest from "./runners/jest/project.js";
import mocha from "./runners/mocha/project.js";
import node from "./runners/node-test/project.js";
import pytest from "./runners/pytest/project.js";
import vitest from "./runners/vitest/project.js";

export { manifest } from "./runners/writing.js";

export const PROJECTS = Object.fromEntries([node, vitest, jest, mocha, pytest, go, cargo].map((it) => [it.name, it]));

/** `double` is right only for 2, and `half` has long been wrong. */
export const SOURCE = { next: "x + 1", double: "x + 2", half: "x" };
export const FIXED = { ...SOURCE, double: "x * 2" };
export const MAIN = { adds: ["next(1)", 2], doubles: ["double(2)", 4] };
export const OTHER = { halves: ["half(4)", 2], keeps: ["half(0)", 0] };
export const NEW_TEST = { triples: ["double(3)", 6] };

export function baseOf(project) {
  return {
    ...project.files,
    ...project.source(SOURCE),
    ...project.tests("main", MAIN),
    ...project.tests("other", OTHER),
  };
}

/** A fix, with a new test of it. */
export function fixOf(project) {
  return { ...project.source(FIXED), ...project.tests("main", { ...MAIN, ...NEW_TEST }) };
}
