import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../support/index.js";
import { install } from "../support/install.js";
import { outputOf, tool, writeFiles } from "../support/tools.js";

const CONSUMER = `
  import { type GateOutcome, type GateRun, screenGateOutcome } from "gatewright";
  import { runGate } from "gatewright/node";

  const outcome: GateOutcome = { disposition: { kind: "allowed" } };
  export const defects: string[] = screenGateOutcome(outcome);
  export const run: Promise<GateRun> = runGate([], "baseline", { cwd: "." });

  // @ts-expect-error: this would compile if the root's types were \`any\`
  export const count: number = screenGateOutcome(outcome);
  // @ts-expect-error: and this, if those of "gatewright/node" were
  runGate([], "rehearsal", { cwd: "." });
`;

// A server project has Node's types and no DOM. A page has the reverse.
const SERVER = { lib: ["es2022"], types: ["node"], typeRoots: [join(ROOT, "node_modules/@types")] };
const PAGE = { lib: ["es2022", "dom"], types: [] };
const BUNDLER = { ...PAGE, module: "preserve", moduleResolution: "bundler" };

const PROJECTS = [
  ["nodenext, from an ES module", "main.mts", { ...SERVER, module: "nodenext" }],
  ["nodenext, from CommonJS", "main.cts", { ...SERVER, module: "nodenext" }],
  ["bundler", "main.ts", BUNDLER],
  ["bundler, for workerd", "main.ts", { ...BUNDLER, customConditions: ["workerd"] }],
  ["bundler, for edge-light", "main.ts", { ...BUNDLER, customConditions: ["edge-light"] }],
];

const cwd = install();

for (const [name, file, options] of PROJECTS) {
  test(`the types resolve and check under ${name}`, () => {
    const compilerOptions = { strict: true, noEmit: true, skipLibCheck: false, target: "es2022", ...options };
    writeFiles(cwd, { [file]: CONSUMER, "tsconfig.json": JSON.stringify({ compilerOptions, files: [file] }) });
    assert.equal(outputOf([tool("tsc")], { cwd }), "");
  });
}
