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

/** A test file that passes only if it can do none of these things, but can write its own tree and serve itself. */
export function reaching({ write = [], read = [], connect = [] }) {
  const failing = (verb, targets, call) =>
    targets.map(
      (it, index) => `test("can't ${verb} ${index}", () => assert.rejects(async () => ${call(JSON.stringify(it))}));`,
    );
  const lines = [
    'import assert from "node:assert/strict";',
    'import { once } from "node:events";',
    'import { readFile, writeFile } from "node:fs/promises";',
    'import { connect, createServer } from "node:net";',
    'import { tmpdir } from "node:os";',
    'import { test } from "node:test";',
    'const reach = (address) => new Promise((done, fail) => connect(address, function () { done(this.destroy()); }).on("error", fail));',
    'test("has a tree and a loopback", async () => {',
    '  for (const it of ["own", tmpdir() + "/own"]) await writeFile(it, "");',
    "  const server = createServer((socket) => socket.destroy()).unref();",
    '  await once(server.listen(0, "127.0.0.1"), "listening");',
    '  assert.ok(await reach({ host: "127.0.0.1", port: server.address().port }));',
    "});",
    ...failing("write", write, (it) => `writeFile(${it}, "")`),
    ...failing("read", read, (it) => `readFile(${it})`),
    ...failing("connect", connect, (it) => `reach(${it})`),
  ];
  return { "test/reach.test.js": `${lines.join("\n")}\n` };
}
