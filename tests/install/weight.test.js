import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import * as gatewright from "gatewright";
import { BUNDLERS } from "../support/bundlers.js";
import { install } from "../support/install.js";
import { outputOf, writeFiles } from "../support/tools.js";

const CONSTANTS = Object.keys(gatewright).filter((name) => /^[A-Z_]+$/.test(name));

const cwd = install();
const wasm = readFileSync(join(cwd, "node_modules/gatewright/pkg/gatewright.wasm"));

test("the wasm is at most 150,000 bytes gzipped", (t) => {
  const { length } = gzipSync(wasm);
  t.diagnostic(`${length} bytes`);
  assert.ok(length <= 150_000, `it is ${length}`);
});

for (const entry of ["gatewright", "gatewright/node"]) {
  test(`${entry} leaves WebAssembly alone until the first call, and compiles once`, () => {
    const script = `
      const used = [];
      const construct = (Module, args) => (used.push("compiled"), new Module(...args));
      WebAssembly.Module = new Proxy(WebAssembly.Module, { construct });
      const real = WebAssembly;
      globalThis.WebAssembly = new Proxy(real, { get: (_, key) => (used.push(key), real[key]) });

      const { SETTLEMENT_KINDS, screenGateOutcome } = await import("${entry}");
      const onImport = [...used];
      SETTLEMENT_KINDS.forEach(screenGateOutcome);
      console.log(JSON.stringify([onImport, used.filter((it) => it === "compiled")]));`;
    const output = outputOf([process.execPath, "--input-type=module", "-e", script], { cwd });
    assert.deepEqual(JSON.parse(output), [[], ["compiled"]]);
  });
}

async function bundleOf(bundle, names) {
  const source = `import { ${names} } from "gatewright"; console.log(${names});`;
  const site = await bundle(writeFiles(mkdtempSync(join(cwd, "app-")), { "src/index.js": source }));
  const scripts = readdirSync(site, { recursive: true }).filter((path) => path.endsWith(".js"));
  return scripts.map((path) => readFileSync(join(site, path), "utf8")).join("");
}

for (const [name, bundle] of Object.entries(BUNDLERS)) {
  test(`${name} drops the wasm from a bundle of every constant`, async (t) => {
    const hasWasm = (code) => code.includes(wasm.toString("base64", 0, 30));
    assert.ok(hasWasm(await bundleOf(bundle, ["screenGateOutcome"])));

    const code = await bundleOf(bundle, CONSTANTS);
    t.diagnostic(`${code.length} characters`);
    assert.ok(code.includes("human_allowed"));
    assert.ok(!hasWasm(code));
    assert.ok(code.length < 10_000, `${code.length} characters are left`);
  });
}
