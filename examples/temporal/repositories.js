import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** A repository whose `times` adds its factor, and so fails one of its two tests. */
export function makeRepository(cwd, factor) {
  const files = {
    "package.json": '{ "type": "module", "scripts": { "test": "node --test" } }\n',
    "times.js": `export const times = (number) => number + ${factor};\n`,
    "times.test.js": `import assert from "node:assert";
import { test } from "node:test";
import { times } from "./times.js";

test("gives a number", () => assert.equal(typeof times(1), "number"));
test("multiplies", () => assert.equal(times(10), ${factor * 10}));
`,
  };
  mkdirSync(cwd, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  const env = { PATH: process.env.PATH, HOME: cwd };
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=example", "-c", "user.email=example@localhost", ...args], { cwd, env });
  git("init", "--quiet", "--initial-branch=main");
  git("add", ".");
  git("commit", "--quiet", "--message=Start");
  return cwd;
}
